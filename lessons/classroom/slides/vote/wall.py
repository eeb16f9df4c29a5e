"""What every screen of a vote has: the board, who stands on it, and whose turn it is."""

from collections.abc import Mapping

from markupsafe import Markup

from encounter.board import Path, Square
from encounter.state import Fighter, State
from lessons.activities.grid.profile import states_of
from lessons.parsing.fields import excerpt
from lessons.rendering.drawings import arena
from lessons.rendering.drawings.art import icon, token_symbol
from lessons.text.markup import Child, tag
from lessons.text.strings import ui

_LONGEST_NAME = 12


def is_low(state: State) -> bool:
    """Whether its board leaves room for a few lines below."""
    return state.board.size[1] < 6


def portrait(fighter: Fighter) -> Markup:
    return icon(token_symbol(fighter.sheet))


def short_name(fighter: Fighter) -> str:
    return excerpt(fighter.sheet.name, _LONGEST_NAME)


def board(
    state: State,
    active: str,
    marks: Child = None,
    trails: Mapping[str, Path] = {},
    under: Child = None,
) -> Markup:
    """Its coordinates are outside, where they can be large."""
    columns, rows = state.board.size
    here = (
        ui("grid.at", name=f.sheet.name, square=str(f.square)) for f in state.fighters if not f.gone
    )
    layers = (
        arena.ground(state.board),
        arena.layer("under", state.board, under),
        arena.pawns(state, active, trails),
        arena.layer("marks", state.board, marks),
    )
    return tag(
        "div.vote-board",
        tag("div.ranks", (tag("span", str(Square(0, y))[1:]) for y in range(rows))),
        tag("div.layers", layers),
        tag("div.files", (tag("span", str(Square(x, 0))[0]) for x in range(columns))),
        style=f"--columns:{columns};--rows:{rows}",
        role="img",
        aria_label=ui("grid.drawing", n=columns, height=rows, content=", ".join(here)),
    )


def _creature(fighter: Fighter) -> Markup:
    numbers = ui("grid.numbers", ac=fighter.ac, hp=fighter.health.hp)
    words = (
        tag("b", fighter.sheet.name),
        " ",
        tag("span", ui("vote.out") if fighter.gone else numbers),
    )
    return tag("li" if fighter.standing else "li.fallen", portrait(fighter), words)


def conditions(state: State) -> Markup | None:
    found = [
        ui("vote.condition", name=one.sheet.name, states=", ".join(states))
        for one in state.fighters
        if not one.gone and (states := states_of(one))
    ]
    return tag("p.conditions", " ".join(found)) if found else None


def _order(state: State, active: str) -> Markup:
    def item(fighter: Fighter) -> Markup:
        now = fighter.token == active
        name = tag("span", short_name(fighter)) if now else tag("span.unseen", fighter.sheet.name)
        return tag("li", portrait(fighter), name, aria_current="true" if now else None)

    present = (one for token, _ in state.order if not (one := state.fighter(token)).gone)
    return tag("ol.vote-order", map(item, present), aria_label=ui("roll.order"))


def wall(
    state: State,
    drawn: Markup,
    *,
    caption: str,
    active: str,
    title: Child,
    body: Child,
    notes: Child = None,
    tone: str = "plain",
) -> Markup:
    """`notes` go under a low board, and beside a tall one."""
    low = is_low(state)
    roster = tag("ul.vote-roster", map(_creature, state.fighters))
    head = tag("div.vote-head", tag("span", caption), _order(state, active) if active else None)
    aside = tag("div.vote-notes", notes) if notes else None
    return tag(
        "div.vote.low" if low else "div.vote",
        tag("div.vote-field", drawn, roster, aside if low else None),
        tag("div.vote-side.fitted", head, tag(f"h1.{tone}", title), None if low else aside, body),
    )

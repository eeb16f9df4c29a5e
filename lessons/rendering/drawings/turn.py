"""The tokens of a turn, struck through once they are spent."""

from functools import lru_cache

from markupsafe import Markup

from encounter.turn import Budget, Refusal, Resource, refusal
from lessons.text.markup import svg, tag
from lessons.text.strings import ui

MOST_SQUARES_DRAWN = 24
_SHAPES = {
    Resource.ACTION: "M12 2a10 10 0 1 0 .01 0z",
    Resource.BONUS_ACTION: "M12 2l11 20h-22z",
    Resource.REACTION: "M15 1l-12 13h7l-2 9 13-14h-8z",
    Resource.INTERACTION: "M12 1l11 11-11 11-11-11z",
}


def _token(budget: Budget, resource: Resource) -> Markup:
    refused = refusal(budget, resource)
    state = "waiting" if refused is Refusal.NOT_YOUR_TURN else "spent" if refused else "ready"
    stroke = tag("path.strike", d="M1 23 23 1") if state == "spent" else None
    shape = tag("path", d=_SHAPES[resource])
    icon = svg("token", (24, 24), ui(f"turn.token.{state}"), shape, stroke)
    return tag(f"div.is-{state}", tag("span", ui(f"turn.resource.{resource}")), icon)


def _squares(budget: Budget) -> Markup | None:
    if not 0 < budget.squares <= MOST_SQUARES_DRAWN:
        return None
    gone = budget.squares - budget.squares_left
    cells = (
        tag(
            "g.is-spent" if square < gone else "g.is-ready",
            tag("path", d=f"M{2 + 24 * square} 2h20v20h-20z"),
            tag("path.strike", d=f"M{2 + 24 * square} 22l20-20")
            if square < gone and budget.own_turn
            else None,
        )
        for square in range(budget.squares)
    )
    return svg("squares", (24 * budget.squares, 24), None, cells)


@lru_cache(maxsize=256)
def turn_tokens(budget: Budget) -> Markup:
    whose = tag("b", ui("turn.yours" if budget.own_turn else "turn.theirs"))
    left = ui("turn.squares", n=budget.squares_left, of=budget.squares) if budget.own_turn else None
    return tag(
        "div.turn-tokens",
        tag("div.caption", whose, " ", tag("span", left)),
        _squares(budget),
        tag("div.tokens", (_token(budget, resource) for resource in _SHAPES)),
    )

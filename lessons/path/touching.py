"""Beats that are answered by a touch: on a card, on the sheet, on a square."""

from itertools import starmap
from typing import Annotated, Literal, get_args

from markupsafe import Markup
from pydantic import Field

from encounter.abilities.features import flanked
from encounter.board import Square
from encounter.paths import routes
from encounter.state import State
from lessons.parsing.fields import Flag, Id, Model, Text, Title, Word, within
from lessons.path import pictures
from lessons.path.beat import Beat, Did, Shown, Verdict
from lessons.path.figures import attacks, formulas, friend_of, squares, worded
from lessons.path.pictures import YOU, Pictured
from lessons.play.controls import button
from lessons.reference.character import Character
from lessons.rendering.drawings import arena
from lessons.rendering.drawings.art import icon
from lessons.rendering.drawings.big_dice import handful, solid
from lessons.rendering.drawings.hall import LEFT, figure, hall
from lessons.rendering.prose import say
from lessons.text.french import metres, number, signed, typeset
from lessons.text.markup import Child, join, tag
from lessons.text.strings import ui

TOUCH = "touch"
Face = Annotated[int, within(1, 20)]
Spot = Literal["initiative", "ac", "hp", "speed", "bonus", "damage"]
_SPOTS: tuple[Spot, ...] = get_args(Spot)
_SHAPES = {
    "initiative": "pip-action",
    "ac": "icon-armour",
    "hp": "icon-life",
    "speed": "pip-action",
}
_LINES_SHOWN = 2


def _touchable(rank: int, did: Did | None, good: bool, kind: str, *label: Child) -> Markup:
    """Once touched, a mark says what its colour says."""
    touched = did == (rank,)
    seal = tag("span.seal", icon("icon-check" if good else "icon-cross")) if touched else None
    tone = f"{kind}.{'good' if good else 'bad'}" if touched else kind
    return button(f"{TOUCH} {rank}", (label, seal), tone)


class Option(Model):
    """It shows words, with or without an icon; or one of the hero's formulas; or a d20's face."""

    label: Title | None = None
    icon: Id | None = None
    dice: Word[Literal["damage", "critical", "doubled"]] | None = None
    face: Face | None = None
    right: Flag = False
    why: Text

    def drawn(self, me: Character) -> Markup:
        if self.dice:
            formula = formulas(me)[self.dice]
            return join(tag("span.thrown", handful(formula)), tag("b", typeset(str(formula))))
        if self.face:
            return solid(20, self.face)
        return join(self.icon and icon(self.icon), tag("b", worded(self.label or "", me)))


class ChoiceBeat(Pictured):
    kind: Literal["choice"]
    options: Annotated[tuple[Option, ...], Field(min_length=2, max_length=3)]
    face: Face | None = None  # of a d20 that has just hit
    far: Flag = False
    rescued: Flag = False

    def _picture(self, me: Character, done: bool) -> Child:
        if self.rescued:
            return pictures.rescue(me, friend_of(me).hero_id, me.hero_id, woken=done)
        if self.far:
            runner = figure(me.hero_id, LEFT + 130 * done, lean=12 * done)
            label = ui("path.scene.duel", name=me.name, foe=self.monster.name, ac=self.monster.ac)
            return hall(label, runner, figure(self.foe, 345, scale=0.55))
        fire = attacks(me)[0].spell
        return self.plan(me) or pictures.duel(me, self.monster, struck=bool(self.face), fire=fire)

    def shown(self, me: Character, did: Did | None) -> Shown:
        """With some numbers, a mistake gives the right answer: it is then not offered."""
        drawn = [option.drawn(me) for option in self.options]
        right = [look for look, option in zip(drawn, self.options, strict=True) if option.right]
        cards = (
            _touchable(rank, did, option.right, "pick", drawn[rank])
            for rank, option in enumerate(self.options)
            if option.right or drawn[rank] not in right
        )
        verdict, done = None, False
        if did is not None:
            picked = self.options[did[0]]
            title = ui("path.right" if picked.right else "path.wrong")
            verdict, done = Verdict(picked.right, title, worded(picked.why, me)), picked.right
        return Shown(self._picture(me, done), tag("div.picks", cards), verdict, done)


def _sheet(me: Character, did: Did | None, wanted: str) -> Markup:
    def spot(name: Spot, line: int, *label: Child) -> Markup:
        rank = _SPOTS.index(name) + len(_SPOTS) * line
        return _touchable(rank, did, name == wanted, "spot", label)

    values: dict[Spot, str] = {
        "initiative": signed(me.initiative),
        "ac": number(me.ac),
        "hp": number(me.hp),
        "speed": metres(me.speed),
    }
    vitals = (
        spot(
            name, 0, icon(_SHAPES[name]), tag("small", ui(f"sheet.label.{name}")), " ", tag("b", n)
        )
        for name, n in values.items()
    )
    lines = (
        (
            tag("span", means.name),
            spot("bonus", line, tag("b", signed(means.bonus))),
            spot("damage", line, tag("b", typeset(str(means.formula)))),
        )
        for line, means in enumerate(attacks(me)[:_LINES_SHOWN])
    )
    heads = (tag("small", ui(f"sheet.label.{name}")) for name in ("attacks", "bonus", "damage"))
    return tag(
        "div.character",
        tag("div.who", icon(me.portrait), tag("b", me.name)),
        tag("div.vitals", vitals),
        tag("div.lines", heads, lines),
        role="group",
        aria_label=ui("sheet.of"),
    )


class SheetBeat(Beat):
    kind: Literal["sheet"]
    find: Word[Literal["ac", "hp", "bonus"]]
    why: Text

    def shown(self, me: Character, did: Did | None) -> Shown:
        sheet = _sheet(me, did, self.find)
        if did is None:
            return Shown(act=sheet)
        line, spot = divmod(did[0], len(_SPOTS))
        if (name := _SPOTS[spot]) != self.find:
            return Shown(None, sheet, Verdict(False, ui("path.wrong"), say(f"path.sheet.{name}")))
        means = attacks(me)[line]
        value = {"ac": number(me.ac), "hp": number(me.hp), "bonus": signed(means.bonus)}[name]
        why = worded(self.why, me, means)
        return Shown(None, sheet, Verdict(True, ui("path.sheet.found", value=value), why), True)


def _walked(state: State, square: Square) -> tuple[State, Child, Verdict]:
    you = state.fighter(YOU)
    if not (route := routes(state, you).get(square)):
        why = "board.taken" if state.occupant(square) else "board.far"
        return state, None, Verdict.named(False, why, all=squares(you.budget.squares))
    after = state.having(you.at(square))
    arrived = after.in_contact(after.fighter(YOU))
    way = arena.line("safe", [*map(arena.centre, (you.square, *route.path))], short=20)
    why = "board.contact" if arrived else "board.short"
    return after, way, Verdict.named(arrived, why, walked=squares(route.cost))


def _aimed(state: State, square: Square) -> tuple[State, Child, Verdict]:
    you, target = state.fighter(YOU), state.occupant(square)
    if not target or target.sheet.hero:
        return state, None, Verdict.named(False, "board.nobody")
    sneaks = flanked(state, you, target)
    verdict = Verdict.named(sneaks, "board.sneak" if sneaks else "board.alone")
    aim = arena.line(
        "safe" if sneaks else "risky", [*map(arena.centre_of, (you, target))], short=22
    )
    return state, aim, verdict


class BoardBeat(Beat):
    kind: Literal["board"]
    map: Text
    goal: Word[Literal["contact", "sneak"]]

    def shown(self, me: Character, did: Did | None) -> Shown:
        state = start = pictures.position(self.map, me)
        cells, marks, verdict = list(state.board.terrain), None, None
        if did is not None:
            state, marks, verdict = (_aimed if self.goal == "sneak" else _walked)(
                start, cells[did[0]]
            )

        def cell(rank: int, square: Square) -> Markup:
            there = state.occupant(square)
            label = ", ".join([str(square), *([there.sheet.name] if there else [])])
            return tag(
                "button.square",
                type="button",
                tabindex=0 if square == start.fighter(YOU).square else -1,
                aria_label=label,
                data_do=f"{TOUCH} {rank}",
            )

        buttons = tag(
            "div.squares", starmap(cell, enumerate(cells)), data_columns=state.board.size[0]
        )
        done = bool(verdict and verdict.good)
        return Shown(None, pictures.board(state, marks, buttons), verdict, done)

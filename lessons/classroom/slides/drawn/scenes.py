"""Pictures of creatures: face to face, behind a wall, on a board, or in the order of a round."""

from functools import cache
from typing import Annotated

from markupsafe import Markup

from encounter.board import Square
from lessons.activities.grid.battlefield import Battlefield
from lessons.parsing.fields import Count, Flag, Id, Many, Model, Positive, Text, Title
from lessons.parsing.validation import one_of
from lessons.rendering.drawings import arena, hall
from lessons.rendering.drawings.art import icon, symbols, use
from lessons.text.french import signed, typeset
from lessons.text.markup import Child, svg, tag
from lessons.text.strings import ui
from resolver.d20 import Cover


def _named(prefix: str) -> set[str]:
    return {name.removeprefix(prefix) for name in symbols() if name.startswith(prefix)}


Figure = Annotated[str, one_of(_named("figure-"))]
Token = Annotated[str, one_of(_named("token-"))]
_CAST = {"B": {"hero": "brann"}, "G": {"monster": "gobelin"}, "S": {"monster": "squelette"}}
_WALLS = {Cover.NONE: 0, Cover.HALF: 66, Cover.THREE_QUARTERS: 104, Cover.TOTAL: 165}


def armour(ac: int) -> Markup:
    return tag("span.armour", icon("icon-armour"), ui("slides.picture.ac", ac=ac))


class Scene(Model):
    """`left` faces `right`, whose armour class is `ac`."""

    left: Figure
    right: Figure | None = None
    struck: Flag = False
    down: Figure | None = None
    ac: Positive | None = None

    def _pose(self, name: Id, x: int, lean: int) -> Markup:
        return hall.lying(name, x) if name == self.down else hall.figure(name, x, lean=lean)

    def html(self) -> Markup:
        lunge, names = self.struck, (self.left, self.right)
        x = hall.LEFT + 50 * lunge if self.right else hall.WIDTH // 2
        who = ", ".join(name.capitalize() for name in names if name)
        drawing = hall.hall(
            ui("slides.picture.scene", who=who),
            self._pose(self.left, x, 8 * lunge),
            self._pose(self.right, hall.RIGHT - 24, 10 * lunge) if self.right else None,
            hall.impact(216) if lunge else None,
        )
        return tag("div.art-frame", drawing, armour(self.ac) if self.ac else None)


def _wall(height: int) -> Markup:
    top = 176 - height
    joints = "".join(
        f"M204 {y}h170" + "".join(f"M{x} {y}v{-min(22, y - top)}" for x in range(start, 374, 44))
        for row, y in enumerate(range(176, top, -22))
        for start in [226 + 22 * (row % 2)]
    )
    return tag("path.wall", d=f"M204 {top}h170v{height}h-170z{joints}")


@cache
def cover_picture(cover: Cover) -> Markup:
    bonus = signed(cover.bonus) if cover in (Cover.HALF, Cover.THREE_QUARTERS) else None
    drawing = hall.hall(
        ui(f"cover.drawing.{cover}"),
        use("token-ysel", 14, 22, 84),
        tag("path.arrow", d="M108 64h70m-14-10 16 10-16 10M108 54l10 10-10 10"),
        hall.figure("gobelin", 290, scale=1.1),
        _wall(_WALLS[cover]) if _WALLS[cover] else None,
        tag("text.bonus", bonus, x=140, y=138) if bonus else None,
    )
    return tag("div.art-frame", drawing)


def stride(rank: int, x: float, y: float, kind: str = "left") -> Markup:
    return tag(f"g.stride.{kind}", tag("circle", cx=x, cy=y, r=17), tag("text", rank, x=x, y=y + 8))


class Map(Model):
    """Brann walks the `way`, of which the first `counted` squares are numbered."""

    map: Text
    way: Many[str] = ()
    counted: Count = 0
    reach: Flag = False  # of the foes
    risky: Flag = False

    def html(self) -> Markup:
        cast = {letter: who for letter, who in _CAST.items() if letter in self.map}
        state = Battlefield.model_validate({"map": self.map, "creatures": cast}).setting
        board, you = state.board, state.fighter("B")
        foes = state.foes(you) if self.reach else ()
        near = [s for s in board.terrain for foe in foes if foe.distance(you.at(s)) == 1]
        points = [arena.centre(s) for s in (you.square, *map(Square.named, self.way))]
        counts = (stride(rank, *points[rank]) for rank in range(1, self.counted + 1))
        arrow = arena.line("risky" if self.risky else "safe", points) if self.way else None
        who = (
            ui("path.scene.placed", name=one.sheet.name, square=str(one.square))
            for one in state.fighters
        )
        columns, rows = board.size
        return svg(
            "map.marks",
            (arena.CELL * columns, arena.CELL * rows),
            ui("path.scene.board", who=", ".join(who)),
            tag("g.layer", arena.tiles(board)),
            arena.shaded(near) if near else None,
            arrow,
            arena.tokens(state),
            counts,
        )


class Steps(Model):
    """Brann has `walked` to a skeleton. `onward` counts the rest of his `speed`."""

    walked: Positive
    speed: Positive
    onward: Flag = False

    def html(self) -> Markup:
        cell, last = arena.CELL, self.speed if self.onward else self.walked
        centres = [arena.centre(Square(x, 1)) for x in range(self.speed + 1)]
        marks = (
            stride(rank if rank <= self.walked else rank - self.walked, *centres[rank], kind)
            for rank in range(1, last + 1)
            for kind in ["walked" if rank <= self.walked else "left"]
        )
        floor = (
            tag("rect.floor", x=cell * x, y=cell * y, width=cell, height=cell)
            for x in range(self.speed + 1)
            for y in range(3)
        )
        return svg(
            "map.strides",
            (cell * (self.speed + 1), cell * 3),
            ui("slides.picture.steps", n=self.walked),
            floor,
            use("token-brann", 0, cell, cell),
            use("token-squelette", cell * self.walked, 0, cell),
            marks,
        )


class Duel(Model):
    """An attack's total, held against its target's armour class."""

    by: Token
    at: Token
    total: Count
    ac: Positive

    def html(self) -> Markup:
        total = ui("slides.picture.total", total=self.total)
        attacker = tag("div", icon(f"token-{self.by}"), tag("b", total))
        target = tag("div", icon(f"token-{self.at}"), armour(self.ac))
        return tag("div.face-off", attacker, icon("icon-attack"), target)


class Entrant(Model):
    token: Token
    name: Title
    total: Count


def order_of_play(entrants: tuple[Entrant, ...]) -> Child:
    seats = (
        tag("li", icon(f"token-{one.token}"), tag("b", one.total), typeset(one.name))
        for one in entrants
    )
    return tag("ol.round-track", seats, aria_label=ui("roll.order"))

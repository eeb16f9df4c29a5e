"""A map, its creatures and its cover, as puzzles, fights and worked examples write them."""

from collections import Counter
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import Field, ValidatorFunctionWrapHandler, WrapValidator, model_validator

from encounter.board import Board, CoverZone, Square, Terrain
from encounter.commands import Command
from encounter.sheet import width_of
from encounter.state import State
from lessons.activities.grid.creatures import CreatureEntry
from lessons.activities.grid.opening import with_opening_marks
from lessons.activities.grid.sheets import fighter
from lessons.parsing.fields import Flag, Many, Model, Text, Word, excerpt, keyword, read_by
from lessons.reference.armoury import Monster
from lessons.text.strings import ui
from resolver.d20 import Cover

MAX_SIDE = 7  # so that a square is 44 px wide on a phone
MAX_CREATURES = 6


def _area(raw: Any) -> frozenset[Square]:
    """Squares and rectangles: `g4 a1-e5`."""
    squares: set[Square] = set()
    for word in " ".join(map(str, raw if isinstance(raw, list) else [raw])).lower().split()[:100]:
        try:
            corners = [Square.named(name) for name in word.split("-", 1)]
        except ValueError:
            raise ValueError(ui("grid.check.area", value=excerpt(word))) from None
        xs, ys = (sorted(axis) for axis in zip(*corners, strict=True))
        rows = range(ys[0], min(ys[-1] + 1, MAX_SIDE))
        squares |= {Square(x, y) for x in range(xs[0], xs[-1] + 1) for y in rows}
    return frozenset(squares)


Area = Annotated[frozenset[Square], read_by(_area, "string", "array")]


class CoverGiven(Model):
    cover: Word[Cover]
    shooter: Area | None = None
    target: Area | None = None
    both_ways: Flag = False


COMPUTED = CoverGiven.model_construct(cover="computed")


def _or_computed(raw: Any, stated: ValidatorFunctionWrapHandler) -> Any:
    if not isinstance(raw, str):
        return stated(raw)
    if keyword(raw) != COMPUTED.cover:
        raise ValueError(ui("grid.check.cover", value=excerpt(raw)))
    return (COMPUTED,)


def _command(raw: Any) -> Command:
    try:
        return Command.parse(str(raw))
    except ValueError:
        raise ValueError(ui("grid.check.command", value=excerpt(raw))) from None


WrittenCommand = Annotated[Command, read_by(_command, "string")]
_Stated = Annotated[Many[CoverGiven], Field(max_length=12)]
Covers = Annotated[_Stated, WrapValidator(_or_computed, _Stated | Literal["computed"])]


class Battlefield(Model):
    map: Text
    creatures: Annotated[dict[str, CreatureEntry], Field(min_length=2, max_length=MAX_CREATURES)]
    cover: Covers = ()

    @cached_property
    def _cells(self) -> dict[Square, str]:
        rows = ("".join(row.split()) for row in self.map.splitlines() if row.strip())
        return {Square(x, y): cell for y, row in enumerate(rows) for x, cell in enumerate(row)}

    @model_validator(mode="after")
    def _sound_map(self) -> Self:
        width, height = (max(axis) + 1 for axis in zip(*self._cells, strict=True))
        if len(self._cells) != width * height or max(width, height) > MAX_SIDE:
            raise ValueError(ui("grid.check.map", limit=MAX_SIDE))
        placed = Counter(cell for cell in self._cells.values() if cell not in list(Terrain))
        for token in (*placed, *self.creatures):
            if placed[token] != 1 or token not in self.creatures or not token.isalpha():
                raise ValueError(ui("grid.check.token", token=excerpt(token)))
        filled = Counter(s for token in self.creatures for s in self._filled(token))
        for token in self.creatures:
            _, *others = self._filled(token)
            if any(filled[square] > 1 or not self._board.walkable(square) for square in others):
                raise ValueError(ui("grid.check.large", token=token))
        if any(entry.grappled_by or entry.hidden for entry in self.creatures.values()):
            self.placed()  # which refuses a hold or a hiding place that cannot be
        return self

    def _filled(self, token: str) -> tuple[Square, ...]:
        base = self.creatures[token].base
        square = next(square for square, cell in self._cells.items() if cell == token)
        return square.block(width_of(base.size) if isinstance(base, Monster) else 1)

    @property
    def you(self) -> str:
        """The learner plays the first creature listed."""
        return next(iter(self.creatures))

    @property
    def is_new(self) -> bool:
        """Whether it has keys that release 4cf9992 refused."""
        return COMPUTED in self.cover or any(entry.is_new for entry in self.creatures.values())

    @cached_property
    def _board(self) -> Board:
        terrain = {
            square: Terrain.FLOOR if cell in self.creatures else Terrain(cell)
            for square, cell in self._cells.items()
        }
        if COMPUTED in self.cover:
            return Board(terrain, computes_cover=True)
        anywhere, zones = frozenset(terrain), []
        for given in self.cover:
            zone = CoverZone(given.shooter or anywhere, given.target or anywhere, given.cover)
            back = CoverZone(zone.targets, zone.origins, zone.cover)
            zones += [zone, back] if given.both_ways else [zone]
        return Board(terrain, tuple(zones), as_released=not self.is_new)

    def placed(self, *, former: bool = False) -> State:
        """Everyone in place, before anyone's turn. Namesakes are told apart by their letters."""
        names = {token: entry.name or entry.base.name for token, entry in self.creatures.items()}
        shared = Counter(names.values())
        fighters = []
        for token, entry in self.creatures.items():
            name = f"{names[token]} {token}" if shared[names[token]] > 1 else names[token]
            square, played = self._filled(token)[0], token == self.you
            fighters.append(fighter(entry, token, square, name, played=played, former=former))
        return with_opening_marks(State(self._board, tuple(fighters)), self.creatures)

    @cached_property
    def setting(self) -> State:
        return self.placed()

"""A fight at one instant. Everything is frozen and hashable, so that equal states merge."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from encounter.action import Cue, Task
from encounter.board import Board, Path, Square, gap_along
from encounter.marks import UNSEEN, Kind, Mark, Marks
from encounter.sheet import Sheet, in_squares
from encounter.turn import Budget
from resolver import hit_points, mastery, spells
from resolver.creature import Condition, Creature
from resolver.hit_points import Health
from resolver.movement import current_speed

_CONSCIOUS, _DEAD = hit_points.State.CONSCIOUS, hit_points.State.DEAD


@lru_cache(maxsize=1024)
def _creature(sheet: Sheet, marks: Marks, prone: bool, down: bool) -> Creature:
    kinds = {mark.kind for mark in marks}
    conditions = {kind.condition for kind in kinds if kind.condition}
    conditions.update([Condition.PRONE] * prone, [Condition.UNCONSCIOUS] * down)
    return replace(
        sheet.defences,
        conditions=sheet.defences.conditions | conditions,
        dodging=Kind.DODGING in kinds,
        blessed=Kind.BLESSED in kinds,
        raging=Kind.RAGING in kinds,
    )


@lru_cache(maxsize=1024)
def speed_of(sheet: Sheet, marks: Marks, down: bool) -> int:
    """In squares."""
    kinds = {mark.kind for mark in marks}
    speed = current_speed(sheet.speed, _creature(sheet, marks, False, down))
    speed = mastery.slowed(speed) if Kind.SLOWED in kinds else speed
    return in_squares(spells.chilled(speed) if Kind.CHILLED in kinds else speed)


class Fighter(NamedTuple):
    sheet: Sheet
    square: Square  # its top left, if it fills several
    health: Health
    budget: Budget
    supplies: tuple[str, ...] = ()  # one item per use left
    prone: bool = False
    marks: Marks = frozenset()

    @property
    def token(self) -> str:
        return self.sheet.token

    @property
    def standing(self) -> bool:
        """Conscious, though perhaps prone or paralysed."""
        return self.health.state is _CONSCIOUS and not (self.marks and self.has(Kind.KNOCKED_OUT))

    @property
    def bloodied(self) -> bool:
        return 2 * self.health.hp <= self.health.max_hp

    @property
    def afflicted(self) -> bool:
        """By a condition or a mark that the board should show, lying prone aside."""
        shown = any(mark.kind not in UNSEEN for mark in self.marks)
        return shown or bool(self.sheet.defences.conditions)

    @property
    def gone(self) -> bool:
        return self.health.state is _DEAD

    @property
    def creature(self) -> Creature:
        if self.health.hp and not self.prone and not self.marks:
            return self.sheet.defences
        return _creature(self.sheet, self.marks, self.prone, not self.health.hp)

    @property
    def ac(self) -> int:
        return self.sheet.ac + spells.SHIELD_BONUS * self.has(Kind.SHIELDED)

    @property
    def squares(self) -> Path:
        return self.square.block(self.sheet.width)

    def at(self, square: Square) -> "Fighter":
        """As it would be there."""
        return self if square == self.square else Fighter(self.sheet, square, *self[2:])

    def gaps(self, other: "Fighter") -> tuple[int, int]:
        """In columns and in rows, signed, between their nearest squares."""
        (x, y), width, (to_x, to_y) = self.square, self.sheet.width, other.square
        to_width = other.sheet.width
        if width == to_width == 1:
            return to_x - x, to_y - y
        return gap_along(x, width, to_x, to_width), gap_along(y, width, to_y, to_width)

    def distance(self, other: "Fighter") -> int:
        dx, dy = self.gaps(other)
        return max(dx, -dx, dy, -dy)

    def has(self, kind: Kind, what: str | None = None) -> bool:
        for mark in self.marks:  # noqa: SIM110, a generator costs more than this whole loop
            if mark.kind is kind and what in (None, mark.what):
                return True
        return False

    def under(self, kind: Kind) -> list[Mark]:
        return sorted(mark for mark in self.marks if mark.kind is kind) if self.marks else []


class State(NamedTuple):
    board: Board
    fighters: tuple[Fighter, ...]
    order: tuple[tuple[str, int], ...] = ()  # token and initiative; empty until it is rolled
    turn: int = 0
    round: int = 1
    pending: tuple[Task, ...] = ()  # a stack: the last is a cue that waits for its answer

    def find(self, token: str) -> Fighter | None:
        for fighter in self.fighters:
            if fighter.sheet.token == token:
                return fighter
        return None

    def fighter(self, token: str) -> Fighter:
        for fighter in self.fighters:
            if fighter.sheet.token == token:
                return fighter
        raise KeyError(token)

    @property
    def active(self) -> Fighter:
        """Whose turn it is."""
        return self.fighter(self.order[self.turn][0])

    @property
    def asked(self) -> Task:
        return self.pending[-1]

    @property
    def decider(self) -> Fighter:
        """Who gives the next command. The first creature listed calls for initiative."""
        if self.pending:
            return self.fighter(self.pending[-1].by)
        return self.fighter(self.order[self.turn][0]) if self.order else self.fighters[0]

    def cue(self, decider: Fighter) -> Cue:
        if self.pending and isinstance(step := self.pending[-1].step, Cue):
            return step
        if not self.order:
            return Cue.OPENING
        return Cue.DYING if decider.marks and decider.has(Kind.DEATH_SAVE_DUE) else Cue.TURN

    def having(self, fighter: Fighter) -> "State":
        """With this fighter in the place of its former self."""
        sheet = fighter.sheet
        fighters = tuple([fighter if one.sheet is sheet else one for one in self.fighters])
        return State(self.board, fighters, self.order, self.turn, self.round, self.pending)

    def occupant(self, square: Square) -> Fighter | None:
        return next((f for f in self.fighters if square in f.squares and not f.gone), None)

    def foes(self, of: Fighter) -> list[Fighter]:
        hero = of.sheet.hero
        return [f for f in self.fighters if f.sheet.hero != hero and f.health.state is not _DEAD]

    def conscious_foes(self, of: Fighter) -> list[Fighter]:
        return [foe for foe in self.foes(of) if foe.standing]

    def gap(self, of: Fighter) -> int:
        """Squares to the nearest conscious foe, as the crow flies; 0 if there is none."""
        return min(map(of.distance, self.conscious_foes(of)), default=0)

    def in_contact(self, of: Fighter) -> bool:
        return any(of.distance(foe) <= 1 for foe in self.conscious_foes(of))

    def friends(self, of: Fighter) -> list[Fighter]:
        """Including itself."""
        hero = of.sheet.hero
        return [f for f in self.fighters if f.sheet.hero == hero and f.health.state is not _DEAD]

    def captive(self, of: Fighter) -> Fighter | None:
        for fighter in self.fighters:
            if fighter.marks and any(m.by == of.token for m in fighter.under(Kind.GRAPPLED)):
                return fighter
        return None

    def concentrates(self, token: str) -> bool:
        return any(m.concentration and m.by == token for f in self.fighters for m in f.marks)

    @property
    def heroes_won(self) -> bool | None:
        """`None` while both sides have someone conscious."""
        sides = {fighter.sheet.hero for fighter in self.fighters if fighter.standing}
        return None if len(sides) == 2 else True in sides

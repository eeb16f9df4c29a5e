"""The working copy on which one command's steps are played, and the marks that they undo."""

from collections.abc import Callable
from typing import TypeVar

from encounter import turn
from encounter.action import Task
from encounter.board import Square
from encounter.events import Affected, Freed, Note, Noted
from encounter.marks import UNSEEN, Kind, Mark, Marks, deadline
from encounter.sheet import SLOTS
from encounter.sight import out_of_view
from encounter.state import Fighter, State, speed_of
from encounter.turn import Budget
from resolver.hit_points import Health
from resolver.trace import Event, Resolved

T = TypeVar("T")


def _hold_is_broken(state: State, bearer: Fighter, mark: Mark) -> bool:
    grappler = state.fighter(mark.by)
    return not grappler.creature.can_act or grappler.distance(bearer) > 1


# What ends a mark before its deadline, whichever step brings it about.
_UNDONE_BY: dict[Kind, Callable[[State, Fighter, Mark], bool]] = {
    Kind.DODGING: lambda state, bearer, mark: not (bearer.creature.dodges and bearer.budget.speed),
    Kind.RAGING: lambda state, bearer, mark: not bearer.creature.can_act,
    Kind.GRAPPLED: _hold_is_broken,
    Kind.HIDDEN: lambda state, bearer, mark: not out_of_view(state, bearer),
    Kind.KNOCKED_OUT: lambda state, bearer, mark: bearer.health.hp != 1,
}


def _undone(state: State, bearer: Fighter, mark: Mark) -> bool:
    if bearer.gone:
        return True
    if mark.concentration:
        caster = state.fighter(mark.by).creature
        if caster.raging or not caster.can_act:
            return True
    return mark.kind in _UNDONE_BY and _UNDONE_BY[mark.kind](state, bearer, mark)


class Scene:
    """Its `state` has nothing pending: that is in `stack`, until the steps stop."""

    __slots__ = ("rehearsal", "stack", "state", "trace")

    def __init__(self, state: State, stack: list[Task], trace: list[Event]) -> None:
        self.state, self.stack, self.trace = state, stack, trace
        self.rehearsal = False

    def __getitem__(self, token: str) -> Fighter:
        return self.state.fighter(token)

    def frozen(self) -> State:
        return self.state._replace(pending=tuple(self.stack)) if self.stack else self.state

    def then(self, *tasks: Task) -> None:
        """Play these next, in this order, before whatever was pending."""
        self.stack += tasks[::-1]

    def told(self, resolved: Resolved[T]) -> T:
        self.trace += resolved.trace
        return resolved.outcome

    def note(self, token: str, note: Note, squares: int = 0) -> None:
        self.trace.append(Noted(token, note, squares))

    def set_budget(self, token: str, budget: Budget) -> None:
        old = self.state.fighter(token)
        self.state = self.state.having(Fighter(*old[:3], budget, *old[4:]))

    def set_prone(self, token: str, prone: bool) -> None:
        self.state = self.state.having(self[token]._replace(prone=prone))

    def place(self, token: str, square: Square) -> None:
        self.state = self.state.having(self[token].at(square))

    def _update(self, old: Fighter, health: Health, marks: Marks) -> None:
        """Speed follows both. Whoever drops is prone, and stays so on waking."""
        budget, down = old.budget, not health.hp
        if (speed := speed_of(old.sheet, marks, down)) != budget.speed:
            budget = turn.with_speed(budget, speed)
        new = Fighter(old.sheet, old.square, health, budget, old.supplies, old.prone or down, marks)
        self.state = self.state.having(new)

    def set_health(self, token: str, health: Health) -> None:
        old = self.state.fighter(token)
        self._update(old, health, old.marks)

    def set_marks(self, token: str, marks: Marks) -> None:
        old = self[token]
        if not old.gone:
            lost = {mark.kind for mark in old.marks}.difference(UNSEEN, [m.kind for m in marks])
            self.trace += [Freed(token, kind) for kind in sorted(lost)]
        self._update(old, old.health, marks)

    def mark(
        self, token: str, kind: Kind, by: str, what: str = "", dc: int = 0, *, kept: bool = False
    ) -> None:
        """It replaces the same mark from the same creature. `kept`: by Concentration."""
        old = self[token]
        new = Mark(kind, by, deadline(kind, by, self.state.active.token), what, dc, kept)
        others = [m for m in old.marks if (m.kind, m.by, m.what) != (kind, by, what)]
        if kind not in UNSEEN and len(others) == len(old.marks):
            self.trace.append(Affected(token, kind))
        self._update(old, old.health, frozenset([*others, new]))

    def unmark(self, token: str, kind: Kind, when: Callable[[Mark], bool] = bool) -> None:
        marks = self.state.fighter(token).marks
        if marks and (gone := [mark for mark in marks if mark.kind is kind and when(mark)]):
            self.set_marks(token, marks.difference(gone))

    def end_concentration(self, caster: str) -> None:
        for fighter in self.state.fighters:
            if gone := [m for m in fighter.marks if m.concentration and m.by == caster]:
                self.set_marks(fighter.token, fighter.marks.difference(gone))

    def use_up(self, token: str, supply: str) -> None:
        left = list(self[token].supplies)
        left.remove(supply)
        self.state = self.state.having(self[token]._replace(supplies=tuple(left)))
        if supply in SLOTS:
            self.mark(token, Kind.SLOT_SPENT, token)

    def settle(self) -> None:
        """Remove the marks that no longer hold, and then those that hung on them."""
        for bearer in self.state.fighters:
            if bearer.marks and (
                gone := [m for m in bearer.marks if _undone(self.state, bearer, m)]
            ):
                self.set_marks(bearer.token, bearer.marks.difference(gone))
                self.settle()
                return

"""What a puzzle asks for. Goals judge the result, so that any way of getting it wins."""

from collections.abc import Callable
from typing import NamedTuple

from encounter.board import Terrain
from encounter.state import Fighter, State

# Each sees a creature at the start, the same creature at the end, and the final state.
TESTS: dict[str, Callable[[Fighter, Fighter, State], bool]] = {
    "down": lambda before, after, state: not after.standing,
    "standing": lambda before, after, state: after.standing,
    "alive": lambda before, after, state: not after.gone,
    "hurt": lambda before, after, state: after.health.hp < before.health.hp,
    "unhurt": lambda before, after, state: after.health.hp >= before.health.hp,
    "at_exit": lambda before, after, state: state.board.terrain[after.square] is Terrain.EXIT,
}


class Goal(NamedTuple):
    """Met when the test holds for at least one of the tokens."""

    test: str
    tokens: tuple[str, ...]

    def met(self, start: State, end: State) -> bool:
        return any(TESTS[self.test](start.fighter(t), end.fighter(t), end) for t in self.tokens)

    def won(self, start: State, now: State) -> bool:
        """Whether it is met, and nothing in the rest of the round can undo that."""
        dead = Goal(self.test, tuple(token for token in self.tokens if now.fighter(token).gone))
        return self.test in ("down", "hurt") and dead.met(start, now)

    def lost(self, start: State, now: State, *, striking: bool = True) -> bool:
        """Whether nothing in the rest of the round can meet it. Only certain cases say so.

        Unless `striking`, the learner is known to do no more harm, even with an action left.
        """
        if self.met(start, now):
            return False
        me, *later = (now.fighter(token) for token, _ in now.order)
        if self.test in ("down", "hurt"):
            # A monster that plays later might provoke an attack, or an armed hero make one.
            threatened = any(
                f.token in self.tokens or (f.sheet.hero and f.sheet.strikes) for f in later
            )
            only_foes = not any(now.fighter(token).sheet.hero for token in self.tokens)
            may_strike = striking and me.standing and me.budget.action
            return only_foes and not threatened and not may_strike
        helpless = not me.standing and not any(fighter.sheet.hero for fighter in later)
        return self.test == "alive" or (helpless and self.tokens == (me.token,))

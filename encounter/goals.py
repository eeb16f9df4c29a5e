"""What a puzzle asks for. Goals judge the result, so that any way of getting it wins."""

from collections.abc import Callable
from typing import NamedTuple

from encounter.action import Cue
from encounter.board import Terrain
from encounter.commands import Verb
from encounter.engine import barred
from encounter.marks import Kind
from encounter.sheet import Shape
from encounter.state import Fighter, State

# Each sees a creature at the start, the same creature at the end, and the final state.
TESTS: dict[str, Callable[[Fighter, Fighter, State], bool]] = {
    "down": lambda before, after, state: not after.standing,
    "standing": lambda before, after, state: after.standing,
    "alive": lambda before, after, state: not after.gone,
    "hurt": lambda before, after, state: after.health.hp < before.health.hp,
    "unhurt": lambda before, after, state: after.health.hp >= before.health.hp,
    "at_exit": lambda before, after, state: state.board.terrain[after.square] is Terrain.EXIT,
    "free": lambda before, after, state: not after.has(Kind.GRAPPLED),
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
        """During the learner's turn: whether nothing in the rest of the round can meet it.

        Only certain cases say so. Unless `striking`, the learner's plan does no more harm.
        """
        if self.met(start, now):
            return False
        me, *later = (now.fighter(token) for token, _ in now.order)
        if self.test in ("down", "hurt"):
            only_foes = not any(now.fighter(token).sheet.hero for token in self.tokens)
            threatened = any(_may_bring_harm(fighter, self.tokens) for fighter in later)
            return only_foes and not threatened and not (striking and may_harm(now, me))
        if self.test == "alive":
            return True
        if self.test == "free":  # a hold can end on anyone's turn
            return False
        # Only a hero could heal the learner, and only a grappler move it.
        meddler = any(f.sheet.hero or f.sheet.can(Verb.GRAPPLE) for f in later)
        return not me.standing and not meddler and self.tokens == (me.token,)


def may_harm(state: State, fighter: Fighter) -> bool:
    """Whether it can still pay for a harmful action. Only one of those can open another."""
    return any(not barred(state, fighter, action) for action in fighter.sheet.harmful)


def _may_bring_harm(fighter: Fighter, monsters: tuple[str, ...]) -> bool:
    """Whether its turn could cost one of these monsters hit points.

    A monster may walk into a reaction, redirect that to an ally, or catch an ally in an area.
    """
    sheet = fighter.sheet
    if sheet.hero:
        return bool(sheet.harmful)
    areas = any(spell.shape in (Shape.CONE, Shape.SPHERE) for spell in sheet.spells.values())
    return fighter.token in monsters or areas or Cue.TARGETED in sheet.actions

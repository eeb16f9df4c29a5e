"""What the clicker plays in an exercise: the settings that it goes through, and the moves."""

from typing import Any

from lessons.activities.exercises.attacks import AttackTry, CoverTry
from lessons.activities.exercises.base import Exercise, Move, Picks
from lessons.activities.exercises.dying import DeathTry
from lessons.activities.exercises.probability.counting import FacesTry, PairsTry
from lessons.activities.exercises.probability.outcomes import SpreadTry
from lessons.activities.exercises.probability.sampling import MOST_ROLLS, SimulationTry
from lessons.activities.exercises.run import Run
from resolver.d20 import Cover, Mode
from resolver.hit_points import State

_LONGEST_DUEL = 8  # rolls, after which a run of bad luck no longer holds the class up


def legs(exercise: Exercise[Any]) -> list[Picks]:
    match exercise:
        case CoverTry():
            return [{"cover": one} for one in (Cover.HALF, Cover.THREE_QUARTERS)]
        case FacesTry():
            return [{"ac": str(ac)} for ac in exercise.acs]
        case PairsTry():
            return [{"mode": mode} for mode in (Mode.ADVANTAGE, Mode.DISADVANTAGE)]
        case SpreadTry():
            return [{"mode": mode} for mode in (Mode.NORMAL, Mode.ADVANTAGE)]
    return [{}]


def _unfinished(run: Run[Any], played: int) -> bool:
    match run.exercise:
        case AttackTry():
            return bool(run.state.target.hp) and played < _LONGEST_DUEL
        case DeathTry():
            return run.state.health.state is State.DYING
        case SimulationTry():
            return bool(run.state.rolls < MOST_ROLLS)
    return not played


def due(run: Run[Any], played: int) -> Move | None:
    """After that many moves with these settings. What has begun is finished first."""
    moves = run.moves.values()
    if finishing := [move for move in moves if move.follows]:
        return run.moves.get("reveal", finishing[0])
    if not _unfinished(run, played):
        return None
    return next((move for move in moves if move.primary), run.moves[run.first_move])

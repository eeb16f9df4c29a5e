"""3.5 speeds and the cost of squares. Lengths are in squares."""

from collections.abc import Iterable
from enum import StrEnum


class Armor(StrEnum):
    NONE = "none"
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"


class Pace(StrEnum):
    WALK = "walk"
    RUN = "run"
    CHARGE = "charge"
    WITHDRAW = "withdraw"
    CLIMB = "climb"
    FAST_CLIMB = "fast_climb"
    SWIM = "swim"
    CRAWL = "crawl"


class Step(StrEnum):
    STRAIGHT = "straight"
    DIAGONAL = "diagonal"
    DIFFICULT = "difficult"
    DIFFICULT_DIAGONAL = "difficult_diagonal"
    OBSTACLE = "obstacle"  # a low barrier, and the square beyond it


_COSTS = {Step.STRAIGHT: 1, Step.DIFFICULT: 2, Step.DIFFICULT_DIAGONAL: 3, Step.OBSTACLE: 3}


def speed_in(armor: Armor, base: int, *, dwarf: bool) -> int:
    """The rulebook's table: 6 squares become 4, and 4 become 3."""
    return base - base // 3 if armor in (Armor.MEDIUM, Armor.HEAVY) and not dwarf else base


def allowed(speed: int, pace: Pace, armor: Armor) -> int:
    return {
        Pace.WALK: speed,
        Pace.RUN: speed * (3 if armor is Armor.HEAVY else 4),
        Pace.CHARGE: speed * 2,
        Pace.WITHDRAW: speed * 2,
        Pace.CLIMB: speed // 4,
        Pace.FAST_CLIMB: speed // 2,
        Pace.SWIM: speed // 4,
        Pace.CRAWL: min(speed, 1),
    }[pace]


def costs(steps: Iterable[Step]) -> list[int]:
    """Ordinary diagonals cost 1, 2, 1, 2; a difficult one does not advance that count."""
    found, diagonals = [], 0
    for step in steps:
        found.append(_COSTS.get(step) or 1 + diagonals % 2)
        diagonals += step is Step.DIAGONAL
    return found


def ground_forbids(pace: Pace, steps: Iterable[Step]) -> bool:
    hampered = any(step not in (Step.STRAIGHT, Step.DIAGONAL) for step in steps)
    return hampered and pace in (Pace.RUN, Pace.CHARGE)

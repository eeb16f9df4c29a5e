"""What is mastered, what was missed, and where the learner stands."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from lessons.play.protocol import Saved

POSITION = "@position"
HERO = "@hero"
MOST_STARS = 3
Objective = Literal["turn", "attack", "survive"]
OBJECTIVES: tuple[Objective, ...] = get_args(Objective)
_SUCCESS = re.compile(r"/right/([0-9]{1,16})(?:/([0-9]{1,30}))?")


class Miss(NamedTuple):
    attempt: int
    beliefs: tuple[str, ...]


class Position(NamedTuple):
    page: str
    step: str


def is_mastered(saved: Saved, block_id: str) -> bool:
    return saved.get(f"{block_id}/mastered") is True


def master(saved: Saved, block_id: str) -> Saved:
    return {**saved, f"{block_id}/mastered": True, f"{block_id}/missed": None}


def note_success(saved: Saved, block_id: str, attempt: int, seed: int | None) -> Saved:
    """The first of two, where a guess is right half the time."""
    return {**saved, f"{block_id}/right/{attempt}" + ("" if seed is None else f"/{seed}"): True}


def successes(saved: Saved, block_id: str) -> list[tuple[int, int | None]]:
    """The attempt and the seed of each, which together say what was asked."""
    found = (_SUCCESS.fullmatch(key[len(block_id) :]) for key in saved if key.startswith(block_id))
    return [(int(one[1]), int(one[2]) if one[2] else None) for one in found if one]


def stars(saved: Saved, block_id: str) -> int:
    """A progress code may only say that a puzzle is solved, which is worth one star."""
    earned = (n for n in range(MOST_STARS, 0, -1) if saved.get(f"{block_id}/stars/{n}"))
    return next(earned, int(is_mastered(saved, block_id)))


def with_stars(saved: Saved, block_id: str, count: int) -> Saved:
    better = count > stars(saved, block_id)
    return {**saved, f"{block_id}/stars/{count}": True} if better else saved


def award(saved: Saved, block_id: str, count: int) -> Saved:
    return master(with_stars(saved, block_id, count), block_id)


def note_fight(saved: Saved, block_id: str, count: int, *, won: bool) -> Saved:
    """Its stars are for decisions, even in a defeat. A win without any proves nothing."""
    saved = with_stars(saved, block_id, count)
    return master(saved, block_id) if count + won >= 2 else saved


def chosen_hero(saved: Saved) -> str:
    return hero if isinstance(hero := saved.get(HERO), str) else ""


def last_miss(saved: Saved, block_id: str) -> Miss | None:
    match saved.get(f"{block_id}/missed"):
        case [int(attempt), list(beliefs)] if attempt >= 0:
            return Miss(attempt, tuple(map(str, beliefs)))
    return None


def note_miss(saved: Saved, block_id: str, attempt: int, beliefs: Iterable[str]) -> Saved:
    earlier = last_miss(saved, block_id)
    named = {*beliefs, *(earlier.beliefs if earlier else ())}
    return {**saved, f"{block_id}/missed": [attempt, sorted(named)]}


def position(saved: Saved) -> Position | None:
    match saved.get(POSITION):
        case [str(page), str(step)]:
            return Position(page, step)
    return None

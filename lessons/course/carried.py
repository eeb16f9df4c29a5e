"""What a progress code carries, and how it joins the progress of the device that takes it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from lessons.activities.quiz.attempts import miss_of
from lessons.course import course
from lessons.course.path import beat_ids
from lessons.play import mastery, places
from lessons.play.mastery import Position
from lessons.play.own_numbers import CLASS, HERO, chosen_character
from lessons.play.protocol import Saved
from lessons.reference.heroes import playable

# The path of release 4cf9992. Stores and codes still name these screens.
RELEASED_SCREENS = (
    "samedi-frapper",
    "samedi-degats",
    "samedi-ton-tour",
    "samedi-bouger",
    "samedi-avantage",
    "samedi-abri",
    "samedi-fuir",
    "samedi-zero",
    "samedi-combat",
    "samedi-memo",
)


@dataclass(frozen=True)
class Carried:
    mastered: frozenset[str] = frozenset()  # questions, puzzles and fights
    missed: frozenset[str] = frozenset()  # questions; one may have been mastered before
    stars: Mapping[str, int] = field(default_factory=dict)  # where `mastered` does not imply them
    position: Position | None = None  # in the chapter
    beat: str | None = None  # on the path
    hero: str | None = None
    calling: str | None = None  # the id of a class, where it is not the hero's own


@cache
def chapter_steps() -> tuple[Position, ...]:
    return tuple(
        Position(page, step.id) for page in course.SECTIONS for step in course.lesson(page).steps
    )


def carried_by(saved: Saved, ids: Iterable[str]) -> Carried:
    owners = {key.partition("/")[0] for key in saved}
    ids = [name for name in ids if name in owners]
    mastered = frozenset(name for name in ids if mastery.is_mastered(saved, name))
    stars = {name: n for name in ids if (n := mastery.stars(saved, name)) > (name in mastered)}
    character = chosen_character(saved) if mastery.chosen_hero(saved) in playable() else None
    return Carried(
        mastered,
        frozenset(name for name in ids if miss_of(saved, name)),
        stars,
        places.chapter_place(saved),
        places.path_place(saved),
        character.hero_id if character else None,
        character.class_id if character and character.calling.borrows else None,
    )


def _is_further(there: object, here: object, *orders: Sequence[object]) -> bool:
    """A place that no order knows has been edited away, and any other is better."""
    known = [order for order in orders if here in order]
    return not known or any(there in order[order.index(here) + 1 :] for order in known)


def _with_places(saved: Saved, carried: Carried) -> Saved:
    position, beat = carried.position, carried.beat
    if beat and _is_further(beat, places.path_place(saved), beat_ids(), RELEASED_SCREENS):
        saved = {**saved, **places.at_beat(beat)}
    if position and _is_further(position, places.chapter_place(saved), chapter_steps()):
        saved = {**saved, **places.at_step(saved, *position)}
    return saved


def _with_hero(saved: Saved, carried: Carried) -> Saved:
    """A hero whose numbers were typed on this device stays."""
    if not carried.hero or chosen_character(saved).own:
        return saved
    kept = saved.get(CLASS) if carried.hero == saved.get(HERO) else None
    return {**saved, HERO: carried.hero, CLASS: carried.calling or kept}


def with_code(saved: Saved, carried: Carried) -> Saved:
    """A code may be old, so it only ever adds to what this device knows."""
    news = [
        name for name in carried.mastered | carried.missed if not mastery.is_mastered(saved, name)
    ]
    for name in news:
        if name in carried.mastered:
            saved = mastery.master(saved, name)
        if name in carried.missed and not miss_of(saved, name):
            saved = mastery.note_miss(saved, name, 0, ())
    for name, count in carried.stars.items():
        saved = mastery.with_stars(saved, name, count)
    return _with_hero(_with_places(saved, carried), carried)

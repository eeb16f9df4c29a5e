"""The order of « Jouer »: groups of puzzles, each followed by a fight. Nothing is locked."""

from functools import cache
from itertools import zip_longest
from typing import NamedTuple

from lessons.activities.grid.fight import Fight
from lessons.activities.grid.puzzle import Puzzle
from lessons.activities.grid.scenario import Scenario
from lessons.course import course
from lessons.parsing.fields import Id, Many, Model, Title
from lessons.parsing.validation import read_model
from lessons.play.mastery import MOST_STARS, is_mastered, stars
from lessons.play.protocol import Saved
from lessons.text.strings import CONTENT, ui


class Group(Model):
    title: Title
    puzzles: Many[Id]


class GroupsFile(Model):
    groups: Many[Group]


class Stretch(NamedTuple):
    title: str
    puzzles: tuple[Puzzle, ...]
    fight: Fight | None


@cache
def stretches() -> tuple[Stretch, ...]:
    """A puzzle that no group lists comes last."""
    left = {one.id: one for one in course.lesson("defis").blocks if isinstance(one, Puzzle)}
    fights = [one for one in course.lesson("combat").blocks if isinstance(one, Fight)]
    written = read_model(GroupsFile, (CONTENT / "data" / "puzzle_groups.yaml").read_bytes())
    groups = [(g.title, tuple(left.pop(n) for n in g.puzzles if n in left)) for g in written.groups]
    groups += [(ui("page.group.more"), tuple(left.values()))] * bool(left)
    groups += [("", ())] * (len(fights) - len(groups))
    return tuple(Stretch(title, own, fight) for (title, own), fight in zip_longest(groups, fights))


@cache
def trail() -> tuple[Scenario, ...]:
    return tuple(game for one in stretches() for game in (*one.puzzles, one.fight) if game)


def page_of(game: Scenario) -> str:
    return "defis" if isinstance(game, Puzzle) else "combat"


def href(game: Scenario) -> str:
    return course.address(page_of(game), game.id)


def first_to_do(saved: Saved, page: str | None = None) -> Scenario | None:
    games = (game for game in trail() if page in (None, page_of(game)))
    return next((game for game in games if not is_mastered(saved, game.id)), None)


def following(game: Scenario) -> Scenario | None:
    """The next of its own kind."""
    return next(
        (one for one in trail()[trail().index(game) + 1 :] if type(one) is type(game)), None
    )


def star_count(saved: Saved) -> dict[str, int]:
    """`n` earned, of a `total`."""
    return {"n": sum(stars(saved, game.id) for game in trail()), "total": MOST_STARS * len(trail())}

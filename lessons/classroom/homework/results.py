"""What the pupils' codes say: how far each went on the path, and how each idea fared."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple
from urllib.parse import urlencode

from lessons.activities.quiz.block import Quiz
from lessons.classroom.homework.pasted import Pupil
from lessons.course import course
from lessons.course.carried import Carried, with_code
from lessons.course.path import first_fight
from lessons.course.trail import trail
from lessons.path.script import beats_for, resumed_beat
from lessons.play.own_numbers import chosen_character
from lessons.text.french import typeset
from lessons.text.strings import ui


class Standing(StrEnum):
    MASTERED = "mastered"
    MISSED = "missed"
    UNTRIED = "untried"


class Idea(NamedTuple):
    """A question, under the title of the step that teaches it."""

    quiz: Quiz
    page: str
    title: str

    @property
    def part(self) -> str:
        return ui(f"page.title.{self.page}")

    @property
    def projected(self) -> str:
        return f"{self.page}?{urlencode({'projection': 1, 'etape': self.quiz.id})}"

    def standing(self, pupil: Pupil) -> Standing:
        """One that was mastered, then missed, is to go over."""
        if self.quiz.id in pupil.carried.missed:
            return Standing.MISSED
        return Standing.MASTERED if self.quiz.id in pupil.carried.mastered else Standing.UNTRIED

    def those(self, pupils: Sequence[Pupil], standing: Standing) -> list[Pupil]:
        return [pupil for pupil in pupils if self.standing(pupil) is standing]

    def tried_by(self, pupils: Sequence[Pupil]) -> int:
        return len(pupils) - len(self.those(pupils, Standing.UNTRIED))


@cache
def _ideas() -> tuple[Idea, ...]:
    found, ranks = [], Counter[str]()
    for page, step, block in course.places().values():
        if isinstance(block, Quiz) and step:
            ranks[step.id] += 1
            again = f" ({ranks[step.id]})" if ranks[step.id] > 1 else ""
            found.append(Idea(block, page, typeset(step.title) + again))
    return tuple(found)


def ideas_met(pupils: Sequence[Pupil]) -> list[Idea]:
    """Those that someone has tried, in the order of the course."""
    return [idea for idea in _ideas() if idea.tried_by(pupils)]


def counts(ideas: Sequence[Idea], pupil: Pupil) -> Counter[Standing]:
    return Counter(idea.standing(pupil) for idea in ideas)


def to_go_over(pupils: Sequence[Pupil]) -> list[tuple[Idea, list[Pupil]]]:
    """Most missed first, then by the share of those who tried."""
    missed = [(idea, who) for idea in _ideas() if (who := idea.those(pupils, Standing.MISSED))]
    return sorted(missed, key=lambda one: (-len(one[1]), one[0].tried_by(pupils)))


class Walked(NamedTuple):
    state: str  # done, begun, unbegun or unknown
    rank: int = 0
    length: int = 0


def walked(pupil: Pupil) -> Walked:
    """Where the pupil stands on their own hero's path."""
    carried = pupil.carried
    saved = with_code({}, Carried(beat=carried.beat, hero=carried.hero, calling=carried.calling))
    me = chosen_character(saved)
    if not (beat := resumed_beat(saved, me)):
        # Format A holds one place, and the chapter's may have replaced the path's.
        return Walked("unknown" if pupil.code[0] == "A" and carried.position else "unbegun")
    beats = beats_for(me)
    return Walked("done" if beat == beats[-1] else "begun", beats.index(beat) + 1, len(beats))


def fight_stars(pupil: Pupil) -> int:
    """Of the path's fight."""
    name = first_fight().id
    return pupil.carried.stars.get(name, int(name in pupil.carried.mastered))


def games_won(pupil: Pupil) -> int:
    return sum(game.id in pupil.carried.mastered for game in trail())

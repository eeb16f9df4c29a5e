"""What every beat is made of."""

from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import AfterValidator

from lessons.parsing.fields import Id, Many, Positive, Text, Title, Unique, Word
from lessons.reference.armoury import known
from lessons.reference.character import Character
from lessons.reference.classes import classes
from lessons.rendering.prose import say
from lessons.text.markup import Child
from lessons.text.strings import ui

Skill = Literal["attack", "sheet", "turn", "edge", "reach", "trick", "survive", "fight"]
SKILLS: tuple[Skill, ...] = get_args(Skill)
ClassId = Annotated[Id, AfterValidator(lambda name: known(name, classes()))]
Did = tuple[int, ...]  # the faces last thrown, or the rank of what was last touched


class Verdict(NamedTuple):
    good: bool
    title: str
    why: Child

    @staticmethod
    def named(good: bool, key: str, **values: object) -> "Verdict":
        return Verdict(good, ui(f"path.{key}.title", **values), say(f"path.{key}.why", **values))


class Shown(NamedTuple):
    picture: Child = None
    act: Child = None  # what there is to touch, or what came of it
    verdict: Verdict | None = None
    done: bool = False


class Beat(Unique):
    kind: str
    id: Id
    title: Title
    text: Text | None = None
    skill: Word[Skill] | None = None
    classes: Many[ClassId] = ()
    seconds: Positive = 30

    def shown(self, me: Character, did: Did | None) -> Shown:
        """Raises `ValueError` or `IndexError` if `did` does not fit."""
        return Shown(done=True)

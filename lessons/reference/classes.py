"""The twelve classes, each with the hero who plays most like it."""

from functools import cache
from typing import Annotated

from pydantic import AfterValidator

from lessons.parsing.fields import Id, Many, Model, Text
from lessons.parsing.validation import read_model
from lessons.reference.armoury import Entry, known
from lessons.reference.heroes import heroes
from lessons.text.strings import CONTENT


class ClassEntry(Entry):
    hero: Annotated[Id, AfterValidator(lambda name: known(name, heroes()))]
    text: Text  # a hero's class is introduced; another one says what differs

    @property
    def borrows(self) -> bool:
        """Whether it has no hero of its own."""
        return self.id != class_of(self.hero).id


class ClassesFile(Model):
    classes: Many[ClassEntry]


@cache
def classes() -> dict[str, ClassEntry]:
    written = read_model(ClassesFile, (CONTENT / "data" / "classes.yaml").read_bytes())
    return {entry.id: entry for entry in written.classes}


def class_of(hero: str) -> ClassEntry:
    """A hero that a hosted course has added, with no class, takes the first."""
    listed = list(classes().values())
    return next((entry for entry in listed if entry.hero == hero), listed[0])

"""The misconceptions that wrong answers point to."""

from functools import cache

from lessons.parsing.fields import Id, Many, Model, Text
from lessons.parsing.validation import read_model
from lessons.text.strings import CONTENT


class Belief(Model):
    id: Id
    wrong: Text
    right: Text


class BeliefsFile(Model):
    beliefs: Many[Belief]


@cache
def beliefs() -> dict[str, Belief]:
    listed = read_model(BeliefsFile, (CONTENT / "beliefs.yaml").read_bytes()).beliefs
    return {belief.id: belief for belief in listed}

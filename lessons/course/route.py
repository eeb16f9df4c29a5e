"""A route through the course: screens that refer to existing blocks by id."""

from functools import cache
from typing import Annotated, Literal

from pydantic import Field

from lessons.parsing.fields import Id, Model, Positive, Text, Title
from lessons.parsing.validation import read_model
from lessons.text.strings import CONTENT


class Screen(Model):
    id: Id
    title: Title
    short: Title | None = None  # a word or two, under the plan's timeline
    minutes: Positive
    text: Text | None = None
    notes: Text | None = None  # for the teacher, never projected
    curriculum: Text | None = None
    handouts: tuple[Literal["memo", "kit"], ...] = ()  # printed with the plan that keeps this phase
    blocks: Annotated[tuple[Id, ...], Field(min_length=1)]


class Route(Model):
    title: Title
    intro: Text
    audience: Title | None = None
    pitch: Title | None = None  # one line for the teacher who is choosing a plan
    notes: Text | None = None
    screens: Annotated[tuple[Screen, ...], Field(min_length=1)]


@cache
def route(name: str) -> Route:
    return read_model(Route, (CONTENT / "routes" / f"{name}.yaml").read_bytes())

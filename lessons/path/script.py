"""The beats of `content_fr/path.yaml`, and what a learner has done of them."""

from functools import cache
from math import ceil
from typing import Annotated, Any, Literal

from pydantic import Field

from lessons.parsing.fields import Id, Many, Model
from lessons.parsing.validation import read_model
from lessons.path.beat import Beat
from lessons.path.rolls import RollBeat
from lessons.path.touching import BoardBeat, ChoiceBeat, SheetBeat
from lessons.play.places import path_place
from lessons.play.protocol import Saved
from lessons.reference.character import Character
from lessons.text.strings import CONTENT

BEATS = "@beat"


class PlainBeat(Beat):
    """What it shows is not in the file: see `play.py`, and `widgets/pages/express.py`."""

    kind: Literal["hero", "own", "differs", "fight", "end"]


class Moved(Model):
    step: Id
    resume: Id


class PathFile(Model):
    beats: Many[
        Annotated[
            PlainBeat | RollBeat | ChoiceBeat | SheetBeat | BoardBeat, Field(discriminator="kind")
        ]
    ]
    moved: dict[Id, Moved] = Field(default_factory=dict)


@cache
def script() -> PathFile:
    return read_model(PathFile, (CONTENT / "path.yaml").read_bytes())


def beats_for(me: Character) -> list[Beat]:
    return [beat for beat in script().beats if not beat.classes or me.class_id in beat.classes]


def beat_named(name: str, me: Character) -> Beat | None:
    """For another class's trick, the first of this hero's own."""
    beat = next((one for one in script().beats if one.id == name), None)
    if beat is None or beat in (own := beats_for(me)):
        return beat
    return next((one for one in own if one.skill == beat.skill), own[0])


def minutes_from(beat: Beat, me: Character) -> int:
    beats = beats_for(me)
    return ceil(sum(later.seconds for later in beats[beats.index(beat) :]) / 60)


def key_of(beat: Beat, me: Character) -> str:
    """Each hero has their own, so that the path is new again with another."""
    return f"{BEATS}/{me.hero_id}/{beat.id}"


def stored_try(saved: Saved, beat: Beat, me: Character) -> dict[str, Any]:
    return stored if isinstance(stored := saved.get(key_of(beat, me)), dict) else {}


def resumed_beat(saved: Saved, me: Character) -> Beat | None:
    """A step of the former path that has no beat resumes at the beat that came next."""
    if not (name := path_place(saved)):
        return None
    moved = script().moved.get(name)
    return beat_named(moved.resume if moved else name, me)

"""A projection lives in its address, so neither a reload nor a server restart loses anything.

`etape` names a block, and `diapo` one of its slides. `etat` holds what has happened on them all.
"""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from lessons.classroom.slides.deck import Slide
from lessons.course.display import read_whole
from lessons.parsing.fields import Count, Id, Model, excerpt
from lessons.parsing.validation import read_model
from lessons.text.strings import CONTENT, ui

STEP, RANK, STATE = "etape", "diapo", "etat"
_LONGEST_STATE = 50_000  # bytes, unpacked


class ReleasedSlides(Model):
    phases: dict[Id, dict[Id, Count]]


class Recall(NamedTuple):
    dice: str  # names the dice of a projection that has no seed
    memories: Mapping[str, Any]  # by slide name

    @property
    def query(self) -> dict[str, str]:
        if not self.memories:
            return {}
        packed = zlib.compress(json.dumps(self, separators=(",", ":")).encode(), 9)
        return {STATE: urlsafe_b64encode(packed).decode().rstrip("=")}


def read_recall(text: str) -> Recall | None:
    try:
        packed = urlsafe_b64decode(text + "==")
        match json.loads(zlib.decompressobj().decompress(packed, _LONGEST_STATE)):
            case [str(dice), dict(memories)]:
                return Recall(dice, memories)
    except (ValueError, zlib.error, RecursionError):
        pass
    return None


@cache
def _released() -> dict[str, list[str]]:
    raw = (CONTENT / "data" / "released_slides.yaml").read_bytes()
    return {
        phase: [name for name, count in blocks.items() for _ in range(count)]
        for phase, blocks in read_model(ReleasedSlides, raw).phases.items()
    }


def _in_phase(slides: Sequence[Slide], within: list[int], phase: str, rank: int) -> int:
    """The slide of the block that this rank has stood for, or of the nearest before it."""
    places = {slides[index].name: index for index in reversed(within)}
    names = _released().get(phase, [])[:rank] if rank > 1 else []
    return next((places[name] for name in reversed(names) if name in places), within[0])


def find_slide(slides: Sequence[Slide], query: Mapping[str, str]) -> tuple[int, str | None]:
    """Its index, and a warning about what was ignored."""
    step, written = query.get(STEP, ""), query.get(RANK, "1")
    rank = read_whole(written) or 1
    warning = None if read_whole(written) else ui("slides.bad_slide", value=excerpt(written))
    phase = [index for index, one in enumerate(slides) if one.phase == step]
    named = [index for index, one in enumerate(slides) if one.name == step]
    if phase and (step in _released() or not named):
        return _in_phase(slides, phase, step, rank), warning
    if named:
        return named[min(rank, len(named)) - 1], warning
    return 0, ui("page.unknown_step", step=excerpt(step))


def place_of(slides: Sequence[Slide], index: int) -> dict[str, str]:
    name = slides[index].name
    rank = index - next(i for i, slide in enumerate(slides) if slide.name == name)
    return ({STEP: name} if name else {}) | ({RANK: str(rank + 1)} if rank else {})

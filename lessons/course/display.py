"""The query parameters that say how to show any page."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from lessons.parsing.fields import excerpt
from lessons.reference.heroes import playable
from lessons.text.french import fold
from lessons.text.strings import ui

MAX_SEED = 999_999_999


class Display(NamedTuple):
    projection: bool = False
    seed: int | None = None
    warnings: tuple[str, ...] = ()
    hero: str = ""

    @property
    def query(self) -> dict[str, str]:
        """What a link to another page carries along."""
        seed = {} if self.seed is None else {"graine": str(self.seed)}
        return ({"projection": "1"} if self.projection else {}) | seed


def read_whole(text: str) -> int | None:
    """A number from 0 to `MAX_SEED`."""
    return int(text) if re.fullmatch("[0-9]{1,9}", text := text.strip()) else None


def read_display(query: Mapping[str, str]) -> Display:
    """A bad parameter is ignored, with a warning."""
    warnings = []
    projection = query.get("projection", "0").strip().lower()
    on, off = ui("check.true_words").split(), ui("check.false_words").split()
    if projection not in on + off:
        warnings.append(ui("slides.bad_projection", value=excerpt(projection)))
    seed = read_whole(query.get("graine", ""))
    if seed is None and "graine" in query:
        warnings.append(ui("slides.bad_seed", value=excerpt(query["graine"]), limit=MAX_SEED))
    hero = fold(query.get("heros", "")).strip()
    if hero and hero not in playable():
        known = ", ".join(playable())
        warnings.append(ui("map.bad_hero", value=excerpt(query["heros"]), known=known))
        hero = ""
    return Display(projection in on, seed, tuple(warnings), hero)

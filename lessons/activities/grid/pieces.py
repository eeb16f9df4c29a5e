"""What is written beside a still board: on a slide, on paper, in a worked example."""

from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup

from encounter.board import Terrain
from encounter.state import Fighter, State
from lessons.activities.grid.profile import how_it_stands, profile
from lessons.text.markup import tag
from lessons.text.strings import ui


@lru_cache(maxsize=256)
def _roster_line(fighter: Fighter, yours: bool, gear: bool) -> Markup:
    name = tag("b", ui("grid.you", name=fighter.sheet.name) if yours else fighter.sheet.name)
    words = name, " ", ", ".join(how_it_stands(fighter)), ". "
    return tag(
        "li",
        tag("b.letter", fighter.token),
        tag("span", words, tag("span.gear", profile(fighter)) if gear else None),
    )


def roster(state: State, you: str = "", *, gear: bool = True) -> Markup:
    lines = (_roster_line(one, one.token == you, gear) for one in state.fighters if not one.gone)
    return tag("ul.lettered.roster", lines)


def terrain_key(terrains: Iterable[Terrain]) -> Markup | None:
    names = [
        ui(f"grid.key.{t.name.lower()}")
        for t in Terrain
        if t in terrains and t is not Terrain.FLOOR
    ]
    return tag("p.terrain-key", " ".join(names)) if names else None

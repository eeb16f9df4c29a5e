"""The part of a class plan that a teacher has picked, as the link carries it.

`choix` lists permanent ids, separated by dots: a block's, or a phase's for all of its blocks.
"""

import re
from collections.abc import Collection, Mapping

from lessons.course.route import Route, Screen, route
from lessons.parsing.fields import excerpt
from lessons.text.strings import ui

CHOICE = "choix"


def _named(query: Mapping[str, str]) -> list[str]:
    names = re.split(r"[.,;\s]+", query.get(CHOICE, "").lower())
    return list(dict.fromkeys(filter(None, names)))


def _known(plan: str) -> set[str]:
    return {name for screen in route(plan).screens for name in (screen.id, *screen.blocks)}


def _narrowed(screen: Screen, names: Collection[str]) -> Screen:
    """A phase is shortened in proportion to the blocks that it loses."""
    blocks = tuple(block for block in screen.blocks if screen.id in names or block in names)
    minutes = max(1, round(screen.minutes * len(blocks) / len(screen.blocks)))
    return screen.model_copy(update={"blocks": blocks, "minutes": minutes})


def chosen_route(plan: str, query: Mapping[str, str]) -> Route:
    """In the plan's own order. With no id that the plan knows, it is the whole plan."""
    whole, names = route(plan), set(_named(query))
    screens = (_narrowed(screen, names) for screen in whole.screens)
    kept = tuple(screen for screen in screens if screen.blocks)
    return whole.model_copy(update={"screens": kept}) if kept else whole


def choice_warning(plan: str, query: Mapping[str, str]) -> str | None:
    """What `chosen_route` has ignored."""
    named, known = _named(query), _known(plan)
    if not (unknown := [name for name in named if name not in known]):
        return None
    message = "classroom.choice.all_unknown" if unknown == named else "classroom.choice.unknown"
    return ui(message, ids=excerpt(", ".join(unknown)))


def choice_query(plan: str, blocks: Collection[str]) -> dict[str, str]:
    """The shortest query that picks these blocks. The whole plan needs none."""
    screens, names = route(plan).screens, []
    for screen in screens:
        kept = [block for block in screen.blocks if block in blocks]
        names += [screen.id] if len(kept) == len(screen.blocks) else kept
    whole = names == [screen.id for screen in screens]
    return {} if whole or not names else {CHOICE: ".".join(names)}

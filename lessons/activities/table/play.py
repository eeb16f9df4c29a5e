"""The table on the page, with its story kept in the learner's progress (docs/progress.md)."""

import re
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import chain
from typing import Self

from markupsafe import Markup

from lessons.activities.table import kit
from lessons.activities.table.moment import (
    DUTIES,
    KEYS,
    MOST_ON_THE_PAD,
    MOST_UNDOS,
    TABS,
    Look,
    Moment,
)
from lessons.activities.table.screen import Screen
from lessons.activities.table.tracker import Tracker, read_tracker
from lessons.activities.table.view import table_view
from lessons.activities.table.woes_tab import WOES
from lessons.play.protocol import Context, Fields, Play, Saved, View
from lessons.play.throws import next_throw
from lessons.reference.character import Character
from resolver.d20 import FACES

TABLE = "@table"


def _key(character: Character, part: str) -> str:
    """Each hero has their own wounds."""
    return f"{TABLE}/{character.hero_id}/{part}"


def _read_log(stored: object, character: Character) -> tuple[Tracker, ...]:
    ticks = [*DUTIES, *chain(*kit.supplies(character).values())]
    entries = stored[-MOST_UNDOS - 1 :] if isinstance(stored, list) else []
    log = tuple(filter(None, (read_tracker(entry, character.hp, ticks) for entry in entries)))
    return log or (Tracker.fresh(character.hp),)


def _read_look(stored: object, character: Character) -> Look:
    match stored:
        case [str(tab), int(option), str(woe), int(offset), bool(critical), bool(magic)] if (
            tab in TABS and woe in WOES and offset in range(0, MOST_ON_THE_PAD, KEYS)
        ):
            known = 0 <= option <= len(kit.options(character))
            return Look(tab, int(option) if known else 0, woe, offset, critical, magic)
    return Look()


def _drawn(screen: Screen, character: Character) -> View:
    return {name: Markup(html) for name, html in table_view(screen, character).items()}


_drawn_once = lru_cache(maxsize=256)(_drawn)  # a learner's own hero is not kept


@dataclass(frozen=True, kw_only=True, eq=False)
class TablePlay(Play):
    """The look is stored too: a phone sleeps between two turns, and wakes up in a new visit."""

    character: Character
    seed: int | None
    moment: Moment

    @classmethod
    def open(cls, saved: Saved, context: Context) -> Self:
        character = context.character
        log = _read_log(saved.get(_key(character, "log")), character)
        look = _read_look(saved.get(_key(character, "look")), character)
        return cls(saved=saved, character=character, seed=context.seed, moment=Moment(log, look))

    @cached_property
    def _view(self) -> View:
        return (_drawn if self.character.own else _drawn_once)(Screen(self.moment), self.character)

    @property
    def view(self) -> View:
        return self._view

    def _offers(self, name: str) -> bool:
        return name in re.findall(' data-do="(.*?)"', "".join(self.view.values()))

    def press(self, name: str, fields: Fields) -> Self:
        if not self._offers(name):
            return self
        saved = self.saved
        if name == "roll":
            dice, saved = next_throw(saved, TABLE, self.seed)
            name = f"face:{dice.keep(1, len(FACES), max)[0]}"
        moment = self.moment.after(name)
        entries = {
            _key(self.character, "log"): [tracker.stored for tracker in moment.log],
            _key(self.character, "look"): list(moment.look),
        }
        return replace(self, saved={**saved, **entries}, moment=moment)

"""A learner's progress, in the format that the browser keeps (docs/progress.md).

Entries are JSON values under keys that start with a permanent block id. Each carries a stamp, and
the later stamp wins, so that copies merge in any order. A later `erased` wins over all of them.
`widgets/browser/store.js` merges by the same two rules.
"""

import json
import time
from collections import defaultdict
from types import MappingProxyType
from typing import Any

from lessons.play.protocol import Saved

VERSION = 1
MAX_STORED = 1_000_000  # characters
PASSING = "/~"  # in the key of an entry that lasts as long as the visit, and is never stored
NOTHING: Saved = MappingProxyType({})
_MAX_STAMP = 2**53  # what JavaScript counts exactly


def _is_stamp(value: object) -> bool:
    return type(value) is int and 0 <= value < _MAX_STAMP


def _after(stamp: int) -> int:
    return max(time.time_ns() // 1_000_000, stamp + 1)


def _read(text: str) -> tuple[int, dict[str, tuple[int, Any]]]:
    """Whatever is sound in a stored document; the browser has already set a corrupt one aside."""
    try:
        document = json.loads(text) if len(text) <= MAX_STORED else None
    except (ValueError, RecursionError):
        document = None
    match document:
        case {"version": 1, "erased": erased, "entries": dict(entries)} if _is_stamp(erased):
            return erased, {
                key: (entry[0], entry[1])
                for key, entry in entries.items()
                if isinstance(entry, list) and len(entry) == 2 and _is_stamp(entry[0])
                if PASSING not in key
            }
    return 0, {}


def _owner(key: str) -> str:
    return key.partition("/")[0]


class Progress:
    def __init__(self) -> None:
        self.loaded = False
        self.erased = 0
        self._entries: dict[str, tuple[int, Any]] = {}
        self._unsaved: dict[str, int | None] = {}  # with the reply that first carried each
        self._owned: dict[str, Saved] = {}
        self._all: Saved | None = None

    def saved(self, owner: str | None = None) -> Saved:
        """One owner's entries, or everyone's: the same object for as long as none changes."""
        if owner is not None:
            return self._owned.get(owner, NOTHING)
        if self._all is None:
            self._all = {key: value for own in self._owned.values() for key, value in own.items()}
        return self._all

    def put(self, key: str, value: Any) -> None:
        self._entries[key] = _after(self._entries.get(key, (0, None))[0]), value
        if PASSING not in key:
            self._unsaved[key] = None
        own = {**self.saved(_owner(key)), key: value}
        if value is None:
            del own[key]
        self._owned[_owner(key)], self._all = own, None

    def keep(self, before: Saved, after: Saved) -> None:
        """Write what a play has changed."""
        for key in {**before, **after} if after is not before else ():
            if (value := after.get(key)) is not before.get(key) and value != before.get(key):
                self.put(key, value)

    def _regroup(self) -> None:
        owned = defaultdict[str, dict[str, Any]](dict)
        for key, (_, value) in self._entries.items():
            if value is not None:
                owned[_owner(key)][key] = value
        if owned != self._owned:
            kept = {name: own for name, own in self._owned.items() if owned.get(name) == own}
            self._owned, self._all = {**owned, **kept}, None

    def erase(self) -> None:
        self.erased, self._entries, self._unsaved = _after(self.erased), {}, {}
        self._regroup()

    def receive(self, text: str) -> None:
        """Merge the browser's copy."""
        erased, theirs = _read(text)
        if erased < self.erased:
            theirs = {}
        elif erased > self.erased and self.loaded:
            self._entries = {}
        self.erased, self.loaded = max(erased, self.erased), True
        for key, entry in theirs.items():
            if entry[0] >= self._entries.get(key, (0, None))[0]:
                self._entries[key] = entry
        self._unsaved = {
            key: None
            for key, ours in self._entries.items()
            if theirs.get(key) != ours and PASSING not in key
        }
        self._regroup()

    def to_save(self, reply: int = 0) -> dict[str, Any] | None:
        """What the browser may lack. Nothing is saved before its own copy has arrived."""
        if not self.loaded:
            return None
        self._unsaved = {key: first or reply for key, first in self._unsaved.items()}
        entries = {key: self._entries[key] for key in self._unsaved}
        return {"version": VERSION, "erased": self.erased, "entries": entries}

    def confirm(self, seen: int) -> None:
        """The browser has stored all that the replies up to this one carried."""
        self._unsaved = {key: n for key, n in self._unsaved.items() if n is None or n > seen}

"""A learner's progress, in the format that the browser keeps (docs/progress.md).

Entries are JSON values under keys that start with a permanent block id. Each carries a stamp, and
the later stamp wins, so that copies merge in any order. A later `erased` wins over all of them.
`widgets/assets/shell/3-storage.js` merges by the same two rules.
"""

import json
import time
from typing import Any

VERSION = 1
MAX_STORED = 1_000_000  # characters
_SENT_AGAIN = 4  # the writes of the click before, in case its run was cut short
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
            }
    return 0, {}


class Progress:
    def __init__(self) -> None:
        self.loaded = False
        self._erased = 0
        self._entries: dict[str, tuple[int, Any]] = {}
        self._unsaved: dict[str, None] = {}  # in the order written
        self._writes = 0  # since `latest_to_save`

    def get(self, key: str) -> Any:
        return self._entries.get(key, (0, None))[1]

    def put(self, key: str, value: Any) -> None:
        self._entries[key] = _after(self._entries.get(key, (0, None))[0]), value
        self._unsaved.pop(key, None)
        self._unsaved[key] = None
        self._writes += 1

    def under(self, prefix: str) -> dict[str, Any]:
        return {
            key: value
            for key, (_, value) in self._entries.items()
            if key.startswith(prefix) and value is not None
        }

    def erase(self) -> None:
        self._erased, self._entries, self._unsaved = _after(self._erased), {}, {}

    def receive(self, text: str) -> None:
        """Merge the browser's copy."""
        erased, theirs = _read(text)
        if erased < self._erased:
            theirs = {}
        elif erased > self._erased and self.loaded:
            self._entries = {}
        self._erased, self.loaded = max(erased, self._erased), True
        for key, entry in theirs.items():
            if entry[0] >= self._entries.get(key, (0, None))[0]:
                self._entries[key] = entry
        self._unsaved = {
            key: None for key, ours in self._entries.items() if theirs.get(key) != ours
        }

    def to_save(self, latest: int | None = None) -> str:
        """What the browser may lack. Nothing is saved before its own copy has arrived."""
        if not self.loaded:
            return ""
        keys = list(self._unsaved)[-latest if latest else None :]
        entries = {key: self._entries[key] for key in keys}
        document = {"version": VERSION, "erased": self._erased, "entries": entries}
        return json.dumps(document, separators=(",", ":"))

    def latest_to_save(self) -> str:
        """The same for one click, so that a long visit's clicks stay small."""
        writes, self._writes = self._writes, 0
        return self.to_save(writes + _SENT_AGAIN)

"""The server's half of the exchange with `browser/exchange.js` (docs/architecture.md).

Either side may miss a message, so each numbers what it says and repeats it until it is confirmed.
"""

from collections.abc import Mapping
from threading import Lock
from typing import Any

from widgets.assets import packed_assets, slide_assets
from widgets.forms import Drawn
from widgets.visit import Visit

MOST_AT_ONCE = 100  # requests in one message; the rest come again
_LONGEST_NAME = 500


class Exchange:
    def __init__(self, site: str = "") -> None:
        self.visit = Visit(site)
        self.lock = Lock()  # a run that Streamlit replaces goes on for a moment beside the next
        self._replies = self._heard = self._dropped = 0
        self._full_run = self._has_projected = False
        self._opening = 0
        self._shown: dict[str, Drawn] = {}
        # By path in a reply: the first reply to carry it, and the piece.
        self._unseen: dict[tuple[str, ...], tuple[int, object]] = {
            ("assets",): (1, packed_assets())
        }

    def open(self, page: str, query: Mapping[str, str]) -> None:
        """At each full run, which may have replaced the run of a message."""
        self._full_run = True
        self.visit.arrive(page, query)

    def hear(self, message: object) -> None:
        if not isinstance(message, dict):
            return
        if message.get("visit") == self.visit.name and isinstance(seen := message.get("seen"), int):
            self._unseen = {path: one for path, one in self._unseen.items() if one[0] > seen}
            self.visit.stored.confirm(seen)
        if isinstance(store := message.get("store"), str):
            self.visit.receive(store)
        requests = message.get("requests")
        for request in requests[:MOST_AT_ONCE] if isinstance(requests, list) else ():
            match request:
                case {"number": int(number)} if number > self._heard:
                    if not self._take(number, request):
                        break
                    self._heard = number

    def _take(self, number: int, request: dict[str, Any]) -> bool:
        """False leaves this request, and those after it, to come again."""
        if self.visit.leaving:
            return False
        match request:
            case {"go": str(href)}:
                self.visit.follow(href)
            case {"form": str(key), "name": str(name), "fields": dict(fields)}:
                if not self.visit.ready:
                    return False
                texts = {field: text for field, text in fields.items() if isinstance(text, str)}
                held = self.visit.own_lesson
                if not self.visit.press(key, request.get("position"), name[:_LONGEST_NAME], texts):
                    self._dropped = number
                if self.visit.own_lesson is not held:
                    self._unseen["adopted", str(number)] = self._replies + 1, True
                if download := self.visit.take_download():
                    self._unseen["downloads", str(number)] = self._replies + 1, vars(download)
        return True

    def _note_changes(self) -> None:
        visit, number = self.visit, self._replies
        if visit.opening != self._opening:
            self._opening, self._shown = visit.opening, {}
            self._unseen = {path: one for path, one in self._unseen.items() if path[0] != "forms"}
            self._unseen["page",] = number, (page := visit.description())
            if page["projection"] and not self._has_projected:
                self._has_projected, self._unseen["slides",] = True, (number, slide_assets())
        for key, drawn in visit.drawings():
            if drawn != (before := self._shown.get(key)):
                self._shown[key] = drawn
                self._unseen["forms", key, "position"] = number, drawn.position
                for name, html in drawn.slots.items():
                    if before is None or before.slots.get(name) != html:
                        self._unseen["forms", key, "slots", name] = number, html

    def reply(self) -> dict[str, Any]:
        self._replies += 1
        self._note_changes()
        reply: dict[str, Any] = {
            "visit": self.visit.name,
            "number": self._replies,
            "heard": self._heard,
            "dropped": self._dropped,
            "loaded": self.visit.stored.loaded,
            "ready": self.visit.ready,
            "full": self._full_run,
            "unsaved": self.visit.stored.to_save(self._replies),
        }
        for (*folders, name), (_, piece) in self._unseen.items():
            within = reply
            for folder in folders:
                within = within.setdefault(folder, {})
            within[name] = piece
        self._full_run = False
        return reply

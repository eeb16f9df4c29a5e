"""What the server holds for one open tab, and forgets when it closes."""

import secrets
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl

from lessons.course import course
from lessons.course.display import Display, read_display
from lessons.course.lesson import Lesson
from lessons.play import mastery
from lessons.play.protocol import Context, Effect, Fields, Go, Saved
from lessons.play.store import Progress
from widgets import site
from widgets.effects import Adopt, Download, Erase
from widgets.forms import Drawn, OpenForm
from widgets.page import OWN_PLAN, Page, Request, compose


class Address(NamedTuple):
    page: str
    query: dict[str, str]


class Visit:
    def __init__(self, reached_at: str) -> None:
        self.name, self._reached_at = secrets.token_hex(3), reached_at
        self.stored = Progress()
        self._scratch = defaultdict[tuple[bool, bool], Progress](Progress)
        self.own_lesson: Lesson | None = None
        self._address, self._display = Address("", {}), Display()
        self._page: Page = compose()
        self._forms: dict[str, OpenForm] = {}
        self.opening = 0  # changes whenever the browser must draw the page anew
        self._arrivals = 0
        self._going_to: Address | None = None
        self._by_link = self._by_history = self._query_changed = False
        self._download: Download | None = None

    @property
    def _progress(self) -> Progress:
        """Projection and a teacher's own lesson work on a scratch copy, which is never saved."""
        page, query = self._address
        apart = page == "classe" and query.get("plan") == OWN_PLAN, self._display.projection
        return self._scratch[apart] if any(apart) else self.stored

    @property
    def ready(self) -> bool:
        """Before the browser's store has arrived, a press would write over what it holds."""
        return self.stored.loaded or self._display.projection

    @property
    def leaving(self) -> bool:
        return self._going_to is not None

    @property
    def _stored_hero(self) -> str:
        return mastery.chosen_hero(self.stored.saved(mastery.HERO))

    def _context(self) -> Context:
        _, seed, _, asked = self._display
        hero = asked or self._stored_hero
        sheet = self.stored.saved(mastery.HERO)
        return Context(seed, self._address.query, self.name, hero, sheet)

    def _open(self, *, anew: bool = False) -> None:
        """Unless `anew`, a form that the page still has goes on as it was."""
        display = read_display(self._address.query)
        if display.seed != self._display.seed:
            self._scratch.clear()
        same = not anew and display == self._display
        kept = {opened.form: opened for opened in self._forms.values()}
        kept = {form: opened for form, opened in kept.items() if same or form.steady}
        self._display, before = display, self._page
        if self.stored.loaded and display.hero not in ("", self._stored_hero):
            self.stored.put(mastery.HERO, display.hero)
        saved = self._progress.saved()
        request = Request(*self._address, display, saved, self.own_lesson, self._reached_at)
        self._page = site.page(request)
        self.opening += anew or self._page.html != before.html
        self._forms = {
            form.key: kept.get(form) or OpenForm(form, self._progress, self._context)
            for form in self._page.forms
        }

    def arrive(self, page: str, query: Mapping[str, str]) -> None:
        """A reconnection arrives where it already was, and changes nothing."""
        address = Address(page, dict(query))
        if self._by_link or address != self._address or not self._arrivals:
            self._by_history = bool(self._arrivals) and not self._by_link
            self._by_link = self._query_changed = False
            self._enter(address)

    def _enter(self, address: Address) -> None:
        self._address = address
        self._arrivals += 1
        self._open(anew=True)
        self._redirect()

    def _redirect(self) -> None:
        """Not before the page script has spoken: only it can keep the history sound (`host.js`)."""
        if self._page.redirect and self.ready and not self._by_history:
            self.follow(self._page.redirect)

    def _note(self, entries: Callable[[Saved], Saved] | None) -> None:
        if entries:
            saved = self._progress.saved()
            noted = entries(saved)
            self._progress.keep({key: saved.get(key) for key in noted}, noted)

    def follow(self, href: str) -> None:
        """A link followed by the browser itself would reload the app and open a new visit."""
        if (onward := self._page.onward) and onward.href == href:
            self._note(onward.entries)
        path, _, asked = href.partition("#")[0].partition("?")
        if (page := path.strip("./")) in course.PAGES:
            ours = {
                key: text for key, text in parse_qsl(asked) if not key.lower().startswith("embed")
            }
            query = self._display.query | ours
            if ours.get("plan") in course.PLANS and self._display.seed is not None:
                query["graine"] = str(self._display.seed)  # it may be newer than the link
            if query.get("projection") == "0":
                del query["projection"]
            self._go(Address(page, query))

    def _go(self, address: Address) -> None:
        """Within a page, only the query changes: that spares Streamlit two runs."""
        projection = read_display(address.query).projection or self._display.projection
        if address.page != self._address.page or projection:
            self._going_to = address
            return
        self._by_history, self._query_changed = False, True
        self._enter(address)
        self._note(self._page.place)

    def receive(self, store: str) -> None:
        before = self.stored.loaded, self.stored.erased
        sheet = self._context().sheet
        self.stored.receive(store)
        other_hero = self._context().sheet != sheet
        if other_hero or before != (True, self.stored.erased):
            self._forms = {} if other_hero else self._forms
            self._open()
        if not before[0]:
            self._redirect()

    def _share(self, before: Mapping[str, str], after: Mapping[str, str]) -> None:
        page, query = self._address
        changed = {key: text for key, text in query.items() if key not in before} | dict(after)
        if changed != query:
            self._address, self._query_changed = Address(page, changed), True
            if read_display(changed) != self._display:
                self._open()

    def _apply(self, effect: Effect | None) -> None:
        if isinstance(effect, Download):
            self._download = effect
        elif isinstance(effect, Adopt):
            self.own_lesson = effect.lesson
            self._scratch.clear()
            self._open()
        elif isinstance(effect, Go):
            self.follow(effect.href)
        elif isinstance(effect, Erase):
            self._progress.erase()
            self._open()

    def press(self, key: str, position: object, name: str, fields: Fields) -> bool:
        """Whether it counted."""
        form = self._forms.get(key)
        if not form or not (played := form.press(position, name, fields)):
            return False
        before, after = played
        self._note(self._page.place)
        self._share(before.query, after.query)
        if after.effect is not before.effect:
            self._apply(after.effect)
        return True

    def drawings(self) -> Iterator[tuple[str, Drawn]]:
        for key, form in self._forms.items():
            yield key, form.drawn()
            # Not after Back: a new entry in the history would keep the learner from going further.
            if form.share and not self._by_history:
                self._share({}, form.share)

    def description(self) -> dict[str, object]:
        page, query = self._address
        return {
            "opening": self.opening,
            "arrivals": self._arrivals,
            "name": page,
            "html": self._page.html,
            "step": query.get("etape", ""),
            "projection": self._display.projection,
        }

    def take_destination(self) -> Address | None:
        destination, self._going_to = self._going_to, None
        self._by_link |= destination is not None
        return destination

    def take_new_query(self) -> dict[str, str] | None:
        changed, self._query_changed = self._query_changed, False
        return self._address.query if changed else None

    def take_download(self) -> Download | None:
        download, self._download = self._download, None
        return download

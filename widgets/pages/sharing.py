"""A link for pupils and its QR code: to a step, a game, or the chosen part of a plan."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Self

from markupsafe import Markup

from lessons.classroom.pupils_link import pupils_address, qr_code, qr_picture
from lessons.classroom.selection import CHOICE, choice_warning
from lessons.classroom.sharing import (
    SHARED_PAGES,
    Target,
    page_target,
    plan_target,
    stop_holding,
    stops,
)
from lessons.course import course
from lessons.course.route import route
from lessons.parsing.fields import excerpt
from lessons.play.choices import Choice
from lessons.play.controls import CHANGE, field, notice, row, setting
from lessons.play.places import PATH_PAGE
from lessons.play.protocol import Context, Fields, Play, Saved, View
from lessons.text.french import typeset
from lessons.text.markup import Child, join, link, tag
from lessons.text.strings import ui
from lessons.text.typed import TypingError
from widgets.forms import Form, Readout
from widgets.frame import back_link, heading, page_title
from widgets.page import Page, Request, compose

ADDRESS = "@address"
_LONGEST_ADDRESS = 300
_KEYS = "plan", CHOICE, "page", "etape"
_WALL = "qr-wall"
_PLAN = "plan-"  # before a plan's name in the menu, since « combat » is also a page


def _typed(saved: Saved) -> str:
    return stored if isinstance(stored := saved.get(ADDRESS), str) else ""


def _address(saved: Saved, site: str, href: str = PATH_PAGE) -> str:
    return pupils_address(_typed(saved) or site or "localhost", href)


def _copiable(address: str) -> Markup:
    copy = tag(
        "button.chip.act",
        ui("sharing.copy"),
        type="button",
        data_copy="",
        data_copied=ui("sharing.copied"),
    )
    return tag("div.link-to-copy", tag("p.code", address), copy)


def path_link(request: Request) -> Form:
    """The link that most teachers want, and the way to all the others."""

    def shown(saved: Saved) -> Child:
        try:
            address = _address(saved, request.site)
        except TypingError:
            return link(course.SHARING, ui("sharing.make"), classes="act")
        return _copiable(address), link(course.SHARING, ui("sharing.others"), classes="adapt")

    return replace(Readout.form(ADDRESS, shown), owner=ADDRESS)


def _code(target: Target, address: str) -> Child:
    def switch(words: str) -> Markup:
        return tag("button.chip.act", ui(words), type="button", popovertarget=_WALL)

    name = target.query.get("etape") or target.query.get("plan") or target.page
    file = tag(
        "a.act",
        ui("sharing.download"),
        href=qr_picture(address),
        download=ui("sharing.file", name=name),
    )
    drawing = qr_code(address)
    words = tag("div", tag("h2", target.title), tag("p", address), switch("sharing.close"))
    return (
        drawing,
        tag("div", _copiable(address), row(switch("sharing.enlarge"), file)),
        tag("div.qr-wall", drawing, words, id=_WALL, popover="auto"),
    )


def _subjects() -> dict[str, str]:
    plans = {
        _PLAN + name: ui("sharing.plan", name=typeset(route(name).title)) for name in course.PLANS
    }
    return {page: page_title(page) for page in SHARED_PAGES} | plans


def _asked(query: Mapping[str, str]) -> tuple[str, str, str | None]:
    """The subject and the stop that an address names, and what of it had to be ignored."""
    plan, page, step = (query.get(key, "") for key in ("plan", "page", "etape"))
    if plan in course.PLANS:
        return _PLAN + plan, "", choice_warning(plan, query)
    if held := stop_holding(step):
        return *held, None
    known = page in SHARED_PAGES
    unknown = plan or step or ("" if known else page)
    warning = ui("sharing.unknown", name=excerpt(unknown)) if unknown else None
    return page if known else PATH_PAGE, "", warning


@dataclass(frozen=True, kw_only=True, eq=False)
class _Sharing(Play):
    site: str
    subject: str = PATH_PAGE
    stop: str = ""
    choice: str = ""
    seed: int | None = None
    warning: str | None = None
    arrived_by: Mapping[str, str] | None = None  # left as it is, or Back would take two presses

    def open(self, saved: Saved, context: Context) -> Self:
        subject, stop, warning = _asked(context.query)
        opened = replace(self, saved=saved, subject=subject, stop=stop, warning=warning)
        asked = {key: context.query[key] for key in _KEYS if key in context.query}
        return replace(opened, choice=asked.get(CHOICE, ""), seed=context.seed, arrived_by=asked)

    @property
    def _plan(self) -> str:
        return self.subject.removeprefix(_PLAN) if self.subject.startswith(_PLAN) else ""

    @property
    def _stops(self) -> dict[str, str]:
        return {} if self._plan else stops(self.subject)

    @property
    def query(self) -> Mapping[str, str]:
        if self.arrived_by is not None:
            return self.arrived_by
        named = {"plan": self._plan, CHOICE: self.choice}
        named = named if self._plan else {"page": self.subject, "etape": self.stop}
        return {key: text for key, text in named.items() if text}

    def press(self, name: str, fields: Fields) -> Self:
        saved = {ADDRESS: fields.get("address", "")[:_LONGEST_ADDRESS] or None}
        now = replace(self, saved=saved, warning=None, arrived_by=None)
        subject = fields.get("subject", "")
        if subject != self.subject and subject in _subjects():
            return replace(now, subject=subject, stop="", choice="")
        return replace(now, stop=stop if (stop := fields.get("stop", "")) in self._stops else "")

    def _menus(self) -> Iterator[Markup]:
        yield setting(Choice("subject", ui("sharing.subject"), _subjects()), self.subject)
        if self._stops:
            kind = self.subject if self.subject in course.GAMES else "step"
            options = {"": ui("sharing.start")} | self._stops
            menu = Choice("stop", ui(f"sharing.stop.{kind}"), options, compact=True)
            yield setting(menu, self.stop)

    def _told(self, target: Target) -> Child:
        seed = target.query.get("graine")
        drawn = (" ", ui("sharing.seed", seed=seed)) if seed else None
        words = tag("p", tag("b", target.words), drawn)
        ways = [link(target.href, ui("sharing.try"))]
        if self._plan:
            ways.append(link(target._replace(page="classe").href, ui("sharing.pick")))
        return notice(self.warning), words, tag("p.next-ways", ways)

    @property
    def view(self) -> View:
        if self._plan:
            target = plan_target(self._plan, self.query, self.seed)
        else:
            target = page_target(self.subject, self.stop, self.seed)
        try:
            code, refusal = _code(target, _address(self.saved, self.site, target.href)), None
        except TypingError as error:
            code, refusal = None, notice(str(error))
        label, example = ui("classroom.address.field"), ui("classroom.address.example")
        site = field(
            "address",
            label,
            _typed(self.saved),
            placeholder=example,
            data_do=CHANGE,
            inputmode="url",
        )
        return {
            "settings": join(self._menus()),
            "report": join(self._told(target), refusal),
            "code": join(code),
            "site": tag("div.fields", site),
        }


def sharing_page(request: Request) -> Page:
    form = Form(ADDRESS, _Sharing(saved={}, site=request.site), ADDRESS, "sharing")
    return compose(back_link("classe"), heading(page_title(request.page)), form)

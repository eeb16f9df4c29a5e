"""Every term, searchable. `?terme=NAME` opens the page on that search."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Self
from urllib.parse import urlencode

from markupsafe import Markup

from lessons.course import course
from lessons.play.controls import CHANGE, button, field
from lessons.play.protocol import Context, Fields, Play, Saved, View
from lessons.play.store import PASSING
from lessons.reference.glossary import Term, alphabetical, find_term
from lessons.reference.search import Found, search
from lessons.rendering.prose import inline
from lessons.text.french import typeset
from lessons.text.markup import link, tag
from lessons.text.strings import ui
from lessons.text.typed import MAX_TYPED
from widgets.forms import Form
from widgets.frame import heading, page_title
from widgets.page import Page, Request, compose

_OWNER = "@glossary"
_ASKED = f"{_OWNER}{PASSING}asked"
_LINKED = "terme"
_ALL = "all"


def _other_names(term: Term) -> str:
    names = [ui("glossary.also", names=typeset(", ".join(term.also)))] if term.also else []
    if english := ", ".join(filter(None, (term.english, term.english_abbreviation))):
        names.append(ui("glossary.english", name=typeset(english)))
    return " · ".join(names)


def _related(term: Term) -> Markup | None:
    links = [
        (" ", link(f"glossaire?{urlencode({_LINKED: name})}", typeset(name)))
        for name in term.see
        if find_term(name)
    ]
    return tag("div.related", tag("span", ui("glossary.see")), links) if links else None


@cache
def _entry(term: Term) -> Markup:
    page, title = course.stops()[term.step]
    return tag(
        "div.entry",
        tag("dt", tag("b", typeset(term.headword)), " ", tag("small", _other_names(term))),
        tag(
            "dd",
            tag("div", inline(term.text)),
            link(course.address(page, term.step), ui("glossary.taught", step=typeset(title))),
            _related(term),
        ),
    )


def _listing(terms: Iterable[Term]) -> Markup:
    return tag("dl.glossary", map(_entry, terms))


def _summary(found: Found) -> str:
    if not found.terms:
        return ui("glossary.nothing")
    return ui("glossary.found" if found.sure else "glossary.nearest", n=len(found.terms))


@dataclass(frozen=True, kw_only=True, eq=False)
class Search(Play):
    """What is typed stays out of the address, or each pause would add to the history."""

    linked: str = ""  # the search that the address asks for, until another is typed

    @classmethod
    def open(cls, saved: Saved, context: Context) -> Self:
        return cls(saved=saved, linked=context.query.get(_LINKED, "")[:MAX_TYPED])

    @property
    def query(self) -> Mapping[str, str]:
        return {_LINKED: self.linked} if self.linked else {}

    def press(self, name: str, fields: Fields) -> Self:
        asked = "" if name == _ALL else fields.get("asked", "")[:MAX_TYPED]
        if self.linked and asked == self.linked:
            return self
        return replace(self, saved={_ASKED: asked}, linked="")

    @property
    def view(self) -> View:
        asked, hint = self.linked or self.saved.get(_ASKED, ""), ui("glossary.examples")
        line = field(
            "asked",
            ui("glossary.search"),
            asked,
            placeholder=hint,
            enterkeyhint="search",
            autocapitalize="off",
            data_do=CHANGE,
            data_live="",
        )
        found = search(asked)
        shown = found.terms or alphabetical()
        everything = len(shown) == len(alphabetical())
        return {
            "settings": line,
            "report": tag("p.next", _summary(found)),
            "found": _listing(shown),
            "all": Markup() if everything else button(_ALL, ui("glossary.all")),
        }


def glossary_page(request: Request) -> Page:
    title = heading(page_title(request.page), ui("glossary.intro"))
    return compose(title, Form(_OWNER, Search, _OWNER))

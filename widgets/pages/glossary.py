"""Every term, searchable."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Self

from markupsafe import Markup

from lessons.course import course
from lessons.play.controls import CHANGE, field
from lessons.play.protocol import Context, Fields, Play, Saved, View
from lessons.play.store import PASSING
from lessons.reference.glossary import Term, search
from lessons.rendering.prose import inline
from lessons.text.french import typeset
from lessons.text.markup import join, link, tag
from lessons.text.strings import ui
from lessons.text.typed import MAX_TYPED
from widgets.forms import Form
from widgets.frame import heading, page_title
from widgets.page import Page, Request, compose

_OWNER = "@glossary"
_ASKED = f"{_OWNER}{PASSING}asked"


@cache
def _entry(term: Term) -> Markup:
    names = [ui("glossary.also", names=typeset(", ".join(term.also)))] if term.also else []
    if term.english:
        names.append(ui("glossary.english", name=typeset(term.english)))
    page, title = course.stops()[term.step]
    return tag(
        "div.entry",
        tag("dt", tag("b", typeset(term.headword)), " ", tag("small", " · ".join(names))),
        tag(
            "dd",
            tag("div", inline(term.text)),
            link(course.address(page, term.step), ui("glossary.taught", step=typeset(title))),
        ),
    )


@dataclass(frozen=True, kw_only=True, eq=False)
class Search(Play):
    @classmethod
    def open(cls, saved: Saved, context: Context) -> Self:
        return cls(saved=saved)

    def press(self, name: str, fields: Fields) -> Self:
        return replace(self, saved={_ASKED: fields.get("asked", "")[:MAX_TYPED]})

    @property
    def view(self) -> View:
        asked, hint = self.saved.get(_ASKED, ""), ui("glossary.examples")
        line = field(
            "asked", ui("glossary.search"), asked, placeholder=hint, data_do=CHANGE, data_live=""
        )
        found = search(asked)
        count = ui("glossary.found", n=len(found)) if found else ui("glossary.nothing")
        return {
            "settings": line,
            "report": tag("p.next", count),
            "found": tag("dl.glossary", map(_entry, found)) if found else join(),
        }


def glossary_page(request: Request) -> Page:
    title = heading(page_title(request.page), ui("glossary.intro"))
    return compose(title, Form(_OWNER, Search, _OWNER))

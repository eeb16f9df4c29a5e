"""A page is HTML with empty forms in it, and is a function of a request."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from markupsafe import Markup

from lessons.activities.quiz.block import Quiz
from lessons.activities.quiz.play import Asking
from lessons.blocks.base import Activity, Block
from lessons.course.display import Display
from lessons.course.lesson import Lesson
from lessons.play.protocol import Saved
from lessons.rendering.prose import number_popovers
from lessons.text.markup import Child, join
from widgets.forms import Form

OWN_PLAN = "ma-lecon"


class Request(NamedTuple):
    page: str
    query: Mapping[str, str]
    display: Display
    saved: Saved  # as the page opens; what must follow progress is a form
    own_lesson: Lesson | None
    site: str  # the address at which the browser reached us

    @property
    def plan(self) -> str | None:
        return self.query.get("plan") if self.page == "classe" else None


class Onward(NamedTuple):
    """A page's way on, and from progress, the entries that following it writes."""

    href: str
    entries: Callable[[Saved], Saved]


@dataclass(frozen=True)
class Page:
    html: Markup
    forms: tuple[Form, ...] = ()
    # From progress, the entries that say « the learner is here ». Opening an address writes none:
    # only coming by a link from this same page does, or playing on it.
    place: Callable[[Saved], Saved] | None = None
    redirect: str = ""  # where to go at once, unless Back has led here
    onward: Onward | None = None


def compose(*parts: Page | Form | Child) -> Page:
    html = join(part.html if isinstance(part, Page | Form) else part for part in parts)
    forms: list[Form] = []
    for part in parts:
        forms += part.forms if isinstance(part, Page) else [part] if isinstance(part, Form) else []
    pages = [part for part in parts if isinstance(part, Page)]
    place = next((page.place for page in pages if page.place), None)
    redirect = next((page.redirect for page in pages if page.redirect), "")
    onward = next((page.onward for page in pages if page.onward), None)
    return Page(Markup(number_popovers(html)), tuple(forms), place, redirect, onward)


def _shown(block: Block, as_printed: bool) -> Form | Child:
    if as_printed and isinstance(block, Quiz):
        return replace(Form.of(block), playable=Asking(block, block.id, as_printed=True))
    return Form.of(block) if isinstance(block, Activity) else block.html()


def blocks_page(blocks: Iterable[Block], *, as_printed: bool = False) -> Page:
    """`as_printed` is for what a class also has on paper: its questions get the same numbers."""
    return compose(*(_shown(block, as_printed) for block in blocks))

"""What surrounds one step of a lesson: the row of marks, the list that it opens, and the way on."""

from functools import lru_cache
from urllib.parse import urlencode

from markupsafe import Markup

from lessons.course import course
from lessons.course.stages import stages
from lessons.rendering.drawings.art import icon
from lessons.text.french import typeset
from lessons.text.markup import join, link, tag
from lessons.text.strings import ui
from widgets.frame import page_title

WHOLE = "tout"  # the query parameter of « Tout lire »
_LIST = "step-list"


def whole_address(page: str, step: str | None = None) -> str:
    return f"{page}?{urlencode({WHOLE: '1'} | ({'etape': step} if step else {}))}"


def step_address(page: str, rank: int) -> str:
    """Past the last step comes the next part."""
    steps = course.lesson(page).steps
    if rank < len(steps):
        return course.address(page, steps[rank].id)
    return course.address(course.following(page) or course.HOME)


def _mark(rank: int, here: int, done: bool) -> Markup:
    if rank == here:
        return tag("span.pip.now", rank + 1)
    return tag("span.pip.done", icon("icon-check")) if done else tag("span.pip", rank + 1)


def _list(page: str, here: int, done: tuple[bool, ...]) -> Markup:
    def entry(rank: int, title: str) -> Markup:
        state = "steps.here" if rank == here else "steps.done" if done[rank] else None
        mark = tag("span", _mark(rank, here, done[rank]), aria_hidden="true")
        words = tag("span", typeset(title)), " ", tag("small", ui(state)) if state else None
        # The focus brings this entry into view as a long list opens.
        current = {"aria_current": "step", "autofocus": ""} if rank == here else {}
        return tag("li", link(step_address(page, rank), mark, words, classes="", **current))

    sections, part = course.SECTIONS, None
    if page in sections:
        part = tag("small", ui("steps.part", rank=sections.index(page) + 1, count=len(sections)))
    close = tag(
        "button",
        icon("icon-close"),
        type="button",
        popovertarget=_LIST,
        aria_label=ui("steps.close"),
    )
    entries = (entry(rank, step.title) for rank, step in enumerate(course.lesson(page).steps))
    return tag(
        "nav.step-list",
        tag("div", tag("b", page_title(page)), " ", part, close),
        tag("ol", entries),
        tag("p", tag("small", ui("steps.legend"))),
        id=_LIST,
        popover="auto",
        aria_label=ui("steps.list"),
    )


@lru_cache(maxsize=256)
def marks(page: str, here: int, done: tuple[bool, ...]) -> Markup:
    title, where = page_title(page), {"rank": here + 1, "count": len(done)}
    pips = (_mark(rank, here, one) for rank, one in enumerate(done))
    opener = tag(
        "button",
        tag("span.named", tag("b", title), " ", tag("span", ui("steps.where", **where))),
        tag("span.pips.many" if len(done) > 14 else "span.pips", pips, aria_hidden="true"),
        type="button",
        popovertarget=_LIST,
        aria_label=ui("steps.open", title=title, **where),
    )
    step = stages(course.lesson(page))[here].step.id if here else None
    whole = link(whole_address(page, step), ui("steps.whole"))
    return join(tag("div.step-place", opener, whole), _list(page, here, done))


@lru_cache(maxsize=512)
def way_on(page: str, here: int, *, awaits: bool) -> Markup:
    back = link(step_address(page, here - 1), icon("icon-back"), ui("steps.back"), classes="back")
    words, look = ("steps.skip", "on.skip") if awaits else ("steps.continue", "on")
    after = None
    if here + 1 == len(course.lesson(page).steps):
        following = page_title(course.following(page) or course.HOME)
        after = " ", tag("small", ui("steps.next_part", page=following))
    onward = link(step_address(page, here + 1), ui(words), after, classes=look)
    return tag("div.step-way", back if here else None, onward)

"""What surrounds every page: top bar, heading and footer."""

from collections.abc import Iterable
from functools import cache

from markupsafe import Markup

from lessons.course import course
from lessons.rendering.prose import prose
from lessons.text.french import typeset
from lessons.text.markup import join, link, tag
from lessons.text.strings import ui


def page_title(page: str) -> str:
    return ui(f"page.title.{page or 'home'}")


@cache
def tab_title(page: str) -> str:
    return ui("page.tab", page=page_title(page)) if page else ui("page.name")


@cache
def top_bar(current: str, projectable: bool, plan: str | None) -> Markup:
    def entry(page: str) -> Markup:
        return link(page, page_title(page), aria_current="page" if page == current else None)

    projected = f"{current or './'}?projection=1" + (f"&plan={plan}" if plan else "")
    groups = (
        tag("div", tag("div.kicker", ui(f"page.group.{name}")), map(entry, pages))
        for name, pages in course.MENU.items()
    )
    return tag(
        "nav.top-bar",
        link(course.HOME, ui("page.name"), classes="brand"),
        tag("span.mark", ui("ogc.mark")) if current == course.ANNEX else None,
        link(projected, ui("slides.enter"), classes="switch", data_here="")
        if projectable
        else None,
        tag("button.menu-button", ui("page.menu"), type="button", popovertarget="menu"),
        tag("div.menu", groups, id="menu", popover="auto"),
        aria_label=ui("page.navigation"),
    )


def heading(title: str, intro: str | None = None) -> Markup:
    lead = tag("div.lead", prose(intro)) if intro else None
    return join(tag("h1", typeset(title), tabindex=-1), lead)


def page_cards(pages: Iterable[str]) -> Markup:
    cards = (
        link(page, tag("b", page_title(page)), " ", tag("span", ui(f"page.summary.{page}")))
        for page in pages
    )
    return tag("div.doors", cards)


@cache
def footer() -> Markup:
    return tag("div.footer", link("credits", page_title("credits")))

"""What surrounds every page: top bar, heading and footer."""

from collections.abc import Iterable
from functools import cache

from markupsafe import Markup

from lessons.course import course
from lessons.rendering.drawings.art import icon
from lessons.rendering.prose import prose
from lessons.text.french import typeset
from lessons.text.markup import join, link, tag
from lessons.text.strings import ui

_DOOR_ICONS = {
    "apprendre": "icon-learn",
    "jouer": "icon-fight",
    "table": "icon-table",
    "classe": "icon-teach",
}


def page_title(page: str) -> str:
    return ui(f"page.title.{page or 'home'}")


@cache
def tab_title(page: str) -> str:
    return ui("page.tab", page=page_title(page)) if page else ui("page.name")


def _named(page: str) -> Markup:
    return tag("span", tag("b", page_title(page)), " ", tag("small", ui(f"page.summary.{page}")))


@cache
def door_cards(current: str = course.HOME) -> Markup:
    def card(door: str) -> Markup:
        here = "page" if current == door else "true" if current in course.DOORS[door] else None
        return link(door, icon(_DOOR_ICONS[door]), _named(door), aria_current=here)

    return tag("div.doors", map(card, course.DOORS))


@cache
def top_bar(current: str, projectable: bool, plan: str | None) -> Markup:
    projected = f"{current or './'}?projection=1" + (f"&plan={plan}" if plan else "")
    return tag(
        "nav.top-bar",
        link(course.HOME, ui("page.name"), classes="brand"),
        tag("span.mark", ui("ogc.mark")) if current == course.ANNEX else None,
        link(projected, ui("slides.enter"), classes="switch", data_here="")
        if projectable
        else None,
        link(
            f"{course.SHARING}?page={current}",
            ui("sharing.enter"),
            classes="switch.share",
            data_here="",
        )
        if projectable and not plan
        else None,
        tag("button.menu-button", ui("page.menu"), type="button", popovertarget="menu"),
        tag("div.menu", door_cards(current), id="menu", popover="auto"),
        aria_label=ui("page.navigation"),
    )


def heading(title: str, intro: str | None = None) -> Markup:
    lead = tag("div.lead", prose(intro)) if intro else None
    return join(tag("h1", typeset(title), tabindex=-1), lead)


def back_link(page: str) -> Markup:
    return link(page, icon("icon-back"), page_title(page), classes="way-back")


def page_cards(pages: Iterable[str]) -> Markup:
    return tag("div.page-cards", (link(page, _named(page)) for page in pages))


@cache
def footer() -> Markup:
    return tag("div.footer", link("credits", page_title("credits")))

"""What surrounds every page: stylesheet, top bar, heading and footer."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import streamlit as st
from markupsafe import Markup

from lessons import course
from lessons.french import typeset
from lessons.markup import join, link, tag
from lessons.prose import prose
from lessons.strings import ROOT, ui
from widgets import state
from widgets.output import notice, show

ASSETS = Path(__file__).parent / "assets"


def page_title(page: str) -> str:
    return ui(f"page.title.{page or 'home'}")


@cache
def _styles() -> str:
    sheets = [*sorted((ROOT / "lessons" / "assets").glob("*.css")), ASSETS / "app.css"]
    return f"<style>{''.join(sheet.read_text(encoding='utf-8') for sheet in sheets)}</style>"


@cache
def _top_bar(current: str) -> Markup:
    def entry(page: str) -> Markup:
        return link(page, page_title(page), aria_current="page" if page == current else None)

    groups = (
        tag("div", tag("div.kicker", ui(f"page.group.{name}")), map(entry, pages))
        for name, pages in course.MENU.items()
    )
    return tag(
        "nav.top-bar",
        link(course.HOME, ui("page.name"), classes="brand"),
        tag("button.menu-button", ui("page.menu"), type="button", popovertarget="menu"),
        tag("div.menu", groups, id="menu", popover="auto"),
        aria_label=ui("page.navigation"),
    )


def show_frame(page: str) -> None:
    st.html(_styles())
    trouble, met_on = state.visit().trouble or (None, None)
    warning = (
        ui(f"revision.trouble.{trouble}") if trouble and page in (met_on, "revision") else None
    )
    show(_top_bar(page), notice(warning))


def heading(title: str, intro: str | None = None) -> Markup:
    lead = tag("div.lead", prose(intro)) if intro else None
    return join(tag("h1", typeset(title), tabindex=-1), lead)


def page_cards(pages: Iterable[str]) -> Markup:
    cards = (
        link(page, tag("b", page_title(page)), " ", tag("span", ui(f"page.summary.{page}")))
        for page in pages
    )
    return tag("div.doors", cards)


def footer() -> Markup:
    return tag("div.footer", link("credits", page_title("credits")))

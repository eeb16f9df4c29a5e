"""What surrounds every page: stylesheet, top bar, heading and footer."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import streamlit as st
from markupsafe import Markup

from lessons.course import course
from lessons.rendering.prose import prose
from lessons.text.french import typeset
from lessons.text.markup import join, link, tag
from lessons.text.strings import ROOT, ui
from widgets import state
from widgets.output import notice, show

_ASSETS = Path(__file__).parent / "assets"


def page_title(page: str) -> str:
    return ui(f"page.title.{page or 'home'}")


def _joined(folder: Path, pattern: str) -> str:
    return "\n".join(file.read_text(encoding="utf-8") for file in sorted(folder.glob(pattern)))


@cache
def script(pattern: str) -> str:
    return _joined(_ASSETS, pattern)


@cache
def _styles(slides: bool) -> str:
    sheets = _joined(ROOT / "lessons" / "rendering" / "assets", "*.css") + _joined(
        _ASSETS / "screen", "*.css"
    )
    return f"<style>{sheets}{_joined(_ASSETS, 'slides.css') if slides else ''}</style>"


@cache
def _top_bar(current: str, projectable: bool, plan: str | None) -> Markup:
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


def show_frame(page: str, warnings: Iterable[str] = (), *, projectable: bool = False) -> None:
    visit = state.visit()
    slides = projectable and visit.projection
    trouble, met_on = visit.trouble or (None, None)
    if trouble and page in (met_on, "revision") and not slides:
        warnings = (*warnings, ui(f"revision.trouble.{trouble}"))
    plan = st.query_params.get("plan") if projectable and page == "classe" else None
    st.html(_styles(slides))
    show(None if slides else _top_bar(page, projectable, plan), notice(" ".join(warnings)))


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

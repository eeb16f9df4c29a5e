"""One plan, minute by minute. The teacher ticks what to keep, and the address follows."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self
from urllib.parse import urlencode

from markupsafe import Markup

from lessons.blocks.base import Block
from lessons.classroom.selection import choice_query, choice_warning, chosen_route
from lessons.classroom.slides.plan import ASKED, Phase, duration, kind_of, name_of, phases
from lessons.course import course
from lessons.course.display import Display
from lessons.course.route import Route, route
from lessons.play.controls import CHANGE, button, notice, row, tick
from lessons.play.protocol import Context, Fields, Go, Play, Saved, View
from lessons.play.shuffling import paper_seed
from lessons.rendering.drawings.art import icon
from lessons.text.french import typeset
from lessons.text.markup import join, link, tag
from lessons.text.strings import ui
from widgets.forms import Form
from widgets.frame import back_link, heading
from widgets.page import Page, Request, compose
from widgets.pages.classroom_files import PRINT, pack_file, print_button, receipt
from widgets.pages.classroom_seed import SEED

_KEPT = "kept"
_SHORTCUTS = ("all", "asked", "none")


def _ids(plan: Route) -> frozenset[str]:
    return frozenset(name for screen in plan.screens for name in screen.blocks)


@dataclass(frozen=True, kw_only=True, eq=False)
class _Picking(Play):
    plan: str
    seed: int | None = None
    kept: frozenset[str] = frozenset()

    def open(self, saved: Saved, context: Context) -> Self:
        kept = _ids(chosen_route(self.plan, context.query))
        return replace(self, saved=saved, seed=context.seed, kept=kept)

    @property
    def query(self) -> Mapping[str, str]:
        return choice_query(self.plan, self.kept)

    @property
    def _chosen(self) -> Route:
        return chosen_route(self.plan, self.query)

    def _href(self, page: str, **more: str) -> str:
        query = {"plan": self.plan, **self.query, **Display(seed=self.seed).query, **more}
        return f"{page}?{urlencode(query)}"

    def _kept_after(self, name: str, ticked: frozenset[str]) -> frozenset[str]:
        every = _ids(route(self.plan))
        asked = frozenset(one for one in every if course.places()[one].block.type in ASKED)
        after = {"all": every, "asked": asked, "none": frozenset[str]()}
        for screen in route(self.plan).screens:
            after[f"keep {screen.id}"] = ticked.union(screen.blocks)
            after[f"drop {screen.id}"] = ticked.difference(screen.blocks)
        return after.get(name, ticked) & every

    def press(self, name: str, fields: Fields) -> Self:
        """Its ways out are buttons, which bring the last tick along where a link would miss it."""
        ticked = frozenset(fields.get(_KEPT, "").split(","))
        now = replace(self, kept=self._kept_after(name, ticked), effect=None)
        if not now.kept:
            return now
        if name == PRINT:
            return replace(now, effect=pack_file(now.plan, now._chosen, now.seed))
        ways = {"project": now._href("classe", projection="1"), "share": now._href(course.SHARING)}
        return replace(now, effect=Go(ways[name])) if name in ways else now

    def _line(self, block: Block) -> Markup:
        kept, name = block.id in self.kept, name_of(block, paper_seed(self.seed))
        words = tag("small", kind_of(block)), " ", tag("span", name)
        slide = link(
            self._href("classe", projection="1", etape=block.id),
            icon("icon-teach"),
            aria_label=ui("classroom.project_from", name=name.striptags()),
            title=ui("classroom.project_here"),
        )
        box = tick("checkbox", _KEPT, block.id, words, kept, data_do=CHANGE)
        return tag("li", box, slide if kept else None, data_key=block.id)

    def _phase(self, phase: Phase, timings: Mapping[str, str]) -> Markup:
        screen = phase.screen
        switch = "drop" if screen.id in timings else "keep"
        top = (
            tag("h2", typeset(screen.title)),
            tag("span.tag", timings.get(screen.id, ui("classroom.dropped"))),
            button(f"{switch} {screen.id}", ui(f"classroom.{switch}"), "quiet"),
        )
        lines = tag("ul", map(self._line, phase.blocks))
        return tag("section.phase", tag("header", top), phase.advice, lines, data_key=screen.id)

    @property
    def view(self) -> View:
        timings = {one.screen.id: one.timing for one in phases(self._chosen) if self.kept}
        shortcuts = (button(name, ui(f"classroom.pick.{name}")) for name in _SHORTCUTS)
        total = ui("classroom.kept", n=len(self.kept), minutes=duration(self._chosen))
        ways = row(
            button("project", (icon("icon-teach"), ui("slides.enter")), "act.main"),
            print_button(),
            button("share", ui("classroom.share"), "act"),
        )
        return {
            "shortcuts": row(tag("b", ui("classroom.pick.what")), shortcuts),
            "phases": join(self._phase(phase, timings) for phase in phases(route(self.plan))),
            "report": receipt(self.effect, self.seed),
            "controls": join(tag("b", total), ways)
            if self.kept
            else join(notice(ui("classroom.nothing_kept"))),
        }


def plan_page(request: Request, name: str) -> Page:
    plan, key = route(name), f"@picking/{name}"
    return compose(
        back_link("classe"),
        notice(choice_warning(name, request.query)),
        heading(plan.title, plan.notes),
        SEED,
        Form(key, _Picking(saved={}, plan=name), key, "picking"),
    )

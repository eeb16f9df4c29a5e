"""A class plan at a glance, with its two buttons."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Self
from urllib.parse import urlencode

from markupsafe import Markup

from lessons.classroom.slides.plan import duration
from lessons.course.display import Display
from lessons.course.route import Screen, route
from lessons.play.controls import row
from lessons.play.protocol import Context, Fields, Play, Saved, View
from lessons.rendering.drawings.art import icon
from lessons.rendering.drawings.teaching import banner, paper
from lessons.text.french import typeset
from lessons.text.markup import join, link, tag
from lessons.text.strings import ui
from printables.pack import parts
from widgets.forms import Form
from widgets.pages.classroom_files import PRINT, pack_file, print_button, receipt

_LEAST_WIDTH = 4  # in minutes, added to each phase so that the shortest has room for its name


def _span(screen: Screen) -> Markup:
    minutes = tag("b", ui("classroom.minutes", n=screen.minutes))
    name = typeset(screen.short or screen.title)
    return tag("li", minutes, " ", name, style=f"flex-grow:{screen.minutes + _LEAST_WIDTH}")


def _summary(name: str) -> Markup:
    plan, printed = route(name), parts(route(name))
    kicker = " · ".join(filter(None, [plan.audience, ui("classroom.length", n=duration(plan))]))
    papers = (tag("li", paper(part), ui(f"classroom.paper.{part}")) for part in printed)
    return join(
        banner(fight="kit" in printed),
        tag("div.kicker", typeset(kicker)),
        tag("h3", typeset(plan.title)),
        tag("p.pitch", typeset(plan.pitch or "")),
        tag("ol.timeline", map(_span, plan.screens), aria_label=ui("classroom.outline")),
        tag("ul.papers", papers, aria_label=ui("classroom.printed")),
    )


@dataclass(frozen=True, kw_only=True, eq=False)
class _Buttons(Play):
    plan: str
    seed: int | None = None

    def open(self, saved: Saved, context: Context) -> Self:
        return replace(self, saved=saved, seed=context.seed)

    def press(self, name: str, fields: Fields) -> Self:
        if name != PRINT:
            return self
        return replace(self, effect=pack_file(self.plan, route(self.plan), self.seed))

    @property
    def view(self) -> View:
        href = f"classe?{urlencode({'plan': self.plan} | Display(seed=self.seed).query)}"
        words = icon("icon-teach"), ui("slides.enter")
        return {
            "controls": join(
                row(link(f"{href}&projection=1", words, classes="act.main"), print_button()),
                link(href, ui("classroom.adapt"), classes="adapt"),
            ),
            "report": receipt(self.effect, self.seed),
        }


@cache
def plan_card(name: str) -> Form:
    key = f"@plan/{name}"
    return Form(key, _Buttons(saved={}, plan=name), key, "plan-card", _summary(name))

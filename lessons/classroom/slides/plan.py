"""A class plan as the teacher reads it: timings, what pupils do, and a link to each slide."""

from collections.abc import Iterator
from itertools import groupby
from urllib.parse import urlencode

from markupsafe import Markup

from lessons.classroom.slides.deck import Slide, route_deck
from lessons.course import course
from lessons.course.route import Screen, route
from lessons.rendering.prose import inline, prose, say
from lessons.text.french import typeset
from lessons.text.markup import folded, join, link, tag
from lessons.text.strings import ui


def _slide_links(slides: list[Slide], query: dict[str, object]) -> Iterator[Markup]:
    for place, _ in groupby(
        enumerate(slides, 1), lambda numbered: course.places().get(numbered[1].name)
    ):
        if block := place and place.block:
            kind = "exercise" if block.type.endswith("_try") else block.type
            name = getattr(block, "title", None)
            words = " · ".join(filter(None, [ui(f"classroom.block.{kind}"), typeset(name or "")]))
            yield link(f"classe?{urlencode(query | {'etape': block.id})}", words)


def _phase(screen: Screen, start: int, slides: list[Slide], query: dict[str, object]) -> Markup:
    query = query | {"etape": screen.id}
    timing = ui("classroom.timing", start=start, end=start + screen.minutes)
    title = link(f"classe?{urlencode(query)}", tag("b", typeset(screen.title)))
    links = [tag("li", one) for one in _slide_links(slides, query)]
    return tag(
        "div.card.phase",
        tag("div.card-title", title, " ", tag("span.tag", timing)),
        prose(screen.notes or ""),
        tag("p.story", say("classroom.curriculum"), " ", inline(screen.curriculum))
        if screen.curriculum
        else None,
        folded(ui("classroom.slides"), tag("ol", links)) if links else None,
    )


def plan_outline(name: str, seed: int) -> Markup:
    plan, start, phases = route(name), 0, []
    query: dict[str, object] = {"plan": name, "projection": 1, "graine": seed}
    slides = list(route_deck(plan, name))
    for screen in plan.screens:
        phases.append(_phase(screen, start, [s for s in slides if s.phase == screen.id], query))
        start += screen.minutes
    go = link(f"classe?{urlencode(query)}", ui("classroom.project", n=start), classes="go")
    return join(
        tag("h3", typeset(plan.title)),
        prose(plan.notes or ""),
        tag("p.way-on", go),
        folded(ui("classroom.outline"), phases),
    )

"""The whole course as one booklet, with the answers at the end."""

from itertools import count

from markupsafe import Markup

from lessons.course import course
from lessons.reference.glossary import terms
from lessons.rendering.prose import inline, prose
from lessons.text.french import fold, typeset
from lessons.text.markup import Child, join, tag
from lessons.text.strings import ui
from printables.lesson import printed_lesson


def _glossary() -> Child:
    entries = (
        tag("p.entry", tag("b", typeset(term.headword)), ". ", inline(term.text))
        for term in sorted(terms(), key=lambda term: fold(term.term))
    )
    return tag("div.columns.small-print", entries)


def booklet(seed: int) -> Markup:
    ranks = count(1)
    parts: list[tuple[str, Child]] = []
    answers: list[Child] = []
    for lesson in map(course.lesson, course.SECTIONS):
        printed = printed_lesson(lesson, seed, ranks, pitfalls=False)
        intro = tag("div.lead", prose(lesson.intro)) if lesson.intro else None
        parts.append((typeset(lesson.title), tag("div.columns", intro, printed.asked)))
        if printed.answer:
            answers += tag("h3", typeset(lesson.title)), printed.answer
    memo = course.lesson("express")
    parts += [
        (typeset(memo.title), tag("div.whole", printed_lesson(memo, seed).asked)),
        (ui("page.title.glossaire"), _glossary()),
        (ui("paper.booklet.answers"), tag("div.columns.small-print", answers)),
    ]
    sections = (
        tag(
            "section.part.new-page" if rank == len(parts) else "section.part",
            tag("h1", f"{rank}. {title}"),
            body,
        )
        for rank, (title, body) in enumerate(parts, 1)
    )
    return join(tag("ol.parts", (tag("li", title) for title, _ in parts)), sections)

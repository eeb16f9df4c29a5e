"""All that one class plan needs on paper, in one file. Each part starts on its own page."""

from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

from markupsafe import Markup

from lessons.activities.exercises.base import Exercise
from lessons.activities.grid.casting import DEFAULT_HERO
from lessons.activities.grid.fight import Fight
from lessons.blocks.base import Block
from lessons.classroom.slides.plan import ASKED, Phase, kind_of, name_of, phases
from lessons.course import course
from lessons.course.lesson import Lesson
from lessons.course.route import Route
from lessons.reference.character import standard
from lessons.reference.heroes import playable
from lessons.rendering.prose import prose, say
from lessons.text.french import typeset
from lessons.text.markup import Child, join, tag
from lessons.text.strings import ui
from printables.document import attribution, document, masthead, name_lines
from printables.kit import kit, paper_fight
from printables.lesson import printed_lesson
from printables.questions import Printed
from printables.table_art import symbols_for
from printables.table_card import card_body, card_styles


class _Page(NamedTuple):
    kind: str  # the class that `paper.css` lays it out by
    body: Child


def _blocks(plan: Route) -> list[Block]:
    return [block for phase in phases(plan) for block in phase.blocks]


def _is_written(block: Block) -> bool:
    return block.type in ASKED or (isinstance(block, Exercise) and bool(block.on_paper()))


def parts(plan: Route) -> list[str]:
    """The names of what its pack holds, in order."""
    blocks = _blocks(plan)
    handouts = {name for screen in plan.screens for name in screen.handouts}
    held = {
        "outline": True,
        "sheet": any(map(_is_written, blocks)),
        "key": any(block.type in ASKED for block in blocks),
        "memo": "memo" in handouts,
        "kit": "kit" in handouts,
        "heroes": True,
    }
    return [name for name, printed in held.items() if printed]


def _phase(phase: Phase, seed: int, ranks: Iterator[int]) -> Markup:
    def line(block: Block) -> Markup:
        rank = f" {ui('paper.pack.rank', rank=next(ranks))}" if block.type in ASKED else None
        return tag("li", tag("b", kind_of(block), rank), " · ", name_of(block, seed))

    title = tag("h2", typeset(phase.screen.title), " ", tag("small", phase.timing))
    advice = tag("div", title, phase.advice)
    return tag("div.timed", advice, tag("ul", map(line, phase.blocks)))


def _outline(plan: Route, seed: int) -> Iterator[_Page]:
    ranks, title = count(1), ui("paper.pack.outline", title=plan.title)
    copies = (tag("li", say(f"paper.pack.copies.{name}")) for name in parts(plan)[1:])
    contents = tag("div.card", tag("div.kicker", ui("paper.pack.contents")), tag("ul", copies))
    timed = [_phase(phase, seed, ranks) for phase in phases(plan)]
    yield _Page("outline", (masthead(title, seed=seed), prose(plan.notes or ""), contents, timed))


def _written(plan: Route, seed: int) -> Printed:
    blocks = tuple(filter(_is_written, _blocks(plan)))
    return printed_lesson(Lesson(plan.title, None, blocks), seed)


def _sheet(plan: Route, seed: int) -> Iterator[_Page]:
    boards = any(block.type == "puzzle" for block in _blocks(plan))
    tokens = tag("p.how", ui("paper.tokens")) if boards else None
    top = masthead(plan.title, seed=seed), name_lines(), tokens
    yield _Page("puzzles", (top, _written(plan, seed).asked))


def _key(plan: Route, seed: int) -> Iterator[_Page]:
    top = masthead(ui("paper.key.of", title=plan.title), seed=seed)
    yield _Page("answers", (top, tag("div.columns", _written(plan, seed).answer)))


def _memo(plan: Route, seed: int) -> Iterator[_Page]:
    memo = course.lesson("express")
    yield _Page("memo", (masthead(memo.title), printed_lesson(memo, seed).asked))


def _kit(plan: Route, seed: int) -> Iterator[_Page]:
    yield _Page("kit", (masthead(ui("paper.title.kit-de-combat")), kit(paper_fight())))


def _heroes(plan: Route, seed: int) -> Iterator[_Page]:
    """Those who fight in it, and Brann, whom the examples follow."""
    fights = (block for block in _blocks(plan) if isinstance(block, Fight))
    named = {DEFAULT_HERO, *(one.hero for fight in fights for one in fight.creatures.values())}
    return (_Page("hero", card_body(standard(name))) for name in playable() if name in named)


_BUILDERS: dict[str, Callable[[Route, int], Iterator[_Page]]] = {
    "outline": _outline,
    "sheet": _sheet,
    "key": _key,
    "memo": _memo,
    "kit": _kit,
    "heroes": _heroes,
}


def pack(plan: Route, seed: int) -> str:
    """A part is photocopied alone, so each ends on the attribution; `document` adds the last."""
    pages = [page for name in parts(plan) for page in _BUILDERS[name](plan, seed)]
    body = join(
        tag(f"section.leaf.{page.kind}", page.body, None if page is pages[-1] else attribution())
        for page in pages
    )
    art = tag("div.symbols", symbols_for(body))
    return document("pack", plan.title, tag("style", card_styles()), art, body)

"""Slides that keep a block's own words, and add a picture to them or enlarge the one they have."""

from collections.abc import Iterator, Sequence
from itertools import islice

from markupsafe import Markup

from lessons.blocks.base import Block
from lessons.blocks.example import Example
from lessons.blocks.reading import Card, Cards, Passage, Step
from lessons.classroom.slides.drawn.catalogue import DrawnCards
from lessons.classroom.slides.drawn.panel import Panel, panels
from lessons.classroom.slides.layout import LONGEST_TITLE, beside_picture, titled
from lessons.classroom.slides.outline import outline
from lessons.classroom.slides.paging import fits, sum_zoom
from lessons.rendering.prose import prose
from lessons.text.markup import join, tag

_A_LEAD = 62, 4.5  # characters, and lines
_LARGE_BESIDE = 28, 13.5
_WORKED_ROOM = 15


def _own_words(block: Block, title: str) -> tuple[str, Markup]:
    match block:
        case Step():
            return block.title, prose(block.text or "")
        case Passage():
            return block.kicker or title, prose(block.text)
        case Cards(items=[card]):
            return card.words[0], prose(card.words[1])
    return title, block.html()


def illustrated(block: Block, title: str, pictures: Sequence[Panel]) -> Markup:
    """A few words go above the pictures. More go beside the picture, if there is only one."""
    title, words = _own_words(block, title)
    if len(pictures) > 1 or fits(words, *_A_LEAD):
        lead = tag("div.lead", words) if words else None
        return titled("illustrated", title, lead, panels(pictures))
    kind = "enquiry.told.large" if fits(words, *_LARGE_BESIDE) else "enquiry.told"
    return titled(kind, title, beside_picture(panels(pictures), tag("div", words)))


def worked(example: Example, pictures: Sequence[Panel]) -> Markup | None:
    """On one slide, or `None`. The strip of faces gives way before the story does."""
    lead, (story, chances) = prose(example.text or ""), example.working()
    if len(title := example.kicker) > LONGEST_TITLE:
        title = example.title or ""
    if len(title) > LONGEST_TITLE:
        return None
    if pictures:
        beside = beside_picture(panels(pictures), tag("div.flow", story, chances))
        return titled("enquiry.told.worked", title, tag("div.lead", lead), beside)
    odds = join(node.html() for node in outline(chances).children if "strip" not in node.classes)
    for working in (join(story, chances), join(story, odds)):
        if zoom := sum_zoom(join(lead, working), _WORKED_ROOM):
            framed = tag("div.flow.writ-large", working, style=f"--zoom:{zoom}")
            return titled("worked", title, tag("div.flow", lead), framed)
    return None


def _card(card: Card, picture: Panel) -> Markup:
    return tag("div.flashcard", picture.html(), card.html())


def card_slides(cards: Cards, title: str, drawn: DrawnCards) -> Iterator[Markup]:
    """On a single row, each picture is over its words. On several, it is beside them."""
    left = (_card(*pair) for pair in zip(cards.items, drawn.pictures, strict=True))
    for count in drawn.slides or [len(cards.items)]:
        shape = "upright" if count <= drawn.across else "sideways"
        grid = tag(f"div.panels.across-{drawn.across}.{shape}", islice(left, count))
        yield titled("illustrated", title, grid)

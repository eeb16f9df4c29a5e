"""The slides of one block, each as the function that opens it."""

from functools import lru_cache, partial

from markupsafe import Markup

from lessons.activities.exercises.base import Exercise
from lessons.activities.grid.fight import Fight
from lessons.activities.grid.puzzle import Puzzle
from lessons.activities.quiz.block import Quiz
from lessons.blocks.base import Block
from lessons.blocks.comparison import Comparison
from lessons.blocks.example import Example
from lessons.blocks.reading import Cards, Step
from lessons.classroom.slides.act import Opener
from lessons.classroom.slides.asking import open_question
from lessons.classroom.slides.drawn.catalogue import NOTHING_DRAWN, Catalogue
from lessons.classroom.slides.drawn.illustrating import card_slides, illustrated, worked
from lessons.classroom.slides.layout import LONGEST_TITLE, flowing, text_pages
from lessons.classroom.slides.paging import LINES, fits, paginate
from lessons.classroom.slides.sequence import still
from lessons.classroom.slides.staging import opens_on_its_text, staged
from lessons.classroom.slides.trial import Trial
from lessons.classroom.slides.vote.opening import open_vote
from lessons.rendering.prose import prose


def _compared(comparison: Comparison, title: str) -> list[Markup]:
    """Side by side if that fits. If not, every slide must still say whose rules it shows."""
    if fits(both := comparison.html(with_odds=False)):
        return [flowing(title, both)]
    found = text_pages(title, comparison.opening())
    for edition, side in comparison.columns(with_odds=False).items():
        found += (flowing(title, edition + page) for page in paginate(side, room=LINES - 1))
    return found


def _read(block: Block, title: str, drawn: Catalogue) -> list[Markup]:
    pictures = drawn.pictures.get(block.id, ())
    if isinstance(block, Example) and (slide := worked(block, pictures)):
        return [slide]
    if isinstance(block, Cards) and (cards := drawn.cards.get(block.id)):
        return list(card_slides(block, title, cards))
    if pictures:
        return [illustrated(block, title, pictures)]
    if isinstance(block, Comparison):
        return _compared(block, title)
    if isinstance(block, Step) and len(block.title) <= LONGEST_TITLE:
        return text_pages(block.title, prose(block.text or ""))
    return text_pages(title, block.html())


@lru_cache(maxsize=1024)
def openers(block: Block, title: str, drawn: Catalogue = NOTHING_DRAWN) -> list[Opener]:
    """`title` is for a block that has none of its own. Only the last slide remembers anything."""
    if isinstance(block, Puzzle | Fight):
        return [partial(open_vote, block)]
    if isinstance(block, Quiz):
        return [partial(open_question, block, title, drawn.questions.get(block.id))]
    if isinstance(block, Exercise):
        pages = text_pages(title, block.html()) if opens_on_its_text(block) else []
        stage = partial(staged, title, drawn.trials.get(block.id))
        return [*map(still, pages), partial(Trial.open, block, stage)]
    if rule := drawn.rules.get(block.id):
        return [still(rule.html())]
    return [still(page) for page in _read(block, title, drawn)]

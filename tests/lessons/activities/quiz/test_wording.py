"""The chapter's questions are in good French whatever numbers are drawn."""

import re

import pytest

from lessons.activities.quiz.block import Quiz
from lessons.course import course

INVARIABLE = (
    "pas|fois|dans|sans|sous|vers|plus|moins|puis|mais|alors|après|succès|bonus|malus|repos"
)
# In French, zero takes the singular too. « 2d6 + 1 dégâts » and « niveau 1 » count nothing.
ONE_BEFORE_A_PLURAL = re.compile(
    rf"(?<![\w,])(?<![+−] )(?<!niveau )[01]\**\s\**(?!(?:{INVARIABLE})\b)[a-zà-ÿ]{{3,}}[sx]\b"
)
NUMERIC = {
    name: place.block
    for name, place in course.places().items()
    if isinstance(place.block, Quiz) and place.block.kind == "number"
}


def disagreements(quiz):
    found = set()
    for question in filter(None, map(quiz.with_numbers, quiz.combinations)):
        texts = [question.text, question.hint, question.reminder, question.why]
        texts += (telltale.why for telltale in question.telltales.values())
        found.update(ONE_BEFORE_A_PLURAL.findall(" | ".join(texts)))
    return found


@pytest.mark.parametrize("name", NUMERIC)
def test_no_draw_puts_one_before_a_plural(name):
    assert disagreements(NUMERIC[name]) == set()


def test_a_draw_that_does_is_found():
    one_step = {**dict(NUMERIC["q-diagonale"]), "numbers": {"n": (4, 1)}, "mistakes": ()}
    assert disagreements(Quiz.model_construct(**one_step)) == {"1 cases"}


@pytest.mark.parametrize("page", course.SECTIONS)
def test_the_chapter_keeps_to_a_learners_words(page):
    text = " ".join(course.LESSON_FILES[page].read_text("utf-8").split())
    assert re.findall(r"(?i)sans doute|\bprédis\b|\bgraine\b", text) == []

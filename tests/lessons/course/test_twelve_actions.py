"""Each action of the rules is practised in the chapter, without asking for « Un autre cas »."""

import pytest

from lessons.activities.quiz.block import Quiz
from lessons.course import course
from lessons.rendering.prose import say
from lessons.text.strings import ui
from tests.pages import open_page, plain

ACTIONS = (
    *("Attaque", "Pointe", "Désengagement", "Esquive", "Soutien", "Furtivité"),
    *("Influence", "Magie", "Intention", "Observation", "Étude", "Utilisation"),
)


def answered_rightly(action):
    for place in course.places().values():
        quiz = place.block
        if place.page in course.SECTIONS and isinstance(quiz, Quiz) and quiz.kind == "choice":
            for option in quiz.question().options:
                if option.text == action:
                    tab = open_page(place.page, etape=quiz.id)
                    yield plain(say("quiz.right")) in tab.press(
                        quiz.id, "submit", answer=option.key
                    )


def spent_in_the_turn(action):
    for move in ("attack", "dash", "utilize"):
        if ui(f"turn.move.{move}") == action:
            tab = open_page("ton-tour", etape="essai-tour")
            yield "prend ton action" in tab.press("essai-tour", move)


@pytest.mark.parametrize("action", ACTIONS)
def test_the_learner_picks_or_uses_it_rightly(action):
    assert any(answered_rightly(action)) or any(spent_in_the_turn(action))

"""Every shipped question is played with its right answer and each foreseen wrong one."""

from fractions import Fraction
from itertools import groupby, pairwise, permutations

import pytest

from lessons.activities.exercises.base import Exercise
from lessons.activities.quiz.block import Quiz
from lessons.course import course
from lessons.course.review import quizzes
from lessons.play.mastery import OBJECTIVES
from lessons.rendering.prose import inline
from lessons.text.french import number

NUMERIC = [name for name, quiz in quizzes().items() if quiz.kind == "number"]
WITH_OPTIONS = [name for name in quizzes() if name not in NUMERIC]


@pytest.mark.parametrize("name", NUMERIC)
@pytest.mark.parametrize("seed", [None, 7])
def test_a_number_names_its_belief_and_a_retry_changes_the_numbers(name, seed):
    quiz = quizzes()[name]
    questions = [quiz.question(attempt, seed) for attempt in range(4)]
    assert all(a.text != b.text for a, b in pairwise(questions))
    for question in questions:
        assert "{" not in question.text + question.why
        assert question.mark([number(question.answer)]).right
        assert len(question.telltales) == len(quiz.mistakes) > 0
        for mistake, (value, telltale) in zip(
            quiz.mistakes, question.telltales.items(), strict=True
        ):
            marked = question.mark([number(value)])
            assert not marked.right
            assert marked.beliefs == ((mistake.belief,) if mistake.belief else ())
            assert inline(telltale.why) in marked.feedback


@pytest.mark.parametrize("name", WITH_OPTIONS)
def test_every_option_is_explained_and_a_retry_is_another_situation(name):
    quiz = quizzes()[name]
    assert len(quiz.situations) >= 2
    for attempt, situation in enumerate(quiz.situations):
        question = quiz.question(attempt)
        right = [o.key for o in situation.options if o.right or quiz.kind == "order"]
        assert question.mark(right).right
        if quiz.kind == "order":
            assert [option.key for option in question.options] != right
            assert sum(question.mark(order).right for order in permutations(right)) == 1
            continue
        for option in situation.options:
            if quiz.kind == "choice":
                answer = [option.key]
            else:  # the right answer, with this one box flipped
                answer = list(set(right) ^ {option.key}) or right
            marked = question.mark(answer)
            assert marked.right == (sorted(answer) == sorted(right))
            assert inline(option.why) in marked.feedback


def answers_for(belief):
    """(right, wrong) on the first attempt of each numeric question that names the belief."""
    for name in NUMERIC:
        question = quizzes()[name].question()
        for value, telltale in question.telltales.items():
            if telltale.belief == belief:
                yield question.answer, value


@pytest.mark.parametrize(
    ("belief", "right", "wrong"),
    [
        *[("M01", 10, 11), ("M02", 10, 12), ("M03", 9, 11), ("M04", 11, 18), ("M05", 16, 24)],
        *[("M06", 16, 24), ("M07", 10, 8), ("M08", 20, 22), ("M09", 9, 24), ("M11", 4, 0)],
        *[("M12", 4, 6), ("M13", 3, 0), ("M17", 13, 19), ("M19", 5, 7), ("M20", 8, 13)],
        *[("M21", 7, 2), ("M22", 2, 0)],
    ],
)
def test_the_resolver_agrees_with_the_answers_worked_out_in_the_design(belief, right, wrong):
    assert (Fraction(right), Fraction(wrong)) in list(answers_for(belief))


def test_the_questions_cover_every_belief_kind_and_objective():
    asked = list(quizzes().values())
    named = {m.belief for quiz in asked for m in quiz.mistakes}
    named |= {o.belief for quiz in asked for s in quiz.situations for o in s.options}
    assert len(asked) >= 40
    assert named >= {f"M{rank:02}" for rank in range(1, 25)}
    assert {quiz.kind for quiz in asked} == {"number", "choice", "several", "order"}
    assert {quiz.objective for quiz in asked} >= set(OBJECTIVES)


@pytest.mark.parametrize("page", course.SECTIONS)
def test_a_step_that_is_only_read_is_followed_by_something_to_do(page):
    places = [p for p in course.places().values() if p.page == page and p.step]
    steps = [
        (step.id, any(isinstance(place.block, Quiz | Exercise) for place in inside))
        for step, inside in groupby(places, lambda place: place.step)
    ]
    pairs = pairwise([*steps, ("the end", False)])
    assert [name for (name, active), (_, next_is) in pairs if not (active or next_is)] == []

import pytest

from lessons.activities.quiz.play import Asking
from lessons.course.lesson import Draft
from lessons.play.mastery import is_mastered, last_miss
from lessons.play.protocol import Context
from tests.checking import lesson_text, problems, write
from tests.pages import fields_of, plain, pressed

CRITICAL = """\
  - type: quiz
    id: q
    kind: number
    text: "Critique à 1d8 + {mod} : {a} et {b}."
    numbers: {mod: 3, a: [6, 5], b: [2, 6]}
    rule: attack
    given: {bonus: 5, ac: 15, damage: "1d8+{mod}"}
    dice: [20, "{a}", "{b}"]
    ask: damage
    mistakes:
      - {belief: M04, answer: (a + mod) * 2, why: "{wrong}, c'est le total doublé."}
      - {answer: a + b + 2 * mod, why: Deux fois le modificateur.}
    hint: Compte les dés.
    reminder: Seuls les dés sont doublés.
    why: "{a} + {b} + {mod} = {answer}."
"""
COIN = """\
  - type: quiz
    id: q
    kind: choice
    twice: true
    hint: Un indice.
    reminder: Une règle.
    situations:
      - text: Pile
        options: [{text: Vrai, right: true, why: Bien.}, {text: Faux, why: Non.}]
      - text: Face
        options: [{text: Vrai, right: true, why: Bien.}, {text: Faux, why: Non.}]
"""


def sit(saved=None, text=CRITICAL, seed=None):
    (quiz,) = Draft(lesson_text(text).encode()).lesson().blocks
    return quiz.open(saved or {}, Context(seed))


def answered(play, *typed):
    for one in typed:
        play = pressed(play, "submit", answer=str(one))
    return play


def report(play):
    return plain(play.view["report"])


def test_a_wrong_number_names_the_belief_and_only_a_first_answer_proves_mastery():
    play = sit(answered(sit(), 18).saved)
    assert "18, c'est le total doublé" in report(play)
    assert last_miss(play.saved, "q").beliefs == ("M04",)
    play = answered(play, 11)
    assert not is_mastered(play.saved, "q")
    play = pressed(play, "retry")
    numbers = play.attempts.question.numbers
    play = answered(play, numbers["a"] + numbers["b"] + 3)
    assert is_mastered(play.saved, "q")
    assert last_miss(play.saved, "q") is None


def test_help_comes_in_steps_and_the_solution_proves_nothing():
    play, seen = sit(), []
    for _ in range(3):
        play = sit(pressed(play, "help").saved)
        seen.append([part in report(play) for part in ("Compte les dés", "Seuls les dés", "= 11")])
    assert seen == [[True, False, False], [True, True, False], [True, True, True]]
    assert not is_mastered(answered(play, 11).saved, "q")


def test_a_hint_keeps_a_half_given_answer_and_a_retry_clears_it():
    play = pressed(sit(), "help", answer="1")
    assert fields_of(play.view) == {"answer": "1"}
    assert fields_of(pressed(play, "retry").view) == {"answer": ""}


def test_a_coin_flip_takes_two_successes():
    play, learnt = sit(text=CRITICAL + "    twice: true\n"), []
    for _ in range(2):
        play = answered(play, sum(play.attempts.question.numbers.values()))
        learnt.append(is_mastered(play.saved, "q"))
        play = pressed(play, "retry")
    assert learnt == [False, True]


def tossed(play, right):
    option = next(one for one in play.attempts.question.options if one.right == right)
    return answered(play, option.key)


def asked(play):
    return plain(play.view["asked"])


def in_revision(play):
    return Asking(play.attempts.quiz, "q/review", 1).open(play.saved, Context())


def test_the_case_that_has_counted_is_not_asked_again():
    play = tossed(pressed(tossed(sit(text=COIN), True), "retry"), False)
    assert "Réessayer ce cas" in play.view["controls"]
    play = pressed(play, "retry")
    assert (asked(play), is_mastered(play.saved, "q")) == ("Face", False)
    assert is_mastered(tossed(play, True).saved, "q")


def test_a_success_in_the_lesson_and_one_in_revision_are_two():
    lesson = tossed(pressed(tossed(sit(text=COIN), False), "retry"), True)
    revision = in_revision(lesson)
    assert (asked(lesson), asked(revision)) == ("Face", "Pile")
    assert is_mastered(tossed(revision, True).saved, "q")


@pytest.mark.parametrize("retried_first", [True, False])
def test_the_lesson_moves_past_what_revision_has_asked(retried_first):
    lesson = tossed(sit(text=COIN), False)
    revision = tossed(in_revision(pressed(lesson, "retry") if retried_first else lesson), True)
    lesson = sit(revision.saved, COIN)
    lesson = lesson if retried_first else pressed(lesson, "retry")
    assert (asked(revision), asked(lesson)) == ("Face", "Pile")
    assert is_mastered(tossed(lesson, True).saved, "q")


def test_a_solution_read_in_revision_proves_nothing_in_the_lesson():
    revision = in_revision(pressed(answered(sit(), 18), "retry"))
    for _ in range(3):
        revision = pressed(revision, "help")
    assert asked(sit(revision.saved)) != asked(revision)


@pytest.mark.parametrize("seed", range(4))
def test_another_seed_asks_the_other_case(seed):
    play = sit(tossed(sit(text=COIN), True).saved, COIN, seed)
    assert asked(play) == "Face"
    assert is_mastered(tossed(play, True).saved, "q")
    first = tossed(sit(text=COIN, seed=seed), True)
    assert {asked(first), asked(sit(first.saved, COIN))} == {"Pile", "Face"}


def test_a_success_stored_by_an_earlier_release_still_counts():
    play = sit({"q/right/3": True}, COIN)
    assert asked(play) == "Pile"
    assert is_mastered(tossed(play, True).saved, "q")


def test_giving_up_is_a_miss_but_a_hint_or_a_look_after_a_success_is_not():
    play, missed = sit(), []
    for _ in range(3):
        play = pressed(play, "help")
        missed.append(bool(last_miss(play.saved, "q")))
    assert missed == [False, False, True]
    curious = answered(sit(), 11, 18)
    for _ in range(3):
        curious = pressed(curious, "help")
    assert last_miss(curious.saved, "q") is None


def test_a_hint_does_not_bring_back_the_verdict_on_another_answer():
    play = answered(sit(), 18)
    assert "total doublé" in report(pressed(play, "help"))
    assert report(pressed(play, "help", answer="11")) == "Indice. Compte les dés."


def test_draws_on_which_two_answers_coincide_are_never_served():
    quiz = sit().attempts.quiz
    served = {(q.numbers["a"], q.numbers["b"]) for q in map(quiz.question, range(12))}
    assert served == {(6, 2), (5, 2), (5, 6)}  # 6 then 6 gives 18 by both wrong rules


def test_an_answer_is_not_marked_against_numbers_edited_in_since():
    saved = answered(sit(), 11).saved
    assert "Juste" in report(sit(saved, CRITICAL.replace("a: [6, 5]", "a: [5, 6]")))
    edited = sit(saved, CRITICAL.replace("mod: 3", "mod: 4"))
    assert report(edited) == ""
    assert "Acquise" in edited.view["badge"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("a: [6, 5], b: [2, 6]", "a: 6, b: 6", "au moins deux tirages"),
        ("(a + mod) * 2", "open(a)", "ne se lit pas"),
        ("(a + mod) * 2", "9 ** 9 ** 9", "ne se lit pas"),
        ("b: [2, 6]", "b: [2, 9]", "un d8 n'a pas de face 9"),
        ("b: [2, 6]", "b: 1..5000", "trop de combinaisons"),
        ("ask: damage", "ask: outcome", "ne donne pas un nombre"),
        ("M04", "M99", "M99"),
    ],
)
def test_check_refuses_a_question_that_cannot_be_served(tmp_path, old, new, cause):
    ((_, message),) = problems(write(tmp_path, lesson_text(CRITICAL.replace(old, new))))
    assert cause in message


@pytest.mark.parametrize(
    ("typed", "words"), [("11", "Juste"), ("18", "le total doublé"), ("onze", "en chiffres")]
)
def test_the_form_marks_what_is_typed(typed, words):
    assert words in report(answered(sit(), typed))


def test_a_refusal_does_not_stand_beside_the_last_verdict():
    assert report(answered(sit(), 11, "")) == "Écris d'abord un nombre."


def test_a_typed_answer_stays_text_in_its_field():
    view = answered(sit(), hostile := '"><img src=x>').view
    assert "<img" not in "".join(view.values())
    assert fields_of(view) == {"answer": hostile}


def test_trying_a_wrong_answer_after_the_right_one_is_no_miss():
    saved = answered(sit(), 11, 18, 14).saved
    assert is_mastered(saved, "q")
    assert last_miss(saved, "q") is None

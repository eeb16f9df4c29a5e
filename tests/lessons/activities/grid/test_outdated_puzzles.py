"""Puzzles that release 4cf9992 accepted, whose figures leave out the disadvantage of Lourde.

Ysel (FOR 8) attacks at +1, so one d20 reaches the bandit's CA 12 on 10 faces. The maul (2d6 - 1)
always hurts: 1/2 without Lourde, (1/2)² with it. The club (1d4 - 1) hurts on 3 faces of 4, and
always on a critical: 9/20 × 3/4 + 1/20 = 31/80.
"""

from fractions import Fraction

import pytest

import launcher
from lessons.classroom.own_lesson import read_own_lesson
from lessons.classroom.slides.act import Draw
from lessons.classroom.slides.vote.opening import open_vote
from lessons.course.lesson import Draft
from lessons.parsing.problems import ContentError
from printables.questions import printed_puzzle
from resolver.effort import charge, effort, on_reserve
from tests.checking import FIXTURES, lesson_text, problems, warnings, write
from tests.scenarios import plan_of, words

MAUL, CLUB = "attack X maillet-d-armes", "attack X gourdin"
ONLY_MAUL = "Y: {hero: ysel, weapons: [maillet-d-armes]}"
BOTH = "Y: {hero: ysel, weapons: [maillet-d-armes, gourdin]}"
PRONE = "Y: {hero: ysel, weapons: [maillet-d-armes], prone: true}"
FIRST, SECOND = 15, 16  # the lines of the options


def block(heroes, best, other, rows="YX", then="", name="essai"):
    return f"""\
  - type: puzzle
    id: {name}
    title: Essai
    mission: blesse le bandit.
    hint: Frappe.
    reminder: Frappe.
    mentor: Frappe.
    map: "{rows}"
    creatures: {{{heroes}, X: {{monster: bandit}}}}
    then: [{then}]
    goal: {{hurt: [X]}}
    options:
      - {{text: Premier, plan: [{best[0]}], odds: {best[1]}, best: true}}
      - {{text: Second, plan: [{other[0]}], odds: {other[1]}, tempting: true}}
"""


def opened(*blocks):
    return read_own_lesson(lesson_text(*blocks).encode())


def shown(puzzle):
    return {play.plan: (play.odds, play.best) for play in puzzle.lettered(7)}


def test_outdated_odds_are_warned_about_with_the_true_ones(tmp_path):
    written = block(ONLY_MAUL, (MAUL, "1/2"), ("dodge", 0))
    path = write(tmp_path, lesson_text(written))
    assert launcher.main(["check", str(path)]) == 0
    ((line, message),) = warnings(path)
    assert line == FIRST
    assert "écris 1/4" in message
    (puzzle,) = opened(written).blocks
    assert puzzle.best.odds == puzzle.chance(plan_of(MAUL)) == Fraction(1, 4)


def test_slides_and_paper_give_the_true_odds_and_answer():
    (puzzle,) = opened(block(BOTH, (MAUL, "1/2"), (CLUB, "31/80"))).blocks
    act = open_vote(puzzle, None, Draw(1, ""))
    while act.onward:
        act = act.forward({})
    slides = words([act.html])
    assert "25 %" in slides
    assert "50 %" not in slides
    letter = "AB"[[play.text for play in puzzle.lettered(1)].index("Second")]
    assert f"Réponse : {letter}" in words(printed_puzzle(puzzle, 1, 1)[1])


def test_another_option_becomes_the_best():
    lesson = opened(block(BOTH, (MAUL, "1/2"), (CLUB, "31/80")))
    assert shown(lesson.blocks[0]) == {
        plan_of(MAUL): (Fraction(1, 4), False),
        plan_of(CLUB): (Fraction(31, 80), True),
    }
    assert [one.line for one in lesson.warnings] == [FIRST, FIRST]
    assert any(CLUB in one.message and "31/80" in one.message for one in lesson.warnings)


def test_a_best_plan_that_no_option_lists_joins_them():
    lesson = opened(block(BOTH, (MAUL, "1/2"), ("dodge", 0)))
    (puzzle,) = lesson.blocks
    assert shown(puzzle) == {
        plan_of(MAUL): (Fraction(1, 4), False),
        plan_of("dodge"): (0, False),
        plan_of(CLUB): (Fraction(31, 80), True),
    }
    assert "gourdin" in puzzle.best.text.lower()
    assert any(CLUB in one.message and "31/80" in one.message for one in lesson.warnings)


def test_two_disadvantages_are_one_so_standing_up_gains_nothing():
    lesson = opened(block(PRONE, (f"stand, {MAUL}", "1/2"), (MAUL, "1/4")))
    (puzzle,) = lesson.blocks
    assert [play.odds for play in puzzle.lettered(7)] == [Fraction(1, 4)] * 2
    assert puzzle.best.text == "Premier"
    assert [one.line for one in lesson.warnings] == [FIRST, SECOND]
    assert "aussi souvent" in lesson.warnings[1].message


def test_help_cancels_an_allys_disadvantage():
    heroes = f"V: {{hero: villageoise}}, {ONLY_MAUL}"
    lesson = opened(block(heroes, ("help X", "3/4"), ("dodge", "1/2"), "VXY", then="Y"))
    assert shown(lesson.blocks[0]) == {
        plan_of("help X"): (Fraction(1, 2), True),
        plan_of("dodge"): (Fraction(1, 4), False),
    }
    assert [one.line for one in lesson.warnings] == [FIRST, SECOND]


def test_a_hosted_file_that_nobody_checked_gives_the_true_values_too():
    written = lesson_text(block(BOTH, (MAUL, "1/2"), ("dodge", 0)))
    assert Draft(written.encode()).lesson().blocks[0].best.odds == Fraction(31, 80)


def test_each_correction_removes_its_own_warning():
    (left,) = opened(block(BOTH, (MAUL, "1/4"), (CLUB, "31/80"))).warnings
    assert "le meilleur plan change" in left.message
    assert opened(block(BOTH, (CLUB, "31/80"), (MAUL, "1/4"))).warnings == ()


@pytest.mark.parametrize(
    ("written", "line", "said"),
    [
        pytest.param(block(ONLY_MAUL, (MAUL, "1/3"), ("dodge", 0)), FIRST, "1/4", id="odds"),
        pytest.param(block(BOTH, ("dodge", 0), (MAUL, "1/2")), FIRST - 1, "31/80", id="best"),
        pytest.param(block(BOTH, (CLUB, "31/80"), (CLUB, "31/80")), SECOND, "moins", id="tie"),
        pytest.param(block(ONLY_MAUL, (MAUL, "1/2"), (CLUB, 0)), SECOND, "refusé", id="plan"),
    ],
)
def test_what_is_wrong_under_both_rules_stays_an_error(tmp_path, written, line, said):
    found = problems(write(tmp_path, lesson_text(written)))
    assert any(at == line and said in message for at, message in found), found
    with pytest.raises(ContentError):
        opened(written)


MOST_COPIES = 23  # that 4cf9992 accepted in one upload


def test_a_lesson_at_the_limit_of_the_release_is_not_too_costly():
    options = (MAUL, "1/2"), ("dodge", 0)
    copies = [block(BOTH, *options, r"YX.\n...", name=f"p{n}") for n in range(4 * MOST_COPIES)]
    lesson = opened(*copies[:MOST_COPIES])
    assert {puzzle.best.odds for puzzle in lesson.blocks} == {Fraction(31, 80)}
    with pytest.raises(ContentError, match="limite de calcul"):
        opened(*copies)


def test_a_search_that_runs_out_keeps_the_best_option_and_says_so():
    written = lesson_text(block(BOTH, (MAUL, "1/2"), ("dodge", 0)))
    (puzzle,) = Draft(written.encode()).lesson().blocks
    with effort(5_000):
        with on_reserve():
            charge(10_000)
        faults = list(puzzle.faults())
    assert [(fault.where[-1], fault.warning) for fault in faults] == [("odds", True), ("map", True)]
    assert puzzle.best.odds == Fraction(1, 4)


def test_a_monster_that_now_walks_round_a_wall_is_warned_about():
    """It stood behind the wall. Now it ends its Pointe on a marked square, whatever Brann does."""
    written = (FIXTURES / "detour.yaml").read_text("utf-8")
    written = written.replace("{hurt: [Z], at_exit: [X]}", "{at_exit: [B, X]}")
    written = written.replace("[attack Z epee-longue], odds: 1/2", "[move e2], odds: 1")
    lesson = read_own_lesson(written.encode())
    assert [play.odds for play in lesson.blocks[0].plays] == [1, 1]
    assert all("détour" in warning.message for warning in lesson.warnings)
    assert any("écris 1." in warning.message for warning in lesson.warnings)


def test_so_is_a_second_reach():
    """The bandit backed away for free. Now the épée gets a blow at 7 in 10 as it leaves."""
    written = (FIXTURES / "two-reaches.yaml").read_text("utf-8")
    written = written.replace("odds: 7/10", "odds: 0").replace("odds: 91/100", "odds: 7/10")
    lesson = read_own_lesson(written.encode())
    assert [play.odds for play in lesson.blocks[0].plays] == [Fraction(91, 100), Fraction(7, 10)]
    assert ["allonge" in warning.message for warning in lesson.warnings] == [True, True]


def test_a_puzzle_with_a_new_key_was_never_released_so_its_odds_must_be_right():
    ysel = "Y: {hero: ysel, weapons: [maillet-d-armes], features: [a-terre]}"
    with pytest.raises(ContentError, match="1/4"):
        opened(block(ysel, (MAUL, "1/2"), ("dodge", 0)))

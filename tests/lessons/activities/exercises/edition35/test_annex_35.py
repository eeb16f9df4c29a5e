"""The annex's two exercises, and its separation from the 2024 course."""

import pytest

from lessons.activities.quiz.block import Quiz
from lessons.course import course
from lessons.course.review import quizzes
from lessons.course.route import route
from lessons.rendering.narration.narrate import narrate
from lessons.text.strings import CONTENT
from lessons.text.typed import TypingError
from resolver.edition35.round import ACTIVITIES, Attempted
from tests.exercising import Learner
from tests.pages import plain

BLOCKS = {block.id: block for block in course.lesson(course.ANNEX).blocks}


def started(name, **picks):
    play = Learner(BLOCKS[name])
    for choice, value in picks.items():
        play.pick(choice, value)
    return play


def built(actions, **picks):
    play = started("v35-essai-round", **picks)
    for action in actions.split():
        play.pick("action", action)
        play.make("add")
    return Learner(play.exercise, play.stored())


def attacked(faces, guess="", **picks):
    play = started("v35-essai-attaque", **picks)
    play.make("attack", faces, guess)
    return Learner(play.exercise, play.stored())


def report(play):
    return " ".join(play.view()[1].striptags().split()).replace("’", "'")


def test_a_legal_round_is_kept():
    assert built("draw attack step speak").state.done == ("draw", "attack", "step", "speak")


@pytest.mark.parametrize(
    ("actions", "picks", "words"),
    [
        ("attack potion", {}, "qu'une action simple"),
        ("move move attack", {}, "déjà plein"),
        ("draw full_attack", {}, "round entier"),
        ("move step", {}, "tout autre déplacement"),
        ("step step", {}, "Un seul pas"),
        ("move_and_draw", {"bab": "0"}, "BBA de +1"),
        ("move attack", {"moment": "aware"}, "qu'une action"),
        ("attack", {"moment": "surprised"}, "ne fait rien"),
    ],
)
def test_a_refusal_is_explained_and_costs_nothing(actions, picks, words):
    play = built(actions, **picks)
    assert words in report(play)
    assert play.state.done == tuple(actions.split()[:-1])


def test_a_confirmed_threat_doubles_dice_and_strength():
    play = attacked("19 13 4 6")  # +4 against AC 17, with a longsword
    assert play.state.damage == 4 + 3 + 6 + 3
    assert "Critique confirmé" in report(play)


@pytest.mark.parametrize(("weapon", "strength"), [("rapier", 3), ("dagger", 3), ("longsword", 4)])
def test_two_hands_add_half_of_strength_except_with_a_rapier_or_a_light_weapon(weapon, strength):
    assert attacked("15 2", weapon=weapon, grip="two_hands").state.damage == 2 + strength


SIZED = {  # Small, Medium and Large, by the SRD's two tables of weapon damage
    "dagger": ([3], [4], [6]),
    "rapier": ([4], [6], [8]),
    "javelin": ([4], [6], [8]),
    "longsword": ([6], [8], [6, 6]),
    "longbow": ([6], [8], [6, 6]),
    "greataxe": ([10], [12], [6, 6, 6]),
}


@pytest.mark.parametrize("weapon", SIZED)
def test_a_weapons_dice_follow_the_chosen_size(weapon):
    for size, sides in zip(("small", "medium", "large"), SIZED[weapon], strict=True):
        highest = " ".join(map(str, sides))
        played = attacked(f"17 {highest}", weapon=weapon, size=size)
        assert played.turns[-1].faces == (17, *sides)
        with pytest.raises(TypingError, match=f"Un d{sides[0]} "):
            attacked("17" + " 20" * len(sides), weapon=weapon, size=size)


def test_a_full_attack_drops_by_five():
    play = attacked("8 5 12", bab="6", action="full")  # +9 and +4
    assert (play.state.outcomes, play.state.damage) == (("hit", "miss"), 8)


def test_a_javelin_is_aimed_with_dexterity_and_hurts_with_strength():
    picks = {"weapon": "javelin", "squares": "10"}  # 1 + 1 - 2 at 15 m
    assert attacked("16", **picks).state.damage == 0
    assert attacked("17 2", **picks).state.damage == 5


def test_a_coup_de_grace_needs_a_helpless_target():
    picks = {"weapon": "greataxe", "action": "coup_de_grace"}
    assert "sans défense" in report(attacked("", **picks))
    play = attacked("1 2 3 19", situation="helpless", **picks)  # 23 against DC 28
    assert (play.state.damage, play.state.dies) == (18, True)


def test_the_annex_uses_no_term_of_the_2024_glossary():
    assert "[[" not in course.LESSON_FILES[course.ANNEX].read_text(encoding="utf-8")


def test_no_route_passes_through_the_annex():
    routes = [route(path.stem) for path in (CONTENT / "routes").glob("*.yaml")]
    cited = {name for one in routes for screen in one.screens for name in screen.blocks}
    assert cited
    assert cited.isdisjoint(BLOCKS)


def test_revision_never_asks_a_question_of_the_annex():
    assert sum(isinstance(block, Quiz) for block in BLOCKS.values()) >= 8
    assert quizzes().keys().isdisjoint(BLOCKS)


SAFE = ("attack", "step", "full_attack", "defensive_attack", "turn_undead", "draw", "speak")


@pytest.mark.parametrize("name", ACTIVITIES)
def test_no_journey_is_called_safe(name):
    told = plain(narrate((Attempted(name, None),)))
    assert told.endswith("permis.") == (name in SAFE), told

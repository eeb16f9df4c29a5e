"""The annex's exercises, and its separation from the 2024 course."""

import re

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
from tests.pages import buttons_of, fields_of, plain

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


ON_DAMAGE = {  # of Strength +3, for each grip that the weapon allows
    "longsword": {"one_hand": 3, "two_hands": 4, "off_hand": 1},
    "rapier": {"one_hand": 3, "two_hands": 3, "off_hand": 1},
    "dagger": {"one_hand": 3, "two_hands": 3, "off_hand": 1},
    "javelin": {"one_hand": 3, "off_hand": 1},
    "greataxe": {"two_hands": 4},
    "longbow": {"two_hands": 0},
}


@pytest.mark.parametrize("asked", ["one_hand", "two_hands", "off_hand"])
@pytest.mark.parametrize("weapon", ON_DAMAGE)
def test_the_grip_shown_is_the_grip_used(weapon, asked):
    play, allowed = attacked("17 2", grip=asked, weapon=weapon), ON_DAMAGE[weapon]
    shown = fields_of(play.play.view)["grip"]
    assert re.findall(r'value="(\w+_hands?)"', play.play.view["settings"]) == list(allowed)
    assert shown == asked or asked not in allowed
    assert play.state.damage == 2 + allowed[shown]


def test_a_stored_grip_that_the_weapon_forbids_opens_as_the_one_that_was_used():
    picks = {"weapon": "greataxe", "grip": "off_hand"}
    stored = {"picks": picks, "turns": [["attack", picks, [17, 2], ""]]}
    play = Learner(BLOCKS["v35-essai-attaque"], stored)
    assert (fields_of(play.play.view)["grip"], play.state.damage) == ("two_hands", 2 + 4)


@pytest.mark.parametrize(
    ("picks", "words"),
    [
        ({"grip": "two_hands"}, "Force de +3 compte pour +4"),
        ({"weapon": "rapier", "grip": "two_hands"}, "cette arme ne gagne rien"),
        ({"weapon": "longbow", "situation": "flanking,defensive"}, "cette arme : en tenaille."),
        ({"situation": "flanking,into_melee"}, "cette arme : tir dans la mêlée."),
    ],
)
def test_a_setting_says_what_it_does(picks, words):
    assert words in plain(started("v35-essai-attaque", **picks).view()[2])


def lived(*moves):
    """From -6 hit points, with +4 in first aid, cures of 3 and blows of 3."""
    play = started("v35-essai-mourant")
    for move in moves:
        play.make(*move.split())
    return Learner(play.exercise, play.stored())


@pytest.mark.parametrize(
    ("moves", "hp", "state", "words"),
    [
        (["bleed 10"], -6, "stable", "l'hémorragie s'arrête"),
        (["bleed 11"], -7, "dying", "de −6 à −7 PV"),
        (["bleed 100"] * 3, -9, "dying", "mourant"),
        (["bleed 100"] * 4, -10, "dead", "Il est mort"),
        (["first_aid 11"], -6, "stable", "15 en tout"),
        (["first_aid 10"], -6, "dying", "14 en tout"),
        (["heal"], -3, "stable", "inconscient"),
        (["heal", "damage"], -6, "dying", "mourant"),
        (["heal", "heal"], 0, "disabled", "conscient"),
        (["heal", "heal", "strain"], -1, "dying", "coûte 1 PV"),
        (["heal"] * 3, 3, "fine", "peut se battre"),
        (["damage", "damage", "heal"], -12, "dead", "Rien ne change"),
    ],
)
def test_below_zero(moves, hp, state, words):
    play = lived(*moves)
    assert (play.state.hp, play.state.state) == (hp, state)
    assert words in report(play)
    assert ("bleed" in buttons_of(play.play.view)) == (state == "dying")


def test_four_rolls_of_one_chance_in_ten_stand_between_minus_six_and_death():
    play = started("v35-essai-mourant")
    assert "34,39 %" in plain(play.view()[2])  # 1 - 0.9 ** 4
    assert play.exercise.guess(play.state, {}).answer == 4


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

"""Lourde is the same rule, under the same name, on the grid, in the lab and in the exercise."""

from fractions import Fraction

import pytest

from encounter.attacks import attack_of
from encounter.commands import Command
from encounter.engine import apply
from lessons.activities.exercises.base import Moment
from lessons.activities.grid.profile import profile
from lessons.activities.grid.story import story
from lessons.activities.lab.settings import settings
from lessons.activities.lab.trial import replay, trial
from lessons.course.lesson import read_block
from lessons.parsing.validation import validated
from lessons.reference.heroes import Hero
from lessons.rendering.narration.narrate import narrate
from resolver.attack import hit_chance
from resolver.creature import Ability
from resolver.dice import Scripted
from tests.checking import FIXTURES, problems, warnings
from tests.scenarios import start, words

NAMED = "Désavantage (arme Lourde)"


def armed(hero, weapon, rows):
    return start(rows, B=f"hero: {hero}, weapons: [{weapon}]")


@pytest.mark.parametrize(
    ("hero", "weapon", "rows", "chance"),
    [
        ("ysel", "epee-a-deux-mains", "BG", Fraction(7, 20) ** 2),
        ("maud", "epee-a-deux-mains", "BG", Fraction(10, 20)),
        ("brann", "arc-long", "B..G", Fraction(9, 20)),  # DEX 13
        ("maud", "arc-long", "B..G", Fraction(9, 20) ** 2),  # DEX 12, the same modifier
        ("villageoise", "pique", "B.G", Fraction(8, 20) ** 2),
    ],
)
def test_on_the_grid_against_ac_15(hero, weapon, rows, chance):
    state = armed(hero, weapon, rows)
    me, foe = state.fighters
    assert hit_chance(attack_of(state, me, foe, me.sheet.strikes[weapon])) == chance


def test_the_grid_names_it_before_and_after_the_roll():
    state, blow = armed("ysel", "pique", "BG"), Command.parse("attack G pique")
    assert "Lourde" in profile(state.active)
    assert "Lourde" not in profile(armed("brann", "pique", "BG").active)
    assert NAMED in words(story(state, blow, apply(state, blow, Scripted((18, 2))).trace))


def test_the_reported_puzzle_passes():
    assert problems(FIXTURES / "heavy.yaml") == warnings(FIXTURES / "heavy.yaml") == []


def test_in_the_lab():
    defaults = {name: setting.default for name, setting in settings().items()}
    tried = trial(defaults | {"weapon": "epee-a-deux-mains", "modifier": "-1"})
    assert hit_chance(tried) == Fraction(7, 20) ** 2
    assert NAMED in words(narrate(replay(tried, [18, 2])))


@pytest.mark.parametrize(
    ("weapon", "modifier", "faces"),
    [
        ("maillet-d-armes", 0, (18, 2)),
        ("maillet-d-armes", 1, (2,)),
        ("arc-long", 0, (18, 2)),
        ("arc-long", 1, (2,)),  # nor is it shot at point-blank range
    ],
)
def test_in_the_exercise(weapon, modifier, faces):
    numbers = {"modifier": modifier, "proficiency": 2, "ac": 16, "light_weapon": "hachette"}
    foes = {"target": "bandit", "second_target": "gobelin"}
    block = read_block({"type": "mastery_try", "id": "x", "weapons": [weapon], **numbers, **foes})
    picks, dice = {"weapon": weapon}, Scripted(faces)
    last = block.play(block.start(), "attack", picks, dice)
    dice.finish()
    told = words(block.report(Moment(last.outcome, picks, last, "attack", {}), last))
    assert "Raté" in told
    assert (NAMED in told) == (len(faces) == 2)


def test_a_heros_scores_are_optional_but_must_give_the_modifiers():
    sheet = {"id": "a", "name": "A", "ac": 9, "hp": 9, "strength": 1, "dexterity": 0, "medicine": 0}
    assert validated(Hero, sheet).wielder().scores == {Ability.STR: 13, Ability.DEX: 11}
    (fault,) = validated(Hero, sheet | {"scores": {"str": 14}})
    assert "14" in fault.message

from fractions import Fraction
from functools import partial

import pytest

from resolver.attack import AttackResult, Outcome
from resolver.creature import Ability, Condition, Creature
from resolver.mastery import Mastery, extra_attack_modifier, push_distance, slowed, triggers
from resolver.odds import odds
from resolver.unarmed import Manoeuvre, Scuffle, Scuffled, Size, better_save, resolve_scuffle


@pytest.mark.parametrize(
    ("outcome", "damage", "melee", "expected"),
    [
        (Outcome.HIT, 4, True, "cleave nick push sap slow topple vex"),
        (Outcome.CRITICAL, 4, False, "nick push sap slow topple vex"),
        (Outcome.HIT, 0, True, "cleave nick push sap topple"),
        (Outcome.MISS, 3, True, "graze nick"),
        (Outcome.IMPOSSIBLE, 0, True, ""),
    ],
)
def test_what_sets_each_mastery_off(outcome, damage, melee, expected):
    result = AttackResult(outcome, damage)
    assert [m for m in Mastery if triggers(m, result, melee=melee)] == expected.split()


def test_the_limits_of_masteries():
    assert (push_distance(Size.LARGE), push_distance(Size.HUGE)) == (3, 0)
    assert (slowed(Fraction(9)), slowed(Fraction(3, 2))) == (6, 0)
    assert (extra_attack_modifier(3), extra_attack_modifier(-1)) == (0, -1)


@pytest.mark.parametrize(
    ("attacker", "target", "expected"),
    [
        (Size.MEDIUM, Size.LARGE, {"grappled": Fraction(8, 20), "resisted": Fraction(12, 20)}),
        (Size.MEDIUM, Size.HUGE, {Scuffled.TOO_LARGE: 1}),
        (Size.SMALL, Size.LARGE, {Scuffled.TOO_LARGE: 1}),
    ],
)
def test_a_grapple_reaches_one_size_up(attacker, target, expected):
    scuffle = Scuffle(Manoeuvre.GRAPPLE, 13, 4, -1, attacker, target)
    assert odds(partial(resolve_scuffle, scuffle)) == expected


def test_a_restrained_target_prefers_strength_to_a_hindered_dexterity():
    restrained = Creature(frozenset({Condition.RESTRAINED}))
    assert better_save(Scuffle(Manoeuvre.PUSH, 13, 0, 2)).ability is Ability.DEX
    assert better_save(Scuffle(Manoeuvre.PUSH, 13, 0, 2, target=restrained)).ability is Ability.STR

"""The exact 3.5 odds, against the same rules written with icepool."""

import pytest
from icepool import Die, d, d20, d100

from tests.checking import replay


def hits(bonus, ac):
    return lambda face: face == 20 or (face > 1 and face + bonus >= ac)


def damage_rolls(bonus, ac, threat=20, multiplier=2):
    """How many times the damage is rolled: 0 on a miss."""
    lands = hits(bonus, ac)
    confirmation = d20.map(lambda face: multiplier if lands(face) else 1)
    return d20.map(lambda face: (confirmation if face >= threat else 1) if lands(face) else 0)


def mean(rolls, damage):
    return rolls.map(lambda times: (times @ damage).clip(1, None) if times else 0).mean()


@pytest.mark.parametrize("ac", [2, 15, 24, 25, 40])
@pytest.mark.parametrize("threat", [18, 20])
def test_hit_and_confirmation(ac, threat):
    attack = replay("attack_35", f"bab: 2, strength: 3, ac: {ac}, threat: {threat}")
    rolls = damage_rolls(5, ac, threat)
    assert attack.fact("chance") == 1 - rolls.probability(0)
    assert attack.fact("critical_chance") == rolls.probability(2)


@pytest.mark.parametrize("multiplier", [2, 3, 4])
def test_multipliers_repeat_the_modifier(multiplier):
    given = f"bab: 2, strength: 3, ac: 15, damage: 1d12, grip: two_hands, multiplier: {multiplier}"
    expected = mean(damage_rolls(5, 15, multiplier=multiplier), d(12) + 4)
    assert replay("attack_35", given).fact("mean_damage") == expected


def test_minimum_damage():
    attack = replay("attack_35", "bab: 1, strength: -3, ac: 10, damage: 1d4, threat: 19")
    assert attack.fact("mean_damage") == mean(damage_rolls(-2, 10, 19), d(4) - 3)


def test_full_attack():
    attack = replay("attack_35", "bab: 16, strength: 3, ac: 22, threat: 19, action: full")
    expected = sum(mean(damage_rolls(bonus, 22, 19), d(8) + 3) for bonus in (19, 14, 9, 4))
    assert attack.fact("mean_damage") == expected


def test_an_unseen_target():
    attack = replay("attack_35", "bab: 5, ac: 15, situation: [unseen_target]")
    rolls = damage_rolls(5, 15) * (d100 > 50)
    assert attack.fact("chance") == 1 - rolls.probability(0)
    assert attack.fact("mean_damage") == mean(rolls, d(8))


@pytest.mark.parametrize("hp", [-1, -5, -9])
def test_stabilising_unaided(hp):
    lucky_turns = (hp + 10) @ Die([1] + [0] * 9)
    dying = replay("hit_points_35", f"hp: {hp}, max_hp: 10")
    assert dying.fact("chance") == 1 - lucky_turns.probability(0)

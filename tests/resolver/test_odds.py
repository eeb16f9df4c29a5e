"""Exact odds against icepool, with the rules written a second time in its terms."""

from fractions import Fraction
from functools import partial
from itertools import product

import pytest
from icepool import Die, d, d4, d6, d8, d20

from resolver.attack import damage_odds, hit_chance
from resolver.creature import Creature
from resolver.dice import roll
from resolver.formula import parse_formula
from resolver.hit_points import Health, fate
from resolver.odds import odds
from resolver.save import save_chance, save_damage_odds
from tests.checking import replay

KEPT = {"advantage: 0": d20, "advantage: 1": d20.highest(2), "disadvantage: 1": d20.lowest(2)}
each_mode = pytest.mark.parametrize("mode", KEPT)


def shares(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}


def floored(die):
    return die.map(lambda amount: max(0, amount))


@pytest.mark.parametrize(
    ("formula", "die"),
    [
        ("3d6-2", 3 @ d6 - 2),
        ("1d8-2d4+1", d8 - 2 @ d4 + 1),
        ("30d20", 30 @ d20),
        ("4d1", 4 @ d(1)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_roll(formula, die):
    assert odds(partial(roll, parse_formula(formula))) == shares(die)


# The situation, then the damage taken on a miss, and on a hit with `n` times the dice.
ATTACKS = {
    "sword": ("damage: 1d8+3", 0, lambda n: n @ d8 + 3),
    "penalty": ("damage: 1d4-3", 0, lambda n: floored(n @ d4 - 3)),
    "graze": ("damage: 2d6+3, graze: 3", 3, lambda n: 2 * n @ d6 + 3),
    "resisted graze": (
        "damage: 2d6+3, graze: 3, target: {resistances: [slashing], vulnerabilities: [slashing]}",
        1,
        lambda n: (2 * n @ d6 + 3) // 2 * 2,
    ),
    "four types": (
        "damage: [{formula: 1d8+3}, {formula: 1d6, type: fire}, {formula: 1d4}, "
        "{formula: 1d4-2, type: cold}, {formula: 1d6, type: acid}], "
        "target: {resistances: [slashing], vulnerabilities: [cold], immunities: [acid]}",
        0,
        lambda n: (n @ d8 + 3 + n @ d4) // 2 + n @ d6 + floored(n @ d4 - 2) * 2,
    ),
    "8d6": ("damage: 8d6", 0, lambda n: 8 * n @ d6),
    "30d20": ("damage: 30d20", 0, lambda n: 30 * n @ d20),
}


@each_mode
@pytest.mark.parametrize("name", ATTACKS)
def test_attack_damage(name, mode):
    given, on_miss, on_hit = ATTACKS[name]
    by_face = [on_miss] * 9 + [on_hit(1)] * 10 + [on_hit(2)]
    expected = Die(by_face, times=KEPT[mode].quantities())
    attack = replay("attack", f"bonus: 5, ac: 15, {mode}, {given}").rule.attack
    assert damage_odds(attack) == shares(expected)


def test_every_hit_on_the_paralyzed_is_a_critical():
    given = "bonus: 5, ac: 15, damage: 8d6, target: {conditions: [paralyzed]}"
    expected = (d20.highest(2) >= 10).if_else(16 @ d6, 0)
    assert damage_odds(replay("attack", given).rule.attack) == shares(expected)


@each_mode
def test_chance_to_hit(mode):
    for ac, (cover, extra) in product(
        range(2, 30), [("none", 0), ("half", 2), ("three_quarters", 5)]
    ):
        attack = replay("attack", f"bonus: 5, ac: {ac}, cover: {cover}, {mode}").rule.attack
        needed = min(20, max(2, ac + extra - 5))
        assert hit_chance(attack) == KEPT[mode].probability(">=", needed)


@each_mode
@pytest.mark.parametrize("half", [True, False])
def test_save(mode, half):
    given = f"ability: dex, bonus: 3, dc: 15, cover: half, {mode}, damage: 8d6, half: {half}"
    save = replay("save", f"{given}, target: {{resistances: [slashing], exhaustion: 2}}").rule.save
    saved = KEPT[mode] + 3 + 2 - 4 >= 15
    assert save_chance(save) == saved.probability(True)
    taken = saved.if_else(8 @ d6 // 2 if half else 0, 8 @ d6) // 2
    assert save_damage_odds(save) == shares(taken)


@pytest.mark.parametrize("exhaustion", [0, 1, 5])
@pytest.mark.parametrize("ticked", list(product(range(3), repeat=2)), ids=str)
def test_death_saves(ticked, exhaustion):
    def turn(state, face):
        end, successes, failures = state
        if end != "dying":
            return state
        if face == 20:
            return "conscious", 0, 0
        if face - 2 * exhaustion >= 10:
            return "stable" if successes == 2 else "dying", successes + 1, failures
        failures += 2 if face == 1 else 1
        return "dead" if failures >= 3 else "dying", successes, failures

    ends = Die([("dying", *ticked)]).map(turn, d20, repeat=5, star=False).marginals[0]
    assert dict(fate(Health.at(0, 10, 0, ticked), Creature(exhaustion=exhaustion))) == shares(ends)

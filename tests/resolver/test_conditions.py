"""The table of the fifteen conditions, column by column."""

from fractions import Fraction
from typing import NamedTuple

import pytest

from resolver.creature import Condition, Creature
from resolver.initiative import Entrant, initiative_edge
from resolver.movement import current_speed
from tests.checking import replay

UP, DOWN, PLAIN, NO_ROLL = "advantage", "disadvantage", "normal", None


class Effects(NamedTuple):
    attacks: str | None
    attacked_near: str
    attacked_far: str
    shot_point_blank: str
    strength_save: str | None
    dexterity_save: str | None
    initiative: str
    speed: int


EFFECTS = {
    "blinded": Effects(DOWN, UP, UP, UP, PLAIN, PLAIN, PLAIN, 9),
    "charmed": Effects(PLAIN, PLAIN, PLAIN, DOWN, PLAIN, PLAIN, PLAIN, 9),
    "deafened": Effects(PLAIN, PLAIN, PLAIN, DOWN, PLAIN, PLAIN, PLAIN, 9),
    "frightened": Effects(DOWN, PLAIN, PLAIN, DOWN, PLAIN, PLAIN, DOWN, 9),
    "grappled": Effects(DOWN, PLAIN, PLAIN, DOWN, PLAIN, PLAIN, PLAIN, 0),
    "incapacitated": Effects(NO_ROLL, PLAIN, PLAIN, PLAIN, PLAIN, PLAIN, DOWN, 9),
    "invisible": Effects(UP, DOWN, DOWN, DOWN, PLAIN, PLAIN, UP, 9),
    "paralyzed": Effects(NO_ROLL, UP, UP, UP, NO_ROLL, NO_ROLL, DOWN, 0),
    "petrified": Effects(NO_ROLL, UP, UP, UP, NO_ROLL, NO_ROLL, DOWN, 0),
    "poisoned": Effects(DOWN, PLAIN, PLAIN, DOWN, PLAIN, PLAIN, DOWN, 9),
    "prone": Effects(DOWN, UP, DOWN, PLAIN, PLAIN, PLAIN, PLAIN, 9),
    "restrained": Effects(DOWN, UP, UP, PLAIN, PLAIN, DOWN, PLAIN, 0),
    "stunned": Effects(NO_ROLL, UP, UP, UP, NO_ROLL, NO_ROLL, DOWN, 9),
    "unconscious": Effects(NO_ROLL, UP, PLAIN, UP, NO_ROLL, NO_ROLL, DOWN, 0),
}
each_condition = pytest.mark.parametrize("condition", list(Condition))


def attack(given, dice=None):
    return replay("attack", f"bonus: 5, ac: 15, {given}", dice)


def save(ability, given, dice=None):
    return replay("save", f"ability: {ability}, bonus: 0, dc: 10, {given}", dice)


@each_condition
def test_effects(condition):
    target = f"target: {{conditions: [{condition}]}}"
    creature = Creature(frozenset({condition}))
    observed = Effects(
        attack(f"attacker: {{conditions: [{condition}]}}").fact("mode"),
        attack(target).fact("mode"),
        attack(f"{target}, distance: 3").fact("mode"),
        attack(f"{target}, range: [24, 96]").fact("mode"),
        save("str", target).fact("mode"),
        save("dex", target).fact("mode"),
        initiative_edge(Entrant("A", 0, creature=creature)).mode,
        current_speed(Fraction(9), creature),
    )
    assert observed == EFFECTS[condition]


@each_condition
def test_no_condition_touches_the_other_saves(condition):
    for ability in ("con", "int", "wis", "cha"):
        assert save(ability, f"target: {{conditions: [{condition}]}}").fact("chance") * 20 == 11


@each_condition
@pytest.mark.parametrize("distance", [1.5, 3])
def test_only_the_paralyzed_and_unconscious_take_criticals_from_close(condition, distance):
    given = f"distance: {distance}, target: {{conditions: [{condition}]}}"
    count = 1 if attack(given).fact("mode") == PLAIN else 2
    critical = distance == 1.5 and condition in ("paralyzed", "unconscious")
    assert attack(given, [10] * count).fact("outcome") == ("critical" if critical else "hit")
    assert attack(given, [9] * count).fact("outcome") == "miss"


def test_the_petrified_resist_everything_once():
    for defences in ("", ", resistances: [fire]"):
        given = f"damage: 9, damage_type: fire, target: {{conditions: [petrified]{defences}}}"
        assert attack(given, [10, 10]).fact("damage") == 4


def test_the_petrified_cannot_be_poisoned():
    assert not Creature(frozenset({Condition.PETRIFIED, Condition.POISONED})).has(
        Condition.POISONED
    )


@pytest.mark.parametrize("level", range(6))
def test_exhaustion_takes_two_per_level_from_whoever_rolls(level):
    tired = f"{{exhaustion: {level}}}"
    assert attack(f"attacker: {tired}", [12]).fact("total") == 17 - 2 * level
    assert attack(f"target: {tired}", [12]).fact("total") == 17
    assert save("wis", f"target: {tired}", [12]).fact("total") == 12 - 2 * level


def test_exhaustion_six_cannot_attack():
    assert attack("attacker: {exhaustion: 6}", []).fact("outcome") == "impossible"


@pytest.mark.parametrize(
    ("conditions", "attacker", "attacked", "dexterity_save"),
    [
        pytest.param("", "", DOWN, UP, id="dodging"),
        pytest.param("grappled", "", PLAIN, PLAIN, id="lapses at speed 0"),
        pytest.param("incapacitated", "", PLAIN, PLAIN, id="lapses when incapacitated"),
        pytest.param("blinded", "", UP, UP, id="blind, it helps only the save"),
        pytest.param("", "invisible", UP, UP, id="does not hinder the unseen"),
    ],
)
def test_dodge(conditions, attacker, attacked, dexterity_save):
    target = f"target: {{dodging: true, conditions: [{conditions}]}}"
    assert attack(f"{target}, attacker: {{conditions: [{attacker}]}}").fact("mode") == attacked
    assert save("dex", target).fact("mode") == dexterity_save
    assert save("str", target).fact("mode") == PLAIN

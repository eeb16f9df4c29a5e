from fractions import Fraction

import pytest

from lessons.reference.armoury import weapons
from resolver.attack import Attack, attack_edge, hit_chance
from resolver.creature import Ability
from resolver.d20 import Circumstance, Edge, Mode
from resolver.weapon import Wielder, wield


def attack(name, strength, dexterity, metres=1.5, mode=Mode.NORMAL, mastered=False, **how):
    weapon = weapons()[name].weapon
    scores = {Ability.STR: strength, Ability.DEX: dexterity}
    wielder = Wielder(scores, 2, frozenset([weapon] * mastered))
    situation = Attack(0, 15, edge=Edge.of(mode), distance=Fraction(metres))
    return wield(weapon, wielder, situation, **how)


@pytest.mark.parametrize(
    ("name", "strength", "dexterity", "metres", "hindered"),
    [
        pytest.param("epee-a-deux-mains", 12, 20, 1.5, True, id="melee reads Strength"),
        pytest.param("epee-a-deux-mains", 13, 3, 1.5, False, id="13 Strength is enough"),
        pytest.param("arc-long", 20, 12, 6, True, id="a bow reads Dexterity"),
        pytest.param("arc-long", 3, 13, 6, False, id="13 Dexterity is enough"),
        pytest.param("epee-longue", 3, 3, 1.5, False, id="only Heavy weapons"),
    ],
)
def test_heavy(name, strength, dexterity, metres, hindered):
    edge = attack_edge(attack(name, strength, dexterity, metres))
    assert edge.disadvantages == (Circumstance.HEAVY,) * hindered


def test_heavy_squares_the_odds_unless_an_advantage_cancels_it():
    assert hit_chance(attack("epee-a-deux-mains", 8, 16)) == Fraction(7, 20) ** 2
    assert hit_chance(attack("epee-a-deux-mains", 8, 16, mode=Mode.ADVANTAGE)) == Fraction(7, 20)


@pytest.mark.parametrize(
    ("made", "bonus", "damage"),
    [
        pytest.param(attack("epee-longue", 17, 8), 5, "1d8+3", id="Strength"),
        pytest.param(attack("rapiere", 9, 16), 5, "1d8+3", id="Finesse takes the better"),
        pytest.param(attack("javeline", 9, 16, 6), 1, "1d6-1", id="thrown keeps Strength"),
        pytest.param(attack("epee-longue", 17, 8, two_hands=True), 5, "1d10+3", id="Versatile"),
        pytest.param(attack("dague", 17, 8, extra=True), 5, "1d4", id="an extra attack"),
        pytest.param(attack("hachette", 8, 8, extra=True), 1, "1d6-1", id="keeps a penalty"),
    ],
)
def test_bonus_and_damage(made, bonus, damage):
    written = str(made.damage[0].formula).replace(" ", "").replace("−", "-")
    assert (made.bonus, written) == (bonus, damage)


def test_graze_needs_the_mastery():
    assert attack("coutille", 17, 8, mastered=True).graze == 3
    assert attack("coutille", 17, 8).graze is None


@pytest.mark.parametrize(("modifier", "score"), [(-1, 9), (0, 11), (1, 13)])
def test_a_bare_modifier_is_the_higher_of_its_scores(modifier, score):
    assert set(Wielder.with_modifier(modifier, 2).scores.values()) == {score}

"""Boundary cases of the six rules. Each row: the situation, the faces, what the rules say."""

from fractions import Fraction

import pytest

from tests.checking import facts


def table(rows):
    cases = [pytest.param(*row, id=name) for name, row in rows.items()]
    return pytest.mark.parametrize(("given", "dice", "expected"), cases)


@table(
    {
        "faces go left to right": ("formula: 1d4+1d20+2", [4, 20], {"total": 26}),
        "a bare roll may be negative": ("formula: 1d4-3", [1], {"total": -2, "min": -2, "max": 1}),
        "a die may be subtracted": (
            "formula: 1d6-1d4",
            [2, 4],
            {"total": -2, "min": -3, "mean": 1},
        ),
        "a flat number rolls nothing": ("formula: 5", [], {"total": 5, "mean": 5}),
        "a hundred dice are allowed": (
            "formula: 100d6",
            None,
            {"min": 100, "max": 600, "mean": 350},
        ),
    }
)
def test_roll(given, dice, expected):
    assert facts("roll", given, dice, expected) == expected


BRANN = "bonus: 5, ac: 15"
SWORD = f"{BRANN}, damage: 1d8+3"
BOW = f"{BRANN}, range: [24, 96]"
IMPOSSIBLE = {
    "outcome": "impossible",
    "damage": 0,
    "chance": 0,
    "mode": None,
    "natural": None,
    "total": None,
}


@table(
    {
        "a tie hits": (SWORD, [10, 4], {"outcome": "hit", "damage": 7, "chance": Fraction(11, 20)}),
        "one short misses": (SWORD, [9], {"outcome": "miss", "total": 14, "damage": 0}),
        "a natural 20 beats any armor": (
            "bonus: 0, ac: 30",
            [20],
            {"outcome": "critical", "chance": Fraction(1, 20)},
        ),
        "a natural 1 ignores the bonus": (
            "bonus: 20, ac: 10",
            [1],
            {"outcome": "miss", "chance": Fraction(19, 20)},
        ),
        "a total of 20 is no critical": (BRANN, [15], {"outcome": "hit"}),
        "a critical doubles dice only": (SWORD, [20, 8, 1], {"damage": 12}),
        "a critical takes d8 d8 d6 d6": (
            f"{BRANN}, damage: 1d8+1d6",
            [20, 8, 7, 6, 5],
            {"damage": 26},
        ),
        "a critical adds nothing to flat damage": (f"{BRANN}, damage: 4", [20], {"damage": 4}),
        "advantage keeps the higher": (f"{BRANN}, advantage: 3", [1, 10], {"natural": 10}),
        "disadvantage drops a 20": (f"{BRANN}, disadvantage: 1", [20, 9], {"outcome": "miss"}),
        "one source cancels three": (
            f"{BRANN}, advantage: 1, disadvantage: 3",
            [10],
            {"mode": "normal"},
        ),
        "half cover raises the armor": (
            f"{BRANN}, cover: half",
            [11],
            {"outcome": "miss", "total": 16, "chance": Fraction(9, 20)},
        ),
        "three-quarters cover adds 5": (
            f"{BRANN}, cover: three_quarters",
            [15],
            {"outcome": "hit", "chance": Fraction(6, 20)},
        ),
        "total cover": (f"{SWORD}, cover: total, graze: 3", [], IMPOSSIBLE),
        "at normal range": (f"{BOW}, distance: 24", None, {"mode": "normal"}),
        "past normal range": (f"{BOW}, distance: 25.5", None, {"mode": "disadvantage"}),
        "at long range": (f"{BOW}, distance: 96", None, {"mode": "disadvantage"}),
        "past long range": (f"{BOW}, distance: 97.5", [], IMPOSSIBLE),
        "a single range is a hard limit": (f"{BRANN}, range: 36, distance: 37.5", [], IMPOSSIBLE),
        "with no range the weapon reaches": (f"{BRANN}, distance: 4.5", None, {"mode": "normal"}),
        "shooting an adjacent target": (BOW, None, {"mode": "disadvantage"}),
        "shooting beside another foe": (
            f"{BOW}, distance: 9, enemy_adjacent: true",
            None,
            {"mode": "disadvantage"},
        ),
        "another foe does not hinder melee": (
            f"{BRANN}, enemy_adjacent: true",
            None,
            {"mode": "normal"},
        ),
        "graze works on a natural 1": (f"{SWORD}, graze: 3", [1], {"damage": 3}),
        "graze adds nothing to a hit": (f"{SWORD}, graze: 3", [10, 1], {"damage": 4}),
        "a negative graze deals nothing": (f"{SWORD}, graze: -1", [2], {"damage": 0}),
        "resistance halves graze": (
            f"{BRANN}, graze: 3, damage_type: fire, target: {{resistances: [fire]}}",
            [2],
            {"damage": 1},
        ),
        "vulnerability does not raise graze": (
            f"{SWORD}, graze: 3, target: {{vulnerabilities: [slashing]}}",
            [2],
            {"damage": 3},
        ),
        "an immune target still has its dice rolled": (
            f"{SWORD}, target: {{immunities: [slashing]}}",
            [10, 8],
            {"damage": 0},
        ),
        "parts of one type are summed before halving": (
            f"{BRANN}, damage: [{{formula: 1d8}}, {{formula: 1d6}}], "
            "target: {resistances: [slashing]}",
            [10, 3, 3],
            {"damage": 3},
        ),
        "a negative type takes nothing from another": (
            f"{BRANN}, damage: [{{formula: 1d4-3}}, {{formula: 1d6, type: fire}}]",
            [10, 1, 5],
            {"damage": 5},
        ),
        "resistance rounds before vulnerability": (
            f"{BRANN}, damage: 23, "
            "target: {resistances: [slashing], vulnerabilities: [slashing]}",
            [10],
            {"damage": 22},
        ),
    }
)
def test_attack(given, dice, expected):
    assert facts("attack", given, dice, expected) == expected


DEX = "ability: dex, bonus: 2, dc: 13"


@table(
    {
        "a tie succeeds": (DEX, [11], {"outcome": "success", "chance": Fraction(10, 20)}),
        "one short fails": (DEX, [10], {"outcome": "failure"}),
        "a natural 1 can succeed": (
            "ability: con, bonus: 9, dc: 10",
            [1],
            {"outcome": "success", "chance": 1},
        ),
        "a natural 20 can fail": (
            "ability: con, bonus: 0, dc: 21",
            [20],
            {"outcome": "failure", "chance": 0},
        ),
        "cover counts in a Dexterity total": (f"{DEX}, cover: three_quarters", [6], {"total": 13}),
        "cover helps no other save": (
            "ability: con, bonus: 2, dc: 13, cover: half",
            [10],
            {"total": 12},
        ),
        "a success without half rolls no damage": (f"{DEX}, damage: 1d8", [11], {"damage": 0}),
        "a failure takes it all": (f"{DEX}, damage: 2d6, half: true", [10, 3, 4], {"damage": 7}),
        "half rounds down": (f"{DEX}, damage: 2d6, half: true", [11, 3, 4], {"damage": 3}),
        "a natural 20 doubles nothing": (f"{DEX}, damage: 1d6, half: true", [20, 6], {"damage": 3}),
        "half then resistance": (
            f"{DEX}, damage: 27, half: true, target: {{resistances: [slashing]}}",
            [11],
            {"damage": 6},
        ),
        "half then vulnerability": (
            f"{DEX}, damage: 7, half: true, target: {{vulnerabilities: [slashing]}}",
            [11],
            {"damage": 6},
        ),
        "an automatic failure rolls only damage": (
            f"{DEX}, damage: 1d6, target: {{conditions: [stunned]}}",
            [5],
            {"outcome": "failure", "damage": 5, "total": None, "mode": None},
        ),
    }
)
def test_save(given, dice, expected):
    assert facts("save", given, dice, expected) == expected


UP = "hp: 6, max_hp: 12"
DOWN = "hp: 0, max_hp: 12"


@table(
    {
        "one hit point left": (
            f"{UP}, events: [damage: 5]",
            [],
            {"hp": 1, "state": "conscious", "chance": 1},
        ),
        "exactly zero": (
            f"{UP}, events: [damage: 6]",
            [],
            {"state": "dying", "chance": Fraction(595_125, 10**6)},
        ),
        "the dropping blow is no failure": (
            f"{UP}, events: [{{damage: 17, critical: true}}]",
            [],
            {"state": "dying", "failures": 0},
        ),
        "a leftover equal to the maximum kills": (
            f"{UP}, events: [damage: 18]",
            [],
            {"state": "dead", "chance": 0},
        ),
        "temporary points go first": (
            f"{UP}, temp_hp: 5, events: [damage: 7]",
            [],
            {"hp": 4, "temp_hp": 0},
        ),
        "temporary points avert instant death": (
            f"{UP}, temp_hp: 1, events: [damage: 18]",
            [],
            {"state": "dying"},
        ),
        "temporary points never add up": (
            f"{UP}, temp_hp: 5, events: [temp_hp: 8, temp_hp: 3]",
            [],
            {"temp_hp": 8},
        ),
        "temporary points wake nobody": (f"{DOWN}, events: [temp_hp: 8]", [], {"state": "dying"}),
        "healing stops at the maximum": (f"{UP}, events: [heal: 7]", [], {"hp": 12}),
        "healing nothing wakes nobody": (
            f"{DOWN}, failures: 1, events: [heal: 0]",
            [],
            {"state": "dying", "failures": 1},
        ),
        "untyped damage meets no resistance": (
            f"{UP}, target: {{resistances: [slashing]}}, events: [damage: 4]",
            [],
            {"hp": 2},
        ),
        "10 is a success": (f"{DOWN}, events: [death_save]", [10], {"successes": 1, "failures": 0}),
        "9 is a failure": (f"{DOWN}, events: [death_save]", [9], {"successes": 0, "failures": 1}),
        "1 is two failures": (f"{DOWN}, events: [death_save]", [1], {"failures": 2}),
        "failures stop at three": (
            f"{DOWN}, successes: 1, failures: 2, events: [death_save]",
            [1],
            {"state": "dead", "successes": 1, "failures": 3},
        ),
        "20 wakes": (
            f"{DOWN}, failures: 2, events: [death_save]",
            [20],
            {"hp": 1, "state": "conscious", "failures": 0},
        ),
        "exhaustion lowers a death save": (
            f"{DOWN}, target: {{exhaustion: 1}}, events: [death_save]",
            [11],
            {"failures": 1},
        ),
        "the 20 is read on the die": (
            f"{DOWN}, target: {{exhaustion: 5}}, events: [death_save]",
            [20],
            {"hp": 1},
        ),
        "first aid on a tie": (
            f"{DOWN}, failures: 2, events: [first_aid: 1]",
            [9],
            {"state": "stable", "failures": 0},
        ),
        "failed first aid costs nothing": (
            f"{DOWN}, events: [first_aid: 1]",
            [8],
            {"state": "dying", "failures": 0},
        ),
        "the stable roll nothing": (
            f"{DOWN}, events: [first_aid: 0, death_save, first_aid: 0]",
            [10],
            {"state": "stable"},
        ),
        "damage ends stability": (
            f"{DOWN}, events: [first_aid: 0, damage: 1]",
            [10],
            {"state": "dying", "failures": 1},
        ),
        "absorbed damage at zero is a failure": (
            f"{DOWN}, temp_hp: 5, events: [damage: 2]",
            [],
            {"temp_hp": 3, "failures": 1},
        ),
        "damage rounded to nothing is none": (
            f"{DOWN}, target: {{resistances: [fire]}}, events: [{{damage: 1, type: fire}}]",
            [],
            {"failures": 0},
        ),
        "the maximum at zero kills": (
            f"{DOWN}, failures: 1, events: [damage: 12]",
            [],
            {"state": "dead", "failures": 1},
        ),
        "nothing applies after death": (
            f"{UP}, events: [damage: 18, heal: 5, temp_hp: 5, death_save, first_aid: 9]",
            [],
            {"state": "dead", "hp": 0, "temp_hp": 0},
        ),
        "the conscious roll nothing": (
            f"{UP}, events: [death_save, first_aid: 1]",
            [],
            {"hp": 6, "state": "conscious"},
        ),
        "exhaustion 6 is death": (f"{UP}, target: {{exhaustion: 6}}", [], {"state": "dead"}),
    }
)
def test_hit_points(given, dice, expected):
    assert facts("hit_points", given, dice, expected) == expected


@table(
    {
        "highest total first": (
            "combatants: [{name: A, bonus: 0}, {name: B, bonus: 3}]",
            [12, 10],
            {"order": ["B", "A"], "totals": {"A": 12, "B": 13}},
        ),
        "a tie keeps the listed order": (
            "combatants: [{name: Z, bonus: 0}, {name: A, bonus: 3}]",
            [13, 10],
            {"order": ["Z", "A"]},
        ),
        "a natural 20 is only a number": (
            "combatants: [{name: A, bonus: -1}, {name: B, bonus: 5}]",
            [20, 15],
            {"order": ["B", "A"]},
        ),
        "surprise keeps the lower": (
            "combatants: [{name: A, bonus: 2, surprised: true}]",
            [18, 5],
            {"totals": {"A": 7}},
        ),
        "invisibility cancels surprise": (
            "combatants: [{name: A, surprised: true, conditions: [invisible]}]",
            [9],
            {"totals": {"A": 9}},
        ),
        "exhaustion lowers the total": (
            "combatants: [{name: A, exhaustion: 2}]",
            [3],
            {"totals": {"A": -1}},
        ),
    }
)
def test_initiative(given, dice, expected):
    assert facts("initiative", given, dice, expected) == expected


@table(
    {
        "the whole speed": ("speed: 3, steps: [walk, walk]", None, {"cost": 3, "left": 0}),
        "one square too far": ("speed: 3, steps: [walk, difficult]", None, {"left": -1.5}),
        "each hindrance doubles a square": (
            "speed: 9, steps: [crawl, climb, swim]",
            None,
            {"cost": 9},
        ),
        "hindrances add up": ("speed: 9, steps: [swim+difficult]", None, {"cost": 4.5}),
        "difficult ground counts once": (
            "speed: 9, steps: [difficult+difficult]",
            None,
            {"cost": 3},
        ),
        "each dash adds the speed": ("speed: 9, dash: 2, steps: []", None, {"left": 27}),
        "dashing does not raise the cost of standing": (
            "speed: 9, dash: 1, steps: [stand_up]",
            None,
            {"cost": 4.5},
        ),
        "seven squares pay four to stand": ("speed: 10.5, steps: [stand_up]", None, {"cost": 6}),
        "five squares after exhaustion pay three": (
            "speed: 9, exhaustion: 1, steps: [stand_up]",
            None,
            {"cost": 4.5, "left": 3},
        ),
        "speed never goes below zero": (
            "speed: 3, exhaustion: 3, dash: 1, steps: []",
            None,
            {"left": 0},
        ),
    }
)
def test_move(given, dice, expected):
    assert facts("move", given, dice, expected) == expected


@table(
    {
        "at the end of its reach": ("distance: 3, reach: 3", [10], {"outcome": "hit"}),
        "one square further": ("distance: 3, reach: 1.5", [], {"outcome": "impossible"}),
        "no chance past it": ("distance: 4.5, reach: 3", None, {"chance": 0}),
        "thrown past it": ("distance: 6, reach: 1.5, range: [9, 36]", [10], {"outcome": "hit"}),
        "with none, any distance": ("distance: 30", [10], {"outcome": "hit"}),
    }
)
def test_reach(given, dice, expected):
    assert facts("attack", f"bonus: 5, ac: 15, {given}", dice, expected) == expected

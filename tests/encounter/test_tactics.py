"""What monsters do with what they have, and what the mentor tells each hero."""

import pytest

from encounter import rounds
from encounter.tactics import choose
from lessons.activities.grid.fight import Fight
from lessons.activities.grid.mentor import advice
from tests.checking import FIXTURES, problems, warnings
from tests.scenarios import _yaml, play, read, words

KIT = {
    name[0].upper(): f"hero: {name}, kit: true"
    for name in ("brann", "ysel", "maud", "aldric", "runa")
}
CAST = KIT | {
    "X": "monster: bandit",
    "Z": "monster: bandit, name: Z",
    "C": "monster: chef-gobelin",
    "G": "monster: gobelin",
    "U": "monster: ogre",
}


def start(rows, order, changes):
    creatures = {t: _yaml(CAST[t]) | _yaml(changes.get(t, "")) for t in CAST if t in rows}
    first = next(token for token in order + "".join(creatures) if token in KIT)
    creatures = {first: creatures[first]} | creatures
    written = {"id": "a", "title": "A", "map": rows.replace("/", "\n"), "creatures": creatures}
    fight = read(Fight, written | _yaml(changes.get("extra", "")))
    return rounds.begin(fight.setting, tuple((token, 0) for token in order))


AXE = "attack X hache-a-deux-mains"
HIDEOUT = {"extra": "cover: [{cover: three_quarters, target: c1}]", "G": "features: [furtivite]"}
SEEN = {"extra": "cover: computed"}
ARCHER = SEEN | {"X": "tactic: skirmish"}
FLASK = {"R": "cures: [potion], supplies: {potion: 1}", "B": "hp: 0"}
# fmt: off
CASES = {
    "Brann takes Second souffle at half PV": ("BX", "B", {"B": "hp: 6"}, "", "use second-souffle"),
    "and not before": ("BX", "B", {"B": "hp: 7"}, "", "attack X epee-longue"),
    "Ysel shoots the foe next to a friend": ("X.Y.ZB", "Y", {}, "", "attack Z arc-court"),
    "in a melee she strikes twice": ("YX", "Y", {}, "attack X epee-courte = 2", "offhand X dague"),
    "Maud wakes a friend first": ("M.BX", "M", {"B": "hp: 0"}, "", "cure B mot-de-guerison"),
    "then casts a sort mineur": (
        "M.BX", "M", {"B": "hp: 0"}, "cure B mot-de-guerison = 1 1", "cast flamme-sacree X"),
    "she blesses in a hard fight": ("MB.XZ", "M", {}, "", "cast benediction M B"),
    "but keeps her last slot": (
        "MB.XZ", "M", {"M": "supplies: {slot: 1}"}, "", "cast flamme-sacree X"),
    "unless she is alone": ("M..X", "M", {"M": "supplies: {slot: 1}"}, "", "cast rayon-tracant X"),
    "next to a fallen friend, she still keeps her action": (
        "MB.X", "M", {"B": "hp: 0"}, "", "cure B mot-de-guerison"),
    "a potion is carried to the fallen": ("B..R..X", "R", FLASK, "", "move c1 b1"),
    "and given rather than drunk": (
        "BR..X", "R", FLASK | {"R": f"{FLASK['R']}, hp: 1"}, "", "cure B potion"),
    "but not past a foe's blade": ("B..RX", "R", FLASK, "", AXE),
    "first aid waits while there is a foe to hit": (
        "RBX", "B", {"R": "hp: 0"}, "", "attack X epee-longue"),
    "until the next failure would kill": (
        "RBX", "B", {"R": "hp: 0, failures: 2"}, "", "first_aid R"),
    "Ysel steps out to a clear shot": ("Y=...X/......", "Y", SEEN, "", "move a2"),
    "and back, away from an archer": (
        "Y=...X/......", "Y", ARCHER, "move b2; attack X arc-court = 2", "move a1"),
    "Aldric burns two foes": ("A.XZ", "A", {}, "", "cast mains-brulantes b1"),
    "he steps up to do so": ("A...XZ", "A", {}, "", "move b1 c1"),
    "but never burns a friend": ("ABXZ", "A", {}, "", "cast projectile-magique X X X"),
    "he keeps a slot for Bouclier": (
        "A.XZ", "A", {"A": "supplies: {slot: 1}"}, "", "cast trait-de-feu X"),
    "which he raises if it turns the blow": (
        "AX", "XA", {}, "attack A cimeterre = 13", "cast bouclier"),
    "and not otherwise": ("AX", "XA", {}, "attack A cimeterre = 14", "pass"),
    "Runa rages": ("R..X", "R", {}, "", "use rage"),
    "walks up to two foes side by side": (".XZ/.../R..", "R", {}, "use rage", "move b2"),
    "and cleaves": ("RX/.Z", "R", {}, f"use rage; {AXE} = 7 1", "cleave Z"),
    "the boss strikes twice": ("BC", "C", {}, "attack B cimeterre = 2", "attack B cimeterre"),
    "and puts an ally in his place": ("BCG", "B", {}, "attack C epee-longue", "redirect G"),
    "a goblin hides before it shoots": ("B.G", "G", HIDEOUT, "", "hide bonus"),
    "a monster casts its spells": (
        "B..X", "X", {"X": "spells: [rayon-tracant], supplies: {slot: 1}"}, "",
        "cast rayon-tracant B"),
    "one that holds its ground readies a blow": (
        "B..X", "X", {"X": "weapons: [cimeterre], features: [intention], tactic: hold"}, "",
        "ready cimeterre"),
    "a wall is walked round": ("X#B/.#./...", "X", {}, "", "move a2 a3 b3 c3 c2"),
    "so is a barricade": ("X=B/.=./...", "X", {}, "", "move a2 b3 c2"),
    "a chasm with no way round is shot across": (
        "X.OB", "X", {}, "move b1", "attack B arbalete-legere"),
    "an ogre takes the gap that it fits": (
        "U.#.B/...../..#../...../.....", "U", {}, "", "move a2 a3 a4 b4 c4 d4 d3 d2"),
}
# fmt: on


@pytest.mark.parametrize(("rows", "order", "changes", "script", "best"), CASES.values(), ids=CASES)
def test_the_next_command(rows, order, changes, script, best):
    assert str(choose(play(start(rows, order, changes), script))) == best


@pytest.mark.parametrize(
    ("case", "reason"),
    [
        ("a potion is carried to the fallen", "Rejoins-le pour le soigner"),
        ("Ysel steps out to a clear shot", "tu la vois mieux"),
        ("and back, away from an archer", "te mettre à l'abri"),
        ("he steps up to do so", "Mains brûlantes"),
        ("a wall is walked round", "Va au contact"),
    ],
)
def test_the_mentor_says_why_to_move(case, reason):
    rows, order, changes, script, _ = CASES[case]
    state = play(start(rows, order, changes), script)
    assert reason in words(advice(state, choose(state)))


@pytest.mark.parametrize("name", ["detour", "two-reaches"])
def test_a_reported_puzzle_passes(name):
    assert problems(FIXTURES / f"{name}.yaml") == warnings(FIXTURES / f"{name}.yaml") == []

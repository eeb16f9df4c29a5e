"""The grid's rules. A script gives every face, so it also says how many d20 are thrown."""

import pytest

from encounter.commands import Command, Illegal
from encounter.engine import apply, legal_commands
from encounter.events import Refused
from encounter.paths import routes
from encounter.turn import Refusal
from resolver.dice import Scripted
from tests.scenarios import play, scenario, start

MASTER = {"B": "masteries: [epee-longue, javeline]"}
GREATSWORD = {"B": "weapons: [epee-a-deux-mains], masteries: [epee-a-deux-mains]"}
TWO_REACHES = {"B": "weapons: [coutille, dague]"}
PRONE = {"B": "prone: true"}
FACTS = {
    "at": lambda f: str(f.square),
    "left": lambda f: f.budget.squares_left,
    "hp": lambda f: f.health.hp,
    "state": lambda f: f.health.state,
    "saves": lambda f: f"{f.health.successes}/{f.health.failures}",
    "prone": lambda f: f.prone,
    "action": lambda f: f.budget.action,
    "reaction": lambda f: f.budget.reaction,
}


def check(state, expected):
    """`B.at=b2 X.hp=4 asked=X`; nobody is asked to react unless it says so."""
    wanted = {"asked": ""} | dict(pair.split("=") for pair in expected.split())
    found = {"asked": "".join(task.by for task in state.pending[::-1] if task.step == "leaving")}
    for key in wanted.keys() - {"asked"}:
        token, fact = key.split(".")
        found[key] = str(FACTS[fact](state.fighter(token)))
    assert found == wanted


SWORD, BLADE = "attack X epee-longue", "attack B cimeterre"
# fmt: off
CASES = {
    "a diagonal costs one": ("B...X/...../.....", {}, "move b2 c3", "B.at=c3 B.left=4"),
    "difficult terrain costs two": ("B~~..X", {}, "move b1 c1 d1", "B.left=1"),
    "leaving difficult terrain is free": ("B~...X", {}, "move b1; move a1", "B.left=3"),
    "rubble has no corner": ("B~..X/~....", {}, "move b2", "B.left=5"),
    "creatures have no corner": ("BX/Z.", {}, "move b2", "B.left=5"),
    "a blow goes round a corner": ("B#/#X", {}, f"{SWORD} = 7 1", "X.hp=7"),
    "an ally costs one": ("BM...X", {}, "move b1 c1", "B.at=c1 B.left=4"),
    "a helpless foe costs two": (
        "XM...B", {"M": "hp: 0"}, "end; death_save = 10; end; move b1 c1", "X.left=3"),
    "a slain foe leaves its square": (
        "BX..Z", {"X": "hp: 1"}, f"{SWORD} = 7 1; move b1", "B.left=5"),
    "crawling costs two": ("B....X", PRONE, "move b1", "B.left=4 B.prone=True"),
    "crawling in rubble costs three": ("B~...X", PRONE, "move b1", "B.left=3"),
    "standing costs half": ("BX", PRONE, "stand", "B.left=3 B.prone=False B.action=True"),
    "a dash does not raise that": ("BX", PRONE, "dash; stand", "B.left=9"),
    "movement is split": (
        "B..X", {"X": "hp: 1"}, f"move b1 c1; {SWORD} = 7 1; move b1 a1", "B.left=2"),
    "movement does not carry over": ("B...X", {}, "dash; move b1; end; end", "B.left=6"),
    "entering reach is safe": ("B..X", {}, "move b1 c1", "B.at=c1"),
    "circling is safe": (".../BX./...", {}, "move b1 c2 b3", "B.at=b3"),
    "leaving provokes first": (".BX", {}, "move a1", "B.at=b1 asked=X"),
    "the move goes on after a blow": (
        ".BX", {}, "move a1; react B cimeterre = 16 2", "B.at=a1 B.hp=9 X.reaction=False"),
    "a reaction may be kept": (".BX", {}, "move a1; pass", "B.at=a1 X.reaction=True"),
    "each foe may react": (".BX/..Z", {}, "move a1", "asked=XZ"),
    "each weapon has its own reach": (
        "BX..", TWO_REACHES, "end; move c1 d1; react X dague = 7 1", "X.hp=7 X.at=d1"),
    "the longer one waits for its turn": (
        "BX..", TWO_REACHES, "end; move c1 d1; pass; react X coutille = 7 1", "X.hp=7 X.at=d1"),
    "a dash provokes": (".BX", {}, "dash; move a1", "asked=X"),
    "disengaging does not": (".BX/..Z", {}, "disengage; move a1", "B.at=a1"),
    "disengaging lasts one turn": (".BX", {}, "disengage; end; end; move a1", "asked=X"),
    "one reaction": (".BX", {}, "move a1; react B cimeterre = 2; move b1 a1", "B.left=3"),
    "the reaction is not back for the next hero": (
        ".BXM.", {}, "move a1; react B cimeterre = 2; end; move e1", "M.at=e1"),
    "the reaction is back at one's own turn": (
        ".BX", {}, "move a1; react B cimeterre = 2; end", "X.reaction=True"),
    "a new round does not bring it back": (
        ".XM../B....", {}, "end; end; move a1; react X masse-d-armes = 2; end", "M.reaction=False"),
    "the fallen do not react": (
        ".XM...B", {"M": "hp: 0"}, "end; death_save = 10; end; move a1", "X.at=a1"),
    "a dropped mover stops and is spared": (
        ".BX/..Z", {"B": "hp: 1"}, "move a1; react B cimeterre = 16 1",
        "B.at=b1 B.state=dying B.saves=0/0 Z.reaction=True"),
    "dropped while crossing an ally": (
        "BM./X..", {"B": "hp: 1"}, "move b1 c1; react B cimeterre = 16 1", "B.at=a1 M.at=b1"),
    "struck on an ally's square, from afar": (
        "BM./..X", {}, "move b1 a1; react B cimeterre = 16 1", "B.hp=10"),
    "a bitten mover crawls on": (
        "..BL", {}, "move b1 a1; react B morsure = 15 1", "B.at=a1 B.left=2 B.prone=True"),
    "a goblin slips away and keeps its action": (
        "BG.", {}, "end; escape; move c1", "G.at=c1 G.action=True"),
    "dodging hinders": ("BX", {}, f"dodge; end; {BLADE} = 20 2", "B.hp=12"),
    "dodging hinders a reaction": (
        ".BX", {}, "dodge; move a1; react B cimeterre = 20 2", "B.hp=12"),
    "dodging ends at one's next turn": (
        "BX", {}, f"dodge; end; end; end; {BLADE} = 16 1", "B.hp=10"),
    "help serves one attack": (
        "BXM/.Y.", {}, "help X; end; attack X masse-d-armes = 1 8 1; end; attack X epee-courte = 1",
        "X.hp=8"),
    "help does not serve the helper": (
        "BX.", {}, "help X; end; move c1; react X epee-longue = 2", "X.hp=11"),
    "help lapses": (
        "BXM", {}, "help X; end; end; end; end; attack X masse-d-armes = 8 1", "X.hp=8"),
    "using an ally's help leaves one's own": (
        "BX./M..", {},
        "help X; end; help X; end; move c1; react X epee-longue = 2 2;"
        "react X masse-d-armes = 2 2", "X.at=c1"),
    "a shove is resisted on the DC": ("BX.", {}, "push X = 12", "X.at=b1 B.action=False"),
    "a push provokes nothing": ("BX./M..", {}, "push X = 11", "X.at=c1"),
    "a push goes straight": ("B../.X./...", {}, "push X = 1", "X.at=c3"),
    "a wall stops a push": ("BX#", {}, "push X = 1", "X.at=b1 X.hp=11"),
    "a creature stops a push": ("BXZ", {}, "push X = 1", "X.at=b1"),
    "the edge stops a push": ("BX", {}, "push X = 1", "X.at=b1"),
    "rubble does not": ("BX~", {}, "push X = 1", "X.at=c1"),
    "a chasm ends the fight": ("BXO", {}, "push X = 1", "X.state=dead"),
    "knocked down": ("BX.", {}, "knock_down X = 11", "X.at=b1 X.prone=True"),
    "a dodger saves with advantage": ("BX.", {}, "end; dodge; end; push X = 1 12", "X.at=b1"),
    "no mastery unless listed": ("BX", {}, f"{SWORD} = 7 1; end; {BLADE} = 16 1", "B.hp=10"),
    "sap hinders": ("BX", MASTER, f"{SWORD} = 7 1; end; {BLADE} = 20 2", "B.hp=12"),
    "sap needs a hit": ("BX", MASTER, f"{SWORD} = 6; end; {BLADE} = 16 1", "B.hp=10"),
    "sap is used once": (
        ".BX", MASTER, f"{SWORD} = 7 1; move a1; react B cimeterre = 2 2; end; move b1;"
        f"{BLADE} = 16 1", "B.hp=10"),
    "sap lapses": (
        ".BX", MASTER, f"{SWORD} = 7 1; end; end; move a1; react B cimeterre = 16 1", "B.hp=10"),
    "slow takes two squares": ("B..X", MASTER, "attack X javeline = 7 1; end", "X.left=4"),
    "slow makes standing cheaper": (
        "BX", MASTER | {"X": "prone: true"}, "attack X javeline = 7 7 1; end; stand", "X.left=2"),
    "slow lapses": ("B..X", MASTER, "attack X javeline = 7 1; end; end; end", "X.left=6"),
    "slow cuts a move short": (
        "BX.....", MASTER, "end; move c1 d1 e1 f1 g1; react X javeline = 7 1", "X.at=f1 X.left=0"),
    "graze works on a 1": ("BX", GREATSWORD, "attack X epee-a-deux-mains = 1", "X.hp=8"),
    "graze adds nothing to a hit": (
        "BX", GREATSWORD, "attack X epee-a-deux-mains = 7 1 1", "X.hp=6"),
    "a wolf hunts in a pack": ("XBL", {}, "end; end; attack B morsure = 1 15 1", "B.hp=9"),
}
# Maud plays first, then Brann, who is dying, then the bandit next to him.
AT_ZERO = {
    "cure B mot-de-guerison = 1 2": "B.hp=6 B.prone=True M.action=True",
    "cure B soins = 8 8": "B.hp=12 M.action=False",
    "cure B potion = 1 1; cure B soins = 1 1": "B.hp=9",
    "cure B soins = 1 1; end; end; end; cure B mot-de-guerison = 1 1": "B.hp=10",
    "cure B potion = 1 1; end; stand": "B.left=3 B.action=True",
    "first_aid B = 7": "B.state=stable",
    "first_aid B = 6": "B.state=dying B.saves=0/0 M.action=False",
    "first_aid B = 7; end": "X.left=6",
    "end; death_save = 1": "B.saves=0/2",
    "end; death_save = 9": "B.saves=0/1",
    "end; death_save = 10": "B.saves=1/0",
    "end; death_save = 20; stand": "B.hp=1 B.left=3 B.action=True",
    "end; death_save = 1; end; end; end; death_save = 9": "B.state=dead",
    "end; death_save = 10; end; end;" * 2 + "end; death_save = 10": "B.state=stable B.saves=0/0",
    "end; death_save = 9; end; end; cure B potion = 1 1": "B.saves=0/0 B.state=conscious",
    f"end; death_save = 10; end; {BLADE} = 1 16 1 1": "B.saves=1/2",
}
TOTAL_COVER = {"extra": "cover: [{cover: total, target: c1}]"}
MAUD = {"order": "MBX"}
REFUSALS = [
    ("B#.X", {}, "", "move b1", Illegal.BLOCKED),
    ("B=.X", {}, "", "move b1", Illegal.BLOCKED),
    ("BO.X", {}, "", "move b1", Illegal.BLOCKED),
    ("B..X", {}, "", "move c1", Illegal.BLOCKED),
    ("B..X", {}, "", "move a2", Illegal.BLOCKED),
    ("B#.X/....", {}, "", "move b2", Illegal.CORNER),
    ("B..X/#...", {}, "", "move b2", Illegal.CORNER),
    ("BM.X", {}, "", "move b1", Illegal.OCCUPIED),
    ("BX.", {}, "", "move b1", Illegal.OCCUPIED),
    ("BX.", {}, "", "move b1 c1", Illegal.FOE_IN_THE_WAY),
    ("B~~.~.X", {}, "move b1 c1 d1", "move e1", Refusal.TOO_FAR),
    ("B~~~..X", {}, "move b1 c1 d1", "move e1", Refusal.NO_MOVEMENT),
    ("B....X", PRONE, "move b1 c1", "stand", Refusal.TOO_FAR),
    ("BX", {}, "", "stand", Illegal.NOT_PRONE),
    ("BX", {}, "dodge", SWORD, Refusal.ACTION_SPENT),
    ("BX", {}, f"{SWORD} = 2", "dash", Refusal.ACTION_SPENT),
    ("B.X", {}, "", SWORD, Illegal.OUT_OF_REACH),
    ("B.X", {}, "", "help X", Illegal.NOT_ADJACENT),
    ("B.X", {}, "", "push X", Illegal.NOT_ADJACENT),
    ("B.X", TOTAL_COVER, "", "attack X javeline", Illegal.TOTAL_COVER),
    ("BX", {}, "", "attack X arc-court", Illegal.UNKNOWN),
    ("BX", {}, "", "escape", Illegal.UNKNOWN),
    ("BX", {}, "", "attack Q javeline", Illegal.NO_TARGET),
    ("BX", {}, "", "react X javeline", Illegal.NOT_NOW),
    ("BX", {}, "", "death_save", Illegal.NOT_NOW),
    (".BX", {}, "move a1", "end", Illegal.NOT_NOW),
    ("SB", {}, "", "pass", Illegal.NOT_NOW),
    ("SB.", {}, "move c1", "react B arc-court", Illegal.NOT_NOW),
    ("BX..", TWO_REACHES, "end; move c1 d1", "react X coutille", Illegal.STILL_IN_REACH),
    ("BX..", TWO_REACHES, "end; move c1 d1; pass", "react X dague", Illegal.OUT_OF_REACH),
    (".BX", {"B": "hp: 1"}, "move a1; react B cimeterre = 16 1", "dodge", Illegal.DOWN),
    ("BMX", {"M": "hp: 0"}, "end", "end", Illegal.NOT_NOW),
    ("BMX", {"M": "hp: 0"}, "first_aid M = 20; end; end", "first_aid M", Illegal.NOT_DYING),
    ("MBX", MAUD, "cure B mot-de-guerison = 1 1", "cure B soins", Illegal.ONE_SLOT),
    ("MBX", MAUD, "cure B soins = 1 1", "cure B mot-de-guerison", Illegal.ONE_SLOT),
    ("MBX", MAUD, "cure B potion = 1 1", "cure B mot-de-guerison", Refusal.BONUS_ACTION_SPENT),
    ("MBX", MAUD, "cure B potion = 1 1; end; end; end", "cure B potion", Illegal.NONE_LEFT),
    ("M.BX", MAUD, "", "cure B soins", Illegal.OUT_OF_REACH),
]
# fmt: on


@pytest.mark.parametrize(("rows", "changes", "script", "expected"), CASES.values(), ids=CASES)
def test_a_rule(rows, changes, script, expected):
    check(play(start(rows, **changes), script), expected)


@pytest.mark.parametrize(("script", "expected"), AT_ZERO.items())
def test_cures_and_death_saves(script, expected):
    setting = start("MBX", "MBX", B="hp: 0")
    check(play(setting, script), expected)


@pytest.mark.parametrize(("rows", "changes", "script", "text", "reason"), REFUSALS)
def test_a_refused_command_gives_its_reason_and_changes_nothing(
    rows, changes, script, text, reason
):
    state, command = play(start(rows, **changes), script), Command.parse(text)
    done = apply(state, command, Scripted([]))
    assert (done.outcome, done.trace) == (state, (Refused(reason),))
    assert command not in legal_commands(state)


@pytest.mark.parametrize(("face", "hp"), [(17, 12), (18, 10)])
def test_a_reaction_meets_the_cover_of_the_square_being_left(face, hp):
    state = start("BM./X..", extra="cover: [{cover: half, target: b1}]")
    check(play(state, f"move b1 c1; react B cimeterre = {face}" + " 1" * (hp < 12)), f"B.hp={hp}")


def test_the_path_shown_goes_round_rubble_and_avoids_a_reaction():
    def ways(rows):
        state = start(rows)
        found = routes(state, state.active).items()
        return {str(square): (way.cost, way.provokes) for square, way in found}

    rubble = ways("......./..~~~../B.~~~.X/..~~~../..~~~..")
    assert (rubble["f2"], rubble["d3"]) == ((5, ()), (5, ()))
    assert "g3" not in rubble
    assert ways("B..../...../..X..")["e1"] == (4, ())
    assert ways(".BX") == {"a1": (1, ("X",))}


@pytest.mark.parametrize(
    ("rows", "faces", "order"),
    [
        ("BS", "10 9", "SB"),
        ("BS", "12 10", "BS"),  # a tie goes to the hero,
        ("BYX", "12 10 1", "YBX"),  # then to the higher Dexterity,
        ("BXS", "1 12 10", "SXB"),
        ("MBX", "10 10 1", "BMX"),  # then to the first listed
        ("BZX", "1 10", "XZB"),  # two bandits share a roll
    ],
)
def test_initiative(rows, faces, order):
    state = play(scenario(rows).setting, f"initiative = {faces}")
    assert "".join(token for token, _ in state.order) == order
    assert state.active.token == order[0]

"""The judgement of a turn, against a brute force that only knows `legal_commands` and `odds`."""

from fractions import Fraction
from functools import cache, partial

import pytest

from encounter.action import Cue
from encounter.commands import END, PASS, Verb
from encounter.engine import apply, legal_commands
from encounter.habits import hindered
from encounter.judgement import Choice, Finding, judge, judge_reaction
from encounter.tactics import choose
from resolver.odds import odds
from tests.scenarios import plan_of, play, start

MEMO = {}


def outcomes(state, command):
    """Foes answer as their tactic does."""
    for after, share in odds(partial(apply, state, command), MEMO).items():
        if after.pending:
            yield from ((last, share * more) for last, more in outcomes(after, choose(after)))
        else:
            yield after, share


def blows(state):
    me = state.active
    return [
        command
        for command in legal_commands(state)
        if command.verb in (Verb.ATTACK, Verb.OFFHAND, Verb.CLEAVE)
        or (command.verb is Verb.CAST and not me.sheet.spells[command.means].level)
    ]


def score(worth):
    return worth[0] + 5 * worth[1]


@cache
def brute_worth(state, blow, depth=2):
    """Hit points taken and foes felled, with the best next blow."""
    damage = felled = Fraction(0)
    for after, share in outcomes(state, blow):
        nexts = [brute_worth(after, then, 1) for then in blows(after)] if depth > 1 else []
        more = max(nexts, key=lambda worth: (score(worth), worth), default=(0, 0))
        foes = [(foe, after.fighter(foe.token)) for foe in state.foes(state.active)]
        damage += share * (more[0] + sum(old.health.hp - new.health.hp for old, new in foes))
        felled += share * (more[1] + sum(new.gone for _, new in foes))
    return damage, felled


def stances(state):
    """Every square and posture that provokes nothing, by one of its shortest ways."""
    found, queue, seen = {}, [((), state)], {state}
    for steps, here in queue:
        found.setdefault((here.active.square, here.active.prone), (steps, here))
        for step in legal_commands(here):
            if step.verb in (Verb.MOVE, Verb.STAND):
                there = apply(here, step, None).outcome
                if not there.pending and there not in seen:
                    seen.add(there)
                    queue.append(((*steps, step), there))
    return list(found.values())


def touching(state):
    return any(state.active.distance(foe) == 1 for foe in state.foes(state.active))


def choices(state, commands):
    found = []
    for command in commands:
        found.append(Choice(state, command))
        state = apply(state, command, None).outcome
    return found


def beats(rival, played, same):
    margin = score(rival) / (10 if same else 4)
    return (
        rival[0] >= played[0]
        and rival[1] >= played[1] - Fraction(1, 20)
        and score(rival) - score(played) >= max(Fraction(1, 2), margin)
    )


ALDRIC = "hero: aldric, weapons: [dague], spells: [trait-de-feu, rayon-de-givre], shove: false"
RUNA = "hero: runa, weapons: [hache-a-deux-mains], masteries: [hache-a-deux-mains]"
TWO = "weapons: [epee-courte, dague], masteries: [epee-courte, dague], features: [deux-armes]"
SNEAK = "features: [attaque-sournoise]"
BOARDS = {
    "prone": {"rows": "B X ./. . G", "B": "prone: true"},
    "a prone foe gives advantage": {"rows": "X B Z/. . .", "Z": "prone: true"},
    "a prone foe, from afar": {"rows": "B . . X", "X": "prone: true"},
    "a wounded foe": {"rows": "X B Z/. . .", "X": "hp: 4", "Z": "hp: 4, ac: 18"},
    "cover": {"rows": "B . = . X/. . . . .", "extra": "cover: computed", "B": ALDRIC},
    "cantrips at a zombie": {
        "rows": "M Z/. .",
        "M": "spells: [flamme-sacree]",
        "Z": "monster: zombi, weapons: [coup], hp: 1",
    },
    "a sneak attack": {"rows": "Y . X/. . B/Z . .", "order": "YBXZ", "Y": SNEAK},
    "two weapons": {"rows": "Y X ./# . Z", "Y": TWO, "X": "hp: 5", "Z": "hp: 3, ac: 19"},
    "cleave": {"rows": "B X Z/. . .", "B": RUNA, "X": "hp: 6", "Z": "hp: 6"},
    "a boss redirects": {
        "rows": "B G/. X",
        "B": f"{RUNA}, prone: true",
        "G": "monster: chef-gobelin, hp: 6",
        "X": "hp: 4, ac: 19",
    },
}


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_every_blow_is_judged_as_an_exhaustive_search_would(board):
    state = start(**board)
    plays = [(steps, there, blow) for steps, there in stances(state) for blow in blows(there)]
    findings = set()
    for steps, there, blow in plays:
        mine, found = brute_worth(there, blow), judge(choices(state, (*steps, blow)))
        may_close_in = touching(there) or hindered(there, blow)
        allowed = [
            (brute_worth(spot, other), other == blow)
            for way, spot, other in plays
            if may_close_in or not touching(spot) or spot.active.square == state.active.square
        ]
        better = [score(theirs) for theirs, same in allowed if beats(theirs, mine, same)]
        assert found.played.worth == mine
        assert found.loss == (max(better) - score(mine) if better else 0), (steps, blow)
        if better:
            assert found.rival.worth == brute_worth(*choices(state, found.better)[-1])
        findings.add(found.finding)
    assert findings == {Finding.STRUCK, Finding.WEAKER}


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_an_idle_turn_loses_what_the_best_play_is_worth(board):
    state = start(**board)
    best = max(score(brute_worth(there, b)) for _, there in stances(state) for b in blows(there))
    assert judge([Choice(state, END)]).loss == best


def test_the_risk_of_two_opportunity_attacks_is_that_of_being_hit_at_all():
    state = start("X . . ./B . . ./Z . . .")
    (move,) = plan_of("move b2 c2")
    hurt = sum(share for after, share in outcomes(state, move) if after.active.health.hp < 12)
    found = judge([Choice(state, move)])
    assert (found.finding, found.risk) == (Finding.PROVOKED, hurt)
    assert hurt == 1 - Fraction(15, 20) ** 2  # +3 against AC 19


def judged(state, script):
    found = []
    for step in script.split(";"):
        (command,) = plan_of(step.partition("=")[0])
        if state.decider is state.active:
            found.append(Choice(state, command))
        state = play(state, step)
    return judge(found)


BLESS = "spells: [benediction, rayon-tracant]"


@pytest.mark.parametrize(
    ("board", "script", "finding"),
    [
        pytest.param({"rows": "B X"}, "dodge; end", Finding.UNUSED, id="a needless dodge"),
        pytest.param({"rows": "B X", "B": "hp: 6"}, "dodge; end", None, id="a dodge when hurt"),
        pytest.param({"rows": "B X", "B": "hp: 6"}, "end", Finding.UNUSED, id="idle when hurt"),
        pytest.param(
            {"rows": "X B . .", "B": "hp: 6"}, "disengage; move c1 d1; end", None, id="a retreat"
        ),
        pytest.param(
            {"rows": "X B . .", "B": "hp: 6"},
            "move c1 d1; react B cimeterre = 2; end",
            None,
            id="a flight",
        ),
        pytest.param(
            {"rows": "X B ."},
            "attack X epee-longue = 2; move c1; react B cimeterre = 2; end",
            Finding.PROVOKED,
            id="a needless step, though it was not punished",
        ),
        pytest.param({"rows": "B X"}, "knock_down X = 2; end", None, id="a shove"),
        pytest.param(
            {
                "rows": "B X . O",
                "B": "weapons: [marteau-de-guerre], masteries: [marteau-de-guerre]",
            },
            "attack X marteau-de-guerre = 2; end",
            Finding.CHASM,
            id="the Push mastery, into a chasm",
        ),
        pytest.param(
            {"rows": "X M . . B", "order": "MBX", "B": "hp: 0"},
            "disengage; move c1 d1; cure B potion = 1 1; end",
            Finding.RESCUE,
            id="on the way to a fallen friend",
        ),
        pytest.param({"rows": "B X O"}, "push X = 20; end", Finding.CHASM, id="into a chasm"),
        pytest.param(
            {"rows": "B . . . . . ./# # # # # # ./X . . . . . .", "extra": "cover: computed"},
            "dash; move b1 c1 d1 e1 f1 g1 g2 g3 f3 e3 d3 c3; end",
            Finding.RAN,
            id="a dash round a wall",
        ),
        pytest.param(
            {"rows": "B M X", "order": "MBX", "B": "hp: 0"},
            "first_aid B = 2; end",
            Finding.RESCUE,
            id="first aid",
        ),
        pytest.param(
            {"rows": "M X", "M": BLESS}, "cast benediction M; end", Finding.SUPPORT, id="bless"
        ),
        pytest.param(
            {"rows": "M X", "M": BLESS},
            "attack X masse-d-armes = 2; end",
            Finding.STRUCK,
            id="a slot is kept",
        ),
        pytest.param(
            {"rows": "Y X", "Y": TWO},
            "attack X epee-courte = 2; end",
            Finding.UNUSED,
            id="the second weapon is forgotten",
        ),
        pytest.param(
            {"rows": "B X/. Z", "B": RUNA},
            "attack X hache-a-deux-mains = 15 1; end",
            Finding.UNUSED,
            id="cleave is forgotten",
        ),
    ],
)
def test_what_is_blamed_and_what_is_not(board, script, finding):
    found = judged(start(**board), script)
    assert (found and found.finding) == finding


@pytest.mark.parametrize(
    ("hero", "finding"),
    [
        pytest.param("", Finding.PASSED, id="a free attack"),
        pytest.param("spells: [bouclier], supplies: {slot: 1}", None, id="kept for Shield"),
    ],
)
def test_letting_a_foe_leave(hero, finding):
    state = play(start("B X .", "XB", B=hero), "move c1")
    assert state.cue(state.decider) is Cue.LEAVING
    found = judge_reaction(Choice(state, PASS))
    assert (found and found.finding) == finding

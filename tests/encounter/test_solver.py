"""The odds of plans, and the proof that no plan is better."""

from collections import defaultdict
from fractions import Fraction
from functools import cache, partial
from random import Random

import pytest

from encounter.commands import END
from encounter.engine import apply, legal_commands
from encounter.solver import solve
from encounter.tactics import choose
from lessons.activities.grid.puzzle import Puzzle
from resolver.odds import odds
from tests.checking import problems, write
from tests.encounter.puzzle_odds import ODDS
from tests.scenarios import plan_of, puzzle, shipped

PUZZLES = {one.id.removeprefix("defi-"): one for one in shipped("defis", Puzzle)}


@pytest.mark.parametrize("name", PUZZLES)
def test_every_option_has_its_known_odds(name):
    options = PUZZLES[name].options
    found = [PUZZLES[name].chance(play.plan) for play in options]
    assert found == list(ODDS[name])
    assert (options[0].best, options[1].tempting) == (True, True)


def test_rubble_before_the_exit_makes_the_dash_the_best_play():
    rows, out = "X.#####/.Y.~~.*/Z.#####", "move c2 d2 e2 f2 g2"
    twin = puzzle(rows, "goal: {at_exit: Y, standing: Y}", Y="hp: 2, weapons: [epee-courte]")
    actions = ("dash", "disengage", "dodge", "attack X epee-courte")
    assert [twin.chance(plan_of(f"{act}; {out}")) for act in actions] == [Fraction(1, 4), 0, 0, 0]
    chance, plan = solve(twin.challenge)
    assert chance == Fraction(1, 4)
    assert "dash" in map(str, plan)


@pytest.mark.parametrize(
    "name",
    ["diagonale", "guepier", "trop-pres", "cible-a-terre", "tenir-bon", "gouffre", "meme-rate"],
)
def test_the_solver_finds_the_best_play_unaided(name):
    chance, plan = solve(PUZZLES[name].challenge)
    assert chance == PUZZLES[name].chance(plan) == ODDS[name][0]


def brute_force(challenge):
    """Every plan, none dropped."""

    @cache
    def outcomes(state, command):
        return odds(partial(apply, state, command))

    def after(spread, command):
        found = defaultdict(Fraction)
        for state, share in spread.items():
            for new, part in outcomes(state, command).items():
                reached = {new: share * part}
                for end, weight in (
                    after(reached, choose(new)) if new.pending else reached
                ).items():
                    found[end] += weight
        return found

    @cache
    def worth(state, command):
        return sum(
            share * (challenge.met(end) if end.round > 1 else worth(end, choose(end)))
            for end, share in after({state: 1}, command).items()
        )

    def chances(rehearsal, spread):
        yield sum(share * worth(state, END) for state, share in spread.items())
        for command in set(legal_commands(rehearsal)) - {END}:
            then = apply(rehearsal, command, None).outcome
            while then.pending:
                then = apply(then, choose(then), None).outcome
            yield from chances(then, after(spread, command))

    return max(chances(challenge.start, {challenge.start: 1}))


WEAK = {"B": "hp: 2, weapons: [epee-longue]", "X": "hp: 4"}
HEALER = {"M": "hp: 1, cures: [potion]", "X": "hp: 3"}
HELD = {"B": f"{WEAK['B']}, grappled_by: X", "X": "hp: 4, features: [lutte]"}
HOLDING = {"B": f"{WEAK['B']}, features: [lutte]", "X": "hp: 9, grappled_by: B"}


@pytest.mark.parametrize(
    ("rows", "extra", "changes"),
    [
        ("*~BX", "goal: {at_exit: B, standing: B, down: X}", WEAK),
        ("~~BX", "goal: {standing: B}, then: [X]", WEAK),
        ("~BXO", "goal: {down: X, unhurt: B}, then: [X]", WEAK | {"X": "hp: 9"}),
        ("*~MX", "goal: {at_exit: M, standing: M, hurt: X}", HEALER),
        ("B~XM", "goal: {down: X}, then: [M]", WEAK | {"M": "tactic: hold, cures: []"}),
        ("BS~", "goal: {hurt: S}, then: [S]", {"B": WEAK["B"], "S": "tactic: skirmish, hp: 2"}),
        ("*~BL", "goal: {at_exit: B, hurt: L}", {"B": "hp: 5, weapons: [poing]"}),
        ("~BX~", "goal: {free: B, standing: B}, then: [X]", HELD),
        ("~BXM", "goal: {free: B}, then: [X, M]", HELD | {"M": "tactic: hold, cures: []"}),
        ("*~BX", "goal: {at_exit: B, standing: B, hurt: X}", HOLDING),
    ],
)
def test_pruning_loses_no_plan(rows, extra, changes):
    challenge = puzzle(rows, extra, **changes).challenge
    assert 0 < solve(challenge)[0] == brute_force(challenge)


SWORD, BOW = ("attack G epee-courte", "11/20"), ("attack G arc-court", "121/400")


def point_blank(*options):
    return puzzle("YG", "goal: {down: G}", options, G="hp: 4")


def test_a_sound_puzzle_has_no_fault():
    assert list(point_blank(SWORD, BOW).faults()) == []


@pytest.mark.parametrize(
    ("options", "where", "said"),
    [
        ((SWORD, (BOW[0], "1/4")), ("options", 1, "odds"), "121/400"),
        ((("dodge", "1/2"), ("dash", "0")), ("options", 0, "odds"), "probabilité de 0"),
        ((BOW, ("dodge", "0")), ("options",), "attack G epee-courte"),
        ((SWORD, ("dodge; dash", "0")), ("options", 1, "plan"), "Ton action est déjà prise"),
        ((SWORD, ("end", "0")), ("options", 1, "plan"), "se termine tout seul"),
        ((SWORD, SWORD), ("options", 1), "strictement moins bonne"),
    ],
)
def test_a_fault_is_placed_and_explained(options, where, said):
    (fault,) = point_blank(*options).faults()
    assert fault.where == where
    assert said in fault.message


def test_a_proof_stops_at_the_state_cap():
    (fault,) = point_blank(SWORD, BOW).faults(effort=2)
    assert "trop vaste" in fault.message


def test_check_gives_the_line_of_a_wrong_chance(tmp_path):
    lesson = """title: Essai
blocks:
  - type: puzzle
    id: essai
    title: Essai
    map: B X
    creatures: {B: {hero: brann, weapons: [epee-longue]}, X: {monster: bandit, hp: 4}}
    goal: {down: X}
    options:
      - {text: Frapper, plan: [attack X epee-longue], odds: 7/10, best: true}
      - {text: Esquiver, plan: [dodge], odds: 1/2, tempting: true}
    mission: abats-le.
    hint: Frappe.
    reminder: Frappe.
    mentor: Frappe.
"""
    ((line, message),) = problems(write(tmp_path, lesson))
    assert line == 11
    assert "annonce 1/2" in message


KITS = {
    "two weapons": "hero: ysel, weapons: [epee-courte, dague], features: [deux-armes]",
    "cleave": "hero: runa, weapons: [coutille, hallebarde], masteries: [hallebarde]",
    "two attacks": "hero: brann, weapons: [poing], shove: true, features: [attaque-supplementaire]",
    "spells": "hero: aldric, spells: [rayon-de-givre, bouclier], supplies: {slot: 1}",
    "a cone": "hero: aldric, spells: [mains-brulantes], supplies: {slot: 1}",
    "a grapple": "hero: brann, weapons: [poing], features: [lutte]",
    "a readied blow": "hero: maud, weapons: [poing, arc-court], features: [intention]",
    "a push": "hero: brann, weapons: [massue], masteries: [massue]",
    "rage": "hero: runa, weapons: [poing], features: [rage], supplies: {rage: 1}",
}
FOES = ("bandit", "loup", "zombi", "chef-gobelin", "sbire-gobelin")


GOALS = ("down: X", "hurt: Z", "unhurt: B", "standing: B", "at_exit: [B, X]")


def small_puzzle(kit, seed):
    """One row of four squares, so that every plan can be tried."""
    random = Random(f"{kit}:{seed}")
    row = "".join(random.sample(["B", "X", "Z", random.choice("~~*O")], 4))
    goals = random.sample(GOALS[: 4 + ("*" in row)], random.randint(1, 2))
    then = random.sample("XZ", random.randint(0, 1))
    foes = {
        token: f"monster: {random.choice(FOES)}, name: {token}, weapons: [], hp: {hp}"
        for token, hp in (("X", random.randint(1, 6)), ("Z", 1))
    }
    hero = f"weapons: [], shove: false, hp: 2, {KITS[kit]}"
    extra = f"goal: {{{', '.join(goals)}}}, then: [{', '.join(then)}]"
    return puzzle(row, extra, B=hero, **foes).challenge


@pytest.mark.parametrize("kit", KITS)
def test_pruning_loses_no_plan_of_a_random_puzzle(kit):
    challenges = [small_puzzle(kit, seed) for seed in range(8)]
    found = [solve(challenge)[0] for challenge in challenges]
    assert found == list(map(brute_force, challenges))
    assert any(0 < chance < 1 for chance in found)


@pytest.mark.parametrize(
    ("rows", "extra", "changes", "chance"),
    [
        # Either of two blows at 7 in 10; the dague's 1d4 always hurts.
        ("BX", "goal: {hurt: X}", {"B": KITS["two weapons"]}, 1 - Fraction(3, 10) ** 2),
        # Only Cleave hurts both: the first hit, then the second.
        ("BXZ", "goal: {hurt: X, down: Z}", {"B": KITS["cleave"], "Z": "hp: 1"}, Fraction(49, 100)),
    ],
)
def test_the_solver_counts_on_a_second_blow(rows, extra, changes, chance):
    assert solve(puzzle(rows, extra, **changes).challenge)[0] == chance

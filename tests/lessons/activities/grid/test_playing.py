"""Puzzles and fights as a learner plays them."""

import json

import pytest

from encounter.tactics import choose
from lessons.activities.grid.fight import Fight
from lessons.activities.grid.puzzle import Puzzle
from lessons.classroom.own_lesson import read_own_lesson
from lessons.play import mastery
from lessons.play.protocol import Context
from resolver.hit_points import State
from tests.checking import FIXTURES
from tests.pages import buttons_of, entries_of
from tests.scenarios import scenario, shipped, words

DIAGONAL = shipped("defis", Puzzle)[0]
GUIDED, FREE, *_ = shipped("combat", Fight)
BEST = "move b2 c3 d4 e5 f6; attack X epee-longue; grade"


def sit(block, saved=None):
    """As after a reload."""
    return block.open(json.loads(json.dumps(saved or {})), Context(seed=1))


def click(play, script):
    """`attack X javeline = 12, 3` gives real dice, a handful at a time; `announce = 9` a sum."""
    for step in script.split(";"):
        do, _, typed = map(str.strip, step.partition("="))
        real = typed and do != "announce"
        play = play.press(f"real {do}" if real else do, {"sum": typed})
        for handful in typed.split(",") if real else ():
            play = play.press("typed", {"dice": handful})
        if real and not play.error:
            play = play.press("virtual" if play.asking else "dice", {})
    return play


def suggested(play):
    if play.log.owes_sum:
        return "skip"
    return str(choose(play.log.now.state)) if play.log.yours else "next"


def go_on(play, pick=suggested, clicks=500):
    for _ in range(clicks):
        if play.log.over and not play.log.owes_sum:
            break
        play = click(play, pick(play))
    return play


@pytest.mark.parametrize(
    ("script", "stars"),
    [
        (BEST, 3),
        ("move b1 c2 d3 e4 f5; move g6; attack X epee-longue; grade", 3),
        (f"dodge; undo; {BEST}", 3),
        (f"hint; {BEST}", 2),
        (f"dodge; grade; retry; {BEST}", 2),
        (f"options; options; {BEST}", 2),
        (f"hint; hint; hint; {BEST}", 1),
        (f"{BEST}; retry; hint; {BEST}", 3),
    ],
)
def test_any_plan_that_ties_the_best_wins_its_stars(script, stars):
    table = click(sit(DIAGONAL), script)
    assert "70 fois sur 100 : c'est le meilleur" in words(table)
    assert mastery.stars(table.saved, DIAGONAL.id) == stars


def test_a_worse_plan_is_shown_beside_the_best():
    table = click(sit(DIAGONAL), "dodge; grade")
    assert "réussit 0 fois sur 100 ; le meilleur, 70" in words(table)
    assert mastery.stars(table.saved, DIAGONAL.id) == 0


def test_one_lettered_option_wins():
    tables = [click(sit(DIAGONAL), f"options; option {n}") for n in range(3)]
    assert sorted(mastery.stars(table.saved, DIAGONAL.id) for table in tables) == [0, 0, 2]


@pytest.mark.parametrize("puzzle", shipped("defis", Puzzle), ids=lambda puzzle: puzzle.id)
def test_rolling_tells_the_story_and_leaves_the_grade(puzzle):
    table = click(sit(puzzle), "; ".join([*map(str, puzzle.best.plan), "grade", "roll"]))
    while "next" in buttons_of(table.view):
        table = click(table, "next")
    assert "Ta note ne dépend pas de ces dés" in words(table)
    told = "verdict; open detail"
    assert words(click(sit(puzzle, table.saved), told)) == words(click(table, told))
    assert mastery.stars(table.saved, puzzle.id) == 3


@pytest.mark.parametrize(
    ("script", "said", "kept"),
    [
        ("attack X epee-longue", "Hors de portée", 0),
        ("move b2 c3 d4 e5; dodge; dash", "Ton action est déjà prise. Il te reste 2 cases", 2),
        ("move b1 c1 d1 e1 f1 g1 g2", "Il te faudrait 7 cases", 0),
        ("move z9", "On ne passe pas", 0),
        ("move b2; move c3; undo", "Ton plan : Aller en b2.", 1),
        ("undo; abracadabra", "Touche une case", 0),
    ],
)
def test_a_plan_keeps_only_what_is_legal(script, said, kept):
    table = click(sit(DIAGONAL), script)
    assert said in words(table)
    assert len(table.plan) == kept


def test_the_suggested_plays_tell_the_guided_story():
    seen = []

    def watch(table):
        if "skip" in buttons_of(table.view):
            seen.append("sum")
            return "skip"
        if "pass" in buttons_of(table.view):
            seen.append("reaction")
        for hero in (f for f in table.log.now.state.fighters if f.sheet.hero):
            if not hero.health.hp:
                seen.append(f"{hero.token} down")
            elif f"{hero.token} down" in seen and not hero.prone:
                seen.append("up again")
        return suggested(table)

    table = go_on(sit(GUIDED), watch)
    assert {"sum", "reaction", "up again"} <= set(seen)
    assert "Victoire" in words(click(table, "review"))
    assert mastery.stars(table.saved, GUIDED.id) == 3
    assert mastery.is_mastered(table.saved, GUIDED.id)


def test_restarting_meets_the_same_dice():
    first = go_on(sit(GUIDED))
    again = click(first, "restart")
    assert again.log.entries == ()
    assert go_on(again).log.entries == first.log.entries


def test_a_new_deal_brings_other_dice():
    first = go_on(sit(GUIDED))
    assert go_on(click(first, "redeal")).log.entries != first.log.entries


def test_undoing_meets_the_same_dice():
    first = go_on(sit(GUIDED))
    undone = click(first, "undo; undo; undo")
    assert undone.log.yours
    assert len(undone.log.entries) <= len(first.log.entries) - 3
    assert go_on(undone).log.entries == first.log.entries


DUEL = scenario("BX")


def test_a_refusal_in_a_fight_is_explained():
    table = click(sit(DUEL), "initiative = 20; dodge; dash")
    assert "Ton action est déjà prise" in words(table)


def test_a_stored_fight_resumes():
    table = go_on(sit(GUIDED), clicks=9)
    again = sit(GUIDED, table.saved)
    assert again.log.now.state == table.log.now.state
    assert words(again) == words(table)


@pytest.mark.parametrize(
    ("edited", "restarts"),
    [
        (scenario("B.X"), True),
        (scenario("BX", X="hp: 5"), True),
        (scenario("BX", "cover: [{cover: half}]"), True),
        (scenario("BX", "title: Autre"), False),
    ],
)
def test_an_edited_scenario_restarts_with_a_notice(edited, restarts):
    table = sit(edited, click(sit(DUEL), "initiative = 20; dodge").saved)
    assert ("Ce combat a été modifié" in words(table)) == restarts
    assert len(table.log.entries) == (0 if restarts else 2)


@pytest.mark.parametrize(
    "same", [{"X": "name: Brigand"}, {"X": "tactic: charge, prone: false"}, {"B": "failures: 0"}]
)
def test_a_name_or_a_key_at_its_default_leaves_the_fingerprint(same):
    assert scenario("BX", **same).fingerprint == DUEL.fingerprint


def test_the_shipped_fights_keep_the_fingerprints_that_learners_store():
    assert (GUIDED.fingerprint, FREE.fingerprint) == ("v2:82548ef2", "v2:14ac08f3")


@pytest.mark.parametrize("fingerprint", ["790c0d2b", DUEL.fingerprint])
def test_a_replay_that_a_rule_now_stops_keeps_what_came_before(fingerprint):
    log = [["initiative", 20, 1], ["dodge"], ["dash"], ["end"]]  # two actions in one turn
    table = sit(DUEL, {DUEL.id: {"scenario": fingerprint, "deal": 0, "sum": None, "log": log}})
    assert list(table.log.entries) == log[:2]
    assert "Ce combat a été corrigé" in words(table)


def test_the_first_stored_format_opens():
    saved = entries_of((FIXTURES / "progress-v1-grid.json").read_text("utf-8"))
    assert "c'est le meilleur" in words(sit(DIAGONAL, saved))
    assert mastery.stars(saved, DIAGONAL.id) == 3
    table = sit(GUIDED, saved)
    assert "modifié" not in words(table)
    assert table.log.now.state.round == 2
    assert go_on(table).log.now.state.heroes_won


def test_a_stalemate_leaves_a_fight_that_can_be_restarted():
    lesson = read_own_lesson(
        b"""title: T
blocks:
  - type: fight
    id: f
    title: F
    map: X B . . . . M
    creatures:
      B: {hero: brann, hp: 1, weapons: [epee-longue]}
      M: {hero: maud, weapons: [masse-d-armes], tactic: hold}
      X: {monster: loup, tactic: hold}
"""
    )
    fight, log = lesson.blocks[0], [["initiative", 20, 1, 10], ["end"], ["attack B morsure", 19, 1]]
    stored = {"scenario": fight.fingerprint, "deal": 0, "log": [*log, ["end"], ["end"]]}
    table = click(sit(fight, {"f": stored}), "death_save = 15; " * 3 + "hurry; next; open menu")
    assert table.log.now.state.fighter("B").health.state is State.STABLE
    assert not table.log.over
    assert "Recommencer" in words(table)


def test_an_empty_plan_is_refused_and_costs_no_star():
    table = click(sit(DIAGONAL), "grade")
    assert "Ton plan est vide" in words(table)
    table = click(table, BEST)
    assert mastery.stars(table.saved, DIAGONAL.id) == 3

"""Puzzles and fights as a learner plays them: each click starts again from the stored progress."""

import re
from random import Random

import pytest

from encounter.commands import Verb
from encounter.engine import legal_commands
from encounter.tactics import choose
from lessons.activities.grid.fight import Fight
from lessons.activities.grid.fighting import Fighting
from lessons.activities.grid.planning import Planning
from lessons.activities.grid.puzzle import Puzzle
from lessons.classroom.own_lesson import read_own_lesson
from lessons.play import mastery
from resolver.dice import Seeded
from resolver.hit_points import State
from tests.checking import FIXTURES
from tests.scenarios import buttons, loaded, markup, scenario, shipped, words

DIAGONAL = shipped("defis", Puzzle)[0]
GUIDED, FREE = shipped("combat", Fight)
BEST = "move b2 c3 d4 e5 f6; attack X epee-longue; grade"


def sit(block, progress):
    if isinstance(block, Fight):
        return Fighting(block, progress)
    return Planning(block, progress, 1, lambda: Seeded("essai"))


def click(block, progress, script):
    """`attack X javeline = 12 3` types before it clicks."""
    for step in script.split(";"):
        do, _, typed = step.partition("=")
        table = sit(block, progress)
        table.act(do.strip(), typed.strip())
    return table


def suggested(table):
    return str(choose(table.now.state)) if table.yours else "next"


def go_on(fight, progress, pick=suggested, clicks=500):
    table = sit(fight, progress)
    for _ in range(clicks):
        if table.over:
            break
        table = click(fight, progress, pick(table))
    return table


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
    progress = loaded()
    shown = words(click(DIAGONAL, progress, script).panel())
    assert "70 fois sur 100 : c'est le meilleur" in shown
    assert mastery.stars(progress, DIAGONAL.id) == stars


def test_a_worse_plan_is_shown_beside_the_best():
    progress = loaded()
    shown = words(click(DIAGONAL, progress, "dodge; grade").panel())
    assert "réussit 0 fois sur 100 ; le meilleur, 70" in shown
    assert mastery.stars(progress, DIAGONAL.id) == 0


def test_one_lettered_option_wins():
    tables = [click(DIAGONAL, loaded(), f"options; option {n}") for n in range(3)]
    assert sorted(mastery.stars(table.progress, DIAGONAL.id) for table in tables) == [0, 0, 2]


@pytest.mark.parametrize("puzzle", shipped("defis", Puzzle), ids=lambda puzzle: puzzle.id)
def test_rolling_tells_the_story_and_leaves_the_grade(puzzle):
    progress = loaded()
    table = click(puzzle, progress, "; ".join([*map(str, puzzle.best.plan), "grade", "roll"]))
    assert "Ta note ne dépend pas de ces dés" in words(table.panel())
    assert words(sit(puzzle, progress).panel()) == words(table.panel())
    assert mastery.stars(progress, puzzle.id) == 3


@pytest.mark.parametrize(
    ("script", "said", "kept"),
    [
        ("attack X epee-longue", "Hors de portée", 0),
        ("move b2 c3 d4 e5; dodge; dash", "Ton action est déjà prise. Il te reste 2 cases", 2),
        ("move b1 c1 d1 e1 f1 g1 g2", "Il faut payer 7 cases", 0),
        ("move z9", "On ne passe pas", 0),
        ("move b2; move c3; undo", "Ton plan : Aller en b2.", 1),
        ("undo; abracadabra", "Valider mon plan", 0),
    ],
)
def test_a_plan_keeps_only_what_is_legal(script, said, kept):
    table = click(DIAGONAL, loaded(), script)
    assert said in words(table.panel())
    assert len(table.plan) == kept


def test_the_suggested_plays_tell_the_guided_story():
    progress, seen = loaded(), []

    def watch(table):
        panel = table.panel()
        if "skip" in buttons(panel):
            seen.append("sum")
            return "skip"
        if "pass" in buttons(panel):
            seen.append("reaction")
        for hero in (f for f in table.now.state.fighters if f.sheet.hero):
            if not hero.health.hp:
                seen.append(f"{hero.token} down")
            elif f"{hero.token} down" in seen and not hero.prone:
                seen.append("up again")
        return suggested(table)

    panel = go_on(GUIDED, progress, watch).panel()
    assert {"sum", "reaction", "up again"} <= set(seen)
    assert "Victoire" in words(panel)
    assert len(re.findall("<li", markup(panel.report).partition("Retour sur")[2])) == 2
    assert mastery.is_mastered(progress, GUIDED.id)


def test_restarting_meets_the_same_dice():
    progress = loaded()
    first = go_on(GUIDED, progress).log
    assert click(GUIDED, progress, "restart").log == []
    assert go_on(GUIDED, progress).log == first


def test_a_new_deal_brings_other_dice():
    progress = loaded()
    first = go_on(GUIDED, progress).log
    click(GUIDED, progress, "redeal")
    assert go_on(GUIDED, progress).log != first


def test_undoing_meets_the_same_dice():
    progress = loaded()
    first = go_on(GUIDED, progress).log
    undone = click(GUIDED, progress, "undo; undo; undo")
    assert undone.yours
    assert len(undone.log) <= len(first) - 3
    assert go_on(GUIDED, progress).log == first


DUEL = scenario("BX")


def test_real_dice_decide():
    table = click(DUEL, loaded(), "initiative = 20 1; attack X epee-longue = 7 8")
    assert "Victoire" in words(table.panel())


@pytest.mark.parametrize("typed", ["21", "7 9", "7 8 1", "sept"])
def test_impossible_dice_are_explained_and_spend_nothing(typed):
    table = click(DUEL, loaded(), f"initiative = 20 1; attack X epee-longue = {typed}")
    assert "verdict bad" in markup(table.panel().report)
    assert table.now.state.active.budget.action


def test_a_refusal_in_a_fight_is_explained():
    table = click(DUEL, loaded(), "initiative = 20 1; dodge; dash")
    assert "Ton action est déjà prise" in words(table.panel())


def test_a_fight_can_be_lost_and_is_reviewed():
    progress = loaded()
    script = "initiative = 20 1; attack X epee-longue = 2; end; next = 2; end; next = 20 6 6"
    panel = click(DUEL, progress, script).panel()
    assert "Défaite" in words(panel)
    assert len(re.findall("<li", markup(panel.report).partition("Retour sur")[2])) == 2
    assert not mastery.is_mastered(progress, DUEL.id)


def test_a_stored_fight_resumes():
    progress = loaded()
    table = go_on(GUIDED, progress, clicks=9)
    again = sit(GUIDED, loaded(progress.to_save()))
    assert again.now.state == table.now.state
    assert words(again.panel()) == words(table.panel())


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
    progress = loaded()
    click(DUEL, progress, "initiative = 20 1; dodge")
    table = sit(edited, progress)
    assert ("Ce combat a été modifié" in words(table.panel())) == restarts
    assert len(table.log) == (0 if restarts else 2)


@pytest.mark.parametrize(
    "same", [{"X": "name: Brigand"}, {"X": "tactic: charge, prone: false"}, {"B": "failures: 0"}]
)
def test_a_name_or_a_key_at_its_default_leaves_the_fingerprint(same):
    assert scenario("BX", **same).fingerprint == DUEL.fingerprint


def test_the_shipped_fights_keep_the_fingerprints_that_learners_store():
    assert (GUIDED.fingerprint, FREE.fingerprint) == ("v2:82548ef2", "v2:14ac08f3")


@pytest.mark.parametrize("fingerprint", ["790c0d2b", DUEL.fingerprint])
def test_a_replay_that_a_rule_now_stops_keeps_what_came_before(fingerprint):
    progress = loaded()
    log = [["initiative", 20, 1], ["dodge"], ["dash"], ["end"]]  # two actions in one turn
    progress.put(DUEL.id, {"scenario": fingerprint, "deal": 0, "sum": None, "log": log})
    table = sit(DUEL, progress)
    assert table.log == log[:2]
    assert "Ce combat a été corrigé" in words(table.panel())


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("fight", [GUIDED, FREE], ids=lambda fight: fight.id)
def test_every_panel_of_a_random_fight_offers_a_way_on(fight, seed):
    random, progress = Random(seed), loaded()
    click(fight, progress, "; ".join(["redeal"] * (seed + 1)))

    def pick(table):
        panel = table.panel()
        assert "{" not in words(panel)
        if "announce" in buttons(panel):
            return "announce = 12"
        if not table.yours:
            assert "next" in buttons(panel)
            return "next"
        legal = legal_commands(table.now.state)
        verb = random.choice(sorted({command.verb for command in legal}))
        command = random.choice([command for command in legal if command.verb is verb])
        assert verb is Verb.MOVE or str(command) in buttons(panel)
        return str(command)

    assert re.search("Victoire|Défaite", words(go_on(fight, progress, pick).panel()))


def test_the_first_stored_format_opens():
    progress = loaded((FIXTURES / "progress-v1-grid.json").read_text("utf-8"))
    assert "c'est le meilleur" in words(sit(DIAGONAL, progress).panel())
    assert mastery.stars(progress, DIAGONAL.id) == 3
    table = sit(GUIDED, progress)
    assert "modifié" not in words(table.panel())
    assert table.now.state.round == 2
    assert go_on(GUIDED, progress).now.state.heroes_won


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
    script = "initiative = 20 1 10; end; next = 19 1" + "; death_save = 15" * 3
    table = click(lesson.blocks[0], loaded("null"), script)
    assert table.now.state.fighter("B").health.state is State.STABLE
    assert not table.over
    assert "Recommencer" in words(table.panel())


def test_an_empty_plan_is_refused_and_costs_no_star():
    progress = loaded("null")
    assert "Ton plan est vide" in words(click(DIAGONAL, progress, "grade").panel())
    click(DIAGONAL, progress, BEST)
    assert mastery.stars(progress, DIAGONAL.id) == 3

"""Each action and each mastery is the key to a puzzle: without it, the best odds are lower."""

from collections import Counter
from dataclasses import replace

import pytest
import yaml

from encounter.commands import Verb
from encounter.solver import solve
from lessons.activities.grid.puzzle import Puzzle
from lessons.course import course
from lessons.reference.armoury import weapons
from resolver.mastery import Mastery
from tests.scenarios import read, shipped

PUZZLES = {one.id.removeprefix("defi-"): one for one in shipped("defis", Puzzle)}
WRITTEN = yaml.load(course.LESSON_FILES["defis"].read_bytes(), yaml.CBaseLoader)["blocks"]
RELEASED = 14

# A verb, or a verb and its means.
ACTIONS = {
    "move": "diagonale",
    "stand": "nez-par-terre",
    "drop_prone": "a-decouvert",
    "attack": "trop-pres",
    "offhand": "une-deux",
    "cleave": "cote-a-cote",
    "cast trait-de-feu": "nez-par-terre",
    "cast flamme-sacree": "palissade",
    "cast mains-brulantes": "ca-va-chauffer",
    "cast projectile-magique": "trois-contre-un",
    "cast benediction": "autre-rive",
    "use rage": "ogre-aux-trousses",
    "use second-souffle": "sur-tous-les-fronts",
    "dash": "derniere-fiole",
    "disengage": "guepier",
    "dodge": "tenir-bon",
    "help": "coup-de-main",
    "push": "gouffre",
    "knock_down": "tiens-le-bien",
    "grapple": "bas-les-pattes",
    "release": "guetteur",
    "break_free": "poigne-de-l-ogre",
    "hide": "meurtriere",
    "search": "qui-va-la",
    "ready": "pas-dans-le-noir",
    "react": "pas-dans-le-noir",
    "cure mot-de-guerison": "un-mot-suffit",
    "cure potion": "derniere-fiole",
    "first_aid": "entre-deux-mondes",
    "knock_out": "temoin",
}
MASTERIES = {
    Mastery.CLEAVE: "cote-a-cote",
    Mastery.GRAZE: "meme-rate",
    Mastery.NICK: "sur-tous-les-fronts",
    Mastery.PUSH: "bon-debarras",
    Mastery.SAP: "garde-du-corps",
    Mastery.SLOW: "bout-du-pont",
    Mastery.TOPPLE: "au-loup",
    Mastery.VEX: "une-deux",
}
FEATURES = {"ruse": "meurtriere", "attaque-sournoise": "deux-cibles"}
NOT_A_CHOICE_OF_A_HERO = {Verb.INITIATIVE, Verb.DEATH_SAVE, Verb.REDIRECT, Verb.PASS, Verb.END}


def best_without_action(name, action):
    challenge, named = PUZZLES[name].challenge, action.split()
    me, *others = challenge.start.fighters
    kept = {
        cue: {key: one for key, one in table.items() if list(key[: len(named)]) != named}
        for cue, table in me.sheet.actions.items()
    }
    assert kept != me.sheet.actions
    me = me._replace(sheet=replace(me.sheet, actions=kept))
    return solve(replace(challenge, start=challenge.start._replace(fighters=(me, *others))))[0]


def best_without(name, key, unwanted):
    block = next(block for block in WRITTEN if block["id"] == PUZZLES[name].id)
    you, creatures = PUZZLES[name].you, block["creatures"]
    hero = creatures[you] | {key: [one for one in creatures[you][key] if not unwanted(one)]}
    return solve(read(Puzzle, block | {"creatures": creatures | {you: hero}}).challenge)[0]


@pytest.mark.parametrize(("action", "name"), ACTIONS.items())
def test_an_action_is_the_key_to_its_puzzle(action, name):
    assert best_without_action(name, action) < PUZZLES[name].best.odds


@pytest.mark.parametrize(("mastery", "name"), MASTERIES.items())
def test_a_mastery_is_the_key_to_its_puzzle(mastery, name):
    best = best_without(name, "masteries", lambda weapon: weapons()[weapon].mastery is mastery)
    assert best < PUZZLES[name].best.odds


@pytest.mark.parametrize(("feature", "name"), FEATURES.items())
def test_a_feature_is_the_key_to_its_puzzle(feature, name):
    assert best_without(name, "features", feature.__eq__) < PUZZLES[name].best.odds


def test_taking_away_what_is_not_the_key_costs_nothing():
    assert best_without_action("palissade", "cast rayon-tracant") == PUZZLES["palissade"].best.odds
    assert best_without("au-loup", "masteries", "javeline".__eq__) == PUZZLES["au-loup"].best.odds


def test_every_verb_and_every_mastery_has_its_puzzle():
    """`escape` is Ruse's way to Disengage, and each of the two has its own."""
    verbs = {Verb(action.split()[0]) for action in ACTIONS}
    assert set(Verb) - verbs == NOT_A_CHOICE_OF_A_HERO | {Verb.ESCAPE}
    assert set(MASTERIES) == set(Mastery)


def test_each_of_the_five_heroes_has_three_puzzles():
    played = Counter(one.creatures[one.you].hero for one in PUZZLES.values())
    assert played.total() >= 30
    assert min(played[hero] for hero in ("brann", "ysel", "maud", "aldric", "runa")) >= 3


@pytest.mark.parametrize("name", PUZZLES)
def test_no_puzzle_of_the_course_is_searched_while_a_learner_waits(name):
    assert PUZZLES[name]._fixes == ""
    assert PUZZLES[name].plays is PUZZLES[name].options


def test_every_puzzle_names_its_objectives():
    assert [name for name, one in PUZZLES.items() if not one.objectives] == []


LONGEST = {"title": 22, "mission": 90, "text": 150, "hint": 110, "reminder": 110, "mentor": 190}


@pytest.mark.parametrize("name", list(PUZZLES)[RELEASED:])
def test_the_words_of_a_puzzle_fit_a_phone(name):
    one = PUZZLES[name]
    assert [key for key, most in LONGEST.items() if len(getattr(one, key) or "") > most] == []
    assert max(len(play.text) for play in one.options) <= 55

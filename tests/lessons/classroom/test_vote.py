"""A class plays a puzzle or a fight by show of hands."""

import json
import re
from fractions import Fraction
from itertools import pairwise

import pytest
from markupsafe import Markup

from encounter.commands import Command
from encounter.engine import refusal
from lessons.activities.grid.fight import Fight
from lessons.activities.grid.puzzle import Puzzle
from lessons.classroom.slides.act import Draw
from lessons.classroom.slides.vote import opening
from lessons.classroom.slides.vote.forecast import forecasts
from lessons.classroom.slides.vote.game import rolls_of
from lessons.classroom.slides.vote.opening import open_vote
from lessons.classroom.slides.vote.plans import foreseen
from lessons.classroom.slides.vote.scenes import Answer, Vote
from lessons.course import course
from lessons.text.typed import TypingError
from tests.pages import plain

BLOCKS = {name: place.block for name, place in course.places().items()}
PUZZLES = [name for name, block in BLOCKS.items() if isinstance(block, Puzzle)]
FIGHTS = [name for name, block in BLOCKS.items() if isinstance(block, Fight)]
CRYPT = BLOCKS["combat-de-la-crypte"]
DRAW = Draw(1, "1")
DUEL = {
    "id": "duel",
    "type": "fight",
    "title": "Duel",
    "map": "B X\n",
    "creatures": {
        "B": {"hero": "brann", "weapons": ["epee-longue"]},
        "X": {"monster": "bandit", "weapons": ["cimeterre"], "hp": 8},
    },
}


def words(act):
    return plain(Markup(str(act.html).replace("><", "> <")).striptags())


def title(act):
    return plain(Markup(re.search("<h1.*?</h1>", act.html)[0]).striptags())


def walk(act):
    acts = [act]
    while acts[-1].onward:
        acts.append(acts[-1].forward({}))
    return acts


def at_the_vote(block, draw=DRAW):
    act = open_vote(block, None, draw)
    while not isinstance(act.scene, Vote):
        act = act.forward({})
    return act


def hands(**counts):
    return {f"vote-hands-{letter}": str(count) for letter, count in counts.items()}


def letter_of(act, start):
    return "ABCD"[[one.title.startswith(start) for one in act.scene.game.ballot].index(True)]


def reopened(block, act):
    opening._first.cache_clear()
    return open_vote(block, json.loads(json.dumps(act.memory)), DRAW)


@pytest.mark.parametrize("name", PUZZLES)
def test_the_clicker_alone_plays_a_puzzles_best_plan_and_ends_on_the_answer(name):
    puzzle = BLOCKS[name]
    acts = walk(open_vote(puzzle, None, DRAW))
    paper = puzzle.lettered(1)
    assert [one.plan for one in acts[-1].scene.game.verdict.ballot] == [p.plan for p in paper]
    assert f"Le mentor choisit le plan {'ABCD'[paper.index(puzzle.best)]}" in words(acts[2])
    assert acts[1].onward == "Jouer le plan du mentor"
    assert re.search("Mission (accomplie|manquée)", words(acts[-2]))
    assert title(acts[-1]) == "Réponse"
    assert "Le mentor :" in words(acts[-1])
    assert not any("%" in words(act) for act in acts[:-1])


def test_a_puzzles_answer_gives_the_odds_of_each_plan():
    """Ysel has +5 against AC 15, 17 or 20, and any hit fells the goblin."""
    answer = words(walk(open_vote(BLOCKS["defi-bon-angle"], None, DRAW))[-1])
    for square, faces in (("a2", 11), ("g4", 9), ("d4", 6)):
        assert f"en {square} puis tirer {5 * faces} %" in answer


@pytest.mark.parametrize("name", FIGHTS)
def test_the_clicker_alone_plays_a_fight_on_legal_and_different_plans(name):
    fight = BLOCKS[name]
    hero = fight.heroes[FIGHTS.index(name) % 5] if fight.heroes else ""
    acts = walk(open_vote(fight.for_hero(hero), None, DRAW))
    assert title(acts[-1]) in ("Victoire !", "Défaite")
    votes = [act.scene.game for act in acts if isinstance(act.scene, Vote)]
    assert len(votes) == sum(isinstance(act.scene, Answer) for act in acts) > 0
    for game in votes:
        assert len({(one.title, one.detail) for one in game.ballot}) == len(game.ballot) >= 2
        for option in game.ballot:
            state = game.state
            for command in option.plan:
                assert refusal(state, command) is None
                state = foreseen(state, command)
    assert all(act.html for act in acts if not isinstance(act.scene, Answer))
    for moment in acts[-1].scene.game.now.history():
        assert sum(roll.end - roll.start for roll in rolls_of(moment)) == len(moment.faces)


def test_the_plans_fight_is_short_and_no_letter_is_the_mentors():
    assert len(walk(open_vote(CRYPT, None, DRAW))) <= 45
    ballots = (at_the_vote(CRYPT, Draw(n, str(n))).scene.game.ballot for n in range(12))
    assert {[one.mentors for one in ballot].index(True) for ballot in ballots} == {0, 1, 2}


def test_back_undoes_each_step_and_the_memory_reopens_each_screen():
    vote = at_the_vote(CRYPT).press("vote-count", hands(A=3, B=3))
    acts = [vote, *walk(vote.forward({}))[:10]]
    for before, after in pairwise(acts):
        assert (after.back().html, after.back().memory) == (before.html, before.memory)
    for act in (vote, acts[1], acts[3], acts[-1]):
        assert reopened(CRYPT, act).html == act.html
    first = open_vote(CRYPT, None, DRAW)
    assert (first.memory, first.back(), first.forward({}).back().memory) == (None, None, None)


@pytest.mark.parametrize(
    "memory",
    [
        7,
        "abc",
        {"a": 1},
        [],
        [None, None],
        [[21], []],
        [[True], []],
        [[1.5], []],
        [[10**90], []],
        [[[]], []],
        [[20], [], [1], [100, 0, 0]],
        [[20], [], [-1, 2, 3]],
        [[]] * 100_000,
    ],
    ids=lambda memory: str(memory)[:30],
)
def test_any_memory_opens_as_far_as_it_makes_sense(memory):
    for block in (Fight.model_validate(DUEL), BLOCKS["defi-guepier"]):
        act = open_vote(block, memory, DRAW)
        assert title(act)
        assert act.hands == ()
        assert len(json.dumps(act.memory)) < 300


def test_hands_are_counted_by_buttons_or_typed_and_the_winner_is_played():
    vote = at_the_vote(CRYPT)
    vote = vote.press("vote-more-A", {}).press("vote-fewer-B", {}).press("vote-more-C", hands(C=13))
    assert (vote.hands, vote.note, vote.onward) == ((1, 0, 14), "15 voix", "Jouer le plan C")
    assert "La classe a choisi le plan B" in words(vote.forward(hands(B=20)))


@pytest.mark.parametrize("typed", ["beaucoup", "-1", "2,5", "100"])
def test_a_count_that_is_no_number_of_hands_is_named(typed):
    with pytest.raises(TypingError, match="plan B"):
        at_the_vote(CRYPT).forward(hands(B=typed))


@pytest.mark.parametrize(("face", "letter"), [(1, "A"), (3, "A"), (4, "C"), (6, "C")])
def test_a_die_settles_a_tie(face, letter):
    tie = at_the_vote(CRYPT).forward(hands(A=9, B=2, C=9))
    assert (title(tie), tie.asks_dice) == ("Égalité !", "Vrai d6")
    assert f"Le dé fait {face} : c'est le plan {letter}" in words(tie.forward({"dice": str(face)}))


@pytest.fixture(scope="module")
def duel():
    """Brann, who has won the initiative, is about to vote."""
    return open_vote(Fight.model_validate(DUEL), None, DRAW).forward({"dice": "20"}).forward({})


def test_real_dice_are_typed_for_the_attack_then_for_its_damage(duel):
    attack = duel.forward(hands(**{letter_of(duel, "Frapper"): 1}))
    assert attack.asks_dice == "Vrai d20"
    assert "+ 5 = ? contre CA 12" in words(attack)
    assert title(attack.forward({"dice": "6"})) == "Raté."
    hit = attack.forward({"dice": "7"})
    assert (title(hit), hit.asks_dice) == ("Touché !", "Vrai d8")
    assert "Bandit CA 12, 8 PV" in words(hit)
    assert "Bandit CA 12, 1 PV" in words(hit.forward({"dice": "4"}))
    critical = attack.forward({"dice": "20"})
    assert critical.asks_dice == "Vrais dés (2d8)"
    assert [title(act) for act in walk(critical.forward({"dice": "2 3"}))] == [
        "Coup critique !",
        "Réponse",
        "Victoire !",
    ]
    for typed, cause in (("9 1", "9"), ("5", "2 nombres"), ("1 2 3", "2 nombres")):
        with pytest.raises(TypingError, match=cause):
            critical.forward({"dice": typed})


def test_a_monsters_dice_can_be_typed_too(duel):
    answer = duel.forward(hands(**{letter_of(duel, "Esquiver"): 1})).forward({})
    assert (answer.onward, answer.asks_dice) == ("Le bandit joue", "Vrais dés (2d20)")
    assert "Brann perd 7 PV" in words(answer.forward({"dice": "16 19"}).forward({"dice": "6"}))


def test_the_damage_die_owes_nothing_to_the_d20():
    """Were both drawn from the start of one stream, a hit would never roll a low die."""
    fight, lowest = Fight.model_validate(DUEL), 8
    for seed in range(30):
        acts = walk(open_vote(fight, None, Draw(seed, str(seed))))
        moments = acts[-1].scene.game.now.history()
        blows = (m.faces for m in moments if m.by == "B" and m.judged and m.faces[1:])
        lowest = min([lowest, *(faces[1] for faces in blows)])
    assert lowest == 1


def test_a_fights_odds_match_a_count_of_the_faces(duel):
    """Brann: +5 against AC 12, 1d8 + 3 on 8 hit points. The bandit: +3 against AC 19."""
    d8 = range(1, 9)
    blows = [(Fraction(13, 20 * 8), a + 3) for a in d8]
    blows += [(Fraction(1, 20 * 64), a + b + 3) for a in d8 for b in d8]
    fells = sum(share for share, amount in blows if amount >= 8)
    damage = sum(share * min(amount, 8) for share, amount in blows)
    plans = (Command.parse("attack X epee-longue"),), (Command.parse("dodge"),)
    assert forecasts(duel.scene.game.state, plans) == [
        (damage, fells, (1 - fells) * Fraction(5, 20)),
        (0, 0, Fraction(5, 20) ** 2),
    ]


def test_an_authors_long_words_are_all_shown_and_stay_text():
    option = "Frapper <b>fort</b> " + "et encore " * 12 + "enfin"
    puzzle = Puzzle.model_validate(
        DUEL
        | {
            "type": "puzzle",
            "text": "Il fait nuit. " * 100 + "Minuit sonne.",
            "mission": "abats le bandit.",
            "goal": {"down": ["X"]},
            "options": [
                {"text": option, "plan": ["attack X epee-longue"], "odds": "1/2", "best": True},
                {"text": "Esquiver", "plan": ["dodge"], "odds": 0, "tempting": True},
            ],
            "hint": "Frappe.",
            "reminder": "Frappe.",
            "mentor": "Il faut frapper. " * 80 + "Voilà tout.",
        }
    )
    acts = walk(open_vote(puzzle, None, DRAW))
    assert all(any(part in words(act) for act in acts) for part in ("Minuit sonne", "enfin"))
    assert "Voilà tout" in words(acts[-1])
    assert not any("<b>fort" in act.html for act in acts)
    assert max(len(words(act)) for act in acts) < 900

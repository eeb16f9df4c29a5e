"""The review of a fight: its stars, its luck and its sentences."""

from fractions import Fraction
from random import Random

import pytest

from encounter.commands import END
from encounter.engine import apply, legal_in_place, refusal
from encounter.luck import throws_in
from encounter.tactics import choose
from lessons.activities.grid.fight import Fight, Moment, advance
from lessons.activities.grid.review import Roll, judge_turn, review
from tests.encounter.chaos import random_command, random_fight
from tests.scenarios import plan_of, shipped, start, words

FIGHTS = shipped("combat", Fight)


def played(state, script):
    moment = Moment(state)
    for step in script.split(";"):
        text, _, faces = step.partition("=")
        moment = advance(moment, text, tuple(map(int, faces.split())))
    return moment


def after(fight, seed, moment, command):
    assert not refusal(moment.state, command)
    dice = fight.dice(moment, seed)
    done = apply(moment.state, command, dice)
    return moment.then(command, dice.faces, done)


def fought(fight, seed, hero, rounds=12):
    moment = fight.opening
    while moment.state.heroes_won is None and moment.state.round <= rounds:
        player = hero if moment.state.decider.token == fight.you else choose
        moment = after(fight, seed, moment, player(moment.state))
    return moment


def test_attacking_from_the_ground_is_compared_with_standing_up():
    state = start("B L", B="prone: true", L="ac: 14")
    last = played(state, "attack L epee-longue = 19 18 1; end")
    verdict = judge_turn(last, "B")
    assert words(verdict.words) == (
        "Épée longue sur le loup : 36 % de chances de toucher."
        " Il y avait mieux : te relever, puis Épée longue sur le loup (60 %)."
    )
    assert (verdict.good, verdict.round, verdict.start.state) == (False, 1, state)
    assert verdict.better == plan_of("stand; attack L epee-longue")
    assert review(last, "B").costliest is verdict


def test_a_turn_keeps_its_verdict_while_the_others_play():
    ended = played(start("B X"), "attack X epee-longue = 2; end")
    verdict = judge_turn(ended, "B")
    assert (verdict.good, verdict.loss, verdict.better) == (True, 0, ())
    assert judge_turn(advance(ended, "attack B cimeterre", (2,)), "B") is verdict


def test_the_stars_do_not_depend_on_the_dice():
    script = (
        "attack X epee-longue = {0}; end; attack B cimeterre = {1}; end; end; end;"
        "attack X epee-longue = {2}"
    )
    lucky = review(played(start("B X"), script.format("15 1", "2", "20 8 8")), "B")
    unlucky = review(played(start("B X"), script.format("1", "19 1", "2")), "B")
    assert lucky.stars == unlucky.stars == 2
    assert words(lucky.decisions) == "2 bons choix sur 3. Cela te vaut deux étoiles."
    assert lucky.decisions == unlucky.decisions
    assert words(lucky.luck).startswith("Un peu de chance.")
    assert words(unlucky.luck).startswith("Vraiment pas de chance.")


def test_luck_is_the_successes_against_their_average():
    """+5 against AC 12 is 70 %, and 49 % from the ground. +3 against AC 19 is 25 %."""
    script = (
        "attack X epee-longue = 18 3; stand; end; attack B cimeterre = 16 1; end;"
        "attack X epee-longue = 7 1"
    )
    found = review(played(start("B X", B="prone: true"), script), "B")
    assert found.rolls == (Roll(3, False), Roll(7, True))
    assert words(found.luck) == (
        "Un peu de malchance. Tu as réussi 1 jet sur 2, contre 1,2 en moyenne."
        " Tes ennemis ont réussi 1 jet sur 1, contre 0,3 en moyenne."
    )


@pytest.mark.parametrize(
    ("board", "script", "throw"),
    [
        pytest.param(
            {"rows": "M X", "M": "spells: [flamme-sacree]"},
            "cast flamme-sacree X = 12",
            ("X", 12, True, Fraction(9, 20)),
            id="a foe saves at +1 against DC 13",
        ),
        pytest.param(
            {"rows": "M X", "M": "spells: [benediction]"},
            "cast benediction M; end; end; attack X masse-d-armes = 2 1",
            ("M", 2, False, Fraction(13, 20) + Fraction(5, 40)),
            id="bless adds two and a half faces",
        ),
        pytest.param(
            {"rows": "B M X", "B": "hp: 0"},
            "death_save = 10",
            ("B", 10, True, Fraction(11, 20)),
            id="a death save",
        ),
        pytest.param(
            {"rows": "B G X", "G": "monster: chef-gobelin", "X": "ac: 16"},
            "attack G epee-longue; redirect X = 2",
            ("B", 2, False, Fraction(1, 2)),
            id="a redirected attack is still the hero's",
        ),
    ],
)
def test_each_d20_has_its_roller_and_its_chance(board, script, throw):
    last = played(start(**board), script)
    assert list(throws_in(last.before, last.command, last.trace)) == [throw]


def test_the_mentor_speaks_of_that_defeat():
    state = start("B X", B="hp: 3, cures: [potion], supplies: {potion: 1}")
    last = played(state, "attack X epee-longue = 2; end; attack B cimeterre = 20 2 2")
    found = review(last, "B")
    assert found.stars == 3
    assert words(found.defeat) == (
        "Le bandit t'a fait tomber au round 1, sur un coup critique (Cimeterre)."
        " Il te restait une potion. Les dés étaient contre toi, et je n'ai pas vu d'erreur."
    )


def test_a_passed_opportunity_attack_is_replayed_from_the_question():
    last = played(start("B X .", "XB"), "move c1; pass")
    verdict = review(last, "B").costliest
    assert verdict.start is last.previous
    assert verdict.better == plan_of("react X epee-longue")


def idle(state):
    """It still takes its reactions."""
    legal = legal_in_place(state)
    return END if END in legal else legal[0]


@pytest.mark.parametrize("fight", FIGHTS, ids=lambda fight: fight.id)
def test_an_idle_hero_earns_no_star(fight):
    assert {review(fought(fight, seed, idle), fight.you).stars for seed in range(3)} == {0}


@pytest.mark.parametrize("fight", FIGHTS[:2], ids=lambda fight: fight.id)
def test_following_the_mentor_earns_three_stars(fight):
    assert {review(fought(fight, seed, choose), fight.you).stars for seed in range(5)} == {3}


def test_the_mentor_is_never_blamed_for_keeping_the_way_back_to_cover():
    """Ysel could shoot better from further out, which is all that the judge compares."""
    fight = FIGHTS[2].for_hero("ysel")
    assert not any(review(fought(fight, seed, choose), fight.you).costliest for seed in range(4))


def filled(markup, limit):
    text = words(markup)
    assert 0 < len(text) <= limit, text
    assert not any(hole in text for hole in ("{", "*", "()", "None", " ,", " .", ": (")), text


@pytest.mark.parametrize("seed", range(40))
def test_any_fight_has_a_whole_review(seed):
    random = Random(seed)
    fight = random_fight(random)
    last = fought(fight, seed, lambda state: random_command(state, random), rounds=6)
    found = review(last, fight.you)
    filled(found.decisions, 100)
    filled(found.luck, 150)
    assert (found.defeat is not None) == (last.state.heroes_won is False)
    if found.defeat:
        filled(found.defeat, 170)
    ends = [last, *(moment for moment in last.history() if moment.command == END)]
    for verdict in filter(None, [found.costliest, *(judge_turn(m, fight.you) for m in ends)]):
        filled(verdict.words, 200)
        assert verdict.start.state.decider.token == fight.you
        assert verdict.good == (not verdict.loss) == (not verdict.better)
        moment = verdict.start
        for command in verdict.better:
            while moment.state.decider.token != fight.you:
                moment = after(fight, seed, moment, choose(moment.state))
            moment = after(fight, seed, moment, command)

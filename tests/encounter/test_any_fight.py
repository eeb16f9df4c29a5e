"""Seeded fights of the five heroes and the eleven monsters, with any means."""

import re
from collections import Counter
from random import Random

import pytest

from encounter.commands import END, Command, Illegal, Verb
from encounter.engine import apply, conceivable, legal_commands, refusal
from encounter.events import Refused, TurnBegan
from encounter.marks import Kind
from encounter.tactics import choose
from lessons.activities.grid import mentor
from lessons.activities.grid.fight import advance
from lessons.activities.grid.pieces import roster
from lessons.activities.grid.story import aloud, story
from lessons.activities.grid.words import refusal_words
from lessons.reference.spells import spells
from lessons.text.strings import catalogue
from resolver.dice import Seeded
from tests.encounter.chaos import random_command, random_fight
from tests.scenarios import words

ACTIONS = {
    "dash",
    "disengage",
    "dodge",
    "help",
    "first_aid",
    "hide",
    "search",
    "break_free",
    "ready",
}
ATTACKS = {"attack", "push", "knock_down", "grapple"}
CAST_WITH = {"bouclier": "reaction", "foulee-brumeuse": "bonus", "soins": "action"}
UNTIMED = {Kind.GRAPPLED, Kind.HIDDEN, Kind.KNOCKED_OUT}  # only something that happens ends these


def costs(actor, command):
    """By the rules' tables, and not by the engine's."""
    verb, means = command.verb, command.means
    if means == "bonus" or verb in ("escape", "use"):
        yield "bonus"
    elif verb in ACTIONS or verb in ATTACKS:
        yield "attack" if verb in ATTACKS else "action"
    elif verb in ("react", "redirect"):
        yield "reaction"
    elif verb in ("cast", "cure"):
        yield CAST_WITH.get(means, "action" if verb == "cast" else "bonus")
    elif verb in ("offhand", "cleave", "death_save"):
        yield verb
        if verb == "offhand" and actor.sheet.strikes[means].mastery != "nick":
            yield "bonus"


def slot_of(command):
    if command.verb == "cure":
        return None if command.means == "potion" else "slot"
    if command.verb in ("cast", "ready") and command.means in spells():
        return [None, "slot", "slot-2", "slot-3"][spells()[command.means].level]
    return None


class Ledger:
    def __init__(self, state):
        self.spent = {fighter.token: Counter() for fighter in state.fighters}
        self.slots = {fighter.token: Counter(fighter.supplies) for fighter in state.fighters}
        self.cast_this_turn = set()

    def enter(self, before, command, trace):
        actor = before.decider
        spent = self.spent[actor.token]
        spent.update(costs(actor, command))
        twice = (
            actor.sheet.kind == "chef-gobelin" or "attaque-supplementaire" in actor.sheet.features
        )
        assert spent["attack"] <= 1 + twice
        assert spent["action"] + bool(spent["attack"]) <= 1
        assert all(n == 1 for cost, n in spent.items() if cost != "attack")
        if slot := slot_of(command):
            self.slots[actor.token][slot] -= 1
            assert self.slots[actor.token][slot] >= 0
            assert actor.token not in self.cast_this_turn
            self.cast_this_turn.add(actor.token)
        for event in trace:
            assert not isinstance(event, Refused)
            if isinstance(event, TurnBegan):
                self.spent[event.token].clear()
                self.cast_this_turn.clear()


def fought(fight, seed, pick, longest):
    moment, dice = fight.opening, Seeded(str(seed))
    for _ in range(longest):
        if moment.state.heroes_won is not None:
            break
        command, used = pick(moment.state), len(dice.faces)
        done = apply(moment.state, command, dice)
        moment = moment.then(command, dice.faces[used:], done)
    return moment, list(moment.history())[::-1]


def at_random(seed, longest):
    fight = random_fight(random := Random(seed))
    return fight, *fought(fight, seed, lambda state: random_command(state, random), longest)


@pytest.mark.parametrize("first", range(0, 240, 40))
def test_random_play_keeps_the_books_and_replays(first):
    for seed in range(first, first + 40):
        fight, last, moments = at_random(seed, 150)
        ledger, replayed = Ledger(fight.setting), fight.opening
        for moment in moments:
            ledger.enter(moment.before, moment.command, moment.trace)
            present = [fighter for fighter in moment.state.fighters if not fighter.gone]
            squares = [square for fighter in present for square in fighter.squares]
            assert len(set(squares)) == len(squares), seed
            assert all(map(fight.setting.board.walkable, squares)), seed
            assert all(0 <= f.health.hp <= f.health.max_hp for f in moment.state.fighters), seed
            replayed = advance(replayed, str(moment.command), moment.faces)
        assert replayed.state == last.state, seed


def test_random_play_reaches_every_command_and_every_mark():
    moments = [moment for seed in range(120) for moment in at_random(seed, 150)[2]]
    assert {moment.command.verb for moment in moments} == set(Verb)
    assert {m.command.means for m in moments if m.command.verb is Verb.CAST} == set(spells())
    assert {k.kind for m in moments for f in m.state.fighters for k in f.marks} == set(Kind)


def idle(state):
    return END if END in legal_commands(state) else legal_commands(state)[-1]


@pytest.mark.parametrize("seed", range(60))
def test_every_mark_expires(seed):
    state, dice = at_random(seed, 10 + seed)[1].state, Seeded(str(seed))
    eleven_rounds_on = state.round + 11
    while state.round < eleven_rounds_on and any(f.standing for f in state.fighters):
        state = apply(state, idle(state), dice).outcome
    left = {mark.kind for fighter in state.fighters for mark in fighter.marks}
    assert left <= UNTIMED | {Kind.DEATH_SAVE_DUE}


@pytest.mark.parametrize("first", range(0, 90, 30))
def test_every_fight_that_the_tactics_play_ends(first):
    """On ground that parts nobody from their foes, and with nobody restrained for good."""
    for seed in range(first, first + 30):
        fight = random_fight(Random(seed), "....~")
        if any("restrained" in entry.conditions for entry in fight.creatures.values()):
            continue
        last, moments = fought(fight, seed, choose, 2_000)
        assert not any(isinstance(e, Refused) for moment in moments for e in moment.trace), seed
        assert last.state.heroes_won is not None, seed


@pytest.mark.parametrize("seed", range(30))
def test_all_that_happens_and_all_that_is_refused_is_said_in_french(seed):
    for moment in at_random(seed, 80)[2]:
        state, command = moment.before, moment.command
        said = [story(state, command, moment.trace), aloud(state, command, moment.trace)]
        said += roster(state), mentor.remark(moment, moment.by)
        if state.decider.sheet.hero:
            said.append(mentor.advice(state, choose(state)))
        legal = legal_commands(state)
        for other in conceivable(state):
            reason = refusal(state, other)
            assert bool(reason) != (other in legal)
            said.append(reason and refusal_words(state, other, reason))
        assert not re.search(r"[{}]|\bNone\b|\*\*", words(said))


def test_every_refusal_has_its_sentence():
    assert {f"grid.illegal.{reason}" for reason in Illegal} <= catalogue("grid").keys()


@pytest.mark.parametrize("seed", range(10))
def test_any_command_at_any_time_is_played_or_refused_in_french(seed):
    random, moments = Random(seed), at_random(seed, 40)[2]
    tails = ("", "X", "B", "Q", "X X X", "B B", "a1", "z9", "X dague", "bonus", "rage", "vol")
    means = ("", *spells())
    for state in (moment.before for moment in moments):
        for verb in Verb:
            spell = random.choice(means) if verb is Verb.CAST else ""
            try:
                command = Command.parse(f"{verb} {spell} {random.choice(tails)}")
            except ValueError:
                continue
            done = apply(state, command, Seeded(""))
            if reason := refusal(state, command):
                assert done.outcome == state
                assert words(refusal_words(state, command, reason))

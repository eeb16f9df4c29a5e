"""A thousand fights of random legal play, audited by a ledger kept apart from the engine."""

from collections import Counter
from random import Random

import pytest

from encounter.board import Terrain
from encounter.commands import Command, Verb
from encounter.engine import apply, conceivable, legal_commands, refusal
from encounter.events import Refused, TurnBegan
from encounter.paths import Ground
from lessons.activities.grid.fight import Fight
from resolver.dice import Seeded
from tests.scenarios import shipped

ACTIONS = ("attack", "dash", "disengage", "dodge", "help", "push", "knock_down", "first_aid")
# Every cure of the shipped fights is a bonus action.
COSTS = dict.fromkeys(ACTIONS, "action") | {"cure": "bonus", "escape": "bonus"}
COSTS |= {"react": "reaction", "death_save": "death save"}
USES = {"potion": 1, "mot-de-guerison": 2}
WEIGHTS = {Verb.ATTACK: 40, Verb.MOVE: 3, Verb.END: 3}  # so that fights stay short
LONGEST = 3_000


def random_command(state, random):
    """A verb, then one of its legal commands."""
    offered = {Verb.MOVE: []}
    for command in conceivable(state):
        offered.setdefault(command.verb, []).append(command)
    for verb in sorted(offered, key=lambda verb: random.expovariate(WEIGHTS.get(verb, 1))):
        commands = offered[verb]
        if verb is Verb.MOVE and state.order:
            commands = [Command(verb, path=hop) for hop in Ground(state, state.decider).hops()]
        random.shuffle(commands)
        for command in commands:
            if not refusal(state, command):
                return command
    raise AssertionError("no legal command")


class Ledger:
    def __init__(self, state):
        self.turn = {fighter.token: Counter() for fighter in state.fighters}
        self.used = Counter()

    def enter(self, before, command, done):
        actor, after = before.decider, done.outcome
        spent, verb = self.turn[actor.token], command.verb
        if cost := COSTS.get(verb):
            spent[cost] += 1
            assert spent[cost] == 1
            assert actor.standing != (verb == "death_save")
            assert (actor.token == before.active.token) != (verb == "react")
        if verb == "cure":
            self.used[actor.token, command.means] += 1
            assert self.used[actor.token, command.means] <= USES[command.means]
        spent["dashes"] += verb == "dash"
        spent["disengaged"] += verb in ("disengage", "escape")
        if verb == "react":
            assert not self.turn[command.target]["disengaged"]
        if verb in ("move", "stand", "react", "pass"):
            self._movement(before, command, after)
        for event in done.trace:
            assert not isinstance(event, Refused)
            if isinstance(event, TurnBegan):
                self.turn[event.token].clear()

    def _movement(self, before, command, after):
        mover, spent = after.active, self.turn[before.active.token]
        slowed = any(mark.kind == "slowed" for mark in mover.marks)
        speed = (8 if mover.sheet.kind == "loup" else 6) - 2 * slowed
        if command.verb == "stand":
            spent["squares"] += speed // 2
        elif mover.square != before.active.square:
            for square in command.path or before.asked.path:
                other = before.occupant(square)
                foe = other is not None and other.sheet.hero != mover.sheet.hero
                rough = foe or before.board.terrain[square] is Terrain.DIFFICULT
                spent["squares"] += 1 + rough + mover.prone
        else:
            return
        assert spent["squares"] <= speed * (1 + spent["dashes"])


@pytest.mark.parametrize("first", range(0, 250, 125))
@pytest.mark.parametrize("fight", shipped("combat", Fight)[:2], ids=lambda fight: fight.id)
def test_random_fights_end_and_keep_the_rules(fight, first):
    for seed in range(first, first + 125):
        state, random, dice = fight.setting, Random(seed), Seeded(f"{fight.id}:{seed}")
        ledger = Ledger(state)
        for _ in range(LONGEST):
            command = random_command(state, random)
            assert seed % 25 or command in legal_commands(state)
            done = apply(state, command, dice)
            ledger.enter(state, command, done)
            state = done.outcome
            squares = [fighter.square for fighter in state.fighters if not fighter.gone]
            assert len(set(squares)) == len(squares), seed
            if state.heroes_won is not None:
                break
        else:
            pytest.fail(f"fight {seed} does not end")

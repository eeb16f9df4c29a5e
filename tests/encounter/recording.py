"""Seeded fights, written down in terms that every release's engine can give."""

import hashlib
from random import Random

from encounter.commands import Command
from encounter.engine import apply, legal_commands
from encounter.tactics import choose
from resolver.dice import Seeded

LONGEST = 150


def _position(state):
    fighters = [
        (f.token, str(f.square), f.health.hp, str(f.health.state), f.health.failures, f.prone)
        + (() if f.gone else (f.budget.squares_left, f.budget.action, f.budget.reaction))
        for f in state.fighters
    ]
    return fighters, state.round, state.decider.token, sorted(map(str, legal_commands(state)))


def record(setting, seed, tactics):
    """Each command with its faces, and a digest of every position and of all that it allows.

    Half the commands are the tactics' own if `tactics`; the others are random, by verb.
    """
    state, random, log, digest = setting, Random(seed), [], hashlib.sha256()
    while state.heroes_won is None and len(log) < LONGEST:
        digest.update(repr(position := _position(state)).encode())
        verbs = sorted({text.split()[0] for text in position[-1]})
        verb = verbs[int(random.random() * len(verbs))]
        texts = [text for text in position[-1] if text.split()[0] == verb]
        command = Command.parse(texts[int(random.random() * len(texts))])
        if tactics and random.random() < 0.5:
            command = choose(state)
        dice = Seeded(f"{seed}:{len(log)}")
        state = apply(state, command, dice).outcome
        log.append(" ".join([str(command), *map(str, dice.faces)]))
    return {"log": "; ".join(log), "positions": digest.hexdigest()[:16]}

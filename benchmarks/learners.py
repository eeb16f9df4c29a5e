"""What each kind of learner opens, and clicks."""

import json
from collections.abc import Awaitable, Callable
from functools import cache, partial
from itertools import count, cycle, dropwhile
from random import Random
from typing import NamedTuple

from benchmarks.session import Session
from encounter.commands import END, Command, Verb
from encounter.paths import routes
from encounter.tactics import choose
from lessons.activities.grid.fight import Fight
from lessons.activities.grid.fight_log import FightLog
from lessons.activities.grid.fight_play import FightPlay
from lessons.course import course

Click = Callable[[], Awaitable[float]]
CLICKS, _PRESSES = 10, 120  # of a learner in a fight, and of the script that they are taken from


class Learner(NamedTuple):
    session: Session
    click: Click


Kind = Callable[[int, int], Awaitable[Learner]]  # from a port and the learner's number


async def on_the_floor(port: int, number: int) -> Learner:
    session = await Session.open(port, "")
    return Learner(session, session.click)


async def attacking(port: int, number: int) -> Learner:
    session = await Session.open(port, "attaquer?etape=attaque-de-brann")
    return Learner(
        session,
        partial(session.press, "attaque-de-brann", "attack", mode="normal", guess="", dice=""),
    )


async def answering(port: int, number: int) -> Learner:
    """Answers, asks for other numbers, answers again."""
    session, clicks = await Session.open(port, "attaquer?etape=q-critique"), count()

    def click() -> Awaitable[float]:
        do = "retry" if next(clicks) % 2 else "submit"
        return session.press("q-critique", do, answer=str(8 + number % 12))

    return Learner(session, click)


async def on_the_path(port: int, number: int) -> Learner:
    """Throws the die of a beat again and again."""
    session = await Session.open(port, "express?heros=brann&etape=samedi-frapper")
    return Learner(session, partial(session.press, "samedi-frapper", "roll"))


async def at_the_table(port: int, number: int) -> Learner:
    """Takes some damage, then undoes it."""
    session = await Session.open(port, "table?heros=brann")
    (form, *_), presses = (
        session.positions,
        cycle(("tab:woes", "woe:damage", f"key:{1 + number % 11}", "undo", "tab:turn")),
    )
    return Learner(session, lambda: session.press(form, next(presses)))


def _wander(play: FightPlay, random: Random) -> list[str]:
    """The presses of the learner's next command: a look, then its confirmation."""
    state, me = play.log.now.state, play.log.you
    if play.log.owes_sum or not play.log.yours:
        return ["skip" if play.log.owes_sum else "next"]
    command = choose(state)
    if command == END and not me.budget.spent and (ways := [*routes(state, me).values()]):
        command = Command(Verb.MOVE, path=random.choice(ways).path)
    if command.path or command.targets:
        square = command.path[-1] if command.path else state.fighter(command.target).square
        return [f"at {square}", str(command)]
    return [str(command)]


@cache
def _fights(name: str, number: int) -> list[tuple[str, str]]:
    """Store and button of each press, over fights whose dice differ for each learner.

    So they do not all hit the same caches. After each fight come its review and another deal.
    """
    fight, random = course.places()[name].block, Random(number)
    assert isinstance(fight, Fight)
    begun = FightLog.begin(fight, 100 * number).stored
    play, presses = FightPlay.open(fight, {name: begun}), list[tuple[str, str]]()
    while len(presses) < _PRESSES:
        entries = {key: [1, value] for key, value in play.saved.items()}
        store = json.dumps({"version": 1, "erased": 0, "entries": entries})
        over = play.log.over and not play.log.owes_sum
        for do in ["review", "redeal"] if over else _wander(play, random):
            presses.append((store, do))
            play = play.press(do, {})
    return presses


def fighting(name: str) -> Kind:
    """Each learner joins somewhere else in a fight, so that every kind of press is timed."""

    async def join(port: int, number: int) -> Learner:
        script = _fights(name, number)[Random(number).randrange(_PRESSES - CLICKS - 1) :]
        script = list(dropwhile(lambda press: press[1] == "redeal", script))  # it needs the review
        session = await Session.open(port, f"combat?etape={name}", script[0][0])
        presses = (do for _, do in script)
        return Learner(session, lambda: session.press(name, next(presses)))

    return join

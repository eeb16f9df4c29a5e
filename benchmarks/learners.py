"""What each kind of learner opens, and clicks."""

import json
from collections.abc import Awaitable, Callable
from functools import cache, partial
from itertools import count
from random import Random
from typing import NamedTuple

from benchmarks.session import Session
from encounter.paths import routes
from encounter.tactics import choose
from lessons.activities.grid.fight import Fight
from lessons.activities.grid.fight_play import FightPlay
from lessons.course import course

Click = Callable[[], Awaitable[float]]
FIGHT = "combat-de-la-crypte"


class Learner(NamedTuple):
    session: Session
    click: Click


Kind = Callable[[int, int], Awaitable[Learner]]  # from a port and the learner's number


async def on_the_floor(port: int, number: int) -> Learner:
    session = await Session.open(port, "")
    return Learner(session, session.click)


async def attacking(port: int, number: int) -> Learner:
    session = await Session.open(port, "attaquer")
    return Learner(
        session,
        partial(session.press, "attaque-de-brann", "attack", mode="normal", guess="", dice=""),
    )


async def answering(port: int, number: int) -> Learner:
    """Answers, asks for other numbers, answers again."""
    session, clicks = await Session.open(port, "attaquer"), count()

    def click() -> Awaitable[float]:
        do = "retry" if next(clicks) % 2 else "submit"
        return session.press("q-critique", do, answer=str(8 + number % 12))

    return Learner(session, click)


@cache
def _long_fight(number: int) -> list[tuple[int, str, str, str]]:
    """Round, store, button and typed dice of each click, in a fight where every attack misses.

    Each learner wanders differently, so that they do not all hit the same caches.
    """
    fight, random = course.places()[FIGHT].block, Random(number)
    assert isinstance(fight, Fight)
    play, clicks = FightPlay.open(fight, {}), []
    while (state := play.log.now.state).round <= 13:
        entries = {key: [1, value] for key, value in play.saved.items()}
        store = json.dumps({"version": 1, "erased": 0, "entries": entries})
        do = str(choose(state)) if play.log.yours else "next"
        if do == "end" and not state.active.budget.spent:
            do = "move " + " ".join(
                map(str, random.choice([*routes(state, state.active).values()]).path)
            )
        for typed in (f"{random.randint(2, 7)}", "2 3"):
            if not (play := play.press(do, {"dice": typed})).note:
                break
        clicks.append((state.round, store, do, typed))
    return clicks


def fighting(from_round: int) -> Kind:
    async def join(port: int, number: int) -> Learner:
        script = [click for click in _long_fight(number) if click[0] >= from_round]
        session, clicks = await Session.open(port, "combat", script[0][1]), iter(script)

        def click() -> Awaitable[float]:
            *_, do, typed = next(clicks)
            return session.press(FIGHT, do, dice=typed)

        return Learner(session, click)

    return join

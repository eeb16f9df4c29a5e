"""What each kind of learner opens, and clicks."""

from collections.abc import Awaitable, Callable
from functools import cache
from itertools import count
from random import Random
from typing import NamedTuple

from benchmarks.session import Session
from encounter.moving import routes
from encounter.tactics import choose
from lessons.activities.grid.fight import Fight
from lessons.activities.grid.fighting import Fighting
from lessons.course import course
from lessons.play.store import Progress

Click = Callable[[], Awaitable[float]]
FIGHT = "combat-de-la-crypte"


class Learner(NamedTuple):
    session: Session
    click: Click


Kind = Callable[[int, int], Awaitable[Learner]]  # from a port and the learner's number


async def on_the_floor(port: int, number: int) -> Learner:
    session = await Session.open(port, "")
    return Learner(session, lambda: session.click("floor"))


async def on_the_hollow_page(port: int, number: int) -> Learner:
    session = await Session.open(port, "")
    return Learner(session, lambda: session.click("roll-0-0"))


async def attacking(port: int, number: int) -> Learner:
    session = await Session.open(port, "attaquer")
    return Learner(session, lambda: session.click("move--attaque-de-brann--attack"))


async def answering(port: int, number: int) -> Learner:
    """Answers, asks for other numbers, answers again."""
    session, clicks = await Session.open(port, "attaquer"), count()

    def click() -> Awaitable[float]:
        do = "retry" if next(clicks) % 2 else "submit"
        return session.press("q-critique", do, str(8 + number % 12))

    return Learner(session, click)


@cache
def _long_fight(number: int) -> list[tuple[int, str, str, str]]:
    """Round, store, button and typed dice of each click, in a fight where every attack misses.

    Each learner wanders differently, so that they do not all hit the same caches.
    """
    fight, progress, random = course.places()[FIGHT].block, Progress(), Random(number)
    assert isinstance(fight, Fight)
    progress.receive("null")
    clicks: list[tuple[int, str, str, str]] = []
    while (table := Fighting(fight, progress)).now.state.round <= 13:
        state, store = table.now.state, progress.to_save()
        do = str(choose(state)) if table.yours else "next"
        if do == "end" and not state.active.budget.spent:
            do = "move " + " ".join(
                map(str, random.choice([*routes(state, state.active).values()]).path)
            )
        for typed in (f"{random.randint(2, 7)}", "2 3"):
            table.act(do, typed)
            if not table.note:
                break
        clicks.append((state.round, store, do, typed))
    return clicks


def fighting(from_round: int) -> Kind:
    async def join(port: int, number: int) -> Learner:
        script = [click for click in _long_fight(number) if click[0] >= from_round]
        session, clicks = await Session.open(port, "combat", script[0][1]), iter(script)
        return Learner(session, lambda: session.press(FIGHT, *next(clicks)[2:]))

    return join

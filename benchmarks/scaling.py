"""How many more learners two replicas hold than one.

Each replica needs a core, and the clients and nginx a third. So that two cores can show it, the
replicas take turns on one: each has its half of it, and cannot use the other's half.
"""

import asyncio
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle
from multiprocessing import Event, Process
from multiprocessing.synchronize import Event as Flag
from statistics import median

import psutil

from benchmarks import learners
from benchmarks.figures import ratio
from benchmarks.learners import Learner
from benchmarks.serving import PRODUCT, Served, behind_nginx, serve

EACH, CLICKS, RUNS = 175, 16, 5  # learners for each half core, and clicks for each learner
_TURN = 0.025  # seconds


def _alternate(pids: list[int], done: Flag) -> None:
    processes = [psutil.Process(pid) for pid in pids]
    for process in processes:
        process.suspend()
    for process in cycle(processes):
        process.resume()
        if done.wait(_TURN):
            break
        process.suspend()
    for process in processes:
        process.resume()


@contextmanager
def _taking_turns(servers: list[Served]) -> Iterator[None]:
    done = Event()
    switch = Process(target=_alternate, args=([one.process.pid for one in servers], done))
    switch.start()
    try:
        yield
    finally:
        done.set()
        switch.join()


async def _flat_out(port: int, size: int, servers: list[Served]) -> tuple[float, float]:
    """Clicks a second when nobody pauses, and the busier replica's share of the work."""
    crowd = [await learners.attacking(port, number) for number in range(size)]

    async def sit(learner: Learner) -> None:
        for _ in range(CLICKS):
            await learner.click()

    before = [one.cpu_seconds for one in servers]
    with _taking_turns(servers):
        started = time.perf_counter()
        await asyncio.gather(*map(sit, crowd))
        took = time.perf_counter() - started
    spent = [one.cpu_seconds - then for one, then in zip(servers, before, strict=True)]
    await asyncio.gather(*(learner.session.socket.close() for learner in crowd))
    return CLICKS * size / took, max(spent) / sum(spent)


@contextmanager
def _on_cores(cores: set[int]) -> Iterator[None]:
    """For this process, and for good for those that it starts meanwhile."""
    before = os.sched_getaffinity(0)
    os.sched_setaffinity(0, cores)
    try:
        yield
    finally:
        os.sched_setaffinity(0, before)


def replicas() -> Iterator[str]:
    theirs, *ours = os.sched_getaffinity(0)
    with (
        _on_cores({theirs}),
        serve(PRODUCT) as first,
        serve(PRODUCT) as second,
        _on_cores({*ours}),
        behind_nginx(first) as alone,
        behind_nginx(first, second) as both,
    ):
        runs = [
            (
                asyncio.run(_flat_out(alone, EACH, [first, second]))[0],
                *asyncio.run(_flat_out(both, 2 * EACH, [first, second])),
            )
            for _ in range(RUNS)
        ]
    one, two, shares = zip(*runs, strict=True)
    yield f"one replica on half a core, {EACH} learners: {median(one):.0f} clicks a second"
    yield f"two, {2 * EACH} learners: {median(two):.0f} ({ratio(two, one)})"
    yield f"the busier one's share of their CPU: {median(shares):.0%}"

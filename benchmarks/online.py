"""Measures that need a server: clicks, start-up and memory."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

from benchmarks import learners
from benchmarks.figures import against
from benchmarks.learners import Kind, Learner
from benchmarks.serving import FLOOR, PRODUCT, Served, serve
from benchmarks.session import Session
from lessons.course import course

PACE = 2.0  # seconds between a learner's clicks
CLASS, RUNS = 35, 5


class Figures(NamedTuple):
    p50: float
    p95: float
    cpu: float  # the server's, per click
    errors: int


async def _crowd(served: Served, kind: Kind, size: int) -> list[Learner]:
    return [await kind(served.port, number) for number in range(size)]


async def _lesson(served: Served, kind: Kind, size: int, clicks: int, random: Random) -> Figures:
    crowd, times = await _crowd(served, kind, size), list[float]()
    start, cpu = asyncio.get_running_loop().time(), served.cpu_seconds

    async def sit(learner: Learner, offset: float) -> None:
        for rank in range(clicks):
            await asyncio.sleep(start + offset + rank * PACE - asyncio.get_running_loop().time())
            times.append(await learner.click())

    ends = await asyncio.gather(
        *(sit(learner, random.uniform(0, PACE)) for learner in crowd), return_exceptions=True
    )
    cpu = (served.cpu_seconds - cpu) / len(times)
    await asyncio.gather(*(learner.session.socket.close() for learner in crowd))
    errors = sum(end is not None for end in ends)
    return Figures(median(times), quantiles(times, n=20)[-1], cpu, errors)


def _in_turns(kinds: dict[str, Kind], size: int, runs: int, clicks: int) -> Iterator[str]:
    figures = defaultdict[str, list[Figures]](list)
    with serve(FLOOR) as floor, serve(PRODUCT) as product:
        for run in range(runs):
            for name, kind in {"floor": learners.on_the_floor, **kinds}.items():
                served = floor if name == "floor" else product
                figures[name].append(asyncio.run(_lesson(served, kind, size, clicks, Random(run))))
    for name, taken in figures.items():
        *ours, errors = zip(*taken, strict=True)
        columns = zip(Figures._fields, ours, zip(*figures["floor"], strict=True), strict=False)
        parts = ", ".join(f"{part} {against(one, base)}" for part, one, base in columns)
        yield f"{size} learners, {name}: {parts}, {sum(errors)} errors"


def classroom() -> Iterator[str]:
    kinds: dict[str, Kind] = {
        "attack": learners.attacking,
        "question": learners.answering,
        "path": learners.on_the_path,
        "table": learners.at_the_table,
    }
    return _in_turns(kinds, CLASS, RUNS, clicks=8)


def fights() -> Iterator[str]:
    kinds = {name: learners.fighting(name) for name in ("combat-de-la-crypte", "donjon-le-trone")}
    return _in_turns(kinds, CLASS, RUNS, learners.CLICKS)


def school() -> Iterator[str]:
    for size in (175, 350):
        yield from _in_turns({"attack": learners.attacking}, size, runs=3, clicks=6)


async def _bell(served: Served, page: str) -> float:
    """Seconds until the last of a class, all opening a page at the same instant, can act."""
    started = time.perf_counter()
    sessions = await asyncio.gather(*(Session.open(served.port, page) for _ in range(CLASS)))
    took = time.perf_counter() - started
    await asyncio.gather(*(session.socket.close() for session in sessions))
    return took


def bell() -> Iterator[str]:
    """A server that has never drawn the page, then the same one again.

    Most of the floor's time here is its file watcher, so it is also measured without one.
    """
    apps = {
        "product": (PRODUCT, "attaquer", ()),
        "floor": (FLOOR, "", ()),
        "floor without its watcher": (FLOOR, "", ("--server.fileWatcherType=none",)),
    }
    times = defaultdict[tuple[str, str], list[float]](list)
    for _ in range(RUNS):
        for name, (script, page, flags) in apps.items():
            with serve(script, *flags) as served:
                for state in ("cold", "warm"):
                    times[state, name].append(asyncio.run(_bell(served, page)))
    for (state, name), base in times.items():
        if name != "product":
            figure = against(times[state, "product"], base)
            yield f"{CLASS} opening /attaquer at once, {state}, against the {name}: {figure}"


def start() -> Iterator[str]:
    times = defaultdict[str, list[float]](list)
    for _ in range(9):
        for name, script, page in (
            ("floor", FLOOR, ""),
            *((p, PRODUCT, p) for p in ("bases", "attaquer")),
        ):
            with serve(script) as served:
                times[name].append(
                    asyncio.run(Session.open(served.port, page)).drawn - served.started
                )
    for name, taken in times.items():
        ratio = median(taken) / median(times["floor"])
        yield f"start to {name}: {median(taken):.2f} s ({ratio:.2f}x)"


async def _memory(floor: Served, product: Served) -> list[str]:
    for _ in course.PAGES:
        await (await Session.open(floor.port, "")).socket.close()
    for page in course.PAGES:
        await (await Session.open(product.port, page)).socket.close()
    ratio = product.megabytes / floor.megabytes
    lines = [
        f"every page opened: {product.megabytes:.0f} MB ({ratio:.2f}x {floor.megabytes:.0f} MB)"
    ]
    crowd = await _crowd(product, learners.attacking, 10)
    before = product.megabytes
    crowd += await _crowd(product, learners.attacking, 100)
    lines.append(f"per learner on /attaquer: {(product.megabytes - before) / 100:.2f} MB")
    marks = []
    for _ in range(4):
        for _ in range(5_000 // 20):
            await asyncio.gather(*(learner.click() for learner in crowd[:20]))
        marks.append(f"{product.megabytes:.1f}")
    return [*lines, f"every 5,000 clicks: {', '.join(marks)} MB", f"pandas: {product.has_pandas}"]


def memory() -> Iterator[str]:
    with serve(FLOOR) as floor, serve(PRODUCT) as product:
        yield from asyncio.run(_memory(floor, product))

"""Measures that need a server: clicks, start-up and memory."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import median, quantiles

from benchmarks import learners
from benchmarks.learners import Kind, Learner
from benchmarks.serving import FLOOR, HOLLOW, PRODUCT, Served, serve
from benchmarks.session import Session
from lessons.course import course

PACE = 2.0  # seconds between a learner's clicks


async def _crowd(served: Served, kind: Kind, size: int) -> list[Learner]:
    return [await kind(served.port, number) for number in range(size)]


async def _lesson(
    served: Served, kind: Kind, size: int, clicks: int, random: Random
) -> tuple[list[float], int]:
    """Every click's time, and the number of learners who met an error."""
    crowd, times = await _crowd(served, kind, size), list[float]()
    start = asyncio.get_running_loop().time()

    async def sit(learner: Learner, offset: float) -> None:
        for rank in range(clicks):
            await asyncio.sleep(start + offset + rank * PACE - asyncio.get_running_loop().time())
            times.append(await learner.click())

    ends = await asyncio.gather(
        *(sit(learner, random.uniform(0, PACE)) for learner in crowd), return_exceptions=True
    )
    await asyncio.gather(*(learner.session.socket.close() for learner in crowd))
    return times, sum(end is not None for end in ends)


def _in_turns(kinds: dict[str, Kind], size: int, turns: int, clicks: int) -> Iterator[str]:
    times, errors = defaultdict[str, list[float]](list), defaultdict[str, int](int)
    kinds = {"floor": learners.on_the_floor, "hollow page": learners.on_the_hollow_page, **kinds}
    with serve(FLOOR) as floor, serve(HOLLOW) as hollow, serve(PRODUCT) as product:
        for turn in range(turns):
            for name, kind in kinds.items():
                served = {"floor": floor, "hollow page": hollow}.get(name, product)
                taken, failed = asyncio.run(_lesson(served, kind, size, clicks, Random(turn)))
                times[name] += taken
                errors[name] += failed
    figures = {
        name: (median(ts) * 1e3, quantiles(ts, n=20)[-1] * 1e3) for name, ts in times.items()
    }
    for name, (p50, p95) in figures.items():
        yield (
            f"{size} learners, {name}: p50 {p50:.1f} ms ({p50 / figures['floor'][0]:.2f}x), "
            f"p95 {p95:.1f} ms ({p95 / figures['floor'][1]:.2f}x), "
            f"{len(times[name])} clicks, {errors[name]} errors"
        )


def classroom() -> Iterator[str]:
    kinds: dict[str, Kind] = {"attack": learners.attacking, "question": learners.answering}
    kinds |= {f"fight from round {n}": learners.fighting(n) for n in (1, 2, 10)}
    return _in_turns(kinds, size=35, turns=3, clicks=6)


def school() -> Iterator[str]:
    for size in (175, 350):
        yield from _in_turns({"attack": learners.attacking}, size, turns=1, clicks=8)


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

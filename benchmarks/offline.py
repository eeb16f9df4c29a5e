"""Measures that need no server: odds, the lab, proofs, uploads, the check, and refusals."""

import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import count, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import icepool  # type: ignore[import-untyped]

from benchmarks.serving import ROOT
from lessons.activities.lab.play import LabPlay
from lessons.classroom.own_lesson import MODEL
from lessons.course import course
from lessons.play.protocol import Context
from resolver.attack import Attack, damage_odds
from resolver.creature import Creature, DamageType
from resolver.d20 import Edge, Mode
from resolver.damage import Part
from resolver.formula import parse_formula


def _timed(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def _our_odds() -> dict[int, Fraction]:
    fire = DamageType.FIRE
    damage, target = (
        (Part(parse_formula("8d6+1d8+3"), fire),),
        Creature(resistances=frozenset([fire])),
    )
    return damage_odds(Attack(5, 15, damage, Edge.of(Mode.ADVANTAGE), target=target))


def _icepool_odds() -> dict[int, Fraction]:
    # New dice each time: icepool keeps the sums that it has already made of a die.
    d6, d8, d20 = (icepool.Die(range(1, sides + 1)) for sides in (6, 8, 20))
    hit, critical = ((8 * n @ d6 + n @ d8 + 3) // 2 for n in (1, 2))
    dealt: Any = d20.highest(2).map(
        lambda face: critical if face == 20 else hit if face >= 10 else 0
    )
    return {amount: Fraction(ways, dealt.denominator()) for amount, ways in dealt.items()}


def odds() -> Iterator[str]:
    assert _our_odds() == _icepool_odds()
    pairs = [(_timed(_our_odds), _timed(_icepool_odds)) for _ in range(30)]
    ours, theirs = (median(times) * 1e3 for times in zip(*pairs, strict=True))
    yield f"exact odds: {ours:.1f} ms ({ours / theirs:.2f}x icepool's {theirs:.1f} ms)"


def _lab_press(dice: str, turn: int, *, hard: bool) -> float:
    """CPU time to take new dice, roll a 20 and draw. Each turn's modifier defeats the caches."""
    query = {"arme": "libre"}
    if hard:
        query |= {"d20": "avantage", "vulnerable": "tranchants"}
        query |= {f"b-{name}": text for name, text in query.items()}
    fields = {f"{side}-damage": f"{dice}+{2 * turn + side}" for side in (0, 1)}
    play, started = LabPlay.open({}, Context(query=query)), time.process_time()
    view = play.press("roll", fields | {"dice": "20 20" if hard else "20"}).view
    took = time.process_time() - started
    assert "critique" in view["report"]
    return took


def lab() -> Iterator[str]:
    """The hard presses change both sides of a comparison, with advantage and vulnerability.

    Resistance would merge sums, and so cost less.
    """
    turns = count()
    mixed = "+".join(f"1d{sides}" for sides in range(2, 17))
    cases = {"100d100": "100d100", "100d4": "100d4", "60d4 and 15 other dice": f"60d4+{mixed}"}
    for name, dice in cases.items():
        pairs = [
            (_lab_press(dice, turn, hard=True), _lab_press("1d8", turn, hard=False))
            for turn in islice(turns, 21)
        ]
        hard, ordinary = (median(times) * 1e3 for times in zip(*pairs, strict=True))
        yield f"lab, {name}: {hard:.1f} ms ({hard / ordinary:.1f}x 1d8's {ordinary:.1f} ms)"


def puzzles() -> Iterator[str]:
    blocks = course.lesson("defis").blocks
    took = _timed(lambda: [fault for puzzle in blocks for fault in puzzle.faults()])
    yield f"proving {len(blocks)} puzzles: {took:.1f} s"


_UPLOAD = """
import sys, time
from lessons.classroom.own_lesson import MODEL, read_own_lesson
read_own_lesson(MODEL.read_bytes().replace(b"id: ", b"id: x"))
raw, started = sys.stdin.buffer.read(), time.perf_counter()
read_own_lesson(raw)
print(time.perf_counter() - started)
"""


def _uploaded(text: str) -> float:
    """In a process that has read a lesson before, but never this one."""
    command = [sys.executable, "-c", _UPLOAD]
    return float(subprocess.check_output(command, input=text.encode(), cwd=ROOT))


def upload() -> Iterator[str]:
    model = MODEL.read_text("utf-8")
    _, *blocks = re.split("(?m)^(?=  - type: )", course.LESSON_FILES["defis"].read_text("utf-8"))
    alone = median(_uploaded(model) for _ in range(5))
    times = [_uploaded(model + block) for block in blocks]
    yield f"uploading the model lesson: {alone:.2f} s"
    for name, took in (("median", median(times)), ("costliest", max(times))):
        yield f"with the {name} shipped puzzle: {took:.2f} s ({took / alone:.0f}x)"


# Linux counts a parent's memory in its child's peak, so the parent has to be a small one.
_SMALL_PARENT = """
import resource, subprocess, sys
code = subprocess.run(sys.argv[1:], capture_output=True).returncode
print(code, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def _check(path: Path, expected: int) -> tuple[float, float]:
    """Seconds and peak megabytes of the whole command."""
    command = [sys.executable, str(ROOT / "launcher.py"), "check", str(path)]
    started = time.perf_counter()
    told = subprocess.check_output([sys.executable, "-c", _SMALL_PARENT, *command])
    code, kilobytes = map(int, told.split())
    assert code == expected, path
    return time.perf_counter() - started, kilobytes / 1e3


def check() -> Iterator[str]:
    found = []
    for copies in (1, 10):
        with TemporaryDirectory() as folder:
            for copy in range(copies):
                for file in course.LESSON_FILES.values():
                    shutil.copy(file, Path(folder) / f"{copy}-{file.name}")
            found.append(_check(Path(folder), 0))
    (time1, memory1), (time10, memory10) = found
    yield f"check: {time1:.1f} s, {memory1:.0f} MB"
    yield f"check x10: {time10 / time1:.1f}x the time, {memory10 / memory1:.2f}x the memory"


def refusals() -> Iterator[str]:
    bomb = "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))
    dice = "[{type: example, id: a, rule: roll, given: {formula: 5000000d6}, expect: {min: 1}}]"
    hostile = {
        "200 MB file": "title: a",
        "deep nesting": "title: " + "[" * 500_000,
        "alias bomb": "a0: &a0 x\n" + bomb,
        "Python tag": "title: !!python/object/apply:builtins.print [x]",
        "huge dice": f"title: a\nblocks: {dice}",
    }
    with TemporaryDirectory() as folder:
        for name, text in hostile.items():
            (file := Path(folder) / "lesson.yaml").write_text(text)
            if name == "200 MB file":
                os.truncate(file, 200_000_000)
            took, memory = _check(file, 1)
            yield f"refusing ({name}): {took:.2f} s, {memory:.0f} MB"

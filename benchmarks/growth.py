"""Ten times the progress, and ten times the lesson: the CPU that each costs, against once."""

import json
import re
import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count

from benchmarks.figures import against
from lessons.activities.quiz.block import Quiz
from lessons.activities.quiz.question import NumberQuestion
from lessons.classroom.slides.deck import lesson_deck
from lessons.course import course
from lessons.course.lesson import Draft
from lessons.play.protocol import Context, Saved
from widgets.exchange import Exchange
from widgets.page import blocks_page

RUNS = 9
_DRAFTS = count()


def _answered(quiz: Quiz, attempts: int) -> Saved:
    play = quiz.open({}, Context())
    for attempt in range(attempts):
        question = quiz.question(attempt)
        if isinstance(question, NumberQuestion):
            answer = question.written
        else:
            answer = ",".join(option.key for option in question.expected)
        play = play.press("submit", {"answer": answer}).press("retry", {})
    assert play.saved
    return play.saved


def _store(times: int) -> str:
    """The usual progress has every question of the chapter answered once.

    Ten times that has ten attempts at each, and nine more copies of all under other ids.
    """
    blocks = (block for page in course.SECTIONS for block in course.lesson(page).blocks)
    quizzes = [block for block in blocks if isinstance(block, Quiz)]
    entries = {key: one for quiz in quizzes for key, one in _answered(quiz, 1).items()}
    entries |= {f"copy{n}-{key}": one for n in range(1, times) for key, one in entries.items()}
    entries |= {key: one for quiz in quizzes for key, one in _answered(quiz, times).items()}
    stamped = {key: [1, one] for key, one in entries.items()}
    return json.dumps({"version": 1, "erased": 0, "entries": stamped})


def _visit(store: str) -> None:
    """Home, the list of what to revise, then ten attacks."""
    exchange = Exchange()
    for page, query in (("", {}), ("revision", {}), ("attaquer", {"etape": "attaque-de-brann"})):
        exchange.open(page, query)
        exchange.hear({"store": store})
        exchange.reply()
    for number in range(1, 11):
        press = {"number": number, "form": "attaque-de-brann", "name": "attack", "fields": {}}
        exchange.hear({"requests": [press]})
        assert exchange.reply()["dropped"] == 0


def _lesson(times: int) -> bytes:
    """« Attaquer », the longest part. Each paragraph is new, so that no cache knows it."""
    head, _, blocks = course.LESSON_FILES["attaquer"].read_text("utf-8").partition("\nblocks:\n")
    copies = (
        re.sub(r">-\n +", rf"\g<0>{n} ", re.sub(r"(?m)^    id: .*", rf"\g<0>-{n}", blocks))
        for n in (next(_DRAFTS) for _ in range(times))
    )
    return f"{head}\nblocks:\n{''.join(copies)}".encode()


def _read(times: int) -> None:
    """Parsed, drawn whole, and cut into slides."""
    lesson = Draft(_lesson(times)).lesson()
    blocks_page(lesson.blocks)
    list(lesson_deck(lesson))


def _cpu(work: Callable[[], None]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def _peak(work: Callable[[], None]) -> int:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def growth() -> Iterator[str]:
    usual, large = _store(1), _store(10)
    for name, once, tenfold in (
        (
            f"progress ({len(large) / len(usual):.1f}x the bytes)",
            partial(_visit, usual),
            partial(_visit, large),
        ),
        ("lesson", partial(_read, 1), partial(_read, 10)),
    ):
        once()
        small, big = zip(*((_cpu(once), _cpu(tenfold)) for _ in range(RUNS)), strict=True)
        memory = _peak(tenfold) / _peak(once)
        yield f"ten times the {name}: {against(big, small)}, {memory:.1f}x the memory"

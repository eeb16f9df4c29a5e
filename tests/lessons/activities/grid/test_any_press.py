"""Whatever is tapped, in whatever order, the screen holds and offers a way on."""

import re
from random import Random

import pytest

from lessons.activities.grid.puzzle import Puzzle
from lessons.play.protocol import Context
from tests.encounter.chaos import random_fight
from tests.pages import buttons_of
from tests.scenarios import shipped, words

RARE = ("restart", "redeal", "undo", "retry", "options", "hint", "grade", "finish")


def tapped(play, random):
    """The confirming button half the time, or else anything on the screen."""
    view = play.view
    assert not re.search(r"[{}]|\bNone\b|\*\*", words(play))
    over, go, squares = (buttons_of({"": view[slot]}) for slot in ("over", "go", "squares"))
    assert over or go or "finish" in buttons_of(view)
    others = [name for name in buttons_of(view) if name not in squares]
    occupied = re.findall(r'PV[^"]*" data-do="(at ..)"', view["squares"]) or squares
    pool = over or random.choice([go, go, go, others, others, squares, occupied]) or others
    name = random.choices(pool, [0.2 if one in RARE else 1 for one in pool])[0]
    typed = random.choice(["3", "4 1", "17", "", "x"])
    return name, play.press(name, {"dice": typed, "sum": typed})


@pytest.mark.parametrize("seed", range(10))
def test_in_a_fight(seed):
    fight = random_fight(random := Random(seed))
    play = fight.open({}, Context())
    for _ in range(250):
        name, after = tapped(play, random)
        if name.startswith(("at ", "open ", "pick ", "close")):  # only a confirmation plays
            assert after.saved == play.saved
        play = after
    assert fight.open(play.saved, Context()).kept.entries == play.kept.entries


@pytest.mark.parametrize("puzzle", shipped("defis", Puzzle), ids=lambda puzzle: puzzle.id)
def test_in_a_puzzle(puzzle):
    play, random = puzzle.open({}, Context(seed=1)), Random(puzzle.id)
    for _ in range(40):
        name, after = tapped(play, random)
        if name.startswith(("at ", "open ", "pick ", "close")):
            assert after.saved == play.saved
        play = after

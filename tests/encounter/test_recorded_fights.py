"""Fights that the engine played before its actions became data: it still plays them alike.

The file was written by `recording.record` at commit da0ff59, whose grid differs from release
4cf9992 by Lourde alone. The `former` ones were recorded without Lourde, and have tactics that
meet obstacles: they show that a `former` sheet plays as the release did.
"""

import json

import pytest

from lessons.activities.grid.fight import Fight
from lessons.course import course
from tests.checking import FIXTURES
from tests.encounter.recording import record
from tests.scenarios import read

FIGHTS = json.loads((FIXTURES / "released-4cf9992" / "random-fights.json").read_bytes())


@pytest.mark.parametrize("kept", FIGHTS, ids=lambda kept: str(kept["seed"]))
def test_the_same_commands_dice_and_positions(kept):
    written = kept["scenario"]
    fight = course.places()[written].block if isinstance(written, str) else read(Fight, written)
    now = record(fight.placed(former="former" in kept), kept["seed"], kept["tactics"])
    assert now["log"].split("; ") == kept["log"].split("; ")
    assert now["positions"] == kept["positions"]

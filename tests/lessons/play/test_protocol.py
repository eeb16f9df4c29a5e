"""What every play promises, tried on every block of the course and on the lab."""

import json
from copy import deepcopy
from random import Random

import pytest

from lessons.activities.lab.play import LabPlay
from lessons.blocks.base import Activity
from lessons.course import course
from lessons.play.protocol import Context
from lessons.play.store import PASSING
from tests.pages import buttons_of, fields_of

PLAYABLES = {
    name: place.block
    for name, place in course.places().items()
    if isinstance(place.block, Activity)
} | {"labo": LabPlay}
TYPED = ("", "", "", "3", "21", "0", "4 19", "dix", "<b>", "9" * 600)


@pytest.mark.parametrize("owner", PLAYABLES)
def test_a_press_makes_a_new_play_that_stores_json_under_its_own_keys(owner):
    random, context = Random(owner), Context(seed=1, visit="tab")
    play = PLAYABLES[owner].open({}, context)
    for _ in range(12):
        view, saved, position = play.view, deepcopy(play.saved), play.position
        fields = fields_of(view)
        fields |= {name: random.choice(TYPED) for name in fields if random.random() < 0.3}
        after = play.press(random.choice([*buttons_of(view), "abracadabra"]), fields)
        assert (play.view, play.saved, play.position) == (view, saved, position)
        assert list(after.view) == list(view)
        assert {key.partition("/")[0] for key in after.saved} <= {owner}
        stored = {key: value for key, value in after.saved.items() if PASSING not in key}
        assert (reloaded := json.loads(json.dumps(stored))) == stored
        assert PLAYABLES[owner].open(reloaded, context).position == after.position
        play = after

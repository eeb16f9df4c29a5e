"""The saved table's script, run under Node, against the resolver."""

import json
import os
import shutil
import subprocess
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from lessons.activities.table.play import TablePlay
from lessons.activities.table.tracker import Tracker
from lessons.play.protocol import Context
from resolver.creature import Condition
from resolver.hit_points import Health, State
from tests.pages import ROOT, buttons_of
from tests.tabling import sheet_of

SCRIPT = (ROOT / "printables" / "table_script").as_uri()
EVERY_EVENT = f"""
import * as rules from "{SCRIPT}/rules.js";
const answer = ([states, events]) =>
  states.map((state) => events.map(([rule, ...given]) => rules[rule](state, ...given)));
"""
EVERY_PRESS = f"""
import {{ afterPress, factsOf, momentOf, numbersOf }} from "{SCRIPT}/moment.js";
import {{ fresh }} from "{SCRIPT}/rules.js";
function answer([max, names]) {{
  let moment = momentOf([fresh(max)]);
  return names.map((name) => {{
    moment = afterPress(moment, name);
    return [[...factsOf(moment)].sort(), numbersOf(moment), moment.log.length];
  }});
}}
"""
PIPED = """
import { readFileSync } from "node:fs";
console.log(JSON.stringify(answer(JSON.parse(readFileSync(0, "utf8")))));
"""


def under_node(code, given):
    if not (node := shutil.which("node")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Node.js is not installed")
    command = [node, "--input-type=module", "--eval", code + PIPED]
    run = subprocess.run(command, input=json.dumps(given), stdout=subprocess.PIPE, text=True)
    return json.loads(run.stdout)


def every_health(maximum, temps):
    for temp in temps:
        yield from (Health(hp, maximum, temp) for hp in range(1, maximum + 1))
        yield Health(0, maximum, temp, State.STABLE)
        for boxes in product(range(3), range(3)):
            yield Health(0, maximum, temp, State.DYING, *boxes)
        for boxes in product(range(3), range(4)):
            yield Health(0, maximum, temp, State.DEAD, *boxes)


def every_event(most, physical=(True,)):
    amounts = range(1, most + 1)
    return [
        *product(["hurt"], amounts, (False, True), physical),
        *product(["healed", "shielded"], amounts),
        *product(["rolled"], range(1, 21)),
        ("fallen",),
        ("steadied",),
    ]


def by_the_resolver(tracker, rule, *given):
    if rule == "hurt":
        after, news = tracker.hurt(given[0], critical=given[1], physical=given[2])
    else:
        after, news = getattr(tracker, rule)(*given)
    return [after.stored, {"kinds": list(news.kinds), "numbers": news.numbers}]


def assert_agreement(trackers, events):
    answers = under_node(EVERY_EVENT, [[tracker.stored for tracker in trackers], events])
    for tracker, outcomes in zip(trackers, answers, strict=True):
        for event, outcome in zip(events, outcomes, strict=True):
            assert outcome == by_the_resolver(tracker, *event), (tracker, event)


@pytest.mark.parametrize("maximum", [1, 7, 14])
def test_every_state_and_every_event(maximum):
    """Up to the blow that kills outright from full health, through the most temporary points."""
    trackers = [Tracker(health).settled() for health in every_health(maximum, range(5))]
    assert_agreement(trackers, every_event(2 * maximum + 5))


def test_every_condition_rage_and_level_of_exhaustion():
    moods = [
        *({"conditions": frozenset({condition}), "raging": True} for condition in Condition),
        *({"exhaustion": level} for level in range(1, 7)),
    ]
    healths = list(every_health(3, (0,)))
    trackers = {replace(Tracker(one), **mood).settled() for one, mood in product(healths, moods)}
    events = every_event(10, physical=(False, True))
    assert_agreement([one for one in trackers if one.health.state is not State.DEAD], events)


def test_the_dc_of_concentration_up_to_its_cap():
    assert_agreement([Tracker.fresh(99)], every_event(200))


EVERY_KIND_OF_BUTTON = """
option:1 tick:move tick:rage-1 rage new-turn tab:woes woe:damage magic more key:1 woe:temp key:4
woe:conditions suffer:poisoned end:poisoned woe:conditions suffer:exhaustion tire:-1 woe:conditions
suffer:exhaustion tire:1 tab:zero fall face:13 undo face:14 woe:damage critical key:1 steady
woe:healing key:2 woe:conditions suffer:exhaustion tire:1 tire:1 tire:1 tire:1 reset
"""


def test_every_button_does_in_the_file_what_it_does_on_the_page():
    """Each kind once, then at random."""
    random, names, expected = Random(1), EVERY_KIND_OF_BUTTON.split(), []
    play = TablePlay.open({}, Context(sheet=sheet_of("barbare", hp=25)))
    for turn in range(400):
        offered = [name for name in buttons_of(play.view) if name != "roll"]
        if turn == len(names):
            names.append(random.choice(offered))
        assert names[turn] in offered
        play = play.press(names[turn], {})
        expected.append([sorted(play.moment.facts), play.moment.numbers, len(play.moment.log)])
    assert under_node(EVERY_PRESS, [25, names]) == expected

"""Creatures that start a scenario grappled or hidden."""

import pytest

from encounter.commands import Command, Illegal
from encounter.engine import refusal
from encounter.marks import Kind
from lessons.parsing.problems import ContentError
from tests.scenarios import play, scenario, start

GRAPPLER = "features: [lutte]"
SCREENED = "cover: [{cover: three_quarters, shooter: a1, target: c1}]"


def test_a_hold_stops_the_captive_until_a_check_reaches_the_grapplers_dc():
    held = start(".BX", B="grappled_by: X", X=GRAPPLER)  # DD 10, Athlétisme +5
    assert refusal(held, Command.parse("move a1"))
    assert play(held, "break_free = 4").active.has(Kind.GRAPPLED)
    assert not refusal(play(held, "break_free = 5"), Command.parse("move a1"))


def test_a_hero_may_start_with_a_captive():
    holding = start(".BX", B=GRAPPLER, X="grappled_by: B")
    assert str(play(holding, "move a1").fighter("X").square) == "b1"
    assert not play(holding, "release").fighter("X").has(Kind.GRAPPLED)


def test_a_hidden_foe_is_found_by_a_check_that_reaches_its_total():
    hiding = start("B.G", extra=SCREENED, G="hidden: 17")  # Perception +3
    assert play(hiding, "search = 13").fighter("G").has(Kind.HIDDEN)
    assert not play(hiding, "search = 14").fighter("G").has(Kind.HIDDEN)


def test_or_by_walking_round_its_cover():
    found = play(start("B.G", extra=SCREENED, G="hidden: 17"), "move b1")
    assert refusal(found, Command.parse("search")) is Illegal.NOBODY_HIDDEN


@pytest.mark.parametrize(
    ("rows", "changes"),
    [
        pytest.param("BX", {"B": "grappled_by: Q"}, id="nobody"),
        pytest.param("BX", {"B": f"grappled_by: B, {GRAPPLER}"}, id="itself"),
        pytest.param("BX", {"B": "grappled_by: X"}, id="no lutte"),
        pytest.param("B.X", {"B": "grappled_by: X", "X": GRAPPLER}, id="too far"),
        pytest.param("BMX", {"B": "grappled_by: M", "M": GRAPPLER}, id="an ally"),
        pytest.param("BMX", {"X": "grappled_by: M", "M": f"hp: 0, {GRAPPLER}"}, id="fallen"),
        pytest.param(
            "XBZ", {"X": "grappled_by: B", "Z": "grappled_by: B", "B": GRAPPLER}, id="two captives"
        ),
    ],
)
def test_a_hold_that_cannot_be_is_refused(rows, changes):
    with pytest.raises(ContentError, match="ne peut pas être Agrippé"):
        scenario(rows, **changes)


@pytest.mark.parametrize(
    ("extra", "total", "said"),
    [("", 15, "ne peut pas commencer caché"), (SCREENED, 14, "15"), (SCREENED, 41, "40")],
)
def test_so_is_such_a_hiding_place(extra, total, said):
    with pytest.raises(ContentError, match=said):
        scenario("B.G", extra, G=f"hidden: {total}")

import re

import pytest

from lessons.course import course
from lessons.play.protocol import Context
from tests.pages import buttons_of, fields_of, plain, pressed

BRANN = "attaque-de-brann"


def opened(name, seed=None):
    return course.places()[name].block.open({}, Context(seed))


def words(play):
    return plain(" ".join(play.view.values()))


def test_damage_keeps_the_settings_of_its_attack():
    play = pressed(opened(BRANN), "attack", dice="12")
    play = pressed(pressed(play, "change", mode="advantage"), "damage", dice="4")
    assert [picks["mode"] for _, picks, _, _ in play.saved[BRANN]["turns"]] == ["normal"] * 2
    assert fields_of(play.view)["mode"] == "normal"
    assert "Chances de toucher : 55 %" in words(play)


@pytest.mark.parametrize(
    "block", [p.block for p in course.places().values() if p.block.type == "save_try"]
)
def test_so_does_the_damage_of_a_save(block):
    play = pressed(opened(block.id), "save", dice="1 6 5 4 3 3 3 2 1")
    assert "Tu subis 27 dégâts" in words(pressed(play, "take", resistance="with"))


def test_so_does_a_masterys_second_roll():
    play = pressed(opened("essai-bottes"), "attack", weapon="epee-longue", dice="19 4")
    play = pressed(play, "follow", weapon="javeline", dice="19 3")
    assert fields_of(play.view)["weapon"] == "epee-longue"


def test_a_refused_press_keeps_what_was_typed_and_one_that_counts_spends_it():
    play = pressed(opened(BRANN), "attack", dice="21", guess="10")
    assert fields_of(play.view) == {"mode": "normal", "guess": "10", "dice": "21"}
    assert fields_of(pressed(play, "attack", dice="2").view) == {
        "mode": "normal",
        "guess": "",
        "dice": "",
    }


def throws(play, count=4):
    faces = []
    for _ in range(count):
        play = pressed(play, "attack", dice="", guess="")
        faces.append(re.search(r"(\d+) \(dé\)", words(play))[1])
    return faces


@pytest.mark.parametrize("mistyped", [{"dice": "21"}, {"dice": "4 5"}, {"guess": "dix"}])
def test_a_refused_press_takes_no_throw_of_a_seed(mistyped):
    refused = pressed(opened(BRANN, 7), "attack", **mistyped)
    assert throws(refused) == throws(opened(BRANN, 7)) != throws(opened(BRANN, 8))


def test_starting_again_forgets_the_tally_and_rewinds_the_seed():
    again = pressed(pressed(opened(BRANN, 7), "attack"), "reset")
    assert (again.saved, buttons_of(again.view)) == ({}, ["attack"])
    assert throws(again) == throws(opened(BRANN, 7))


def test_only_a_slide_can_force_a_die():
    assert pressed(opened(BRANN), "force-20").saved == {}


def test_an_exercise_may_say_whose_dice_are_typed():
    block = next(p.block for p in course.places().values() if p.block.type == "initiative_try")
    assert "Brann, Ysel" in plain(opened(block.id).view["controls"])

import pytest

from lessons.course.lesson import read_block
from tests.exercising import Learner
from tests.pages import plain

BRANN, YSEL, GOBLINS = "call-0", "call-1", "call-2"
COMBATANTS = [
    {"name": "Brann", "bonus": "1"},
    {"name": "Ysel", "bonus": "3"},
    {"name": "Gobelins", "bonus": "2", "monster": "true"},
]


def block(combatants):
    return read_block({"type": "initiative_try", "id": "x", "combatants": combatants})


def played(faces, *moves, surprised="nobody"):
    play = Learner(block(COMBATANTS))
    play.pick("surprised", surprised)
    play.make("roll", faces)
    for move in moves:
        play.make(move)
    return Learner(play.exercise, play.stored())


@pytest.mark.parametrize(
    ("surprised", "faces", "order"),
    [
        ("nobody", "17 10 9", (("Brann", 18), ("Ysel", 13), ("Gobelins", 11))),
        ("heroes", "17 5 10 12 9", (("Ysel", 13), ("Gobelins", 11), ("Brann", 6))),
        ("monsters", "17 10 20 3", (("Brann", 18), ("Ysel", 13), ("Gobelins", 5))),
    ],
)
def test_the_surprised_side_keeps_its_worse_die(surprised, faces, order):
    state = played(faces, "reveal", surprised=surprised).state
    assert state.order == order
    assert state.placed == tuple(name for name, _ in order)


def test_a_wrong_call_is_explained_and_places_nobody():
    play = played("17 5 10 12 9", BRANN, surprised="heroes")
    report = " ".join(play.view()[1].striptags().split())
    assert play.state.placed == ()
    assert "5 + 1 = 6" in report
    assert "écarte le 17" in report


@pytest.mark.parametrize(
    ("calls", "placed"),
    [
        ((BRANN, YSEL), ("Brann", "Ysel", "Gobelins")),
        ((YSEL, BRANN), ("Ysel", "Brann", "Gobelins")),
        ((GOBLINS, YSEL), ("Ysel",)),
    ],
)
def test_a_tie_is_accepted_either_way(calls, placed):
    assert played("12 10 4", *calls).state.placed == placed


def test_typed_dice_say_whose_they_are_before_and_after():
    play = Learner(block(COMBATANTS))
    assert "dans cet ordre : Brann, Ysel, Gobelins." in plain(play.exercise.dice_label())
    play.pick("surprised", "heroes")
    seats = play.view()[0].split("<b>")[1:]
    assert [seat.count("<svg") for seat in seats] == [2, 2, 1]
    report = plain(played("17 5 10 12 9", surprised="heroes").view()[1])
    assert "17 et 5 pour Brann, 10 et 12 pour Ysel, 9 pour Gobelins." in report


def test_two_combatants_cannot_share_a_name():
    (fault,) = block([*COMBATANTS, COMBATANTS[0]])
    assert "même nom" in fault.message

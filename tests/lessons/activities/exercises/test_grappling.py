import pytest

from lessons.course.lesson import read_block
from tests.exercising import Learner
from tests.pages import plain

GIANT = {"name": "Géant", "size": "huge", "strength_save": 5, "dexterity_save": -1}
BLOCK = {"type": "grapple_try", "id": "x", "strength": 3, "proficiency": 2}


@pytest.mark.parametrize(
    ("manoeuvre", "target", "face", "guess", "expected"),
    [
        ("grapple", "Bandit", "11", "12", ["Bien vu", "JS de Dextérité raté", "Agrippé"]),
        ("grapple", "Bandit", "12", "13", ["c'était 12", "Elle résiste", "55 %"]),
        ("push", "Ogre", "8", "9", ["Bien vu", "JS de Force raté", "1,50 m", "40 %"]),
        ("knock_down", "Ogre", "1", "", ["À terre"]),
        ("grapple", "Géant", "", "", ["Impossible"]),
    ],
)
def test_the_target_saves(manoeuvre, target, face, guess, expected):
    play = Learner(read_block(BLOCK | {"targets": ["bandit", "ogre", GIANT]}))
    play.pick("manoeuvre", manoeuvre)
    play.pick("target", target)
    play.make("try", face, guess)
    shown = plain(" ".join(Learner(play.exercise, play.stored()).view()))
    assert [words for words in expected if words not in shown] == []


def test_an_unknown_monster_is_refused():
    (fault,) = read_block(BLOCK | {"targets": ["dragon"]})
    assert "dragon" in fault.message

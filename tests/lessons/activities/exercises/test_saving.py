import pytest

from lessons.course.lesson import read_block
from tests.exercising import Learner

TWENTY_SEVEN = "6 5 4 3 3 3 2 1"


def fireball(cover="none", resistance="without"):
    raw = {"bonus_terms": {"Dextérité": "5"}, "dc": "15", "damage": "8d6"}
    play = Learner(read_block({"type": "save_try", "id": "x", **raw}))
    play.pick("cover", cover)
    play.pick("resistance", resistance)
    return play


def text(play):
    return " ".join(" ".join(part.striptags() for part in play.view()).split())


@pytest.mark.parametrize(
    ("face", "cover", "resistance", "taken"),
    [
        pytest.param(9, "none", "without", 27, id="a failure takes it all"),
        pytest.param(10, "none", "without", 13, id="a tie halves, rounding down"),
        pytest.param(8, "half", "without", 13, id="cover adds to the save"),
        pytest.param(9, "none", "with", 13, id="resistance halves a failure"),
        pytest.param(5, "three_quarters", "with", 6, id="both halve in turn"),
    ],
)
def test_damage_is_held_back_for_a_prediction(face, cover, resistance, taken):
    play = fireball(cover, resistance)
    play.make("save", f"{face} {TWENTY_SEVEN}")
    assert "Tu subis" not in text(play)
    play.make("take", "", str(taken))
    shown = text(Learner(play.exercise, play.stored()))
    assert f"Bien vu, c’était {taken}." in shown
    assert f"Tu subis {taken} dégâts" in shown


@pytest.mark.parametrize(
    ("cover", "faces", "odds"),
    [("none", "10 à 20", "55 %"), ("half", "8 à 20", "65 %"), ("three_quarters", "5 à 20", "80 %")],
)
def test_cover_moves_the_strip_and_the_odds(cover, faces, odds):
    shown = text(fireball(cover))
    assert f"réussite : {faces}" in shown
    assert odds in shown

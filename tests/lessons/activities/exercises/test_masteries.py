import pytest

from lessons.course.lesson import read_block
from lessons.reference.armoury import monsters, weapons
from tests.exercising import Learner
from tests.pages import plain


def played(weapon, *throws, guess=""):
    numbers = {"modifier": 3, "proficiency": 2, "ac": 16, "light_weapon": "hachette"}
    foes = {"target": "bandit", "second_target": "gobelin"}
    block = read_block({"type": "mastery_try", "id": "x", "weapons": [weapon], **numbers, **foes})
    play = Learner(block)
    for move, faces in zip(("attack", "follow"), throws, strict=False):
        play.make(move, faces, guess)
    return plain(" ".join(Learner(block, play.stored()).view()))


@pytest.mark.parametrize(
    ("weapon", "throws", "expected"),
    [
        ("epee-longue", ["7 4", "19 3"], ["Désavantage (Sape)", "6 < CA 16"]),
        ("epee-longue", ["6"], ["pas cette fois"]),
        ("epee-courte", ["7 4", "2 9 1"], ["Avantage (Ouverture)", "nouvelle Ouverture"]),
        ("javeline", ["7 4"], ["7 dégâts", "tombe à 6 m"]),
        ("dague", ["2", "7 4"], ["Dague, 1d4 : 4 dégâts", "action bonus reste libre"]),
        ("epee-a-deux-mains", ["1"], ["Écorchure", "soit 3"]),
        ("epee-a-deux-mains", ["20 1 1 1 1"], ["4d6 + 3 : 7 dégâts", "pas cette fois"]),
        ("hache-d-armes", ["7 4", "11"], ["12 < DD 13", "À terre"]),
        ("hache-d-armes", ["7 4", "12"], ["reste debout"]),
        ("marteau-de-guerre", ["7 4"], ["3 m (2 cases)"]),
        ("hache-a-deux-mains", ["7 4", "10 9"], ["CA 15", "1d12 : 9 dégâts"]),
    ],
)
def test_each_mastery_acts(weapon, throws, expected):
    shown = played(weapon, *throws)
    assert [words for words in expected if words not in shown] == []


@pytest.mark.parametrize(
    ("weapon", "answer"),
    [("javeline", "4"), ("dague", "0"), ("hache-d-armes", "13"), ("epee-a-deux-mains", "3")],
)
def test_predictions(weapon, answer):
    assert "Bien vu" in played(weapon, "2", guess=answer)


def test_the_armoury_is_whole():
    assert (len(weapons()), len(monsters())) == (38, 11)

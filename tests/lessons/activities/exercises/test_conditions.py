import pytest

from lessons.course.lesson import read_block
from resolver.creature import Condition
from tests.exercising import Learner


def shown(attacker="", target="", distance="near", faces=None):
    raw = {"type": "conditions_try", "id": "x", "bonus_terms": {"Force": "5"}, "ac": "15"}
    play = Learner(read_block(raw))
    for name, pick in {"attacker": attacker, "target": target, "distance": distance}.items():
        play.pick(name, pick)
    if faces is not None:
        play.make("attack", faces)
    return " ".join(" ".join(part.striptags() for part in play.view()).split())


@pytest.mark.parametrize(
    ("attacker", "target", "distance", "reason", "odds"),
    [
        ("", "", "near", "un seul d20", "11/20"),
        ("", "prone", "near", "Avantage", "319/400"),
        ("", "prone", "far", "Désavantage", "121/400"),
        ("poisoned,prone", "restrained", "near", "s’annulent", "11/20"),
        ("", "unconscious", "far", "s’annulent", "11/20"),
        ("", "paralyzed", "near", "critique : 10 à 20", "319/400"),
        ("", "paralyzed", "far", "touché : 10 à 19", "319/400"),
        ("exhausted", "", "near", "touché : 14 à 19", "7/20"),
        ("stunned", "", "near", "Attaque impossible", ": 0 %"),
    ],
)
def test_reasons_strip_and_odds(attacker, target, distance, reason, odds):
    words = shown(attacker, target, distance)
    assert reason in words
    assert odds in words


def test_the_roll_keeps_the_worse_die_and_gives_its_reason_once():
    words = shown("poisoned", faces="15 8")
    assert "= 13 < CA 15" in words
    assert words.count("Désavantage") == 1


@pytest.mark.parametrize("condition", Condition)
def test_every_condition_plays_on_both_sides(condition):
    assert "Chances de toucher" in shown(condition, condition, faces="")

import pytest

from lessons.course.lesson import read_block
from tests.exercising import Learner

WAYS = {
    "potion": {"heals": "2d4+2"},
    "wind": {"kind": "own", "heals": "1d10+1"},
    "short": {"kind": "short_rest", "heals": "1d10-2"},
    "long": {"kind": "long_rest"},
    "miracle": {"heals": "70"},
}


def block(**changes):
    ways = [{"name": name, **way} for name, way in WAYS.items()]
    raw = {"name": "Brann", "hp": "3", "max_hp": "12", "blow": "5", "temp_hp": "4", "ways": ways}
    return read_block({"type": "heal_try", "id": "x", **raw, **changes})


def played(script, guess=""):
    play = Learner(block())
    for step in script.split(", "):
        move, _, faces = step.partition(" ")
        if move in WAYS:
            play.pick("way", str(list(WAYS).index(move)))
        play.make("heal" if move in WAYS else move, faces, guess)
    return Learner(play.exercise, play.stored())


@pytest.mark.parametrize(
    ("script", "hp", "temp_hp", "words"),
    [
        ("potion 1 2", 8, 0, "Le soin rend 5 PV"),
        ("potion 4 4", 12, 0, "le maximum est perdu"),
        ("miracle", 12, 0, "le maximum est perdu"),
        ("wind 4", 8, 0, "Le soin rend 5 PV"),
        ("short 1", 4, 0, "au moins 1 PV"),
        ("short 5, short", 6, 0, "plus de dé de vie"),
        ("short 5, long, hurt, short 4", 9, 0, "Le soin rend 2 PV"),
        ("temp, long", 12, 0, "disparaissent"),
        ("temp, temp", 3, 4, "ne s’additionnent pas"),
        ("temp, hurt", 2, 0, "en premier"),
        ("hurt, potion 1 1", 4, 0, "se réveille"),
        ("hurt, wind", 0, 0, "Un allié"),
        ("hurt, short", 0, 0, "au moins 1 PV"),
        ("hurt, temp, long", 0, 4, "au moins 1 PV"),
        ("hurt, hurt, hurt, hurt, miracle", 0, 0, "Trop tard"),
    ],
)
def test_healing(script, hp, temp_hp, words):
    play = played(script)
    assert (play.state.health.hp, play.state.health.temp_hp) == (hp, temp_hp)
    assert words in " ".join(play.view()[1].striptags().split())


@pytest.mark.parametrize(("script", "best"), [("potion", 12), ("short", 11), ("hurt, potion", 10)])
def test_the_best_result_can_be_predicted(script, best):
    assert "Bien vu" in played(script, guess=str(best)).view()[1]


@pytest.mark.parametrize(
    ("changes", "key"), [({"hp": "13"}, "max_hp"), ({"ways": [{"name": "Potion"}]}, "heals")]
)
def test_a_block_that_makes_no_sense_is_refused(changes, key):
    assert key in block(**changes)[0].message

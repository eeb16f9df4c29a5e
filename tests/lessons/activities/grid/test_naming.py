"""A creature's name takes its article in a sentence, and none on a label."""

from dataclasses import replace

import pytest

from encounter.commands import Command
from lessons.activities.grid.naming import mention
from lessons.activities.grid.words import command_label
from lessons.reference.armoury import monsters
from tests.scenarios import scenario


def duel(token="X", name="Bandit"):
    state = scenario("BX").setting
    renamed = (
        one._replace(sheet=replace(one.sheet, name=name)) if one.token == token else one
        for one in state.fighters
    )
    return state._replace(fighters=tuple(renamed))


@pytest.mark.parametrize(
    ("token", "name", "inside", "opening"),
    [
        ("X", "Gobelin G", "le gobelin G", "Le gobelin G"),
        ("X", "Ogre", "l’ogre", "L’ogre"),
        ("X", "Grishka la Rouge", "Grishka la Rouge", "Grishka la Rouge"),
        ("B", "Villageoise", "la villageoise", "La villageoise"),
        pytest.param("B", "Loup", "Loup", "Loup", id="a hero's name is left alone"),
    ],
)
def test_only_a_common_noun_takes_an_article(token, name, inside, opening):
    assert mention(duel(token, name), token) == {"who": inside, "Who": opening}


def test_every_monster_has_an_article():
    names = [monster.name for monster in monsters().values()]
    assert [name for name in names if mention(duel(name=name), "X")["who"] == name] == []


def test_a_label_keeps_the_bare_name_after_its_arrow():
    state = scenario("BX").setting._replace(order=(("B", 0), ("X", 0)))
    assert command_label(state, Command.parse("attack X epee-longue")) == "Épée longue → Bandit"
    assert command_label(state, Command.parse("push X")) == "Repousser le bandit"

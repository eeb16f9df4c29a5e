"""The shipped dungeon, with each hero. `python -m benchmarks balance` measures its odds."""

from functools import partial

import pytest

from benchmarks.balance import idle
from encounter.engine import apply
from encounter.tactics import choose
from lessons.activities.grid.fight import Fight
from lessons.text.typed import with_typed_dice
from tests.scenarios import shipped

DUNGEON = [fight for fight in shipped("combat", Fight) if fight.heroes]
VARIANTS = [fight.for_hero(hero) for fight in DUNGEON for hero in fight.heroes]


def play_out(fight, player):
    """With the dice that a learner meets first."""
    now = fight.opening
    while now.state.heroes_won is None:
        assert now.state.round < 20
        command = (player if now.state.decider.token == fight.you else choose)(now.state)
        done, faces = with_typed_dice(partial(apply, now.state, command), "", fight.dice(now, 0))
        now = now.then(command, faces, done)
    return now.state


def test_five_fights_for_five_heroes_each_keep_their_own_log():
    assert len(DUNGEON) == 5
    assert len({variant.stored_under for variant in VARIANTS}) == 25


@pytest.mark.parametrize("fight", DUNGEON, ids=lambda fight: fight.id)
def test_its_words_fit_a_phone(fight):
    assert fight.guided
    assert fight.objectives
    assert len(fight.title) <= 22
    assert len(fight.text) <= 260


@pytest.mark.parametrize("fight", VARIANTS, ids=lambda fight: fight.stored_under)
def test_the_default_dice_reward_the_mentor_and_not_idleness(fight):
    end = play_out(fight, choose)
    assert end.heroes_won
    assert 3 <= end.round <= 6
    assert not play_out(fight, idle).heroes_won

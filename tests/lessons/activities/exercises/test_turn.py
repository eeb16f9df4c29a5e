import pytest

from encounter import turn
from encounter.turn import Budget, Refusal, Resource
from lessons.course.lesson import read_block
from lessons.text.strings import ui
from tests.exercising import Learner


def played(moves, guess=""):
    play = Learner(read_block({"type": "turn_try", "id": "x", "speed": "9"}))
    for move in moves.split():
        play.make(move, "", guess)
    return Learner(play.exercise, play.stored())


def report(play):
    return " ".join(play.view()[1].striptags().split())


@pytest.mark.parametrize(
    ("moves", "left"),
    [
        pytest.param("walk attack walk", 4, id="movement splits around the action"),
        pytest.param("difficult", 4, id="difficult terrain costs two"),
        pytest.param("walk walk dash", 10, id="a dash adds the speed"),
        pytest.param("attack dash", 6, id="no dash without the action"),
        pytest.param("dash next next", 6, id="nothing carries over"),
    ],
)
def test_squares_left(moves, left):
    assert played(moves).state.squares_left == left


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ("difficult difficult attack dash", "Ton action est déjà prise. Il te reste 2 cases."),
        ("difficult difficult walk difficult", "Il te faudrait 2 cases. Il te reste 1 case."),
        ("difficult difficult difficult walk", "déplacement est épuisé"),
        ("potion potion", "action bonus est déjà prise"),
        ("interact interact", "action Utilisation"),
        ("interact attack utilize", "Ton action est déjà prise"),
        ("interact utilize attack", "Ton action est déjà prise"),
        ("next utilize", "pas ton tour"),
        ("react next react", "réaction est déjà prise"),
        ("next attack", "pas ton tour"),
        ("next walk", "pas ton tour"),
    ],
)
def test_a_refusal_is_explained_and_costs_nothing(moves, words):
    play = played(moves)
    assert words in report(play)
    assert play.state == played(moves.rpartition(" ")[0]).state


def test_a_second_object_takes_the_action_and_nothing_else():
    play = played("interact utilize")
    assert play.state == Budget(6, action=False, interaction=False)
    assert "premier objet du tour était gratuit" in report(play)


def test_an_object_that_needs_the_action_leaves_the_free_interaction():
    play = played("utilize")
    assert play.state == Budget(6, action=False)
    assert "reste disponible" in report(play)


def test_the_reaction_comes_back_at_the_start_of_ones_own_turn():
    assert played("next").state.reaction
    assert not played("next react").state.reaction
    assert played("next react next").state.reaction


def test_a_dash_can_be_predicted():
    assert "Bien vu, c’était 10" in report(played("difficult dash", guess="10"))


@pytest.mark.parametrize(("speed", "left"), [(4, 3), (2, 0), (0, 0), (8, 11)])
def test_speed_may_change_after_a_dash_and_five_squares(speed, left):
    budget = turn.spend(turn.dash(Budget(6)), Resource.MOVEMENT, 5)
    assert turn.with_speed(budget, speed).squares_left == left


def test_a_dash_gives_nothing_at_speed_zero():
    budget = turn.dash(Budget(0))
    assert turn.refusal(budget, Resource.MOVEMENT) is Refusal.SPEED_ZERO
    with pytest.raises(turn.RefusedError):
        turn.spend(budget, Resource.MOVEMENT)


@pytest.mark.parametrize("refusal", Refusal)
def test_every_refusal_has_words(refusal):
    assert ui(f"turn.refusal.{refusal}", cost=2)

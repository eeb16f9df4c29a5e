"""Expected values come from counting faces, from the binomial formula, or from icepool."""

import json
import re
from fractions import Fraction
from math import comb

import icepool
import pytest

from lessons.course.lesson import Draft, read_block
from lessons.text.strings import CONTENT
from lessons.text.typed import TypingError
from resolver.dice import Scripted
from resolver.sampling import fluctuation, running_successes
from tests.exercising import Learner

BLOCKS = {b.id: b for b in Draft((CONTENT / "probability.yaml").read_bytes()).lesson().blocks}


def start(name, **picks):
    play = Learner(BLOCKS[f"proba-essai-{name}"])
    for choice, value in picks.items():
        play.pick(choice, value)
    return play


def played(play, *moves):
    """As the next rerun sees it."""
    for move in moves or ["reveal"]:
        play.make(move)
    return Learner(play.exercise, json.loads(json.dumps(play.stored())))


def text(play):
    words = " ".join(re.sub("</?strong>", "", str(part)) for part in play.view())
    return " ".join(re.sub("<[^>]*>", " ", words).split())


@pytest.mark.parametrize(
    ("name", "picks", "expected"),
    [
        ("faces", {"ac": "15"}, "toucher : 11/20 = 55 %"),
        ("faces", {"ac": "17"}, "toucher : 9/20 = 45 %"),
        ("faces", {"ac": "20"}, "toucher : 6/20 = 30 %"),
        ("serie", {}, "1 − (9/20)³ = 7271/8000 ≈ 90,9 %"),
        ("paires", {"mode": "normal"}, "220/400 = 55 %"),
        ("paires", {"mode": "advantage"}, "1 − (9/20)² = 319/400 = 79,75 %"),
        ("paires", {"mode": "disadvantage"}, "(11/20)² = 121/400 = 30,25 %"),
        ("degats", {"mode": "normal"}, "10/20 × 7,5 (touché) + 1/20 × 12 (critique)"),
        ("degats", {"mode": "normal"}, "87/20 = 4,35"),
        ("degats", {"mode": "advantage"}, "321/50 = 6,42"),
        ("arbre", {}, "mort : 3239/8000 ≈ 40,5 %"),
        ("arbre", {}, "stabilisé : 331/800 ≈ 41,4 %"),
        ("arbre", {}, "réveillé : 1451/8000 ≈ 18,1 %"),
        ("arbre", {"successes": "2", "failures": "2"}, "mort : 9/20 = 45 %"),
        ("classe", {"rolls": "300", "hits": " 171 "}, "171/300 = 57 %"),
        ("classe", {"rolls": "20", "hits": "0"}, "de 7 à 15 touches"),
        ("classe", {"rolls": "10 000", "hits": "1"}, "1/10 000 = 0,01 %"),
    ],
)
def test_the_result_waits_for_the_move(name, picks, expected):
    play = start(name, **picks)
    assert not re.search(r"\d/\d", "".join(play.view()))
    assert expected in text(played(play))


def test_another_setting_is_hidden_again():
    play = played(start("paires"))
    play.pick("mode", "disadvantage")
    assert "121/400" not in "".join(play.view())


def test_the_table_of_pairs_opens_on_advantage():
    assert "319/400" in text(played(start("paires")))


def test_a_table_that_was_left_on_normal_stays_there():
    picks = {"mode": "normal"}
    stored = {"picks": picks, "turns": [["reveal", picks, [], ""]]}
    assert "220/400" in text(Learner(start("paires").exercise, stored))


def test_mean_damage_with_disadvantage_matches_icepool():
    hit, critical = icepool.d8 + 3, 2 @ icepool.d8 + 3
    dealt = icepool.d20.lowest(2).map(lambda f: critical if f == 20 else hit if f >= 10 else 0)
    assert f"{dealt.mean()} " in text(played(start("degats", mode="disadvantage")))


@pytest.mark.parametrize("trials", [1, 2, 20, 137, 300])
@pytest.mark.parametrize("chance", [Fraction(n, 20) for n in (0, 1, 10, 11, 19, 20)])
def test_the_range_follows_the_binomial_formula(trials, chance):
    law = [comb(trials, k) * chance**k * (1 - chance) ** (trials - k) for k in range(trials + 1)]
    low = next(k for k in range(trials + 1) if sum(law[: k + 1]) > Fraction(1, 40))
    high = next(k for k in range(trials + 1) if sum(law[: k + 1]) >= Fraction(39, 40))
    assert fluctuation(trials, chance) == (low, high, sum(law[low : high + 1]))


@pytest.mark.parametrize(("hits", "inside"), [(6, False), (7, True), (15, True), (16, False)])
def test_the_range_includes_its_ends(hits, inside):
    shown = text(played(start("classe", rolls="20", hits=str(hits))))
    assert ("Dans l’intervalle" if inside else "Hors de l’intervalle") in shown


@pytest.mark.parametrize(
    ("rolls", "hits", "message"),
    [
        ("", "", "Total des lancers"),
        ("0", "0", "Total des lancers"),
        ("10001", "5", "Total des lancers"),
        ("20,5", "5", "Total des lancers"),
        ("Camille", "5", "Total des lancers"),
        ("20", "", "Total des touches"),
        ("20", "-1", "Total des touches"),
        ("20", "21", "plus de touches que de lancers"),
    ],
)
def test_bad_totals_are_refused(rolls, hits, message):
    play = start("classe", rolls=rolls, hits=hits)
    with pytest.raises(TypingError, match=message) as refusal:
        played(play)
    assert "Camille" not in str(refusal.value)
    assert not play.turns


def test_successes_are_counted_as_they_come():
    by_face = [face >= 10 for face in range(1, 21)]
    assert running_successes(by_face, 4, Scripted([9, 10, 20, 1])) == (0, 1, 2, 2)


def test_a_series_grows_from_a_few_stored_faces():
    def curve(play):
        return re.search('points="([^"]*)"', play.view()[0])[1]

    short = played(start("simulation"), "10", "100")
    beginning = curve(short)
    long = played(short, "1000", "10000")
    assert curve(long).startswith(beginning)
    assert curve(long) == curve(played(start("simulation"), "10000"))
    assert len(json.dumps(long.stored())) < 200
    hits = int(re.search(r"(\d+)/10 000", text(long))[1])
    assert abs(hits - 5500) < 200  # four standard deviations
    assert curve(long) != curve(played(long, "again"))


def test_a_double_click_lengthens_the_series_once():
    assert played(start("simulation"), "10", "10").state.rolls == 10


@pytest.mark.parametrize("kind", ["pairs_try", "spread_try", "simulation_try", "pool_try"])
@pytest.mark.parametrize("ac", ["1", "99"])
def test_the_natural_faces_keep_any_armor_drawable(kind, ac):
    raw = {"type": kind, "id": "x", "bonus_terms": {"Force": "5"}, "ac": ac}
    play = Learner(read_block(raw | ({"damage": "1d4-9"} if kind == "spread_try" else {})))
    play.pick("rolls", "1")
    play.pick("hits", "1")
    assert 'role="img"' in played(play, play.exercise.moves(play.state)[0].name).view()[0]


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("faces", "11/20"),
        ("avantage", "319/400"),
        ("degats", "7,5"),
        ("arbre", "32,5 %"),
        ("sortie", "7/20"),
    ],
)
def test_the_first_draw_of_each_question(name, answer):
    assert BLOCKS[f"q-proba-{name}"].question().mark([answer]).right

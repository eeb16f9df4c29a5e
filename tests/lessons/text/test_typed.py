from fractions import Fraction

import pytest

from lessons.activities.lab.settings import settings
from lessons.play.protocol import Context
from lessons.text.answers import read_count, read_typed
from lessons.text.typed import TypingError, read_faces
from tests.checking import FIXTURES, clean_lesson
from tests.pages import plain, pressed

CHANCE, DAMAGE = clean_lesson(FIXTURES / "faults/typed.yaml").blocks  # 55 % and 13, at every draw


def told(quiz, typed):
    return plain(pressed(quiz.open({}, Context()), "submit", answer=typed).view["report"])


@pytest.mark.parametrize(
    "typed",
    [
        *("55", "55%", "0,55", ",55", ".55", "11/20", "55 pour cent", "55 % de chances"),
        *("11/20 = 55 %", "11/20=0,55=55%", "55 % = 11/20", "11/20 soit 55 %", "55 % (11/20)"),
        *("p = 0,55", "P(toucher) = 0.55", "P(X ≥ 10) = 55 %", "Réponse : 55 %", "= 55 %"),
        *("11 sur 20", "11 chances sur 20", "11 × 5 % = 55 %", "(21 - 10)/20 = 0,55"),
        *("1 − 0,45 = 0,55", "100 % - 45 % = 55 %", "j'ai 55 % de chance de toucher", "55,0 % !"),
    ],
)
def test_a_chance_is_read_however_it_is_spelt(typed):
    assert "Juste" in told(CHANCE, typed)


@pytest.mark.parametrize(
    "typed",
    [
        *("13 points", "13 points de dégâts", "13pts", "13 PV.", "１３", "+13", "13,0", "« 13 »"),
        *("10 + 3 = 13", "10+3=13 dégâts", "2 x 5 + 3 = 13", "13 (10 + 3)", "dégâts = 13"),
        *("c'est 13", "ça fait 13 !", "13 dégâts tranchants", "13 en tout", "10 plus 3 égale 13"),
    ],
)
def test_a_total_is_read_with_its_words_and_its_working(typed):
    assert "Juste" in told(DAMAGE, typed)


@pytest.mark.parametrize(
    ("quiz", "typed", "said"),
    [
        (CHANCE, "54,999", "Ce n'est pas 54,999, mais 55 %"),
        (CHANCE, "0,5501", "Ce n'est pas 0,5501, mais 55 %"),
        (CHANCE, "0,55 %", "Ce n'est pas 0,55 %, mais 55 %"),
        (CHANCE, "1/3", "Ce n'est pas 1/3, mais 55 %"),
        (CHANCE, "11/20 = 60 %", "11/20 ne fait pas 60 %"),
        (CHANCE, "12/20 = 55 %", "12/20 ne fait pas 55 %"),
        (DAMAGE, "13,001 points", "Ce n'est pas 13,001, mais 13"),
        (DAMAGE, "moins 13", "Ce n'est pas −13, mais 13"),
        (DAMAGE, "10 + 4 = 13", "10 + 4 ne fait pas 13"),
        (DAMAGE, "6*6*6 = 666", "6*6*6 ne fait pas 666"),
        (DAMAGE, "6*6*6", "Termine ton calcul"),
        (DAMAGE, "10 + 3", "Termine ton calcul"),
    ],
)
def test_a_wrong_answer_is_quoted_as_typed(quiz, typed, said):
    assert said in told(quiz, typed)
    assert "Juste" not in told(quiz, typed)


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        *((" 15", 15), ("−2", -2), ("- 2", -2), ("4,5", 4.5), ("55 %", 55), ("1 000", 1000)),
        *(("CA 17", 17), ("CA17", 17), ("DD de 13", 13), ("3 cases", 3), ("3 flèches", 3)),
        *(("4,5 m", 4.5), ("4m50", 4.5), ("1 m 50", 1.5), ("-,5", -0.5), ("1/3", Fraction(1, 3))),
        *(("au moins 10", 10), ("10 ou plus", 10), ("10+", 10), ("il faut un 10 au d20", 10)),
    ],
)
def test_a_number_is_read_among_words(typed, value):
    assert read_typed(typed).value == value


@pytest.mark.parametrize(
    "typed",
    [
        *("", "onze", "1 2", "1/0", "1e3", "2²", "½", "9" * 500, "1d6", "d20", "1O", "13 ou 14"),
        *("2 et demi", "3 mille", "pas 13", "plus de 13", "< 13", "x != 13", "deux fois 13"),
        *("13 =", "2**9", "13k", "4, 5", "1,2,3", "la moitié de 13", "13-", "1O3", "l3", "."),
    ],
)
def test_what_could_be_misread_is_refused(typed):
    with pytest.raises(TypingError, match="nombre"):
        read_typed(typed)


@pytest.mark.parametrize(
    ("typed", "count"),
    [("1.000", 1000), ("1,000", 1000), ("340 jets", 340), ("42.", 42), ("2,5", None), ("-1", None)],
)
def test_a_count(typed, count):
    assert read_count(typed, 0, 10_000) == count


@pytest.mark.parametrize(
    ("typed", "faces"),
    [
        *((text, (4, 19)) for text in ("4 19", "4, 19", "4 et 19", "4+19", "4 puis 19", "[4, 19]")),
        *(
            (text, (14,))
            for text in ("14.", "14 !", "d20 : 14", "1d20 = 14", "dé = 14", "14 au dé")
        ),
        *((text, (20,)) for text in ("20 naturel", "nat 20", "j'ai fait un 20", "20 au d20")),
        ("d20 = 14, d8 = 6", (14, 6)),
        (" ", ()),
    ],
)
def test_faces_are_read_as_typed(typed, faces):
    assert read_faces(typed) == faces


@pytest.mark.parametrize(
    "typed",
    ["douze", "quatre et 19", "1d6", "d20", "9" * 500, "14 + 5 = 19", "4.5", "2*6", "1O", "?"],
)
def test_anything_else_is_no_face(typed):
    with pytest.raises(TypingError, match="résultat du dé"):
        read_faces(typed)


@pytest.mark.parametrize(
    ("name", "typed", "value"),
    [
        ("ac", "CA 17", "17"),
        ("bonus", "+5 au toucher", "5"),
        ("modifier", "moins 1", "-1"),
        ("distance", "4 m 50", "4,5"),
        ("distance", "3 cases", "4,5"),
        ("distance", "30 pieds", "9"),
        ("distance", "9 mètres", "9"),
        ("damage", "1D8 + 3 dégâts", "1d8+3"),
        ("damage", "7 (1d8 + 3) tranchants", "1d8+3"),
        ("damage", "dégâts = d6", "1d6"),
        ("damage", "-1+d6", "1d6-1"),
    ],
)
def test_the_labs_fields_read_the_same_spellings(name, typed, value):
    assert settings()[name].read(typed) == value


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("distance", "150 cm"),
        ("damage", "1d8 + Force"),
        ("damage", "1d8 x2"),
        ("damage", "1d8 doublé"),
    ],
)
def test_the_lab_drops_no_word_that_counts(name, typed):
    with pytest.raises(ValueError, match=r"\w+ \w+"):
        settings()[name].read(typed)

"""Codes and names, as they come out of a message or a spreadsheet."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lessons.classroom.homework import finding, pasted
from lessons.classroom.homework.pasted import read_pasted
from lessons.course import code
from lessons.course.carried import Carried
from lessons.text.typed import TypingError
from tests.checking import FIXTURES
from tests.pages import plain

CARRIED = Carried(frozenset({"q-critique", "q-degats"}), frozenset({"q-toucher"}), hero="ysel")
CODE, OTHER = code.write_code(CARRIED), code.write_code(Carried(beat="samedi-memo"))
WRONG = CODE[:6] + ("3" if CODE[6] == "2" else "2") + CODE[7:]
NEWER = "C7K29QXM" + code._hash("C7K29QXM", 6)


def names(text):
    return [pupil.name for pupil in read_pasted(text).pupils]


@pytest.mark.parametrize(
    "line",
    [
        *(f"Léa Martin{mark}@" for mark in ("\t", ",", ", ", ";", " ; ", ":", " : ", " ", "-")),
        *(f"Léa Martin{mark}@" for mark in (" - ", " – ", " = ", " -> ", " | ", "\u00a0:\u00a0")),
        *(f"@{mark}Léa Martin" for mark in ("\t", ",", ";", ":", " : ", " ", "-", " - ", " — ")),
        '"Léa Martin";"@"',
        '"@","Léa Martin"',
        "'Léa Martin' '@'",
        "Léa Martin : « @ »",
        "Léa Martin (@)",
        "@ (Léa Martin)",
        "Léa;Martin;@;;",
        "Léa\tMartin\t@\t",
        "\ufeffLe\u0301a Martin\u200e : @\u200b",
        "- Léa Martin : @",
        "12. Léa Martin : @.",
        "Nom : Léa Martin, code : @",
        "12/01/2027 18:03:22\tLéa Martin\t@",
        "[12/01/2027 18:03] Léa Martin : voici mon code @ !",
        "12/01/2027, 18:03 - Léa Martin: @",
        "Léa Martin : https://cours.example/revision?etape=code&code=@&x=1",
        "https://cours.example/revision#@ Léa Martin",
        "Léa Martin : Bonjour Madame Durand, voici mon code : @ merci",
        "Bonjour Madame Durand, c'est Léa Martin, mon code est @. Bonne soirée !",
        "Bonjour, je m'appelle Léa Martin et voici mon code : @",
        "Voici mon code : @ Cordialement, Léa Martin",
        "Bonjour, voici mon code : @. Bonne soirée, Léa Martin",
        "Salut ! Léa Martin ici, code: @ 😀",
        "Léa Martin - @ - envoyé de mon iPhone",
        "De : Léa Martin <lea@college.example> @",
        "Le code de Léa Martin est @",
        "Léa Martin : j'ai fini ! @",
    ],
)
def test_a_line_gives_its_name_and_its_code(line):
    read = read_pasted(re.sub("@(?!college)", CODE, line))
    assert [(one.name, one.carried) for one in read.pupils] == [("Léa Martin", CARRIED)]
    assert read.remarks == ()


@pytest.mark.parametrize(
    "typed",
    [
        CODE.lower(),
        CODE.replace("-", ""),
        CODE.replace("-", " "),
        CODE.replace("-", "- "),
        CODE.replace("-", "\u2011"),
        CODE.replace("-", " – "),
        " ".join(CODE.replace("-", "")),
        CODE.replace("0", "o").replace("1", "l"),
    ],
)
def test_a_code_is_told_from_a_name_that_could_begin_or_end_it(typed):
    read = read_pasted(f"Ali Ba {typed}\n{typed} Abdel Ben")
    assert [(one.name, one.carried) for one in read.pupils] == [
        ("Ali Ba", CARRIED),
        ("Abdel Ben", CARRIED),
    ]


@pytest.mark.parametrize(
    "name",
    [
        *(
            "Jean-Baptiste d'Arc",
            "N'Golo",
            "Le Bon",
            "léa m.",
            "李 明",
            "Martin, Léa",
            "Léa (4e B)",
        ),
        *("=1+1", "-2+3", "+33 6", "@lea", "007", "12/03/2012", "<b>Léa</b>", "=SOMME(A1;A2)"),
    ],
)
def test_a_name_stays_as_typed(name):
    for line in (f"{name}\t{CODE}", f'"{name}";{CODE}', f"{name} : {CODE}", f"{CODE}\t{name}"):
        assert names(line) == [name], line


def test_released_codes_are_read():
    codes = json.loads((FIXTURES / "released-4cf9992" / "codes.json").read_bytes())
    read = read_pasted("\n".join(f"Élève {rank};{one}" for rank, one in enumerate(codes)))
    expected = [set(carried["mastered"].split()) for carried in codes.values()]
    assert [pupil.carried.mastered for pupil in read.pupils] == expected


@pytest.mark.parametrize(
    "title", ["Nom;Code", "NOM\tPrénom\tCode de progression", "Quel est ton nom ?,Colle ton code"]
)
def test_a_title_row_and_empty_lines_are_passed_over(title):
    read = read_pasted(f"\r\n{title}\r\n;;\r\nLéa;{CODE}\r\n \t\r\nTom;{OTHER}\r\n")
    assert ([pupil.name for pupil in read.pupils], read.remarks) == (["Léa", "Tom"], ())


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (f"Zoé : {WRONG}", "mal recopié"),
        (f"Zoé {CODE[:-2].lower()}", "mal recopié"),
        (f"Nom : Zoé, code : {WRONG}", "mal recopié"),
        ("Zoé Jean-Marie Dupont", "pas de code"),
        ("Zoé : j'ai perdu mon code", "pas de code"),
        (f"Zoé : {NEWER}", "plus récente"),
        (f"Zoé Martin {NEWER[:4]}-{NEWER[4:8]}-{NEWER[8:12]}-{NEWER[12:]}", "plus récente"),
        (f"Zoé;{CODE};{OTHER}", "plusieurs codes"),
        (f"Zoé {'bla ' * 200}{CODE}", "600 caractères"),
    ],
)
def test_a_bad_line_is_named_and_the_others_are_read(line, cause):
    read = read_pasted(f"\n{line}\nTom;{OTHER}")
    ((rank, text, said, refused),) = read.remarks
    assert (rank, "Zoé" in text, cause in plain(said), refused) == (2, True, True, True)
    assert [pupil.name for pupil in read.pupils] == ["Tom"]


def test_a_repeated_line_counts_once_and_namesakes_count_twice():
    text = f"Léa;{CODE}\nLEA {CODE.lower()}\nTom;{CODE}\nLéa;{OTHER}\n{CODE}"
    assert names(text) == ["Léa", "Tom", "Léa (ligne 4)", "Sans nom (ligne 5)"]
    assert [(one.line, one.refused) for one in read_pasted(text).remarks] == [
        (2, False),
        (4, False),
        (5, False),
    ]


def test_the_limit_itself_is_read():
    assert len(names("\n\n".join(f"Élève {rank};{OTHER}" for rank in range(300)))) == 300


@pytest.mark.parametrize(
    ("text", "cause"),
    [(f"Léa;{OTHER}\n" * 301, "300 lignes"), ("b " * 30_001, "60 000"), (" \n;\n", "Colle")],
    ids=["lines", "characters", "nothing"],
)
def test_past_a_limit_no_line_is_searched(text, cause, monkeypatch):
    monkeypatch.setattr(pasted, "codes_in", None)
    with pytest.raises(TypingError) as refusal:
        read_pasted(text)
    assert cause in plain(str(refusal.value))


def test_the_longest_code_is_found():
    ids = code.order()
    stars = {name: 1 + rank % 3 for rank, name in enumerate(ids) if rank % 7 < 3}
    longest = code.write_code(Carried(frozenset(ids[::2]), frozenset(ids[::3]), stars))
    assert 70 < len(code.bare(longest)) < finding._LONGEST
    assert names(f"Léa {longest}") == ["Léa"]


PIECES = st.sampled_from([CODE, WRONG, *'\t\n\r";,:-=() \0\ud800\ue000', "Léa", "code", "1/2/3"])


@settings(max_examples=150, deadline=None)
@given(st.lists(PIECES | st.text(max_size=3), max_size=12).map("".join))
def test_no_line_spoils_another(junk):
    assert names(f"{junk}\nTom Dernier;{OTHER}")[-1] == "Tom Dernier"

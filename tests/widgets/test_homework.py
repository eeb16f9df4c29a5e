"""A teacher pastes the codes of a class."""

import csv
import io
import re
from urllib.parse import parse_qsl

import pytest

from lessons.classroom.homework.results import _ideas
from lessons.classroom.homework.spreadsheet import as_text
from lessons.course import course
from lessons.course.carried import Carried
from lessons.course.code import write_code
from tests.pages import Tab, open_page, plain

KEY = "@homework"


def code(mastered="", missed="", **more):
    return write_code(Carried(frozenset(mastered.split()), frozenset(missed.split()), **more))


FOUGHT = {"stars": {"premier-combat": 2}, "beat": "samedi-memo", "hero": "ysel"}
CLASS = "\n".join(
    [
        f"Léa;{code('q-critique q-degats defi-diagonale premier-combat', 'q-toucher', **FOUGHT)}",
        f"Tom;{code('q-toucher', 'q-critique', beat='samedi-degats', hero='brann')}",
        f"=Zoé;{code('q-critique', 'q-critique')}",
        "Max;B123-4567-89AB",
    ]
)


def pasted(text=CLASS):
    tab = open_page("classe")
    tab.press(KEY, "read", codes=text)
    return tab


def rows(tab):
    lines = re.findall("<tr>(.*?)</tr>", tab.views[KEY]["table"])
    return [[plain(cell) for cell in re.findall("<t[hd].*?>(.*?)</t[hd]>", one)] for one in lines]


def test_the_table_is_by_pupil_and_by_idea():
    yes, no, untried = "✓ acquis", "✗ à revoir", "· pas encore fait"
    tab = pasted()
    title, lea, tom, zoe, totals = rows(tab)
    assert title[2:5] == [
        "Combien faut-il au dé ?",
        "Touché ? Lance les dégâts",
        "Le 20, le 1 et le reste",
    ]
    assert lea == ["Léa", "Fini ★★", no, yes, yes, "1"]
    assert tom == ["Tom", "Étape 4 sur 25", yes, untried, no, "0"]
    assert zoe == ["=Zoé", "Pas commencé", untried, untried, no, "0"]
    assert totals[2:5] == ["1", "0", "2"]
    assert "Ligne 4 Max;B123-4567-89AB Ce code est mal recopié" in tab.shown(KEY)


def test_the_most_missed_comes_first_and_its_link_projects_it():
    shown = pasted().views[KEY]["mistakes"]
    links = [href.replace("&amp;", "&") for href in re.findall('href="(.*?)"', shown)]
    assert links == [f"attaquer?projection=1&etape={name}" for name in ("q-critique", "q-toucher")]
    assert "2 élèves sur 3 Tom, =Zoé" in plain(shown)
    assert "la table exulte" in Tab("attaquer", parse_qsl(links[0].partition("?")[2])).words


def test_every_question_is_an_idea():
    quizzes = [name for name, place in course.places().items() if place.block.type == "quiz"]
    assert [idea.quiz.id for idea in _ideas()] == quizzes


def test_a_whole_chapter_is_shown_one_part_at_a_time():
    everything = " ".join(idea.quiz.id for idea in _ideas() if idea.page in course.SECTIONS)
    tab = pasted(f"Léa {code(everything, 'q-rounds')}")
    assert rows(tab)[0][2:4] == ["Les bases", "Le combat démarre"]
    assert rows(tab)[1][2:4] == ["✓ 7 acquis", "✓ 4 acquis ✗ 1 à revoir"]
    tab.press(KEY, "change", part="initiative")
    assert [cell[0] for cell in rows(tab)[1][1:]] == list("✓✓✓✗✓")


@pytest.mark.parametrize(
    ("written", "path"),
    [
        ("A000-0MXK-GRM", "Pas commencé"),
        ("AA5Q-29VN-H4TC-E75M-D9M5-V73T-DB3H", "Inconnu (ancien code)"),
        ("AZ4H-JZZZ-ZZZZ-ZZZZ-ZZZZ-ZFQQ-17HQ", "Étape 16 sur 25"),
    ],
)
def test_a_released_code_says_what_it_can_of_the_path(written, path):
    assert rows(pasted(f"Léa {written}"))[1][1] == path


def test_a_pupil_who_ends_the_path_is_given_the_code_that_says_so():
    pupil = open_page("express", heros="maud", etape="samedi-combat")
    pupil.press("samedi-combat", "onward")
    (given,) = re.findall('<p class="code">(.*?)</p>', pupil.markup)
    assert rows(pasted(f"Léa : {plain(given)}"))[1] == ["Léa", "Fini"]


def test_the_csv_opens_in_a_french_spreadsheet():
    tab = pasted()
    tab.press(KEY, "csv")
    (file,) = tab.reply["downloads"].values()
    assert file["text"].encode().startswith(b"\xef\xbb\xbf")
    title, *pupils = csv.reader(io.StringIO(file["text"][1:], newline=""), delimiter=";")
    assert plain(title[-1]) == "Attaquer : Le 20, le 1 et le reste"
    assert pupils == [
        ["Léa", "Fini", "25", "25", "2", "2", "1", "1", "à revoir", "acquis", "acquis"],
        ["Tom", "En cours", "4", "25", "0", "1", "1", "0", "acquis", "", "à revoir"],
        ["'=Zoé", "Pas commencé", "", "", "0", "0", "1", "0", "", "", "à revoir"],
    ]


@pytest.mark.parametrize(
    "name", ["=A1", "+33", "-2", "@x", "007", "1/2", "1E5", "(5)", "Mars 12", "déc-10", "VRAI"]
)
def test_a_name_is_never_a_formula_a_number_or_a_date(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize("name", ["Léa 4B", "Avril", "Marie 2", "Émile", "李明"])
def test_an_ordinary_name_is_left_alone(name):
    assert as_text(name) == name


def test_names_are_text_and_are_kept_nowhere(caplog):
    caplog.set_level("DEBUG")
    tab = pasted(f"</textarea><i>Zoé\t{code(missed='q-critique')}\n<i>Zoé")
    assert "<i>" not in tab.markup
    assert "Zoé" not in f"{tab.saved}{tab.query}{caplog.text}{open_page('classe').markup}"
    assert "Zoé" not in tab.follow("labo").follow("classe").markup
    tab = pasted()
    tab.press(KEY, "forget")
    assert "Tom" not in tab.markup


def test_the_table_outlasts_a_change_of_seed():
    tab = pasted().follow("classe?graine=7")
    assert rows(tab)[1][0] == "Léa"


def test_a_text_past_the_limit_is_refused_and_not_sent_back():
    tab = pasted("Léa " * 500_000)
    assert "dépasse 60 000 caractères" in tab.shown(KEY)
    assert len(tab.views[KEY]["codes"]) < 1000

"""The printed sheets: stable, self-contained, and with their answers in the key alone."""

import re
from html import unescape
from html.parser import HTMLParser
from string import ascii_uppercase

import pytest

from lessons.activities.quiz.block import Quiz
from lessons.course import course
from lessons.course.lesson import Draft, Lesson
from lessons.reference.glossary import terms
from lessons.rendering.prose import inline, prose
from printables.document import flattened
from printables.sheets import SHEETS, lesson_sheets, sheet, sheet_title, worksheet_quizzes
from tests.checking import lesson_text, passage

ACTIVE = {"script", "link", "img", "iframe", "object", "a", "button", "input", "details", "form"}
PUZZLES = course.lesson("defis").blocks


def words(html):
    text = re.sub(r"<head>.*</head>", "", str(html), flags=re.DOTALL)
    return "".join(unescape(re.sub("<[^>]*>", "", text)).split())


def said(html):
    return words(flattened(html))


def items(html):
    return [words(item) for item in html.split('<b class="rank">')[1:]]


def key_part(name, seed):
    return sheet("corrige", seed).partition(f'id="{name}"')[2].partition("</section>")[0]


class Inert(HTMLParser):
    def handle_starttag(self, tag, attrs):
        assert tag not in ACTIVE
        for name, _ in attrs:
            assert not re.match("on|src|href|popover", name), name


def assert_inert(html):
    Inert().feed(html)
    assert not re.search(r"url\(|@import", html.partition("</head>")[0])


@pytest.mark.parametrize("name", SHEETS)
def test_a_sheet_stands_alone(name):
    html = sheet(name, 1)
    assert html.startswith('<!DOCTYPE html>\n<html lang="fr">')
    assert sheet_title(name)
    assert_inert(html)
    assert "CetteœuvreinclutdumatérielissuduSystemReferenceDocument5.2.1" in words(html)
    assert "https://creativecommons.org/licenses/by/4.0/legalcode." in html
    assert not re.search(r"[{}]|None|\[\[|\*\*", words(html))


@pytest.mark.parametrize("name", ["fiche-a", "fiche-b", "corrige", "defis", "livret"])
def test_a_drawn_sheet_shows_its_seed_and_depends_on_it(name):
    assert "Tirage n° 123456" in sheet(name, 123456)
    assert items(sheet(name, 123456)) != items(sheet(name, 0))


def test_the_worksheet_ends_on_the_exit_questions():
    last = [quiz.id for quiz in worksheet_quizzes()[-3:]]
    assert last == ["q-toucher", "q-frapper-et-repartir", "q-jets-de-mort"]


@pytest.mark.parametrize("seed", [0, 1, 999_999_999])
def test_neighbours_share_no_question(seed):
    pairs = zip(items(sheet("fiche-a", seed)), items(sheet("fiche-b", seed)), strict=True)
    assert all(first != second for first, second in pairs)


@pytest.mark.parametrize("seed", [0, 7])
@pytest.mark.parametrize("name", ["fiche-a", "fiche-b"])
def test_the_key_matches_the_worksheet(name, seed):
    html = sheet(name, seed)
    rows = zip(worksheet_quizzes(), items(html), items(key_part(name, seed)), strict=True)
    for quiz, asked, answer in rows:
        question = quiz.question(0, seed) if name == "fiche-a" else quiz.second_sheet(seed)
        assert said(prose(question.text)) in asked
        assert words(f"Réponse : {question.written}.") in answer
        assert said(question.solution()) in answer
        assert said(question.solution()) not in words(html)
        for letter, option in zip(ascii_uppercase, getattr(question, "options", ()), strict=False):
            assert letter + said(inline(option.text)) in asked
            assert said(inline(option.why)) not in asked


@pytest.mark.parametrize("seed", [0, 7])
def test_the_key_names_the_letter_of_each_best_plan(seed):
    html = sheet("defis", seed)
    assert html.count('<svg class="board"') == len(PUZZLES) >= 30
    assert "%" not in words(html)
    for puzzle, asked, answer in zip(
        PUZZLES, items(html), items(key_part("defis", seed)), strict=True
    ):
        letter = re.search("Réponse:([A-D])", answer)[1]
        assert letter + said(inline(puzzle.best.text)) in asked
        assert said(inline(puzzle.mentor)) in answer
        assert said(inline(puzzle.mentor)) not in asked


def test_the_booklet_keeps_its_answers_for_the_end():
    body, _, end = map(words, sheet("livret", 1).rpartition("<h1>"))
    for page in course.SECTIONS:
        for block in course.lesson(page).blocks:
            if isinstance(block, Quiz):
                question = block.question(0, 1)
                assert said(prose(question.text)) in body
                assert said(question.solution()) in end
                assert said(question.solution()) not in body
    assert all(said(inline(term.text)) in body for term in terms())


@pytest.mark.parametrize("page", course.LESSON_FILES)
def test_any_lesson_prints_with_as_many_answers_as_questions(page):
    pupil, key = lesson_sheets(course.lesson(page), 3)
    assert_inert(pupil)
    assert_inert(key)
    assert len(items(pupil)) == len(items(key))
    assert 'class="item answer"' not in pupil


def test_terms_links_and_folds_become_words():
    text = '"[[CA|armure]], [ici](bases), [là](https://example.org/a) <https://example.org/b>"'
    aside = passage("Caché", id="pli") + "    tone: aside\n    title: Un pli\n"
    pupil, _ = lesson_sheets(Draft(lesson_text(passage(text), aside).encode()).lesson(), 1)
    assert "armure, ici, là (https://example.org/a) https://example.org/b</p>" in pupil
    assert "UnpliCaché" in words(pupil)
    assert_inert(pupil)


@pytest.mark.parametrize(
    "text",
    [
        "</title></style><script>alert(1)</script>",
        "<img src=x onerror=alert(1)> {seed}",
        "![x](image.png) [x](javascript:alert(1))",
    ],
)
def test_a_lessons_words_stay_text(text):
    told = Draft(lesson_text(passage(f"'{text}'")).encode()).lesson().blocks[0]
    quiz = next(quiz for quiz in worksheet_quizzes() if quiz.kind == "choice")
    situation = quiz.situations[0]
    options = tuple(o.model_copy(update={"text": text, "why": text}) for o in situation.options)
    situation = situation.model_copy(update={"text": text, "options": options})
    exercise = next(b for b in course.lesson("attaquer").blocks if b.type == "attack_try")
    blocks = (
        told,
        quiz.model_copy(update={"situations": (situation,)}),
        exercise.model_copy(update={"title": text}),
        PUZZLES[0].model_copy(update={"title": text, "mission": text, "mentor": text}),
    )
    for html in lesson_sheets(Lesson(text, text, blocks), 1):
        assert_inert(html)
        assert words(html).count("alert(1)") >= 3

"""The Moodle file, read back by `gift-pegjs`."""

import json
import os
import re
import shutil
import subprocess
from fractions import Fraction
from functools import cache

import pytest

import launcher
from lessons.activities.quiz.block import Quiz
from lessons.course import course
from lessons.rendering.prose import label, prose
from lessons.text.strings import CONTENT
from printables.gift import gift, gift_question
from tests.pages import ROOT, open_page, plain

PARSE = "console.log(JSON.stringify(require('gift-pegjs').parse(fs.readFileSync(0, 'utf8'))))"
BLOCKS = {name: place.block for name, place in course.places().items()}
QUIZZES = [name for name, block in BLOCKS.items() if block.type == "quiz"]
BOARDS = [block for block in BLOCKS.values() if block.type in ("puzzle", "fight")]
TYPES = {"number": "Numerical", "choice": "MC", "several": "MC", "order": "Matching"}


def parsed(text):
    if not (node := shutil.which("node")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Node.js is not installed")
    options = {"input": text.encode(), "cwd": ROOT, "stdout": subprocess.PIPE, "check": True}
    return json.loads(subprocess.run([node, "--eval", PARSE], **options).stdout)


@cache
def questions(seed):
    return {item["id"]: item for item in parsed(gift(seed)) if item["type"] != "Category"}


def words(part):
    assert part["format"] == "html"
    assert not re.search("<(button|span|a|svg)|class=", part["text"])
    return plain(part["text"])


def said(text):
    return plain(prose(text))


def compare(read, kind, question):
    assert read["type"] == TYPES[kind]
    asked = said(question.text).replace(", en fraction ou en pourcentage", "")
    assert words(read["stem"]).startswith(asked)
    assert said(question.reminder) in (working := words(read["globalFeedback"]))
    if kind == "number":
        answers = {Fraction(str(one["text"]["number"])): one for one in read["choices"]}
        assert list(answers) == [question.answer, *question.telltales]
        assert (answers[question.answer]["weight"], said(question.why) in working) == (None, True)
        for wrong, telltale in question.telltales.items():
            one = answers[wrong]
            assert (one["weight"], words(one["feedback"])) == (0, said(telltale.why))
    elif kind == "order":
        pairs = sorted(read["matchPairs"], key=lambda pair: pair["subanswer"])
        assert [(words(pair["subquestion"]), pair["subanswer"][0]) for pair in pairs] == [
            (plain(label(one.text)), str(rank)) for rank, one in enumerate(question.listed, 1)
        ]
        assert all(said(option.why) in working for option in question.listed)
    else:
        grades = [one["weight"] or 100 * one["isCorrect"] for one in read["choices"]]
        assert [
            (words(one["text"]), words(one["feedback"]), grade > 0)
            for one, grade in zip(read["choices"], grades, strict=True)
        ] == [(plain(label(one.text)), said(one.why), one.right) for one in question.options]
        assert sum(grade for grade in grades if grade > 0) == pytest.approx(100)
        assert sum(grades) == pytest.approx(0 if kind == "several" else 100, abs=0.001)


@pytest.mark.parametrize("seed", [1, 0, 7])
def test_every_question_is_read_back_as_it_is_asked(seed):
    assert list(questions(seed)) == QUIZZES
    assert len({item["title"] for item in questions(seed).values()}) == len(QUIZZES) >= 50
    for name, read in questions(seed).items():
        compare(read, BLOCKS[name].kind, BLOCKS[name].question(0, seed))


def test_a_critical_hit_is_graded_by_the_rule():
    read = questions(7)["q-critique"]
    found = re.search(r"1d8 \+ (\d).*fait (\d) ;.*fait (\d)", words(read["stem"]))
    assert read["choices"][0]["text"]["number"] == sum(map(int, found.groups()))


@pytest.mark.parametrize("kind", ["choice", "several", "order"])
def test_gifts_own_signs_stay_text(kind):
    texts = ["%50% {a} = ~b", "[plain] c -> d #### e", r"f\\n :: g // <h>"]
    options = [
        {"text": text, "why": f"{text}\n\n$CATEGORY: i", "right": kind != "order" and not rank}
        for rank, text in enumerate(texts)
    ]
    situations = [{"text": "\n\n".join(texts), "options": options}]
    keys = {"id": "q", "type": "quiz", "hint": "j", "reminder": "k }", "situations": situations}
    question = Quiz.model_validate({"kind": kind, **keys}).question(0, 1)
    (read,) = parsed(gift_question("a::b {c}", question))
    assert read["title"] == "a::b {c}"
    compare(read, kind, question)


def test_a_question_stands_alone():
    leaning = r"fraction|ci-dess|toi aussi|^\w+ aussi|À ton tour d"
    stems = [words(item["stem"]) for seed in (0, 1, 7) for item in questions(seed).values()]
    assert [stem for stem in stems if re.search(leaning, stem)] == []
    assert "sans écrire le signe %" in words(questions(1)["q-proba-faces"]["stem"])


def test_the_annex_has_its_own_category_and_its_licence():
    text = gift(1)
    *course_wide, annex = [item["title"] for item in parsed(text) if item["type"] == "Category"]
    assert all(title.startswith("L’art de la guerre/") for title in course_wide)
    assert "3.5" in annex
    assert "/" not in annex
    licence = (CONTENT / "OGL-1.0a.txt").read_text("utf-8")
    assert " ".join(licence.split()) in " ".join(text.replace("\n// ", " ").split())
    assert "System Reference Document 5.2.1" in text


@pytest.mark.parametrize(
    ("line", "seed"),
    [
        ("export gift été/q.txt", 1),
        ("export GIFT été/q.txt --graine 0", 0),
        ("--graine=7 export gift été/q.txt", 7),
    ],
)
def test_the_command_writes_the_file_and_lists_the_boards(
    line, seed, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    assert launcher.main(line.split()) == 0
    assert (tmp_path / "été/q.txt").read_bytes() == gift(seed).encode()
    assert set(re.findall(r"\(([a-z-]+)\)", capsys.readouterr().out)) == {one.id for one in BOARDS}


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("export", 2, "manque le format"),
        ("export xml q.txt", 2, "« xml » n'existe pas"),
        ("export gift", 2, "un fichier"),
        ("export gift a b", 2, "un seul"),
        ("export gift a --graine x", 2, "nombre entier"),
        ("export gift a --seed 1", 2, "--seed"),
        ("export gift .", 1, "un dossier porte déjà ce nom"),
    ],
)
def test_a_bad_command_writes_nothing(line, code, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert launcher.main(line.split()) == code
    assert cause in plain(capsys.readouterr().err)
    assert list(tmp_path.iterdir()) == []


def downloaded(tab):
    tab.press("@gift", "gift")
    (file,) = tab.reply["downloads"].values()
    return file["text"]


def test_the_button_follows_the_pages_seed_and_the_page_lists_the_boards():
    assert downloaded(open_page("classe", graine="7")) == gift(7) != gift(1)
    tab = open_page("classe")
    assert downloaded(tab) == gift(1)
    assert [one.id for one in BOARDS if plain(label(one.title)) not in tab.words] == []
    (key,) = (key for key, view in tab.views.items() if 'name="seed"' in "".join(view.values()))
    tab.press(key, "change", seed="0")
    assert downloaded(tab) == gift(0)

"""A teacher's file is read however it was saved; the served course is plain UTF-8."""

import shutil
import subprocess
import sys

import pytest

from lessons.classroom.own_lesson import MODEL, read_own_lesson
from lessons.text.strings import CONTENT, ROOT
from tests.checking import FIXTURES, assert_problem, lesson_text, passage, problems, warnings, write

SAVED = sorted((FIXTURES / "released-4cf9992" / "lessons").iterdir())
NAMED = {
    "cp1252": "Windows-1252",
    "mac-roman": "Mac Roman",
    "utf-8-with-a-cp1252-line": "Windows-1252",
}


@pytest.mark.parametrize("path", SAVED, ids=lambda path: path.stem)
def test_only_a_legacy_encoding_is_warned_about_and_it_is_named(path):
    uploaded = [one.message for one in read_own_lesson(path.read_bytes()).warnings]
    for messages in (uploaded, [message for _, message in warnings(path)]):
        assert len(messages) == (path.stem in NAMED)
        assert all(NAMED[path.stem] in message for message in messages)


def test_the_warning_is_on_the_first_accented_line(tmp_path):
    text = lesson_text(passage("Dégâts à l'épée, déjà réglés."), title="Sans accent")
    assert [line for line, _ in warnings(write(tmp_path, text.encode("cp1252")))] == [5]


def test_a_file_with_no_accent_has_no_encoding_to_doubt(tmp_path):
    path = write(tmp_path, lesson_text(passage("Rien."), title="Sans accent").encode("ascii"))
    assert problems(path) == warnings(path) == []


def test_a_picture_is_not_text(tmp_path):
    assert_problem(write(tmp_path, b"\x89PNG\r\n\x1a\n" + bytes(range(256))), 1, "texte brut")


def test_check_refuses_a_page_of_the_course_that_the_server_could_not_read(tmp_path):
    course = shutil.copytree(CONTENT, tmp_path / "content_fr")
    legacy = MODEL.read_text("utf-8").encode("cp1252")
    ((_, message),) = problems(write(course, legacy, "home.yaml"))
    assert "UTF-8" in message
    assert problems(write(course, legacy, MODEL.name)) == []


def test_serving_the_course_imports_neither_library():
    script = (
        "import sys, lessons.classroom.own_lesson, lessons.course.course as course\n"
        "assert course.places() and course.stops()\n"
        "assert not {'chardet', 'ftfy'} & sys.modules.keys()"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=False).returncode == 0

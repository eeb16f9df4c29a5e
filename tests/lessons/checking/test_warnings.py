"""A warning is reported on its line, and refuses nothing."""

import pytest

import launcher
from lessons.blocks.reading import Passage
from lessons.classroom.own_lesson import MODEL, read_own_lesson
from lessons.parsing.problems import ContentError, Fault
from tests.checking import example, lesson_text, passage, write

WARNED = lesson_text(passage("Un"), passage("Deux", "suite"))
BOTH = lesson_text(passage("Un"), example(dice="[10, 5]"))


@pytest.fixture
def _texts_warn(monkeypatch):
    monkeypatch.setattr(Passage, "faults", lambda _: [Fault(("text",), "À revoir.", warning=True)])


@pytest.mark.usefixtures("_texts_warn")
def test_warnings_alone_leave_the_exit_code_at_zero(tmp_path, capsys):
    path = write(tmp_path, WARNED)
    assert launcher.main(["check", str(path)]) == 0
    first, second, summary = capsys.readouterr().out.splitlines()
    assert first == f"{path}:5: avertissement : [texte] À revoir."
    assert second == f"{path}:8: avertissement : [suite] À revoir."
    assert summary.startswith("Aucune erreur")
    assert summary.endswith(" 2 avertissements.")


@pytest.mark.usefixtures("_texts_warn")
def test_the_summary_counts_them_apart(tmp_path, capsys):
    assert launcher.main(["check", str(write(tmp_path, BOTH))]) == 1
    assert capsys.readouterr().err == "1 problème à corriger. 1 avertissement.\n"


@pytest.mark.usefixtures("_texts_warn")
def test_an_upload_opens_with_its_warnings():
    found = [(one.line, one.message) for one in read_own_lesson(WARNED.encode()).warnings]
    assert found == [(5, "[texte] À revoir."), (8, "[suite] À revoir.")]


@pytest.mark.usefixtures("_texts_warn")
def test_a_refusal_holds_only_the_errors():
    with pytest.raises(ContentError) as refusal:
        read_own_lesson(BOTH.encode())
    assert [problem.line for problem in refusal.value.problems] == [11]


def test_the_model_lesson_has_no_warning():
    assert read_own_lesson(MODEL.read_bytes()).warnings == ()

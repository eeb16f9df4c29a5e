import json

import pytest

from lessons.course import code, course
from lessons.play import mastery, tallies
from lessons.play.mastery import Position
from lessons.play.store import Progress
from lessons.text.typed import TypingError
from tests.checking import FIXTURES
from tests.pages import open_page, visit, words
from widgets.state import Visit

STORED = (FIXTURES / "progress-v1.json").read_text("utf-8")
CODE = (FIXTURES / "code-v1.txt").read_text("utf-8")


def loaded(text="null"):
    progress = Progress()
    progress.receive(text)
    return progress


def test_the_first_stored_format_opens_whole():
    app = open_page("")
    app.session_state["visit"] = Visit(stored=loaded(STORED))
    assert "Reprendre : L'abri" in words(visit(app, ""))
    lesson = words(visit(app, "attaquer"))
    for expected in ("6 PV sur 13", "3 coups au but sur 5", "18 ?", "Acquise"):
        assert expected in lesson
    assert "Idée fausse" in words(visit(app, "revision"))


def test_the_first_code_format_opens_and_its_list_only_grows():
    assert code.read_code(CODE) == (frozenset(code.order()[:40:3]), Position("attaquer", "abri"))
    released = (FIXTURES / "code-order-v1.txt").read_text("utf-8").split()
    assert list(code.order()[: len(released)]) == released


def test_nothing_is_saved_before_the_browser_has_spoken():
    progress = Progress()
    progress.put("early", 1)
    assert progress.to_save() == ""
    progress.receive('{"version": 1, "erased": 5, "entries": {"kept": [9, 2]}}')
    assert (progress.get("early"), progress.get("kept")) == (1, 2)
    assert list(json.loads(progress.to_save())["entries"]) == ["early"]


def test_two_tabs_add_up_and_an_erase_wins():
    first, second = loaded(), loaded()
    for _ in range(5):
        tallies.count(first, "b", "normal", True, "one")
    tallies.count(second, "b", "normal", False, "two")
    second.receive(first.to_save())
    assert tallies.tallies(second, "b") == {"normal": (5, 6)}
    first.erase()
    mastery.master(second, "late")
    first.receive(second.to_save())
    second.receive(first.to_save())
    assert first.under("") == second.under("") == {}


@pytest.mark.parametrize(
    "value", [7, "x", [[]], {"turns": [["attack", 3, [99], ""]]}, {"turns": 4}]
)
def test_nonsense_under_every_key_leaves_the_pages_working(value):
    progress = loaded()
    for name in (*course.places(), "labo"):
        for suffix in ("", "/missed", "/tally/normal/x"):
            progress.put(name + suffix, value)
    progress.put(mastery.POSITION, value)
    app = open_page("")
    app.session_state["visit"] = Visit(stored=progress)
    for page in ("", "attaquer", "revision", "labo"):
        assert "Crédits" in words(visit(app, page))


def test_the_fullest_code_is_short_and_read_as_typed():
    where = Position("etats", "etat-a-terre")
    written = code.write_code(code.order(), where)
    assert len(written) <= 60
    sloppy = f" {written.lower().replace('-', ' ').replace('0', 'o')}\n"
    assert code.read_code(sloppy) == (frozenset(code.order()), where)


def test_every_single_slip_is_refused_and_changes_nothing():
    right, progress = CODE.strip().replace("-", ""), loaded()
    slips = {
        right[:i] + c + right[i + 1 :] for i in range(len(right)) for c in ("", *"0123456789ABZ")
    }
    slips |= {right[:i] + right[i + 1] + right[i] + right[i + 2 :] for i in range(len(right) - 1)}
    for slip in slips - {right}:
        with pytest.raises(TypingError, match="Rien n’a changé"):
            code.take_code(progress, slip)
    assert progress.under("") == {}


def test_no_two_steps_share_a_hash():
    hashes = [code.step_hash(Position(page, name)) for name, (page, _) in course.stops().items()]
    assert len(set(hashes)) == len(hashes)


def test_a_click_saves_all_that_it_wrote_however_much():
    progress = loaded("null")
    keys = [f"a/tally/normal/{visit}" for visit in range(20)]
    for key in keys:
        progress.put(key, None)
    assert list(json.loads(progress.latest_to_save())["entries"]) == keys
    assert len(json.loads(progress.latest_to_save())["entries"]) < 10

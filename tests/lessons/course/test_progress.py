import json

import pytest

from lessons.course import code, course
from lessons.play import mastery, tallies
from lessons.play.mastery import Position
from lessons.play.store import Progress
from lessons.text.typed import TypingError
from tests.checking import FIXTURES
from tests.pages import Tab, document

STORED = (FIXTURES / "progress-v1.json").read_text("utf-8")
CODE = (FIXTURES / "code-v1.txt").read_text("utf-8")


def loaded(text="null"):
    progress = Progress()
    progress.receive(text)
    return progress


def sent(progress):
    return json.dumps(progress.to_save())


def test_the_first_stored_format_opens_whole():
    tab = Tab(store=STORED)
    assert "Reprendre : L'abri" in tab.words
    lesson = tab.follow("attaquer").words
    for expected in ("6 PV sur 13", "3 coups au but sur 5", "18 ?", "Acquise"):
        assert expected in lesson
    assert "Idée fausse" in tab.follow("revision").words


def test_the_first_code_format_opens_and_its_list_only_grows():
    assert code.read_code(CODE) == (frozenset(code.order()[:40:3]), Position("attaquer", "abri"))
    released = (FIXTURES / "code-order-v1.txt").read_text("utf-8").split()
    assert list(code.order()[: len(released)]) == released


def test_nothing_is_saved_before_the_browser_has_spoken():
    progress = Progress()
    progress.put("early", 1)
    assert progress.to_save() is None
    progress.receive('{"version": 1, "erased": 5, "entries": {"kept": [9, 2]}}')
    assert progress.saved() == {"early": 1, "kept": 2}
    assert list(progress.to_save()["entries"]) == ["early"]


def test_two_tabs_add_up_and_an_erase_wins():
    first, second = loaded(), loaded()
    for progress, hit, visit in [(first, True, "one")] * 5 + [(second, False, "two")]:
        progress.keep(saved := progress.saved("b"), tallies.count(saved, "b", "normal", hit, visit))
    second.receive(sent(first))
    assert tallies.tallies(second.saved("b"), "b") == {"normal": (5, 6)}
    first.erase()
    second.put("late/mastered", True)
    first.receive(sent(second))
    second.receive(sent(first))
    assert first.saved() == second.saved() == {}


@pytest.mark.parametrize(
    "value", [7, "x", [[]], {"turns": [["attack", 3, [99], ""]]}, {"turns": 4}]
)
def test_nonsense_under_every_key_leaves_the_pages_working(value):
    suffixes = ("", "/missed", "/review", "/rolls", "/view", "/tally/normal/x", "/~throws")
    keys = [name + end for name in (*course.places(), "labo", "@address") for end in suffixes]
    tab = Tab(store=document(dict.fromkeys([*keys, mastery.POSITION], value)))
    for page in course.PAGES:
        last_words = {"defis": "Autre Fin", "combat": "un vrai dé"}.get(page, "Crédits")
        assert last_words in tab.follow(f"{page or './'}?graine=1").words
    assert "CA 15" in tab.follow("attaquer").press("attaque-de-brann", "attack")


def test_the_fullest_code_is_short_and_read_as_typed():
    where = Position("etats", "etat-a-terre")
    written = code.write_code(code.order(), where)
    assert len(written) <= 60
    sloppy = f" {written.lower().replace('-', ' ').replace('0', 'o')}\n"
    assert code.read_code(sloppy) == (frozenset(code.order()), where)


def test_every_single_slip_is_refused():
    right = CODE.strip().replace("-", "")
    slips = {
        right[:i] + c + right[i + 1 :] for i in range(len(right)) for c in ("", *"0123456789ABZ")
    }
    slips |= {right[:i] + right[i + 1] + right[i] + right[i + 2 :] for i in range(len(right) - 1)}
    for slip in slips - {right}:
        with pytest.raises(TypingError, match="Rien n’a changé"):
            code.read_code(slip)


def test_no_two_steps_share_a_hash():
    hashes = [code.step_hash(Position(page, name)) for name, (page, _) in course.stops().items()]
    assert len(set(hashes)) == len(hashes)


def test_an_entry_is_sent_until_a_reply_that_carried_it_is_seen():
    progress = loaded()
    progress.put("a", 1)
    progress.put("a/~passing", 1)
    progress.to_save(reply=1)
    progress.put("b", 1)
    assert list(progress.to_save(reply=2)["entries"]) == ["a", "b"]
    progress.confirm(seen=1)
    assert list(progress.to_save(reply=3)["entries"]) == ["b"]

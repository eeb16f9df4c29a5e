"""The desk's side of its exchange with the browser, with the component played by the test."""

import json
from contextlib import suppress

import pytest

from lessons.activities.quiz.attempts import Seat
from lessons.course import course
from tests.pages import plain
from widgets import desk, state

KEY = "q-critique"  # first 1d8 + 3, on 6 and 2
SECOND_TRY = {"attempt": 1, "help": 1, "answer": []}


class CutError(Exception):
    pass


class Tab:
    def __init__(self, monkeypatch):
        self.visit, self.presses, self.cut = state.Visit(), [], False
        monkeypatch.setattr(state, "visit", lambda: self.visit)
        monkeypatch.setattr(state, "read", lambda key: {"presses": self.presses})
        monkeypatch.setattr(desk, "_component", self._component)

    def _component(self, key, data, on_presses_change):
        if self.cut:
            raise CutError
        self.data, self.callback = data, on_presses_change

    def run(self, *, cut=False):
        self.cut = cut
        with suppress(CutError):
            desk.show_desk({Seat(KEY): course.places()[KEY].block}, whole_page=True)
        return self

    def load(self, stored=None):
        entries = {KEY: [1, stored]}
        self.visit.stored.receive(json.dumps({"version": 1, "erased": 0, "entries": entries}))
        return self

    @property
    def seat(self):
        return json.loads(self.data["seats"])[KEY]

    def send(self, *presses):
        version = self.seat["version"]
        self.presses = [[number, KEY, version, do, typed] for number, do, typed in presses]
        self.callback()
        return plain(self.run().seat["slots"]["report"])


@pytest.fixture
def tab(monkeypatch):
    return Tab(monkeypatch)


def test_a_press_sent_twice_counts_once(tab):
    tab.load().run().send((1, "help", ""))
    report = tab.send((1, "help", ""))
    assert "Indice" in report
    assert "La règle" not in report


def test_an_answer_given_before_the_hint_has_come_is_marked(tab):
    assert "Juste" in tab.load().run().send((1, "help", ""), (2, "submit", "11"))


def test_an_answer_is_never_marked_against_the_next_numbers(tab):
    assert tab.load().run().send((1, "retry", ""), (2, "submit", "11")) == ""


def test_a_press_waits_for_the_store_instead_of_writing_over_it(tab):
    tab.run().send((1, "submit", "11"))
    assert tab.data["heard"] == 0
    assert tab.load(stored=SECOND_TRY).visit.stored.get(KEY) == SECOND_TRY


def test_a_run_cut_short_leaves_no_stale_question(tab):
    tab.run(cut=True).load(stored=SECOND_TRY).run()
    assert "Indice" in tab.seat["slots"]["report"]


def test_a_refusal_does_not_stand_beside_the_last_verdict(tab):
    tab.load().run().send((1, "submit", "11"))
    assert tab.send((2, "submit", "")) == "Écris d'abord un nombre."


@pytest.mark.parametrize("presses", [None, "x", [[]], [[1, "other", 0, "help", ""]], [[1, KEY]]])
def test_a_malformed_message_changes_nothing(tab, presses):
    tab.load().run().presses = presses
    tab.callback()
    assert tab.visit.stored.get(KEY) is None

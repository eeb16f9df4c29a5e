"""The server's side of the exchange, on a line that loses, repeats and delays."""

import json
import logging

import pytest

from lessons.activities.exercises.attacks import AttackTry
from lessons.activities.grid import fight_log
from tests.pages import Tab, document, open_page, plain

QUESTION, BRANN = "q-critique", "attaque-de-brann"  # first 1d8 + 3, on 6 and 2
FIGHT = "combat-de-la-crypte"
HIT = {"picks": {"mode": "normal"}, "turns": [["attack", {"mode": "normal"}, [12], ""]]}


@pytest.fixture
def tab():
    return open_page("attaquer", tout="1")


def test_a_press_sent_twice_counts_once(tab):
    hint = tab.request(QUESTION, "help")
    shown = plain(tab.send(hint).send(hint).views[QUESTION]["report"])
    assert "Indice" in shown
    assert "La règle" not in shown


def test_an_answer_given_before_the_hint_has_come_is_marked(tab):
    tab.send(tab.request(QUESTION, "help"), tab.request(QUESTION, "submit", answer="11"))
    assert "Juste" in tab.shown(QUESTION)


def test_an_answer_is_never_marked_against_the_next_numbers(tab):
    tab.send(tab.request(QUESTION, "retry"), late := tab.request(QUESTION, "submit", answer="11"))
    assert tab.views[QUESTION]["report"] == ""
    assert tab.reply["dropped"] == late["number"]


def test_a_press_waits_for_the_store_and_then_adds_to_it():
    tab = Tab("attaquer", {"etape": BRANN}, store=None)
    early = tab.request(BRANN, "attack", dice="2")
    assert tab.send(early).reply["heard"] == 0
    wounded = HIT | {"turns": [*HIT["turns"], ["damage", {"mode": "normal"}, [4], ""]]}
    tab.send(early, store=document({BRANN: wounded}))
    assert [faces for _, _, faces, _ in tab.saved[BRANN]["turns"]] == [[12], [4], [2]]


def test_what_a_lost_reply_carried_comes_again(tab):
    tab.exchange.hear({"requests": [tab.request(BRANN, "attack", dice="12")]})
    tab.exchange.reply()
    tab.press(QUESTION, "help")
    assert "= 17 ≥ CA 15" in tab.shown(BRANN)
    assert tab.saved[BRANN] == HIT


def test_a_click_brings_back_only_its_own_forms_changed_slots(tab):
    tab.press(QUESTION, "help")
    tab.press(BRANN, "attack", dice="2")
    assert set(tab.reply["forms"]) - {"@bookmark"} == {BRANN}  # it has no slot
    assert set(tab.reply["forms"][BRANN]["slots"]) == {"controls", "report", "chances"}
    assert not {"assets", "page"} & tab.reply.keys()
    assert all(key.startswith(BRANN) for key in tab.reply["unsaved"]["entries"])


def test_another_visits_count_of_replies_confirms_nothing():
    exchange = Tab("attaquer", store=None).exchange
    exchange.hear({"visit": "other", "seen": 99, "store": "null"})
    assert {"assets", "page"} <= exchange.reply().keys()


def test_a_reconnection_is_no_arrival(tab):
    assert "page" not in tab.send().visit("attaquer", tout="1").reply


def test_a_change_from_another_tab_is_drawn(tab):
    assert "= 17 ≥ CA 15" in tab.send(store=document({BRANN: HIT})).shown(BRANN)


def test_a_click_does_not_replay_the_fight(monkeypatch):
    played, advance = [], fight_log.advance
    monkeypatch.setattr(fight_log, "advance", lambda *step: played.append(step) or advance(*step))
    tab = open_page("combat")
    for name in ("initiative", "open other", "pick dodge", "dodge", "finish", "next"):
        tab.press(FIGHT, name)
        tab.send(store=document(tab.saved))
    assert played == []
    assert Tab("combat", store=document(tab.saved)).shown(FIGHT) == tab.shown(FIGHT)
    assert len(played) >= 5


def test_a_new_visitor_draws_no_block_again(tab, monkeypatch):
    monkeypatch.setattr(AttackTry, "open", None)
    assert open_page("attaquer", tout="1").words == tab.words


def test_a_play_that_fails_says_so_in_french_and_loses_nothing(tab, monkeypatch, caplog):
    tab.press(BRANN, "attack", dice="12")
    with monkeypatch.context() as broken, caplog.at_level(logging.ERROR):
        broken.setattr(AttackTry, "report", lambda *_: 1 / 0)
        tab.exchange.hear({"requests": [tab.request(BRANN, "damage", dice="8")]})
        reply = json.dumps(tab.exchange.reply(), ensure_ascii=False)
    assert "rencontré une erreur" in reply
    assert "ZeroDivisionError" in caplog.text
    assert "Division" not in reply
    assert "6 PV sur 13" in tab.press(BRANN, "damage", dice="4")


@pytest.mark.parametrize(
    "requests",
    [
        None,
        "x",
        [[]],
        [{"number": 1, "form": "other", "name": "help", "fields": {}}],
        [{"number": 1, "form": QUESTION, "name": 3, "fields": {}}],
        [{"number": 1, "form": QUESTION, "name": "submit", "fields": {"answer": 11}}],
    ],
)
def test_a_malformed_message_changes_nothing(tab, requests):
    assert tab.send(requests=requests).saved == {}


def test_only_a_projection_is_sent_its_styles_and_its_art():
    tab = Tab("attaquer", store=None)
    assert "slides" not in tab.reply
    assert "icon-flame" in tab.visit("attaquer", projection="1").reply["slides"]["art"]

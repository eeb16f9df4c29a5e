import re

from tests.pages import Tab, open_page

DECK = "@deck/attaquer"


def projected(**query):
    return Tab("attaquer", {"projection": "1", **query}, store=None)


def test_an_answer_stays_hidden_until_revealed_and_again_after_starting_over():
    tab = projected(etape="q-critique", diapo="2")
    assert "Réponse" not in tab.words
    assert re.search(r"Réponse : 11\b", tab.press(DECK, "answer"))
    assert tab.query == {"projection": "1", "etape": "q-critique", "diapo": "2"}
    tab.press(DECK, "start-over")
    assert tab.query == {"projection": "1"}
    assert (
        "Réponse" not in tab.visit("attaquer", projection="1", etape="q-critique", diapo="2").words
    )


def test_other_numbers_come_with_their_answer_hidden():
    tab = projected(etape="q-critique")
    first = tab.views[DECK]["slide"]
    tab.press(DECK, "answer")
    assert "Réponse" not in tab.press(DECK, "redraw")
    assert tab.views[DECK]["slide"] != first
    assert tab.query == {"projection": "1", "etape": "q-critique"}


def test_turns_made_before_any_answer_all_count_and_stop_at_the_cover():
    tab = projected()
    names = ["previous"] + ["next"] * 4 + ["previous"]
    tab.send(*(tab.numbered(form=DECK, name=name, fields={}) for name in names))
    assert re.search(r" 4 / \d+ Quitter", tab.words)


def test_an_exercise_keeps_its_roll_across_slides_and_stores_nothing():
    tab = open_page("attaquer", projection="1", etape="attaque-de-brann", diapo="2")
    assert "Coup critique" in tab.press(DECK, "force-20")
    assert "Tes jets" not in tab.words  # a forced roll is not luck
    tab.press(DECK, "next")
    tab.press(DECK, "previous")
    assert "2 PV sur 13" in tab.press(DECK, "damage", dice="6 2")
    assert "13 PV sur 13" in tab.press(DECK, "reset")
    assert tab.saved == {}


def test_a_link_opens_the_next_deck_at_its_start_despite_a_turn_under_way():
    tab = projected()
    go, turn = tab.numbered(go="initiative"), tab.numbered(form=DECK, name="next", fields={})
    assert re.match(r"Le combat démarre 1 / \d+", tab.send(go, turn).send(turn).words)

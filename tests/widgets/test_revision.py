from tests.pages import Tab, document, fields_of, open_page

QUESTION, AGAIN = "q-critique", "q-critique/review"


def after_answering(typed):
    tab = open_page("attaquer")
    tab.press(QUESTION, "submit", answer=typed)
    return tab.follow("revision")


def test_a_missed_question_stays_once_it_is_answered_and_leaves_the_lessons_answer():
    tab = after_answering("18")
    assert "Idée fausse" in tab.words
    while 'data-do="help"' in tab.views[AGAIN]["controls"]:
        tab.press(AGAIN, "help")
    assert tab.saved[QUESTION]["answer"] == ["18"]
    assert tab.saved[AGAIN]["attempt"] == 1
    assert AGAIN in tab.send(store=document(tab.saved)).views


def test_a_code_is_refused_as_typed_or_adds_what_it_carries():
    code = after_answering("11").shown("@code")
    tab = open_page("revision")
    assert "Rien n'a changé" in tab.press("code", "take", code=code[:-1])
    assert (tab.saved, fields_of(tab.views["code"])) == ({}, {"code": code[:-1]})
    assert "Code accepté : 1" in tab.press("code", "take", code=code)
    assert tab.saved == {"q-critique/mastered": True}
    assert tab.shown("@code") == code


def test_erasing_asks_first_then_empties_the_page():
    tab = after_answering("18")
    tab.send(tab.request("erase", "yes"))
    assert tab.reply["unsaved"]["erased"] == 0
    tab.press("erase", "ask")
    assert "Ta progression est effacée" in tab.press("erase", "yes")
    assert "Rien pour l'instant" in tab.words
    assert tab.reply["unsaved"]["erased"] > 0


def test_the_list_is_made_once_the_store_has_arrived():
    saved = after_answering("18").saved
    tab = Tab("revision", store=None)
    assert AGAIN not in tab.views
    assert AGAIN in tab.send(store=document(saved)).views

import re

from lessons.course import review
from lessons.course.code import code_of
from lessons.course.path import beat_ids
from lessons.play import own_numbers, places
from lessons.play.protocol import Context
from lessons.reference.character import standard
from tests.pages import Tab, document, fields_of, open_page, plain
from widgets.pages.code_offer import CODE_OFFER

QUESTION, AGAIN = "q-critique", "q-critique/review"


def after_answering(typed):
    tab = open_page("attaquer", etape=QUESTION)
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
    code = code_of({"q-critique/mastered": True})
    tab = open_page("revision")
    assert "Rien n'a changé" in tab.press("code", "take", code=code[:-1])
    assert (tab.saved, fields_of(tab.views["code"])) == ({}, {"code": code[:-1]})
    assert "Code accepté : 1" in tab.press("code", "take", code=code)
    assert tab.saved == {"q-critique/mastered": True}
    assert tab.shown("@code").replace(" ", "").startswith(code)


def test_erasing_asks_first_then_empties_the_page():
    tab = after_answering("18")
    tab.send(tab.request("erase", "yes"))
    assert tab.reply["unsaved"]["erased"] == 0
    tab.press("erase", "ask")
    assert "Ta progression est effacée" in tab.press("erase", "yes")
    assert "Rien à revoir" in tab.words
    assert tab.reply["unsaved"]["erased"] > 0


def test_the_list_is_made_once_the_store_has_arrived():
    saved = after_answering("18").saved
    tab = Tab("revision", store=None)
    assert AGAIN not in tab.views
    assert AGAIN in tab.send(store=document(saved)).views


def way_on(tab):
    found = re.search('href="(.*?)"', tab.views["@way-on"]["shown"])
    return found and found[1]


def test_every_miss_is_reached_one_at_a_time():
    tab = Tab("revision", store=document({f"{q}/missed": [0, []] for q in review.quizzes()}))
    met = []
    for _ in range(len(review.quizzes()) + 1):
        met += [key.removesuffix("/review") for key in tab.views if key.endswith("/review")]
        tab.follow(way_on(tab))
    assert met == [*review.quizzes(), met[0]]


def test_the_last_miss_put_right_ends_the_revision():
    tab = after_answering("18")
    assert "une question à revoir" in tab.words
    attempt = review.quizzes()[QUESTION].question(1).numbers
    tab.press(AGAIN, "submit", answer=str(attempt["a"] + attempt["b"] + attempt["mod"]))
    assert "tu as tout revu" in tab.words
    assert AGAIN not in tab.follow("revision").views


def test_a_question_given_up_comes_back_even_from_an_earlier_release():
    tab = open_page("attaquer", etape=QUESTION)
    for _ in range(3):
        tab.press(QUESTION, "help")
    earlier = Tab("revision", store=document({QUESTION: tab.saved[QUESTION]}))
    for revision in (tab.follow("revision"), earlier):
        assert "Un indice" in revision.shown(AGAIN)


def test_the_path_alone_is_praised_and_leads_to_the_chapter():
    tab = Tab("revision", store=document(places.at_beat(beat_ids()[-1])))
    assert "Tu as fini le parcours" in tab.words
    assert "La suite pour toi Lis l'étape" in tab.words
    assert "Pas encore" not in tab.words
    halfway = Tab("revision", store=document(places.at_beat(beat_ids()[2]))).words
    assert "La suite pour toi Prêt pour samedi" in halfway


def test_a_code_says_what_it_does_to_the_hero_and_brings_its_misses():
    code = code_of({"@hero": "maud", f"{QUESTION}/missed": [0, []]})
    tab = open_page("revision")
    said = tab.press("code", "take", code=code)
    assert "une question à revoir. Tu joues maintenant avec Maud." in said
    assert AGAIN in tab.follow("revision").views
    sheet = own_numbers.stored_numbers(standard("ysel")) | {"name": "<i>Zoé"}
    tab = Tab("revision", store=document({"@hero": "ysel", own_numbers.own_key("ysel"): sheet}))
    assert "tu gardes <i>Zoé" in tab.press("code", "take", code=code)


def test_the_code_is_offered_only_with_something_to_lose():
    def offered(saved):
        return plain(CODE_OFFER.playable.open(saved, Context()).view["shown"])

    assert offered({"labo": {}}) == ""
    saved = places.at_beat(beat_ids()[1])
    assert "sept jours" in offered(saved)
    assert code_of(saved) in offered(saved).replace(" ", "")

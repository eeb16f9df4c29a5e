"""A section, one step at a time: what an address opens, the marks, the way on and the place."""

import html
import re
from dataclasses import replace

import pytest

from lessons.classroom.own_lesson import read_own_lesson
from lessons.course import course
from lessons.course.stages import stages
from tests.pages import Tab, document, open_page, plain
from widgets import site
from widgets.pages import section, stepper

LESSON = """
title: Essai
intro: Une introduction.
blocks:
  - {type: text, id: avant, text: Avant la première étape.}
  - {type: step, id: lire, title: Lire}
  - {type: step, id: lancer, title: Lancer}
  - {type: death_try, id: mort, max_hp: 12}
  - {type: step, id: repondre, title: Répondre}
  - &question
    type: quiz
    id: q-un
    kind: number
    text: Tes 2d6 font 2 et {b}. Quel est ton total ?
    numbers: {b: [3, 4, 5]}
    why: Les deux dés s'additionnent.
    rule: roll
    given: {formula: 2d6}
    dice: [2, "{b}"]
    ask: total
    hint: Compte.
    reminder: Compte bien.
  - {<<: *question, id: q-deux}
"""
ELSEWHERE = {"@position": ["etats", "etat-a-terre"]}


@pytest.fixture
def essai(monkeypatch):
    """Stands for /bases."""
    lesson, shipped = read_own_lesson(LESSON.encode()), course.lesson
    monkeypatch.setattr(course, "lesson", lambda page: lesson if page == "bases" else shipped(page))
    caches = section._step, section._whole, stepper.marks, stepper.way_on
    for cached in caches:
        cached.cache_clear()
    yield
    for cached in caches:
        cached.cache_clear()


def links(tab, key):
    found = re.findall(r'<a [^>]*href="(.*?)".*?>(.*?)</a>', tab.views[key]["shown"])
    return {plain(words): html.unescape(href) for href, words in found}


def go(tab, words):
    (href,) = (href for said, href in links(tab, "@way-on").items() if said.startswith(words))
    return tab.follow(href)


def listed(tab):
    return list(links(tab, "@steps"))[1:]


def blocks_of(tab):
    return re.findall('data-block="(.*?)"', tab.html)


@pytest.mark.parametrize("page", section.STEPPED)
def test_the_steps_and_the_whole_page_hold_every_block_once_and_any_id_opens_its_step(page):
    lesson, tab, seen = course.lesson(page), open_page(page, tout="1"), []
    assert blocks_of(tab) == [block.id for block in lesson.blocks]
    for rank, stage in enumerate(stages(lesson), 1):
        for name in stage.ids:
            tab.visit(page, etape=name)
            assert f"Étape {rank} sur {len(lesson.steps)}" in tab.shown("@steps")
            assert name in (stage.step.id, *blocks_of(tab))
        seen += blocks_of(tab)
    assert seen == [block.id for block in lesson.blocks if block.type != "step"]


def test_the_intro_goes_with_the_first_step_and_an_unknown_step_opens_it(essai):
    tab = open_page("bases", etape="nulle-part")
    assert "n'a pas d'étape « nulle-part »" in tab.words
    assert "Une introduction. Avant la première étape. Lire Continuer" in tab.words
    assert "introduction" not in go(tab, "Continuer").words


def test_the_way_on_is_quiet_until_each_thing_has_been_tried(essai):
    tab = open_page("bases", etape="lancer")
    assert list(links(tab, "@way-on")) == ["Retour", "Passer"]
    tab.press("mort", "save")
    go(tab, "Continuer").press("q-un", "submit", answer="4")
    tab.press("q-deux", "help")
    assert tab.shown("@way-on") == "Retour Passer Ensuite : Le combat démarre"
    tab.press("q-deux", "submit", answer="5")
    assert go(tab, "Continuer").page == "initiative"
    assert tab.saved["@position"] == ["initiative", "jet-d-initiative"]


def test_a_step_is_done_by_its_questions_or_with_none_by_going_on_from_it(essai):
    tab = open_page("bases").follow("bases?etape=repondre")
    assert listed(tab) == ["1 Lire", "2 Lancer", "3 Répondre Tu es ici"]
    tab.press("q-un", "submit", answer="5")
    go(tab, "Passer").follow("bases")
    assert listed(go(tab, "Continuer")) == ["Lire Fait", "2 Lancer Tu es ici", "3 Répondre"]
    go(tab, "Passer").press("q-deux", "submit", answer="5")
    assert listed(Tab("bases", store=document(tab.saved))) == [
        "1 Lire Tu es ici",
        "Lancer Fait",
        "Répondre Fait",
    ]


def test_the_place_moves_with_the_learner_and_not_with_an_address(essai):
    tab = Tab("bases", {"etape": "mort"}, store=document(ELSEWHERE))
    tab.follow("bases?tout=1").follow("attaquer?etape=abri").visit("bases", etape="mort")
    assert tab.saved == {}
    tab.press("mort", "save")
    assert tab.saved["@position"] == ["bases", "lancer"]
    assert go(tab, "Continuer").saved["@position"] == ["bases", "repondre"]


def test_a_reader_leaves_a_bookmark_on_a_step_only(essai):
    tab = open_page("bases", tout="1")
    for name in ("lancer", "nulle-part"):
        assert tab.send(tab.request("@bookmark", name)).saved == {"@position": ["bases", "lancer"]}


def test_the_maths_class_leaves_the_chapters_place_alone():
    tab = go(Tab("probabilites", store=document(ELSEWHERE)), "Passer")
    assert "Étape 2 sur" in tab.words
    assert "@position" not in tab.saved


def test_a_redirection_waits_for_the_page_script(monkeypatch):
    def page(request, made=site.page):
        return replace(made(request), redirect="attaquer?etape=abri" * (request.page == "credits"))

    monkeypatch.setattr(site, "page", page)
    tab = Tab("credits", store=None)
    assert tab.page == "credits"
    assert (tab.send(store="null").page, tab.query) == ("attaquer", {"etape": "abri"})

"""A link for pupils opens what the page says that it opens."""

import re
from html import unescape
from urllib.parse import parse_qsl, urlsplit

import pytest

from lessons.classroom.sharing import SHARED_PAGES, stops
from tests.pages import Tab, document, open_page, plain

FORM, SITE = "@address", "https://x.example"


def sharing(**query):
    return Tab("partager", query, store=document({FORM: SITE}))


def link_of(tab):
    return unescape(re.search('<p class="code">(.*?)</p>', tab.markup)[1])


def opened(tab):
    address = urlsplit(link_of(tab))
    return Tab(address.path.strip("/"), parse_qsl(address.query))


def test_the_address_is_asked_for_on_a_local_site_and_kept():
    tab = open_page("partager")
    assert "ne marche que sur ton ordinateur" in tab.shown(FORM)
    assert "parcours de 20 minutes" in tab.press(FORM, "change", address="x.example")
    assert tab.saved == {FORM: "x.example"}
    assert link_of(tab) == link_of(tab.follow("classe")) == f"{SITE}/express"


@pytest.mark.parametrize("page", [page for page in SHARED_PAGES if stops(page)])
def test_the_picker_leads_to_the_stop_that_it_names(page):
    name, title = list(stops(page).items())[-1]
    tab = sharing(plan="maths", choix="q-proba-faces")
    tab.press(FORM, "change", subject=page)
    assert link_of(tab) == f"{SITE}/{page}"
    tab.press(FORM, "change", stop=name)
    assert f"« {plain(title)} »" in plain(tab.views[FORM]["report"])
    assert tab.query == {"page": page, "etape": name}
    assert plain(title) in opened(tab).words


@pytest.mark.parametrize(
    ("query", "href"),
    [
        ({"etape": "defi-guepier"}, "defis?etape=defi-guepier"),
        ({"etape": "attaque-de-brann"}, "attaquer?etape=jet-d-attaque"),
        ({"page": "probabilites", "graine": "7"}, "probabilites?graine=7"),
        ({"graine": "7"}, "express"),
        ({"plan": "maths"}, "seance?plan=maths&graine=1"),
    ],
)
def test_an_address_names_what_to_share_and_is_left_alone(query, href):
    tab = sharing(**query)
    assert (link_of(tab), tab.query) == (f"{SITE}/{href}", query)


@pytest.mark.parametrize("key", ["plan", "page", "etape"])
def test_an_unknown_subject_is_named(key):
    assert "Impossible de partager « <i>x »" in sharing(**{key: "<i>x"}).words


def test_a_step_and_a_puzzle_lead_here():
    assert 'href="partager?page=attaquer"' in open_page("attaquer").html
    tab = open_page("defis", etape="defi-guepier")
    tab.press("defi-guepier", "open menu")
    assert 'href="partager?etape=defi-guepier"' in tab.markup


def test_pupils_get_the_selection_and_no_more():
    tab = sharing(plan="maths", choix="q-proba-arbre.q-proba-faces")
    assert "les 2 éléments" in tab.words
    pupil = opened(tab)
    assert list(pupil.views) == ["q-proba-faces"]
    pupil.follow(unescape(re.search('<a class="on" href="(.*?)"', pupil.html)[1]))
    assert list(pupil.views) == ["q-proba-arbre"]
    assert "voir mon code" in pupil.words

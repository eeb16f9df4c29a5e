import re
from html import unescape

import pytest

from lessons.reference.glossary import alphabetical
from lessons.reference.search import search
from tests.pages import open_page

FIRST = {
    "Points de vie": ["point de vie", "hp", "PV", "hit points", "vie points"],
    "Coup critique": ["coups critiques", "crit", "critique", "critical hit"],
    "Action bonus": ["actions bonus", "bonus action", "ACTION BONUS"],
    "Attaque d'opportunité": ["attaque opportunité", "opportunite", "attaques d’opportunité"],
    "Empoisonné": ["empoisonnée", "empoisonnés", "poisoned"],
    "Étourdi": ["étourdie", "etourdi", "stunned"],
    "Soins": ["soigner", "soin", "heal"],
    "Jet de sauvegarde contre la mort": ["je suis à 0 PV", "jets de mort", "death save"],
    "Classe d'armure": ["CA", "ac", "armor class", "armure classe"],
    "Degré de difficulté": ["DD", "dc"],
    "Jet de sauvegarde": ["JS", "jets de sauvegarde", "saving throw"],
    "À terre": ["a terre", "prone", "se relever"],
    "Désengagement": ["se désengager", "disengage"],
    "Pointe": ["dash", "courir"],
    "Esquive": ["esquiver", "dodge"],
    "Terrain difficile": ["terrains difficiles", "difficile terrain"],
    "Points de vie temporaires": ["PV temporaires", "temp hp"],
    "Épuisement": ["fatiguée", "épuisé"],
    "Désavantage": ["désavantagé", "disadvantage"],
    "Furtivité": ["se cacher", "comment se cacher ?"],
    "Initiative": ["qui commence", "initiat"],
}


@pytest.mark.parametrize(
    ("typed", "term"), [(typed, term) for term, asked in FIRST.items() for typed in asked]
)
def test_the_entry_meant_comes_first(typed, term):
    found = search(typed)
    assert (found.terms[0].term, found.sure) == (term, True)


def test_every_entry_is_first_for_its_own_name():
    assert [term.term for term in alphabetical() if search(term.term).terms[0] != term] == []


@pytest.mark.parametrize(
    ("typed", "term"), [("esqive", "Esquive"), ("consentration", "Concentration")]
)
def test_a_misspelling_gets_the_nearest_entries(typed, term):
    found = search(typed)
    assert (found.terms[0].term, found.sure) == (term, False)


def test_no_match_says_so_and_offers_a_few_entries():
    tab = open_page("glossaire")
    assert "proche" in tab.press("@glossary", "change", asked="trampoline <b>")
    assert 1 <= tab.markup.count("<dt>") <= 5


def test_an_entry_links_to_others_and_to_the_step_that_teaches_it():
    def first_entry(tab):
        return re.search("<dt>.*?</dd>", tab.markup, re.DOTALL)[0]

    tab = open_page("glossaire", terme="renversement")
    links = [unescape(href) for href in re.findall('href="(.*?)"', first_entry(tab))]
    assert "attaquer?etape=bottes" in links
    prone = next(href for href in links if "terre" in href)
    assert first_entry(tab.follow(prone)).startswith("<dt><b>À terre")

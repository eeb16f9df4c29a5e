import re
from base64 import urlsafe_b64encode
from zlib import compress

import pytest

from lessons.classroom.slides.address import Recall
from lessons.course import course
from lessons.course.route import route
from tests.clicking import Wall
from tests.pages import fields_of

ROUTES = {"combat": "classe", "maths": "classe", "express": "express"}
BRANN = {"etape": "attaque-de-brann"}
POOL = {"plan": "maths", "etape": "proba-essai-classe"}


def routed(name, **query):
    return Wall(ROUTES[name], **({"plan": name} if name in course.PLANS else {}), **query)


def test_a_question_is_asked_then_answered_then_left():
    wall = Wall("attaquer", etape="q-critique")  # 1d8 + 3, and the dice show 6 and 2
    place = wall.place
    assert "Réponse" not in wall.slide
    assert re.search(r"Réponse 11\b", wall.click())
    assert "Tu as doublé le total" in wall.click()
    assert wall.place == place
    wall.click()
    assert wall.place == (place[0] + 1, place[1])


@pytest.mark.parametrize("name", ROUTES)
def test_page_up_undoes_each_step_and_a_reload_keeps_it(name):
    wall, seen = routed(name), []
    for _ in wall.walk():
        seen.append(wall.html_of_slide)
        assert wall.reloaded().html_of_slide == seen[-1]
    assert len(wall.query["etat"]) < 1500
    for before in reversed(seen[:-1]):
        wall.click("previous")
        assert wall.html_of_slide == before
    assert not {"etape", "etat"} & wall.query.keys()


@pytest.mark.parametrize("name", ROUTES)
def test_four_slides_in_five_are_drawn_and_their_number_never_changes(name):
    drawn, totals = {}, set()
    for wall in routed(name).walk():
        picture = re.search(
            'role="img"|class="(emblem|round-track|face-off|layer)', wall.html_of_slide
        )
        drawn.setdefault(wall.place[0], bool(picture))
        totals.add(wall.place[1])
    assert totals == {len(drawn)}
    assert sum(drawn.values()) >= 0.8 * len(drawn)


@pytest.mark.parametrize("name", ["combat", "express"])
def test_an_action_is_taught_before_a_puzzle_offers_it(name):
    blocks = [block for screen in route(name).screens for block in screen.blocks]
    first = next(rank for rank, block in enumerate(blocks) if block.startswith("defi-"))
    taught = " ".join(routed(name, etape=block).slide for block in blocks[:first])
    assert [word for word in ("Pointe", "Esquive", "Désengagement") if word not in taught] == []


def test_an_exercise_shows_the_armour_class_that_it_asks_about_but_not_the_answer():
    asked = routed("combat", **BRANN).slide
    assert re.search(r"\+5 .*CA 15.*combien faut-il au dé", asked)
    assert "55 %" not in asked


def test_real_dice_are_typed_at_each_roll_and_a_wrong_face_is_given_back():
    wall = Wall("attaquer", **BRANN)
    assert "= 17 ≥ CA 15" in wall.click(dice="12")
    before = wall.click(dice="9")
    assert re.search("d8.*9|9.*d8", wall.words)
    assert fields_of(wall.views[wall.key])["dice"] == "9"
    assert "13 PV sur 13" in before
    assert "6 PV sur 13" in wall.click(dice="4")
    assert "6 PV sur 13" in wall.reloaded().slide
    assert "13 PV sur 13" in wall.click("previous")
    assert wall.saved == {}


def test_a_forced_die_is_not_counted_as_luck():
    wall = Wall("attaquer", **BRANN)
    assert "Coup critique" in wall.click("force-20")
    assert "Tes jets" not in wall.slide
    assert "2 PV sur 13" in wall.click(dice="6 2")
    assert "13 PV sur 13" in wall.click("reset")


def test_dice_are_random_without_a_seed_but_undoing_does_not_reroll():
    def rolled(**query):
        wall = Wall("attaquer", **BRANN, **query)
        wall.click()
        first = wall.click()
        wall.click("previous")
        assert wall.reloaded().click() == first
        return first

    assert len({rolled() for _ in range(8)}) > 1
    assert len({rolled(graine="3") for _ in range(3)}) == 1


def test_the_totals_of_the_class_survive_a_reload_typed_or_revealed():
    wall = Wall("classe", **POOL)
    wall.click("change", rolls="340", hits="170")
    wall = wall.reloaded()
    assert fields_of(wall.views[wall.key]) == {"rolls": "340", "hits": "170"}
    assert "170/340 = 50 %" in wall.click()
    wall.click()
    assert "170/340 = 50 %" in wall.reloaded().click("previous")


def test_totals_still_in_their_fields_count_and_missing_ones_are_simulated_and_said_so():
    assert "simulés" not in Wall("classe", **POOL).click(rolls="20", hits="11")
    wall = Wall("classe", **POOL)
    assert re.search("Réponse.*simulés", wall.click())
    wall.click("previous")
    assert set(fields_of(wall.views[wall.key]).values()) == {""}


def test_wrong_totals_are_refused_and_stay_in_their_fields():
    wall = Wall("classe", **POOL)
    assert "Réponse" not in wall.click(rolls="20", hits="30")
    assert "plus de touches que de lancers" in wall.words
    assert fields_of(wall.views[wall.key]) == {"rolls": "20", "hits": "30"}


def test_starting_over_asks_first():
    wall = Wall("attaquer", etape="q-critique")
    answered = wall.click()
    for way_out in ("cancel", "next"):
        wall.click("start-over")
        assert "Tout remettre à zéro ?" in wall.words
        assert wall.click(way_out) == answered
    wall.click("start-over")
    wall.click("confirm")
    assert wall.query == {"projection": "1"}


def test_other_numbers_come_with_their_answer_hidden():
    wall = Wall("attaquer", etape="q-critique")
    first, answered = wall.slide, wall.click()
    assert "Réponse" not in wall.click("redraw")
    assert wall.slide != first
    assert wall.reloaded().slide == wall.slide
    wall.click("previous")
    assert wall.click("previous") == answered


@pytest.mark.parametrize(
    ("query", "block"),
    [
        ({"etape": "seance-attaque", "diapo": "4"}, "q-toucher"),  # it was its answer
        ({"etape": "seance-attaque", "diapo": "7"}, "attaque-de-brann"),
        ({"etape": "seance-attaque", "diapo": "99"}, "q-critique"),
        ({"etape": "seance-papier", "diapo": "9"}, "memo-du-tour"),
        ({"etape": "seance-sortie", "diapo": "1"}, "q-egalite"),
        ({"etape": "q-degats", "diapo": "3"}, "q-degats"),
    ],
)
def test_a_released_rank_opens_the_slide_of_the_same_block(query, block):
    wall = routed("combat", **query)
    assert wall.slide == routed("combat", etape=block).slide
    assert "ignoré" not in wall.words


@pytest.mark.parametrize(
    "state",
    ["x", "é", "A" * 5000, urlsafe_b64encode(compress(b"[" * 10**7)).decode()],
    ids=["short", "accent", "long", "swelling"],
)
def test_a_damaged_link_opens_its_slide_afresh_and_says_so(state):
    wall = Wall("attaquer", **BRANN, etat=state)
    assert "13 PV sur 13" in wall.slide
    assert "ce lien est incomplet" in wall.words


@pytest.mark.parametrize("block", ["attaque-de-brann", "q-critique", "proba-essai-faces"])
@pytest.mark.parametrize(
    "memory",
    [
        7,
        "abc",
        {"a": 1},
        [[]],
        [[">"]] * 9,
        [["attack", [99]]],
        [["=", 3]],
        [-1, 99],
        [["!", None]],
    ],
)
def test_any_memory_opens(block, memory):
    page = course.places()[block].page
    wall = Wall(page, etape=block, **Recall("a", {block: memory}).query)
    assert wall.click() != ""


def test_turns_made_before_any_answer_all_count_and_stop_at_the_cover():
    wall, steady = Wall("attaquer", graine="1"), Wall("attaquer", graine="1")
    names = ["previous"] + ["next"] * 4 + ["previous"]
    wall.send(*(wall.numbered(form=wall.key, name=name, fields={}) for name in names))
    assert wall.slide == [steady.click() for _ in range(3)][-1]


def test_a_link_opens_the_next_deck_at_its_start_despite_a_turn_under_way():
    wall = Wall("attaquer")
    go, turn = wall.numbered(go="initiative"), wall.numbered(form=wall.key, name="next", fields={})
    assert re.search(r"Le combat démarre 1 / \d+", wall.send(go, turn).send(turn).words)


def test_a_slide_offers_only_the_grips_of_its_weapon_and_says_what_its_question_needs():
    wall = Wall(course.ANNEX, etape="v35-essai-attaque", diapo="2")
    assert re.search(r"Force \+3|\+3 en Force", wall.slide)
    assert 'value="one_hand"' in wall.html_of_slide
    wall.click("change", weapon="greataxe")
    assert 'value="one_hand"' not in wall.html_of_slide

"""« Jouer », the pages of its games, and the learner's hero."""

import json
import re
import zlib
from base64 import b64decode

import pytest

from lessons.course import course, review, trail
from lessons.play import mastery
from tests.pages import Tab, document, open_page, plain

DUNGEON = [game for game in trail.trail() if getattr(game, "heroes", ())]


def solved(*games):
    return document({f"{game.id}/mastered": True for game in games})


def test_every_puzzle_and_fight_is_on_the_map_once_and_none_is_locked():
    games = [b for page in course.GAMES for b in course.lesson(page).blocks if b.type != "step"]
    links = re.findall(r'href="\w+\?etape=(.*?)"', open_page("jouer").markup)
    assert sorted(links[1:]) == sorted(game.id for game in games)
    assert sum(game.type == "fight" for game in games) == 7


def test_the_map_and_the_puzzles_open_on_the_next_thing_to_do():
    first, second, *_ = trail.trail()
    assert re.search(r'href="(defis\?.*?)"', Tab("jouer", store=solved(first)).markup)[
        1
    ] == trail.href(second)
    assert list(Tab("defis", store=solved(first)).views) == [second.id]
    assert list(Tab("defis", store=solved(*trail.trail())).views) == ["defi-diagonale"]


@pytest.mark.parametrize(
    ("step", "shown"),
    [
        ("", "combat-de-la-crypte"),
        ("combat-guide", "combat-de-la-crypte"),
        ("combat-libre", "combat-de-la-clairiere"),
        ("combat-de-la-clairiere", "combat-de-la-clairiere"),
    ],
)
def test_a_released_address_opens_its_fight(step, shown):
    assert list(open_page("combat", etape=step).views) == [shown]


def hero_of(tab):
    return re.search(r'tabindex="0" aria-label="\w+, (\w+)', tab.markup)[1]


def test_the_hero_of_an_address_is_stored_and_plays_the_dungeon_alone():
    tab = open_page("jouer", heros="Runa")
    assert tab.saved == {mastery.HERO: "runa"}
    assert hero_of(tab.follow(trail.href(DUNGEON[0]))) == "Runa"
    assert hero_of(Tab("combat", {"etape": DUNGEON[0].id}, document(tab.saved))) == "Runa"
    assert hero_of(tab.follow("combat")) == "Brann"


def test_each_hero_keeps_their_own_fight():
    room = DUNGEON[0].id
    tab = open_page("combat", etape=room, heros="ysel")
    begun = tab.press(room, "initiative")
    assert "Lancer l'initiative" in tab.follow(f"combat?etape={room}&heros=maud").shown(room)
    assert tab.follow(f"combat?etape={room}&heros=ysel").shown(room) == begun


def test_an_unknown_hero_is_named_and_ignored():
    tab = open_page("jouer", heros="gandalf")
    assert "« gandalf » est ignoré" in tab.words
    assert tab.saved == {}


def test_games_count_towards_their_objectives_but_cannot_replace_every_question():
    def progress(saved):
        found = re.findall(r'value="(\d+)" max="(\d+)"', review.objectives(saved))
        return dict(zip(mastery.OBJECTIVES, ((int(a), int(b)) for a, b in found), strict=True))

    game = trail.trail()[0]
    after_one = progress(mastery.master({}, game.id))
    assert {name for name, (done, _) in after_one.items() if done} == set(game.objectives) != set()
    everything = {f"{one.id}/mastered": True for one in trail.trail()}
    assert all(0 < done <= total // 2 for done, total in progress(everything).values())
    questions = {f"{name}/mastered": True for name in review.quizzes()}
    assert "Pas encore" not in plain(review.objectives(questions))


def test_the_art_is_sent_once_and_every_symbol_named_is_in_it():
    tab = Tab("jouer", store=None)
    art = json.loads(zlib.decompress(b64decode(tab.reply["assets"])))["art"]
    tab.send(store="null")
    named = set(re.findall('href="#(.*?)"', tab.markup + art))
    tab.follow("combat").press("combat-de-la-crypte", "initiative")
    tab.press("combat-de-la-crypte", "open key")
    assert "assets" not in tab.reply
    assert "<symbol" not in tab.markup
    assert named | set(re.findall('href="#(.*?)"', tab.markup)) <= set(
        re.findall(' id="(.*?)"', art)
    )

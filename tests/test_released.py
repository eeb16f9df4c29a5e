"""What users hold from each release still opens, whole."""

import json
import re
from collections import Counter
from fractions import Fraction
from urllib.parse import parse_qsl

import pytest

import launcher
from encounter.solver import solve
from lessons.blocks.registry import BLOCK_TYPES
from lessons.classroom.own_lesson import read_own_lesson
from lessons.course import code, course
from lessons.play.protocol import Context
from tests.checking import FIXTURES
from tests.pages import Tab, entries_of, open_page, plain
from tests.scenarios import plan_of

RELEASE = FIXTURES / "released-4cf9992"
ONLY_READ = {"step", "text", "cards", "example", "comparison"}
ADDED_SINCE = {"dying_35_try"}
# The express path has no beat on cover: the chapter's step stands in, under its own title.
RETITLED = {"express?etape=samedi-abri": ["L'abri", "Tirer"]}


def frozen(name):
    return json.loads((RELEASE / f"{name}.json").read_bytes())


def store(name):
    return (RELEASE / f"progress-{name}.json").read_text("utf-8")


def opened(block_id, name):
    return course.places()[block_id].block.open(entries_of(store(name)), Context())


def numbers(text):
    return re.findall(r"\d+", text), bool(text)


@pytest.mark.parametrize("name", frozen("reports"))
def test_stored_progress_shows_what_it_showed(name):
    for block_id, shown in frozen("reports")[name].items():
        play = opened(block_id, name)
        if course.places()[block_id].block.type in ("puzzle", "fight"):
            # One screen holds less, so the rest is in its drawers. The old review claimed too much.
            views = [play.view, *(play.press(f"open {d}", {}).view for d in ("detail", "help"))]
            now = plain(" ".join(view[slot] for view in views for slot in ("report", "over")))
            kept = Counter(numbers(shown.partition("Retour sur")[0])[0])
            assert kept - Counter(numbers(now)[0]) == Counter(), (block_id, now)
        else:
            now = plain(play.view["report"])
            assert numbers(now) == numbers(shown), (block_id, now)


def test_every_type_of_block_that_stores_something_is_frozen():
    ids = [block_id for shown in frozen("reports").values() for block_id in shown]
    released = BLOCK_TYPES.keys() - ONLY_READ - ADDED_SINCE
    assert {course.places()[name].block.type for name in ids} == released


@pytest.mark.parametrize("name", frozen("fights"))
def test_a_stored_fight_resumes_where_it_stood(name):
    for block_id, expected in frozen("fights")[name].items():
        state = opened(block_id, name).log.now.state
        assert expected == {
            "round": state.round,
            "decider": state.decider.token,
            "reacting": bool(state.pending),
            "won": state.heroes_won,
            "fighters": {one.token: f"{one.square} {one.health.hp}" for one in state.fighters},
        }


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        ("", "Reprendre : L'abri"),
        ("labo", "Toucher 75 % 45 %"),
        ("labo", "La cible subit 7 dégâts"),
        ("classe", "https://mon-cours.streamlit.app/express"),
        ("revision", "Indice."),
    ],
)
def test_so_does_what_belongs_to_no_block(page, expected):
    assert expected in Tab(page, store=store("every-block")).words


@pytest.mark.parametrize(("written", "carried"), frozen("codes").items())
def test_a_code_carries_the_same(written, carried):
    read = code.read_code(written)
    position = ("express", read.beat) if read.beat else read.position
    assert read.mastered == set(carried["mastered"].split())
    assert (position and list(position)) == carried["position"]


@pytest.mark.parametrize(("address", "expected"), frozen("addresses").items())
def test_an_address_opens_the_same_subject(address, expected):
    page, _, query = address.partition("?")
    shown = Tab(page, parse_qsl(query)).words
    assert [part for part in RETITLED.get(address, expected) if part not in shown] == []
    assert not re.search("est ignoré|n'a pas d'étape", shown)


def test_a_seed_throws_the_same_dice():
    tab = open_page("attaquer", graine="42", etape="tir-sur-le-gobelin")
    for face in (3, 15, 10, 11):
        assert f"{face} (dé)" in tab.press("tir-sur-le-gobelin", "shoot")
    tab = open_page("labo", graine="42")
    for face in (19, 3):
        assert f"{face} (dé)" in tab.press("labo", "roll")


def read_lesson(path):
    lesson = read_own_lesson(path.read_bytes())
    return lesson.title, lesson.intro, [dict(block) for block in lesson.blocks]


@pytest.mark.parametrize("path", sorted(RELEASE.glob("lessons/*")), ids=lambda path: path.stem)
def test_a_teachers_lesson_opens_in_each_encoding(path):
    assert read_lesson(path) == read_lesson(RELEASE / "lessons" / "utf-8.yaml")
    assert launcher.main(["check", str(path)]) == 0


def test_the_printed_files_keep_their_names(tmp_path):
    assert launcher.main(["print", str(tmp_path), "--graine", "7"]) == 0
    assert {path.name for path in tmp_path.iterdir()} >= set(frozen("printed"))
    assert len(frozen("printed")) == 11


@pytest.mark.parametrize(("name", "proved"), frozen("puzzles").items())
def test_a_puzzle_keeps_its_odds_and_its_best_plan_for_no_more_search(name, proved):
    puzzle = course.places()[name].block
    odds = {plan_of(plan): Fraction(share) for plan, share in proved["odds"].items()}
    assert {plan: puzzle.chance(plan) for plan in odds} == odds
    best = plan_of(proved["best"])
    assert solve(puzzle.challenge, proved["states"], best) == (max(odds.values()), best)

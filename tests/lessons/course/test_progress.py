import json
from random import Random

import pytest

from lessons.course import code, course
from lessons.course.carried import Carried, chapter_steps, with_code
from lessons.course.path import beat_ids
from lessons.play import mastery, own_numbers, places, tallies
from lessons.play.mastery import Position
from lessons.play.store import Progress
from lessons.reference.character import standard
from lessons.reference.classes import classes
from lessons.reference.heroes import playable
from lessons.text.typed import TypingError
from tests.checking import FIXTURES
from tests.pages import Tab, document

STORED = (FIXTURES / "progress-v1.json").read_text("utf-8")
CODE = (FIXTURES / "code-v1.txt").read_text("utf-8")
CODE_B = "B5TB-QT8V-CNVY-6WCV-CP4W-BJB2-3GRS-FH"  # learners hold such codes: never edit it


def loaded(text="null"):
    progress = Progress()
    progress.receive(text)
    return progress


def sent(progress):
    return json.dumps(progress.to_save())


def test_the_first_stored_format_opens_whole():
    tab = Tab(store=STORED)
    assert "Reprendre : L'abri" in tab.words
    steps = course.lesson("attaquer").steps
    lesson = " ".join(tab.follow(course.address("attaquer", step.id)).words for step in steps)
    for expected in ("6 PV sur 13", "3 coups au but sur 5", "18 ?", "Acquise"):
        assert expected in lesson
    assert "Idée fausse" in tab.follow("revision").words


def test_the_first_code_format_opens_and_its_list_only_grows():
    where = Position("attaquer", "abri")
    assert code.read_code(CODE) == Carried(frozenset(code.order()[:40:3]), position=where)
    released = (FIXTURES / "code-order-v1.txt").read_text("utf-8").split()
    assert list(code.order()[: len(released)]) == released


def test_nothing_is_saved_before_the_browser_has_spoken():
    progress = Progress()
    progress.put("early", 1)
    assert progress.to_save() is None
    progress.receive('{"version": 1, "erased": 5, "entries": {"kept": [9, 2]}}')
    assert progress.saved() == {"early": 1, "kept": 2}
    assert list(progress.to_save()["entries"]) == ["early"]


def test_two_tabs_add_up_and_an_erase_wins():
    first, second = loaded(), loaded()
    for progress, hit, visit in [(first, True, "one")] * 5 + [(second, False, "two")]:
        progress.keep(saved := progress.saved("b"), tallies.count(saved, "b", "normal", hit, visit))
    second.receive(sent(first))
    assert tallies.tallies(second.saved("b"), "b") == {"normal": (5, 6)}
    first.erase()
    second.put("late/mastered", True)
    first.receive(sent(second))
    second.receive(sent(first))
    assert first.saved() == second.saved() == {}


@pytest.mark.parametrize(
    "value", [7, "x", [[]], {"turns": [["attack", 3, [99], ""]]}, {"turns": 4}]
)
def test_nonsense_under_every_key_leaves_the_pages_working(value):
    suffixes = ("", "/missed", "/review", "/rolls", "/view", "/tally/normal/x", "/~throws")
    keys = [name + end for name in (*course.places(), "labo", "@address") for end in suffixes]
    keys += ["@hero", "@hero/class", "@hero/own/brann", "@path/at", "@beat/brann/samedi-frapper"]
    tab = Tab(store=document(dict.fromkeys([*keys, mastery.POSITION], value)))
    for page in course.PAGES:
        full_screen = {"defis": "Autre Fin", "combat": "un vrai dé", "express": "Qui joues-tu"}
        last_words = full_screen.get(page, "Crédits")
        assert last_words in tab.follow(f"{page or './'}?graine=1").words
    assert "CA 15" in tab.follow("attaquer?etape=attaque-de-brann").press(
        "attaque-de-brann", "attack"
    )


def test_format_b_keeps_its_meaning():
    assert code.read_code(CODE_B) == Carried(
        mastered={"q-formule", "q-critique", "defi-guepier", "defi-gravats"},
        missed={"q-critique", "q-stabiliser"},
        stars={"defi-guepier": 3, "donjon-la-cour": 1},
        position=Position("attaquer", "abri"),
        beat="samedi-zero",
        hero="maud",
        calling="druide",
    )


def learner(seed, count=None):
    """One who has tried the first `count` questions and games, with mixed results."""
    random = Random(seed)
    saved = {"@hero": "aldric", "@hero/class": "occultiste", **places.at_beat(beat_ids()[-1])}
    saved |= places.at_step(saved, *random.choice(chapter_steps()))
    for name in code.order()[:count]:
        if "q-" not in name[:6]:
            saved = mastery.note_fight(saved, name, random.randint(1, 3), won=random.random() < 0.8)
        elif random.random() < 0.6:
            saved = mastery.master(saved, name)
        elif random.random() < 0.8:
            saved = mastery.note_miss(saved, name, 2, ["M04"])
    return saved


def standing(saved):
    return [
        (mastery.is_mastered(saved, n), mastery.stars(saved, n), bool(mastery.last_miss(saved, n)))
        for n in code.order()
    ]


def moved(saved, onto):
    return with_code(onto, code.read_code(code.code_of(saved)))


@pytest.mark.parametrize(("count", "longest"), [(0, 20), (50, 40), (None, 85)])
def test_a_code_is_short_and_carries_everything_however_it_is_typed(count, longest):
    for seed in range(10):
        written = code.code_of(saved := learner(seed, count))
        assert len(written.replace("-", "")) <= longest
        sloppy = f" {written.lower().replace('-', ' ').replace('0', 'o')}\n"
        arrived = with_code({}, code.read_code(sloppy))
        assert standing(arrived) == standing(saved)
        assert all(arrived[key] == value for key, value in saved.items() if key[0] == "@")


def test_a_code_holds_neither_the_name_nor_the_numbers_and_spares_a_filled_sheet():
    sheet = own_numbers.stored_numbers(standard("ysel")) | {"name": "Zoé", "ac": 17}
    here = {"@hero": "ysel", own_numbers.own_key("ysel"): sheet}
    assert code.code_of(here) == code.code_of({"@hero": "ysel"})
    assert moved({"@hero": "maud", "@hero/class": "barde"}, here) == here
    assert moved({"@hero": "maud"}, {"@hero": "ysel"})["@hero"] == "maud"


def test_no_code_takes_away_a_mastery_or_a_star():
    for seed in range(10):
        here, there = learner(seed), learner(seed + 100)
        merged = standing(moved(there, here))
        for ours, theirs, after in zip(standing(here), standing(there), merged, strict=True):
            assert after[:2] == (ours[0] or theirs[0], max(ours[1], theirs[1]))
            assert after[2] == ((ours[2] or theirs[2]) and not after[0])


def test_a_miss_keeps_the_beliefs_that_this_device_knows():
    here = mastery.note_miss({}, "q-critique", 2, ["M04"])
    assert moved(here, here) == here


def test_each_place_only_moves_forward():
    steps, beats = chapter_steps(), beat_ids()
    early = {mastery.POSITION: list(steps[1]), **places.at_beat(beats[-1])}
    late = {mastery.POSITION: list(steps[-1]), **places.at_beat(beats[1])}
    furthest = {mastery.POSITION: list(steps[-1]), **places.at_beat(beats[-1])}
    assert moved(early, late) == moved(late, early) == furthest
    assert places.chapter_place(moved(early, {mastery.POSITION: ["etats", "gone"]})) == steps[1]


@pytest.mark.parametrize(
    ("here", "after"),
    [
        (["bases", "gone"], ("attaquer", "abri")),
        (["etats", "etat-a-terre"], ("etats", "etat-a-terre")),
        (["express", "samedi-zero"], ("attaquer", "abri")),
    ],
)
def test_format_a_moves_nobody_backwards(here, after):
    before = {mastery.POSITION: here}
    saved = with_code(before, code.read_code(CODE))
    assert places.chapter_place(saved) == after
    assert places.path_place(saved) == places.path_place(before)


@pytest.mark.parametrize("written", [CODE, CODE_B])
def test_every_single_slip_is_refused(written):
    right = written.strip().replace("-", "")
    slips = {
        right[:i] + c + right[i + 1 :] for i in range(len(right)) for c in ("", *"0123456789ABZ")
    }
    slips |= {right[:i] + right[i + 1] + right[i] + right[i + 2 :] for i in range(len(right) - 1)}
    for slip in slips - {right}:
        with pytest.raises(TypingError, match="Rien n’a changé"):
            code.read_code(slip)


def test_no_two_names_share_a_hash():
    for carried in (
        *(Carried(position=step) for step in chapter_steps()),
        *(Carried(beat=beat) for beat in beat_ids()),
        *(Carried(hero=hero) for hero in playable()),
        *(Carried(calling=calling) for calling in classes()),
    ):
        assert code.read_code(code.write_code(carried)) == carried


def test_an_entry_is_sent_until_a_reply_that_carried_it_is_seen():
    progress = loaded()
    progress.put("a", 1)
    progress.put("a/~passing", 1)
    progress.to_save(reply=1)
    progress.put("b", 1)
    assert list(progress.to_save(reply=2)["entries"]) == ["a", "b"]
    progress.confirm(seen=1)
    assert list(progress.to_save(reply=3)["entries"]) == ["b"]

"""Whatever is typed, stored or put in an address gives a value or a French message."""

import json
from contextlib import suppress
from urllib.parse import urlsplit

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from lessons.activities.exercises.base import Exercise
from lessons.activities.lab import address
from lessons.activities.lab.settings import settings as lab_settings
from lessons.classroom.pupils_link import pupils_address, qr_code
from lessons.course import code, course, review
from lessons.course.carried import Carried
from lessons.course.display import MAX_SEED, read_display
from lessons.play import mastery, tallies
from lessons.play.store import Progress
from lessons.text.answers import read_typed
from lessons.text.french import number
from lessons.text.typed import TypingError, read_faces
from resolver.formula import MAX_DICE, FormulaError, parse_formula
from tests.exercising import Learner
from tests.fuzzing import fuzz, made_of
from tests.pages import Tab

NUMBERS = made_of(*"0159+-,./% ", "100", "d", "D", " m", "CA ", " et ", "cases", "e9")
ADDRESSES = made_of(
    *"/:.[]@?#%&=", "http://", "https://", "//", "lycee.example", "::1", "8501", "/~/+", "attaquer"
)
JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.sampled_from([-1, 0, 1, 20, 10**400]) | NUMBERS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(NUMBERS, inner, max_size=2),
    max_leaves=6,
)


@fuzz(150)
@given(NUMBERS)
def test_a_formula_is_bounded_and_reads_back(text):
    with suppress(FormulaError):
        formula = parse_formula(text)
        assert formula.dice_count <= MAX_DICE
        assert parse_formula(str(formula)) == formula


@fuzz(150)
@given(NUMBERS)
def test_typed_answers_and_faces(text):
    with suppress(TypingError):
        assert number(read_typed(text).value)
    with suppress(TypingError):
        faces = read_faces(text)
        assert read_faces(" ".join(map(str, faces))) == faces


@fuzz(60)
@given(st.sets(st.sampled_from(code.order())), st.integers(0, 60), made_of(*"AO0-z"))
def test_a_damaged_code_is_refused_or_means_the_same(mastered, place, noise):
    written = code.write_code(Carried(frozenset(mastered)))
    assert code.read_code(written.lower()).mastered == mastered
    with suppress(TypingError):
        assert code.read_code(written[:place] + noise + written[place + 1 :]).mastered == mastered


@fuzz(60)
@given(
    st.dictionaries(
        st.sampled_from(["@position", "q-critique/missed", "q-critique/mastered", "a/tally/b/c"]),
        st.tuples(st.integers(-1, 2**53) | JSON, JSON),
    ),
    st.none() | st.integers(0, 80),
)
def test_stored_progress(entries, cut):
    progress = Progress()
    progress.receive(json.dumps({"version": 1, "erased": 0, "entries": entries})[:cut])
    saved = progress.saved()
    review.objectives(saved)
    for name, miss in review.missed(saved).items():
        review.belief_reminder(name, miss)
    counted = tallies.count(saved, "a", "b", True, "c")
    progress.keep(saved, mastery.note_miss(counted, "q-critique", 0, ["x"]))
    code.read_code(code.code_of(progress.saved()))
    json.dumps(progress.to_save(), allow_nan=False)  # JavaScript reads no NaN


@fuzz(40)
@given(st.data())
def test_a_stored_exercise_replays_as_far_as_it_fits(data):
    blocks = (place.block for place in course.places().values())
    by_type = {block.type: block for block in blocks if isinstance(block, Exercise)}
    block = by_type[data.draw(st.sampled_from(sorted(by_type)))]
    picks = st.fixed_dictionaries(
        {c.name: st.sampled_from([c.typed, *c.options]) | NUMBERS for c in block.choices()}
    )
    moves = st.sampled_from([move.name for move in block.moves(block.start())])
    turn = st.tuples(moves, picks, st.lists(st.integers(0, 21), max_size=3), NUMBERS)
    turns = st.lists(turn | JSON, max_size=3) | JSON
    stored = data.draw(st.fixed_dictionaries({"picks": picks, "turns": turns}))
    Learner(block, stored).view()

    sound = Learner(block)
    with suppress(TypingError):  # an exercise may first want a setting
        sound.make(block.moves(sound.state)[0].name)
    junk = stored["turns"] if isinstance(stored["turns"], list) else [stored["turns"]]
    sound_turns = sound.stored()["turns"] if sound.turns else []
    mixed = Learner(block, {"turns": sound_turns + junk})
    assert mixed.turns[: len(sound.turns)] == sound.turns


@fuzz(50)
@given(st.dictionaries(st.sampled_from(["projection", "graine"]), NUMBERS))
def test_display_parameters(query):
    display = read_display(query)
    assert 0 <= (display.seed or 0) <= MAX_SEED
    assert read_display(display.query) == display._replace(warnings=())


@st.composite
def lab_queries(draw):
    query = {}
    for name in draw(st.lists(st.sampled_from(list(lab_settings())), max_size=6)):
        setting = lab_settings()[name]
        sound = st.sampled_from([*setting.words.values()] or ["0", "1,5", "5", "1d4-9", "-1d6"])
        query[draw(st.sampled_from(address.PREFIXES)) + setting.parameter] = draw(sound | NUMBERS)
    return query


@fuzz(60)
@given(lab_queries())
def test_the_lab_reads_back_the_address_it_writes(query):
    written = address.write_query(address.read_query(query)[0])
    setups, problems = address.read_query(written)
    assert (address.write_query(setups), problems) == (written, [])


@fuzz(100)
@given(ADDRESSES)
@example("lycee.example/" + "😀" * 170)
def test_the_pupils_address(typed):
    with suppress(TypingError):
        link = pupils_address(typed)
        assert urlsplit(link).path.endswith("/express")
        assert link.isprintable()
        assert qr_code(link)


@fuzz(60)
@given(
    st.sampled_from(["classe", "express", "initiative", "defis", "revision", ""]),
    st.fixed_dictionaries(
        {"projection": st.sampled_from(["1", "0"])},
        optional={
            "etape": st.sampled_from(["defi-diagonale", "quatre-resultats"]) | NUMBERS,
            "diapo": NUMBERS,
            "graine": NUMBERS,
            "plan": st.sampled_from(["combat", "maths", "ma-lecon", "../memo"]) | NUMBERS,
        },
    ),
)
def test_any_address_draws_a_page(page, query):
    assert "<h1" in Tab(page, query).markup


@fuzz(6)
@given(lab_queries())
def test_any_address_draws_the_lab(query):
    assert "Lancer" in Tab("labo", query).words


@fuzz(10)
@given(st.sampled_from(["./", "initiative", "nulle-part"]), ADDRESSES)
def test_any_link_followed_draws_a_page(page, query):
    assert "<h1" in Tab().follow(f"{page}?{query}").markup


@pytest.mark.parametrize("link", ["//[", "initiative?embed=true"])
def test_a_link_that_cannot_be_followed_as_written(link):
    assert Tab().follow(link).query == {}


def test_turns_stored_as_a_mapping_are_dropped():
    """From Python 3.12, slicing a mapping raises `KeyError` and no longer `TypeError`."""
    assert Learner(course.places()["attaque-de-brann"].block, {"turns": {"a": 1}}).turns == ()

import re

import pytest

from lessons.classroom.own_lesson import MODEL, read_own_lesson
from lessons.classroom.pupils_link import pupils_address
from lessons.classroom.slides.paging import paginate
from lessons.course import course
from lessons.course.route import route
from lessons.parsing.problems import ContentError
from lessons.text.strings import CONTENT
from lessons.text.typed import TypingError
from tests.checking import example, lesson_text, passage
from tests.pages import open_page, plain


@pytest.mark.parametrize("name", course.PLANS)
def test_a_plan_lasts_55_minutes(name):
    assert sum(screen.minutes for screen in route(name).screens) == 55


def test_cutting_a_block_into_slides_loses_no_word():
    cut = 0
    for place in course.places().values():
        if place.block.type in ("step", "text", "cards", "example"):
            pages = paginate(place.block.html())
            cut += len(pages) > 1
            assert plain("".join(pages)).split() == plain(place.block.html()).split()
    assert cut > 5


@pytest.mark.parametrize("query", [{"graine": "abc"}, {"graine": "-1"}, {"projection": "<b>2"}])
def test_a_bad_parameter_is_ignored_with_a_notice(query):
    text = open_page("bases", **query).words
    assert "est ignoré" in text
    assert "Projeter" in text


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("https://x.streamlit.app/~/+/classe?graine=1", "https://x.streamlit.app/express"),
        (" x.streamlit.app ", "https://x.streamlit.app/express"),
        ("192.0.2.7:8501", "http://192.0.2.7:8501/express"),
        ("http://salle12:8501", "http://salle12:8501/express"),
        ("HTTPS://lycée.example/", "https://lycée.example/express"),
        ("https://example.org/cours/classe", "https://example.org/cours/express"),
    ],
)
def test_the_pupils_address(typed, expected):
    assert pupils_address(typed) == expected


@pytest.mark.parametrize(
    "typed",
    [
        "http://localhost:8501",
        "127.0.0.1",
        "127.1",
        "http://[::1]/",
        "0.0.0.0",
        "javascript:x",
        "a b",
        *("https//x.fr", "http//x.fr", "https:/x.fr", "https:x.fr", "https;//x.fr", "https.//x.fr"),
        *("htps://x.fr", "https://https://x.fr", "https//x.fr:8501", "://x.fr", "https/x.fr"),
        *("x,fr", "x..fr", "x.f", "www", "bonjour", "192.0.2", "192.0.2.300", "prof@x.fr"),
    ],
)
def test_an_address_that_pupils_cannot_use_is_refused(typed):
    with pytest.raises(TypingError, match="Cette adresse"):
        pupils_address(typed)


BLOCKS = re.split("(?m)^(?=  - type: )", (CONTENT / "puzzles.yaml").read_text("utf-8"))
PUZZLES = {re.search(r"id: (\S+)", b)[1]: b for b in BLOCKS if b.startswith("  - type: puzzle")}


@pytest.mark.parametrize("name", PUZZLES)
def test_each_shipped_puzzle_is_accepted_in_the_model_lesson(name):
    lesson = read_own_lesson((MODEL.read_text("utf-8") + PUZZLES[name]).encode())
    assert (lesson.blocks[-1].id, lesson.warnings) == (name, ())


HEAVY = example(given="{bonus: 5, ac: 15, damage: 100d100}", dice="~", expect="{mean_damage: 1}")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        pytest.param("#" * 100_001, "100 ko", id="size"),
        pytest.param("title: " + "[" * 5000, "16 niveaux", id="nesting"),
        pytest.param(
            lesson_text(*(passage("a", f"b{n}") for n in range(101))), "blocs", id="blocks"
        ),
        pytest.param(lesson_text(HEAVY), "limite de calcul", id="dice"),
        pytest.param(
            (CONTENT / "puzzles.yaml").read_text("utf-8"), "limite de calcul", id="solver"
        ),
    ],
)
def test_limits_refuse_with_their_cause(text, cause):
    with pytest.raises(ContentError) as refused:
        read_own_lesson(text.encode())
    assert cause in plain(" ".join(problem.message for problem in refused.value.problems))

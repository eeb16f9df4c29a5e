"""What a pupil reads on paper is what the screen asks, down to the order of the options."""

import re
from base64 import b64encode
from string import ascii_uppercase

import pytest

from lessons.activities.quiz.block import DRAWS_KEPT
from lessons.classroom.own_lesson import MODEL
from lessons.classroom.selection import chosen_route
from lessons.course import course
from lessons.course.route import route
from lessons.rendering.prose import prose
from lessons.text.french import typeset
from printables.pack import pack, parts
from printables.sheets import sheet, worksheet_quizzes
from tests.clicking import Wall
from tests.pages import open_page, plain
from tests.printables.test_sheets import assert_inert, items, said, words

SEEDS = [None, 0, 42, 999_999_999]


def seeded(seed):
    return {} if seed is None else {"graine": str(seed)}


def printed(tab, form, name):
    tab.press(form, name)
    (file,) = tab.reply["downloads"].values()
    return file["text"]


def on_screen(tab):
    """Each question and puzzle of the page: its words, and its options behind their letters."""
    for key, view in list(tab.views.items()):
        if "asked" in view:
            asked = said(view["asked"])
            options = re.findall(r"<span>(.*?)</span></(?:label|button)>", view["fields"])
        elif "mission" in view.get("top", ""):
            asked = ""
            tab.send(tab.request(key, "options"))
            options = re.findall(r"<span>[A-F] · (.*?)</span></button>", tab.views[key]["over"])
            assert options
        else:
            continue
        yield asked, "".join(map(str.__add__, ascii_uppercase, map(words, options)))


def assert_same(paper, screen):
    assert screen
    for item, (asked, options) in zip(items(paper), screen, strict=True):
        assert asked in item
        assert options in item


def leaf(html, kind):
    return html.partition(f'<section class="leaf {kind}">')[2].partition("</section>")[0]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("plan", course.PLANS)
def test_a_plans_pack_and_the_pupils_page(plan, seed):
    paper = printed(open_page("classe", **seeded(seed)), f"@plan/{plan}", "print")
    phases = (screen.id for screen in route(plan).screens)
    tabs = (open_page("seance", plan=plan, etape=phase, **seeded(seed)) for phase in phases)
    assert_same(leaf(paper, "puzzles"), [one for tab in tabs for one in on_screen(tab)])


def on_the_wall(page, blocks, **query):
    """The same, as each slide first asks it."""
    for block in (one for one in blocks if one.type in ("quiz", "puzzle")):
        wall = Wall(page, etape=block.id, **query)
        if block.type == "puzzle":
            while "vote-count" not in wall.html_of_slide:
                wall.click()
            places = [squeezed(wall.slide).index(squeezed(play.text)) for play in block.plays]
            options = [play.text for _, play in sorted(zip(places, block.plays, strict=True))]
            asked = ""
        else:
            asked = said(re.search('<p class="asked">.*?</p>', wall.html_of_slide, re.S)[0])
            options = re.findall(r"</b> <span>(.*?)</span></li>", wall.html_of_slide)
        yield asked, "".join(map(str.__add__, ascii_uppercase, map(words, map(typeset, options))))


def squeezed(text):
    return re.sub(r"\W", "", text)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("plan", course.PLANS)
def test_a_plans_pack_and_its_slides(plan, seed):
    paper = printed(open_page("classe", **seeded(seed)), f"@plan/{plan}", "print")
    blocks = [course.places()[name].block for one in route(plan).screens for name in one.blocks]
    assert_same(
        leaf(paper, "puzzles"), list(on_the_wall("classe", blocks, plan=plan, **seeded(seed)))
    )


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("page", "name"), [("probabilites", "probabilites"), (course.ANNEX, "annexe-3-5")]
)
def test_a_printed_lesson_and_its_page(page, name, seed):
    paper = printed(open_page("classe", **seeded(seed)), "@printables", name)
    assert_same(paper, list(on_screen(open_page(page, tout="1", **seeded(seed)))))
    assert_same(paper, list(on_the_wall(page, course.lesson(page).blocks, **seeded(seed))))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_teachers_own_lesson(seed):
    tab = open_page("classe", **seeded(seed))
    tab.press("@upload", "upload", base64=b64encode(MODEL.read_bytes()).decode())
    paper = printed(tab, "@upload", "sheet")
    assert_same(paper, list(on_screen(tab.follow("classe?plan=ma-lecon"))))


@pytest.mark.parametrize("seed", SEEDS)
def test_other_numbers_are_never_those_of_sheet_b(seed):
    paper = items(sheet("fiche-b", 1 if seed is None else seed))
    for quiz, item in zip(worksheet_quizzes(), paper, strict=True):
        if quiz.kind == "number" or (len(quiz.situations) > 2 and seed is not None):
            first, *later = (quiz.question(n, seed).text for n in range(DRAWS_KEPT))
            second = quiz.second_sheet(1 if seed is None else seed).text
            assert said(prose(second)) in item
            assert later[0] != first
            assert second not in set(later) - {first}


@pytest.mark.parametrize("plan", course.PLANS)
def test_a_pack_stands_alone_and_keeps_its_answers_in_the_key(plan):
    html = pack(route(plan), 3)
    assert_inert(re.sub('<use href="#|<input type="checkbox"', "<i ", html))
    assert html.count('class="legal"') == html.count('<section class="leaf')
    asked, answers = items(leaf(html, "puzzles")), items(leaf(html, "answers"))
    assert len(asked) == len(answers) == leaf(html, "outline").count(" n° ") - 1 > 5
    assert 'class="item answer"' not in leaf(html, "puzzles")
    assert "Brann" in leaf(html, "hero")


def test_a_pack_leaves_out_what_the_choice_has_no_use_for():
    assert parts(route("combat")) == ["outline", "sheet", "key", "memo", "kit", "heroes"]
    assert parts(chosen_route("combat", {"choix": "seance-scene"})) == ["outline", "heroes"]


def test_a_table_to_fill_says_which_attack_it_counts():
    html = pack(chosen_route("maths", {"choix": "proba-essai-paires"}), 1)
    assert "avec +5, contre une CA de 15" in plain(leaf(html, "puzzles"))


def test_the_key_never_says_a_wrong_number_twice_in_a_row():
    pitfalls = [plain(one) for one in re.findall('class="pitfall">(.*?)</p>', sheet("corrige", 1))]
    assert len(pitfalls) > 20
    assert [one for one in pitfalls if re.match(r"Erreur fréquente : (\d+)\. \1\b", one)] == []
    assert all(re.search(r"\d", one) for one in pitfalls)

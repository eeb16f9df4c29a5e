"""The sheets as Chromium prints them."""

import re

import pytest

from lessons.course.route import route
from printables.pack import pack
from printables.sheets import SHEETS, sheet

MM = 96 / 25.4
PRINTED_WIDTH = round(186 * MM)  # A4 less its margins
OVERFLOWING = """() => [...document.querySelectorAll('main *:not(svg *)')].filter(element => {
  const box = element.getBoundingClientRect();
  return box.width && (box.left < -1 || box.right > innerWidth + 1);
}).map(element => element.outerHTML.slice(0, 80))"""


@pytest.fixture
def paper(browser):
    context = browser.new_context(viewport={"width": PRINTED_WIDTH, "height": 1000}, offline=True)
    page = context.new_page()
    page.emulate_media(media="print", color_scheme="dark")

    def opened(name, seed=1):
        page.set_content(sheet(name, seed))
        return page

    yield opened
    context.close()


@pytest.mark.parametrize(
    ("name", "seed", "count"),
    [("memo", 1, 1), ("kit-de-combat", 1, 3), ("fiche-a", 1, 2), ("fiche-b", 42, 2)],
)
def test_page_count(paper, name, seed, count):
    pdf = paper(name, seed).pdf(prefer_css_page_size=True)
    assert len(re.findall(rb"/Type\s*/Page\b", pdf)) == count


@pytest.mark.parametrize("name", SHEETS)
def test_nothing_is_wider_than_the_page(paper, name):
    page = paper(name)
    assert page.evaluate(OVERFLOWING) == []
    assert page.evaluate("getComputedStyle(document.querySelector('h1')).color") == "rgb(0, 0, 0)"


def test_the_kits_squares_measure_25_mm(paper):
    width = paper("kit-de-combat").evaluate(
        "document.querySelector('.board rect').getBoundingClientRect().width"
    )
    assert width / MM == pytest.approx(25, abs=0.3)


@pytest.mark.parametrize(("plan", "most"), [("combat", 10), ("maths", 5)])
def test_a_plans_pack_fits_its_pages(paper, plan, most):
    page = paper("memo")
    page.set_content(pack(route(plan), 1))
    assert page.evaluate(OVERFLOWING) == []
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))) <= most

"""What a learner reads: the shipped examples, safe Markdown, French typography and numbers."""

import re
from fractions import Fraction

import pytest

from lessons.blocks.examples.registry import RULES
from lessons.course.course import ANNEX, SECTIONS, lesson
from lessons.rendering.prose import prose, say
from lessons.text.french import metres, number, percent, read_number, signed, typeset


def examples(page):
    return [block for block in lesson(page).blocks if block.type == "example"]


@pytest.mark.parametrize("page", SECTIONS)
def test_every_shipped_example_is_told(page):
    assert examples(page)
    for block in examples(page):
        assert any(block.working()), block.id
        words = re.sub("<[^>]*>", " ", str(block.html()))
        assert not re.search(r"[{}]|\bNone\b|\[\[|\*\*|&lt;\w", words), block.id


def test_every_rule_has_a_shipped_example():
    shipped = {block.rule for page in (*SECTIONS, ANNEX) for block in examples(page)}
    assert shipped == RULES.keys() - {"grid"}  # which is for teachers' own lessons


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "Un <img src=x onerror=alert(1)>",
        "![image](image.png)",
        "[[CA|<img src=x>]]",
        "[[<img src=x>]]",
        "| <img src=x> |\n|---|\n| a |",
    ],
)
def test_raw_html_and_images_stay_text(text):
    assert not re.search("<(script|img)", prose(text))


@pytest.mark.parametrize(
    "address",
    [
        "javascript:alert(1)",
        "JaVaScRiPt:alert(1)",
        "javascript&#58;alert(1)",
        "data:text/html,x",
        "/javascript:alert(1)",
    ],
)
def test_no_link_runs_a_script(address):
    assert not re.search('(?i)href="(javascript|data):', prose(f"[lien]({address}) <{address}>"))


def test_markdown_links_and_terms_render():
    html = prose("**Gras**, [lien](https://example.org) et [[CA|armure]]")
    for part in ("<strong>Gras</strong>", 'href="https://example.org"', ">armure</button>"):
        assert part in html


def test_values_in_interface_strings_are_text():
    assert "&lt;b&gt;**x**" in say("check.same_name", name="<b>**x**")


# In the expected texts below, ~ stands for a no-break space.
@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("l'attaque...", "l’attaque…"),
        ("Touché ! Où ? Ici : là ; 5 %", "Touché~! Où~? Ici~: là~; 5~%"),
        ('un "coup"', "un «~coup~»"),
        ("« coup »", "«~coup~»"),
        ("CA 15, 7 PV, 9 m", "CA~15, 7~PV, 9~m"),
        ("1d8 + 3", "1d8~+~3"),
        ("un malus de -2", "un malus de −2"),
        ("2-9, demi-tour", "2-9, demi-tour"),
        ("3 mages", "3 mages"),
    ],
)
def test_typography(typed, expected):
    assert typeset(typed).replace("\u00a0", "~") == expected
    assert typeset(typeset(typed)) == typeset(typed)


@pytest.mark.parametrize(
    ("write", "value", "expected"),
    [
        (number, Fraction(15, 2), "7,5"),
        (number, -2, "−2"),
        (number, Fraction(1, 8), "0,13"),
        (number, Fraction(-1, 1000), "0"),
        (number, 12_500, "12~500"),
        (signed, 0, "+0"),
        (signed, -1, "−1"),
        (percent, Fraction(11, 20), "55~%"),
        (percent, Fraction(319, 400), "79,75~%"),
        (percent, Fraction(595_125, 10**6), "59,5~%"),
        (percent, 1, "100~%"),
        (percent, Fraction(1, 10**6), "<~0,1~%"),
        (percent, 1 - Fraction(1, 10**6), ">~99,9~%"),
        (metres, Fraction(3, 2), "1,50~m"),
        (metres, 9, "9~m"),
    ],
)
def test_numbers_are_written_in_french(write, value, expected):
    assert write(value).replace("\u00a0", "~") == expected


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        (" +5 ", 5),
        ("4,5", 4.5),
        ("−2", -2),
        ("1 000", 1000),
        ("3/2", 1.5),
        ("1/0", None),
        ("1e9", None),
        ("nan", None),
        ("2²", None),
        ("1 5", None),
        ("", None),
    ],
)
def test_numbers_are_read_as_typed(typed, value):
    assert read_number(typed) == value

"""Any lesson that is accepted shows as a page, as slides and on paper, and loses no word."""

import json
import re
from html.parser import HTMLParser

from hypothesis import assume, given
from hypothesis import strategies as st

from tests.fuzzing import fuzz
from tests.own_lesson import RefusedError, everywhere

LINES = (
    *("", "", "---", "____", "***", "===", "- ", "  - ", "1. ", "7) ", "> ", ">> ", "# ", "```"),
    *("| a < b | c |\n|---|:-:|\n| ", "|\n|-|\n", "    ", "+ ", "• ", "Une longue phrase. " * 25),
)
PIECES = (
    *("*", "**", "_", "`", "<", ">", "<b>", "</p>", "<br>", "<!--", "&", "&nbsp;", "&#0;", "\\"),
    *("[[CA]]", "[[CA|la cible]]", "[lien](/attaquer)", "<https://x.example>", "![a](b)", "[", "]"),
    *('"', "'", "|", "  ", " ", ". ", "6*6", "é", "🎲", "\u202e", "]]>", "%s", "$x$", "\t"),
)
LINE = st.tuples(st.sampled_from(LINES), st.lists(st.sampled_from(PIECES), max_size=4).map("".join))
TEXT = st.lists(LINE.map("".join), max_size=6).map("\n".join)
SHORT = st.lists(st.sampled_from(PIECES), max_size=4).map("".join)


@st.composite
def lessons(draw):
    """With the made-up words that end its texts, and so must be seen."""
    marks = []

    def text():
        marks.append(f"repere{len(marks)}x")
        return f"{draw(TEXT)}\n\n{marks[-1]}"

    def short():
        return f"Mot {draw(SHORT)}"

    def unmarked():
        return f"{draw(TEXT)} mot"

    def quiz():
        options = [{"text": f"{n} {short()}", "why": unmarked(), "right": not n} for n in range(2)]
        situation = {"text": text(), "options": options}
        return {"kind": "choice", "hint": short(), "reminder": short(), "situations": [situation]}

    roll = {"rule": "roll", "given": {"formula": "1d6"}, "dice": [3], "expect": {"total": 3}}
    attack = {"bonus_terms": {"Force": 2}, "ac": 13, "damage": "1d6", "hp": 9}
    kinds = {
        "step": lambda: {"title": short(), "text": text()},
        "text": lambda: {"text": text(), "tone": draw(st.sampled_from(["plain", "mentor"]))},
        "cards": lambda: {"items": [{"title": short(), "tag": short(), "text": text()}]},
        "example": lambda: roll | {"title": short(), "text": text()},
        "attack_try": lambda: attack | {"text": unmarked(), "target": short()},  # not on paper
        "quiz": quiz,
    }
    chosen = draw(st.lists(st.sampled_from(list(kinds)), min_size=1, max_size=3))
    blocks = [{"type": kind, "id": f"b{n}", **kinds[kind]()} for n, kind in enumerate(chosen)]
    lesson = {"title": short(), "intro": text(), "blocks": blocks}
    return json.dumps(lesson, ensure_ascii=False, indent=1), marks


class Nesting(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.open = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        if tag not in ("br", "hr", "input", "meta", "link"):
            self.open.append(tag)

    def handle_endtag(self, tag):
        assert self.open.pop() == tag


@fuzz(60)
@given(lessons())
def test_an_accepted_lesson_renders_everywhere(lesson):
    written, marks = lesson
    try:
        shown = everywhere(written)
    except RefusedError:
        assume(False)
    for place, html in shown.items():
        assert Nesting(html).open == [], place
        assert set(marks) <= set(re.findall(r"repere\d+x", html)), place

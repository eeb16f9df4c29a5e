"""A teacher's own lesson, as editors save it and at its most costly."""

import re

import pytest

from lessons.classroom.own_lesson import MODEL, read_own_lesson
from lessons.parsing.problems import ContentError
from lessons.text.strings import CONTENT
from tests.checking import lesson_text, passage

CLEAN = MODEL.read_text(encoding="utf-8")
NBSP = "\u00a0"


def read(saved):
    return read_own_lesson(saved if isinstance(saved, bytes) else saved.encode())


def parsed(saved):
    lesson = read(saved)
    return lesson.title, lesson.intro, [dict(block) for block in lesson.blocks]


def line_of(words):
    return CLEAN[: CLEAN.index(words)].count("\n") + 1


SAME = {
    **{name: CLEAN.encode(name) for name in ("utf-16-le", "utf-16-be", "utf-32-le", "mac-roman")},
    "cr": CLEAN.replace("\n", "\r"),
    "tab-after-colon": re.sub(r"(?m)^([ -]*\w+): ", "\\1:\t", CLEAN),
    "french-colon": re.sub(r"(?m)^([ -]*\w+): ", f"\\1{NBSP}:{NBSP}", CLEAN),
    "capitals": re.sub(r"(?m)^[ -]*\w+:", lambda key: key[0].upper(), CLEAN),
    "markdown-fence": f"\n```yaml\n{CLEAN}```\n",
    "ellipsis": CLEAN.replace("12..16", "12…16"),
    "merged-list": CLEAN.replace("{bonus: 4, ac: 13,", "{<<: [{bonus: 4}, {bonus: 9, ac: 13}],"),
    "merged-capitals": CLEAN.replace("{bonus: 4,", "{<<: {BONUS: 1}, bonus: 4,"),
}


@pytest.mark.parametrize("name", SAME)
def test_same_as_the_clean_file(name):
    assert parsed(SAME[name]) == parsed(CLEAN)


def test_a_goal_in_capitals():
    first = "  - type:".join((CONTENT / "puzzles.yaml").read_text("utf-8").split("  - type:")[:2])
    assert read(first.replace("{down:", "{DOWN:")).blocks[0].goal == {"down": ("X",)}


def test_a_control_character_spelt_in_markdown_is_still_projected():
    assert read(lesson_text(passage("a&#12;b <http://lycee.example/%01>"))).blocks


def texts(text, count=1):
    return lesson_text(*(passage(f'"{n}\\n\\n{text}"', f"t{n}") for n in range(count)))


TITLE, QUIZ, NUMBERS = "Le gardien du pont", line_of("- type: quiz"), line_of("numbers:")
SPANS = ", ".join(f"n{n}: -9999..9999" for n in range(400))
BOMB = "".join(f"a{n + 1}: &a{n + 1} {{<<: *a{n}, k{n}: *a{n}}}\n" for n in range(60))
REFUSED = {
    "rtf": (b"{\\rtf1\\ansi title: x}", 1, "mis en forme"),
    "docx": (b"PK\x03\x04" + bytes(200_000), 1, "mis en forme"),
    "cut-utf-16": (CLEAN.encode("utf-16")[:-1], CLEAN.count("\n"), "coupé"),
    "curly-braces": (re.sub('"(.*?)"', r"“\1”", CLEAN), line_of('"{bonus}"'), "courbes"),
    "long-dash": (CLEAN.replace("- type: step", "– type: step"), line_of("- type"), "tiret long"),
    "escaped-control": (CLEAN.replace(TITLE, r'"C:\attaque"'), line_of(TITLE), "barre oblique"),
    "unknown-escape": (CLEAN.replace(TITLE, r'"C:\dés"'), line_of(TITLE), "barre oblique"),
    "piled-accents": ("title: a" + "\u0301\u0316" * 24_000, 1, "accents sur une lettre"),
    "merge-bomb": ("a0: &a0 {a: b}\n" + BOMB, 12, "trop de valeurs"),
    "wide-span": (CLEAN.replace("12..16", "-9999..9999"), QUIZ, "trop de combinaisons"),
    "many-spans": (CLEAN.replace("ca: 12..16", SPANS), NUMBERS, "limite est de 12"),
    "many-sums": (
        CLEAN.replace("12..16", "1..300").replace("hint: Quel", "hint: a" + "{ca}" * 1000),
        QUIZ,
        "limite de calcul",
    ),
    "brackets": (texts("[" * 4000), 5, "mise en forme"),
    "sparse-table": (texts("|a" * 600 + "\\n" + "|-" * 600 + "\\na" * 600), 5, "mise en forme"),
    "many-terms": (texts("[[CA]]" * 700), 3, "limite de calcul"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_the_cause_is_named_on_its_line(name):
    saved, line, cause = REFUSED[name]
    with pytest.raises(ContentError) as refusal:
        read(saved)
    assert [one.line for one in refusal.value.problems if cause in one.message] == [line]

"""The model lesson, mistyped: the first message names the real cause, on the line at fault."""

import re

import pytest

from lessons.classroom.own_lesson import MODEL, read_own_lesson
from lessons.parsing.problems import ContentError
from tests.pages import plain

CLEAN = MODEL.read_text("utf-8")
HINT = "hint: Regarde le dé avant de calculer."
REFUSED = {
    "heading": ("# Leçon modèle.", "Ma leçon\n# Leçon modèle.", "« Ma leçon » n'est la valeur"),
    "margin": ("      Lance un d20", "Lance un d20", "trop à gauche"),
    "margin-brace": ("      {answer} +", "{answer} +", "trop à gauche"),
    "greater": (HINT, "hint: > 15", "le signe « > » se met entre guillemets"),
    "minus": (HINT, "hint: - 2", "le signe « - » se met entre guillemets"),
    "quoted-start": (HINT, 'hint: "Regarde" le dé.', "commence par un guillemet"),
    "same-line": (HINT, "hint: >- Regarde", "seul en fin de ligne"),
    "colon": (HINT, "hint: Attention : le dé", "deux-points"),
    "no-colon": ("    rule: attack", "    rule attack", "manque le deux-points"),
    "semicolon": ("    numbers:", "    numbers;", "manque le deux-points"),
    "equals": ("    hint: Quel", "    hint = Quel", "manque le deux-points"),
    "no-dash": ("  - type: example", "    type: example", "son tiret"),
    "no-option-dash": ("- text: Tu touches", "  text: Tu touches", "son tiret"),
    "missed": ("dice: [9, 5]", "dice: [8, 5]", "L'attaque rate (8 au dé, total 12 contre CA 13)"),
    "critical": ("dice: [9, 5]", "dice: [20, 5]", "Le coup est critique"),
    "unknown-name": ("why: >-\n      {answer} +", "why: >-\n      {reponse} +", "« reponse »"),
}
WARNED = {
    "open-brace": ("text: >-\n      Tu as +{bonus}", "text: >-\n      Tu as +{bonus", "accolade"),
    "half-term": (HINT, "hint: Vois la [[CA].", "deux crochets"),
    "no-reach": ('ac: "{ca}"}', 'ac: "{ca}", distance: 6}', "reach"),
}


def line_of(words):
    return CLEAN[: CLEAN.index(words)].count("\n") + 1


def first_refusal(text):
    with pytest.raises(ContentError) as refusal:
        read_own_lesson(text.encode())
    return refusal.value.problems[0]


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_names_the_real_cause(name):
    right, mistyped, cause = REFUSED[name]
    problem = first_refusal(CLEAN.replace(right, mistyped, 1))
    assert cause in plain(problem.message.replace(">", "&gt;"))
    assert problem.line == line_of(right)


@pytest.mark.parametrize("name", WARNED)
def test_a_slip_that_opens_is_warned_of(name):
    right, mistyped, cause = WARNED[name]
    (warning,) = read_own_lesson(CLEAN.replace(right, mistyped, 1).encode()).warnings
    assert (warning.line, cause in warning.message) == (line_of(right), True)


def test_french_autocorrection_throughout_is_named():
    corrected = re.sub('"(.*?)"', "« \\1 »", re.sub(r"(\w):", "\\1\u00a0:", CLEAN))
    problem = first_refusal(corrected.replace("'", "\u2019"))
    assert "correction automatique" in problem.message
    assert problem.line == line_of('"{bonus}"')

"""The kinds of bad French that a rereading removed stay out of all the content."""

import re

import pytest
import yaml

from lessons.activities.quiz.template import fill_text
from lessons.course import course
from lessons.play.protocol import Context
from lessons.text.strings import CONTENT, catalogue
from resolver.formula import parse_formula
from tests.pages import Tab, plain, pressed

# Not the end of a number or of a formula, such as « 1d4 + 1 dégâts ».
ONE_AND_A_PLURAL = re.compile(r"(?<![\w,/+])(?<!\+\s)[01]\s(dégâts|cases|échecs|dés|faces)\b")
COUNTED = re.compile(r"\{(\w+)\}\**\s\**([a-zà-ÿ]+[sx])\b")
NOT_PLURALS = {
    "fois",
    "succès",
    "voix",
    "acquis",
    "des",
    "les",
    "tes",
    "ses",
    "dans",
    "sans",
    "sous",
}
NOT_PLURALS |= {"plus", "moins", "mais", "puis", "pas", "après", "depuis", "vers", "aux", "deux"}
# Each holds a limit of the format or the faces of a die.
LARGE_VALUES = {"limit", "sides", "length", "blocks", "most"}
NEVER_ONE = {
    "check.formula.dice": "a limit",
    "check.formula.length": "a limit",
    "command.print.done": "all the documents are printed together",
    "grid.profile.attacks": "only said of Extra Attack",
    "paper.card.attacks": "only said of Extra Attack",
    "path.foe_save.failed.why": "a formula",
    "path.foe_save.halved.why": "a formula",
    "play.too_few": "only said of a pool that is typed in part",
    "probability.faces.series": "only said of several attacks",
    "probability.paper.pool": "twenty rolls",
    "probability.simulation.first": "ten rolls or more",
    "probability.simulation.label": "ten rolls or more",
    "probability.spread.too_many": "a limit",
    "revision.no_stars": "the stars of the whole course",
    "table.aloud.attack_spell": "the average of a spell's dice",
    "table.mastery.cleave": "a formula",
    "table.mastery.nick": "a formula",
    "turn.done.difficult": "such a step costs two squares or more",
    "turn.refusal.too_far": "more than the squares left, of which there is at least one",
}


def _texts(node):
    if isinstance(node, str):
        yield node
    elif isinstance(node, list):
        for item in node:
            yield from _texts(item)
    else:  # an option's former words are only a key to stored answers
        yield from _texts([value for key, value in node.items() if key != "formerly"])


@pytest.fixture(scope="module")
def texts():
    return [
        (path.name, text)
        for path in sorted(CONTENT.rglob("*.yaml"))
        for text in _texts(yaml.load(path.read_bytes(), yaml.CBaseLoader))
    ]


def found(texts, pattern):
    search = re.compile(pattern, re.IGNORECASE).search
    return [f"{name}: {text}" for name, text in texts if search(text)]


@pytest.mark.parametrize(
    "pattern",
    [
        pytest.param(r"\bprédi(s|t|re|ction)", id="a learner is asked what they think"),
        pytest.param(r"(?<!--)\bgraines?\b(?!=)", id="a seed is only a parameter or a flag"),
        pytest.param(
            r"\bcoch\w+ (\w+ ){1,2}cases?\b|\bcases? (d'échec|de succès|s'effac|coch)",
            id="a death save is not a square",
        ),
        pytest.param(ONE_AND_A_PLURAL.pattern, id="one is singular"),
    ],
)
def test_no_text_says(texts, pattern):
    assert found(texts, pattern) == []


def test_sans_doute_is_rare(texts):
    assert len(hedged := found(texts, r"sans\sdoute")) <= 5, hedged


def test_an_interface_string_agrees_with_its_count():
    assert [
        f"{key}: {count[0]}"
        for path in (CONTENT / "ui").glob("*.yaml")
        for key, text in catalogue(path.stem).items()
        for count in COUNTED.finditer(text)
        if count[1] not in LARGE_VALUES and count[2] not in NOT_PLURALS and key not in NEVER_ONE
        if not (count[1] in ("n", "value") and key.endswith(".many"))
    ] == []


def test_no_draw_of_a_question_puts_one_before_a_plural():
    quizzes = (place.block for place in course.places().values() if place.block.type == "quiz")
    assert {
        (quiz.id, wrong[0])
        for quiz in quizzes
        if quiz.kind == "number"
        for numbers in quiz.combinations
        if (wrong := ONE_AND_A_PLURAL.search(fill_text(quiz.text, numbers)))
    } == set()


def assert_one_damage(words, expected):
    assert expected in words
    assert not ONE_AND_A_PLURAL.search(words)


WEAK = parse_formula("1d4-1")


@pytest.mark.parametrize(
    ("kind", "changes", "presses", "expected"),
    [
        ("attack_try", {"damage": WEAK}, {"attack": "19", "damage": "2"}, "= 1 dégât tranchant"),
        ("save_try", {"damage": WEAK}, {"save": "1 2", "take": ""}, "= 1 dégât de feu"),
        ("mastery_try", {"modifier": 0}, {"attack": "19 1"}, ": 1 dégât."),
        ("heal_try", {"blow": 1}, {"hurt": ""}, "Avec 1 dégât,"),
        ("death_try", {"max_hp": 1}, {"massive": ""}, "Subir 1 dégât à"),
        ("attack_35_try", {"strength": -1}, {"attack": "17 2"}, "= 1 dégât"),
    ],
)
def test_an_exercise_deals_one_damage(kind, changes, presses, expected):
    block = next(place.block for place in course.places().values() if place.block.type == kind)
    play = block.model_copy(update=changes).open({}, Context())
    shown = ""
    for name, dice in presses.items():
        play = pressed(play, name, dice=dice)
        shown += plain(" ".join(play.view.values()))
    assert_one_damage(shown, expected)


def test_so_does_the_lab():
    tab = Tab("labo", {"arme": "libre", "degats": "1", "type": "feu"})
    assert_one_damage(tab.words, "1 dégât de feu")

import re

import pytest
from markupsafe import Markup

from lessons.activities.quiz.block import Quiz
from lessons.blocks.example import Example
from lessons.blocks.examples.replay import Replay
from lessons.blocks.reading import Cards, Passage, Step
from lessons.classroom.slides.act import Draw
from lessons.classroom.slides.acts import openers
from lessons.classroom.slides.deck import lesson_deck
from lessons.classroom.slides.drawn.catalogue import Catalogue, catalogue
from lessons.classroom.slides.drawn.panel import Panel
from lessons.course import course
from lessons.parsing.validation import read_model
from lessons.rendering.prose import prose
from lessons.text.strings import CONTENT

# Dice, scenes, boards, strips, bars, tokens and squares to count. A button's icon is none of them.
PICTURE = re.compile(
    r'<svg class="(solid|die|hall|map|faces|bar|boxes|banner|scene|token)\b'
    r'|class="(likeness|emblem|face-off|round-track|ranges|cells)"'
)
DRAW = Draw(1, "dice")


def block(name):
    return course.places()[name].block


def words(html):
    return " ".join(Markup(str(html).replace("<", " <")).striptags().split())


def variants(quiz):
    """Every situation, or every value that each number can take in a usable draw."""
    if quiz.kind != "number":
        found = [quiz.question(attempt) for attempt in range(len(quiz.situations))]
        assert {one.listed for one in found} == {one.options for one in quiz.situations}
        return found
    found, seen = [], set()
    for numbers in quiz.combinations:
        if not seen >= numbers.items() and (question := quiz.with_numbers(numbers)):
            found.append(question)
            seen |= numbers.items()
    return found


def drawn(**panel):
    return Panel.model_validate(panel).html()


@pytest.mark.parametrize("page", course.SECTIONS)
def test_four_slides_in_five_open_on_a_picture(page):
    slides = list(lesson_deck(course.lesson(page), page))
    bare = [one.name for one in slides if not PICTURE.search(one.open(None, DRAW).html)]
    assert len(bare) <= len(slides) / 5, bare


@pytest.mark.parametrize("page", course.SECTIONS)
def test_a_part_draws_its_own_blocks_and_nobody_else_does(page):
    files = {
        file.stem: read_model(Catalogue, file.read_bytes())
        for file in (CONTENT / "slides").glob("*.yaml")
    }
    part, blocks = files[page], {one.id: one for one in course.lesson(page).blocks}
    kinds = {
        "rules": Step | Passage | Cards | Example,
        "pictures": Step | Passage | Cards | Example,
        "cards": Cards,
        "questions": Quiz,
    }
    everywhere = [name for one in files.values() for key in kinds for name in getattr(one, key)]
    shown = {slide.name for slide in lesson_deck(course.lesson(page), page)}
    assert f"page-{page}" in part.rules
    for key, kind in kinds.items():
        for name in getattr(part, key).keys() - {f"page-{page}"}:
            assert isinstance(blocks[name], kind), name
            assert everywhere.count(name) == 1, name
            assert name in shown


def test_a_picture_costs_a_block_none_of_its_words():
    for name in (*catalogue().pictures, *catalogue().cards):
        one = block(name)
        slides = [opener(None, DRAW).html for opener in openers(one, "", catalogue())]
        texts = [card.words[1] for card in one.items] if isinstance(one, Cards) else [one.text]
        for text in filter(None, texts):
            assert any(words(prose(text)) in words(slide) for slide in slides), name


def test_every_variant_of_a_question_is_drawn_and_its_answer_changes_the_picture():
    for name, one in catalogue().questions.items():
        quiz = block(name)
        for listed in (one.asked, one.answered):
            assert isinstance(listed, dict) or len(listed) == len(quiz.situations), name
        for question in variants(quiz):
            before, after = one.pictures(quiz, question)
            assert before != after, name
            if total := re.search('"summed"><b>(.*?)</b></span></div></div>', after):
                assert quiz.kind != "number" or total[1] == question.written, name


@pytest.mark.parametrize("name", ["ex-ordre-du-combat", "ex-embuscade"])
def test_a_redrawn_initiative_has_the_dice_and_totals_of_its_example(name):
    example, rollers = block(name), catalogue().rules[name].panels[0].rolls.by
    totals = Replay(example.given, example.dice).fact("totals")
    assert [face for one in rollers for face in one.faces] == list(example.dice)
    assert [one.rolled.total for one in rollers] == [
        totals[one.name] for one in example.given.combatants
    ]


@pytest.mark.parametrize(
    ("panel", "expected"),
    [
        (
            {"harm": {"dealt": "7", "against": ["resistance", "vulnerability", "both"]}},
            "Dégâts : 7 Résistance : 3 Vulnérabilité : 14 Puis vulnérabilité : 6",
        ),
        (
            {"concentration": ["6", "27"]},
            "La moitié de 6 fait 3 : DD 10 La moitié de 27 fait 13 : DD 13",
        ),
        ({"meter": {"speed": "9", "steps": ["stand_up", "walk"]}}, "Vitesse : 6 Il reste 2 cases."),
        ({"floor": {"rows": "B.~~.", "walk": "a1 b1 c1 d1 e1", "counted": "true"}}, "1 3 5 6"),
        ({"sum": {"faces": "8", "add": {"x": "5"}, "dc": "13"}}, "8 + 5 x = 13 ≥ 13 DD"),
        ({"sum": {"faces": "7", "add": {"x": "5"}, "dc": "13"}}, "7 + 5 x = 12 < 13 DD"),
    ],
)
def test_a_picture_works_its_numbers_out(panel, expected):
    assert words(drawn(**panel)) == expected

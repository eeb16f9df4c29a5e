"""What a teacher writes shows as they meant it. Each kind has its sample in `fixtures/faults/`."""

import json
import re
from textwrap import indent

import pytest

from lessons.classroom.own_lesson import read_own_lesson
from lessons.play.protocol import Context
from tests.checking import FIXTURES, example, lesson_text, passage, problems, warnings, write
from tests.own_lesson import everywhere
from tests.pages import plain, pressed


def sample(name):
    return (FIXTURES / "faults" / f"{name}.yaml").read_text("utf-8")


def text(opening, lines):
    return lesson_text(passage(f"{opening}\n{indent(lines, ' ' * 6)}"))


def choice(*options, asked="Alors ?", more=""):
    listed = "".join(
        f"          - {{text: {json.dumps(words)}, why: Voilà., right: {not n}{more * (not n)}}}\n"
        for n, words in enumerate(options)
    )
    return lesson_text(
        "  - type: quiz\n    id: q\n    kind: choice\n    hint: a\n    reminder: b\n"
        f"    situations:\n      - text: |\n{indent(asked, ' ' * 10)}\n        options:\n{listed}"
    )


def numbered(asked):
    return sample("braces").replace("seules les faces {1, 2, 3} ratent", asked)


@pytest.mark.parametrize(
    ("written", "words"),
    [
        (sample("braces"), "seules les faces {1, 2, 3} ratent"),
        (numbered("il sort {20} ou {pile ; face}"), "il sort {20} ou {pile ; face}"),
        (numbered(r"voici \{bonus\}"), "voici {bonus}"),
        (sample("leading-sign"), "> 10 au dé : tu touches."),
        (text(">-", ">= CA : touché"), ">= CA : touché"),
        (text(">-", "+ 2 à la CA"), "+ 2 à la CA"),
        (sample("stars"), "6*6*6 issues"),
        (text("|", "Soit (a+b)*2 ou 2*mod*3, et 2**3**2."), "(a+b)*2 ou 2*mod*3, et 2**3**2"),
        (sample("rule-crash"), "Total < CA"),
        (text("|", "Il reste ____ PV et ____ cases."), "reste ____ PV et ____ cases"),
        (text("|", "| a<b & c | <i> |\n|-|-|\n| 1 | 2 |"), "a<b & c <i>"),
        (sample("word-break"), "Lance le d20. Ajoute ton bonus."),
        (text(">-", "Une page.\x0cLa suivante."), "Une page. La suivante."),
        (sample("option-markup"), "Atteindre la CA"),
        (choice("6*6*6", "6*3"), "6*6*6"),
    ],
    ids=lambda value: value[-25:],
)
def test_the_words_show_on_the_page_on_slides_and_on_paper(written, words):
    for place, html in everywhere(written).items():
        assert words in plain(html), place


@pytest.mark.parametrize(
    ("written", "shape"),
    [
        (sample("break-crash"), r"\+5<br>\s*Dégâts"),
        (sample("line-breaks"), r"17<br>\s*Ysel.*12<br>\s*Maud"),
        (text(">-", "Un  \nDeux"), r"Un<br>\s*Deux"),
        (sample("folded"), r"<li>un déplacement</li>\s*<li>une action</li>"),
        (sample("folded"), r"<td[^>]*>supérieur</td>"),
        (text(">-", "Fais ceci :\n1. lance\n2. ajoute"), r"<ol[^>]*>\s*<li>lance</li>"),
        (text(">-", "Un.\n\nDeux."), r"<p>Un\.</p>\s*<p>Deux\.</p>"),
        (sample("rule-crash"), r"Avant\.</p>\s*<hr>"),
        (sample("option-markup"), r"<strong>Dépasser</strong>"),
        (choice("*Jamais*", "Toujours"), r"<em>Jamais</em>"),
        (sample("question-layout"), r"<td[^>]*>Ysel</td>\s*<td[^>]*>16</td>"),
        (choice("A", "B", asked="Tu as :\n\n- un arc\n- une épée"), r"<li>un arc</li>"),
    ],
    ids=lambda value: value[-25:],
)
def test_the_layout_shows_on_the_page_on_slides_and_on_paper(written, shape):
    for place, html in everywhere(written).items():
        assert re.search(shape, html, re.DOTALL), place


def test_a_number_alone_in_braces_stays_in_a_reminder():
    (quiz,) = read_own_lesson(sample("braces").encode()).blocks
    play = pressed(pressed(quiz.open({}, Context()), "help"), "help")
    assert "critique est {20}" in plain(play.view["report"])


def last_options(written):
    (quiz,) = read_own_lesson(written.encode()).blocks
    return {quiz.open({}, Context(seed)).attempts.question.options[-1].text for seed in range(20)}


@pytest.mark.parametrize(
    "last", ["Toutes les réponses ci-dessus", "Aucune des trois", "Ni l'un ni l'autre", "Les deux"]
)
def test_an_option_about_the_others_stays_last(last):
    assert last_options(choice("Un", "Deux", "Trois", last)) == {last}


def test_other_options_are_shuffled_unless_told():
    assert last_options(sample("last-option")) == {"Aucune des réponses précédentes"}
    assert len(last_options(choice("Un", "Deux", "Aucun dégât"))) == 3
    assert last_options(choice("Rien", "Un", "Deux", more=", last: true")) == {"Rien"}


TRY = (
    "  - {type: attack_try, id: a, target: b, bonus_terms: {c: 2}, ac: 13, damage: d6, hp: 1.000}\n"
)
FAR = example(given="{bonus: 5, ac: 15, damage: 1d8+3, distance: 4.5}")


@pytest.mark.parametrize(
    ("written", "line", "cause"),
    [
        (sample("hash"), 1, "« # 2 le pont » n'est pas affiché"),
        (sample("hash"), 5, "guillemets"),
        (sample("swallowed-key"), 7, "« tone »"),
        (text("|", "Du texte.\ntitle: Un titre"), 7, "« title »"),
        (choice("Un", "Deux", "Les réponses A et B"), 14, "mélangées"),
        (text("|", "| a | b |\n|-|-|\n| 1 | 2 | 3 |"), 5, "plus de cellules"),
        (lesson_text(title="Le **pont**"), 1, "tel quel"),
        (lesson_text(TRY), 3, "Pour des milliers, écris 1000"),
        (lesson_text(FAR), 6, "reach"),
    ],
    ids=lambda value: str(value)[-25:],
)
def test_what_is_in_doubt_opens_with_a_warning_on_its_line(tmp_path, written, line, cause):
    path = write(tmp_path, written)
    assert problems(path) == []
    assert line in [at for at, message in warnings(path) if cause in message], warnings(path)
    assert read_own_lesson(written.encode()).warnings


def test_a_comment_set_off_on_purpose_is_no_warning(tmp_path):
    assert warnings(write(tmp_path, lesson_text(title="Séance  # à revoir"))) == []


@pytest.mark.parametrize("misread_as", ["latin-1", "cp1252", "mac-roman"])
def test_a_file_encoded_twice_is_read_as_first_written(misread_as):
    twice = lesson_text(title="La leçon où l'été brûle").encode().decode(misread_as).encode()
    assert read_own_lesson(twice).title == "La leçon où l'été brûle"

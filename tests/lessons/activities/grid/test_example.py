"""`rule: grid`. The cases' values were worked out from the rules, without any engine."""

import re

import pytest

from lessons.course.lesson import Draft
from lessons.text.strings import ROOT
from tests.checking import FIXTURES, example, lesson_text, problems, write
from tests.own_lesson import everywhere
from tests.scenarios import words

FILES = {path.stem: Draft(path.read_bytes()).lesson() for path in FIXTURES.glob("grid/*.yaml")}
CASES = {f"{name}/{block.id}": block for name in sorted(FILES) for block in FILES[name].blocks}
DUEL = "map: B X ., creatures: {B: {hero: brann, weapons: [epee-longue]}, X: {monster: bandit}}"


def test_the_48_samples_are_all_here():
    assert len(FILES["samples"].blocks) == 48


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_a_case_holds_and_is_told(case):
    assert list(case.faults()) == []
    assert not re.search(r"[{}]|\bNone\b|\[\[|\*\*", words(case.html()))


@pytest.mark.parametrize(
    "case", [one for one in CASES.values() if getattr(one, "dice", None)], ids=lambda c: c.id
)
def test_a_missing_die_is_blamed_on_a_command(case):
    (fault,) = case.model_copy(update={"dice": case.dice[:-1]}).faults()
    assert fault.where == ("dice",)
    assert "commande" in fault.message


def found(tmp_path, given, dice="[]", expect="{refused: []}"):
    path = write(tmp_path, lesson_text(example("grid", f"{{{given}}}", dice, expect)))
    return [message for _, message in problems(path)]


@pytest.mark.parametrize(
    ("commands", "dice", "expect"),
    [
        ("[attack X epee-longue]", "[7, 1]", "{hp: {X: 7}}"),
        ("attack X epee-longue", "[7, 1]", "{HP: {X: 7}, at: {X: B1}}"),
        ("['  Attack  X   Epee-Longue']", "[7, 1]", "{conditions: {X: }}"),
        ("[dodge, dash, dash]", "[]", "{refused: [3, 2]}"),
        ("[dodge, dash]", "", "{refused: 2}"),
    ],
)
def test_ordinary_other_spellings_pass(tmp_path, commands, dice, expect):
    assert found(tmp_path, f"{DUEL}, commands: {commands}", dice, expect) == []


@pytest.mark.parametrize(
    ("commands", "dice", "expect", "said"),
    [
        ("[attack X epee-longue]", "[7, 1]", "{hp: {X: 8}}", "donnent {X: 7}"),
        ("[attack X epee-longue]", "[7, 1]", "{hp: {Q: 8}}", "attend {Q: 8}"),
        ("[attack X epee-longue]", "[7, 8]", "{at: {X: b1}}", "attend {X: b1}"),  # it is dead
        ("[dodge]", "[]", "{conditions: {B: [prone]}}", "donnent {B: []}"),
        ("[dodge, dash]", "[]", "{refused: []}", "« dash ») est refusée. Ton action est déjà"),
        ("[attack X epee-longue]", "[6, 1]", "{hp: {X: 11}}", "Cette attaque rate"),
        ("[dodge, attack X epee-longue]", "[7, 1]", "{hp: {X: 7}}", "commande 2"),
        ("[dodge, end, attack B cimeterre]", "[7]", "{hp: {B: 12}}", "désavantage (Esquive)"),
        ("[attack X epee-longue]", "[7, 9]", "{hp: {X: 0}}", "pas de face 9"),
        ("[frappe X]", "[]", "{refused: []}", "« frappe X » n'est pas une commande"),
    ],
)
def test_a_wrong_example_is_told_why(tmp_path, commands, dice, expect, said):
    (message,) = found(tmp_path, f"{DUEL}, commands: {commands}", dice, expect)
    assert said in message


@pytest.mark.parametrize(
    ("rows", "hero", "monster", "extra", "said"),
    [
        ("B X", "features: [vol]", "bandit", "", "« vol »"),
        ("B X", "spells: [souhait]", "bandit", "", "trait-de-feu"),
        ("B X", "spells: [soins]", "bandit", "", "sous « cures »"),
        ("B X", "conditions: [grappled]", "bandit", "", "il lui faut une source"),
        ("B X", "", "ogre", "", "taille G"),
        (r"X .\n. B", "", "ogre", "", "taille G"),
        (r"B X .\n. . #", "", "ogre", "", "taille G"),
        ("B X", "", "bandit", "cover: auto", "« computed »"),
        ("B X", "", "bandit", "order: [B, B]", "une fois au plus"),
        ("B X", "", "bandit", "order: [B, Q]", "« Q »"),
        ("B X", "", "bandit", f"commands: [{'end, ' * 201}]", "200"),
    ],
)
def test_a_wrong_scene_is_refused_with_its_cause(tmp_path, rows, hero, monster, extra, said):
    creatures = f"B: {{hero: brann, {hero}}}, X: {{monster: {monster}}}"
    (message,) = found(tmp_path, f'map: "{rows}", creatures: {{{creatures}}}, {extra}')
    assert said in message


def test_the_guides_example_is_accepted_and_shown_everywhere():
    guide = (ROOT / "docs" / "defis-et-combats.md").read_text("utf-8")
    (block,) = re.findall("```yaml\n(  - type: example.*?)```", guide, re.S)
    for place, html in everywhere(f"title: Essai\nblocks:\n{block}").items():
        assert "svg" in html, place
        assert "Ton action est déjà prise" in html, place

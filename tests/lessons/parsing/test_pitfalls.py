"""Files as people save and type them: the same result as the clean form, or a named cause."""

import os
import subprocess
import sys

import pytest
import yaml

import launcher
from tests.checking import (
    FIXTURES,
    assert_problem,
    clean_lesson,
    example,
    lesson_text,
    passage,
    problems,
    write,
)

NBSP = "\u00a0"
REPORTED = yaml.safe_load((FIXTURES / "reported.yaml").read_bytes())["blocks"]


@pytest.mark.parametrize("case", REPORTED, ids=lambda case: case["id"])
def test_reported_case(tmp_path, case):
    path = write(tmp_path, yaml.safe_dump({"title": "Cas", "blocks": [case]}))
    assert "example" in clean_lesson(path).blocks[0].html()


def test_the_reported_file_passes_as_written(capsys):
    assert launcher.main(["check", str(FIXTURES / "reported.yaml")]) == 0
    assert f"{len(REPORTED)} exemple" in capsys.readouterr().out


def attack(extra):
    return example(given=f"{{bonus: 5, ac: 15, damage: 1d8+3, {extra}}}")


REFUSED = {
    "yaml-colon": (passage("Attention : il rate"), 5, "deux-points"),
    "yaml-colon-item": (passage("\n      - Avantage : deux dés"), 5, "deux-points"),
    "yaml-colon-item-nbsp": (passage(f"\n      - Avantage{NBSP}: deux dés"), 5, "deux-points"),
    "yaml-colon-next-line": (passage("\n      Avantage : deux dés"), 5, "deux-points"),
    "yaml-apostrophe": (passage("'l'attaque'"), 5, "apostrophe"),
    "yaml-comma-list": (attack("range: [1,5 m, 3 m]"), 6, "virgule décimale"),
    "yaml-comma-list-tight": (attack("range: [1,5m]"), 6, "virgule décimale"),
    "yaml-comma-list-bare": (attack("range: [1,5, 3]"), 6, "virgule"),
    "yaml-comma-mapping": (attack("distance: 1,5"), 6, "virgule décimale"),
    "yaml-nbsp-in-braces": (attack(f"cover:{NBSP}half"), 6, "insécable"),
    "yaml-duplicate": (attack("ac: 12"), 6, "« ac » est écrite deux fois"),
    "yaml-duplicate-case": (attack("AC: 12"), 6, "deux fois"),
    "yaml-duplicate-blocks": (example() + "blocks: []\n", 9, "« blocks » est écrite deux fois"),
    "bare-list-as-text": (passage("\n      - un\n      - deux"), 5, "pas une liste"),
    "number-sign": (passage("Au round #2, il rate"), 5, "commentaire"),
    "leading-star": (passage("**Touché** !"), 5, "commence par *"),
    "open-quote": (passage('"Touché'), 5, "guillemet"),
    "tab": (example().replace("    rule", "\trule"), 5, "tabulation"),
    "tag": (passage("!!python/name:str x"), 5, "étiquettes"),
    "deep": (passage("[" * 50 + "]" * 50), 5, "trop profonde"),
    "control-character": (passage("a\x01b"), 5, "caractère de contrôle"),
    "second-document": (example() + "---\ntitle: Autre\n", 9, "second document"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_the_cause_is_named_on_its_line(tmp_path, name):
    block, line, cause = REFUSED[name]
    assert_problem(write(tmp_path, lesson_text(block)), line, cause)


@pytest.mark.parametrize("title", ["no", "on", "1:30", "007", "2024-01-01"])
def test_yaml_boolean_and_base_60_stay_text(tmp_path, title):
    given = f"{{combatants: [{{name: {title}, bonus: 0}}]}}"
    block = example("initiative", given, "[7]", f'{{order: ["{title}"]}}')
    assert clean_lesson(write(tmp_path, lesson_text(block, title=title))).title == title


CLEAN = lesson_text(example(), passage(f"Touché{NBSP}! Cœur d’acier…"))
SAME = {
    "yaml-nbsp": CLEAN.replace("    rule", f"{NBSP * 4}rule").encode(),
    "yaml-nbsp-after-key": CLEAN.replace("rule: ", f"rule:{NBSP}").encode(),
    "yaml-bom": CLEAN.encode("utf-8-sig"),
    "yaml-cp1252": CLEAN.encode("cp1252"),
    "encoded-twice": CLEAN.encode().decode("cp1252").encode(),
    "utf-16": CLEAN.encode("utf-16"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "decomposed-accents": CLEAN.replace("é", "e\u0301").encode(),
    "comment": CLEAN.replace("attack", "attack # 2 dés").encode(),
}


@pytest.mark.parametrize("name", SAME)
def test_same_as_the_clean_form(tmp_path, name):
    lesson = clean_lesson(write(tmp_path, SAME[name]))
    assert lesson.title == "Dégâts à l'épée"
    assert lesson.blocks[1].text == f"Touché{NBSP}! Cœur d’acier…"


def test_yaml_locale(tmp_path):
    path = write(tmp_path, lesson_text(example(id="dégâts", dice="[10, 5]")))
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, launcher.__file__, "check", str(path)]
    done = subprocess.run(command, env=ascii_only, capture_output=True, check=False)
    assert done.returncode == 1
    assert done.stdout.decode().startswith(f"{path}:8: [dégâts] ")


def in_every_rule(formula, face, total):
    save = f"{{ability: dex, bonus: 0, dc: 15, damage: {formula}}}"
    hit = f"{{bonus: 5, ac: 15, damage: [{{formula: {formula}, type: fire}}]}}"
    return lesson_text(
        example("roll", f"{{formula: {formula}}}", f"[{face}]", f"{{total: {total}}}", "a"),
        example("attack", hit, f"[10, {face}]", f"{{damage: {total}}}", "b"),
        example("save", save, f"[2, {face}]", f"{{damage: {total}}}", "c"),
    )


@pytest.mark.parametrize(
    ("formula", "face", "total"),
    [
        ("1D20", 20, 20),
        ("D20", 20, 20),
        ("d20", 20, 20),
        ("1d8 + 3", 4, 7),
        (f"1d8{NBSP}+{NBSP}3", 4, 7),
        ("1d6 − 1", 4, 3),
        ("1d6–1", 4, 3),
    ],
)
def test_dice_case_spaces_and_minus(tmp_path, formula, face, total):
    assert problems(write(tmp_path, in_every_rule(formula, face, total))) == []


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("5000000d6", "limite est de 100 dés"),
        ("101d6", "limite est de 100 dés"),
        ("60d6+60d6", "limite est de 100 dés"),
        ("1d5000000000", "limite est de 100 faces"),
        ("0d6", "au moins un"),
        ("1d0", "au moins une"),
        *((formula, "pas une formule") for formula in ("1d", "1d6+", "1d6 3", "2d6x2", "1d6²")),
    ],
)
def test_dice_huge_or_malformed(tmp_path, formula, cause):
    found = problems(write(tmp_path, in_every_rule(formula, 1, 1)))
    assert [line for line, message in found if cause in message] == [6, 12, 18]


def test_dice_huge_when_only_odds_are_asked(tmp_path):
    block = example("roll", "{formula: 5000000d6}", "", "{mean: 1}")
    assert_problem(write(tmp_path, lesson_text(block)), 6, "limite")

"""`art-de-la-guerre check`, as an author meets it."""

import re
import shutil
from pathlib import Path

import pytest
import yaml

import launcher
from lessons.checking import support_files
from lessons.checking.support_files import code_problems
from lessons.text.strings import CONTENT
from tests.checking import assert_problem, example, lesson_text, passage, problems, write


def test_the_shipped_course_has_no_error_and_no_warning(capsys):
    code, printed = launcher.main(["check"]), capsys.readouterr().out
    assert (code, "avertissement" in printed) == (0, False), printed


def test_all_problems_come_at_once_with_file_line_and_id(tmp_path, capsys):
    blocks = (
        example(id="a", expect="{total: 1, damage: 1}"),
        example(id="b", rule="dance"),
        passage("Un [[zorglub]]", "c"),
    )
    first = write(tmp_path, lesson_text(*blocks), "1.yaml")
    broken = write(tmp_path, "title: 'l'attaque'", "2.yaml")
    last = write(tmp_path, lesson_text(example(dice="[10]")), "3.yml")
    assert launcher.main(["check", str(tmp_path)]) == 1
    out, err = capsys.readouterr()
    starts = [
        f"{first}:8: [a]",
        f"{first}:8: [a]",
        f"{first}:11: [b]",
        f"{first}:17: [c]",
        f"{broken}:1: ",
        f"{last}:7: [essai]",
    ]
    for line, start in zip(out.splitlines(), starts, strict=True):
        assert line.startswith(start)
    assert "6 problèmes" in err


WRONG = {
    "wrong number": (example(expect="{damage: 8}"), 8, "attend 8, mais les règles donnent 7"),
    "wrong word": (example(expect="{outcome: miss}"), 8, "attend miss"),
    "rounded odds": (example(expect="{chance: 0.5}"), 8, "donnent 11/20"),
    "empty expectation": (example(expect="{damage: }"), 8, "donnent 7"),
    "nothing expected": (example(expect="{}"), 8, "vide"),
    "unknown key in expect": (example(expect="{hp: 3}"), 8, "« hp » est inconnue"),
    "unknown key in given": (example(given="{bonus: 5, ac: 15, covr: half}"), 6, "« cover » ?"),
    "unknown key in block": (example() + "    colour: red\n", 9, "« colour » est inconnue"),
    "missing key": (example(given="{bonus: 5}"), 6, "manque la clé « ac »"),
    "unknown word": (example(given="{bonus: 5, ac: 15, cover: mur}"), 6, "three_quarters"),
    "not whole": (example(given="{bonus: 5.5, ac: 15}"), 6, "nombre entier"),
    "too few dice": (example(dice="[20, 4]"), 7, "2 dés à 8 faces"),
    "too many dice": (example(dice="[10, 4, 4]"), 7, "lance 2, et 3"),
    "face too high": (example(dice="[10, 9]"), 7, "d8 n'a pas de face 9"),
    "face zero": (example(dice="[0]"), 7, "d20 n'a pas de face 0"),
    "a result without dice": (example(dice="", expect="{total: 15}"), 8, "qu'avec « dice »"),
    "no such value": (
        example(given="{bonus: 5, ac: 15, cover: total}", dice="[]", expect="{total: 0}"),
        8,
        "n'existe pas",
    ),
    "save behind total cover": (
        example("save", "{ability: dex, bonus: 0, dc: 9, cover: total}"),
        6,
        "abri total",
    ),
    "more than the maximum": (example("hit_points", "{hp: 9, max_hp: 8}"), 6, "dépasse"),
    "two events in one": (
        example("hit_points", "{hp: 1, max_hp: 8, events: [{heal: 1, damage: 1}]}"),
        6,
        "une seule clé",
    ),
    "twins": (example("initiative", "{combatants: [name: A, name: A]}"), 6, "nom « A »"),
    "a combatant left out": (
        example("initiative", "{combatants: [name: A, name: B]}", expect="{totals: {A: 10}}"),
        8,
        "B: 4",
    ),
    "unknown step": (example("move", "{speed: 9, steps: [fly]}"), 6, "« fly »"),
    "unknown block": ("  - {type: poem, id: a}\n", 3, "« poem »"),
    "duplicate id": (example() + example(), 10, "déjà pris (lesson.yaml:4)"),
    "dead page": (passage("Voir [ici](nulle-part)"), 5, "ne mène nulle part"),
    "dead step": (passage("Voir [ici](bases?etape=absente)"), 5, "ne mène nulle part"),
    "dead anchor": (passage("Voir [ici](#absente)"), 5, "ne mène nulle part"),
    "unknown term": (passage("Un [[avantge]]"), 5, "glossaire. Voulais-tu écrire « avantage »"),
}


@pytest.mark.parametrize("name", WRONG)
def test_one_mistake_is_one_problem(tmp_path, name):
    block, line, cause = WRONG[name]
    ((at, message),) = problems(write(tmp_path, lesson_text(block)))
    assert at == line
    assert cause in message


@pytest.mark.parametrize("chance", ["11/20", "22/40", "0.55", '"0,55"', "55 %"])
def test_numbers_compare_by_value(tmp_path, chance):
    block = example(expect=f'{{chance: {chance}, damage: "7", total: 30/2}}')
    assert problems(write(tmp_path, lesson_text(block))) == []


def test_live_links_and_known_terms_pass(tmp_path):
    text = "Voir [a](initiative?etape=jet-d-initiative), [b](#texte), [[Avantage|c]] et [[CA]]."
    assert problems(write(tmp_path, lesson_text(passage(text)))) == []


@pytest.fixture
def course(tmp_path):
    unproved = shutil.ignore_patterns("puzzles.yaml")  # slow, and proved by another test
    return shutil.copytree(CONTENT, tmp_path / "course", ignore=unproved)


def test_ids_are_unique_across_a_course(course):
    write(course / "lessons", lesson_text(example(id="jet-d-initiative")), "9-suite.yaml")
    assert_problem(course, 4, "déjà pris (1-initiative.yaml:")


def test_any_other_file_stands_alone(tmp_path):
    for name in ("a.yaml", "b.yaml"):
        write(tmp_path, lesson_text(example(id="jet-d-initiative")), name)
    assert problems(tmp_path) == []


def test_the_glossary_is_checked(course):
    entry = "  - {term: Dé, step: %s, text: %s}\n"
    text = "terms:\n" + entry % ("absente", "Un dé.") + entry % ("jet-d-initiative", '"[a](b)"')
    found = problems(write(course, text, "glossary.yaml"))
    for line, cause in [(2, "« absente » ne mène"), (3, "désigne déjà"), (3, "« b » ne mène")]:
        assert any(at == line and cause in message for at, message in found)


def test_interface_strings_are_recognised_from_their_own_folder(course, monkeypatch):
    monkeypatch.chdir(course / "ui")
    assert problems(Path("command.yaml")) == []


@pytest.mark.parametrize(
    ("call", "named"),
    [
        ('ui("check.absent")', ["check.absent"]),
        ('say("absent.key")', ["absent.key"]),
        ('ui(f"check.absent.{kind}")', ["check.absent."]),
        ('ui("check.empty" if a else "check.absent")', ["check.absent"]),
        ('ui("play.bad_face", face=1)', ["sides"]),
        ('ui("check.failed", n=2)', []),
    ],
)
def test_interface_strings_in_code(call, named):
    found = list(code_problems(f"\n{call}".encode()))
    for problem, name in zip(found, named, strict=True):
        assert problem.line == 2
        assert name in problem.message


@pytest.mark.parametrize("name", ["absent.yaml", "x" * 300], ids=["absent", "name too long"])
def test_missing_file(tmp_path, name):
    assert_problem(tmp_path / name, 1, "n'existe pas")


def test_a_link_to_itself_is_a_missing_file(tmp_path):
    (tmp_path / "loop.yaml").symlink_to("loop.yaml")
    assert_problem(tmp_path / "loop.yaml", 1, "n'existe pas")


def test_empty_folder_and_empty_file(tmp_path):
    assert_problem(tmp_path, 1, "aucun fichier")
    assert_problem(write(tmp_path, ""), 1, "vide")


@pytest.mark.parametrize("arguments", [["--help"], ["-h"], ["check", "--help"]], ids=" ".join)
def test_help(arguments, capsys):
    assert launcher.main(arguments) == 0
    assert "art-de-la-guerre check" in capsys.readouterr().out


def test_version(capsys):
    assert launcher.main(["--version"]) == 0
    assert re.fullmatch(r"art-de-la-guerre \d+\.\d+\.\d+\n", capsys.readouterr().out)


def test_a_checkout_that_is_not_installed_has_no_version(monkeypatch, capsys):
    monkeypatch.setattr(launcher, "NAME", "jamais-installe")
    assert launcher.main(["--version"]) == 1
    assert "scripts/start.py" in capsys.readouterr().err


def test_unknown_command(capsys):
    assert launcher.main(["chek"]) == 2
    assert "chek" in capsys.readouterr().err


def test_a_broken_file_of_strings_does_not_stop_the_check_of_the_code(monkeypatch):
    monkeypatch.setattr(support_files, "catalogue", lambda name: yaml.safe_load("a: b: c"))
    assert list(code_problems(b'ui("grid.fist")')) == []

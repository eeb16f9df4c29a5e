"""`art-de-la-guerre print`."""

import os
import subprocess
import sys

import pytest

import launcher
from printables.sheets import SHEETS, sheet


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("line", "seed"),
    [
        ("print été/4e", 1),
        ("print été/4e --graine 0", 0),
        ("print --graine=999999999 été/4e", 999_999_999),
        ("--graine 7 print été/4e", 7),
        ("--graine 7 été/4e print", 7),
    ],
)
def test_every_sheet_is_written(line, seed, tmp_path):
    assert launcher.main(line.split()) == 0
    written = {path.name: path.read_bytes() for path in (tmp_path / "été/4e").iterdir()}
    assert written == {f"{name}.html": sheet(name, seed).encode() for name in SHEETS}


def test_another_process_writes_the_same_bytes(tmp_path):
    command = [sys.executable, launcher.__file__, "print", ".", "--graine", "7"]
    subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": "5", "LC_ALL": "C"})
    for name in SHEETS:
        assert (tmp_path / f"{name}.html").read_bytes() == sheet(name, 7).encode()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "un dossier"),
        ([""], "un dossier"),
        (["a", "b"], "un seul"),
        (["a", "--graine"], "manque un nombre"),
        (["a", "--graine="], "manque un nombre"),
        (["a", "--graine", "-1"], "nombre entier"),
        (["a", "--graine", "1000000000"], "nombre entier"),
        (["a", "--graine", "²"], "nombre entier"),
        (["a", "--graine=1", "--graine=2"], "une fois"),
        (["a", "--seed", "1"], "--seed"),
    ],
)
def test_bad_arguments_write_nothing(arguments, cause, tmp_path, capsys):
    assert launcher.main(["print", *arguments]) == 2
    assert cause in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("folder", ["fichier", "fichier/dedans", "pris"])
def test_a_folder_that_cannot_be_written_is_reported(folder, tmp_path, capsys):
    (tmp_path / "fichier").touch()
    (tmp_path / "pris" / "memo.html").mkdir(parents=True)
    assert launcher.main(["print", folder]) == 1
    assert "Impossible d’écrire" in capsys.readouterr().err


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_reader_that_has_left_gets_no_traceback(unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        ended = subprocess.run(
            [sys.executable, launcher.__file__, "--help"],
            stdout=pipe,
            stderr=subprocess.PIPE,
            env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
            check=False,
        )
    assert (ended.returncode, ended.stderr) == (1, b"")

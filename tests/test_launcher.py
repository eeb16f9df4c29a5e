"""Which command a line of arguments means."""

import pytest

import launcher


@pytest.fixture
def served(monkeypatch, tmp_path):
    calls = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(launcher, "_serve", lambda flags: calls.append(flags) or 0)
    return calls


@pytest.mark.parametrize(
    "flags",
    [
        [],
        ["--server.port", "8600"],
        ["--server.port=8600", "--server.headless", "true"],
        ["--server.baseUrlPath", "print"],
        ["--server.baseUrlPath", "check"],
        ["--theme.font=sans serif"],
    ],
    ids=str,
)
def test_streamlit_gets_its_flags_as_typed(flags, served):
    assert launcher.main(flags) == 0
    assert served == [flags]


@pytest.mark.parametrize(
    ("line", "code", "said"),
    [
        ("--graine 7", 2, "Exemple"),
        ("--graine 7 check", 2, "Exemple"),
        ("print a --grain 7", 2, "« --grain » n’existe pas"),
        ("print a --version", 2, "« --version » n’existe pas"),
        ("print -", 2, "« - » n’existe pas"),
        ("--version=2", 2, "ne prend pas de valeur"),
        ("check -a.yaml", 1, "-a.yaml:1:"),
        ("print a --graine --help", 0, "Sert le cours"),
        ("--server.port 8600 -h", 0, "Sert le cours"),
    ],
)
def test_anything_else_is_answered_in_french(line, code, said, served, tmp_path, capsys):
    assert launcher.main(line.split()) == code
    assert said in " ".join("".join(capsys.readouterr()).split())
    assert served == list(tmp_path.iterdir()) == []

"""The `art-de-la-guerre` command."""

import io
import sys
import tomllib
from importlib import metadata
from pathlib import Path

HERE = Path(__file__).resolve().parent
NAME = "art-de-la-guerre"


def _version() -> str:
    project = HERE / "pyproject.toml"
    if project.exists():
        return str(tomllib.loads(project.read_text(encoding="utf-8"))["project"]["version"])
    return metadata.version(NAME)


def _check(arguments: list[str]) -> int:
    from lessons.checking.run import check

    report = check([Path(argument) for argument in arguments])
    print(*report.lines, sep="\n", end="\n" if report.lines else "")
    print(report.summary, file=sys.stderr if report.lines else sys.stdout)
    return 1 if report.lines else 0


def _serve(flags: list[str]) -> int:
    from streamlit.web import cli

    cli.main(["run", str(HERE / "app.py"), *flags], prog_name=NAME)
    return 0


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if str(HERE) not in sys.path:  # installed, the layers live inside this package's folder
        sys.path.insert(0, str(HERE))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    from lessons.strings import ui

    match arguments:
        case _ if {"-h", "--help"} & set(arguments):
            print(ui("command.help"), end="")
            return 0
        case ["--version"]:
            print(NAME, _version())
            return 0
        case ["check", *paths]:
            return _check(paths)
        case [word, *_] if not word.startswith("-"):
            print(ui("command.unknown", word=word), file=sys.stderr)
            return 2
        case _:
            return _serve(arguments)


if __name__ == "__main__":
    sys.exit(main())

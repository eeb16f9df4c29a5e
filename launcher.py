"""The `art-de-la-guerre` command."""

import argparse
import errno
import io
import sys
from importlib import metadata
from pathlib import Path

HERE = Path(__file__).resolve().parent
NAME = "art-de-la-guerre"
_WRITE_FAILURES: dict[int | None, str] = {
    errno.EACCES: "denied",
    errno.EPERM: "denied",
    errno.EEXIST: "not_a_folder",
    errno.ENOTDIR: "not_a_folder",
    errno.EISDIR: "a_folder",
    errno.ENOSPC: "full",
}


def _version() -> int:
    from lessons.text.strings import ui

    try:
        print(NAME, metadata.version(NAME))
    except metadata.PackageNotFoundError:
        print(ui("command.not_installed"), file=sys.stderr)
        return 1
    return 0


def _check(arguments: list[str]) -> int:
    from lessons.checking.run import check

    report = check([Path(argument) for argument in arguments])
    print(*report.lines, sep="\n", end="\n" if report.lines else "")
    print(report.summary, file=sys.stderr if report.errors else sys.stdout)
    return 1 if report.errors else 0


def _parse(arguments: list[str]) -> tuple[argparse.Namespace, list[str]]:
    """Our own options, and the rest. argparse prints nothing, since its words are English."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    parser.add_argument("-h", "--help", action="store_true")
    parser.add_argument("--version", action="store_true")
    parser.add_argument("--graine", dest="seeds", action="append", nargs="?", const="")
    parser.add_argument("words", nargs="*")
    return parser.parse_known_intermixed_args(arguments)


def _print_arguments(options: argparse.Namespace, unknown: list[str]) -> tuple[Path, int]:
    """The folder and the seed. Raises `ValueError`, in French."""
    from lessons.course.display import read_whole
    from lessons.text.strings import ui

    folders = options.words
    dashed = [word for word in folders if word.startswith("-")] + ["--version"] * options.version
    if stray := unknown + dashed:
        raise ValueError(ui("command.print.unknown_option", word=stray[0]))
    seed, *others = options.seeds or ["1"]
    if others:
        raise ValueError(ui("command.print.one_seed"))
    if not seed:
        raise ValueError(ui("command.print.no_seed"))
    if (number := read_whole(seed)) is None:
        raise ValueError(ui("command.print.bad_seed", word=seed))
    if len(folders) != 1 or not folders[0]:
        raise ValueError(ui("command.print.one_folder"))
    return Path(folders[0]), number


def _print(options: argparse.Namespace, unknown: list[str]) -> int:
    from lessons.text.strings import ui
    from printables.sheets import SHEETS, sheet

    try:
        folder, seed = _print_arguments(options, unknown)
    except ValueError as error:
        print(error, ui("command.print.usage"), sep="\n", file=sys.stderr)
        return 2
    files = {folder / f"{name}.html": sheet(name, seed).encode() for name in SHEETS}
    path = folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for path, content in files.items():
            path.write_bytes(content)
    except OSError as error:
        cause = ui(f"command.print.cause.{_WRITE_FAILURES.get(error.errno, 'other')}")
        print(ui("command.print.unwritable", path=str(path), cause=cause), file=sys.stderr)
        return 1
    print(ui("command.print.done", n=len(files), folder=str(folder), seed=str(seed)))
    return 0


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
    from lessons.text.strings import ui

    try:
        options, unknown = _parse(arguments)
    except argparse.ArgumentError as error:
        print(ui("command.no_value", word=error.argument_name), file=sys.stderr)
        return 2
    if options.help:
        print(ui("command.help"), end="")
        return 0
    match arguments:
        case [_] if options.version:
            return _version()
        case ["check", *paths]:  # it has no option, so a path may start with a dash
            return _check(paths)
        case [word, *_] if word != "print" and not word.startswith("-"):
            print(ui("command.unknown", word=word), file=sys.stderr)
            return 2
        case [first, *_] if "print" in options.words and (first == "print" or options.seeds):
            options.words.remove("print")
            return _print(options, unknown)
        case _ if options.seeds:
            print(ui("command.print.usage"), file=sys.stderr)
            return 2
        case _:
            return _serve(arguments)


if __name__ == "__main__":
    sys.exit(main())

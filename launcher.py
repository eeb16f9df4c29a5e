"""The `art-de-la-guerre` command."""

import argparse
import errno
import io
import os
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


def _seed(options: argparse.Namespace, unknown: list[str]) -> int:
    """Of a command that has no other option. Raises `ValueError`, in French."""
    from lessons.course.display import read_whole
    from lessons.text.strings import ui

    dashed = [word for word in options.words if word.startswith("-")]
    if stray := unknown + dashed + ["--version"] * options.version:
        raise ValueError(ui("command.print.unknown_option", word=stray[0]))
    seed, *others = options.seeds or ["1"]
    if others:
        raise ValueError(ui("command.print.one_seed"))
    if not seed:
        raise ValueError(ui("command.print.no_seed"))
    if (number := read_whole(seed)) is None:
        raise ValueError(ui("command.print.bad_seed", word=seed))
    return number


def _one_path(words: list[str], otherwise: str) -> Path:
    if len(words) != 1 or not words[0]:
        raise ValueError(otherwise)
    return Path(words[0])


def _write(files: dict[Path, bytes]) -> bool:
    """A failure is told in French."""
    from lessons.text.strings import ui

    for file, content in files.items():
        path = file.parent
        try:
            path.mkdir(parents=True, exist_ok=True)
            (path := file).write_bytes(content)
        except OSError as error:
            cause = ui(f"command.print.cause.{_WRITE_FAILURES.get(error.errno, 'other')}")
            print(ui("command.print.unwritable", path=str(path), cause=cause), file=sys.stderr)
            return False
    return True


def _print(options: argparse.Namespace, unknown: list[str]) -> int:
    from lessons.text.strings import ui
    from printables.sheets import SHEETS, sheet

    try:
        seed = _seed(options, unknown)
        folder = _one_path(options.words, ui("command.print.one_folder"))
    except ValueError as error:
        print(error, ui("command.print.usage"), sep="\n", file=sys.stderr)
        return 2
    files = {folder / f"{name}.html": sheet(name, seed).encode() for name in SHEETS}
    if not _write(files):
        return 1
    print(ui("command.print.done", n=len(files), folder=str(folder), seed=str(seed)))
    return 0


def _export(options: argparse.Namespace, unknown: list[str]) -> int:
    from lessons.text.french import typeset
    from lessons.text.strings import ui
    from printables.gift import exported, gift, left_out

    try:
        seed = _seed(options, unknown)
        if not options.words:
            raise ValueError(ui("gift.command.no_format"))
        if options.words[0].lower() != "gift":
            raise ValueError(ui("gift.command.bad_format", word=options.words[0]))
        file = _one_path(options.words[1:], ui("gift.command.one_file"))
    except ValueError as error:
        print(error, ui("gift.command.usage"), sep="\n", file=sys.stderr)
        return 2
    if not _write({file: gift(seed).encode()}):
        return 1
    print(ui("gift.command.left_out", n=len(left_out())))
    print(*(f"  {typeset(game.title)} ({game.id})" for game in left_out()), sep="\n")
    print(ui("gift.command.done", n=len(exported()), file=str(file), seed=str(seed)))
    return 0


def _serve(flags: list[str]) -> int:
    from streamlit.web import cli

    cli.main(["run", str(HERE / "app.py"), *flags], prog_name=NAME)
    return 0


def _run(arguments: list[str]) -> int:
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
        case [word, *_] if word not in ("print", "export") and not word.startswith("-"):
            print(ui("command.unknown", word=word), file=sys.stderr)
            return 2
        case [first, *_] if options.words[:1] == ["export"] and (
            first == "export" or options.seeds
        ):
            options.words.remove("export")
            return _export(options, unknown)
        case [first, *_] if "print" in options.words and (first == "print" or options.seeds):
            options.words.remove("print")
            return _print(options, unknown)
        case _ if options.seeds:
            print(ui("command.print.usage"), file=sys.stderr)
            return 2
        case _:
            return _serve(arguments)


def main(arguments: list[str] | None = None) -> int:
    try:
        code = _run(sys.argv[1:] if arguments is None else arguments)
        sys.stdout.flush()
    except BrokenPipeError:  # as under `| head`; Python would complain again as it exits
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return code


if __name__ == "__main__":
    sys.exit(main())

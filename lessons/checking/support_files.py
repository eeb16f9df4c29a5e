"""The problems of what stands behind the lessons: glossary, data and interface strings."""

import ast
from collections.abc import Callable, Iterator
from pathlib import Path
from string import Formatter

from lessons.checking.lesson_file import ids_on, reference_faults
from lessons.course import SECTIONS
from lessons.french import fold
from lessons.glossary import Glossary
from lessons.reading.problems import Fault, Problem
from lessons.reading.source import read_source
from lessons.reading.validation import read_model
from lessons.strings import CONTENT, catalogue, ui


def _glossary_problems(raw: bytes) -> Iterator[Problem]:
    source, seen = read_source(raw), set[str]()
    steps = frozenset().union(*map(ids_on, SECTIONS))
    yield from map(source.place, reference_faults(source))
    for index, term in enumerate(read_model(Glossary, raw).terms):
        names = {fold(name): name for name in term.names}
        for key in names.keys() & seen:
            yield source.place(Fault(("terms", index), ui("check.duplicate_term", term=names[key])))
        seen |= names.keys()
        if term.step not in steps:
            dead = ui("check.dead_link", href=term.step)
            yield source.place(Fault(("terms", index, "step"), dead))


def _strings_problems(raw: bytes) -> Iterator[Problem]:
    source = read_source(raw)
    yield from source.problems
    yield from map(source.place, reference_faults(source))


def support_check(path: Path) -> Callable[[bytes], Iterator[Problem]] | None:
    """How to check a file that is not a lesson, in the shipped course or in a copy of it."""
    if path.name == "glossary.yaml" and (path.parent / "ui").is_dir():
        return _glossary_problems
    if path.parent.name == "ui" and (path.parent.parent / "glossary.yaml").exists():
        return _strings_problems
    return None


def _string_problems(call: ast.Call, key: str, whole: bool) -> Iterator[str]:
    name = key.partition(".")[0]
    known = catalogue(name) if (CONTENT / "ui" / f"{name}.yaml").exists() else {}
    forms = (key, f"{key}.one", f"{key}.many")
    found = [text for k, text in known.items() if (k in forms if whole else k.startswith(key))]
    if not found:
        yield ui("check.unknown_string", key=key)
    given = {argument.arg for argument in call.keywords}
    if whole and None not in given:
        wanted = {field for text in found for _, field, _, _ in Formatter().parse(text) if field}
        for missing in sorted(wanted - given):
            yield ui("check.missing_value", key=key, name=missing)


def _keys(argument: ast.expr) -> Iterator[tuple[str, bool]]:
    """Each key that an argument may be, and whether it is whole or only a beginning."""
    match argument:
        case ast.Constant(value=str(key)):
            yield key, True
        case ast.JoinedStr(values=[ast.Constant(value=str(start)), *_]):
            yield start, False
        case ast.IfExp(body=first, orelse=second):
            yield from (*_keys(first), *_keys(second))


def code_problems(code: bytes) -> Iterator[Problem]:
    """Calls to `ui` and `say` that name no string, or do not fill its placeholders."""
    for node in ast.walk(ast.parse(code)):
        match node:
            case ast.Call(func=ast.Name(id="ui" | "say"), args=[argument]):
                for key, whole in _keys(argument):
                    for message in _string_problems(node, key, whole):
                        yield Problem(node.lineno, message)

"""The problems of what stands behind the lessons: glossary, data and interface strings."""

import ast
from collections.abc import Callable, Iterator
from fnmatch import fnmatch
from functools import partial
from pathlib import Path
from string import Formatter

from pydantic import BaseModel
from yaml import YAMLError

from lessons.checking.lesson_file import ids_on, reference_faults
from lessons.course.code import MASTERED_TYPES, MAX_IDS, OrderFile
from lessons.course.course import LESSON_FILES, SECTIONS
from lessons.course.route import Route
from lessons.course.trail import GroupsFile
from lessons.parsing.problems import Fault, Problem
from lessons.parsing.source import read_source
from lessons.parsing.validation import read_model
from lessons.path.script import PathFile
from lessons.reference.armoury import MonstersFile, WeaponsFile
from lessons.reference.beliefs import BeliefsFile
from lessons.reference.classes import ClassesFile
from lessons.reference.glossary import Glossary
from lessons.reference.heroes import HeroesFile
from lessons.reference.spells import SpellsFile
from lessons.text.french import fold
from lessons.text.strings import CONTENT, catalogue, ui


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


def _shape_problems(model: type[BaseModel], raw: bytes) -> Iterator[Problem]:
    read_model(model, raw)
    yield from _strings_problems(raw)


def _route_problems(raw: bytes) -> Iterator[Problem]:
    source, known = read_source(raw), frozenset().union(*map(ids_on, LESSON_FILES))
    yield from _strings_problems(raw)
    screens = read_model(Route, raw).screens
    for index, screen in enumerate(screens):
        if screen.id in known or screen.id in (earlier.id for earlier in screens[:index]):
            taken = ui("check.duplicate_id", id=screen.id, place=CONTENT.name)
            yield source.place(Fault(("screens", index), taken))
        for rank, block_id in enumerate(screen.blocks):
            if block_id not in known:
                dead = ui("check.dead_link", href=block_id)
                yield source.place(Fault(("screens", index, "blocks", rank), dead))


def _order_problems(raw: bytes) -> Iterator[Problem]:
    listed = read_model(OrderFile, raw).ids
    if len(set(listed)) < len(listed) or len(listed) > MAX_IDS:
        yield Problem(1, ui("check.code_order", limit=MAX_IDS))
    for page in LESSON_FILES:
        for block_id, kind in ids_on(page).items():
            if kind in MASTERED_TYPES and block_id not in listed:
                yield Problem(raw.count(b"\n"), ui("check.not_in_code", id=block_id))


_CHECKS: dict[str, Callable[[bytes], Iterator[Problem]]] = {
    "glossary.yaml": _glossary_problems,
    "path.yaml": partial(_shape_problems, PathFile),
    "beliefs.yaml": partial(_shape_problems, BeliefsFile),
    "data/weapons.yaml": partial(_shape_problems, WeaponsFile),
    "data/monsters.yaml": partial(_shape_problems, MonstersFile),
    "data/heroes.yaml": partial(_shape_problems, HeroesFile),
    "data/classes.yaml": partial(_shape_problems, ClassesFile),
    "data/spells.yaml": partial(_shape_problems, SpellsFile),
    "data/puzzle_groups.yaml": partial(_shape_problems, GroupsFile),
    "data/code_order.yaml": _order_problems,
    "data/released_slides.yaml": _strings_problems,
    "slides/*": _strings_problems,
    "routes/*": _route_problems,
    "ui/*": _strings_problems,
}


def support_check(path: Path, course: Path | None) -> Callable[[bytes], Iterator[Problem]] | None:
    """How to check a file that is not a lesson, in the shipped course or in a copy of it."""
    if course is None:
        return None
    name = path.relative_to(course).as_posix()
    return next((check for pattern, check in _CHECKS.items() if fnmatch(name, pattern)), None)


def _string_problems(call: ast.Call, key: str, whole: bool) -> Iterator[str]:
    name = key.partition(".")[0]
    try:
        known = catalogue(name) if (CONTENT / "ui" / f"{name}.yaml").exists() else {}
    except YAMLError:  # that file's own check gives the line
        return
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

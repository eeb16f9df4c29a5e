"""The problems of one lesson file."""

from collections.abc import Iterator
from functools import cache
from urllib.parse import parse_qs, urlsplit

from lessons.checking.markup import markup_faults
from lessons.course.course import LESSON_FILES, PAGES
from lessons.course.lesson import Draft, field_of
from lessons.parsing.problems import ContentError, Fault, Problem
from lessons.parsing.source import Source, read_source, texts
from lessons.parsing.validation import suggestion
from lessons.reference.glossary import by_name, find_term
from lessons.text.french import fold
from lessons.text.markdown import is_external, references
from lessons.text.strings import ui
from resolver.effort import TooCostlyError


@cache
def ids_on(page: str) -> dict[str, str]:
    """Each block's type by id. Read leniently, so that a broken lesson hides no other problem."""
    try:
        blocks = field_of(read_source(LESSON_FILES[page].read_bytes()).data, "blocks")
    except (ContentError, OSError, KeyError):
        return {}
    return {str(field_of(raw, "id")): str(field_of(raw, "type")) for raw in blocks or ()}


def _leads_somewhere(href: str, own_ids: frozenset[str]) -> bool:
    if is_external(href):
        return True
    address = urlsplit(href)
    steps = set(parse_qs(address.query).get("etape", [])) | {address.fragment} - {""}
    if not address.path:
        return steps <= own_ids
    page = address.path.removeprefix("./").strip("/")
    return page in PAGES and steps <= ids_on(page).keys()


def reference_faults(source: Source, own_ids: frozenset[str] = frozenset()) -> Iterator[Fault]:
    for where, text in texts(source.data):
        for kind, target in references(text):
            if kind == "term" and not find_term(target):
                hint = suggestion(fold(target), by_name())
                yield Fault(where, ui("check.unknown_term", term=target) + hint)
            elif kind == "link" and not _leads_somewhere(target, own_ids):
                yield Fault(where, ui("check.dead_link", href=target[:100]))


def lesson_problems(draft: Draft, name: str, taken: dict[str, str]) -> list[Problem]:
    """`taken` maps the ids already used to where they are, and gains this file's."""
    problems = list(draft.problems)
    for index, block_id in draft.ids():
        if block_id in taken:
            message = ui("check.duplicate_id", id=block_id, place=taken[block_id])
            problems.append(draft.place(index, Fault(("id",), message)))
        taken.setdefault(block_id, f"{name}:{draft.source.line(('blocks', index, 'id'))}")
    own_ids = frozenset(name for _, name in draft.ids())
    for fault in (*reference_faults(draft.source, own_ids), *markup_faults(draft.source)):
        match fault.where:
            case (_, int(index), *where) if index < len(draft.raw_blocks):
                problems.append(draft.place(index, fault._replace(where=tuple(where))))
            case _:
                problems.append(draft.source.place(fault))
    for index, block in draft.blocks.items():
        try:
            problems += (draft.place(index, fault) for fault in block.faults())
        except TooCostlyError:
            problems.append(draft.place(index, Fault((), ui("check.too_costly"))))
            break
    return sorted(set(problems))

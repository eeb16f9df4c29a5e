"""Warnings about Markdown that will not show as its author expects."""

import re
from collections.abc import Iterator

from lessons.parsing.fields import excerpt
from lessons.parsing.problems import Fault
from lessons.parsing.scalars import is_label, is_prose
from lessons.parsing.source import Source, texts
from lessons.text.markdown import block_tokens, inline_tokens
from lessons.text.strings import ui

_MARKS = {"strong_open", "em_open", "term", "link_open"}
_LIST_OR_TABLE = re.compile(r"\|\s*:?-{2,}|\n\s*([-*]|\d+\.)\s")
_HALF_A_TERM = re.compile(r"\[\[[\w' ]{1,40}\](?!\])|(?<!\[)\[[\w' ]{1,40}\]\]")
_BAR = re.compile(r"\[\[[^\[\]]*\]\]|\\\||(\|)")


def _is_marked(text: str) -> bool:
    tokens = inline_tokens(text) if re.search(r"[*_\[]", text[:200]) else ()
    return any(one.type in _MARKS for token in tokens for one in token.children or ())


def _cells(row: str) -> int:
    return 1 + _BAR.findall(row.strip().strip("|")).count("|")


def _layout_slips(text: str) -> Iterator[str]:
    if half := _HALF_A_TERM.search(text):
        yield ui("check.half_a_term", words=half[0])
    if not re.search(r"\||^-\s\d", text, re.MULTILINE):
        return
    lines, tokens, columns = text.split("\n"), block_tokens(text), 0
    for index, token in enumerate(tokens):
        first, end = token.map or (0, 0)
        if token.type == "table_open":
            columns = _cells(lines[first])
        elif token.type == "tr_open" and _cells(lines[first]) > columns:
            yield ui("check.lost_cells", line=excerpt(lines[first]))
        elif token.type == "paragraph_open":
            if re.search(r"^\|.*\|\s\|", tokens[index + 1].content, re.MULTILINE):
                yield ui("check.not_a_table")
        elif token.type == "bullet_list_open":
            dashed = [line for line in lines[first:end] if line.startswith("-")]
            if len(dashed) == 1 and re.match(r"-\s\d", lines[first]):
                yield ui("check.lone_dash", line=excerpt(lines[first]))


def markup_faults(source: Source) -> Iterator[Fault]:
    for where, text in texts(source.data):
        keys = tuple(step.lower() if isinstance(step, str) else step for step in where)
        if is_prose(keys):
            yield from (Fault(where, message, warning=True) for message in _layout_slips(text))
        elif is_label(keys) and _is_marked(text):
            yield Fault(where, ui("check.marked_label", key=keys[-1]), warning=True)
        elif keys[-1:] == ("text",) and _LIST_OR_TABLE.search(text):
            yield Fault(where, ui("check.one_line"), warning=True)

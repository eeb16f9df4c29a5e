"""YAML as plain text, lists and mappings, each with its line.

The tree is built from the parser's events, so no tag is ever executed, and size, depth and
aliases are counted before they cost anything.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from lessons.parsing.decoding import MAX_BYTES, ODD_SPACE, Decoded, decode
from lessons.parsing.problems import ContentError, Fault, Problem, Where
from lessons.parsing.scalars import Scalar, line_of, written
from lessons.parsing.syntax import explain
from lessons.text.strings import ui

MAX_DEPTH = 16
MAX_VALUES = 200_000
_PLAIN_TAGS = {None, "!"} | {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float")}


@dataclass(frozen=True)
class Source:
    data: Any
    lines: dict[Where, int]  # keyed by lower-case keys, since "Title" is read as "title"
    problems: tuple[Problem, ...]
    swallowed: tuple[tuple[str, int], ...]  # what looks like a key inside a text, and its line
    text: str

    def line(self, where: Where) -> int:
        """The line of the deepest known place; steps that the file lacks are skipped."""
        found: Where = ()
        for step in where:
            deeper = (*found, step.lower() if isinstance(step, str) else step)
            if deeper in self.lines:
                found = deeper
        return self.lines.get(found, 1)

    def place(self, fault: Fault) -> Problem:
        return Problem(self.line(fault.where), fault.message, fault.warning)


def texts(data: Any, where: Where = ()) -> Iterator[tuple[Where, str]]:
    if isinstance(data, str):
        yield where, data
    elif data:
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from texts(value, (*where, key))


def read_source(
    raw: bytes, limit: int = MAX_BYTES, values: int = MAX_VALUES, *, any_encoding: bool = False
) -> Source:
    file = decode(raw, limit, any_encoding=any_encoding)
    try:
        return _Builder(file, values).document()
    except yaml.MarkedYAMLError as error:
        raise ContentError(explain(error, file.text, MAX_DEPTH)) from None


class _Builder:
    def __init__(self, file: Decoded, most_values: int) -> None:
        self.file, self.text, self.most_values = file, file.text, most_values
        self.events: Iterator[Any] = yaml.parse(file.text, yaml.CBaseLoader)
        self.lines: dict[Where, int] = {}
        self.problems = list(file.warnings)
        self.swallowed: list[tuple[str, int]] = []
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # value, size, height
        self.size = self.deepest = 0

    def document(self) -> Source:
        data = None
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                found = self.node(next(self.events), ())
                if data is not None and found is not None:
                    raise ContentError(Problem(line_of(event), ui("check.two_documents")))
                data = data if found is None else found
        if data is None:
            raise ContentError(Problem(1, ui("check.empty")))
        return Source(data, self.lines, tuple(self.problems), tuple(self.swallowed), self.text)

    def grow(self, event: Any, size: int, depth: int) -> None:
        self.size += size
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH:
            raise ContentError(Problem(line_of(event), ui("check.too_deep", limit=MAX_DEPTH)))
        if self.size > self.most_values:
            raise ContentError(
                Problem(line_of(event), ui("check.too_many", limit=self.most_values))
            )

    def node(self, event: Any, where: Where) -> Any:
        self.lines.setdefault(where, line_of(event))
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise ContentError(Problem(line_of(event), ui("check.star")))
            value, size, height = self.anchors[str(event.anchor)]
            self.grow(event, size, len(where) + height)
            return value
        if event.tag not in _PLAIN_TAGS:
            raise ContentError(Problem(line_of(event), ui("check.tag", tag=event.tag[-60:])))
        size_before, deepest_before, self.deepest = self.size, self.deepest, 0
        # A long text weighs more than one value, or aliases could multiply it for free.
        self.grow(event, 1 + len(getattr(event, "value", "")) // 20, len(where))
        if isinstance(event, yaml.ScalarEvent):
            value = self.scalar(event, where)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self.sequence(event, where)
        else:
            value = self.mapping(event, where)
        if event.anchor:
            self.anchors[event.anchor] = value, self.size - size_before, self.deepest - len(where)
        self.deepest = max(self.deepest, deepest_before)
        return value

    def scalar(self, event: Any, where: Where) -> str | None:
        scalar = Scalar(event, where, self.file)
        self.problems += scalar.problems()
        self.swallowed += scalar.swallowed_keys()
        return scalar.value

    def without_value(self, key: Any) -> bool:
        """Between braces, a key that no colon follows is a piece of something else."""
        if self.text.startswith(":", key.end_mark.index):
            return False
        if re.search(f":[{ODD_SPACE}]", key.value):
            self.problems.append(Problem(line_of(key), ui("check.odd_space")))
        elif not self.splits_a_decimal(key):
            self.problems.append(
                Problem(line_of(key), ui("check.comma", key=key.value.strip()[:60]))
            )
        return True

    def splits_a_decimal(self, event: Any) -> bool:
        start = event.start_mark.index
        around = self.text[max(0, start - 2) : start + 1]
        if not isinstance(event, yaml.ScalarEvent) or not re.fullmatch(r"\d,\d", around):
            return False
        self.problems.append(Problem(line_of(event), ui("check.decimal_comma")))
        return True

    def sequence(self, start: Any, where: Where) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            # "[10,4]" is two dice, but "[1,5 m]" was meant as one distance.
            suspect = start.flow_style and re.match(r"\d+(\s|m$)", getattr(event, "value", ""))
            if not (suspect and self.splits_a_decimal(event)):
                items.append(self.node(event, (*where, len(items))))
        return items

    def mapping(self, start: Any, where: Where) -> dict[str, Any]:
        items: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise ContentError(Problem(line_of(event), ui("check.brace")))
            key = written(event).strip()
            self.lines.setdefault((*where, key.lower()), line_of(event))
            value = self.node(next(self.events), (*where, key.lower()))
            bare = start.flow_style and value is None
            sources = value if isinstance(value, list) else [value]
            if key == "<<" and all(isinstance(source, dict) for source in sources):
                for source in reversed(sources):  # in a list, the first one wins
                    merged = _overridden(merged, source)
            elif bare and self.without_value(event):
                continue
            elif key in items and key in ("type", "id", "text") and not start.flow_style:
                # Two items have run together, so every other message would be about neither.
                raise ContentError(Problem(line_of(event), ui("check.missing_dash", key=key)))
            elif key in items:
                self.problems.append(
                    Problem(line_of(event), ui("check.repeated_key", key=key[:60]))
                )
            else:
                items[key] = value
        return _overridden(merged, items)


def _overridden(base: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """A key replaces a merged one whatever its case, and takes its place in the order."""
    spelling = {key.lower(): key for key in own}
    kept = {
        key if key in own else spelling.get(key.lower(), key): value for key, value in base.items()
    }
    return kept | own

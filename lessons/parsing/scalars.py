"""One value of a YAML file, read beside the lines that it was written on."""

import re
from collections.abc import Iterator
from textwrap import dedent
from typing import Any

from lessons.parsing.decoding import CONTROL, Decoded
from lessons.parsing.fields import MAX_TEXT
from lessons.parsing.layout import as_meant
from lessons.parsing.problems import ContentError, Problem, Where
from lessons.text.strings import ui

_PROSE = ("text", "intro", "why", "hint", "reminder", "mission", "mentor", "notes")
_LABELS = ("title", "name", "target", "tag", "more", "cost", "damage_label", "bonus_label")
_NULLS = ("", "~", "null", "Null", "NULL")
_KEY = re.compile(r"\s*(?:- +)?([a-zA-Z][a-z_]*)(?:(?<=[a-z]):|\s:(?=\s\S+$))(?:\s|$)")
_THOUSANDS = re.compile(r"[+−-]?([1-9]\d{0,2})[.,]000")


def line_of(event: Any) -> int:
    return int(event.start_mark.line) + 1


def written(event: Any) -> str:
    """Between double quotes, a backslash can spell a character that the file could not hold."""
    if CONTROL.search(event.value):
        raise ContentError(Problem(line_of(event), ui("check.backslash")))
    return str(event.value)


def is_prose(where: Where) -> bool:
    """An option is one line, and its text is the key of stored answers."""
    if len(where) > 2 and (where[-3], where[-1]) == ("options", "text"):
        return False
    return bool(where) and where[-1] in _PROSE


def is_label(where: Where) -> bool:
    return bool(where) and where[-1] in _LABELS


class Scalar:
    def __init__(self, event: Any, where: Where, file: Decoded) -> None:
        self.event, self.where, self.file = event, where, file
        self.is_words = is_label(where) or (bool(where) and where[-1] in _PROSE)

    def _lines(self) -> tuple[int, list[str]]:
        """Where the text starts, and its lines without their margin."""
        event, first = self.event, line_of(self.event)
        head, *lines = self.file.text[event.start_mark.index : event.end_mark.index].split("\n")
        if event.style in ("|", ">"):
            return first + 1, dedent("\n".join(lines)).split("\n")
        if event.style and lines:
            head, lines[-1] = head[1:], lines[-1][:-1]
        return first, [line.strip() for line in (head, *lines)]

    @property
    def value(self) -> str | None:
        event = self.event
        if not event.style and event.value in _NULLS:
            return None
        value = written(event)
        several = event.end_mark.line > event.start_mark.line
        if not (several and is_prose(self.where) and len(value) <= MAX_TEXT + 1):
            return value
        first, lines = self._lines()
        if " ".join(lines).split() != value.split():  # it holds an escape, or follows an anchor
            return value
        padded = self.file.padded
        # Spaces after the key as well are an editor's padding, and not line breaks.
        stray = first - 1 in padded
        broken = () if stray else {n for n in range(len(lines)) if first + n in padded}
        meant = as_meant(lines, broken, folded=event.style != "|")
        return meant if len(meant) <= MAX_TEXT else value

    def swallowed_keys(self) -> Iterator[tuple[str, int]]:
        """The lines of a text that look like a key, and might be one indented too far."""
        if self.is_words and self.event.style in ("|", ">"):
            first, lines = self._lines()
            for number, line in enumerate(lines, first):
                if key := _KEY.match(line):
                    yield key[1].lower(), number

    def problems(self) -> Iterator[Problem]:
        """What YAML drops or bends without a word."""
        event, line = self.event, self.event.end_mark.line + 1
        after = self.file.text[event.end_mark.index : event.end_mark.index + 60].partition("\n")[0]
        if event.value and not event.style and re.match(r" #\d", after):
            yield Problem(line, ui("check.number_sign"))
        # Two spaces before it and one after are how a comment is set off on purpose.
        elif self.is_words and not event.style and re.match(r" #.|\s+#\S", after):
            yield Problem(line, ui("check.cut_at_hash", lost=after.strip()), warning=True)
        if self.is_words and (event.tag == "!" or not re.match(r"[\w-]{2}", event.anchor or "ok")):
            yield Problem(line_of(event), ui("check.dropped_sign"), warning=True)
        if not self.is_words and (found := _THOUSANDS.fullmatch(event.value.strip())):
            message = ui("check.thousands", value=found[0], units=found[1])
            yield Problem(line, message, warning=True)

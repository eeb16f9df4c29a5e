"""A lesson file: a title and blocks."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field

from lessons.blocks.base import Block
from lessons.blocks.reading import Step
from lessons.blocks.registry import BLOCK_TYPES, block_class
from lessons.parsing.decoding import MAX_BYTES
from lessons.parsing.fields import Model, Text, Title, keyword
from lessons.parsing.problems import Fault, Problem, refuse_errors
from lessons.parsing.slips import with_slips
from lessons.parsing.source import MAX_VALUES, Source, read_source
from lessons.parsing.validation import not_among, validated
from lessons.text.strings import ui


class LessonFile(Model):
    title: Title
    intro: Text | None = None
    blocks: Annotated[list[Any], Field(max_length=10_000)]


@dataclass(frozen=True, eq=False)
class Lesson:
    title: str
    intro: str | None
    blocks: tuple[Block, ...]
    warnings: tuple[Problem, ...] = ()

    @property
    def steps(self) -> list[Step]:
        return [block for block in self.blocks if isinstance(block, Step)]


def field_of(raw: Any, name: str) -> Any:
    """A key of data that has not been validated, whatever its case."""
    items = raw.items() if isinstance(raw, dict) else ()
    return next((value for key, value in items if key.lower() == name), None)


def read_block(raw: Any) -> Block | list[Fault]:
    if not isinstance(raw, dict):
        return [Fault((), ui("check.at_key", key="blocks", cause=ui("check.not_mapping")))]
    if (kind := keyword(field_of(raw, "type"))) is None:
        return [Fault((), ui("check.missing_key", key="type"))]
    if not isinstance(kind, str) or kind not in BLOCK_TYPES:
        cause = not_among(kind, BLOCK_TYPES)
        return [Fault(("type",), ui("check.at_key", key="type", cause=cause))]
    typed = {key: kind if key.lower() == "type" else value for key, value in raw.items()}
    return validated(block_class(kind), typed)


class Draft:
    """A lesson as far as it could be read, so that all its problems are reported at once."""

    def __init__(
        self,
        raw: bytes,
        limit: int = MAX_BYTES,
        values: int = MAX_VALUES,
        *,
        any_encoding: bool = False,
    ) -> None:
        self.source: Source = read_source(raw, limit, values, any_encoding=any_encoding)
        self.problems = list(self.source.problems)
        self.header = validated(LessonFile, self.source.data)
        if isinstance(self.header, list):
            self.problems += map(self.source.place, self.header)
        listed = field_of(self.source.data, "blocks")
        self.raw_blocks: list[Any] = listed if isinstance(listed, list) else []
        self.blocks: dict[int, Block] = {}
        for index, raw_block in enumerate(self.raw_blocks):
            block = read_block(raw_block)
            if isinstance(block, list):
                self.problems += (self.place(index, fault) for fault in block)
            else:
                self.blocks[index] = block
        self.problems = with_slips(self.problems, self.source)

    def place(self, index: int, fault: Fault) -> Problem:
        message = fault.message
        if isinstance(name := field_of(self.raw_blocks[index], "id"), str):
            message = ui("check.in_block", id=" ".join(name.split())[:120], message=message)
        return Problem(self.source.line(("blocks", index, *fault.where)), message, fault.warning)

    def ids(self) -> Iterator[tuple[int, str]]:
        for index, raw_block in enumerate(self.raw_blocks):
            if isinstance(name := field_of(raw_block, "id"), str):
                yield index, name.strip()

    def lesson(self) -> Lesson:
        warnings = refuse_errors(self.problems)
        assert not isinstance(self.header, list)  # its faults are among the problems
        return Lesson(self.header.title, self.header.intro, tuple(self.blocks.values()), warnings)

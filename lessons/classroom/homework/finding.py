"""Where a progress code stands in a line. Only its checksum tells it from the words around it."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from lessons.course.code import FORMATS, bare, is_sound

_GAP = r"[\s.\-\u2010-\u2015\u2212]+"
_GROUP = re.compile(r"(?<![^\W_])[A-Za-z0-9]+(?![^\W_])")
_RUN = re.compile(rf"{_GROUP.pattern}(?:{_GAP}{_GROUP.pattern})*")
_LIKE_A_CODE = re.compile(
    rf"(?<![^\W_])[a-z][a-z0-9]{{2,3}}(?:{_GAP}[a-z0-9]{{1,5}}(?![^\W_]))+|\b[a-z][a-z0-9]{{9,}}",
    re.IGNORECASE,
)
_MOST_STARTS = 16  # words in A or B that are tried as the start of a code
_LONGEST = 130  # characters of a code, without its dashes


class Found(NamedTuple):
    start: int
    end: int
    code: str


def _from(groups: Sequence[Found]) -> Found | None:
    code = ""
    for group in groups:
        code += group.code
        if is_sound(code):
            return Found(groups[0].start, group.end, code)
        if len(code) > _LONGEST:
            break
    return None


def _starts(line: str) -> Iterator[list[Found]]:
    """From each group that could open a code, all those that follow it with only gaps between."""
    for run in _RUN.finditer(line):
        groups = [Found(*one.span(), bare(one[0])) for one in _GROUP.finditer(line, *run.span())]
        yield from (groups[rank:] for rank, one in enumerate(groups) if one.code[0] in FORMATS)


def codes_in(line: str) -> Iterator[Found]:
    end = 0
    for groups in islice(_starts(line), _MOST_STARTS):
        if groups[0].start >= end and (found := _from(groups)):
            end = found.end
            yield found


def lookalikes(line: str) -> list[str]:
    """What may have been meant as a code: letters and digits, mixed or in dashed groups."""
    return [
        text
        for text in _LIKE_A_CODE.findall(line)
        if len(bare(text)) >= 7 and re.search(r"[a-z]\d|\d[a-z]|-\w{4}-", text, re.IGNORECASE)
    ]

"""What a teacher pasted, line by line: the pupils, and a remark on each line that needs one.

Nothing here may be cached or logged, since it holds pupils' names.
"""

import re
import unicodedata
from typing import NamedTuple

from lessons.classroom.homework.finding import codes_in, lookalikes
from lessons.classroom.homework.naming import CODE, is_title, name_in
from lessons.course.carried import Carried
from lessons.course.code import bare, is_sound, read_code
from lessons.parsing.fields import excerpt
from lessons.text.french import fold
from lessons.text.strings import ui
from lessons.text.typed import TypingError

MOST_LINES = 300
MOST_CHARACTERS = 60_000
LONGEST_LINE = 600
_UNSEEN = ("Cc", "Cf", "Cs", "Co")  # controls, direction marks, a byte order mark…


class Pupil(NamedTuple):
    name: str
    code: str
    carried: Carried


class Remark(NamedTuple):
    line: int
    text: str
    cause: str
    refused: bool = True


class Pasted(NamedTuple):
    pupils: tuple[Pupil, ...] = ()
    remarks: tuple[Remark, ...] = ()


def _cleaned(line: str) -> str:
    kept = (char for char in line if char == "\t" or unicodedata.category(char) not in _UNSEEN)
    return unicodedata.normalize("NFC", "".join(kept)).replace("%20", " ")


def _why_no_code(line: str) -> str:
    if not (meant := lookalikes(line)):
        return "no_code"
    return "newer" if any(is_sound(bare(text)) for text in meant) else "mistyped"


def _pupil(line: str) -> Pupil:
    if len(line) > LONGEST_LINE:
        raise TypingError(ui("homework.line.too_long", limit=LONGEST_LINE))
    if not (found := list(codes_in(line))):
        raise TypingError(ui(f"homework.line.{_why_no_code(line)}"))
    if len({one.code for one in found}) > 1:
        raise TypingError(ui("homework.line.two_codes"))
    for start, end, _ in reversed(found):
        line = line[:start] + CODE + line[end:]
    return Pupil(name_in(line), found[0].code, read_code(found[0].code))


def _lines(text: str) -> list[tuple[int, str]]:
    """Those that say something, with their numbers."""
    if len(text) > MOST_CHARACTERS:
        raise TypingError(ui("homework.too_long", limit=MOST_CHARACTERS))
    numbered = enumerate(re.split(r"\r\n?|[\n\u2028]", text), 1)
    lines = [(rank, _cleaned(line)) for rank, line in numbered if re.search(r"[^\W_]", line)]
    if len(lines) > MOST_LINES:
        raise TypingError(ui("homework.too_many", limit=MOST_LINES))
    if not lines:
        raise TypingError(ui("homework.empty"))
    return lines


def read_pasted(text: str) -> Pasted:
    """Two codes under one name make two rows, since a class may have two Léa."""
    lines = _lines(text)
    pupils: list[Pupil] = []
    remarks: list[Remark] = []
    seen: dict[str, dict[str, int]] = {}  # by name, the line of each code
    for rank, line in lines:
        try:
            pupil = _pupil(line)
        except TypingError as error:
            if lookalikes(line[:LONGEST_LINE]) or not is_title(line, first=rank == lines[0][0]):
                remarks.append(Remark(rank, excerpt(line), str(error)))
            continue
        earlier = seen.setdefault(fold(pupil.name), {}) if pupil.name else {}
        cause, first = None, earlier.get(pupil.code) or min(earlier.values(), default=0)
        if pupil.code in earlier:
            cause = "repeated"
        elif earlier or not pupil.name:
            cause = "namesake" if earlier else "no_name"
            name = ui(f"homework.name.{cause}", name=pupil.name, line=rank)
            pupils.append(pupil._replace(name=name))
        else:
            pupils.append(pupil)
        earlier.setdefault(pupil.code, rank)
        if cause:
            said = ui(f"homework.line.{cause}", line=first)
            remarks.append(Remark(rank, excerpt(line), said, refused=False))
    return Pasted(tuple(pupils), tuple(remarks))

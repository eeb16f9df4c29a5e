"""The pupil's name, out of what surrounds a code: a spreadsheet's cells, or a message."""

import csv
import re

from lessons.parsing.fields import excerpt
from lessons.text.french import fold
from lessons.text.strings import template

CODE = "\ue000"  # stands where the code was
_LONGEST_NAME = 80
_DELIMITER = re.compile(rf"([;,|])[\s\"]*{CODE}|{CODE}[\s\"]*([;,|])")
_LINK = re.compile(rf"(?:https?://|www\.)[^\s\"]*|\S*[?&#]\w+={CODE}\S*", re.IGNORECASE)
_MOMENT = r"\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}|\d{1,2}[:h]\d\d(?::\d\d)?"
_STAMP = re.compile(rf"^\[?(?:(?:{_MOMENT})[\s,à]*){{1,2}}\]?(?:\s+|$)")
_MAIL = re.compile(r"<?(?<![\w.+-])[\w.+-]+@[\w-]+\.[\w.-]+>?")
_LABEL = re.compile(template("homework.words.label", {}), re.IGNORECASE)
_BULLET = re.compile(r"^(?:[-–—•*]|\d{1,3}[.)])\s+")
_CLAUSES = re.compile(rf"{CODE}[-–—]*|\s*:(?:\s+|$)|\s[-–—]+\s")
_QUOTES = "\"'«»“”‘’`"
_OPENING = re.compile(rf"^(?:[\s,;:.|/)\]>→{_QUOTES}]|[-–—=]+(?![\w(]))+")
_CLOSING = re.compile(rf"[\s,;:|/(\[<→=\-–—_{_QUOTES}]+$|\s*[-=]>\s*$")
_WORD = re.compile(r"[^\W_]+(?:[-'’][^\W_]+)*")
_ELIDED = re.compile(r"\b(?:[cdjlm]|qu)['’](?=[a-zé]|(?<=\bd['’]))")


def _listed(name: str) -> set[str]:
    return set(template(f"homework.words.{name}", {}).split())


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", fold(text)))


def is_title(line: str, *, first: bool) -> bool:
    words = _words(line)
    asks = first and "code" in words and bool(words & _listed("name"))
    return asks or words <= _listed("name") | _listed("title")


def _cells(line: str) -> list[str]:
    found = _DELIMITER.search(line)
    delimiter = "\t" if "\t" in line else found and (found[1] or found[2])
    if not delimiter:
        return [line]
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))


def _trimmed(piece: str) -> str:
    piece = _CLOSING.sub("", _OPENING.sub("", piece)).strip()
    return piece[1:-1] if re.fullmatch(r"\([^()]*\)|\[[^\[\]]*\]", piece) else piece


def _named_in(sentences: list[str]) -> list[str]:
    """The words that no message needs, and only those with a capital if there are any."""
    text = re.sub(template("homework.words.teacher", {}), " ", " , ".join(sentences))
    idle = _listed("message") | _listed("idle")
    words = [word for word in _WORD.findall(_ELIDED.sub(" ", text)) if fold(word) not in idle]
    return [word for word in words if not word.islower() and word[0].isalpha()] or words


def name_in(line: str) -> str:
    """Empty if there is none. A date or an e-mail address is kept only if it is all there is."""
    line = _BULLET.sub("", line.strip(" "))
    cells = [_LINK.sub(CODE, cell).strip() for cell in _cells(line)]
    for kept in ([_MAIL.sub("", _STAMP.sub("", cell)) for cell in cells], cells):
        pieces = [
            _trimmed(piece) for cell in kept for piece in _CLAUSES.split(_LABEL.sub("", cell))
        ]
        pieces = [piece for piece in pieces if _WORD.search(piece)]
        sentences = [piece for piece in pieces if _words(piece) & _listed("message")]
        plain = [piece for piece in pieces if piece not in sentences]
        if name := excerpt(" ".join(plain or _named_in(sentences)), _LONGEST_NAME):
            return name
    return ""

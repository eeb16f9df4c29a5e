"""The text of a file, however it was saved."""

import codecs
import re
import unicodedata

from lessons.reading.problems import ContentError, Problem
from lessons.strings import ui

MAX_BYTES = 2_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
ODD_SPACE = "\u00a0\u202f\u2007\u2009"
_INDENT = re.compile(rf"^[ \t{ODD_SPACE}]*(?:-[ \t{ODD_SPACE}]+)*", re.MULTILINE)
_KEY_GAP = re.compile(rf"^( *(?:- +)*[a-z_]+:)[{ODD_SPACE}]+", re.MULTILINE | re.IGNORECASE)
_TRAILING = re.compile(rf"(?<![ \t{ODD_SPACE}])[ \t{ODD_SPACE}]+$", re.MULTILINE)
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def _encoding(raw: bytes) -> str:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return encoding
    head = raw[:200]
    if head.count(0) > len(head) // 3:  # UTF-16 without its mark
        return "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    return "utf-8"


def _decode_line(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="surrogateescape")


def decode(raw: bytes, limit: int = MAX_BYTES) -> str:
    if len(raw) > limit:
        raise ContentError(Problem(1, ui("check.too_big", limit=limit // 1000)))
    try:
        text = raw.decode(_encoding(raw))
    except UnicodeDecodeError:
        # Line by line: a UTF-8 file may have had one line added by an older editor.
        text = "".join(map(_decode_line, raw.splitlines(keepends=True)))
    text = re.sub("\r\n?|[\u2028\u2029]", "\n", text.rstrip("\x1a"))
    text = unicodedata.normalize("NFC", re.sub("[\ufeff\u200b]", "", text))
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise ContentError(Problem(line, ui("check.not_text")))
    # Word processors put no-break spaces where YAML needs plain ones. Inside a text they stay.
    text = _INDENT.sub(lambda found: re.sub(f"[{ODD_SPACE}]", " ", found[0]), text)
    return _TRAILING.sub("", _KEY_GAP.sub(r"\1 ", text))

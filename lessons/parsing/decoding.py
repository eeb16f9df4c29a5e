"""The text of a file. The served course is UTF-8; a teacher's file is read however it was saved."""

import re
import unicodedata
from typing import NamedTuple

from lessons.parsing.problems import ContentError, Problem
from lessons.text.strings import ui

MAX_BYTES = 2_000_000

_UNICODE = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
)
_LEGACY = {"cp1252": "Windows-1252", "mac-roman": "Mac Roman"}
ODD_SPACE = "\u00a0\u202f\u2007\u2009"
_INDENT = re.compile(rf"^[ \t{ODD_SPACE}]*(?:-[ \t{ODD_SPACE}]+)*", re.MULTILINE)
_KEY_GAP = re.compile(
    rf"^( *(?:- +)*[a-z_]+)[ {ODD_SPACE}]?:[{ODD_SPACE}]+", re.MULTILINE | re.IGNORECASE
)
_TRAILING = re.compile(rf"(?<![ \t{ODD_SPACE}])[ \t{ODD_SPACE}]+$", re.MULTILINE)
CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"%PDF-", b"\xd0\xcf\x11\xe0")  # RTF, Office, PDF
_MOST_ACCENTS = 30  # on one letter; normalising a longer run takes quadratic time
# Word's line break and page break part lines or words. Its two own hyphens, and its cell mark.
_WORD = (
    (re.compile(r"(?<![^\n])[\x0b\x0c]+"), ""),
    (re.compile(r"[\x0b\x0c](?= {2}|#|(?:title|intro|blocks):)"), "\n"),
    (re.compile(r"[\x07\x0b\x0c]"), " "),
    (re.compile(r"(?<=\w)\x1e(?=\w)"), "-"),
    (re.compile(r"(?<=\w)\x1f(?=\w)"), ""),
)


class Decoded(NamedTuple):
    text: str
    padded: frozenset[int]  # the lines that ended in two spaces, Markdown's line break
    warnings: list[Problem]


def _decoded(raw: bytes, encoding: str) -> str:
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = raw[: error.start].decode(encoding, "replace").count("\n") + 1
        raise ContentError(Problem(line, ui("check.damaged"))) from None


def _as_saved(raw: bytes, limit: int) -> tuple[str, list[Problem]]:
    # Here, because chardet alone would add some 37 MB to a server that is sent no file.
    import chardet
    import ftfy

    known = (*_UNICODE, *_LEGACY)
    found = chardet.detect(raw, include_encodings=known, max_bytes=limit, compat_names=False)
    if (encoding := found["encoding"]) is None:
        raise ContentError(Problem(1, ui("check.binary")))
    # Line by line: a UTF-8 file may have had one line added by an older editor.
    lines = [*map(ftfy.fix_encoding, re.split(r"\r\n?|\n", _decoded(raw, encoding)))]
    accented = next((n for n, line in enumerate(lines, 1) if not line.isascii()), None)
    warnings = []
    if accented and encoding in _LEGACY:
        message = ui("check.legacy_encoding", encoding=_LEGACY[encoding])
        warnings.append(Problem(accented, message, warning=True))
    return "\n".join(lines), warnings


def _refuse_piled_accents(text: str) -> None:
    for run in re.finditer(rf"[^\x00-\u02ff]{{{_MOST_ACCENTS + 1},}}", text):
        kinds = "".join(unicodedata.category(char)[0] for char in run[0])
        if "M" * (_MOST_ACCENTS + 1) in kinds:
            raise ContentError(Problem(text.count("\n", 0, run.start()) + 1, ui("check.piled")))


def _unfenced(text: str) -> str:
    """Without the Markdown fence that comes along from a guide or a chat. No line moves."""
    opening, body = re.match(r"(\n*)```\w*(?=\n)", text), text.rstrip()
    if opening and body[opening.end() :].endswith("\n```"):
        return opening[1] + body[opening.end() : -3]
    return text


def decode(raw: bytes, limit: int = MAX_BYTES, *, any_encoding: bool = False) -> Decoded:
    if raw.startswith(_DOCUMENTS):
        raise ContentError(Problem(1, ui("check.document")))
    if len(raw) > limit:
        raise ContentError(Problem(1, ui("check.too_big", limit=limit // 1000)))
    text, warnings = _as_saved(raw, limit) if any_encoding else (_decoded(raw, "utf-8"), [])
    text = _tidied(text)
    padded = (number for number, line in enumerate(text.split("\n"), 1) if line.endswith("  "))
    return Decoded(_unfenced(_TRAILING.sub("", text)), frozenset(padded), warnings)


def _tidied(text: str) -> str:
    text = re.sub("\r\n?|[\u2028\u2029]", "\n", text.rstrip("\x1a"))
    text = re.sub("[\ufeff\u200b]", "", text)
    _refuse_piled_accents(text)
    text = unicodedata.normalize("NFC", text)
    for pattern, replacement in _WORD:
        text = pattern.sub(replacement, text)
    if control := CONTROL.search(text):
        *above, start = text[: control.start()].split("\n")
        message = ui("check.control", code=f"{ord(control[0]):04X}", column=len(start) + 1)
        raise ContentError(Problem(len(above) + 1, message))
    # Word processors put no-break spaces where YAML needs plain ones. Inside a text they stay.
    text = _INDENT.sub(lambda found: re.sub(f"[{ODD_SPACE}]", " ", found[0]), text)
    return _KEY_GAP.sub(r"\1: ", text)

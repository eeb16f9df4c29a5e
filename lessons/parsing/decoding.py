"""The text of a file, however it was saved."""

import codecs
import re
import unicodedata

from lessons.parsing.problems import ContentError, Problem
from lessons.text.strings import ui

MAX_BYTES = 2_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
ODD_SPACE = "\u00a0\u202f\u2007\u2009"
_INDENT = re.compile(rf"^[ \t{ODD_SPACE}]*(?:-[ \t{ODD_SPACE}]+)*", re.MULTILINE)
_KEY_GAP = re.compile(
    rf"^( *(?:- +)*[a-z_]+)[ {ODD_SPACE}]?:[{ODD_SPACE}]+", re.MULTILINE | re.IGNORECASE
)
_TRAILING = re.compile(rf"(?<![ \t{ODD_SPACE}])[ \t{ODD_SPACE}]+$", re.MULTILINE)
CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"%PDF-", b"\xd0\xcf\x11\xe0")  # RTF, Office, PDF
_FRENCH = re.compile("[àâçéèêëîïôœùûüÀÂÇÉÈÊËÎÔŒ«»‘’“”…–—•°×€™\u00a0]")
_MOST_ACCENTS = 30  # on one letter; normalising a longer run takes quadratic time


def _encoding(raw: bytes) -> str:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return encoding
    head = raw[:200]
    if head.count(0) <= len(head) // 3:
        return "utf-8"
    bits, step = (32, 4) if head.count(0) > 2 * len(head) // 3 else (16, 2)  # with no mark
    little = head[step - 1 :: step].count(0) > head[::step].count(0)
    return f"utf-{bits}-{'le' if little else 'be'}"


def _utf8(line: bytes) -> str | None:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return None


def _decode_legacy(raw: bytes) -> str:
    """Line by line: a UTF-8 file may have had one line added by an older editor."""
    lines = [(line, _utf8(line)) for line in raw.splitlines(keepends=True)]
    older = b"".join(line for line, text in lines if text is None)
    encoding = max(
        ("cp1252", "mac-roman"),
        key=lambda name: len(_FRENCH.findall(older.decode(name, "replace"))),
    )
    return "".join(text or line.decode(encoding, "surrogateescape") for line, text in lines)


def _refuse_piled_accents(text: str) -> None:
    for run in re.finditer(rf"[^\x00-\u02ff]{{{_MOST_ACCENTS + 1},}}", text):
        kinds = "".join(unicodedata.category(char)[0] for char in run[0])
        if "M" * (_MOST_ACCENTS + 1) in kinds:
            raise ContentError(Problem(text.count("\n", 0, run.start()) + 1, ui("check.not_text")))


def _unfenced(text: str) -> str:
    """Without the Markdown fence that comes along from a guide or a chat. No line moves."""
    opening, body = re.match(r"(\n*)```\w*(?=\n)", text), text.rstrip()
    if opening and body[opening.end() :].endswith("\n```"):
        return opening[1] + body[opening.end() : -3]
    return text


def _mended(text: str) -> str:
    """Line by line: a UTF-8 file may have had one line added by an older editor."""
    import ftfy

    return "".join(map(ftfy.fix_encoding, re.split(r"([\r\n]+)", text)))


def decode(raw: bytes, limit: int = MAX_BYTES, *, any_encoding: bool = False) -> str:
    if raw.startswith(_DOCUMENTS):
        raise ContentError(Problem(1, ui("check.document")))
    if len(raw) > limit:
        raise ContentError(Problem(1, ui("check.too_big", limit=limit // 1000)))
    encoding = _encoding(raw)
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding != "utf-8":
            line = raw[: error.start].decode(encoding, "replace").count("\n") + 1
            raise ContentError(Problem(line, ui("check.damaged"))) from None
        text = _decode_legacy(raw)
    text = _mended(text) if any_encoding else text
    text = re.sub("\r\n?|[\u2028\u2029]", "\n", text.rstrip("\x1a"))
    text = re.sub("[\ufeff\u200b]", "", text)
    _refuse_piled_accents(text)
    text = unicodedata.normalize("NFC", text)
    if control := CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise ContentError(Problem(line, ui("check.not_text")))
    # Word processors put no-break spaces where YAML needs plain ones. Inside a text they stay.
    text = _INDENT.sub(lambda found: re.sub(f"[{ODD_SPACE}]", " ", found[0]), text)
    return _unfenced(_TRAILING.sub("", _KEY_GAP.sub(r"\1: ", text)))

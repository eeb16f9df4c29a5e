"""Why a file is not YAML, in French. The parser's words are English, and its line is often late."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import yaml

from lessons.parsing.problems import Problem
from lessons.text.strings import ui

_KEY = r"[ -]*\w+\s?: +"
_IS_KEY = re.compile(r" *(- +)*(\w+|<<|\"[^\"]*\")\s?:(\s|$)")
_WITHOUT_COLON = re.compile(
    r" *(- +)?([a-z_]+( +\S+|( ?[;=]| [{\[]).*)|(hint|reminder|why|title) .*)"
)
_OPENS_A_TEXT = re.compile(r"([ -]*)\w+\s?: +[>|][+-]?( +#.*)?")
_CAUSES = (
    (r"^[ -]*\t", "tab"),
    (r"^ *[–—−•]\s", "dash"),
    (rf"^{_KEY}[>|][–—−]", "long_dash"),
    (rf"^{_KEY}(>-|\|-) *[^\s#]|^{_KEY}-?> *$", "after_opening"),
    (rf"^{_KEY}(?P<sign>[>|](?![+-]?( +#.*)?$)|[-?](?=\s|$)|[,\]}}])", "leading_sign"),
    (rf"(^ *- +|^{_KEY}|[{{,] *\w+\s?: +|\[)[“‘«][^”»]*[:{{\[]", "curly"),
    (r"(^[ -]*|[:\[,] +)'[^']*\w'\w", "apostrophe"),
    (rf"^{_KEY}(\"[^\"]*\"|'[^']*')\s*[^\s#]", "after_quote"),
    (rf"^{_KEY}[^\s'\"\[{{|>].*:(\s|$)", "colon"),
    (r"(^[ -]*|: +)(\*|\[\[|[`@%])", "star"),
    (rf"^{_KEY}(\{{[^{{}}:]*\}}|\[[^\[\]]*\])\s*[^\s#,\]}}]", "brace"),
    (r"^[ -]*\w+:[^\s]", "no_space"),
    (r"^ *-[a-z_]+\s?: ", "tight_dash"),
    (r"[{\[][^\"'}\]]* #.*[}\]]", "number_sign"),
    (r"[{,] *\w+\s?: +[^\s'\"\[{,][^,\"]*[{\[]|[{,] *\w+\s?: +\[\[", "bracket_in_braces"),
    (r"^[^\"]*\"[^\"]*$|: +\".*\"[^,\]}]*\w$|: +'[^']*$", "quote"),
)


def _margin(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


class _Line(NamedTuple):
    rank: int
    words: str
    ends_a_text: bool  # opened by `>-` or `|`
    leaves_it_empty: bool


def _outside_texts(lines: Sequence[str]) -> Iterator[_Line]:
    """Each line that YAML reads as structure."""
    key_at = text_at = None
    for index, line in enumerate(lines):
        if not line.strip():
            continue
        if key_at is not None and _margin(line) >= (text_at or key_at + 1):
            text_at = text_at or _margin(line)
            continue
        closes, empty, key_at, text_at = key_at is not None, text_at is None, None, None
        if opening := _OPENS_A_TEXT.fullmatch(line[:500]):
            key_at = len(opening[1])
        if not line.lstrip().startswith("#"):
            yield _Line(index, line[:500], closes, closes and empty)


def stray_words(text: str) -> Problem | None:
    """Words that belong to no key: a heading above the file, or a paragraph out of its margin."""
    for rank, (index, line, closes, empty) in enumerate(_outside_texts(text.split("\n"))):
        if empty and not _IS_KEY.match(line) and not re.match(r"\s*(-|\w+:)|.*\t", line):
            return Problem(index + 1, ui("check.margin"))
        if _IS_KEY.match(line) or re.match(r"\s*([–—−•{\t]|- +[{\[]|-?\w+:\S|---|\.\.\.)", line):
            continue
        if closes and "\t" not in line:
            lone = _WITHOUT_COLON.fullmatch(line)
            return Problem(index + 1, ui("check.no_colon" if lone else "check.margin"))
        if not rank and re.search(r"^\w+\s?:", text, re.MULTILINE):
            return Problem(index + 1, ui("check.heading", words=line.strip()[:40]))
    return None


def _named(line: str) -> str | None:
    for pattern, cause in _CAUSES:
        if found := re.search(pattern, line):
            return ui(f"check.{cause}", sign=found.groupdict().get("sign"))
    return None


def explain(error: yaml.MarkedYAMLError, text: str, depth: int) -> Problem:
    lines = text.split("\n")
    marks = [mark.line for mark in (error.problem_mark, error.context_mark) if mark]
    suspects = [min(line, len(lines) - 1) for line in marks] or [0]
    if "nesting" in (error.problem or ""):  # the parser looked ahead, and met its own limit first
        return Problem(suspects[0] + 1, ui("check.too_deep", limit=depth))
    if re.search("escape|hexdecimal|hexadecimal", error.problem or ""):
        return Problem(suspects[0] + 1, ui("check.backslash"))
    if (stray := stray_words(text)) and stray.line <= max(suspects) + 1:
        return stray
    context = error.context or ""
    if "block" in context:  # the context is then only where the parent began
        suspects = suspects[:1]
    structure = {index: line for index, line, *_ in _outside_texts(lines[: max(suspects) + 1])}
    above = max((index for index in structure if index < suspects[0]), default=0)
    inside = "flow" in context or "quoted" in context  # which began where the context says
    for index in (*(suspects[::-1] if inside else suspects), above):
        line = lines[index][:500]
        if (index in structure or "\t" in line) and (message := _named(line)):
            return Problem(index + 1, message)
    if "flow" in context:
        return Problem(suspects[-1] + 1, ui("check.brackets"))
    return _misaligned(structure, suspects[-1], above)


def _misaligned(structure: dict[int, str], index: int, above: int) -> Problem:
    for one in (index, above):
        if re.match(r" *(- +)?[a-z_]+([ ;=]|$)", line := structure.get(one, "")) and not (
            _IS_KEY.match(line)
        ):
            return Problem(one + 1, ui("check.no_colon"))
    if above == index:
        return Problem(index + 1, ui("check.syntax"))
    return Problem(index + 1, ui("check.misaligned", above=above + 1))

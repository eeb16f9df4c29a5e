"""The lines of a text that YAML would run together, although their author meant them as lines."""

import re
from collections.abc import Collection, Sequence

_BULLET = re.compile(r"[-*]\s+\S|\+\s+[^\d\s]")
_NUMBERED = re.compile(r"(\d{1,2})[.)]\s+\S")
_TYPED_BULLET = re.compile(r"[•◦▪]\s*|[–—]\s+(?=\D)")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[\s|:-]+")
_RULE = re.compile(r"-{3,}|_{3,}|\*{3,}")
_COMPARISON = re.compile(r"[<>≤≥]=?\s?\d")


def _items(lines: Sequence[str]) -> set[int]:
    """Where a list's items begin. One alone may be a sum, wrapped before its minus sign."""
    found = {n for n, line in enumerate(lines) if _BULLET.match(line) or _TYPED_BULLET.match(line)}
    if len(found) == 1 and (only := min(found)) and not lines[only - 1].endswith(":"):
        found = set()
    numbers = {n: int(one[1]) for n, line in enumerate(lines) if (one := _NUMBERED.match(line))}
    ranks = set(numbers.values())
    return found | {n for n, rank in numbers.items() if {rank - 1, rank + 1} & ranks}


def _rows(lines: Sequence[str]) -> set[int]:
    rule = next((n for n, line in enumerate(lines) if n and _TABLE_RULE.fullmatch(line)), None)
    return set() if rule is None else {n for n in range(rule - 1, len(lines)) if "|" in lines[n]}


def _paragraph(written: Sequence[str], broken: Collection[int], *, folded: bool) -> str:
    lines = [line.strip() for line in written]
    items, rows = _items(lines), _rows(lines)
    alone = rows | {n for n, line in enumerate(lines) if _RULE.fullmatch(line)}
    compared = {n for n, line in enumerate(lines) if _COMPARISON.match(line)}
    starts = alone | items | (compared if len(compared) > 1 else set())
    text = ""
    for n, line in enumerate(written):
        if n in items and (bullet := _TYPED_BULLET.match(lines[n])):
            line = line.replace(bullet[0], "- ", 1)
        if not n:
            gap = ""
        elif (n - 1 in rows) != (n in rows) or (n == min(items, default=0) and lines[n][0] > "1"):
            gap = "\n\n" if n - 1 in rows or n in rows or _NUMBERED.match(lines[n]) else "\n"
        elif n not in items | alone and (n - 1 in broken or n in starts):
            gap = "  \n"
        else:
            apart = n in starts or n - 1 in alone or lines[n - 1].endswith("\\")
            indented = line[0] in " \t" or written[n - 1][0] in " \t"
            gap = "\n" if apart or indented or not folded else " "
        text += gap + line
    return text


def as_meant(lines: Sequence[str], broken: Collection[int], *, folded: bool) -> str:
    """`broken` lines ended in two spaces. Folded or not, a blank line parts two paragraphs."""
    paragraphs, start = [], 0
    for end, line in enumerate([*lines, ""]):
        if not line.strip():
            breaks = {n - start for n in range(start, end) if n in broken}
            paragraphs.append(_paragraph(lines[start:end], breaks, folded=folded))
            start = end + 1
    return "\n\n".join(filter(None, paragraphs))

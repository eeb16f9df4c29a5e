"""French typography and numbers."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache

from resolver.formula import plain_signs

NBSP = "\u00a0"
Number = int | Fraction

_RULES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"'", "’"),
        (r"\.\.\.", "…"),
        (r'"([^"\s][^"]*)"', r"« \1 »"),
        (r"« *(?!\u00a0)", f"«{NBSP}"),
        (r"(?<![ \u00a0]) *»", f"{NBSP}»"),
        (r" ([:;!?%»])", rf"{NBSP}\1"),
        (r"(?<=[\d}]) (?=(?:m|PV|cases?|min|h)\b)", NBSP),
        (r"\b(CA|DD|FOR|DEX|CON|INT|SAG|CHA) (?=[\d{+−-])", rf"\1{NBSP}"),
        (r"(?<![^\s(])-(?= ?\d)", "−"),
        (r"(?<=[\d}]) ([+−×]) (?=[\d{])", rf"{NBSP}\1{NBSP}"),
    )
]
_NUMBER = re.compile(
    r"([+-]?) ?([0-9]{1,3}(?: [0-9]{3})+|[0-9]{1,30}|(?=[.,]))(?:[.,]([0-9]{1,30}))?"
)
_RATIO = re.compile(r"([+-]?[0-9]{1,2000}) ?[/⁄] ?([0-9]{1,2000})")


def typeset(text: str) -> str:
    for pattern, replacement in _RULES:
        text = pattern.sub(replacement, text)
    return text


def fold(text: str) -> str:
    """A search key: no case, no accents, one kind of space and of apostrophe."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("’", "'").replace("œ", "oe"))
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())


def number(value: Number, places: int = 2) -> str:
    """Decimal comma and a true minus sign, rounded half up."""
    if isinstance(value, int) and 0 <= value < 10_000:
        return str(value)
    whole, part = divmod(int(abs(value) * 10**places + Fraction(1, 2)), 10**places)
    digits = f"{whole:,}".replace(",", NBSP) if whole >= 10_000 else str(whole)
    decimals = f",{part:0{places}d}".rstrip("0") if part else ""
    return ("−" if value < 0 and (whole or part) else "") + digits + decimals


def signed(value: Number) -> str:
    return number(value) if value < 0 else f"+{number(value)}"


@lru_cache(maxsize=512)
def percent(share: Number) -> str:
    """Exact when two decimals suffice, else one decimal; never a false 0 % or 100 %."""
    value = Fraction(share) * 100
    text = number(value, 2 if (value * 100).denominator == 1 else 1)
    if 0 < share < 1 and text in ("0", "100"):
        text = f"<{NBSP}0,1" if text == "0" else f">{NBSP}99,9"
    return f"{text}{NBSP}%"


def metres(distance: Number) -> str:
    text = number(distance)
    return f"{text}{'0' if text[-2:-1] == ',' else ''}{NBSP}m"


def read_number(text: str) -> Fraction | None:
    """A number as people type it: " 15", "+5", "4,5", ",5", "−2", "1 000", "11/20"."""
    text = plain_signs(text)
    if ratio := _RATIO.fullmatch(text):
        return Fraction(int(ratio[1]), int(ratio[2])) if int(ratio[2]) else None
    if found := _NUMBER.fullmatch(text):
        return Fraction(f"{found[1]}{found[2].replace(' ', '')}.{found[3] or 0}")
    return None

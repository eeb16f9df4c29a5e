"""The words that people type around a number: « c'est 13 points », but not « 13 et demi »."""

import re

from lessons.text.french import fold
from lessons.text.strings import template
from resolver.formula import plain_signs

_WORD = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]+)*'?")


def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(template(f"typed.words.{name}", {}), re.VERBOSE)


def tidied(typed: str) -> str:
    """In lower case, with signs for the words that stand for one. Empty if it holds a « ² »."""
    text = plain_signs(typed)
    if any(char.isnumeric() and not char.isdecimal() for char in text):
        return ""
    text = _pattern("idle").sub(" ", fold(text))
    for name, sign in (("percent", "%"), ("equals", "="), ("minus", "-"), ("plus", "+")):
        text = _pattern(name).sub(sign, text)
    return " ".join(text.lstrip(' «"~≈').rstrip(' .!?;,»"').split())


def is_idle(words: str) -> bool:
    """Whether these words leave the number beside them as it is."""
    return not _WORD.sub("", words).strip(' .,:«»"') and not _pattern("weighty").search(words)


def without_idle_words(text: str) -> str:
    return _WORD.sub(lambda word: " " if is_idle(word[0]) else word[0], text)


def names_unit(words: str, unit: str) -> bool:
    return bool(_pattern(unit).search(words))

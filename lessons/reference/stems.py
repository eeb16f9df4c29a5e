"""A text as the words that a search compares, whatever their accents and endings."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from Stemmer import Stemmer

from lessons.text.french import fold
from lessons.text.strings import ui

_DOTTED = re.compile(r"\b(?:[^\W\d]\.)+[^\W\d]\b")  # "P.V."
_WORD = re.compile(r"\d*d\d+|\d+|[^\W\d_]+")
_DICE = re.compile(r"\d*d(\d+)")


class Word(NamedTuple):
    form: str  # folded
    stem: str
    small: bool  # an article, a pronoun, "comment"…

    @property
    def singular(self) -> str:
        return _singular(self.form)


def _singular(form: str) -> str:
    return form[:-1] if len(form) > 3 and form.endswith("s") and form[-2] != "s" else form


def _root(form: str) -> str:
    """Snowball counts on accents. Without them, "etourdie" or "petrifiee" needs several passes."""
    if dice := _DICE.fullmatch(form):
        return "d20" if dice[1] == "20" else "d6"
    if _singular(form) in _whole_words():
        return f"{_singular(form)}."  # unlike any stem
    stemmer = Stemmer("french", 0)  # one cannot be shared between threads
    while len(shorter := str(stemmer.stemWord(_singular(form)))) < len(form) and len(shorter) > 2:
        form = shorter
    return _singular(form)


@cache
def _whole_words() -> frozenset[str]:
    return frozenset(fold(ui("glossary.whole_words")).split())


@cache
def _small_words() -> frozenset[str]:
    return frozenset(ui("glossary.small_words").split())


@cache
def _small_phrases() -> re.Pattern[str]:
    phrases = (r"\W+".join(phrase.split()) for phrase in ui("glossary.small_phrases").split(","))
    return re.compile(rf"\b(?:{'|'.join(phrases)})\b")


@cache
def _same_roots() -> dict[str, str]:
    groups = ([*map(_root, fold(line).split())] for line in ui("glossary.same_words").splitlines())
    return {root: group[0] for group in groups for root in group}


def words(text: str) -> list[Word]:
    text = _DOTTED.sub(lambda found: found[0].replace(".", ""), unicodedata.normalize("NFKC", text))
    found = []
    for written in _WORD.findall(text.lower()):
        root = _root(form := fold(written))
        found.append(Word(form, _same_roots().get(root, root), written in _small_words()))
    return found


def telling_words(text: str) -> list[Word]:
    """Those that say what is looked for, each once."""
    kept = (word for word in words(_small_phrases().sub(" ", text.lower())) if not word.small)
    return list({word.stem: word for word in kept}.values())

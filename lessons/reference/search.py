"""Which entries of the glossary answer what was typed, best first.

An entry scores by its best name: the weight of the typed words that the name holds, scaled by the
share of the name that they cover. Its other names and its text add a little for the other words.
A word weighs more when few entries use it, so "attaquer à terre" is about « À terre ».
"""

from collections import Counter
from difflib import SequenceMatcher, get_close_matches
from functools import cache
from math import log
from sys import intern
from typing import NamedTuple

from lessons.reference.glossary import Term, alphabetical
from lessons.reference.stems import Word, telling_words, words
from lessons.text.typed import MAX_TYPED

MOST_NEAREST = 5
_MOST_WORDS = 16
_MOST_LETTERS = 30  # that are compared by spelling
_CLOSE_SPELLING, _ANY_LIKENESS = 0.8, 0.1
_KEPT = 0.3  # of the best score

# What a match is worth, against 1 for a word as it stands in the entry's own term.
_SAME_STEM, _BEGINNING, _MISSPELT = 0.85, 0.65, 0.64
_OTHER_NAME, _SEARCH_WORDS = 0.97, 0.92
_PART_OF_A_NAME, _SMALL_WORD_MISSING = 0.7, 0.97
_IN_ANOTHER_NAME, _IN_THE_TEXT = 0.3, 0.15


class Found(NamedTuple):
    terms: tuple[Term, ...]
    sure: bool = True  # or else nothing matches, and these are the nearest


class _Name(NamedTuple):
    worth: float
    spelling: str
    stems: tuple[str, ...]
    forms: tuple[str, ...]
    small: tuple[str, ...]


class _Entry(NamedTuple):
    term: Term
    names: tuple[_Name, ...]
    named: tuple[str, ...]  # the stems of all its names
    told: tuple[str, ...]  # the other stems of its text


class _Index(NamedTuple):
    entries: tuple[_Entry, ...]
    weights: dict[str, float]  # by stem
    stems: dict[str, str]  # by form, for the words of the names


class _Asked(NamedTuple):
    form: str
    weight: float
    readings: dict[str, float]  # the stems that it may stand for, and the worth of each
    misspelt: bool

    def worth_in(self, stems: tuple[str, ...]) -> float:
        return max((self.readings.get(stem, 0) for stem in stems), default=0)


class _Query(NamedTuple):
    asked: list[_Asked]
    forms: frozenset[str]  # small words included
    spelling: str


def _spelling(written: list[Word]) -> str:
    """The same for the same words in any order."""
    return " ".join(sorted(word.form for word in written))


def _name(worth: float, text: str) -> _Name:
    written, telling = words(text), telling_words(text)
    return _Name(
        worth,
        intern(_spelling(written)),
        tuple(intern(word.stem) for word in telling),
        tuple(intern(word.singular) for word in telling),
        tuple(intern(word.form) for word in written if word.small),
    )


def _entry(term: Term) -> _Entry:
    others = (*term.names[1:], *filter(None, (term.english, term.english_abbreviation)))
    names = (
        _name(1, term.term),
        *(_name(_OTHER_NAME, name) for name in others),
        *(_name(_SEARCH_WORDS, name) for name in term.search),
    )
    named = {stem for name in names for stem in name.stems}
    told = {intern(word.stem) for word in telling_words(term.text)}
    return _Entry(term, names, tuple(named), tuple(told - named))


@cache
def _index() -> _Index:
    entries = tuple(map(_entry, alphabetical()))
    uses = Counter(stem for entry in entries for stem in (*entry.named, *entry.told))
    names = (name for entry in entries for name in entry.names)
    return _Index(
        entries,
        {stem: log(1 + len(entries) / count) for stem, count in uses.items()},
        {form: stem for name in names for form, stem in zip(name.forms, name.stems, strict=True)},
    )


def _likeness(typed: str, known: str) -> float:
    return SequenceMatcher(None, typed, known).ratio()


def _read(word: Word, alone: bool) -> _Asked:
    """A word may be only begun, since the page searches as one types."""
    _, weights, stems = _index()
    known = word.stem in weights
    readings: dict[str, float] = {}
    if not word.form.isdigit() and (alone or (not known and len(word.form) > 1)):
        readings = {stem: _BEGINNING for form, stem in stems.items() if form.startswith(word.form)}
    if known:
        return _Asked(word.singular, weights[word.stem], readings | {word.stem: _SAME_STEM}, False)
    if misspelt := not readings and 3 < len(word.form) <= _MOST_LETTERS:
        for form in get_close_matches(word.singular, stems, 3, _CLOSE_SPELLING):
            readings.setdefault(stems[form], _MISSPELT * _likeness(word.singular, form))
    weight = min((weights[stem] for stem in readings), default=0)
    return _Asked(word.singular, weight, readings, misspelt)


def _name_score(name: _Name, query: _Query, elsewhere: list[float]) -> float:
    weights, asked = _index().weights, query.asked
    worths = [1 if word.form in name.forms else word.worth_in(name.stems) for word in asked]
    if not any(worths):
        return 0
    covered = (stem for stem in name.stems if any(stem in word.readings for word in asked))
    share = sum(map(weights.__getitem__, covered)) / sum(map(weights.__getitem__, name.stems))
    scale = name.worth * (1 if share == 1 else _PART_OF_A_NAME * (1 + share) / 2)
    # Small words tell "faire tomber" from "je suis tombé".
    scale *= _SMALL_WORD_MISSING ** sum(small not in query.forms for small in name.small)
    return sum(
        word.weight * max(worth * scale, rest)
        for word, worth, rest in zip(asked, worths, elsewhere, strict=True)
    )


def _score(entry: _Entry, query: _Query) -> float:
    asked = query.asked
    elsewhere = [
        _IN_ANOTHER_NAME * word.worth_in(entry.named) or _IN_THE_TEXT * word.worth_in(entry.told)
        for word in asked
    ]
    least = sum(word.weight * worth for word, worth in zip(asked, elsewhere, strict=True))
    return least and max(least, *(_name_score(name, query, elsewhere) for name in entry.names))


def _ranked(query: _Query) -> list[_Entry]:
    """A name typed word for word comes before any score."""
    scored = [
        (max(n.worth * (n.spelling == query.spelling) for n in e.names), _score(e, query), e)
        for e in _index().entries
    ]
    least = _KEPT * max(score for _, score, _ in scored)
    scored.sort(key=lambda row: row[:2], reverse=True)
    return [entry for whole, score, entry in scored if whole or score > least]


def _nearest(typed: list[Word]) -> tuple[Term, ...]:
    """By spelling alone, which also finds words that were run together."""
    letters = "".join(word.form for word in typed)[:_MOST_LETTERS]
    by_letters = {
        "".join(name.forms): entry.term for entry in _index().entries for name in entry.names
    }
    close = get_close_matches(letters, by_letters, 4 * MOST_NEAREST, _ANY_LIKENESS)
    return tuple(dict.fromkeys(by_letters[name] for name in close))[:MOST_NEAREST]


def search(text: str) -> Found:
    """With nothing typed, every term."""
    text = text[:MAX_TYPED]
    if not text.strip():
        return Found(alphabetical())
    if not (written := words(text)):
        return Found((), sure=False)
    typed = telling_words(text)[:_MOST_WORDS] or written[-1:]
    asked = [_read(word, alone=len(written) == 1) for word in typed]
    query = _Query(asked, frozenset(word.form for word in written), _spelling(written))
    if not (ranked := _ranked(query)):
        return Found(_nearest(typed), sure=False)
    guessed = any(word.misspelt and word.worth_in(ranked[0].named) for word in asked)
    terms = tuple(entry.term for entry in ranked)
    return Found(terms[:MOST_NEAREST], sure=False) if guessed else Found(terms)

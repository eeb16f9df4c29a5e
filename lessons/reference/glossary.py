"""The terms that open their definition on tap."""

import re
from collections.abc import Callable
from functools import cache

from lessons.parsing.fields import Id, Many, Model, Text, Title
from lessons.parsing.validation import read_model
from lessons.text.french import fold
from lessons.text.strings import CONTENT

GLOSSARY = CONTENT / "glossary.yaml"


class Term(Model):
    term: Title
    abbreviation: Title | None = None
    also: Many[Title] = ()
    english: Title | None = None
    step: Id
    text: Text

    @property
    def headword(self) -> str:
        return f"{self.term} ({self.abbreviation})" if self.abbreviation else self.term

    @property
    def names(self) -> tuple[str, ...]:
        return (self.term, *filter(None, [self.abbreviation]), *self.also)


class Glossary(Model):
    terms: Many[Term]


@cache
def terms() -> tuple[Term, ...]:
    return read_model(Glossary, GLOSSARY.read_bytes()).terms


@cache
def by_name() -> dict[str, Term]:
    return {fold(name): term for term in terms() for name in term.names}


def find_term(name: str) -> Term | None:
    return by_name().get(fold(name))


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", fold(text)))


@cache
def _index() -> list[tuple[Term, list[str], str]]:
    ordered = sorted(terms(), key=lambda term: fold(term.term))
    return [(t, [*map(_words, (*t.names, t.english or ""))], _words(t.text)) for t in ordered]


def search(query: str) -> list[Term]:
    """Exact names first, then names that start with or contain the query; failing all, texts."""
    wanted = _words(query[:100])
    tests: list[Callable[[str], bool]] = [
        lambda name: wanted in (name, f"{name}s"),
        lambda name: f" {wanted}" in f" {name}",
        lambda name: wanted in name,
    ]
    found = {
        t: None for test in tests for t, names, _ in _index() if any(map(test, filter(None, names)))
    }
    return list(found) or [term for term, _, text in _index() if wanted in text]

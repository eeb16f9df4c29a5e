"""The terms that open their definition on tap."""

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
    english_abbreviation: Title | None = None
    search: Many[Title] = ()
    see: Many[Title] = ()
    step: Id
    text: Text

    @property
    def headword(self) -> str:
        return f"{self.term} ({self.abbreviation})" if self.abbreviation else self.term

    @property
    def names(self) -> tuple[str, ...]:
        """Those that a lesson may write as `[[name]]`."""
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


@cache
def alphabetical() -> tuple[Term, ...]:
    return tuple(sorted(terms(), key=lambda term: fold(term.term)))

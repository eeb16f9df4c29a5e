"""The terms that open their definition on tap."""

from functools import cache

from lessons.french import fold
from lessons.reading.fields import Id, Many, Model, Text, Title
from lessons.reading.validation import read_model
from lessons.strings import CONTENT

GLOSSARY = CONTENT / "glossary.yaml"


class Term(Model):
    term: Title
    abbreviation: Title | None = None
    also: Many[Title] = ()
    english: Title | None = None
    step: Id
    text: Text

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

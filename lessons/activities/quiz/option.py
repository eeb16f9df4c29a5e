"""One option of a question."""

import re

from markupsafe import Markup

from lessons.parsing.fields import Flag, Id, Many, Model, Text, Title
from lessons.play.shuffling import digest
from lessons.rendering.prose import label, led
from lessons.text.french import fold
from lessons.text.markup import tag
from lessons.text.strings import template, ui


def _key(text: str) -> str:
    return digest(text)[:6]


class Option(Model):
    text: Title
    why: Text
    right: Flag = False
    belief: Id | None = None
    last: Flag | None = None
    formerly: Many[Title] = ()

    @property
    def key(self) -> str:
        """Stored answers name an option by its words, so reordering a file changes nothing."""
        return _key(self.text)

    @property
    def former_keys(self) -> list[str]:
        return [*map(_key, self.formerly)]

    def _says(self, pattern: str) -> bool:
        words = re.sub(r"[*_]|[ .!]+$", "", fold(self.text))
        return bool(re.search(template(pattern, {}), words, re.VERBOSE))

    @property
    def stays_last(self) -> bool:
        """Left unsaid, it is true of an option that speaks of all the others."""
        return self._says("quiz.options.about_the_others") if self.last is None else self.last

    @property
    def cites_a_place(self) -> bool:
        return self._says("quiz.options.about_a_place")

    def explained(self) -> Markup:
        return led("", tag("b", label(self.text), " ", ui("quiz.because")), self.why)

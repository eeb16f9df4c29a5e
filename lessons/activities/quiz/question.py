"""One concrete question, with its numbers drawn or its options shuffled, and how it is marked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from string import ascii_uppercase
from typing import NamedTuple

from markupsafe import Markup

from lessons.activities.quiz.option import Option
from lessons.rendering.narration.narrate import verdict
from lessons.rendering.prose import led, say
from lessons.text.answers import read_typed
from lessons.text.french import number, percent
from lessons.text.markup import Child, join, tag
from lessons.text.strings import ui
from lessons.text.typed import TypingError

Answer = Sequence[str]  # the typed number alone, or the keys of the options picked


def lettered(labels: Sequence[Child]) -> Markup:
    items = (
        tag("li", tag("b.letter", letter), " ", tag("span", label))
        for letter, label in zip(ascii_uppercase, labels, strict=False)
    )
    return tag("ul.lettered", items)


def _explained(good: bool, note: Child, why: str) -> Markup:
    return led(f"verdict.{'good' if good else 'bad'}", note, why)


class Marked(NamedTuple):
    right: bool
    feedback: Markup
    beliefs: tuple[str, ...] = ()


class Telltale(NamedTuple):
    why: str
    belief: str | None
    quotes_it: bool  # whether `why` names the wrong number


@dataclass(frozen=True)
class NumberQuestion:
    text: str
    hint: str
    reminder: str
    numbers: Mapping[str, int]
    answer: Fraction
    why: str
    telltales: Mapping[Fraction, Telltale]
    in_percent: bool = False

    def write(self, value: Fraction) -> str:
        return percent(value / 100) if self.in_percent else number(value)

    @property
    def written(self) -> str:
        return self.write(self.answer)

    def mark(self, answer: Answer) -> Marked:
        typed = read_typed(answer[0] if answer else "", in_percent=self.in_percent)
        if self.answer in typed.meanings:
            return Marked(True, _explained(True, say("quiz.right"), self.why))
        if telltale := next(filter(None, map(self.telltales.get, typed.meanings)), None):
            beliefs = (telltale.belief,) if telltale.belief else ()
            return Marked(False, _explained(False, say("quiz.wrong"), telltale.why), beliefs)
        # No belief to name, so the learner gets the working.
        words = say("quiz.unforeseen", typed=typed.written, answer=self.written)
        return Marked(False, _explained(False, words, self.why))

    def solution(self) -> Markup:
        return led("", say("quiz.answer", answer=self.written), self.why)


@dataclass(frozen=True)
class OptionsQuestion:
    kind: str
    text: str
    hint: str
    reminder: str
    listed: tuple[Option, ...]  # as written, which is the right order
    options: tuple[Option, ...]  # as shown

    @property
    def expected(self) -> list[Option]:
        if self.kind == "order":
            return list(self.listed)
        return [option for option in self.options if option.right]

    @property
    def written(self) -> str:
        letters = (ascii_uppercase[self.options.index(option)] for option in self.expected)
        return (" → " if self.kind == "order" else ", ").join(letters)

    def updated(self, answer: Answer) -> Answer:
        """A stored answer, with the present key of each option that has been reworded."""
        keys = {old: option.key for option in self.options for old in option.former_keys}
        keys |= {option.key: option.key for option in self.options}
        return [keys.get(key, key) for key in answer]

    def mark(self, answer: Answer) -> Marked:
        by_key = {option.key: option for option in self.options}
        picked = [by_key[key] for key in dict.fromkeys(answer) if key in by_key]
        needed = len(self.options) if self.kind == "order" else 1
        if len(picked) < max(needed, len(answer)):
            raise TypingError(ui(f"quiz.incomplete.{self.kind}"))
        if self.kind == "order":
            faults = [one for one, due in zip(picked, self.listed, strict=True) if one != due][:1]
            note = say("quiz.misplaced")
        else:
            faults = [option for option in picked if not option.right]
            missing = self.kind == "several" and any(o not in picked for o in self.expected)
            note = say("quiz.wrongly_ticked" if self.kind == "several" else "quiz.wrong")
            if missing and not faults:
                faults, note = [o for o in self.expected if o not in picked], say("quiz.forgotten")
        if not faults:
            return Marked(True, self._explain(True, say("quiz.right"), self.expected))
        beliefs = tuple(option.belief for option in faults if option.belief)
        return Marked(False, self._explain(False, note, faults), beliefs)

    def _explain(self, good: bool, note: Markup, options: Sequence[Option]) -> Markup:
        if self.kind == "choice":
            return _explained(good, note, options[0].why)
        return join(verdict(good, note), (option.explained() for option in options))

    def solution(self) -> Markup:
        return join(option.explained() for option in self.expected)


Question = NumberQuestion | OptionsQuestion

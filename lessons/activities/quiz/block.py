"""The `quiz` block."""

import re
from collections.abc import Hashable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import islice, product
from math import prod
from typing import Annotated, Any, Literal, Self

from markupsafe import Markup
from pydantic import Field, field_validator, model_validator

from lessons.activities.quiz.option import Option
from lessons.activities.quiz.question import (
    NumberQuestion,
    OptionsQuestion,
    Question,
    Telltale,
)
from lessons.activities.quiz.template import TemplateError, evaluate, fill, fill_text, text_faults
from lessons.blocks.base import Activity
from lessons.blocks.examples.registry import rule_class
from lessons.blocks.examples.replay import Replay, RuleName
from lessons.parsing.fields import Flag, Id, Many, Model, Text, Title, Word, read_by, whole
from lessons.parsing.problems import Fault, Where
from lessons.parsing.validation import not_among, validated
from lessons.play.mastery import Objective
from lessons.play.protocol import Context, Play, Saved
from lessons.play.shuffling import digest, paper_seed, shuffled
from lessons.reference.beliefs import beliefs
from lessons.text.markup import tag
from lessons.text.strings import ui
from resolver.dice import DiceError
from resolver.effort import charge
from resolver.formula import plain_signs

MAX_COMBINATIONS = 2_000
DRAWS_KEPT = 24  # retries then start over
_SECOND_SHEET = 1  # the rank, among a seed's variants, of the one that sheet B asks
_ENOUGH_TO_SPARE = 4  # draws of numbers; with fewer, retries need them all
_MOST_NUMBERS = 12
_SPAN = re.compile(r"(-?\d{1,4}) ?\.{2,3} ?(-?\d{1,4})")  # autocorrection writes "12…16"


def _values(raw: Any) -> tuple[int, ...]:
    if isinstance(raw, str) and (span := _SPAN.fullmatch(plain_signs(raw))):
        # One value too many is enough for the quiz to be refused.
        values = tuple(range(int(span[1]), int(span[2]) + 1)[: MAX_COMBINATIONS + 1])
    else:
        values = tuple(dict.fromkeys(map(whole, raw if isinstance(raw, list) else [raw])))
    if not values:
        raise ValueError(ui("check.too_short", limit=1))
    return values


class Mistake(Model):
    answer: Title
    why: Text
    belief: Id | None = None


class Situation(Model):
    text: Text
    options: Annotated[tuple[Option, ...], Field(min_length=2, max_length=6)]


class Quiz(Activity):
    look = "question"

    kind: Word[Literal["number", "choice", "several", "order"]]
    objective: Word[Objective] | None = None
    twice: Flag = False
    hint: Text
    reminder: Text
    situations: Many[Situation] = ()
    text: Text | None = None
    numbers: dict[Id, Annotated[tuple[int, ...], read_by(_values, "array", "string")]] = Field(
        default_factory=dict, max_length=_MOST_NUMBERS
    )
    rule: RuleName | None = None
    given: dict[str, Any] | None = None
    dice: Many[Any] | None = None
    ask: Title | None = None
    mistakes: Annotated[tuple[Mistake, ...], Field(max_length=8)] = ()
    why: Text | None = None

    @field_validator("numbers", mode="before")
    @classmethod
    def _count_before_expanding(cls, raw: Any) -> Any:
        if isinstance(raw, dict) and len(raw) > _MOST_NUMBERS:
            raise ValueError(ui("check.too_long", limit=_MOST_NUMBERS))
        return raw

    @model_validator(mode="after")
    def _keys_suit_the_kind(self) -> Self:
        numeric = ("text", "numbers", "rule", "given", "ask", "why")
        required = numeric if self.kind == "number" else ("situations",)
        foreign = ("situations",) if self.kind == "number" else (*numeric, "dice", "mistakes")
        if missing := [key for key in required if not getattr(self, key)]:
            raise ValueError(" ".join(ui("check.missing_key", key=key) for key in missing))
        if extra := [key for key in foreign if key in self.model_fields_set]:
            raise ValueError(ui("quiz.check.foreign", key=extra[0], kind=self.kind))
        if prod(map(len, self.numbers.values())) > MAX_COMBINATIONS:
            raise ValueError(ui("quiz.check.combinations", limit=MAX_COMBINATIONS))
        return self

    def html(self) -> Markup:
        return tag("div.kicker", ui("quiz.kicker"))

    def open(self, saved: Saved, context: Context) -> Play:
        from lessons.activities.quiz.play import Asking  # which imports this module

        return Asking(self, self.id).open(saved, context)

    def _answer(self, numbers: Mapping[str, int]) -> Fraction:
        given = validated(rule_class(self.rule or ""), fill(self.given, numbers))
        if isinstance(given, list):
            raise TemplateError(given[0].message)
        key, _, name = (self.ask or "").partition(".")
        if key not in given.ROLLED + given.ODDS:
            raise TemplateError(not_among(key, given.ROLLED + given.ODDS))
        try:
            faces = None if self.dice is None else tuple(map(whole, fill(self.dice, numbers)))
        except ValueError as error:
            raise TemplateError(str(error)) from None
        replay = Replay(given, faces)
        try:
            if faces is not None:
                _ = replay.resolved
            value = replay.fact(key)
        except DiceError as error:
            raise TemplateError(replay.dice_message(error)) from None
        value = value.get(name) if isinstance(value, dict) else value
        if isinstance(value, bool) or not isinstance(value, int | Fraction):
            raise TemplateError(ui("quiz.check.not_numeric", key=self.ask))
        return Fraction(value) * (100 if key.endswith("chance") else 1)

    @cached_property
    def _cost(self) -> int:
        """Of one draw, which fills every template."""
        filled = str((self.given, self.dice, self.text, self.hint, self.reminder, self.why))
        filled += str(self.mistakes)
        sums = sum(map(len, re.findall(r"\{[^{}']*\}", filled)))
        sums += sum(len(mistake.answer) for mistake in self.mistakes)
        return 3 + len(self.mistakes) + len(filled) // 2000 + sums // 15 + filled.count(" x ") * 5

    def with_numbers(self, numbers: Mapping[str, int]) -> NumberQuestion | None:
        """`None` when two answers coincide, or the right one could not be typed exactly."""
        charge(self._cost + len(str(self.given)) // 200)
        answer = self._answer(numbers)
        telltales = {}
        for mistake in self.mistakes:
            wrong = evaluate(mistake.answer, numbers)
            why = fill_text(mistake.why, {**numbers, "wrong": wrong})
            telltales[wrong] = Telltale(why, mistake.belief, "{wrong}" in mistake.why)
        if len({answer, *telltales}) <= len(self.mistakes) or (answer * 100).denominator != 1:
            return None
        text, hint, reminder = (
            fill_text(words or "", numbers) for words in (self.text, self.hint, self.reminder)
        )
        why = fill_text(self.why or "", {**numbers, "answer": answer})
        percent = (self.ask or "").endswith("chance")
        return NumberQuestion(text, hint, reminder, numbers, answer, why, telltales, percent)

    @cached_property
    def combinations(self) -> list[dict[str, int]]:
        draws = product(*self.numbers.values())
        return [dict(zip(self.numbers, values, strict=True)) for values in draws]

    def _draws(self, seed: int | None) -> Iterator[NumberQuestion]:
        """With no seed, the author's own numbers come first."""
        first = {name: values[0] for name, values in self.numbers.items()}
        if seed is None and (question := self.with_numbers(first)):
            yield question
        for numbers in shuffled(self.combinations, seed, self.id):
            if seed is not None or numbers != first:
                with suppress(TemplateError):  # `check` reports it; here another draw will do
                    yield from filter(None, [self.with_numbers(numbers)])

    def question(self, attempt: int = 0, seed: int | None = None) -> Question:
        """Sheet A asks attempt 0. No retry asks sheet B's variant, if there are enough others."""
        return _question(self, attempt % DRAWS_KEPT, seed, spare=True)

    def second_sheet(self, seed: int) -> Question:
        return _question(self, _SECOND_SHEET, seed, spare=False)

    def case(self, attempt: int, seed: int | None) -> Hashable:
        """What tells two attempts apart: their numbers or their situation, however shuffled."""
        question = self.question(attempt, seed)
        if isinstance(question, NumberQuestion):
            return tuple(question.numbers.items())
        return question.text, tuple(option.key for option in question.listed)

    def faults(self) -> Iterator[Fault]:
        named = [mistake.belief for mistake in self.mistakes]
        named += (option.belief for one in self.situations for option in one.options)
        for belief in set(filter(None, named)) - beliefs().keys():
            yield Fault((), not_among(belief, beliefs()))
        if self.kind == "number":
            yield from self._number_faults()
        for index, situation in enumerate(self.situations):
            rights = sum(option.right for option in situation.options)
            allowed = {"choice": [1], "several": range(1, 7), "order": [0]}[self.kind]
            if rights not in allowed:
                yield Fault(("situations", index), ui(f"quiz.check.rights.{self.kind}"))
            if len({option.key for option in situation.options}) < len(situation.options):
                yield Fault(("situations", index), ui("quiz.check.same_options"))
            for rank, option in enumerate(situation.options):
                if option.cites_a_place:
                    where = "situations", index, "options", rank
                    yield Fault(where, ui("quiz.check.shuffled"), warning=True)

    def _text_faults(self) -> Iterator[Fault]:
        """Each on its own line. `answer` and `wrong` exist only in some of the texts."""
        texts: list[tuple[Where, str | None, tuple[str, ...]]] = [
            *(((key,), getattr(self, key), ()) for key in ("text", "hint", "reminder")),
            (("why",), self.why, ("answer",)),
            *((("mistakes", n, "why"), m.why, ("wrong",)) for n, m in enumerate(self.mistakes)),
        ]
        for where, text, more in texts:
            yield from text_faults(where, text or "", [*self.numbers, *more])

    def _given_warnings(self) -> Iterator[Fault]:
        """Only a distance can be doubtful without being wrong."""
        doubtful = "distance" in map(str.lower, self.given or ())
        for numbers in self.combinations if doubtful else ():
            given = validated(rule_class(self.rule or ""), fill(self.given, numbers))
            for fault in () if isinstance(given, list) else given.warnings():
                yield fault._replace(where=("given", *fault.where))

    def _number_faults(self) -> Iterator[Fault]:
        in_texts = list(self._text_faults())
        yield from in_texts
        usable = 0
        for numbers in self.combinations:
            try:
                usable += self.with_numbers(numbers) is not None
            except TemplateError as error:
                draw = ", ".join(f"{name} = {value}" for name, value in numbers.items())
                if all(fault.warning for fault in in_texts):
                    yield Fault(("numbers",), ui("quiz.check.draw", draw=draw, cause=str(error)))
                return
        yield from islice(self._given_warnings(), 1)
        if usable < 2:
            yield Fault(("numbers",), ui("quiz.check.no_numbers", n=usable))


def _numbers(quiz: Quiz, attempt: int, seed: int | None, *, spare: bool) -> NumberQuestion:
    wanted = max(attempt + 2, _ENOUGH_TO_SPARE) if spare and attempt else attempt + 1
    first, *later = draws = list(islice(quiz._draws(seed), wanted))
    if spare and len(draws) >= _ENOUGH_TO_SPARE:
        *_, second_sheet = islice(quiz._draws(paper_seed(seed)), _SECOND_SHEET + 1)
        later = [draw for draw in later if draw.numbers != second_sheet.numbers]
    return (first, *later)[attempt % (1 + len(later))]


@lru_cache(maxsize=2048)
def _question(quiz: Quiz, attempt: int, seed: int | None, *, spare: bool) -> Question:
    """With `spare`, attempts go round the variants less sheet B's."""
    if quiz.kind == "number":
        return _numbers(quiz, attempt, seed, spare=spare)
    offset = 0 if seed is None else int(digest(seed, quiz.id), 16)
    ranks = list(range(len(quiz.situations)))
    if spare and seed is not None and len(ranks) > 2:
        ranks.remove(_SECOND_SHEET)
    situation = quiz.situations[(ranks[attempt % len(ranks)] + offset) % len(quiz.situations)]
    options = shuffled(situation.options, seed, quiz.id, attempt)
    if quiz.kind != "order":
        last = [option for option in situation.options if option.stays_last]
        options = [option for option in options if option not in last] + last
    elif tuple(options) == situation.options:
        options = [*options[1:], options[0]]
    words = situation.text, quiz.hint, quiz.reminder
    return OptionsQuestion(quiz.kind, *words, situation.options, tuple(options))

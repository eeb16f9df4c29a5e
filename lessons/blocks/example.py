"""A worked example: a situation, the faces that the dice show, and what must come out."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import islice
from typing import Annotated, Any

from markupsafe import Markup
from pydantic import BeforeValidator, Field, ValidationInfo, field_validator

from lessons.blocks.base import Block
from lessons.blocks.examples.registry import rule_class
from lessons.blocks.examples.replay import Face, Replay, RuleName
from lessons.parsing.fields import Bonus, Many, Text, Title, keyword, lower_keys
from lessons.parsing.problems import Fault
from lessons.rendering.narration.narrate import Labels
from lessons.rendering.prose import prose
from lessons.text.french import read_number, typeset
from lessons.text.markup import join, tag
from lessons.text.strings import ui
from resolver.dice import DiceError

_MOST_REMARKS = 4


def _expectations(raw: Any) -> Any:
    """An empty value is kept, so that it is compared and found wanting."""
    if not isinstance(raw, dict):
        return raw
    return lower_keys({key: "" if value is None else value for key, value in raw.items()})


class Example(Block):
    title: Title | None = None
    text: Text | None = None
    rule: RuleName
    given: Any
    dice: Many[Face] | None = None
    expect: Annotated[dict[str, Any], Field(min_length=1), BeforeValidator(_expectations)]
    bonus_terms: dict[Title, Bonus] = Field(default_factory=dict)
    damage_label: Title | None = None

    @field_validator("given")
    @classmethod
    def _read_given(cls, raw: Any, info: ValidationInfo) -> Any:
        return rule_class(info.data["rule"]).model_validate(raw) if "rule" in info.data else raw

    def faults(self) -> Iterator[Fault]:
        total, bonus = sum(self.bonus_terms.values()), getattr(self.given, "bonus", 0)
        if self.bonus_terms and total != bonus:
            yield Fault(("bonus_terms",), ui("check.terms_sum", total=total, bonus=bonus))
        for warning in self.given.warnings():
            yield warning._replace(where=("given", *warning.where))
        replay = Replay(self.given, self.dice)
        misfit = None
        if self.dice is not None:
            try:
                _ = replay.resolved
            except DiceError as error:
                misfit = error
        for key, expected in self.expect.items():
            try:
                if message := self._compare(replay, key, expected):
                    yield Fault(("expect", key), message)
            except DiceError as error:
                misfit = error
        if misfit:
            yield Fault(("dice",), replay.dice_message(misfit))

    def _compare(self, replay: Replay, key: str, expected: Any) -> str | None:
        known = replay.rule.ROLLED + replay.rule.ODDS
        if key not in known:
            return ui("check.unknown_fact", key=key, known=", ".join(known))
        if key in replay.rule.ROLLED and self.dice is None and replay.rule.NEEDS_DICE:
            return ui("check.needs_dice", key=key)
        if (actual := replay.fact(key)) is None:
            return ui("check.no_such_value", key=key)
        expected, actual = replay.rule.compared(key, expected, actual)
        if _same(expected, actual):
            return None
        differs = ui("check.differs", key=key, expected=_write(expected), actual=_write(actual))
        remarks = replay.rule.remarks(replay.resolved) if key in replay.rule.ROLLED else ()
        return " ".join([differs, *islice(remarks, _MOST_REMARKS)])

    def working(self) -> tuple[Markup, Markup]:
        """The story of the dice, then the odds."""
        replay, resolved, story = Replay(self.given, self.dice), None, Markup()
        with suppress(DiceError):  # an example about the odds alone has no dice to tell
            resolved = replay.resolved
            story = replay.rule.story(resolved, Labels(self.bonus_terms, self.damage_label))
        asked = {key: replay.fact(key) for key in self.expect if key in replay.rule.ODDS}
        return story, replay.rule.chances(resolved, asked)

    @property
    def kicker(self) -> str:
        return " · ".join(filter(None, [ui("roll.example"), typeset(self.title or "")]))

    def html(self) -> Markup:
        heading = tag("div.kicker", self.kicker)
        return tag("div.example", heading, prose(self.text or ""), join(self.working()))


def _same(expected: Any, actual: Any, *, word: bool = True) -> bool:
    """Numbers compare by value, keywords whatever their case, names as they are written."""
    if isinstance(actual, bool):
        return (
            keyword(expected) in ui("check.true_words" if actual else "check.false_words").split()
        )
    if isinstance(actual, int | Fraction):
        if not isinstance(expected, str):
            return False
        written = expected.strip().removesuffix("%")
        value = read_number(written.removesuffix("m"))
        return value is not None and actual == value / (1 if written == expected.strip() else 100)
    if isinstance(actual, list):
        fits = isinstance(expected, list) and len(expected) == len(actual)
        return fits and all(_same(e, a, word=False) for e, a in zip(expected, actual, strict=True))
    if isinstance(actual, dict):
        fits = isinstance(expected, dict) and expected.keys() == actual.keys()
        return fits and all(_same(expected[key], value) for key, value in actual.items())
    return bool((keyword(expected) if word else expected) == actual)


def _write(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_write, value))}]"[:300]
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key}: {_write(item)}' for key, item in value.items())}}}"[:300]
    return str(value)[:300] or "∅"

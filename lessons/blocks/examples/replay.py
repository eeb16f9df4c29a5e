"""A rule, its situation and its dice, ready to be asked questions."""

from contextlib import suppress
from functools import cached_property
from typing import Annotated, Any

from pydantic import BeforeValidator

from lessons.blocks.examples.account import why_needed, why_spare
from lessons.blocks.examples.base import Rule
from lessons.blocks.examples.registry import RULES
from lessons.parsing.fields import keyword, whole
from lessons.parsing.validation import not_among
from lessons.text.strings import ui
from resolver.dice import (
    BadFaceError,
    DiceError,
    Faces,
    OutOfDiceError,
    Scripted,
    Seeded,
    SpareDiceError,
)
from resolver.trace import Resolved


def _rule_name(raw: Any) -> Any:
    if not isinstance(raw, str) or keyword(raw) not in RULES:
        raise ValueError(not_among(raw, RULES))
    return keyword(raw)


RuleName = Annotated[str, BeforeValidator(_rule_name)]
Face = Annotated[int, BeforeValidator(whole)]


class Replay:
    def __init__(self, rule: Rule[Any], faces: Faces | None) -> None:
        self.rule, self.faces = rule, faces

    @cached_property
    def resolved(self) -> Resolved[Any]:
        """Raises `DiceError` unless the faces are exactly those that the rule throws."""
        dice = Scripted(self.faces or ())
        resolved = self.rule.replay(dice)
        dice.finish()
        return resolved

    @cached_property
    def _odds(self) -> Any:
        return self.rule.odds(lambda: self.resolved)

    def fact(self, key: str) -> Any:
        """`None` when the value does not exist, like the total of an impossible attack."""
        if key in self.rule.ODDS:
            return self._odds[key]()
        return self.rule.rolled(self.resolved).get(key)

    def dice_message(self, error: DiceError) -> str:
        """The misfit, after what in the situation or in the earlier faces brings it about."""
        given = self.faces or ()
        fitting = Scripted(given)
        with suppress(DiceError):
            self.rule.replay(fitting)
        # Any faces will do to finish the replay: the account stops where they start.
        throws = self.rule.throws(Scripted(fitting.faces, then=Seeded("")))
        match error:
            case OutOfDiceError(count, sides):
                cause = why_needed(throws, len(fitting.faces))
                return ui("dice.too_few", cause=cause, n=count, sides=sides)
            case BadFaceError(face, sides):
                cause = why_needed(throws, len(fitting.faces))
                return ui("dice.bad_face", cause=cause, face=face, sides=sides)
            case SpareDiceError(used):
                cause = why_spare(throws, len(given) - used)
                return ui("dice.too_many", cause=cause, used=used, n=len(given))
        raise error

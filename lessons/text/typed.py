"""What a learner types: an answer, or the faces of real dice."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import TypeVar

from lessons.text.french import read_number
from lessons.text.strings import ui
from resolver.dice import (
    BadFaceError,
    Dice,
    DiceError,
    Faces,
    OutOfDiceError,
    RealDice,
    Scripted,
    SpareDiceError,
)
from resolver.formula import plain_signs

MAX_TYPED = 200
T = TypeVar("T")


class TypingError(ValueError):
    """Its message is for the learner, in French."""

    @staticmethod
    def about(error: DiceError) -> "TypingError":
        match error:
            case BadFaceError(face, sides):
                return TypingError(ui("play.bad_face", face=face, sides=sides))
            case OutOfDiceError(count, sides):
                return TypingError(ui("play.too_few", n=count, sides=sides))
            case SpareDiceError(used):
                return TypingError(ui("play.too_many", n=used))
        raise error


def read_answer(typed: str) -> Fraction:
    """A number, with or without its unit: " 15", "+5", "4,5", "55 %", "3 cases", "CA 17"."""
    text = plain_signs(typed[: MAX_TYPED + 1]).lower()
    before, after = (ui(f"play.units_{side}").replace(" ", "|") for side in ("before", "after"))
    found = re.fullmatch(rf"(?:{before})? ?(.*?) ?(?:{after})?\.?", text)
    value = read_number(found[1]) if found and len(typed) <= MAX_TYPED else None
    if value is None:
        raise TypingError(ui("play.not_a_number" if text else "play.empty"))
    return value


def read_faces(typed: str) -> Faces:
    """One face, "14", or "4 19", "4, 19", "4 et 19" for several. Nothing typed is no face."""
    words = re.split(rf"(?:[ ,;+/]|\b{ui('play.and')}\b)+", plain_signs(typed).lower())
    words = [word for word in words if word]
    if len(typed) > MAX_TYPED or not all(re.fullmatch("-?[0-9]{1,6}", word) for word in words):
        raise TypingError(ui("play.not_faces"))
    return tuple(map(int, words))


def with_typed_dice(rule: Callable[[Dice], T], typed: str, rolled: RealDice) -> tuple[T, Faces]:
    """Run a rule on the typed faces first, then on `rolled`. Also returns every face used."""
    dice = Scripted(read_faces(typed), then=rolled)
    try:
        result = rule(dice)
        if dice.faces:  # a move that rolls nothing has no use for the field
            dice.finish()
    except DiceError as error:
        raise TypingError.about(error) from None
    return result, dice.faces

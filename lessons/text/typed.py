"""Dice as a learner types them: the faces of real ones, or a formula."""

import re
from collections.abc import Callable
from typing import TypeVar

from lessons.text.phrases import is_idle, tidied, without_idle_words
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

MAX_TYPED = 200
T = TypeVar("T")
_DIE_NAMED = re.compile(r"(?:\b\d*d\d+|^[a-z ']+) ?[:=]|(?<=[a-z]) ?:")
_FORMULA = re.compile(
    r"(.*?)(?:\d+ \((?P<inner>[\dd +-]+)\)|(?P<bare>\b(?:\d|d\d)[\dd +-]*(?<=\d)))(\D*)"
)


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


def read_faces(typed: str) -> Faces:
    """One face, "14" or "d20 : 14", or several, "4 19" or "4 et 19". Nothing typed is no face."""
    if not typed.strip(" ,;+/"):
        return ()
    text = _DIE_NAMED.sub(" ", tidied(typed) if len(typed) <= MAX_TYPED else "")
    words = re.findall(r"[^ ,;+/&()\[\]]+", without_idle_words(text))
    if not words or not all(re.fullmatch("-?[0-9]{1,6}", word) for word in words):
        raise TypingError(ui("typed.not_faces"))
    return tuple(map(int, words))


def bare_formula(typed: str) -> str:
    """Without the words around it, nor the average that a stat block puts first: "7 (1d8 + 3)"."""
    found = _FORMULA.fullmatch(tidied(typed))
    if found and is_idle(found[1].rstrip("= ")) and is_idle(found[4]):
        return found["inner"] or found["bare"]
    return typed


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

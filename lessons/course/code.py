"""A short code that carries progress to another device, or to a teacher (docs/progress.md).

Crockford's base 32: the letter of its format, a number, then six characters of checksum.
"""

import re
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from typing import NamedTuple

from lessons.course.carried import RELEASED_SCREENS, Carried, carried_by, chapter_steps
from lessons.course.packing import pack, unpack
from lessons.course.path import beat_ids
from lessons.parsing.fields import Id, Many, Model
from lessons.parsing.validation import read_model
from lessons.play.protocol import Saved
from lessons.reference.classes import classes
from lessons.reference.heroes import playable
from lessons.text.strings import CONTENT, ui
from lessons.text.typed import TypingError
from resolver.formula import plain_signs

ORDER_FILE = CONTENT / "data" / "code_order.yaml"
MASTERED_TYPES = ("quiz", "puzzle", "fight")
MAX_IDS = 185
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_CHECK, _STEP_IN_A, _LONGEST_TYPED = 6, 4, 400
_NAME_BITS = (20, 15, 7, 7)  # of hash, for the step, the beat, the hero and the class


class OrderFile(Model):
    ids: Many[Id]


class _State(NamedTuple):
    mastered: bool = False
    missed: bool = False
    stars: int = 0


_STATES = (
    _State(),
    _State(mastered=True),
    _State(missed=True),
    _State(mastered=True, missed=True),
    _State(stars=1),  # a fight lost with one star
    _State(mastered=True, stars=2),
    _State(mastered=True, stars=3),
)


@cache
def order() -> tuple[str, ...]:
    return read_model(OrderFile, ORDER_FILE.read_bytes()).ids


def _hash(text: str, length: int) -> str:
    return "".join(_ALPHABET[byte % 32] for byte in sha256(text.encode()).digest()[:length])


def _name_hash(name: str, bits: int) -> int:
    return int.from_bytes(sha256(name.encode(errors="replace")).digest()[:4], "big") % (1 << bits)


def _number(digits: str) -> int:
    return sum(_ALPHABET.index(char) << 5 * rank for rank, char in enumerate(digits))


def _state(carried: Carried, name: str) -> int:
    if stars := carried.stars.get(name):
        return _STATES.index(_State(mastered=stars > 1, stars=stars))
    return _STATES.index(_State(name in carried.mastered, name in carried.missed))


def write_code(carried: Carried) -> str:
    number = pack([_state(carried, name) for name in order()], len(_STATES))
    names = carried.position and carried.position.step, carried.beat, carried.hero, carried.calling
    for name, bits in reversed(list(zip(names, _NAME_BITS, strict=True))):
        number = (number << bits | _name_hash(name, bits)) << 1 | 1 if name else number << 1
    shifts = range(0, number.bit_length(), 5)
    body = "B" + "".join(_ALPHABET[number >> shift & 31] for shift in shifts)
    return "-".join(re.findall(".{1,4}", body + _hash(body, _CHECK)))


def _read_a(digits: str) -> Carried:
    """A hash of the one place, then one bit per id."""
    place, bits = digits[:_STEP_IN_A], _number(digits[_STEP_IN_A:])
    steps = (one for one in chapter_steps() if _hash(one.step, _STEP_IN_A) == place)
    screens = (one for one in RELEASED_SCREENS if _hash(one, _STEP_IN_A) == place)
    mastered = frozenset(name for rank, name in enumerate(order()) if bits >> rank & 1)
    return Carried(mastered, position=next(steps, None), beat=next(screens, None))


def _take_name(number: int, bits: int, among: Iterable[str]) -> tuple[int, str | None]:
    """What is left of the number, and the name that it began with, if the course still has it."""
    number, present = divmod(number, 2)
    if not present:
        return number, None
    number, wanted = divmod(number, 1 << bits)
    return number, next((name for name in among if _name_hash(name, bits) == wanted), None)


def _read_b(digits: str) -> Carried:
    steps = {one.step: one for one in chapter_steps()}
    known = [*steps], [*beat_ids(), *RELEASED_SCREENS], playable(), [*classes()]
    number, names = _number(digits), []
    for bits, among in zip(_NAME_BITS, known, strict=True):
        number, name = _take_name(number, bits, among)
        names.append(name)
    ranks = unpack(number, len(_STATES), len(order()))
    states = {name: _STATES[rank] for name, rank in zip(order(), ranks, strict=True)}
    return Carried(
        frozenset(name for name, state in states.items() if state.mastered),
        frozenset(name for name, state in states.items() if state.missed),
        {name: state.stars for name, state in states.items() if state.stars},
        steps.get(names[0] or ""),
        *names[1:],
    )


FORMATS = {"A": _read_a, "B": _read_b}


def bare(typed: str) -> str:
    """In capitals, without its dashes, and with each lookalike read as its digit."""
    return re.sub(r"[\s.-]", "", plain_signs(typed)).upper().translate(_LOOKALIKES)


def is_sound(text: str) -> bool:
    """Whether a bare code ends with its own checksum, whatever its format."""
    body, check = text[:-_CHECK], text[-_CHECK:]
    return bool(body) and not text.strip(_ALPHABET) and check == _hash(body, _CHECK)


def read_code(typed: str) -> Carried:
    if not (text := bare(typed[:_LONGEST_TYPED])):
        raise TypingError(ui("revision.code.empty"))
    if not is_sound(text):
        raise TypingError(ui("revision.code.mistyped"))
    if not (read := FORMATS.get(text[0])):
        raise TypingError(ui("revision.code.newer"))
    return read(text[1:-_CHECK])


def code_of(saved: Saved) -> str:
    return write_code(carried_by(saved, order()))

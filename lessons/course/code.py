"""A short code that carries what is mastered, and the current step, to another device.

Crockford's base 32: a version, four characters of hash for the step, one bit per id of
`data/code_order.yaml`, then six characters of checksum.
"""

import re
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from typing import NamedTuple

from lessons.course import course
from lessons.parsing.fields import Id, Many, Model
from lessons.parsing.validation import read_model
from lessons.play import mastery
from lessons.play.mastery import Position
from lessons.play.protocol import Saved
from lessons.text.strings import CONTENT, ui
from lessons.text.typed import TypingError
from resolver.formula import plain_signs

ORDER_FILE = CONTENT / "data" / "code_order.yaml"
MASTERED_TYPES = ("quiz", "puzzle", "fight")
MAX_IDS = 185  # with its dashes, the code is then 59 characters long
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_VERSION, _STEP, _CHECK = "A", 4, 6


class OrderFile(Model):
    ids: Many[Id]


class Carried(NamedTuple):
    mastered: frozenset[str]
    position: Position | None


@cache
def order() -> tuple[str, ...]:
    return read_model(OrderFile, ORDER_FILE.read_bytes()).ids


def _hash(text: str, length: int) -> str:
    return "".join(_ALPHABET[byte % 32] for byte in sha256(text.encode()).digest()[:length])


def step_hash(where: Position | None) -> str:
    return _hash(where.step, _STEP) if where else "0" * _STEP


def write_code(mastered: Iterable[str], where: Position | None) -> str:
    known = set(mastered)
    bits = sum(1 << rank for rank, block_id in enumerate(order()) if block_id in known)
    flags = "".join(_ALPHABET[bits >> shift & 31] for shift in range(0, bits.bit_length(), 5))
    body = _VERSION + step_hash(where) + flags
    return "-".join(re.findall(".{1,4}", body + _hash(body, _CHECK)))


def read_code(typed: str) -> Carried:
    text = re.sub(r"[\s.-]", "", plain_signs(typed[:200])).upper().translate(_LOOKALIKES)
    if not text:
        raise TypingError(ui("revision.code.empty"))
    body, check = text[:-_CHECK], text[-_CHECK:]
    if len(body) <= _STEP or set(text) - set(_ALPHABET) or check != _hash(body, _CHECK):
        raise TypingError(ui("revision.code.mistyped"))
    if body[0] != _VERSION:
        raise TypingError(ui("revision.code.newer"))
    step, flags = body[1 : 1 + _STEP], body[1 + _STEP :]
    bits = sum(_ALPHABET.index(char) << 5 * rank for rank, char in enumerate(flags))
    mastered = frozenset(name for rank, name in enumerate(order()) if bits >> rank & 1)
    stops = (Position(page, name) for name, (page, _) in course.stops().items())
    return Carried(mastered, next((stop for stop in stops if step_hash(stop) == step), None))


def code_of(saved: Saved) -> str:
    mastered = (name for name in order() if mastery.is_mastered(saved, name))
    return write_code(mastered, mastery.position(saved))


def with_code(saved: Saved, carried: Carried) -> Saved:
    """A code only ever adds to what this device knows."""
    for block_id in carried.mastered:
        saved = mastery.master(saved, block_id)
    return {**saved, mastery.POSITION: list(carried.position)} if carried.position else saved

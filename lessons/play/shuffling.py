"""Orders and keys that never change from one run to the next."""

from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


def digest(*parts: object) -> str:
    return sha256(":".join(map(str, parts)).encode()).hexdigest()


def shuffled(items: Sequence[T], *salt: object) -> list[T]:
    """Sorted by hash: the same order on every day, machine and Python version."""
    return [items[i] for i in sorted(range(len(items)), key=lambda i: digest(*salt, i))]


def paper_seed(seed: int | None) -> int:
    """Paper always has a seed, and so has a screen that must agree with it."""
    return 1 if seed is None else seed

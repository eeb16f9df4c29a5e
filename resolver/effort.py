"""A cap on the work done for content that a visitor supplied, counted and not timed."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_left: ContextVar[list[int] | None] = ContextVar("effort", default=None)


class TooCostlyError(Exception):
    pass


@contextmanager
def effort(limit: int) -> Iterator[None]:
    """One unit is about what one branch of a rule costs to replay."""
    token = _left.set([limit])
    try:
        yield
    finally:
        _left.reset(token)


def charge(units: int = 1) -> None:
    """Call it before doing the work."""
    if left := _left.get():
        left[0] -= units
        if left[0] < 0:
            raise TooCostlyError

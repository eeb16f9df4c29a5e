"""A cap on the work done for content that a visitor supplied, counted and not timed."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar

_left: ContextVar[list[int] | None] = ContextVar("effort", default=None)
_reserve: ContextVar[list[int] | None] = ContextVar("reserve", default=None)


class TooCostlyError(Exception):
    pass


@contextmanager
def _drawing_on(left: list[int] | None, reserve: list[int] | None) -> Iterator[None]:
    tokens = _left.set(left), _reserve.set(reserve)
    try:
        yield
    finally:
        _left.reset(tokens[0])
        _reserve.reset(tokens[1])


@contextmanager
def effort(limit: int) -> Iterator[None]:
    """One unit is about what one branch of a rule costs to replay."""
    with _drawing_on([limit], [2 * limit]):
        yield


def on_reserve() -> AbstractContextManager[None]:
    """For work that may be given up: all of it shares a second allowance, twice the first."""
    return _drawing_on(_reserve.get(), _reserve.get())


def uncounted() -> AbstractContextManager[None]:
    """For work that is bounded by some other, already charged."""
    return _drawing_on(None, None)


def charge(units: int = 1) -> None:
    """Call it before doing the work."""
    if left := _left.get():
        left[0] -= units
        if left[0] < 0:
            raise TooCostlyError

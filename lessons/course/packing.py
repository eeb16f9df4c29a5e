"""A list of small states as one whole number, the shorter as neighbours are more alike.

These are asymmetric numeral systems, on Python's unbounded integers. State 0 adds nothing to the
number 0, so a list reads the same once it has grown at its end. Progress codes are written with
this: its two constants are a stored format.
"""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

_RECENT, _WEIGHT = 8, 10


def _bounds(before: Sequence[int], kinds: int) -> list[int]:
    """Each state's share of the slots, which grows with each of its recent appearances."""
    recent = before[-_RECENT:]
    return [0, *accumulate(1 + _WEIGHT * recent.count(state) for state in range(kinds))]


def pack(states: Sequence[int], kinds: int) -> int:
    number = 0
    for rank, state in reversed(list(enumerate(states))):
        bounds = _bounds(states[:rank], kinds)
        rest, slot = divmod(number, bounds[state + 1] - bounds[state])
        number = rest * bounds[-1] + bounds[state] + slot
    return number


def unpack(number: int, kinds: int, count: int) -> list[int]:
    states: list[int] = []
    for _ in range(count):
        bounds = _bounds(states, kinds)
        rest, slot = divmod(number, bounds[-1])
        state = bisect_right(bounds, slot) - 1
        number = rest * (bounds[state + 1] - bounds[state]) + slot - bounds[state]
        states.append(state)
    return states

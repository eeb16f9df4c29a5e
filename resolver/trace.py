"""What every rule returns: an outcome, and the events that explain it."""

from dataclasses import dataclass
from typing import Generic, TypeVar

T_co = TypeVar("T_co", covariant=True)


class Event:
    """One fact of a resolution. Each rule module declares its own as frozen dataclasses."""


Trace = tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class Resolved(Generic[T_co]):
    outcome: T_co
    trace: Trace = ()

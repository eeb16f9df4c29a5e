"""What is wrong with a file, and where."""

from collections.abc import Collection
from typing import NamedTuple

Where = tuple[str | int, ...]


class Problem(NamedTuple):
    line: int
    message: str
    warning: bool = False  # the file opens all the same


class Fault(NamedTuple):
    """A problem found in a model, placed by its keys rather than by a line."""

    where: Where
    message: str
    warning: bool = False


class ContentError(Exception):
    """Holds errors only."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*(f"{problem.line}: {problem.message}" for problem in problems))
        self.problems = problems


def refuse_errors(problems: Collection[Problem]) -> tuple[Problem, ...]:
    """Raises `ContentError` unless they are all warnings, which it returns in order."""
    if errors := [problem for problem in problems if not problem.warning]:
        raise ContentError(*sorted(errors))
    return tuple(sorted(problems))

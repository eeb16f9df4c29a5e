"""What is wrong with a file, and where."""

from typing import NamedTuple

Where = tuple[str | int, ...]


class Problem(NamedTuple):
    line: int
    message: str


class Fault(NamedTuple):
    """A problem found in a model, placed by its keys rather than by a line."""

    where: Where
    message: str


class ContentError(Exception):
    def __init__(self, *problems: Problem) -> None:
        super().__init__(*(f"{line}: {message}" for line, message in problems))
        self.problems = problems

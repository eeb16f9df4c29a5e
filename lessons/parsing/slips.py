"""Slips of indentation that leave the file valid YAML, and show only as a misshapen lesson."""

from lessons.parsing.problems import Problem
from lessons.parsing.source import Source
from lessons.parsing.syntax import stray_words
from lessons.parsing.validation import all_keys
from lessons.text.strings import ui


def with_slips(problems: list[Problem], source: Source) -> list[Problem]:
    """A slip is told in place of the errors that follow from it."""
    errors = [problem for problem in problems if not problem.warning]
    if errors and (stray := stray_words(source.text)):
        return [stray, *(problem for problem in problems if problem.warning)]
    known = all_keys() if source.swallowed else ()
    for key, line in source.swallowed:
        if key in known:
            missing = ui("check.missing_key", key=key)
            above = [error for error in errors if error.line < line and missing in error.message]
            caused = sorted(above)[-1:]
            problems = [problem for problem in problems if problem not in caused]
            problems.append(Problem(line, ui("check.swallowed", key=key), warning=not caused))
    return problems

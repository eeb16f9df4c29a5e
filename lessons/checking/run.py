"""Check files and folders, and report as `file:line: message`."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from lessons.blocks.base import Block
from lessons.blocks.comparison import Comparison
from lessons.checking.lesson_file import ids_on, lesson_problems
from lessons.checking.support_files import code_problems, support_check
from lessons.course.course import LESSON_FILES
from lessons.course.lesson import Draft
from lessons.parsing.decoding import MAX_BYTES
from lessons.parsing.problems import ContentError, Problem
from lessons.reference.glossary import GLOSSARY, terms
from lessons.text.strings import CONTENT, ROOT, template, ui

_CODE = ("lessons", "printables", "widgets")


@dataclass
class Report:
    lines: list[str] = field(default_factory=list)
    files: int = 0
    examples: int = 0
    errors: int = 0
    warnings: int = 0

    def add(self, path: Path, *problems: Problem) -> None:
        for line, message, warning in problems:
            text = " ".join(message.splitlines())
            # Not typeset: tools match this prefix, and would miss a no-break space.
            marked = template("check.warning", {}).format(message=text) if warning else text
            self.lines.append(f"{path}:{line}: {marked}")
            self.warnings += warning
            self.errors += not warning

    @property
    def summary(self) -> str:
        if self.errors:
            verdict = ui("check.failed", n=self.errors)
        else:
            key = "check.no_error" if self.warnings else "check.ok"
            verdict = ui(key, n=self.files, examples=self.examples)
        return f"{verdict} {ui('check.warned', n=self.warnings)}" if self.warnings else verdict


def _real(path: Path) -> Path:
    """Here and below, `os.path`: `Path` raises on a loop of links or a name that is too long."""
    return Path(os.path.realpath(path))


def _lesson_files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.rglob("*")):
        hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        if path.suffix.lower() in (".yaml", ".yml") and os.path.isfile(path) and not hidden:
            yield path


def _course_of(path: Path) -> Path | None:
    """The course that a file belongs to, whose ids it shares. Any other file stands alone."""
    for folder in _real(path).parents[:2]:
        if os.path.exists(folder / GLOSSARY.name) and os.path.isdir(folder / "ui"):
            return folder
    return None


def _is_served(path: Path) -> bool:
    """A page of a course, which has to be checked as the server will read it."""
    course = _course_of(path)
    pages = (page.relative_to(CONTENT) for page in LESSON_FILES.values())
    return course is not None and _real(path).relative_to(course) in pages


def _examples_in(block: Block) -> int:
    return len(block.sides) if isinstance(block, Comparison) else int(block.type == "example")


def _check_file(path: Path, taken: dict[str, str], report: Report) -> None:
    report.files += 1
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
        if support := support_check(_real(path), _course_of(path)):
            report.add(path, *support(raw))
        else:
            draft = Draft(raw, any_encoding=not _is_served(path))
            report.examples += sum(map(_examples_in, draft.blocks.values()))
            report.add(path, *lesson_problems(draft, path.name, taken))
    except ContentError as error:
        report.add(path, *error.problems)
    except OSError:
        cause = ui("check.unreadable" if os.path.exists(path) else "check.no_file")
        report.add(path, Problem(1, cause))


def check(paths: Sequence[Path]) -> Report:
    """With no path: the shipped course, and the code's use of interface strings."""
    report = Report()
    try:
        terms()
    except ContentError as error:  # every lesson leans on it
        report.add(GLOSSARY, *error.problems)
        return report
    files: dict[Path, Path] = {}
    for path in paths or [CONTENT]:
        found = list(_lesson_files(path)) if os.path.isdir(path) else [path]
        files |= {_real(file): file for file in found}
        if not found:
            report.add(path, Problem(1, ui("check.no_lessons")))
    unlisted = {page: path for page, path in LESSON_FILES.items() if _real(path) not in files}
    courses = {CONTENT.resolve(): {i: p.name for page, p in unlisted.items() for i in ids_on(page)}}
    for path in files.values():
        course = _course_of(path)
        _check_file(path, courses.setdefault(course, {}) if course else {}, report)
    if not paths:
        for module in sorted(file for name in _CODE for file in (ROOT / name).rglob("*.py")):
            report.add(module, *code_problems(module.read_bytes()))
    return report

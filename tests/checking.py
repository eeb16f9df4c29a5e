"""What the tests of the rules and of the content check share."""

from pathlib import Path
from typing import Any

import yaml

from lessons.blocks.examples.registry import rule_class
from lessons.blocks.examples.replay import Replay
from lessons.checking.run import check
from lessons.course.lesson import Draft, Lesson

FIXTURES = Path(__file__).parent / "fixtures"
WARNING = "avertissement : "


def replay(rule: str, given: str, dice: list[int] | None = None) -> Replay:
    """`given` is what an author writes between the braces."""
    situation = rule_class(rule).model_validate(yaml.load(f"{{{given}}}", yaml.CBaseLoader))
    return Replay(situation, None if dice is None else tuple(dice))


def facts(rule: str, given: str, dice: list[int] | None, keys: Any) -> dict[str, Any]:
    played = replay(rule, given, dice)
    if dice is not None:
        _ = played.resolved  # fails unless the rule throws exactly these dice
    return {key: played.fact(key) for key in keys}


def example(
    rule: str = "attack",
    given: str = "{bonus: 5, ac: 15, damage: 1d8+3}",
    dice: str = "[10, 4]",
    expect: str = "{outcome: hit, damage: 7}",
    id: str = "essai",
) -> str:
    """Six lines. First in a lesson: id on 4, rule on 5, given on 6, dice on 7, expect on 8."""
    return (
        f"  - type: example\n    id: {id}\n    rule: {rule}\n"
        f"    given: {given}\n    dice: {dice}\n    expect: {expect}\n"
    )


def passage(text: str, id: str = "texte") -> str:
    """Three lines. First in a lesson, its text is on line 5."""
    return f"  - type: text\n    id: {id}\n    text: {text}\n"


def lesson_text(*blocks: str, title: str = "Dégâts à l'épée") -> str:
    return f"title: {title}\nblocks:\n{''.join(blocks or [example()])}"


def write(folder: Path, content: str | bytes, name: str = "lesson.yaml") -> Path:
    path = folder / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def _reported(paths: tuple[Path, ...], *, warned: bool) -> list[tuple[int, str]]:
    """Line and message, with plain spaces and apostrophes."""
    found = []
    for line in check(paths).lines:
        place, _, message = line.partition(": ")
        if message.startswith(WARNING) == warned:
            plain = message.removeprefix(WARNING).replace("\u00a0", " ").replace("’", "'")
            found.append((int(place.rpartition(":")[2]), plain))
    return found


def problems(*paths: Path) -> list[tuple[int, str]]:
    return _reported(paths, warned=False)


def warnings(*paths: Path) -> list[tuple[int, str]]:
    return _reported(paths, warned=True)


def assert_problem(path: Path, line: int, cause: str) -> None:
    found = problems(path)
    assert any(at == line and cause in message for at, message in found), found


def clean_lesson(path: Path) -> Lesson:
    assert problems(path) == []
    return Draft(path.read_bytes(), any_encoding=True).lesson()

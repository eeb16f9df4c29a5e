"""The sheets that the course prints. To add one, name it in `_BUILDERS` and in `paper.title`."""

from collections.abc import Callable
from functools import lru_cache, partial

from lessons.activities.quiz.block import Quiz
from lessons.activities.quiz.question import Question
from lessons.course import course
from lessons.course.lesson import Lesson
from lessons.text.markup import Child, tag
from lessons.text.strings import catalogue, ui
from printables.booklet import booklet
from printables.document import document, masthead, name_lines
from printables.kit import kit, paper_fight
from printables.lesson import printed_lesson
from printables.questions import Printed, printed_question

_WORKSHEETS: dict[str, Callable[[Quiz, int], Question]] = {
    "fiche-a": lambda quiz, seed: quiz.question(0, seed),  # what the projector shows first
    "fiche-b": Quiz.second_sheet,
}


def sheet_title(name: str) -> str:
    return ui(f"paper.title.{name}")


def worksheet_quizzes() -> list[Quiz]:
    names = catalogue("paper")["paper.worksheet.questions"].split()
    blocks = (block for page in course.SECTIONS for block in course.lesson(page).blocks)
    quizzes = {block.id: block for block in blocks if isinstance(block, Quiz)}
    return [quizzes[name] for name in names]


def _questions(name: str, seed: int) -> list[Printed]:
    return [
        printed_question(_WORKSHEETS[name](quiz, seed), rank)
        for rank, quiz in enumerate(worksheet_quizzes(), 1)
    ]


def _memo(seed: int) -> str:
    memo = course.lesson("express")
    return document("memo", memo.title, masthead(memo.title), printed_lesson(memo, seed).asked)


def _worksheet(name: str, seed: int) -> str:
    title, asked = sheet_title(name), (one.asked for one in _questions(name, seed))
    return document("worksheet", title, masthead(title, seed=seed), name_lines(), asked)


def _key(seed: int) -> str:
    parts: dict[str, Child] = {
        name: [one.answer for one in _questions(name, seed)] for name in _WORKSHEETS
    }
    parts["defis"] = printed_lesson(course.lesson("defis"), seed).answer
    title = sheet_title("corrige")
    sections = (
        tag(
            "section.new-page" if index else "section",
            tag("h2", ui("paper.key.part", title=sheet_title(name), seed=str(seed))),
            tag("div.columns", answers),
            id=name,
        )
        for index, (name, answers) in enumerate(parts.items())
    )
    return document("answers", title, masthead(title, ui("paper.key.intro"), seed), sections)


def _puzzles(seed: int) -> str:
    puzzles, title = course.lesson("defis"), sheet_title("defis")
    top = masthead(title, puzzles.intro, seed), name_lines(), tag("p.how", ui("paper.tokens"))
    return document("puzzles", title, top, printed_lesson(puzzles, seed).asked)


def _kit(seed: int) -> str:
    title = sheet_title("kit-de-combat")
    return document("kit", title, masthead(title), kit(paper_fight()))


def _booklet(seed: int) -> str:
    title = sheet_title("livret")
    return document(
        "booklet", title, masthead(title, ui("paper.booklet.intro"), seed), booklet(seed)
    )


def lesson_sheets(lesson: Lesson, seed: int, *, annex: bool = False) -> tuple[str, str]:
    """The pupil's sheet, which holds no answer, and its key."""
    printed, key_title = printed_lesson(lesson, seed), ui("paper.key.of", title=lesson.title)
    top = masthead(lesson.title, lesson.intro, seed), name_lines() if printed.answer else None
    answers = tag("div.columns", printed.answer or tag("p", ui("paper.key.empty")))
    return (
        document("lesson", lesson.title, top, printed.asked, annex=annex),
        document("answers", key_title, masthead(key_title, seed=seed), answers, annex=annex),
    )


def _of_page(page: str, rank: int, seed: int) -> str:
    return lesson_sheets(course.lesson(page), seed, annex=page == course.ANNEX)[rank]


_BUILDERS: dict[str, Callable[[int], str]] = {
    "memo": _memo,
    **{name: partial(_worksheet, name) for name in _WORKSHEETS},
    "corrige": _key,
    "defis": _puzzles,
    "kit-de-combat": _kit,
    "livret": _booklet,
    "probabilites": partial(_of_page, "probabilites", 0),
    "probabilites-corrige": partial(_of_page, "probabilites", 1),
    "annexe-3-5": partial(_of_page, course.ANNEX, 0),
    "annexe-3-5-corrige": partial(_of_page, course.ANNEX, 1),
}
SHEETS: tuple[str, ...] = tuple(_BUILDERS)


@lru_cache(maxsize=32)
def sheet(name: str, seed: int) -> str:
    """The whole HTML file. The same seed always gives the same bytes."""
    return _BUILDERS[name](seed)

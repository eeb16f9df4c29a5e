"""One learner at one question: attempts, help, and what they prove.

A question is met in its lesson and on the revision page. Each keeps its own answer, but they number
their attempts together, so that neither asks what the other has just asked.
"""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Self

from lessons.activities.quiz.block import DRAWS_KEPT, Quiz
from lessons.activities.quiz.question import Answer, Marked, NumberQuestion, Question
from lessons.activities.quiz.template import TemplateError
from lessons.play import mastery
from lessons.play.help import HELP
from lessons.play.protocol import Saved
from lessons.text.typed import TypingError


def review_key(quiz_id: str) -> str:
    return f"{quiz_id}/review"


def miss_of(saved: Saved, quiz_id: str) -> mastery.Miss | None:
    """Earlier releases noted no miss for a question given up: its entry alone tells."""
    miss = mastery.last_miss(saved, quiz_id)
    match saved.get(quiz_id):
        case {"attempt": int(attempt), "help": int(level)} if attempt >= 0 and level >= len(HELP):
            if not miss and not mastery.is_mastered(saved, quiz_id):
                return mastery.Miss(attempt, ())
    return miss


def _proved(quiz: Quiz, saved: Saved) -> set[Hashable]:
    """The cases that have already counted towards a mastery still to come."""
    if mastery.is_mastered(saved, quiz.id) or len(quiz.situations) == 1:
        return set()
    return {quiz.case(attempt, seed) for attempt, seed in mastery.successes(saved, quiz.id)}


def _unspent(quiz_id: str, saved: Saved, seed: int | None) -> Iterator[int]:
    """For each trace of earlier attempts, the first number that it leaves free."""
    yield from (attempt + 1 for attempt, its in mastery.successes(saved, quiz_id) if its == seed)
    for key in (quiz_id, review_key(quiz_id)):
        match stored := saved.get(key, {}):
            case {"attempt": int(attempt), "help": int(level)} if stored.get("seed") == seed:
                yield attempt + bool(stored.get("tried") or level >= len(HELP))


def fresh_attempt(quiz: Quiz, saved: Saved, seed: int | None, first: int) -> int:
    """From `first` on, the next one where a right answer would count."""
    first, proved = max([first, *_unspent(quiz.id, saved, seed)]), _proved(quiz, saved)
    coming = range(first, first + DRAWS_KEPT) if proved else ()
    return next((attempt for attempt in coming if quiz.case(attempt, seed) not in proved), first)


@dataclass(frozen=True)
class Attempts:
    quiz: Quiz
    seed: int | None
    attempt: int
    question: Question
    help: int = 0
    tried: bool = False
    answer: Answer = ()
    marked: Marked | None = None

    @classmethod
    def begin(cls, quiz: Quiz, seed: int | None, attempt: int) -> Self:
        return cls(quiz, seed, attempt, quiz.question(attempt, seed))

    @classmethod
    def resume(cls, quiz: Quiz, seed: int | None, first: int, saved: Saved, key: str) -> Self:
        fresh = fresh_attempt(quiz, saved, seed, first)
        match stored := saved.get(key, {}):
            case {"attempt": int(attempt), "help": int(level), "answer": list(answer)} if (
                stored.get("seed") == seed and attempt >= first
            ):
                level, tried = max(0, min(level, len(HELP))), bool(stored.get("tried"))
                resumed = replace(cls.begin(quiz, seed, attempt), help=level, tried=tried)
                if not resumed.spent and attempt < fresh:  # it has been played on the other page
                    return cls.begin(quiz, seed, fresh)
                if question := resumed._asked_with(stored.get("numbers")):
                    resumed = replace(resumed, question=question)
                    with suppress(TypingError):  # the options have been edited since
                        return resumed._marked(list(map(str, answer))) if answer else resumed
                return resumed
        return cls.begin(quiz, seed, fresh)

    def _asked_with(self, numbers: Any) -> Question | None:
        """An answer is only ever marked against the numbers that it was given for."""
        if not isinstance(self.question, NumberQuestion) or numbers == self.question.numbers:
            return self.question
        with suppress(TemplateError):
            if numbers in self.quiz.combinations:
                return self.quiz.with_numbers(numbers)
        return None

    def _marked(self, answer: Answer) -> Self:
        if not isinstance(self.question, NumberQuestion):
            answer = self.question.updated(answer)
        return replace(self, marked=self.question.mark(answer), answer=answer)

    @property
    def stored(self) -> dict[str, Any]:
        stored = {"attempt": self.attempt, "help": self.help, "answer": list(self.answer)}
        numbers = self.question.numbers if isinstance(self.question, NumberQuestion) else None
        extras = {"tried": self.tried, "seed": self.seed, "numbers": numbers}
        return stored | {key: value for key, value in extras.items() if value or value == 0}

    @property
    def solved(self) -> bool:
        return bool(self.marked and self.marked.right)

    @property
    def spent(self) -> bool:
        """Only a first answer, given before seeing the solution, proves anything."""
        return self.tried or self.help == len(HELP)

    @property
    def case(self) -> Hashable:
        return self.quiz.case(self.attempt, self.seed)

    def _slipped(self, saved: Saved, beliefs: tuple[str, ...] = ()) -> Saved:
        """After a success, trying another answer or reading the solution is no mistake."""
        name = self.quiz.id
        settled = not mastery.last_miss(saved, name) or self.case in _proved(self.quiz, saved)
        if self.tried and settled:
            return saved
        return mastery.note_miss(saved, name, self.attempt, beliefs)

    def _succeeded(self, saved: Saved) -> Saved:
        name = self.quiz.id
        second = mastery.successes(saved, name) and self.case not in _proved(self.quiz, saved)
        if second or not self.quiz.twice or mastery.is_mastered(saved, name):
            return mastery.master(saved, name)
        return mastery.note_success(saved, name, self.attempt, self.seed)

    def submit(self, answer: Answer, saved: Saved) -> tuple[Self, Saved]:
        marked = self.question.mark(answer)
        if not marked.right:
            saved = self._slipped(saved, marked.beliefs)
        elif not self.spent:
            saved = self._succeeded(saved)
        return replace(self, marked=marked, answer=answer, tried=True), saved

    def helped(self, saved: Saved) -> tuple[Self, Saved]:
        """To ask for the solution is to give the question up, so it will come back."""
        level = min(self.help + 1, len(HELP))
        return replace(self, help=level), self._slipped(saved) if level == len(HELP) else saved

    def retried(self, saved: Saved) -> Self:
        attempt = fresh_attempt(self.quiz, saved, self.seed, self.attempt + 1)
        return self.begin(self.quiz, self.seed, attempt)

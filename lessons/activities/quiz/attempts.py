"""One learner at one question: attempts, help, and what they prove."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Self

from lessons.activities.quiz.block import Quiz
from lessons.activities.quiz.question import Answer, Marked, NumberQuestion, Question
from lessons.activities.quiz.template import TemplateError
from lessons.play import mastery
from lessons.play.help import HELP
from lessons.play.protocol import Saved
from lessons.text.typed import TypingError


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
    def resume(cls, quiz: Quiz, seed: int | None, first: int, stored: Any) -> Self:
        match stored:
            case {"attempt": int(attempt), "help": int(level), "answer": list(answer)} if (
                stored.get("seed") == seed and attempt >= first
            ):
                level, tried = max(0, min(level, len(HELP))), bool(stored.get("tried"))
                resumed = replace(cls.begin(quiz, seed, attempt), help=level, tried=tried)
                if question := resumed._asked_with(stored.get("numbers")):
                    resumed = replace(resumed, question=question)
                    with suppress(TypingError):  # the options have been edited since
                        return resumed._marked(list(map(str, answer))) if answer else resumed
                return resumed
        return cls.begin(quiz, seed, first)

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

    def submit(self, answer: Answer, saved: Saved) -> tuple[Self, Saved]:
        """Only a first answer, given before seeing the solution, proves anything."""
        marked, name = self.question.mark(answer), self.quiz.id
        # After a success, trying another answer to read its explanation is no mistake.
        curious = self.tried and not mastery.last_miss(saved, name)
        if not marked.right and not curious:
            saved = mastery.note_miss(saved, name, self.attempt, marked.beliefs)
        elif marked.right and not self.tried and self.help < len(HELP):
            saved = mastery.note_success(saved, name, self.attempt, 1 + self.quiz.twice)
        return replace(self, marked=marked, answer=answer, tried=True), saved

    def helped(self) -> Self:
        return replace(self, help=min(self.help + 1, len(HELP)))

    def retried(self) -> Self:
        return self.begin(self.quiz, self.seed, self.attempt + 1)

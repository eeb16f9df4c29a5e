"""One learner at one question: attempts, help, and what they prove."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from lessons.activities.quiz.block import Quiz
from lessons.activities.quiz.question import Answer, Marked, NumberQuestion, Question
from lessons.activities.quiz.template import TemplateError
from lessons.play import mastery
from lessons.play.help import HELP, help_shown
from lessons.play.store import Progress
from lessons.rendering.prose import say
from lessons.text.markup import join, tag
from lessons.text.typed import TypingError


@dataclass(frozen=True)
class Seat:
    """Where a question is served. Revision has its own, so it leaves the lesson's answer alone."""

    key: str
    first_attempt: int = 0


class Attempts:
    def __init__(self, quiz: Quiz, progress: Progress, seat: Seat, seed: int | None) -> None:
        self.quiz, self.progress, self.seat, self.seed = quiz, progress, seat, seed
        self._begin(seat.first_attempt)
        match stored := progress.get(seat.key):
            case {"attempt": int(attempt), "help": int(level), "answer": list(answer)} if (
                stored.get("seed") == seed and attempt >= seat.first_attempt
            ):
                self._begin(attempt)
                self.help, self.tried = max(0, min(level, len(HELP))), bool(stored.get("tried"))
                if self._restore_numbers(stored.get("numbers")) and answer:
                    with suppress(TypingError):  # the options have been edited since
                        self._mark([str(part) for part in answer])

    def _begin(self, attempt: int) -> None:
        self.attempt, self.help, self.tried = attempt, 0, False
        self.question: Question = self.quiz.question(attempt, self.seed)
        self.answer: Answer = ()
        self.marked: Marked | None = None

    def _restore_numbers(self, numbers: Any) -> bool:
        """An answer is only ever marked against the numbers that it was given for."""
        if not isinstance(self.question, NumberQuestion) or numbers == self.question.numbers:
            return True
        with suppress(TemplateError):
            if numbers in self.quiz.combinations and (kept := self.quiz.with_numbers(numbers)):
                self.question = kept
                return True
        return False

    def _mark(self, answer: Answer) -> Marked:
        self.marked, self.answer = self.question.mark(answer), answer
        return self.marked

    def _save(self) -> None:
        stored = {"attempt": self.attempt, "help": self.help, "answer": list(self.answer)}
        numbers = self.question.numbers if isinstance(self.question, NumberQuestion) else None
        extras = {"tried": self.tried, "seed": self.seed, "numbers": numbers}
        self.progress.put(self.seat.key, stored | {k: v for k, v in extras.items() if v or v == 0})

    @property
    def solved(self) -> bool:
        return bool(self.marked and self.marked.right)

    def submit(self, answer: Answer) -> None:
        """Only a first answer, given before seeing the solution, proves anything."""
        marked = self._mark(answer)
        # After a success, trying another answer to read its explanation is no mistake.
        curious = self.tried and not mastery.last_miss(self.progress, self.quiz.id)
        if not marked.right and not curious:
            mastery.note_miss(self.progress, self.quiz.id, self.attempt, marked.beliefs)
        elif marked.right and not self.tried and self.help < len(HELP):
            mastery.note_success(self.progress, self.quiz.id, self.attempt, 1 + self.quiz.twice)
        self.tried = True
        self._save()

    def ask_for_help(self) -> None:
        self.help = min(self.help + 1, len(HELP))
        self._save()

    def retry(self) -> None:
        self._begin(self.attempt + 1)
        self._save()

    def helps(self) -> Markup:
        question = self.question
        solution = tag("div.help", question.solution()) if self.help == len(HELP) else None
        return join(help_shown(self.help, question.hint, question.reminder), solution)

    def feedback(self) -> Markup:
        if self.marked and self.solved:
            learnt = mastery.is_mastered(self.progress, self.quiz.id)
            return join(self.marked.feedback, None if learnt else tag("p.next", say("quiz.again")))
        return join(self.marked.feedback if self.marked else None, self.helps())

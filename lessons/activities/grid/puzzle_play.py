"""One learner at one puzzle: plan, be graded, roll for fun."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from string import ascii_uppercase
from typing import Any, Self

from markupsafe import Markup

from encounter.commands import END, Command
from encounter.engine import apply, refusal
from encounter.events import Provoked, Refused
from encounter.solver import Plan, TooManyStatesError, play_out, rehearse
from encounter.state import State
from lessons.activities.grid.pieces import (
    PREVIEWED,
    command_buttons,
    live_board,
    pressed_command,
    roster,
    slots,
    terrain_key,
)
from lessons.activities.grid.puzzle import LONGEST_PLAN, Puzzle
from lessons.activities.grid.story import sequel, story
from lessons.activities.grid.words import command_label, refusal_words
from lessons.play import mastery
from lessons.play.controls import button, row
from lessons.play.help import HELP, help_shown
from lessons.play.protocol import Fields, Play, Saved, View
from lessons.play.shuffling import digest
from lessons.play.throws import next_throw
from lessons.rendering.drawings.turn import turn_tokens
from lessons.rendering.narration.narrate import verdict
from lessons.rendering.prose import label, led, say
from lessons.text.french import percent
from lessons.text.markup import Child, join, tag
from lessons.text.strings import ui
from resolver.dice import DiceError, Scripted


def star_marks(stars: int) -> Markup:
    marks = "★" * stars + "☆" * (mastery.MOST_STARS - stars)
    return tag("span.stars", marks, role="img", aria_label=ui("puzzle.stars", n=stars))


def _in_a_hundred(share: Fraction) -> str:
    return percent(share).removesuffix("%").strip()


@dataclass(frozen=True, kw_only=True, eq=False)
class PuzzlePlay(Play):
    puzzle: Puzzle
    seed: int | None
    states: tuple[State, ...]  # before each step of the plan, and after the last
    plan: Plan = ()
    help: int = 0
    misses: int = 0
    graded: bool = False
    lettered: bool = False
    faces: list[int] | None = None
    refused: Markup | None = None

    @classmethod
    def open(cls, puzzle: Puzzle, saved: Saved, seed: int | None) -> Self:
        play = cls(saved=saved, puzzle=puzzle, seed=seed, states=(puzzle.challenge.start,))
        stored: Any = saved.get(puzzle.id)
        match stored:
            case {"plan": list(plan), "help": int(level), "misses": int(misses)}:
                level, lettered = max(0, min(level, len(HELP))), bool(stored.get("lettered"))
                play = replace(play, help=level, misses=misses, lettered=lettered)
                play = play._add(pressed_command(str(text)) for text in plan)
                if len(play.plan) == len(plan):
                    play = replace(
                        play, graded=bool(stored.get("graded")), faces=stored.get("faces")
                    )
        return replace(play, refused=None)

    @property
    def _stored(self) -> dict[str, object]:
        kept = {"help": self.help, "misses": self.misses, "lettered": self.lettered}
        return {
            **kept,
            "plan": list(map(str, self.plan)),
            "graded": self.graded,
            "faces": self.faces,
        }

    @property
    def position(self) -> str:
        return digest(self._stored)[:12]

    def _add(self, commands: Iterable[Command | None]) -> Self:
        """Up to the first one that is refused, or that is no command."""
        play = self
        for command in commands:
            if command is None:
                break
            if reason := refusal(state := play.states[-1], command):
                return replace(play, refused=refusal_words(state, command, reason))
            if command == END or len(play.plan) >= LONGEST_PLAN:
                return replace(play, refused=say("puzzle.too_long"))
            states = (*play.states, rehearse(state, command))
            play = replace(play, plan=(*play.plan, command), states=states)
        return play

    def _keep(self, count: int) -> Self:
        plan, states = self.plan[:count], self.states[: count + 1]
        return replace(self, plan=plan, states=states, graded=False, faces=None)

    def _grade(self) -> Self:
        if self.refused:
            return self
        try:
            won = self.puzzle.chance(self.plan) >= self.puzzle.best.odds
        except TooManyStatesError:
            return replace(self, refused=say("puzzle.too_long"))
        if not won and not self.plan and not self.lettered:
            return replace(self, refused=say("puzzle.empty"))
        if not won:
            return replace(self, graded=True, misses=self.misses + 1)
        aided = self.help or self.misses or self.lettered
        stars = 1 if self.help == len(HELP) else 2 if aided else 3
        return replace(self, graded=True, saved=mastery.award(self.saved, self.puzzle.id, stars))

    def _roll(self) -> Self:
        dice, saved = next_throw(self.saved, self.puzzle.id, self.seed)
        list(play_out(self.puzzle.challenge, self.plan, dice))
        return replace(self, saved=saved, faces=list(dice.faces))

    def _after(self, name: str, fields: Fields) -> Self:
        options = {f"option {n}": one for n, one in enumerate(self.puzzle.lettered(self.seed))}
        if name in ("undo", "retry"):
            return self._keep(max(0, len(self.plan) - 1) if name == "undo" else 0)
        if name == "hint":
            return replace(self, help=min(self.help + 1, len(HELP)))
        if name == "options":  # seeing them is a help, like the hint
            return replace(self._keep(0), lettered=not self.lettered, help=max(self.help, 1))
        if name in options:
            return self._keep(0)._add(options[name].plan)._grade()
        if self.graded:
            return self._roll() if name == "roll" else self
        if name == "grade":  # a path left drawn on the board is the plan's last step
            return self._add([pressed_command(fields.get(PREVIEWED, ""))])._grade()
        return self._add([pressed_command(name)])

    def press(self, name: str, fields: Fields) -> Self:
        after = replace(self, refused=None)._after(name, fields)
        return replace(after, saved={**after.saved, self.puzzle.id: after._stored})

    def _plan_so_far(self) -> Child:
        steps = []
        for state, command in zip(self.states, self.plan, strict=False):
            risky = any(isinstance(event, Provoked) for event in apply(state, command, None).trace)
            steps.append(command_label(state, command) + (" " + ui("puzzle.risky")) * risky)
        return tag("p.plan", say("puzzle.plan", steps=" ; ".join(steps))) if steps else None

    def _rolled(self) -> Child:
        with suppress(DiceError, TypeError):
            steps = list(play_out(self.puzzle.challenge, self.plan, Scripted(self.faces or ())))
            told = [
                sequel(state, done.trace) if command == END else story(state, command, done.trace)
                for state, command, done in steps
                if not any(isinstance(event, Refused) for event in done.trace)
            ]
            met = self.puzzle.challenge.met(steps[-1][2].outcome)
            return tag(
                "div.rolled", told, verdict(met, say("puzzle.met" if met else "puzzle.unmet"))
            )
        return None

    def _grade_words(self) -> tuple[bool, Child]:
        yours, best = self.puzzle.chance(self.plan), self.puzzle.best.odds
        numbers = {"yours": _in_a_hundred(yours), "best": _in_a_hundred(best)}
        if yours < best:
            return False, verdict(False, say("puzzle.beaten", **numbers))
        stars = star_marks(mastery.stars(self.saved, self.puzzle.id))
        return True, (verdict(True, say("puzzle.won", **numbers), " ", stars), self._mentor())

    def _mentor(self) -> Markup:
        return led("guess", None, self.puzzle.mentor)

    def _controls(self, won: bool) -> Child:
        puzzle, more = self.puzzle, None
        if not won and self.help < len(HELP):
            more = button("hint", ui(f"quiz.ask.{HELP[self.help]}"))
        if self.graded:
            again = button("retry", ui("puzzle.retry"), "plain" if won else "main")
            return row(button("roll", ui("puzzle.roll"), "main" if won else "plain"), again, more)
        switch = button(
            "options", ui("puzzle.free" if self.lettered else "puzzle.options"), "quiet"
        )
        if self.lettered:
            options = (
                button(
                    f"option {n}", tag("span", f"{ascii_uppercase[n]} · ", label(play.text)), "wide"
                )
                for n, play in enumerate(puzzle.lettered(self.seed))
            )
            return row(options), row(more, switch)
        state = self.states[-1]
        undo = button("undo", ui("puzzle.undo")) if self.plan else None
        return (
            turn_tokens(state.active.budget),
            command_buttons(state, None, (END,)),
            row(button("grade", ui("puzzle.grade"), "main"), undo, more, switch),
        )

    @property
    def view(self) -> View:
        puzzle, start = self.puzzle, self.states[0]
        won, grade = self._grade_words() if self.graded else (False, None)
        solution = tag("p.help", say("puzzle.solution", play=label(puzzle.best.text)))
        helps = (
            help_shown(self.help, puzzle.hint, puzzle.reminder),
            solution * (self.help == len(HELP)),
        )
        report = join(
            self._plan_so_far(),
            verdict(False, self.refused) if self.refused else None,
            grade,
            None if won else helps,
            self._rolled() if self.graded and self.faces is not None else None,
        )
        board = live_board(self.states[-1], puzzle.you, not self.graded and not self.lettered)
        top = roster(start, puzzle.you), terrain_key(start.board.terrain.values())
        return slots(top, board, report, self._controls(won))

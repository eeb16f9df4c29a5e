"""One learner at one puzzle: plan, be graded, roll for fun."""

from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from string import ascii_uppercase

from markupsafe import Markup

from encounter.commands import Command, Provoked, Refused
from encounter.engine import apply, refusal
from encounter.solver import END, Plan, TooManyStatesError, play_out, rehearse
from lessons.activities.grid.panel import (
    Panel,
    command_buttons,
    live_board,
    pressed_command,
    roster,
    terrain_key,
)
from lessons.activities.grid.puzzle import LONGEST_PLAN, Puzzle
from lessons.activities.grid.words import command_label, refusal_words, story
from lessons.play import mastery
from lessons.play.controls import button, row
from lessons.play.help import HELP, help_shown
from lessons.play.store import Progress
from lessons.rendering.drawings.turn import turn_tokens
from lessons.rendering.narration.narrate import verdict
from lessons.rendering.prose import inline, say
from lessons.text.french import percent, typeset
from lessons.text.markup import Child, join, tag
from lessons.text.strings import ui
from resolver.dice import DiceError, RealDice, Scripted


def star_marks(stars: int) -> Markup:
    marks = "★" * stars + "☆" * (mastery.MOST_STARS - stars)
    return tag("span.stars", marks, role="img", aria_label=ui("puzzle.stars", n=stars))


def _in_a_hundred(share: Fraction) -> str:
    return percent(share).removesuffix("%").strip()


class Planning:
    def __init__(
        self, puzzle: Puzzle, progress: Progress, seed: int | None, dice: Callable[[], RealDice]
    ) -> None:
        self.puzzle, self.progress, self.seed, self.dice = puzzle, progress, seed, dice
        self.refused: Markup | None = None
        self.plan: Plan = ()
        self.states = [puzzle.challenge.start]
        self.help = self.misses = 0
        self.graded = self.lettered = False
        self.faces: list[int] | None = None
        match stored := progress.get(puzzle.id):
            case {"plan": list(plan), "help": int(level), "misses": int(misses)}:
                self.help, self.misses = max(0, min(level, len(HELP))), misses
                self.lettered = bool(stored.get("lettered"))
                with suppress(ValueError):
                    if all(self._add(Command.parse(str(text))) for text in plan):
                        self.graded, self.faces = bool(stored.get("graded")), stored.get("faces")
                self.refused = None

    @property
    def position(self) -> object:
        return self.progress.get(self.puzzle.id)

    def _add(self, command: Command) -> bool:
        state = self.states[-1]
        if reason := refusal(state, command):
            self.refused = refusal_words(state, command, reason)
        elif command == END or len(self.plan) >= LONGEST_PLAN:
            self.refused = say("puzzle.too_long")
        else:
            self.plan += (command,)
            self.states.append(rehearse(state, command))
        return self.refused is None

    def _keep(self, count: int) -> None:
        self.plan, self.graded, self.faces = self.plan[:count], False, None
        del self.states[count + 1 :]

    def _grade(self, previewed: str = "") -> None:
        """A path left drawn on the board is the plan's last step."""
        if (move := pressed_command(previewed)) and not self._add(move):
            return
        try:
            won = self.puzzle.chance(self.plan) >= self.puzzle.best.odds
        except TooManyStatesError:
            self.refused = say("puzzle.too_long")
            return
        if not won and not self.plan and not self.lettered:
            self.refused = say("puzzle.empty")
            return
        self.graded = True
        if not won:
            self.misses += 1
            return
        aided = self.help or self.misses or self.lettered
        stars = 1 if self.help == len(HELP) else 2 if aided else 3
        mastery.award(self.progress, self.puzzle.id, stars)

    def act(self, do: str, typed: str) -> None:
        options = {f"option {n}": play for n, play in enumerate(self.puzzle.lettered(self.seed))}
        if do in ("undo", "retry"):
            self._keep(max(0, len(self.plan) - 1) if do == "undo" else 0)
        elif do == "hint":
            self.help = min(self.help + 1, len(HELP))
        elif do == "options":
            self.lettered = not self.lettered
            self.help = max(self.help, 1)  # seeing the options is a help, like the hint
            self._keep(0)
        elif do == "grade" and not self.graded:
            self._grade(typed)
        elif do == "roll" and self.graded:
            dice = self.dice()
            list(play_out(self.puzzle.challenge, self.plan, dice))
            self.faces = list(dice.faces)
        elif do in options:
            self._keep(0)
            if all(map(self._add, options[do].plan)):
                self._grade()
        elif not self.graded and (command := pressed_command(do)):
            self._add(command)
        kept = {"help": self.help, "misses": self.misses, "lettered": self.lettered}
        played = {"plan": list(map(str, self.plan)), "graded": self.graded, "faces": self.faces}
        self.progress.put(self.puzzle.id, kept | played)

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
                story(state, command, done.trace)
                for state, command, done in steps
                if command != END and not any(isinstance(event, Refused) for event in done.trace)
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
        stars = star_marks(mastery.stars(self.progress, self.puzzle.id))
        return True, (verdict(True, say("puzzle.won", **numbers), " ", stars), self._mentor())

    def _mentor(self) -> Markup:
        return tag("p.guess", inline(self.puzzle.mentor))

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
                button(f"option {n}", f"{ascii_uppercase[n]} · {typeset(play.text)}", "wide")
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

    def panel(self) -> Panel:
        puzzle, start = self.puzzle, self.states[0]
        won, grade = self._grade_words() if self.graded else (False, None)
        solution = tag("p.help", say("puzzle.solution", play=typeset(puzzle.best.text)))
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
        return Panel(top, board, report, self._controls(won))

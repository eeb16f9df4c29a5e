"""One learner at one puzzle: plan, be graded, roll for fun."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from encounter.commands import END, Command
from encounter.engine import refusal
from encounter.events import Refused
from encounter.solver import Plan, TooManyStatesError, play_out, rehearse
from encounter.state import State
from lessons.activities.grid.fight import Moment
from lessons.activities.grid.puzzle import LONGEST_PLAN, Puzzle
from lessons.activities.grid.screen.beats import Beat, cut_into_beats, since
from lessons.activities.grid.screen.focus import Focus, looked
from lessons.activities.grid.screen.menus import FINISH
from lessons.activities.grid.screen.stage import Exits
from lessons.activities.grid.words import pressed_command, refusal_words
from lessons.play import mastery
from lessons.play.help import HELP
from lessons.play.protocol import Fields, Play, Saved, View
from lessons.play.shuffling import digest
from lessons.play.throws import next_throw
from lessons.rendering.prose import say
from resolver.dice import DiceError, Scripted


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
    exits: Exits | None = None
    focus: Focus = Focus()  # noqa: RUF009, it is immutable
    beat: int | None = None  # of the roll, while it is being watched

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
        return replace(play, focus=Focus())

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
                return replace(play, focus=Focus(note=refusal_words(state, command, reason)))
            if command == END or len(play.plan) >= LONGEST_PLAN:
                return replace(play, focus=Focus(note=say("puzzle.too_long")))
            states = (*play.states, rehearse(state, command))
            play = replace(play, plan=(*play.plan, command), states=states)
        return play

    def _keep(self, count: int) -> Self:
        plan, states = self.plan[:count], self.states[: count + 1]
        return replace(self, plan=plan, states=states, graded=False, faces=None, beat=None)

    def _grade(self) -> Self:
        if self.focus.note:
            return self
        try:
            won = self.puzzle.chance(self.plan) >= self.puzzle.best.odds
        except TooManyStatesError:
            return replace(self, focus=Focus(note=say("puzzle.too_long")))
        if not won and not self.plan and not self.lettered:
            return replace(self, focus=Focus(note=say("puzzle.empty")))
        if not won:
            return replace(self, graded=True, misses=self.misses + 1)
        aided = self.help or self.misses or self.lettered
        stars = 1 if self.help == len(HELP) else 2 if aided else 3
        return replace(self, graded=True, saved=mastery.award(self.saved, self.puzzle.id, stars))

    def _roll(self) -> Self:
        dice, saved = next_throw(self.saved, self.puzzle.id, self.seed)
        list(play_out(self.puzzle.challenge, self.plan, dice))
        return replace(self, saved=saved, faces=list(dice.faces), beat=0)

    @cached_property
    def rolled(self) -> list[Beat]:
        """The plan as its stored dice played it. What they made impossible is left out."""
        if not self.graded or self.faces is None:
            return []
        with suppress(DiceError, TypeError):
            dice, now, used = Scripted(self.faces), Moment(self.states[0]), 0
            for _, command, done in play_out(self.puzzle.challenge, self.plan, dice):
                if not any(isinstance(event, Refused) for event in done.trace):
                    now, used = now.then(command, dice.faces[used:], done), len(dice.faces)
            return cut_into_beats(since(now))
        return []

    @property
    def action_left(self) -> bool:
        return self.states[-1].active.budget.action_left

    @property
    def yours(self) -> bool:
        return not self.graded and not self.lettered

    def _after(self, name: str) -> Self:
        options = {f"option {n}": one for n, one in enumerate(self.puzzle.lettered(self.seed))}
        if (
            focus := looked(self.states[-1], self.focus, name, yours=self.yours, planning=True)
        ) is not None:
            return replace(self, focus=focus)
        play = replace(self, focus=Focus())
        if name in ("undo", "retry"):
            return play._keep(max(0, len(self.plan) - 1) if name == "undo" else 0)
        if name == "hint":
            return replace(self, help=min(self.help + 1, len(HELP)), focus=Focus(drawer="help"))
        if name == "options":  # seeing them is a help, like the hint
            return replace(play._keep(0), lettered=not self.lettered, help=max(self.help, 1))
        if name in options:
            return play._keep(0)._add(options[name].plan)._grade()
        if self.graded:
            beat = (self.beat or 0) + 1 if name == "next" and self.beat is not None else None
            return play._roll() if name == "roll" else replace(play, beat=beat)
        if name == FINISH and self.plan and (self.focus.command or self.action_left):
            return replace(self, focus=Focus(drawer=FINISH))  # a try costs a star, so it asks
        return play._grade() if name in ("grade", FINISH) else play._add([pressed_command(name)])

    def press(self, name: str, fields: Fields) -> Self:
        after = self._after(name)
        if after._stored == self._stored:
            return after
        return replace(after, saved={**after.saved, self.puzzle.id: after._stored})

    @property
    def view(self) -> View:
        from lessons.activities.grid.puzzle_view import puzzle_view  # which imports this module

        return puzzle_view(self)

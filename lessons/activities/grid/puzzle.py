"""The `puzzle` block: one turn to plan, proved by the solver."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Annotated, Any, Literal, Self

from markupsafe import Markup
from pydantic import BeforeValidator, Field, model_validator

from encounter import rounds
from encounter.commands import Command
from encounter.engine import refusal
from encounter.goals import Goal
from encounter.solver import (
    END,
    MAX_STATES,
    Challenge,
    Evaluator,
    Plan,
    TooManyStatesError,
    rehearse,
    solve,
)
from lessons.activities.grid.scenario import Scenario
from lessons.activities.grid.words import refusal_words
from lessons.parsing.fields import Flag, Many, Model, Text, Title, exact, excerpt, keywords, read_by
from lessons.parsing.problems import Fault
from lessons.play.shuffling import shuffled
from lessons.rendering.prose import inline, say
from lessons.text.markup import join, tag
from lessons.text.strings import ui

LONGEST_PLAN = 30
_STATES_OF_ONE_PLAN = 10_000
GoalName = Literal["down", "standing", "alive", "hurt", "unhurt", "at_exit"]


def _command(raw: Any) -> Command:
    try:
        return Command.parse(str(raw))
    except ValueError:
        raise ValueError(ui("grid.check.command", value=excerpt(raw))) from None


class Play(Model):
    text: Title
    plan: Annotated[
        Many[Annotated[Command, read_by(_command, "string")]], Field(max_length=LONGEST_PLAN)
    ]
    odds: Annotated[Fraction, read_by(exact, "string", "number")]
    best: Flag = False
    tempting: Flag = False


class Puzzle(Scenario):
    mission: Text
    goal: Annotated[dict[GoalName, Many[str]], Field(min_length=1), BeforeValidator(keywords)]
    then: Many[str] = ()
    options: Annotated[tuple[Play, ...], Field(min_length=2, max_length=4)]
    hint: Text
    reminder: Text
    mentor: Text

    @model_validator(mode="after")
    def _sound_puzzle(self) -> Self:
        for token in (*self.then, *(token for tokens in self.goal.values() for token in tokens)):
            if token not in self.creatures:
                raise ValueError(ui("grid.check.token", token=excerpt(token)))
        if len({self.you, *self.then}) <= len(self.then):
            raise ValueError(ui("grid.check.then"))
        if sum(play.best for play in self.options) != 1 or not any(
            p.tempting for p in self.options
        ):
            raise ValueError(ui("grid.check.options"))
        return self

    @cached_property
    def challenge(self) -> Challenge:
        start = rounds.begin(self.setting, tuple((token, 0) for token in (self.you, *self.then)))
        return Challenge(start.outcome, tuple(map(Goal._make, self.goal.items())))

    @property
    def best(self) -> Play:
        return next(play for play in self.options if play.best)

    def lettered(self, seed: int | None) -> list[Play]:
        return shuffled(self.options, seed, self.id)

    def chance(self, plan: Plan) -> Fraction:
        """Playing never searches: this evaluates one plan."""
        return _chance(self, plan)

    def asked(self) -> Markup:
        return tag("p.mission", say("grid.mission"), " ", inline(self.mission))

    def html(self) -> Markup:
        return join(super().html(), self.asked())

    def _illegal(self, plan: Plan) -> str | None:
        state = self.challenge.start
        for command in plan:
            if command == END:
                return ui("grid.check.no_end")
            if reason := refusal(state, command):
                why = refusal_words(state, command, reason).striptags()
                return ui("grid.check.illegal", command=str(command), why=why)
            state = rehearse(state, command)
        return None

    def faults(self, effort: int = MAX_STATES) -> Iterator[Fault]:
        try:
            yield from self._proof(effort)
        except TooManyStatesError as error:
            yield Fault(("map",), ui("grid.check.too_many_states", limit=error.limit))

    def _proof(self, effort: int) -> Iterator[Fault]:
        evaluator = Evaluator(self.challenge, effort)
        for index, play in enumerate(self.options):
            if illegal := self._illegal(play.plan):
                yield Fault(("options", index, "plan"), illegal)
            elif (actual := evaluator.chance(play.plan)) != play.odds:
                wrong = ui("grid.check.odds", stated=str(play.odds), actual=str(actual))
                yield Fault(("options", index, "odds"), wrong)
            elif (play.tempting or not play.best) and play.odds >= self.best.odds:
                yield Fault(("options", index), ui("grid.check.not_worse"))
        chance, plan = solve(self.challenge, effort, self.best.plan)
        if chance > self.best.odds:
            better = ui("grid.check.better", plan=", ".join(map(str, plan)), odds=str(chance))
            yield Fault(("options",), better)


@lru_cache(maxsize=1024)
def _chance(puzzle: Puzzle, plan: Plan) -> Fraction:
    return Evaluator(puzzle.challenge, _STATES_OF_ONE_PLAN).chance(plan)

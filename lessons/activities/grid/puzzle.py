"""The `puzzle` block: one turn to plan, proved by the solver."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import Annotated, Literal, Self

from markupsafe import Markup
from pydantic import BeforeValidator, Field, model_validator

from encounter import rounds
from encounter.commands import END
from encounter.engine import refusal
from encounter.goals import Goal
from encounter.solver import (
    MAX_STATES,
    Challenge,
    Evaluator,
    Plan,
    TooManyStatesError,
    rehearse,
)
from encounter.state import State
from lessons.activities.grid.battlefield import WrittenCommand
from lessons.activities.grid.proof import Best, Proof, SecondProof, fixes
from lessons.activities.grid.scenario import Scenario
from lessons.activities.grid.words import command_label, refusal_words
from lessons.parsing.fields import Flag, Many, Model, Text, Title, exact, excerpt, keywords, read_by
from lessons.parsing.problems import Fault
from lessons.play.protocol import Context, Play, Saved
from lessons.play.shuffling import paper_seed, shuffled
from lessons.rendering.prose import led, say
from lessons.text.markup import join
from lessons.text.strings import ui

LONGEST_PLAN = 30
_STATES_OF_ONE_PLAN = 10_000
GoalName = Literal["down", "standing", "alive", "hurt", "unhurt", "at_exit", "free"]


class Candidate(Model):
    text: Title
    plan: Annotated[Many[WrittenCommand], Field(max_length=LONGEST_PLAN)]
    odds: Annotated[Fraction, read_by(exact, "string", "number")]
    best: Flag = False
    tempting: Flag = False


class Puzzle(Scenario):
    mission: Text
    goal: Annotated[dict[GoalName, Many[str]], Field(min_length=1), BeforeValidator(keywords)]
    then: Many[str] = ()
    options: Annotated[tuple[Candidate, ...], Field(min_length=2, max_length=4)]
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

    def _from(self, setting: State) -> Challenge:
        start = rounds.begin(setting, tuple((token, 0) for token in (self.you, *self.then)))
        return Challenge(start, tuple(map(Goal._make, self.goal.items())))

    @cached_property
    def challenge(self) -> Challenge:
        return self._from(self.setting)

    @cached_property
    def _marked(self) -> int:
        return next(index for index, play in enumerate(self.options) if play.best)

    @cached_property
    def _legal_plans(self) -> dict[int, Plan]:
        return {n: play.plan for n, play in enumerate(self.options) if not self._illegal(play.plan)}

    @cached_property
    def _fixes(self) -> str:
        """In French, the corrections that may have outdated what this file states."""
        names = [] if self.is_new else fixes(self.challenge.start)
        return f" {ui('grid.check.outdated.or')} ".join(ui(f"grid.check.fix.{n}") for n in names)

    @cached_property
    def _corrected(self) -> Proof | None:
        return SecondProof(self.challenge, self._legal_plans) if self._fixes else None

    @cached_property
    def plays(self) -> tuple[Candidate, ...]:
        """The options as learners get them: with their true odds, and the best plan among them."""
        if not (proof := self._corrected) or len(proof.plans) < len(self.options):
            return self.options
        odds, best = proof.odds, proof.best
        first = next((n for n in (self._marked, *odds) if odds[n] == best.odds), None)
        plays = tuple(
            play.model_copy(update={"odds": odds[n], "best": n == first})
            for n, play in enumerate(self.options)
        )
        return (*plays, self._unlisted(best)) if first is None else plays

    def _unlisted(self, best: Best) -> Candidate:
        states = accumulate(best.plan, rehearse, initial=self.challenge.start)
        text = " ; ".join(map(command_label, states, best.plan)) or ui("puzzle.nothing")
        return Candidate.model_construct(text=text, plan=best.plan, odds=best.odds, best=True)

    @property
    def best(self) -> Candidate:
        return next(play for play in self.plays if play.best)

    def lettered(self, seed: int | None) -> list[Candidate]:
        return shuffled(self.plays, paper_seed(seed), self.id)

    def chance(self, plan: Plan) -> Fraction:
        """Playing never searches: this evaluates one plan."""
        return _chance(self, plan)

    def open(self, saved: Saved, context: Context) -> Play:
        from lessons.activities.grid.puzzle_play import PuzzlePlay  # which imports this module

        return PuzzlePlay.open(self, saved, context.seed)

    def asked(self) -> Markup:
        return led("mission", say("grid.mission"), self.mission)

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
        for index, play in enumerate(self.options):
            if illegal := self._illegal(play.plan):
                yield Fault(("options", index, "plan"), illegal)
        try:
            if self._corrected:
                former = Proof(self._from(self.placed(former=True)), self._legal_plans, effort)
                yield from self._misstated(self._corrected, former.odds)
                yield from self._reranked(self._corrected, former)
            else:
                proof = Proof(self.challenge, self._legal_plans, effort)
                yield from self._misstated(proof, proof.odds)
                if proof.odds.get(self._marked) == self.best.odds:  # or one slip is three faults
                    yield from self._misranked(proof)
        except TooManyStatesError as error:
            yield Fault(("map",), ui("grid.check.too_many_states", limit=error.limit))

    def _misstated(self, proof: Proof, former: Mapping[int, Fraction]) -> Iterator[Fault]:
        for index, actual in proof.odds.items():
            if (stated := self.options[index].odds) != actual:
                outdated = stated == former[index]
                key = "grid.check.outdated.odds" if outdated else "grid.check.odds"
                message = ui(key, stated=str(stated), actual=str(actual), rule=self._fixes)
                yield Fault(("options", index, "odds"), message, warning=outdated)

    def _rivals(self, proof: Proof) -> Iterator[int]:
        """The options that should be worse than the one marked best, and are not."""
        for index, odds in proof.odds.items():
            play = self.options[index]
            if (play.tempting or not play.best) and odds >= proof.odds[self._marked]:
                yield index

    def _misranked(self, proof: Proof) -> Iterator[Fault]:
        if self._marked not in proof.plans:
            return
        for index in self._rivals(proof):
            yield Fault(("options", index), ui("grid.check.not_worse"))
        if proof.best.odds > proof.odds[self._marked]:
            yield Fault(("options",), ui("grid.check.better", **_written(proof.best)))
        if not proof.best.proved:
            yield Fault(("map",), ui("grid.check.outdated.unproved", rule=self._fixes))

    def _reranked(self, proof: Proof, former: Proof) -> Iterator[Fault]:
        """A ranking that was right under the former rules is only warned about."""
        if not (faults := list(self._misranked(proof))) or any(self._misranked(former)):
            yield from faults
            return
        if proof.best.odds > proof.odds[self._marked]:
            moved = ui("grid.check.outdated.best", rule=self._fixes, **_written(proof.best))
            yield Fault(("options", self._marked, "best"), moved, warning=True)
        else:
            tie = ui("grid.check.outdated.tie", rule=self._fixes, odds=str(proof.best.odds))
            yield from (Fault(("options", n), tie, warning=True) for n in self._rivals(proof))
        if not proof.best.proved:
            yield Fault(
                ("map",), ui("grid.check.outdated.unproved", rule=self._fixes), warning=True
            )


def _written(best: Best) -> dict[str, str]:
    """As its author would write it."""
    return {"plan": ", ".join(map(str, best.plan)) or "[]", "odds": str(best.odds)}


@lru_cache(maxsize=1024)
def _chance(puzzle: Puzzle, plan: Plan) -> Fraction:
    return Evaluator(puzzle.challenge, _STATES_OF_ONE_PLAN).chance(plan)

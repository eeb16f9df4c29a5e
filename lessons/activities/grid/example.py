"""`rule: grid`: a worked example that plays commands on a board."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, NamedTuple, Self

from markupsafe import Markup
from pydantic import Field, model_validator

from encounter import rounds
from encounter.commands import Command, Reason
from encounter.engine import apply
from encounter.events import Refused
from encounter.state import State
from lessons.activities.grid.battlefield import Battlefield, WrittenCommand
from lessons.activities.grid.naming import mention
from lessons.activities.grid.pieces import roster, terrain_key
from lessons.activities.grid.story import story
from lessons.activities.grid.words import refusal_words
from lessons.blocks.examples.account import Throw, d20_throw
from lessons.blocks.examples.base import Rule
from lessons.parsing.fields import Many, excerpt, keyword
from lessons.rendering.drawings.board import CELL, board_drawing, extent
from lessons.rendering.narration.narrate import Labels, verdict
from lessons.rendering.prose import say
from lessons.text.markup import Child, join, tag
from lessons.text.strings import ui
from resolver.attack import AttackJudged
from resolver.creature import Condition
from resolver.d20 import NO_EDGE, D20Rolled, Edge
from resolver.damage import DamageRolled
from resolver.dice import Dice, RealDice, Thrown
from resolver.effort import charge
from resolver.trace import Resolved, Trace

MAX_COMMANDS = 200


class Played(NamedTuple):
    before: State
    command: Command
    after: State
    trace: Trace

    @property
    def refused(self) -> Reason | None:
        return next((event.reason for event in self.trace if isinstance(event, Refused)), None)


Script = tuple[Played, ...]


def _as_set(written: Any) -> Any:
    """A lone item is a list of one, and the order of a list does not count."""
    items = [written] if isinstance(written, str) and written else written or []
    plain = isinstance(items, list) and all(isinstance(item, str) for item in items)
    return (
        sorted(set(map(keyword, items)), key=lambda item: (len(item), item)) if plain else written
    )


class GridRule(Rule[Script], Battlefield):
    ROLLED = ("hp", "at", "conditions", "refused")
    NEEDS_DICE = False

    order: Many[str] = ()
    commands: Annotated[Many[WrittenCommand], Field(max_length=MAX_COMMANDS)] = ()

    @model_validator(mode="after")
    def _sound_order(self) -> Self:
        for token in self.order:
            if token not in self.creatures:
                raise ValueError(ui("grid.check.token", token=excerpt(token)))
        if len(set(self.order)) < len(self.order):
            raise ValueError(ui("grid.check.order"))
        return self

    @property
    def is_new(self) -> bool:
        return True

    @cached_property
    def _start(self) -> State:
        return rounds.begin(self.setting, tuple((one, 0) for one in self.order or self.creatures))

    def replay(self, dice: Dice) -> Resolved[Script]:
        charge(10 + len(self.commands))
        state, script = self._start, []
        for command in self.commands:
            done = apply(state, command, dice)
            script.append(Played(state, command, done.outcome, done.trace))
            state = done.outcome
        return Resolved(tuple(script))

    def _end(self, script: Script) -> State:
        return script[-1].after if script else self._start

    def rolled(self, resolved: Resolved[Script]) -> Mapping[str, object]:
        fighters = self._end(resolved.outcome).fighters
        return {
            "hp": {one.token: one.health.hp for one in fighters},
            "at": {one.token: str(one.square) for one in fighters if not one.gone},
            "conditions": {
                one.token: [] if one.gone else [c.value for c in one.creature.among(*Condition)]
                for one in fighters
            },
            "refused": [n for n, played in enumerate(resolved.outcome, 1) if played.refused],
        }

    def compared(self, key: str, expected: Any, actual: Any) -> tuple[Any, Any]:
        """Only the tokens that are named."""
        if key == "refused":
            return _as_set(expected), actual
        if not isinstance(expected, dict):
            return expected, actual
        named = {token: actual[token] for token in expected if token in actual}
        if key != "conditions":
            return expected, named
        sets = ({token: _as_set(v) for token, v in one.items()} for one in (expected, named))
        return next(sets), next(sets)

    def remarks(self, resolved: Resolved[Script]) -> Iterator[str]:
        for rank, played in enumerate(resolved.outcome, 1):
            if played.refused:
                yield _why_refused(rank, played, played.refused)

    def throws(self, dice: RealDice) -> Iterator[Throw]:
        script = self.replay(dice).outcome
        for rank, played in enumerate(script, 1):
            if played.refused:
                yield Throw(_why_refused(rank, played, played.refused))
            yield from _throws(
                ui("dice.who.command", rank=rank, command=str(played.command)), played
            )
        yield Throw(ui("dice.grid.end"), routine=True)

    def story(self, resolved: Resolved[Script], labels: Labels) -> Markup:
        start, end = self._start, self._end(resolved.outcome)
        after = (tag("div.kicker", ui("grid.example.after")), _board(end), roster(end, gear=False))
        return join(
            _board(start),
            terrain_key(start.board.terrain.values()),
            roster(start),
            map(_told, resolved.outcome),
            after if resolved.outcome else None,
        )


def _why_refused(rank: int, played: Played, reason: Reason) -> str:
    why = refusal_words(played.before, played.command, reason).striptags()
    return ui("grid.check.refused", rank=rank, command=excerpt(str(played.command)), why=why)


def _throws(who: str, played: Played) -> Iterator[Throw]:
    edge, missed = NO_EDGE, False
    for event in played.trace:
        thrown = event.thrown if isinstance(event, DamageRolled) else event
        if isinstance(event, Edge):
            edge = event
        elif isinstance(roll := getattr(event, "roll", None), D20Rolled):
            yield d20_throw(edge, roll, who)
            edge = NO_EDGE
            if roll.blessing:
                yield Throw(ui("dice.grid.blessing", who=who), 1)
            if missed := isinstance(event, AttackJudged) and not event.outcome.hits:
                yield Throw(ui("dice.grid.miss", face=roll.natural, total=roll.total))
        elif isinstance(thrown, Thrown) and not missed:
            words = ui("dice.grid.formula", who=who, formula=thrown.formula)
            yield Throw(words, thrown.formula.dice_count, routine=True)


def _board(state: State) -> Markup:
    width = extent(state.board)[0] / CELL * 2.4
    return tag("div.still-board", board_drawing(state), style=f"max-width:{width:.1f}em")


def _told(played: Played) -> Child:
    before, command, _, trace = played
    if not (reason := played.refused):
        return story(before, command, trace)
    who = mention(before, before.decider.token)
    tried = say("grid.example.refused", command=str(command), **who)
    return tag("p.doing", tried), verdict(False, refusal_words(before, command, reason))

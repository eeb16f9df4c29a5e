"""The `fight` block, and a fight as the chain of its commands and dice."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

from pydantic import Field, ModelWrapValidatorHandler, PrivateAttr, model_validator

from encounter.commands import END, Command
from encounter.engine import apply
from encounter.events import Refused
from encounter.state import State
from lessons.activities.grid.casting import DEFAULT_HERO, Casting, Variants, is_open
from lessons.activities.grid.own_hero import OwnEntry
from lessons.activities.grid.scenario import Scenario
from lessons.parsing.fields import Amount, Flag, Model, keywords
from lessons.play.own_numbers import stored_numbers
from lessons.play.protocol import Context, Play, Saved
from lessons.play.shuffling import digest
from lessons.reference.character import Character
from lessons.text.strings import ui
from resolver.attack import AttackJudged
from resolver.dice import Faces, Scripted, Seeded
from resolver.trace import Resolved, Trace

FINGERPRINT_VERSION = "v2:"


def _judged(trace: Trace) -> AttackJudged | None:
    return next((event for event in trace if isinstance(event, AttackJudged)), None)


@dataclass(frozen=True, eq=False)
class Moment:
    """The fight after one more command. The opening moment has no `previous`."""

    state: State
    previous: "Moment | None" = None
    command: Command = END
    faces: Faces = ()
    trace: Trace = ()
    # So far, by token. Carried along, so that a late round costs no more than the first.
    throws: Counter[str] = field(default_factory=Counter)
    attacks: Counter[str] = field(default_factory=Counter)

    def then(self, command: Command, faces: Faces, done: Resolved[State]) -> "Moment":
        token, throws, attacks = self.state.decider.token, self.throws.copy(), self.attacks.copy()
        throws[token] += bool(faces)
        attacks[token] += _judged(done.trace) is not None
        return Moment(done.outcome, self, command, faces, done.trace, throws, attacks)

    @property
    def judged(self) -> AttackJudged | None:
        return _judged(self.trace)

    @property
    def before(self) -> State:
        return (self.previous or self).state

    @property
    def by(self) -> str:
        return self.before.decider.token

    def history(self) -> Iterator["Moment"]:
        """The commands played, latest first."""
        moment = self
        while moment.previous:
            yield moment
            moment = moment.previous


def advance(moment: Moment, written: str, faces: Faces) -> Moment:
    """Raises `ValueError` unless the command is legal and throws exactly these faces."""
    command, dice = Command.parse(written), Scripted(faces)
    done = apply(moment.state, command, dice)
    dice.finish()
    if any(isinstance(event, Refused) for event in done.trace):
        raise ValueError(written)
    return moment.then(command, faces, done)


def _authored(model: Model) -> dict[str, object]:
    """Without the name, which is only shown, nor the keys left at their default."""
    fields = type(model).model_fields
    return {
        key: sorted(map(str, value)) if isinstance(value, frozenset) else value
        for key, value in model
        if key in fields.keys() - {"name"}
        and value != fields[key].get_default(call_default_factory=True)
    }


class Fight(Scenario):
    """One written with `hero: any` is read as five fights, of which the lesson holds Brann's."""

    guided: Flag = False
    seed: Amount = 0
    variants: Variants = Field(default_factory=dict)
    _by_hero: dict[str, Self] = PrivateAttr(default_factory=dict)
    _own: Character | None = PrivateAttr(default=None)

    @model_validator(mode="wrap")
    @classmethod
    def _for_each_hero(cls, raw: Any, read: ModelWrapValidatorHandler[Self]) -> Self:
        if not is_open(raw):
            if (fixed := read(raw)).variants:
                raise ValueError(ui("grid.check.casting.fixed"))
            return fixed
        written = keywords(raw)
        casting = Casting.model_validate({k: written.get(k) for k in Casting.model_fields})
        by_hero = casting.each(lambda cast: read(written | cast))
        for fight in by_hero.values():
            fight._by_hero = by_hero
        return by_hero[DEFAULT_HERO]

    @property
    def heroes(self) -> tuple[str, ...]:
        """Those that the learner may choose from: none if the hero is fixed."""
        return tuple(self._by_hero)

    @property
    def hero(self) -> str:
        """The one that the learner plays here."""
        return self.creatures[self.you].hero or DEFAULT_HERO

    def for_hero(self, hero_id: str) -> Self:
        return self._by_hero.get(hero_id) or self._by_hero.get(DEFAULT_HERO, self)

    def for_character(self, character: Character) -> Self:
        """A fixed hero keeps the numbers that the fight was written for."""
        fight = self.for_hero(character.hero_id)
        if not character.own or character.hero_id not in self.heroes:
            return fight
        you = OwnEntry.of(fight.creatures[fight.you], character)
        written = {key: getattr(fight, key) for key in fight.model_fields_set}
        written["creatures"] = fight.creatures | {fight.you: you}
        own = self.model_construct(None, **written)
        own._by_hero, own._own = self._by_hero, character
        return own

    @cached_property
    def stored_under(self) -> str:
        """The key of its log, so that each hero keeps their own."""
        key = f"{self.id}/{self.hero}" if self.heroes else self.id
        return f"{key}/own" if self._own else key

    def open(self, saved: Saved, context: Context) -> Play:
        from lessons.activities.grid.fight_play import FightPlay  # which imports this module

        return FightPlay.open(self.for_character(context.character), saved)

    @cached_property
    def opening(self) -> Moment:
        return Moment(self.setting)

    @cached_property
    def fingerprint(self) -> str:
        """Of the scenario as authored, so that a new field of the engine restarts no fight."""
        cells = [f"{square}{cell}" for square, cell in self._cells.items()]
        creatures = [(token, _authored(entry)) for token, entry in self.creatures.items()]
        written = json.dumps([cells, [*map(_authored, self.cover)], creatures], sort_keys=True)
        if self._own:
            written += json.dumps(stored_numbers(self._own) | {"name": ""})
        return FINGERPRINT_VERSION + digest(written)[:8]

    def dice(self, moment: Moment, deal: int) -> Seeded:
        """Each creature has its own run of dice, so undoing or restarting meets the same ones."""
        token = moment.state.decider.token
        return Seeded(f"{self.seed}:{deal}:{token}:{moment.throws[token]}")

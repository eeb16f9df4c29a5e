"""Rolling initiative, then putting the track in order."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from pydantic import Field, field_validator

from encounter.turn import next_to_play
from lessons.activities.exercises.base import Exercise, Moment, Move, Picks
from lessons.parsing.fields import Bonus, Flag, Model, Title
from lessons.parsing.validation import refuse_namesakes
from lessons.play.choices import Choice, options
from lessons.rendering.drawings.dice import d20s, die
from lessons.rendering.drawings.scenes import track
from lessons.rendering.narration.narrate import verdict
from lessons.rendering.prose import say
from lessons.text.french import signed, typeset
from lessons.text.markup import Child, tag
from lessons.text.strings import ui
from resolver.d20 import Mode
from resolver.dice import Dice
from resolver.initiative import Entrant, InitiativeRolled, Order, initiative_edge, roll_initiative
from resolver.trace import Event, Resolved


class Combatant(Model):
    name: Title
    bonus: Bonus
    monster: Flag = False

    def entrant(self, surprised: str) -> Entrant:
        return Entrant(
            self.name, self.bonus, surprised == ("monsters" if self.monster else "heroes")
        )


class Lineup(NamedTuple):
    rolls: tuple[InitiativeRolled, ...] = ()
    order: Order = ()
    placed: tuple[str, ...] = ()

    @property
    def waiting(self) -> tuple[str, ...]:
        return tuple(name for name, _ in self.order if name not in self.placed)


@dataclass(frozen=True, slots=True)
class Called(Event):
    """Whom the learner named, and who could have been named."""

    rolled: InitiativeRolled
    allowed: tuple[str, ...]


class InitiativeTry(Exercise[Lineup]):
    combatants: Annotated[tuple[Combatant, ...], Field(min_length=3, max_length=4)]

    @field_validator("combatants")
    @classmethod
    def _distinct(cls, combatants: tuple[Combatant, ...]) -> tuple[Combatant, ...]:
        refuse_namesakes(combatant.name for combatant in combatants)
        return combatants

    def start(self) -> Lineup:
        return Lineup()

    def choices(self) -> tuple[Choice, ...]:
        sides = options("initiative.side", "nobody", "heroes", "monsters")
        return (Choice("surprised", ui("initiative.surprised"), sides),)

    def dice_label(self) -> str | None:
        names = ", ".join(typeset(combatant.name) for combatant in self.combatants)
        return ui("initiative.real_dice", names=names)

    def moves(self, state: Lineup) -> tuple[Move, ...]:
        if not state.waiting:
            return (Move("roll", ui("initiative.roll"), primary=True),)
        calls = (
            Move(f"call-{index}", typeset(combatant.name), primary=True, follows=True)
            for index, combatant in enumerate(self.combatants)
            if combatant.name in state.waiting
        )
        reveal = Move("reveal", ui("initiative.reveal"), follows=True)
        return *calls, reveal, Move("roll", ui("initiative.again"))

    def play(self, state: Lineup, move: str, picks: Picks, dice: Dice) -> Resolved[Lineup]:
        if move == "roll":
            return Resolved(self._roll(picks["surprised"], dice))
        if move == "reveal":
            return Resolved(state._replace(placed=state.placed + state.waiting))
        rolled = state.rolls[int(move.removeprefix("call-"))]
        allowed = next_to_play(state.order, state.placed)
        if rolled.name in allowed:
            state = state._replace(placed=(*state.placed, rolled.name))
        if len(state.waiting) == 1:  # the last place is no question
            state = state._replace(placed=state.placed + state.waiting)
        return Resolved(state, (Called(rolled, allowed),))

    def _roll(self, surprised: str, dice: Dice) -> Lineup:
        rolled = roll_initiative((one.entrant(surprised) for one in self.combatants), dice)
        rolls = tuple(event for event in rolled.trace if isinstance(event, InitiativeRolled))
        return Lineup(rolls, rolled.outcome)

    def scene(self, now: Moment[Lineup]) -> Child:
        state = now.state
        seats = []
        for index, combatant in enumerate(self.combatants):
            edge = initiative_edge(combatant.entrant(now.picks["surprised"]))
            dice: Child = [die(None)] * (2 if edge.mode is Mode.DISADVANTAGE else 1)
            if state.rolls:
                roll = state.rolls[index].roll
                # Until a combatant is placed, finding the die to keep is the learner's job.
                placed = combatant.name in state.placed
                dice = d20s(roll.faces, roll.natural) if placed else map(die, roll.faces)
            name = tag("span", tag("b", typeset(combatant.name)), " ", signed(combatant.bonus))
            seats.append(tag("div", name, tag("span.dice", dice)))
        totals = dict(state.order)
        ranked = track((name, totals[name]) for name in state.placed) if state.placed else None
        return tag("div.seats", seats), ranked

    def report(self, now: Moment[Lineup], last: Resolved[Lineup]) -> Child:
        state = now.state
        surprise = any(rolled.edge.mode is Mode.DISADVANTAGE for rolled in state.rolls)
        told: list[Child] = [_judged(event) for event in last.trace if isinstance(event, Called)]
        if state.waiting:
            if not told:
                why = (" ", say("initiative.two_dice")) if surprise else None
                told.append(tag("p.edge", _whose(state.rolls), why))
            return told, tag("p", say("initiative.next" if state.placed else "initiative.first"))
        if not told and len(set(dict(state.order).values())) < len(state.order):
            told.append(tag("p.edge", say("initiative.tie")))
        return told, tag(
            "p.next", say("initiative.done_surprise" if surprise else "initiative.done")
        )


def _whose(rolls: tuple[InitiativeRolled, ...]) -> str:
    each = (
        ui("initiative.got", name=typeset(one.name), n=len(faces), first=faces[0], last=faces[-1])
        for one in rolls
        if (faces := one.roll.faces)
    )
    return ui("initiative.dice", each=", ".join(each))


def _judged(called: Called) -> Child:
    name, roll = called.rolled.name, called.rolled.roll
    right = name in called.allowed
    total = say(
        "initiative.right" if right else "initiative.wrong",
        name=typeset(name),
        face=roll.natural,
        sign="−" if roll.bonus < 0 else "+",
        bonus=abs(roll.bonus),
        total=roll.total,
    )
    note = None
    if right and len(called.allowed) > 1:
        note = say("initiative.tie")
    elif not right and max(roll.faces) > roll.natural:
        note = say("initiative.worse_die", dropped=max(roll.faces))
    return verdict(right, total, " ", note)

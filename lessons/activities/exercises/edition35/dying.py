"""Live through the rounds of a character below zero hit points, in 3.5."""

from typing import Annotated

from markupsafe import Markup

from lessons.activities.exercises.base import Exercise, Guess, Moment, Move, Picks
from lessons.activities.exercises.edition35 import words
from lessons.parsing.fields import Bonus, Positive, within
from lessons.rendering.drawings.health import hp_bar
from lessons.rendering.narration.narrate import narrate
from lessons.rendering.prose import say
from lessons.text.french import number, signed
from lessons.text.markup import Child, svg, tag
from lessons.text.strings import ui
from resolver.dice import Dice
from resolver.edition35.dying import DEATH, Health, Kind, State, stabilising_chance, undergo
from resolver.trace import Resolved

_OFFERED = {  # the first is what comes next if nobody chooses
    State.DYING: (Kind.BLEED, Kind.FIRST_AID, Kind.HEAL, Kind.DAMAGE),
    State.STABLE: (Kind.HEAL, Kind.DAMAGE),
    State.DISABLED: (Kind.STRAIN, Kind.HEAL, Kind.DAMAGE),
    State.FINE: (Kind.DAMAGE, Kind.HEAL),
    State.DEAD: (Kind.HEAL,),
}
_SHAPES = {State.DISABLED: "good", State.DYING: "bad", State.DEAD: "worst"}
_PITCH = 26
_SIZE = 306, 38  # that of ten faces of a d20, so that its figures are as large on a slide


def _below_zero(health: Health) -> Markup:
    """One box for each total from zero down to death, with the present one ringed."""
    drawn = []
    for rank in range(1 - DEATH):
        x, shape = 5 + rank * _PITCH, _SHAPES[Health(-rank, health.max_hp).state]
        width = 33 if -rank == DEATH else 23
        outline = f"M{x} 6h{width}v26h-{width}z" + f"m0 26l{width}-26" * (shape == "worst")
        box = tag("path", d=outline), tag("text", number(-rank), x=x + width / 2, y=24)
        drawn.append(tag(f"g.{shape}", box))
        if -rank == max(health.hp, DEATH):
            drawn.append(tag("circle.ring", cx=x + width / 2, cy=19, r=width / 2 + 4))
    keys = (tag(f"span.key.{shape}", ui(f"ogc.state.{s}"), " ") for s, shape in _SHAPES.items())
    scale = svg("faces", _SIZE, None, drawn)
    return tag("div.strip", tag("div.halves", scale), tag("div.legend", keys, aria_hidden="true"))


class Dying35Try(Exercise[Health]):
    hp: Annotated[int, within(DEATH + 1, 0)]
    max_hp: Positive
    first_aid: Bonus = 4
    healing: Positive = 3
    blow: Positive = 3

    def _amount(self, kind: Kind) -> int:
        amounts = {Kind.FIRST_AID: self.first_aid, Kind.HEAL: self.healing, Kind.DAMAGE: self.blow}
        return amounts.get(kind, 0)

    def start(self) -> Health:
        return Health(self.hp, self.max_hp)

    def moves(self, state: Health) -> tuple[Move, ...]:
        kinds, bonus = _OFFERED[state.state], signed(self.first_aid)
        due = None if state.state is State.DEAD else kinds[0]
        return tuple(
            Move(
                kind.value, ui(f"ogc.dying.{kind}", n=self._amount(kind), bonus=bonus), kind is due
            )
            for kind in kinds
        )

    def guess(self, state: Health, picks: Picks) -> Guess | None:
        if state.state is not State.DYING:
            return None
        why = ui("ogc.dying.guess_why", hp=state.hp, death=DEATH)
        return Guess(ui("ogc.dying.guess"), state.hp - DEATH, why)

    def dice_label(self) -> str:
        return ui("ogc.dying.real_dice")

    def play(self, state: Health, move: str, picks: Picks, dice: Dice) -> Resolved[Health]:
        return undergo(state, Kind(move), self._amount(Kind(move)), dice)

    def scene(self, now: Moment[Health]) -> Child:
        health = now.state
        return hp_bar(health.hp, health.max_hp, ui(f"ogc.state.{health.state}")), _below_zero(
            health
        )

    def report(self, now: Moment[Health], last: Resolved[Health]) -> Child:
        return narrate(last.trace), tag("p.next", say(f"ogc.dying.next.{now.state.state}"))

    def chances(self, now: Moment[Health]) -> Child:
        return words.stabilising_odds(stabilising_chance(now.state))

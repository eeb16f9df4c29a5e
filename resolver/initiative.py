"""Who acts first (lesson « Le combat démarre »)."""

from collections.abc import Iterable
from dataclasses import dataclass

from resolver.checks import hindrances
from resolver.creature import ORDINARY, Condition, Creature
from resolver.d20 import Circumstance, D20Rolled, Edge, roll_d20
from resolver.dice import Dice
from resolver.trace import Event, Resolved


@dataclass(frozen=True, slots=True)
class Entrant:
    name: str
    bonus: int
    surprised: bool = False
    creature: Creature = ORDINARY


@dataclass(frozen=True, slots=True)
class InitiativeRolled(Event):
    name: str
    edge: Edge
    roll: D20Rolled


Order = tuple[tuple[str, int], ...]


def initiative_edge(entrant: Entrant) -> Edge:
    """Initiative is a Dexterity check, so whatever hinders checks hinders it."""
    among = entrant.creature.among
    surprise = (Circumstance.SURPRISED,) if entrant.surprised else ()
    hindered = (*among(Condition.INCAPACITATED), *hindrances(entrant.creature))
    return Edge(tuple(among(Condition.INVISIBLE)), (*surprise, *hindered))


def roll_initiative(entrants: Iterable[Entrant], dice: Dice) -> Resolved[Order]:
    """Highest total first. A tie keeps the listed order, which stands for the table's choice."""
    rolls = []
    for entrant in entrants:
        edge = initiative_edge(entrant)
        rolled = roll_d20(edge.mode, entrant.bonus, entrant.creature, dice)
        rolls.append(InitiativeRolled(entrant.name, edge, rolled))
    ranked = sorted(rolls, key=lambda event: -event.roll.total)
    return Resolved(tuple((event.name, event.roll.total) for event in ranked), tuple(rolls))

"""Conditions on an attacker and on a target, and what they do to the roll."""

from dataclasses import replace
from fractions import Fraction
from typing import Annotated

from lessons.activities.exercises.attacks import Attacker
from lessons.activities.exercises.base import Exercise, Moment, Move, Picks
from lessons.parsing.fields import within
from lessons.play.choices import Choice, options
from lessons.rendering.narration.chances import attack_odds, attack_strip, kept_face
from lessons.rendering.narration.narrate import Labels, length, narrate
from lessons.rendering.narration.rolls import tell_edge
from lessons.rendering.prose import say
from lessons.text.french import fold, percent
from lessons.text.markup import Child, tag
from lessons.text.strings import ui
from resolver.attack import Attack, Prevented, attack_edge, hit_chance, obstacle, roll_to_hit
from resolver.creature import DEADLY_EXHAUSTION, Condition, Creature
from resolver.d20 import FACES, Edge, read_d20
from resolver.dice import Dice
from resolver.movement import SQUARE
from resolver.trace import Resolved

_EXHAUSTED = "exhausted"
_FAR: Fraction = 6 * SQUARE
# What these do depends on who caused them, so the exercise says what it assumes.
_ASSUMED = (Condition.CHARMED, Condition.FRIGHTENED, Condition.GRAPPLED)


def _alphabetical(labels: dict[str, str]) -> dict[str, str]:
    return dict(sorted(labels.items(), key=lambda option: fold(option[1])))


class ConditionsTry(Attacker, Exercise[None]):
    exhaustion: Annotated[int, within(1, DEADLY_EXHAUSTION - 1)] = 2

    def _creature(self, pick: str) -> Creature:
        names = pick.split(",")
        conditions = frozenset(condition for condition in Condition if condition in names)
        return Creature(conditions, self.exhaustion if _EXHAUSTED in names else 0)

    def _attack(self, picks: Picks) -> Attack:
        attacker, target = self._creature(picks["attacker"]), self._creature(picks["target"])
        attack = replace(self.plain_attack, attacker=attacker, target=target)
        if picks["distance"] == "near":
            return attack
        return replace(attack, distance=_FAR, range=(_FAR, _FAR))

    def start(self) -> None:
        return None

    def choices(self) -> tuple[Choice, ...]:
        conditions = options("words.condition", *Condition)
        own = conditions | {_EXHAUSTED: ui("conditions.exhausted", n=self.exhaustion)}
        distances = {"near": length(SQUARE), "far": length(_FAR)}
        return (
            Choice("attacker", ui("conditions.attacker"), _alphabetical(own), several=True),
            Choice("target", ui("conditions.target"), _alphabetical(conditions), several=True),
            Choice("distance", ui("conditions.distance"), distances),
        )

    def moves(self, state: None) -> tuple[Move, ...]:
        return (Move("attack", ui("conditions.roll"), primary=True),)

    def play(self, state: None, move: str, picks: Picks, dice: Dice) -> Resolved[None]:
        return Resolved(None, roll_to_hit(self._attack(picks), dice).trace)

    def _reasons(self, attack: Attack) -> Child:
        if blocked := obstacle(attack):
            return narrate((Prevented(blocked),))
        notes = [say(f"conditions.assumed.{one}") for one in attack.attacker.among(*_ASSUMED)]
        if penalty := read_d20(FACES[0], attack.bonus, attack.attacker).exhaustion:
            notes.append(say("conditions.penalty", penalty=penalty))
        return (
            tell_edge(attack_edge(attack)) or tag("p.edge", say("conditions.plain")),
            tag("p.edge", ((note, " ") for note in notes)) if notes else None,
        )

    def scene(self, now: Moment[None]) -> Child:
        """The strip stays by the settings that move it, and only gives way to a fresh roll."""
        return self._reasons(self._attack(now.picks)), None if now.last else self._odds(now)

    def chances(self, now: Moment[None]) -> Child:
        return self._odds(now) if now.last else None

    def _odds(self, now: Moment[None]) -> Child:
        attack = self._attack(now.picks)
        usual, without = hit_chance(self.plain_attack), None
        if hit_chance(attack) != usual:
            without = tag("p.odds", say("conditions.without", odds=percent(usual)))
        return (
            attack_strip(attack, kept_face(now.last.trace) if now.last else None),
            tag("div.compared-odds", attack_odds(attack), without),
        )

    def report(self, now: Moment[None], last: Resolved[None]) -> Child:
        untold = tuple(event for event in last.trace if not isinstance(event, Edge | Prevented))
        if not untold:
            return tag("p", say("conditions.no_roll"))
        return narrate(untold, Labels(self.bonus_terms))

"""Build a legal 3.5 round, and make a 3.5 attack."""

from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from lessons.activities.exercises.base import Exercise, Guess, Moment, Move, Picks
from lessons.activities.exercises.edition35 import words
from lessons.activities.exercises.edition35.former_rolls import Corrected
from lessons.parsing.fields import Bonus
from lessons.play.choices import Choice, options
from lessons.rendering.narration.narrate import narrate
from lessons.text.french import metres, signed
from lessons.text.markup import Child, tag
from lessons.text.strings import ui
from resolver.dice import Dice
from resolver.edition35 import SQUARE, attack, modifiers
from resolver.edition35 import round as rounds
from resolver.edition35.modifiers import Action, Assault, Grip, Situation, Weapon
from resolver.edition35.weapons import MEDIUM_WEAPONS, WEAPON_SIZES, grips, sized_weapon
from resolver.trace import Resolved

_SQUARES_AWAY = (1, 4, 10, 26, 50)  # never a whole number of increments, which is a ruling


def _babs(*values: int) -> Choice:
    return Choice("bab", ui("ogc.choice.bab"), {str(value): signed(value) for value in values})


class Built(NamedTuple):
    moment: str = ""
    done: tuple[str, ...] = ()


class Round35Try(Exercise[Built]):
    def start(self) -> Built:
        return Built()

    def choices(self) -> tuple[Choice, ...]:
        return (
            Choice("moment", ui("ogc.choice.moment"), options("ogc.moment", *rounds.Moment)),
            _babs(1, 0),
            Choice("action", ui("ogc.choice.add"), options("ogc.activity", *rounds.ACTIVITIES)),
        )

    def moves(self, state: Built) -> tuple[Move, ...]:
        return (Move("add", ui("ogc.add"), primary=True),)

    def takes_real_dice(self) -> bool:
        return False

    def _so_far(self, state: Built, picks: Picks) -> tuple[str, ...]:
        """Changing the kind of round starts another."""
        return state.done if state.moment == picks["moment"] else ()

    def play(self, state: Built, move: str, picks: Picks, dice: Dice) -> Resolved[Built]:
        done, name = self._so_far(state, picks), picks["action"]
        refused = rounds.refusal(done, name, rounds.Moment(picks["moment"]), int(picks["bab"]))
        after = done if refused or (name == "speak" and name in done) else (*done, name)
        return Resolved(Built(picks["moment"], after), (rounds.Attempted(name, refused),))

    def scene(self, now: Moment[Built]) -> Child:
        done = self._so_far(now.state, now.picks)
        tiles = [
            tag(
                "li", tag("b", words.activity_name(name)), " ", tag("small", ui(f"ogc.cost.{cost}"))
            )
            for name, cost in ((name, rounds.ACTIVITIES[name].cost) for name in done)
        ]
        return tag("ol.path", tiles) if tiles else tag("p.next", ui("ogc.empty_round"))

    def report(self, now: Moment[Built], last: Resolved[Built]) -> Child:
        return narrate(last.trace)


class Attack35Try(Corrected[attack.Result | None]):
    strength: Bonus
    dexterity: Bonus
    ac: Bonus
    target_dex: Bonus = 0
    fortitude: Bonus = 0

    @cached_property
    def formerly(self) -> "Attack35Try":
        return _FormerAttack35Try.model_construct(**dict(self))

    def _weapon(self, picks: Picks) -> Weapon:
        return sized_weapon(picks["weapon"], picks["size"])

    def _assault(self, picks: Picks) -> Assault:
        return Assault(
            int(picks["bab"]),
            self.ac,
            self._weapon(picks),
            self.strength,
            self.dexterity,
            picks["size"],
            Grip(picks["grip"]),
            Fraction(picks["squares"]) * SQUARE,
            self.target_dex,
            frozenset(map(Situation, filter(None, picks["situation"].split(",")))),
            Action(picks["action"]),
            self.fortitude,
        )

    def start(self) -> None:
        return None

    def choices(self) -> tuple[Choice, ...]:
        distances = {str(count): metres(count * SQUARE) for count in _SQUARES_AWAY}
        listed = {
            "weapon": options("ogc.weapon", *MEDIUM_WEAPONS),
            "grip": options("ogc.grip", *Grip),
            "size": options("ogc.size", *WEAPON_SIZES),
            "squares": distances,
            "action": options("ogc.action", *Action),
        }
        menus = (Choice(n, ui(f"ogc.choice.{n}"), o, compact=True) for n, o in listed.items())
        situations = options("ogc.situation", *Situation)
        return (
            replace(_babs(1, 6, 11, 16), compact=True),
            *menus,
            Choice("situation", ui("ogc.choice.situation"), situations, several=True),
        )

    def narrowed(self, choice: Choice, picks: Picks) -> Choice:
        if choice.name != "grip":
            return choice
        return replace(choice, options=options("ogc.grip", *grips(picks["weapon"])))

    def moves(self, state: attack.Result | None) -> tuple[Move, ...]:
        return (Move("attack", ui("ogc.attack"), primary=True),)

    def guess(self, state: attack.Result | None, picks: Picks) -> Guess | None:
        assault = self._assault(picks)
        if modifiers.barred(assault) or assault.action is Action.COUP_DE_GRACE:
            return None
        return Guess(ui("ogc.guess"), modifiers.bonuses(assault)[0], ui("ogc.guess_why"))

    def play(
        self, state: attack.Result | None, move: str, picks: Picks, dice: Dice
    ) -> Resolved[attack.Result | None]:
        return attack.resolve(self._assault(picks), dice)

    def report(
        self, now: Moment[attack.Result | None], last: Resolved[attack.Result | None]
    ) -> Child:
        if last.outcome is None:
            return None
        assault = self._assault(now.picks)
        story = words.attack_story(assault, last.outcome, last.trace)
        return story, words.correction(assault, last.trace)

    def chances(self, now: Moment[attack.Result | None]) -> Child:
        assault = self._assault(now.picks)
        if bar := modifiers.barred(assault):
            return None if now.last else narrate((attack.Barred(bar),))
        trace = now.last.trace if now.last else ()
        odds = words.attack_odds(assault, with_damage=True)
        return words.attack_strip(assault, trace), odds, words.settings_told(assault)


class _FormerAttack35Try(Attack35Try):
    def _weapon(self, picks: Picks) -> Weapon:
        return replace(MEDIUM_WEAPONS[picks["weapon"]], gains_in_two_hands=True)

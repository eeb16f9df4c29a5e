"""Pick a weapon and see its mastery act: an attack, then the roll that it brings about."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated, NamedTuple

from pydantic import Field

from lessons.activities.exercises.base import Exercise, Guess, Moment, Move, Picks
from lessons.parsing.fields import Bonus, Positive
from lessons.parsing.problems import Fault
from lessons.play.choices import Choice
from lessons.reference.armoury import Monster, MonsterId, WeaponEntry, WeaponId, monsters, weapons
from lessons.rendering.narration.narrate import Labels, length, narrate
from lessons.rendering.prose import say
from lessons.text.french import signed, typeset
from lessons.text.markup import Child, tag
from lessons.text.strings import ui
from resolver import mastery as rules
from resolver.attack import Attack, AttackJudged, AttackResult, damage_on, resolve_attack
from resolver.creature import Ability
from resolver.d20 import Edge
from resolver.damage import Adjusted
from resolver.dice import Dice
from resolver.mastery import Mastery
from resolver.movement import SQUARE
from resolver.save import Save, roll_save
from resolver.trace import Resolved
from resolver.weapon import Property, Wielder, usual_distance, wield

_WITH_A_SECOND_ROLL = (Mastery.CLEAVE, Mastery.NICK, Mastery.SAP, Mastery.TOPPLE, Mastery.VEX)
_DICE_WITH_AN_EDGE = 2


class LastRoll(NamedTuple):
    """The last roll. `acts` says that it set the weapon's mastery off."""

    weapon: str = ""
    result: AttackResult | None = None
    acts: bool = False
    saved: bool = False


class Blow(NamedTuple):
    name: str
    attack: Attack
    labels: Labels


class MasteryTry(Exercise[LastRoll]):
    modifier: Bonus
    proficiency: Bonus
    ac: Positive
    weapons: Annotated[tuple[WeaponId, ...], Field(min_length=1, max_length=40)]
    light_weapon: WeaponId
    target: MonsterId
    second_target: MonsterId

    def faults(self) -> Iterator[Fault]:
        nicks = [name for name in self.weapons if weapons()[name].mastery is Mastery.NICK]
        light = Property.LIGHT in weapons()[self.light_weapon].properties
        if nicks and not light:
            yield Fault(("light_weapon",), ui("masteries.no_light"))

    @property
    def _foe(self) -> Monster:
        return monsters()[self.target]

    def _blow(self, entry: WeaponEntry, foe: Monster, *, extra: bool = False) -> Blow:
        weapon = entry.weapon
        wielder = Wielder.with_modifier(self.modifier, self.proficiency, weapon)
        distance = usual_distance(melee=not weapon.ranged)
        situation = Attack(0, foe.ac, distance=distance, target=foe.creature)
        attack = wield(weapon, wielder, situation, extra=extra)
        terms = {_ability(entry): self.modifier, ui("armoury.proficiency"): self.proficiency}
        return Blow(entry.name, attack, Labels(terms))

    def _first(self, entry: WeaponEntry) -> Blow:
        if entry.mastery is not Mastery.NICK:
            return self._blow(entry, self._foe)
        # The weapon with Nick is the one that makes the extra attack.
        return self._blow(weapons()[self.light_weapon], self._foe)

    def _second(self, entry: WeaponEntry) -> Blow:
        if entry.mastery is Mastery.SAP:
            riposte = self._foe.attacks[0]
            attack = rules.sapped(Attack(riposte.bonus, self.ac, riposte.parts))
            return Blow(riposte.name, attack, Labels())
        if entry.mastery is Mastery.VEX:
            blow = self._blow(entry, self._foe)
            return blow._replace(attack=rules.vexing(blow.attack))
        foe = monsters()[self.second_target] if entry.mastery is Mastery.CLEAVE else self._foe
        return self._blow(entry, foe, extra=True)

    @property
    def _topple(self) -> Save:
        return rules.topple_save(self.modifier, self.proficiency, self._foe.saves[Ability.CON])

    def start(self) -> LastRoll:
        return LastRoll()

    def choices(self) -> tuple[Choice, ...]:
        entries = (weapons()[name] for name in self.weapons)
        names = {
            entry.id: ui("masteries.option", weapon=typeset(entry.name), mastery=_mastery(entry))
            for entry in entries
        }
        return (Choice("weapon", ui("masteries.choice"), names),)

    def moves(self, state: LastRoll) -> tuple[Move, ...]:
        mastery = weapons()[state.weapon].mastery if state.acts else None
        if mastery not in _WITH_A_SECOND_ROLL:
            return (Move("attack", ui("masteries.attack"), primary=True),)
        follow = Move("follow", ui(f"masteries.follow.{mastery}"), primary=True, follows=True)
        return Move("attack", ui("masteries.attack")), follow

    def guess(self, state: LastRoll, picks: Picks) -> Guess | None:
        mastery = weapons()[picks["weapon"]].mastery
        answers: dict[Mastery, int | Fraction] = {
            Mastery.CLEAVE: rules.extra_attack_modifier(self.modifier),
            Mastery.GRAZE: rules.graze_damage(mastery, self.modifier) or 0,
            Mastery.NICK: rules.extra_attack_modifier(self.modifier),
            Mastery.PUSH: rules.push_distance(self._foe.size) / SQUARE,
            Mastery.SAP: _DICE_WITH_AN_EDGE,
            Mastery.SLOW: rules.slowed(self._foe.speed) / SQUARE,
            Mastery.TOPPLE: self._topple.dc,
            Mastery.VEX: _DICE_WITH_AN_EDGE,
        }
        question, why = ui(f"masteries.guess.{mastery}"), ui(f"masteries.why.{mastery}")
        return Guess(question, answers[mastery], why)

    def play(self, state: LastRoll, move: str, picks: Picks, dice: Dice) -> Resolved[LastRoll]:
        first = move == "attack"
        entry = weapons()[picks["weapon"] if first else state.weapon]
        if not first and entry.mastery is Mastery.TOPPLE:
            saved = roll_save(self._topple, dice)
            return Resolved(LastRoll(entry.id, saved=saved.outcome), saved.trace)
        struck = resolve_attack((self._first if first else self._second)(entry).attack, dice)
        may_act = first or entry.mastery is Mastery.VEX  # only Vex feeds itself
        acts = may_act and rules.triggers(entry.mastery, struck.outcome)
        return Resolved(LastRoll(entry.id, struck.outcome, acts), struck.trace)

    def _trigger(self, entry: WeaponEntry) -> Child:
        first = typeset(weapons()[self.light_weapon].name.lower())
        trigger = rules.TRIGGERS[entry.mastery]
        return say(f"masteries.trigger.{trigger}", mastery=_mastery(entry), first=first)

    def scene(self, now: Moment[LastRoll]) -> Child:
        entry = weapons()[now.picks["weapon"]]
        facts = say(
            "masteries.scene",
            name=typeset(self._foe.name),
            ac=self._foe.ac,
            speed=length(self._foe.speed),
            ability=_ability(entry),
            modifier=signed(self.modifier),
            proficiency=signed(self.proficiency),
        )
        return tag("p.story", facts), None if now.last else tag("p", self._trigger(entry))

    def _effect(self, entry: WeaponEntry, result: AttackResult) -> Child:
        return say(
            f"masteries.effect.{entry.mastery}",
            second=typeset(monsters()[self.second_target].name),
            damage=result.damage,
            push=length(rules.push_distance(self._foe.size)),
            slowed=length(rules.slowed(self._foe.speed)),
            dc=self._topple.dc,
        )

    def report(self, now: Moment[LastRoll], last: Resolved[LastRoll]) -> Child:
        rolled, entry = last.outcome, weapons()[last.outcome.weapon]
        if rolled.result is None:
            labels = Labels({ui("armoury.ability.con"): self._topple.bonus})
            fate = say("masteries.after.standing" if rolled.saved else "masteries.after.toppled")
            return narrate(last.trace, labels), tag("p", fate)
        ending: Child
        if now.move == "attack":
            blow, idle = self._first(entry), (say("masteries.idle"), " ", self._trigger(entry))
            ending = self._effect(entry, rolled.result) if rolled.acts else idle
        else:
            blow = self._second(entry)
            ending = say(f"masteries.after.{'vex_again' if rolled.acts else entry.mastery}")
        return _told(blow, last, rolled.result), tag("p", ending)


def _ability(entry: WeaponEntry) -> str:
    return ui(f"armoury.ability.{entry.weapon.abilities[0]}")


def _mastery(entry: WeaponEntry) -> str:
    return ui(f"armoury.mastery.{entry.mastery}")


def _told(blow: Blow, last: Resolved[LastRoll], result: AttackResult) -> Child:
    """The d20 in full and the damage in one line: the mastery is the subject here."""
    to_hit = tuple(event for event in last.trace if isinstance(event, Edge | AttackJudged))
    adjusted = tuple(event for event in last.trace if isinstance(event, Adjusted))
    name = typeset(blow.name)
    damage = (
        tag("p", say("masteries.damage", weapon=name, formula=part.formula, n=result.damage))
        for part in damage_on(blow.attack, result.outcome)
    )
    return narrate(to_hit, blow.labels), narrate(adjusted), tuple(damage)

"""A first die, Brann's attack and the cover shot."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, NamedTuple

from pydantic import Field

from lessons.activities.exercises.base import Exercise, Guess, Moment, Move, Picks
from lessons.blocks.base import Block
from lessons.parsing.fields import Bonus, Notation, Positive, Title, Word
from lessons.play.choices import Choice, options
from lessons.rendering.drawings.dice import die
from lessons.rendering.drawings.health import hp_bar
from lessons.rendering.drawings.scenes import cover_scene
from lessons.rendering.narration.chances import attack_odds, attack_strip, blank_strip, kept_face
from lessons.rendering.narration.narrate import Labels, narrate
from lessons.rendering.prose import say
from lessons.text.french import percent, signed
from lessons.text.markup import Child, tag
from lessons.text.strings import ui
from resolver.attack import (
    Attack,
    Outcome,
    Prevented,
    damage_on,
    deal_damage,
    hit_chance,
    lowest_hit,
    obstacle,
    roll_to_hit,
)
from resolver.creature import DamageType
from resolver.d20 import Cover, Edge, Mode
from resolver.damage import Part
from resolver.dice import Dice
from resolver.hit_points import Health, take_damage
from resolver.trace import Resolved


class Attacker(Block):
    bonus_terms: Annotated[dict[Title, Bonus], Field(min_length=1, max_length=6)]
    ac: Positive

    @property
    def plain_attack(self) -> Attack:
        return Attack(sum(self.bonus_terms.values()), self.ac)


@lru_cache(maxsize=256)
def lowest_hit_guess(attack: Attack) -> Guess | None:
    if (needed := lowest_hit(attack)) is None:
        return None
    exact = needed + attack.bonus == attack.armor
    why = ui("attack.guess_why", face=needed, bonus=signed(attack.bonus), ac=attack.armor)
    return Guess(ui("attack.guess"), needed, why if exact else ui("attack.guess_natural"))


class D20Try(Attacker, Exercise[None]):
    """One button and one die, for someone who has read nothing yet."""

    def start(self) -> None:
        return None

    def moves(self, state: None) -> tuple[Move, ...]:
        return (Move("roll", ui("attack.first_roll"), primary=True),)

    def takes_real_dice(self) -> bool:
        return False

    def play(self, state: None, move: str, picks: Picks, dice: Dice) -> Resolved[None]:
        return Resolved(None, roll_to_hit(self.plain_attack, dice).trace)

    def report(self, now: Moment[None], last: Resolved[None]) -> Child:
        return narrate(last.trace, Labels(self.bonus_terms))

    def chances(self, now: Moment[None]) -> Child:
        if not now.last:
            return tag("div.waiting", die(None))
        return attack_strip(self.plain_attack, kept_face(now.last.trace))


class Duel(NamedTuple):
    target: Health
    hit: Resolved[Outcome] | None = None  # a hit whose damage is still to roll


@lru_cache(maxsize=64)
def _duel_attack(block: "AttackTry", mode: str) -> Attack:
    damage = (Part(block.damage, block.damage_type),)
    return replace(block.plain_attack, damage=damage, edge=Edge.of(Mode(mode)))


class AttackTry(Attacker, Exercise[Duel]):
    damage: Notation
    damage_type: Word[DamageType] = DamageType.SLASHING
    damage_label: Title | None = None
    target: Title
    hp: Positive

    def _attack(self, picks: Picks) -> Attack:
        return _duel_attack(self, picks["mode"])

    def start(self) -> Duel:
        return Duel(Health(self.hp, self.hp))

    def choices(self) -> tuple[Choice, ...]:
        return (Choice("mode", ui("attack.mode"), options("words.mode", *Mode)),)

    def moves(self, state: Duel) -> tuple[Move, ...]:
        attack = Move("attack", ui("attack.roll"), primary=not state.hit)
        if not state.hit:
            return (attack,)
        return attack, Move("damage", ui("attack.roll_damage"), primary=True, follows=True)

    def guess(self, state: Duel, picks: Picks) -> Guess | None:
        return None if state.hit else lowest_hit_guess(self._attack(picks))

    def play(self, state: Duel, move: str, picks: Picks, dice: Dice) -> Resolved[Duel]:
        if move == "attack" or not state.hit:
            hit = roll_to_hit(self._attack(picks), dice)
            target = state.target if state.target.hp else self.start().target
            return Resolved(Duel(target, hit if hit.outcome.hits else None), hit.trace)
        dealt = deal_damage(self._attack(picks), state.hit.outcome, dice)
        wound = take_damage(state.target, dealt.outcome, monster=True)
        return Resolved(Duel(wound.outcome), state.hit.trace + dealt.trace[:-1] + wound.trace)

    def counts(self, move: str, picks: Picks, played: Resolved[Duel]) -> tuple[str, bool] | None:
        return (picks["mode"], bool(played.outcome.hit)) if move == "attack" else None

    def scene(self, now: Moment[Duel]) -> Child:
        return hp_bar(now.state.target.hp, self.hp, ui("attack.foe", name=self.target, ac=self.ac))

    def report(self, now: Moment[Duel], last: Resolved[Duel]) -> Child:
        if hit := now.state.hit:
            (part,) = damage_on(self._attack(now.picks), hit.outcome)
            advice = say("attack.now_damage", formula=part.formula)
        else:
            advice = say("attack.again" if now.state.target.hp else "attack.new_foe")
        labels = Labels(self.bonus_terms, self.damage_label)
        return narrate(last.trace, labels), tag("p.next", advice)

    def chances(self, now: Moment[Duel]) -> Child:
        attack = self._attack(now.picks)
        odds = attack_odds(attack)
        if not now.tallies and not now.last:  # the marked strip would give the prediction away
            return blank_strip(), odds
        hits, rolls = now.tallies.get(now.picks["mode"], (0, 0))
        tally = None
        if rolls:
            seen, true = percent(Fraction(hits, rolls)), percent(hit_chance(attack))
            tally = tag("p.odds", say("attack.tally", n=hits, rolls=rolls, seen=seen, true=true))
        return attack_strip(attack, kept_face(now.last.trace) if now.last else None), odds, tally


class CoverTry(Attacker, Exercise[None]):
    def _attack(self, picks: Picks) -> Attack:
        return replace(self.plain_attack, cover=Cover(picks["cover"]))

    def start(self) -> None:
        return None

    def choices(self) -> tuple[Choice, ...]:
        return (Choice("cover", ui("cover.choice"), options("words.cover", *Cover)),)

    def moves(self, state: None) -> tuple[Move, ...]:
        return (Move("shoot", ui("cover.shoot"), primary=True),)

    def guess(self, state: None, picks: Picks) -> Guess | None:
        attack = self._attack(picks)
        if obstacle(attack):
            return None
        why = ui(f"cover.why.{attack.cover}", ac=self.ac, bonus=attack.cover.bonus)
        return Guess(ui("cover.guess"), attack.armor, why)

    def play(self, state: None, move: str, picks: Picks, dice: Dice) -> Resolved[None]:
        return Resolved(None, roll_to_hit(self._attack(picks), dice).trace)

    def scene(self, now: Moment[None]) -> Child:
        return cover_scene(Cover(now.picks["cover"]))

    def report(self, now: Moment[None], last: Resolved[None]) -> Child:
        advice = None
        if (attack := self._attack(now.picks)).cover is not Cover.NONE:
            here, there = percent(hit_chance(attack)), percent(hit_chance(self.plain_attack))
            advice = tag("p.next", say("cover.go_round", here=here, there=there))
        return narrate(last.trace, Labels(self.bonus_terms)), advice

    def chances(self, now: Moment[None]) -> Child:
        attack = self._attack(now.picks)
        blocked = obstacle(attack)
        return (
            narrate((Prevented(blocked),)) if blocked and not now.last else None,
            attack_strip(attack, kept_face(now.last.trace) if now.last else None),
            attack_odds(attack),
        )

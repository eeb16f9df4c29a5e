"""Beats where the die is the button. Each roll is a rule of the resolver, told in a picture."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from typing import Annotated, Literal, TypeVar

from markupsafe import Markup

from lessons.parsing.fields import Id, Word
from lessons.parsing.validation import one_of
from lessons.path import pictures
from lessons.path.beat import Did, Shown, Verdict
from lessons.path.figures import HEALING_WORD, TRAP_DC, Means, attacks, friend_of
from lessons.path.pictures import Pictured
from lessons.reference.character import Character, standard
from lessons.reference.heroes import cures
from lessons.reference.spells import spells
from lessons.rendering.drawings.big_dice import added, kept_d20, solid, term, working
from lessons.rendering.drawings.hall import pit
from lessons.rendering.drawings.health import death_boxes, hp_bar
from lessons.rendering.narration.chances import attack_strip, death_strip, save_strip
from lessons.rendering.prose import say
from lessons.text.french import typeset
from lessons.text.markup import Child, join
from lessons.text.strings import ui
from resolver import features
from resolver.attack import Attack, AttackJudged, Outcome, deal_damage, lowest_hit, roll_to_hit
from resolver.creature import ORDINARY, Ability
from resolver.d20 import FACES, D20Rolled, Edge, Mode
from resolver.damage import DamageRolled
from resolver.dice import Dice, Faces, RealDice, Scripted, Thrown, roll
from resolver.formula import Formula
from resolver.hit_points import DeathSaveRolled, Health, State, death_save, heal, take_damage
from resolver.save import Save, SaveJudged, roll_save
from resolver.trace import Trace
from resolver.unarmed import unarmed_damage
from resolver.weapon import Property, attack_bonus

E = TypeVar("E")
Roll = Callable[["RollBeat", Character, Dice | None], Shown]  # with no dice: before the roll


def _event(kind: type[E], trace: Trace) -> E:
    return next(event for event in trace if isinstance(event, kind))


def _against(rolled: D20Rolled, target: int, label: str) -> Child:
    return working(
        kept_d20(rolled.faces, rolled.natural),
        added(rolled.bonus, ui("path.sum.bonus")),
        term("=", rolled.total, ui("path.sum.total")),
        term("≥" if rolled.reaches(target) else "<", target, ui(f"path.sum.{label}")),
    )


def _summed(throws: list[Thrown], total: int, label: str) -> Child:
    dice = (
        solid(pool.sides, face)
        for thrown in throws
        for pool, faces in zip(thrown.formula.pools, thrown.faces, strict=True)
        for face in faces
    )
    modifier = sum(thrown.formula.modifier for thrown in throws)
    bonus = added(modifier, ui("path.sum.bonus")) if modifier else None
    return working(dice, bonus, term("=", total, label))


def _result(judged: AttackJudged) -> str:
    return "fumble" if judged.roll.natural == FACES[0] else judged.outcome


def _strike(means: Means, beat: "RollBeat", me: Character, dice: Dice | None) -> Shown:
    foe, fleeing = beat.monster, beat.roll == "opportunity"
    if dice is None:
        return Shown(pictures.duel(me, foe, fleeing=fleeing))
    attack = Attack(means.bonus, foe.ac, edge=Edge.of(beat.mode))
    judged = _event(AttackJudged, roll_to_hit(attack, dice).trace)
    hit, rolled = judged.outcome.hits, judged.roll
    return Shown(
        pictures.duel(me, foe, struck=hit, fire=means.spell, fleeing=fleeing),
        (_against(rolled, foe.ac, "its_ac"), attack_strip(attack, rolled.natural)),
        Verdict.named(
            hit, f"attack.{_result(judged)}", total=rolled.total, face=lowest_hit(attack)
        ),
    )


def _attack(beat: "RollBeat", me: Character, dice: Dice | None) -> Shown:
    return _strike(attacks(me)[0], beat, me, dice)


def _opportunity(beat: "RollBeat", me: Character, dice: Dice | None) -> Shown:
    """A melee attack: with a weapon, or else a fist."""
    hero, held = me.hero, (Means.of(line) for line in me.attacks if line.weapon.weapon.reach)
    fist = Means("", attack_bonus(hero.strength, hero.proficiency), unarmed_damage(hero.strength))
    return _strike(next(held, fist), beat, me, dice)


def _foe_attack(beat: "RollBeat", me: Character, dice: Dice | None) -> Shown:
    foe = beat.monster
    if dice is None:
        return Shown(beat.plan(me) or pictures.assault(me, foe))
    attack = Attack(foe.attacks[0].bonus, me.ac, edge=Edge.of(beat.mode))
    judged = _event(AttackJudged, roll_to_hit(attack, dice).trace)
    hit = judged.outcome.hits
    verdict = Verdict.named(not hit, f"foe_attack.{_result(judged)}", total=judged.roll.total)
    picture = pictures.assault(me, foe, struck=hit)
    return Shown(picture, _against(judged.roll, me.ac, "your_ac"), verdict)


def _wound(attack: Attack, beat: "RollBeat", me: Character, dice: Dice | None, fire: bool) -> Shown:
    foe = beat.monster
    if dice is None:
        return Shown(pictures.duel(me, foe, struck=True, fire=fire))
    dealt = deal_damage(replace(attack, target=foe.creature), Outcome.HIT, dice)
    left = take_damage(Health(foe.hp, foe.hp), dealt.outcome, monster=True).outcome.hp
    throws = [event.thrown for event in dealt.trace if isinstance(event, DamageRolled)]
    summed = _summed(throws, dealt.outcome, ui("path.sum.damage", n=dealt.outcome))
    why = say("path.damage.wounded" if left else "path.damage.slain", before=foe.hp, after=left)
    return Shown(
        pictures.duel(me, foe, struck=True, fire=fire, slain=not left),
        (summed, hp_bar(left, foe.hp, ui(f"path.foe.{foe.id}"))),
        Verdict(True, ui("path.damage.title", n=dealt.outcome), why),
    )


def _damage(beat: "RollBeat", me: Character, dice: Dice | None) -> Shown:
    means = attacks(me)[0]
    return _wound(Attack(0, 0, means.damage), beat, me, dice, means.spell)


def _sneak_damage(beat: "RollBeat", me: Character, dice: Dice | None) -> Shown:
    """With our hero's weapon, if the learner has none that allows it."""
    lines = (*me.attacks, *standard(me.hero_id).attacks)
    line = next(
        one for one in lines if one.weapon.ranged or Property.FINESSE in one.weapon.properties
    )
    attack = features.with_sneak_attack(Attack(0, 0, line.damage), ally_near=True)
    return _wound(attack, beat, me, dice, fire=False)


def _rage_damage(beat: "RollBeat", me: Character, dice: Dice | None) -> Shown:
    lines = (*me.attacks, *standard(me.hero_id).attacks)
    line = next(one for one in lines if Ability.STR in one.weapon.weapon.abilities)
    return _wound(features.with_rage(Attack(0, 0, line.damage)), beat, me, dice, fire=False)


def _healed(formula: Formula, before: Health, name: str, dice: Dice) -> tuple[Child, int, Health]:
    rolled = roll(formula, dice)
    after = heal(before, rolled.outcome).outcome
    summed = _summed([_event(Thrown, rolled.trace)], rolled.outcome, ui("path.sum.healed"))
    return (summed, hp_bar(after.hp, after.max_hp, name)), rolled.outcome, after


def _second_wind(beat: "RollBeat", me: Character, dice: Dice | None) -> Shown:
    before = Health(max(1, me.hp // 4), me.hp)
    if dice is None:
        return Shown(pictures.alone(me), hp_bar(before.hp, me.hp, me.name))
    act, amount, after = _healed(features.SECOND_WIND, before, me.name, dice)
    key = "path.heal.full" if before.hp + amount > after.hp else "path.heal.own"
    title = ui("path.heal.title", n=after.hp - before.hp)
    why = say(key, before=before.hp, after=after.hp)
    return Shown(pictures.alone(me), act, Verdict(True, title, why))


def _healing_word(beat: "RollBeat", me: Character, dice: Dice | None) -> Shown:
    friend = friend_of(me)
    picture = pictures.rescue(me, me.hero_id, friend.hero_id, woken=dice is not None)
    if dice is None:
        return Shown(picture)
    act, _, after = _healed(cures()[HEALING_WORD].heals, Health.at(0, friend.hp), friend.name, dice)
    verdict = Verdict(True, ui("path.heal.title", n=after.hp), say("path.heal.friend"))
    return Shown(picture, act, verdict)


def _foe_save(beat: "RollBeat", me: Character, dice: Dice | None) -> Shown:
    foe, spell = beat.monster, spells()[beat.spell or ""]
    if dice is None:
        return Shown(pictures.duel(me, foe, armoured=False))
    ability = spell.save or Ability.DEX
    judged = _event(
        SaveJudged, roll_save(Save(ability, foe.saves[ability], me.spell_dc), dice).trace
    )
    how = "failed" if not judged.success else "halved" if spell.half else "saved"
    values = {"total": judged.roll.total, "damage": typeset(str(spell.damage))}
    return Shown(
        pictures.duel(me, foe, struck=how != "saved", fire=True, armoured=False),
        _against(judged.roll, me.spell_dc, "your_dc"),
        Verdict.named(not judged.success, f"foe_save.{how}", **values),
    )


def _save(beat: "RollBeat", me: Character, dice: Dice | None) -> Shown:
    if dice is None:
        return Shown(pictures.alone(me, pit(245), x=140))
    save = Save(Ability.DEX, me.save(Ability.DEX), TRAP_DC)
    judged = _event(SaveJudged, roll_save(save, dice).trace)
    key, rolled = "save.passed" if judged.success else "save.failed", judged.roll
    return Shown(
        pictures.alone(me, pit(245), x=100 if judged.success else 245, down=not judged.success),
        (_against(rolled, TRAP_DC, "dc"), save_strip(save, rolled.natural)),
        Verdict.named(judged.success, key, total=rolled.total, dc=TRAP_DC),
    )


def _death(beat: "RollBeat", me: Character, dice: Dice | None) -> Shown:
    if dice is None:
        return Shown(pictures.alone(me, down=True))
    return _dying(me, (dice.keep(1, len(FACES), max)[0],))


def _after_saves(me: Character, faces: Faces) -> tuple[Health, Trace]:
    health, trace = Health.at(0, me.hp), Trace()
    for face in faces:
        saved = death_save(health, ORDINARY, Scripted((face,)))
        health, trace = saved.outcome, saved.trace
    return health, trace


def _dying(me: Character, faces: Faces) -> Shown:
    health, trace = _after_saves(me, faces)
    result = _event(DeathSaveRolled, trace).result
    how = result if health.state is State.DYING else health.state
    boxes = death_boxes(health) if health.state in (State.DYING, State.DEAD) else None
    return Shown(
        pictures.alone(me, down=not health.hp),
        (working(solid(20, faces[-1]), boxes), death_strip(faces[-1])),
        Verdict.named(how in ("success", State.STABLE, State.CONSCIOUS), f"death.{how}"),
    )


ROLLS: dict[str, Roll] = {
    "attack": _attack,
    "opportunity": _opportunity,
    "foe_attack": _foe_attack,
    "damage": _damage,
    "sneak_damage": _sneak_damage,
    "rage_damage": _rage_damage,
    "second_wind": _second_wind,
    "healing_word": _healing_word,
    "foe_save": _foe_save,
    "save": _save,
    "death": _death,
}


class _Counted(RealDice):
    """Notes what a rule throws."""

    def __init__(self) -> None:
        super().__init__()
        self.sides: Faces = ()

    def _draw(self, count: int, sides: int) -> Faces:
        self.sides += (sides,) * count
        return (1,) * count


class RollBeat(Pictured):
    kind: Literal["roll"]
    roll: Annotated[Word[str], one_of(ROLLS)]
    mode: Word[Mode] = Mode.NORMAL
    spell: Id | None = None

    def rule(self, me: Character) -> Callable[[Dice], Shown]:
        return partial(ROLLS[self.roll], self, me)

    def sides(self, me: Character) -> Faces:
        """Of each die to pick up."""
        return _sides(self, replace(me, name=""))

    def goes_on(self, me: Character, did: Did | None) -> bool:
        """Death saves add up, until they end. Any other roll replaces the last."""
        return bool(did and self.roll == "death" and _after_saves(me, did)[0].state is State.DYING)

    def shown(self, me: Character, did: Did | None) -> Shown:
        """A class meets the same twenty faces over and over. A learner's own hero is not kept."""
        return self.drawn(me, did) if me.own else _drawn_once(self, me, did)

    def drawn(self, me: Character, did: Did | None) -> Shown:
        if did is None:
            return ROLLS[self.roll](self, me, None)
        if self.roll == "death":
            return _dying(me, did)._replace(done=True)
        shown = self.rule(me)(dice := Scripted(did))
        dice.finish()
        return shown._replace(done=True)


@lru_cache(maxsize=256)
def _sides(beat: RollBeat, me: Character) -> Faces:
    beat.rule(me)(counted := _Counted())
    return counted.sides


@lru_cache(maxsize=1024)
def _drawn_once(beat: RollBeat, me: Character, did: Did | None) -> Shown:
    shown = beat.drawn(me, did)
    picture, act = (Markup(join(part)) for part in (shown.picture, shown.act))
    verdict = shown.verdict and shown.verdict._replace(why=Markup(join(shown.verdict.why)))
    return Shown(picture, act, verdict, shown.done)

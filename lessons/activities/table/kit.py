"""What a character can do on a turn, in words and dice, for the screen and for the card."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from encounter.sheet import Shape
from encounter.turn import Resource
from lessons.reference.character import AttackLine, Character
from lessons.reference.heroes import CureEntry, Kit, cures
from lessons.reference.spells import SpellEntry, spells
from lessons.rendering.drawings.art import icon
from lessons.rendering.narration.narrate import length
from lessons.rendering.prose import label, say
from lessons.text.french import typeset
from lessons.text.markup import tag
from lessons.text.strings import ui
from resolver.attack import Attack
from resolver.creature import Ability
from resolver.features import SECOND_WIND, SNEAK_DICE, with_rage
from resolver.formula import Formula, Pool
from resolver.mastery import extra_attack_modifier
from resolver.spells import SHIELD_BONUS
from resolver.weapon import Property

_SLOT = "slot"
_EXAMPLE_FACE = 12
# The seven classes with no hero of their own, and their spell slots at level 1.
_OTHER_CLASSES = {
    "barde": 2,
    "druide": 2,
    "ensorceleur": 2,
    "moine": 0,
    "occultiste": 1,
    "paladin": 2,
    "rodeur": 2,
}


class Roll(NamedTuple):
    """Dice to pick up and what to add. With no dice, a number to announce."""

    label: str
    text: str
    dice: Formula = Formula()

    @property
    def html(self) -> Markup:
        dice = [icon(f"die-{pool.sides}") for pool in self.dice.pools for _ in range(pool.number)]
        hand = tag("span.hand.full" if len(dice) > 2 else "span.hand", dice) if dice else None
        return tag(
            "span.roll", hand, tag("span", tag("small", self.label), " ", tag("b", self.text))
        )


class Option(NamedTuple):
    """One way to spend the action."""

    name: str
    symbol: str
    terms: str  # its reach, or its price
    rolls: tuple[Roll, ...]
    notes: tuple[Markup, ...]
    aloud: str


def d20(name: str, bonus: int) -> Roll:
    dice = Formula((Pool(1, 20),), bonus)
    return Roll(name, typeset(str(dice).removeprefix("1")), dice)


def _roll(name: str, dice: Formula) -> Roll:
    return Roll(name, typeset(str(dice)), dice)


def _usual(dice: Formula) -> int:
    """A likely result, for an example."""
    return max(0, sum(pool.number * (pool.sides + 1) for pool in dice.pools) // 2 + dice.modifier)


def own_kit(character: Character) -> Kit:
    """Another class borrows the nearest hero's numbers, and none of their features or spells."""
    if not character.calling.borrows:
        return character.hero.kit
    slots = _OTHER_CLASSES.get(character.class_id)
    return Kit(supplies={_SLOT: slots} if slots else {})


def rages(character: Character) -> bool:
    return "rage" in own_kit(character).features


def casts(character: Character) -> bool:
    return _SLOT in own_kit(character).supplies


def supplies(character: Character) -> Mapping[str, list[str]]:
    """Each reserve, with a box to tick for each use."""
    counts = own_kit(character).supplies.items()
    return {name: [f"{name}-{n + 1}" for n in range(count)] for name, count in counts}


def _reach(line: AttackLine) -> str:
    weapon = line.weapon.weapon
    if weapon.range is None:
        far = Property.REACH in weapon.properties and weapon.reach
        return ui("table.reach.long", length=length(far)) if far else ui("table.reach.melee")
    key = "shot" if weapon.ranged else "thrown"
    return ui(f"table.reach.{key}", length=length(weapon.range[0]))


def _weapon(character: Character, line: AttackLine, raging: bool) -> Option:
    kit, entry = own_kit(character), line.weapon

    def dealt(formula: Formula) -> Formula:
        attack = Attack(bonus=line.bonus, ac=0, damage=line._replace(formula=formula).damage)
        strong = raging and Ability.STR in entry.weapon.abilities
        return (with_rage(attack) if strong else attack).damage[0].formula

    damage = dealt(line.formula)
    rolls = [d20(ui("table.roll.hit"), line.bonus), _roll(ui("table.roll.damage"), damage)]
    notes = []
    if "attaque-sournoise" in kit.features and Ability.DEX in entry.weapon.abilities:
        rolls.append(Roll(ui("table.roll.sneak"), f"+{SNEAK_DICE}", SNEAK_DICE))
        notes.append(say("table.sneak"))
    if entry.id in kit.masteries:
        extra = replace(line.formula, modifier=extra_attack_modifier(line.formula.modifier))
        notes.append(say(f"table.mastery.{entry.mastery}", dice=dealt(extra)))
    said = ui("table.aloud.attack", total=_EXAMPLE_FACE + line.bonus, n=_usual(damage))
    symbol = "icon-shoot" if entry.ranged else "icon-attack"
    return Option(typeset(entry.name), symbol, _reach(line), tuple(rolls), tuple(notes), said)


def _spell(character: Character, spell: SpellEntry) -> Option:
    name, dc, rolls = typeset(spell.name), character.spell_dc, []
    said = ui("table.aloud.cast", spell=name)
    if spell.save:
        save = ui(f"words.save.{spell.save}")
        rolls.append(Roll(save, ui("table.roll.dc", dc=dc)))
        said = ui("table.aloud.save_spell", spell=name, save=save, dc=dc)
    elif spell.damage and spell.shape is Shape.FOE:
        rolls.append(d20(ui("table.roll.hit"), character.spell_attack))
        total = _EXAMPLE_FACE + character.spell_attack
        said = ui("table.aloud.attack_spell", spell=name, total=total, n=_usual(spell.damage))
    if spell.damage:
        each = "dart" if spell.shape is Shape.DARTS else "damage"
        rolls.append(_roll(ui(f"table.roll.{each}"), spell.damage))
    price = ui("table.price.slot" if spell.level else "table.price.free")
    return Option(name, "icon-magic", price, tuple(rolls), (label(spell.text),), said)


def _heals(character: Character, cure: CureEntry) -> Formula:
    """A better spell attack comes from a better modifier, which healing adds too."""
    return cure.heals.plus(character.spell_attack - character.hero.spell_attack)


def _cure(character: Character, cure: CureEntry) -> Option:
    name, heals = typeset(cure.name), _heals(character, cure)
    rolls, note = (_roll(ui("table.roll.healing"), heals),), say("table.cure")
    said = ui("table.aloud.cure", spell=name, n=_usual(heals))
    return Option(name, "icon-help", ui("table.price.slot"), rolls, (note,), said)


def spell_numbers(character: Character) -> tuple[Roll, ...]:
    if not character.hero.kit.spells:
        return ()
    dc = Roll(ui("table.roll.their_save"), ui("table.roll.dc", dc=character.spell_dc))
    return d20(ui("table.roll.spell_attack"), character.spell_attack), dc


def _magic(character: Character) -> Iterator[Option]:
    kit = own_kit(character)
    if not kit.spells and (rolls := spell_numbers(character)):
        name, terms = ui("table.any_spell.name"), ui("table.any_spell.terms")
        said = ui("table.any_spell.aloud", dc=character.spell_dc)
        yield Option(name, "icon-magic", terms, rolls, (say("table.any_spell.note"),), said)
    for spell in map(spells().__getitem__, kit.spells):
        if spell.cost is Resource.ACTION:
            yield _spell(character, spell)
    for cure in map(cures().__getitem__, kit.cures):
        if cure.cost is Resource.ACTION:
            yield _cure(character, cure)


@lru_cache(maxsize=64)
def options(character: Character, *, raging: bool = False) -> tuple[Option, ...]:
    """The usual one comes first."""
    weapons = (_weapon(character, line, raging) for line in character.attacks)
    return *_magic(character), *weapons


def bonus_action(character: Character) -> Markup:
    kit = own_kit(character)
    if character.class_id in _OTHER_CLASSES:
        return say(f"table.bonus.class.{character.class_id}", dice=cures()["potion"].heals)
    if "second-souffle" in kit.features:
        return say("table.bonus.second_wind", dice=SECOND_WIND)
    if rages(character):
        return say("table.bonus.rage")
    for cure in map(cures().__getitem__, kit.cures):
        if cure.cost is Resource.BONUS_ACTION:
            dice, far = _heals(character, cure), length(cure.range)
            return say("table.bonus.cure", spell=typeset(cure.name), dice=dice, length=far)
    return say("table.bonus.potion", dice=cures()["potion"].heals)


def shielded_ac(character: Character) -> int | None:
    return character.ac + SHIELD_BONUS if "bouclier" in own_kit(character).spells else None


def reaction(character: Character) -> Markup:
    ac = shielded_ac(character)
    return say("table.reaction.shield", ac=ac) if ac else say("table.reaction.opportunity")


def own_reminders(character: Character) -> Iterator[tuple[str, Markup]]:
    """What is true on each of this hero's turns, each with its symbol."""
    if character.calling.borrows:
        calling = character.calling
        yield "icon-warn", say("table.differs", name=calling.name, text=label(calling.text))
    if rages(character):
        yield "icon-fight", say("table.remember.rage")
        yield "icon-end", say("table.remember.rage_lasts")
    if "deux-armes" in own_kit(character).features:
        yield "icon-fight", say("table.remember.two_weapons")
    if casts(character):
        yield "icon-magic", say("table.remember.slots")


def common_reminders(character: Character) -> Iterator[tuple[str, Markup]]:
    yield "icon-attack", say("table.remember.hit")
    yield "die-20", say("table.remember.advantage")
    if any(line.weapon.range for line in character.attacks) or spell_numbers(character):
        yield "icon-shoot", say("table.remember.ranged")
    yield "icon-disengage", say("table.remember.leaving")


def other_actions() -> Iterator[tuple[str, Markup]]:
    for action in ("dash", "disengage", "dodge", "help"):
        yield f"icon-{action}", say(f"table.other.{action}")

"""The numbers that the path says of a hero. Each comes from their sheet, or from a rule."""

from typing import NamedTuple

from markupsafe import Markup

from encounter import turn
from encounter.turn import Budget, Resource
from lessons.reference.armoury import monsters
from lessons.reference.character import AttackLine, Character, standard
from lessons.reference.heroes import cures
from lessons.reference.spells import spells
from lessons.rendering.narration.narrate import length
from lessons.rendering.prose import filled
from lessons.text.french import typeset
from lessons.text.strings import ui
from resolver.creature import Ability, Creature, DamageType
from resolver.damage import Damage, adjust, on_critical
from resolver.features import RAGE_DAMAGE, SECOND_WIND, SNEAK_DICE
from resolver.formula import Formula
from resolver.hit_points import Health, take_damage

TRAP_DC = 12
HEALING_WORD = "mot-de-guerison"
_SCRATCH, _BLOW, _FACE, _WALK = 3, 7, 12, 2


class Means(NamedTuple):
    """An attack, with a weapon or a spell."""

    name: str
    bonus: int
    damage: Damage
    spell: bool = False

    @classmethod
    def of(cls, line: AttackLine) -> "Means":
        return cls(typeset(line.weapon.name), line.bonus, line.damage)

    @property
    def formula(self) -> Formula:
        return self.damage[0].formula


def attacks(me: Character) -> list[Means]:
    """The usual one first: an attack cantrip, for a hero who has one."""
    known = (spells()[name].spell for name in me.hero.kit.spells)
    cantrips = [
        Means(spell.name, me.spell_attack, (spell.damage,), spell=True)
        for spell in known
        if spell.damage and not spell.level and not spell.save
    ]
    return [*cantrips[:1], *map(Means.of, me.attacks)]


def formulas(me: Character) -> dict[str, Formula]:
    """`doubled` is the mistake of doubling the modifier too."""
    usual = attacks(me)[0]
    critical = on_critical(usual.damage)[0].formula
    doubled = critical.plus(critical.modifier)
    return {"damage": usual.formula, "critical": critical, "doubled": doubled}


def friend_of(me: Character) -> Character:
    return standard("maud" if me.hero_id == "brann" else "brann")


def squares(count: int) -> str:
    return ui("path.squares", n=count)


def figures(me: Character, means: Means | None = None) -> dict[str, object]:
    usual, budget = means or attacks(me)[0], Budget(me.squares)
    walked = min(_WALK, me.squares)
    return {
        **formulas(me),
        "friend": friend_of(me).name,
        "weapon": usual.name,
        "bonus": usual.bonus,
        "announced": _FACE + usual.bonus,
        "foe_ac": monsters()["gobelin"].ac,
        "near": me.ac - 2,
        "wounded": take_damage(Health(me.hp, me.hp), _SCRATCH).outcome.hp,
        "speed": length(me.speed),
        "squares": me.squares,
        "all": squares(me.squares),
        "walked": squares(walked),
        "left": squares(turn.spend(budget, Resource.MOVEMENT, walked).squares_left),
        "dashed": squares(turn.dash(budget).squares_left),
        "dexterity_save": me.save(Ability.DEX),
        "trap": TRAP_DC,
        "second_wind": SECOND_WIND,
        "sneak": SNEAK_DICE,
        "healing_word": cures()[HEALING_WORD].heals,
        "rage": RAGE_DAMAGE,
        "blow": _BLOW,
        "resisted": adjust(_BLOW, DamageType.PIERCING, Creature(raging=True)).outcome,
        "rounded_up": -(-_BLOW // 2),
    }


def worded(text: str, me: Character, means: Means | None = None) -> Markup:
    return filled(text, figures(me, means))

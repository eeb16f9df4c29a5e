"""How a creature stands and what it can do, in a few French words."""

from collections.abc import Iterator

from encounter.abilities.features import SHOVE
from encounter.marks import UNSEEN, Kind
from encounter.sheet import SLOTS, Strike, in_squares
from encounter.state import Fighter
from lessons.text.french import signed
from lessons.text.strings import catalogue, ui
from resolver.d20 import Circumstance


def states_of(fighter: Fighter) -> list[str]:
    if not fighter.health.hp:
        health = fighter.health
        boxes = {"successes": health.successes, "n": health.failures, "hp": 0}
        return [ui(f"dying.result.{health.state}", **boxes)]
    marks = (kind for kind in Kind if kind not in UNSEEN and fighter.has(kind))
    held = (ui(f"words.condition.{one}") for one in sorted(fighter.sheet.defences.conditions))
    return [*(ui(f"grid.state.{name}") for name in (*["prone"] * fighter.prone, *marks)), *held]


def how_it_stands(fighter: Fighter) -> list[str]:
    return [ui("grid.numbers", ac=fighter.ac, hp=fighter.health.hp), *states_of(fighter)]


def named_features(fighter: Fighter) -> list[str]:
    """Those that have a name and a summary in `features.yaml`."""
    listed = dict.fromkeys(fighter.sheet.features)
    return [key for key in listed if f"features.{key}.name" in catalogue("features")]


def _strike(strike: Strike) -> str:
    numbers = {"name": strike.name, "bonus": signed(strike.bonus)}
    words = [ui("grid.profile.strike", damage=strike.damage[0].formula, **numbers)]
    if strike.mastery:
        words.append(ui("grid.profile.mastery", name=ui(f"grid.mastery.{strike.mastery}")))
    if strike.graze is not None:
        words.append(f"({strike.graze})")
    if Circumstance.HEAVY in strike.disadvantages:
        words.append(ui("grid.profile.heavy"))
    return " ".join(words)


def _means(fighter: Fighter, brief: bool) -> Iterator[str]:
    sheet = fighter.sheet
    yield from map(_strike, sheet.strikes.values())
    if sheet.attacks_per_action > 1:
        yield ui("grid.profile.attacks", n=sheet.attacks_per_action)
    for cure in sheet.cures.values():
        if cure.supply in fighter.supplies:
            words = {"name": cure.name, "cost": ui(f"turn.resource.{cure.cost}").lower()}
            whole = ui("grid.profile.cure", heals=cure.heals, n=in_squares(cure.range), **words)
            yield cure.name if brief else whole
    if sheet.spells:
        known = ", ".join(spell.name for spell in sheet.spells.values())
        yield ui(
            "grid.profile.spells", bonus=signed(sheet.spell_attack), dc=sheet.spell_dc, names=known
        )
        for level, slot in enumerate(SLOTS, 1):
            if left := fighter.supplies.count(slot):
                yield ui("grid.profile.slots", n=left, level=level)
    for key in named_features(fighter):
        name, uses = ui(f"features.{key}.name"), fighter.supplies.count(key)
        yield ui("grid.profile.uses", name=name, n=uses) if uses else name
    if SHOVE in sheet.features:
        yield ui("grid.profile.shove", dc=sheet.unarmed_dc)
    for kind in sorted(sheet.defences.vulnerabilities):
        yield ui("grid.profile.weak", kind=ui(f"words.damage_of.{kind}"))


def profile(fighter: Fighter, *, brief: bool = False) -> str:
    """On one line. If `brief`, cures are only named."""
    return " · ".join(_means(fighter, brief))

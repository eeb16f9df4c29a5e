"""The numbers that a learner copies from their sheet: what is kept, and what is asked about."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from lessons.play.own_numbers import (
    BONUSES,
    LIMITS,
    LONGEST_NAME,
    MOST_ATTACKS,
    MOST_DAMAGE_DICE,
    fits_a_sheet,
)
from lessons.play.protocol import Fields
from lessons.reference.armoury import weapons
from lessons.reference.character import AttackLine, Character, attack_line, standard
from lessons.text.answers import read_count, read_metres
from lessons.text.french import metres, number, signed, typeset
from lessons.text.strings import ui
from lessons.text.typed import MAX_TYPED, TypingError, bare_formula
from resolver.creature import Ability
from resolver.formula import Formula, FormulaError, parse_formula
from resolver.movement import SQUARE

# What a beginner's sheet usually says. Anything else is kept, with a question.
_USUAL = {
    "ac": range(9, 21),
    "hp": range(5, 18),
    "initiative": range(-2, 8),
    "squares": range(5, 9),
    "bonus": range(1, 9),
    "spell_attack": range(2, 9),
    "spell_dc": range(10, 17),
    "save": range(-3, 8),
}
_USUAL_DICE, _USUAL_MODIFIER = 2, range(-1, 8)
_UNSIGNED = ("ac", "hp", "spell_dc")


def _kind(field: str) -> str:
    return field.partition("-")[0]


def _values(me: Character) -> dict[str, Any]:
    values: dict[str, Any] = {name: getattr(me, name) for name in ("name", *LIMITS)}
    values |= {f"save-{ability}": me.save(ability) for ability in Ability}
    for rank, line in enumerate(me.attacks):
        values |= {f"bonus-{rank}": line.bonus, f"damage-{rank}": line.formula}
    return values


def _text(field: str, value: Any) -> str:
    if isinstance(value, str | Formula):
        return value if isinstance(value, str) else typeset(str(value))
    if field == "squares":
        return metres(value * SQUARE)
    return number(value) if field in _UNSIGNED else signed(value)


def written(me: Character) -> dict[str, str]:
    """What each field shows of a sheet."""
    held = {f"weapon-{rank}": line.weapon_id for rank, line in enumerate(me.attacks)}
    return {field: _text(field, value) for field, value in _values(me).items()} | held


def questions(me: Character) -> dict[str, str]:
    def usual(field: str, value: Any) -> bool:
        if isinstance(value, Formula):
            return value.dice_count <= _USUAL_DICE and value.modifier in _USUAL_MODIFIER
        return field == "name" or value in _USUAL[_kind(field)]

    odd = {field: value for field, value in _values(me).items() if not usual(field, value)}
    return {f: ui(f"sheet.odd.{_kind(f)}", value=_text(f, value)) for f, value in odd.items()}


def _name(field: str, typed: str, kept: str) -> str:
    if len(name := " ".join(typed.split())) > LONGEST_NAME:
        raise TypingError(ui("sheet.unread.name", most=LONGEST_NAME, kept=kept))
    return name


def _whole(field: str, typed: str, kept: str) -> int:
    among = LIMITS.get(field, BONUSES)
    if (value := read_count(typed, among[0], among[-1])) is None:
        raise TypingError(ui("sheet.unread.whole", low=among[0], high=among[-1], kept=kept))
    return value


def _squares(field: str, typed: str, kept: str) -> int:
    """Whole squares only, as on the grid."""
    among = LIMITS[field]
    try:
        if (count := int(read_metres(typed) / SQUARE)) in among:
            return count
    except TypingError:
        pass
    low, high = metres(among[0] * SQUARE), metres(among[-1] * SQUARE)
    raise TypingError(ui("sheet.unread.squares", low=low, high=high, kept=kept))


def _damage(field: str, typed: str, kept: str) -> Formula:
    try:
        if fits_a_sheet(formula := parse_formula(bare_formula(typed[: MAX_TYPED + 1]))):
            return formula
    except FormulaError:
        pass
    raise TypingError(ui("sheet.unread.damage", most=MOST_DAMAGE_DICE, kept=kept))


_READERS: dict[str, Callable[[str, str, str], Any]] = {
    "name": _name,
    "squares": _squares,
    "damage": _damage,
}


class Copied(NamedTuple):
    me: Character
    unread: dict[str, tuple[str, str]]  # by field: the text, and why it was not kept


def copied(before: Character, fields: Fields) -> Copied:
    """Each field stands alone. An empty one takes our hero's number, a new weapon its own."""
    base, shown = standard(before.hero_id), written(before)
    kept, defaults, unread = _values(before), _values(base), {}

    def read(field: str, shown_as: str) -> Any:
        typed = fields.get(field, shown.get(field, ""))
        if not typed.strip():
            return defaults[field]
        try:
            return _READERS.get(_kind(field), _whole)(field, typed, _text(field, kept[field]))
        except TypingError as error:
            unread[shown_as] = typed, str(error)
            return kept[field]

    lines: list[AttackLine] = []
    for rank in range(MOST_ATTACKS):
        weapon = fields.get(f"weapon-{rank}", shown.get(f"weapon-{rank}", ""))
        if weapon not in weapons():
            continue
        usual, names = attack_line(base.hero, weapon), (f"bonus-{rank}", f"damage-{rank}")
        defaults |= dict(zip(names, usual[1:], strict=True))
        if weapon != shown.get(f"weapon-{rank}"):
            kept |= {name: defaults[name] for name in names}
            fields = {**fields, **{n: "" for n in names if fields.get(n) in (None, shown.get(n))}}
        lines.append(AttackLine(weapon, *(read(n, f"{_kind(n)}-{len(lines)}") for n in names)))
    numbers = {field: read(field, field) for field in ("name", *LIMITS)}
    saves = tuple(read(f"save-{ability}", f"save-{ability}") for ability in Ability)
    me = replace(before, attacks=tuple(lines) or base.attacks, saves=saves, **numbers)
    return Copied(replace(me, own=written(me) != written(base)), unread)

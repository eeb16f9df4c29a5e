"""What can be set. Each setting is text, under an English name; its French words are in the UI."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache

from lessons.parsing.fields import distance, excerpt, read_formula
from lessons.play.choices import Choice, options
from lessons.reference.armoury import Monster, MonsterAttack, monsters, weapons
from lessons.text.answers import read_count, read_metres
from lessons.text.french import fold, number, typeset
from lessons.text.strings import ui
from lessons.text.typed import bare_formula
from resolver.creature import DEADLY_EXHAUSTION, Ability, Condition, DamageType
from resolver.d20 import Cover, Mode
from resolver.mastery import Mastery
from resolver.weapon import Range

Setup = Mapping[str, str]
FREE, ATTACK, SAVE, YES, NO = "free", "attack", "save", "yes", "no"
LONGEST = 400
# What an empty field gets when it appears. In an address, no reach or range means no limit.
SUGGESTED = {"reach": "1,5", "range": "24/96"}


def slug(text: str) -> str:
    return fold(text).replace(" ", "-").replace("'", "-")


@dataclass(frozen=True)
class Setting:
    """A choice among `options`, or text that `reader` tidies. `words` spell options in a URL."""

    name: str
    default: str = ""
    options: Mapping[str, str] = field(default_factory=dict)
    words: Mapping[str, str] = field(default_factory=dict)
    several: bool = False
    reader: Callable[[str], str] | None = None

    @property
    def label(self) -> str:
        return ui(f"lab.label.{self.name}")

    @property
    def parameter(self) -> str:
        return ui(f"lab.parameter.{self.name}")

    @property
    def choice(self) -> Choice:
        return Choice(self.name, self.label, self.options, self.several)

    def written(self, value: str) -> str:
        return value if self.reader else ",".join(self.words[v] for v in value.split(",") if v)

    def shown(self, value: str) -> str:
        return value if self.reader else ", ".join(self.options[v] for v in value.split(",") if v)

    def read(self, text: str) -> str:
        """The value that `text` spells, or a `ValueError` in French."""
        if len(text) > LONGEST:
            raise ValueError(ui("lab.too_long"))
        if self.reader:
            return self.reader(text.strip())
        asked = [slug(w) for w in text.split(",") if w.strip()] if self.several else [slug(text)]
        if not set(asked) <= set(self.words.values()):
            raise ValueError(ui("lab.unknown_value", value=excerpt(text)))
        return ",".join(option for option, word in self.words.items() if word in asked)


def _whole(low: int, high: int) -> Callable[[str], str]:
    def read(text: str) -> str:
        if (value := read_count(text, low, high)) is None:
            raise ValueError(ui("lab.not_whole", low=low, high=high))
        return str(value)

    return read


def _formula(text: str) -> str:
    tidied = str(read_formula(bare_formula(text) or "0")).replace(" ", "")
    read_formula(tidied)  # "d6" became "1d6", so it may have grown too long
    return tidied


def _metres(text: str) -> str:
    try:
        return text and "".join(number(distance(read_metres(text))).split())
    except ValueError:
        raise ValueError(ui("lab.not_distance")) from None


def _range(text: str) -> str:
    """Normal and long, or one length for both. In "80/320 pieds", the unit goes for both."""
    near, slash, far = (part.strip() for part in text.partition("/"))
    if not slash:
        far = near
    elif re.fullmatch(r"[\d\s,.]+", near):
        near += " " + re.sub(r"^[\d\s,.]*", "", far)
    try:
        near, far = _metres(near), _metres(far)
        if not text or ("/" not in text.partition("/")[2] and distance(near) <= distance(far)):
            return near if near == far else f"{near}/{far}"
    except ValueError:
        pass
    raise ValueError(ui("lab.not_range"))


def metres_in(setup: Setup, name: str) -> Fraction | None:
    return distance(setup[name]) if setup[name] else None


def range_in(setup: Setup) -> Range | None:
    near, _, far = setup["range"].partition("/")
    return (distance(near), distance(far or near)) if near else None


@cache
def monster_attacks() -> dict[str, tuple[Monster, MonsterAttack]]:
    return {f"{m.id}.{a.id}": (m, a) for m in monsters().values() for a in m.attacks}


def _choice(name: str, labels: Mapping[str, str], default: str = "") -> Setting:
    words = {option: slug(label) for option, label in labels.items()}
    return Setting(name, default or next(iter(labels)), labels, words)


def _spelt(name: str, labels: Mapping[str, str], default: str = "") -> Setting:
    """For labels that are too long for an address."""
    words = {option: ui(f"lab.word.{option}") for option in labels}
    return Setting(name, default or next(iter(labels)), labels, words)


def _several(name: str, labels: Mapping[str, str]) -> Setting:
    return Setting(name, "", labels, _choice(name, labels).words, several=True)


def _entries(name: str, default: str, names: Iterable[tuple[str, str]]) -> Setting:
    labels = {FREE: ui("lab.free")} | {key: typeset(label) for key, label in names}
    words = {key: ui("lab.word.free") if key == FREE else key for key in labels}
    return Setting(name, default, labels, words)


def _alphabetical(labels: Mapping[str, str]) -> dict[str, str]:
    return dict(sorted(labels.items(), key=lambda item: fold(item[1])))


@cache
def settings() -> dict[str, Setting]:
    arms = _alphabetical({key: entry.name for key, entry in weapons().items()})
    for key, (monster, attack) in monster_attacks().items():
        arms[key] = ui("lab.monster_attack", monster=monster.name, attack=attack.name)
    foes = _alphabetical({key: monster.name for key, monster in monsters().items()})
    conditions = _alphabetical(options("words.condition", *Condition))
    types, flag = options("lab.type", *DamageType), options("lab.flag", NO, YES)
    levels = _whole(0, DEADLY_EXHAUSTION - 1)
    listed = (
        _spelt("kind", options("lab.kind", ATTACK, SAVE)),
        _entries("weapon", ui("lab.default.weapon"), arms.items()),
        _entries("target", ui("lab.default.target"), foes.items()),
        Setting("modifier", "3", reader=_whole(-5, 10)),
        Setting("proficiency", "2", reader=_whole(0, 9)),
        Setting("bonus", "5", reader=_whole(-20, 50)),
        Setting("damage", "1d8+3", reader=_formula),
        _choice("damage_type", types, DamageType.SLASHING),
        Setting("ac", "15", reader=_whole(1, 50)),
        _spelt("ability", options("armoury.ability", *Ability), Ability.DEX),
        Setting("dc", "13", reader=_whole(1, 50)),
        Setting("save_bonus", "2", reader=_whole(-20, 50)),
        Setting("effect", "3d6", reader=_formula),
        _choice("effect_type", types, DamageType.FIRE),
        _choice("half", flag, YES),
        _choice("mode", options("words.mode", *Mode)),
        _spelt("cover", options("words.cover", *Cover)),
        Setting("distance", reader=_metres),
        _choice("ranged", flag),
        Setting("reach", reader=_metres),
        Setting("range", reader=_range),
        _choice("two_hands", flag),
        _choice("graze", flag),
        _choice("enemy_adjacent", flag),
        _several("conditions", conditions),
        Setting("exhaustion", "0", reader=levels),
        _several("target_conditions", conditions),
        Setting("target_exhaustion", "0", reader=levels),
        _choice("dodging", flag),
        _several("resistances", types),
        _several("vulnerabilities", types),
        _several("immunities", types),
    )
    return {setting.name: setting for setting in listed}


def default_setup() -> dict[str, str]:
    return {name: str(setting.default) for name, setting in settings().items()}


def offered(setup: Setup) -> tuple[list[Setting], list[Setting]]:
    """The settings that bear on this set-up: those shown at once, and the rarer ones."""
    free_target, entry = setup["target"] == FREE, weapons().get(setup["weapon"])
    if setup["kind"] == SAVE:
        first = ["ability", "dc", "target", *["save_bonus"] * free_target, "effect"]
        rare = ["effect_type", "half", "mode", "cover"]
    else:
        free = setup["weapon"] == FREE
        limit = "range" if setup["ranged"] == YES else "reach"
        first = ["weapon", *["bonus", "damage", "ranged", limit] * free]
        first += ["target", "distance", *["ac"] * free_target]
        rare = ["modifier", "proficiency"] if entry else ["damage_type"] * free
        if entry:
            rare += ["two_hands"] * bool(entry.versatile)
            rare += ["graze"] * (entry.mastery is Mastery.GRAZE)
        rare += ["mode", "cover", "enemy_adjacent", "conditions", "exhaustion"]
    rare += ["target_conditions", "target_exhaustion", "dodging"]
    rare += ["resistances", "vulnerabilities", "immunities"]
    return [settings()[name] for name in ("kind", *first)], [settings()[name] for name in rare]

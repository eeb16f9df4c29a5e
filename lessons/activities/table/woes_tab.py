"""« On m'a fait… »: one tap says what kind of thing, and the next says which, or how much."""

from collections.abc import Iterator

from lessons.activities.table import kit
from lessons.activities.table.conditions import NAMES, PARTS, condition_lines, condition_name
from lessons.activities.table.moment import EXHAUSTION, KEYS
from lessons.activities.table.screen import Screen, aloud, line
from lessons.reference.character import Character
from lessons.rendering.drawings.art import icon
from lessons.rendering.prose import say
from lessons.text.french import signed
from lessons.text.markup import Child, tag
from lessons.text.strings import ui
from resolver.creature import DEADLY_EXHAUSTION, Ability, Condition, Creature
from resolver.d20 import Mode, read_d20
from resolver.save import Save, fails_outright, save_edge

_TILES = {
    "damage": "mark-dying",
    "healing": "icon-potion",
    "saves": "die-20",
    "conditions": "icon-poison",
    "attack": "icon-armour",
    "temp": "icon-life",
}
_PADS = ("damage", "healing", "temp")
WOES = frozenset({"", *_TILES, *NAMES, *map(str, Ability)})
_EXAMPLE_FACE = 11


def tiles(screen: Screen) -> Iterator[Child]:
    for woe, symbol in _TILES.items():
        name = f"woe:{woe}"
        yield screen.key(name, "tile", icon(symbol), ui(f"table.woe.{woe}"), lit=name)


def _pad(screen: Screen, character: Character, woe: str) -> Iterator[Child]:
    yield tag("h2", ui(f"table.ask.{woe}"))
    if woe == "damage":
        yield screen.toggle("critical", "lever", ui("table.critical"), when="!state:conscious")
    if woe == "damage" and kit.rages(character):
        yield screen.when(
            "state:conscious",
            "div.pair",
            screen.toggle("rage", "lever", ui("table.raging")),
            screen.toggle("magic", "lever", ui("table.magic"), when="rage"),
        )
    keys = (screen.key(f"key:{n}", "push", screen.number(f"key{n}")) for n in range(1, KEYS + 1))
    yield tag("div.pad", keys)
    yield screen.key("more", "push", tag("span", say("table.more", n=screen.number(f"key{KEYS}"))))


def _attack(character: Character) -> Iterator[Child]:
    yield tag("h2", ui("table.attacked.title", ac=character.ac))
    yield line("icon-armour", say("table.attacked.rule", ac=character.ac))
    yield line("die-20", say("table.attacked.natural"))
    if ac := kit.shielded_ac(character):
        yield line("icon-magic", say("table.attacked.shield", ac=ac))
    yield aloud(ui("table.aloud.attacked", ac=character.ac))


def _abilities(screen: Screen, character: Character) -> Iterator[Child]:
    yield tag("h2", ui("table.ask.saves"))
    keys = (
        screen.key(
            f"woe:{ability}",
            "tile",
            ui(f"table.ability.{ability}"),
            " ",
            tag("b", signed(character.save(ability))),
        )
        for ability in Ability
    )
    yield tag("div.by-three", keys)


def exhaustion_penalty(level: int) -> int:
    return -read_d20(0, 0, Creature(exhaustion=level)).exhaustion


def _save_warnings(screen: Screen, ability: Ability) -> Iterator[Child]:
    """The resolver says what each condition does to this save."""
    causes = {"rage": (ui("table.rage"), Creature(raging=True))} | {
        f"on:{condition}": (condition_name(condition), Creature(frozenset({condition})))
        for condition in Condition
    }
    causes["!state:conscious !on:unconscious"] = causes["on:unconscious"]
    for facts, (cause, creature) in causes.items():
        save = Save(ability, 0, 0, target=creature)
        effect = "fails" if fails_outright(save) else save_edge(save).mode
        if effect is not Mode.NORMAL:
            words = say(f"table.save.{effect}", cause=cause)
            yield screen.when(facts, "div", line("icon-warn", words))
    for level in range(1, DEADLY_EXHAUSTION):
        words = say("table.save.tired", penalty=exhaustion_penalty(level))
        yield screen.when(f"level:{level}", "div", line("icon-warn", words))


def _save(screen: Screen, character: Character, ability: Ability) -> Iterator[Child]:
    bonus = character.save(ability)
    yield tag("h2", ui(f"words.save.{ability}"))
    yield tag("div.in-hand", kit.d20(ui("table.roll.mine"), bonus).html)
    yield _save_warnings(screen, ability)
    yield line("icon-check", say("table.save.rule"))
    yield aloud(ui("table.aloud.save", total=_EXAMPLE_FACE + bonus))


def _conditions(screen: Screen) -> Iterator[Child]:
    yield tag("h2", ui("table.ask.conditions"))
    keys = (screen.key(f"suffer:{n}", "push", condition_name(n), lit=f"on:{n}") for n in NAMES)
    yield tag("div.by-three", keys)


def _condition(screen: Screen, character: Character, name: str) -> Iterator[Child]:
    yield tag("h2", condition_name(name))
    yield (line(PARTS[part], words) for part, words in condition_lines(name, character).items())
    if name != EXHAUSTION:
        over = ui("table.stand_up" if name == Condition.PRONE else "table.over")
        held = (f"!on:{one}" for one in Condition if not Creature(frozenset({one})).can_move)
        able = " ".join(["state:conscious", *held]) if name == Condition.PRONE else ""
        yield screen.key(f"end:{name}", "push", over, when=able)
        return
    for level in range(1, DEADLY_EXHAUSTION):
        words = say("table.level", level=level, penalty=exhaustion_penalty(level))
        yield screen.when(f"level:{level}", "div", line("die-20", words))
    less, more = ui("table.less_tired"), ui("table.more_tired")
    yield tag("div.pair", screen.key("tire:-1", "push", less), screen.key("tire:1", "push", more))


def _at_rest(screen: Screen) -> Iterator[Child]:
    yield screen.when("!news", "p.hint", ui("table.ask.anything"))
    for name in NAMES:
        words = tag("span", tag("b", condition_name(name)))
        yield screen.key(f"woe:{name}", "alert", icon("icon-warn"), words, when=f"on:{name}")


def woes_tab(screen: Screen, character: Character) -> Iterator[Child]:
    yield screen.when("woe:", "div.stack", _at_rest(screen))
    for woe in _PADS:
        yield screen.when(f"woe:{woe}", "div.stack", _pad(screen, character, woe))
    yield screen.when("woe:saves", "div.stack", _abilities(screen, character))
    yield screen.when("woe:conditions", "div.stack", _conditions(screen))
    yield screen.when("woe:attack", "div.answer", _attack(character))
    for ability in Ability:
        yield screen.when(f"woe:{ability}", "div.answer", _save(screen, character, ability))
    for name in NAMES:
        yield screen.when(f"woe:{name}", "div.answer", _condition(screen, character, name))

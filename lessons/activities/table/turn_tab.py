"""« Mon tour »: four things to tick off, and the dice of the chosen attack."""

from collections.abc import Iterator
from itertools import starmap

from lessons.activities.table import kit
from lessons.activities.table.conditions import NAMES, condition_lines, condition_name
from lessons.activities.table.screen import Screen, aloud, line
from lessons.reference.character import Character
from lessons.rendering.drawings.art import icon
from lessons.rendering.narration.narrate import length
from lessons.rendering.prose import say
from lessons.text.markup import Child, folded, tag
from lessons.text.strings import ui


def _duty(screen: Screen, name: str, symbol: str, *detail: Child) -> Child:
    words = tag("span.words", tag("b", ui(f"table.duty.{name}")), " ", tag("small", detail))
    return screen.toggle(f"tick:{name}", "duty", icon(symbol), words)


def _hindrances(screen: Screen, character: Character) -> Iterator[Child]:
    down = icon("mark-dying"), tag("span", say("table.down"))
    yield screen.key("tab:zero", "alert", down, when="!state:conscious")
    for name in NAMES:
        lines = condition_lines(name, character)
        effects = [(" ", lines[part]) for part in ("move", "attack") if part in lines]
        words = tag("span", tag("b.named", condition_name(name)), effects)
        holds = f"state:conscious on:{name}"
        yield screen.key(f"woe:{name}", "alert", icon("icon-warn"), words, when=holds)


def _explained(option: kit.Option) -> Iterator[Child]:
    if option.rolls:
        yield tag("div.in-hand", (roll.html for roll in option.rolls))
    yield (tag("p.note", note) for note in option.notes)
    yield aloud(option.aloud)


def _action(screen: Screen, character: Character) -> Child:
    options = kit.options(character)
    other = f"option:{len(options)}"
    picks = [(f"option:{index}", option) for index, option in enumerate(options)]
    terms = (screen.when(pick, "span", option.terms) for pick, option in picks)
    keys = (
        screen.key(pick, "pick", icon(one.symbol), tag("span", one.name), lit=pick)
        for pick, one in picks
    )
    moods = {"": options}
    if kit.rages(character):
        moods = {"!rage": options, "rage": kit.options(character, raging=True)}
    return tag(
        "div.deed.chief",
        _duty(
            screen, "action", "pip-action", terms, screen.when(other, "span", ui("table.instead"))
        ),
        tag(
            "div.arsenal",
            keys,
            screen.key(other, "pick", icon("icon-more"), ui("table.other.name"), lit=other),
        ),
        (
            screen.when(f"option:{index} {mood}", "div.picked", _explained(option))
            for mood, listed in moods.items()
            for index, option in enumerate(listed)
        ),
        screen.when(other, "div.picked", (line(*action) for action in kit.other_actions())),
    )


def _rage(screen: Screen) -> Child:
    calm = screen.when("!rage", "span", ui("table.enrage"))
    raging = screen.when("rage", "span", ui("table.raging"))
    return screen.key("rage", "lever", calm, raging, lit="rage")


def _reserves(screen: Screen, character: Character) -> Iterator[Child]:
    for name, boxes in kit.supplies(character).items():
        title = ui(f"table.supply.{name}")
        keys = (
            screen.toggle(f"tick:{box}", "use", tag("span.aside", f"{title} {n}"))
            for n, box in enumerate(boxes, 1)
        )
        words = tag("span.words", tag("b", title), " ", tag("small", ui("table.supply.how")))
        yield tag("div.deed.reserve", words, keys)


def turn_tab(screen: Screen, character: Character) -> Iterator[Child]:
    yield _hindrances(screen, character)
    speed = ui("table.speed", length=length(character.speed))
    yield tag("div.deed", _duty(screen, "move", "icon-dash", speed))
    yield _action(screen, character)
    rage = _rage(screen) if kit.rages(character) else None
    yield tag("div.deed", _duty(screen, "bonus", "pip-bonus", kit.bonus_action(character)), rage)
    yield tag("div.deed", _duty(screen, "reaction", "pip-reaction", kit.reaction(character)))
    yield tag(
        "div.outset",
        kit.d20(ui("table.roll.initiative"), character.initiative).html,
        screen.key("new-turn", "push.red", icon("icon-replay"), ui("table.new_turn")),
    )
    yield _reserves(screen, character)
    yield tag("div.bullets", starmap(line, kit.own_reminders(character)))
    if kit.own_kit(character).spells:
        yield tag("div.in-hand", (roll.html for roll in kit.spell_numbers(character)))
    common = tag("div.bullets", starmap(line, kit.common_reminders(character)))
    yield folded(ui("table.remember.title"), common)
    yield screen.key("reset", "push", ui("table.reset"))

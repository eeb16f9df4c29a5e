"""A player's card: one page to print, with boxes to tick."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from markupsafe import Markup

from lessons.activities.table import kit
from lessons.activities.table.conditions import NAMES, condition_lines, condition_name
from lessons.activities.table.screen import aloud, line
from lessons.activities.table.zero_tab import legend, plain_faces, tips
from lessons.play.controls import box
from lessons.reference.character import Character
from lessons.rendering.drawings.art import icon
from lessons.rendering.narration.narrate import length
from lessons.rendering.prose import say
from lessons.text.french import signed
from lessons.text.markup import Child, join, tag
from lessons.text.strings import ui
from printables.document import blank, document
from printables.table_art import symbols_for
from resolver.creature import Ability
from resolver.hit_points import BOXES

_MOST_LIFE_BOXES = 40  # past that, a line to write on
_MOST_AT_EASE = 3  # attacks and spells; past that, a smaller type keeps the card to one page


@cache
def card_styles() -> Markup:
    return Markup(Path(__file__).with_suffix(".css").read_text(encoding="utf-8"))


def _boxes(name: str, count: int = 1) -> Child:
    """Real ones, which a preview that runs no script still lets a finger tick."""
    return (box("checkbox", aria_label=f"{name} {n + 1}") for n in range(count))


def _part(title: str, *children: Child) -> Markup:
    return tag("section", tag("h2", title), children)


def _duty(name: str, detail: Child = None) -> Markup:
    title = ui(f"table.duty.{name}")
    return tag("label.task", box("checkbox"), tag("span", tag("b.named", title), " ", detail))


def _options(options: tuple[kit.Option, ...]) -> Iterator[Markup]:
    """A note that several attacks share is printed once."""
    told: set[Markup] = set()
    for option in options:
        yield tag(
            "div.way",
            tag("p.which", tag("b", option.name), " ", tag("small", option.terms)),
            tag("div.in-hand", (roll.html for roll in option.rolls)),
            (tag("p.note", note) for note in option.notes if note not in told),
        )
        told.update(option.notes)


def _turn(character: Character) -> Iterator[Child]:
    options = kit.options(character)
    yield _duty("move", ui("table.speed", length=length(character.speed)))
    yield _duty("action")
    yield _options(options)
    yield aloud(options[0].aloud)
    yield (line(*action) for action in kit.other_actions())
    yield _duty("bonus", kit.bonus_action(character))
    yield _duty("reaction", kit.reaction(character))
    for name, uses in kit.supplies(character).items():
        title = ui(f"table.supply.{name}")
        yield tag("p.task", _boxes(title, len(uses)), tag("b", title))


def _life(character: Character) -> Iterator[Child]:
    if character.hp <= _MOST_LIFE_BOXES:
        yield tag("div.points", _boxes(ui("table.card.life"), character.hp))
        yield tag("p.note", ui("table.card.life_how"))
    else:
        yield blank(ui("table.card.life_left"))
    yield blank(ui("table.card.temp"))
    if kit.casts(character):
        yield tag("p.note", say("table.card.concentration"))


def _saves(character: Character) -> Iterator[Child]:
    cells = (
        tag("p", ui(f"table.ability.{ability}"), " ", tag("b", signed(character.save(ability))))
        for ability in Ability
    )
    yield tag("div.six", cells)
    yield tag("p.note", ui("table.card.saves_how"))


def _dying() -> Iterator[Child]:
    yield tag("p", ui("table.card.dying"))
    yield plain_faces(), legend()
    for kind in ("successes", "failures"):
        boxes = _boxes(ui(f"table.zero.{kind}.ticked"), BOXES)
        yield tag("p.task", boxes, tag("span", say(f"table.zero.{kind}.title")))
    yield tips()


def _conditions(character: Character) -> Iterator[Child]:
    for name in NAMES:
        effects = ((" ", words) for words in condition_lines(name, character).values())
        words = tag("span", tag("b.named", condition_name(name)), effects)
        yield tag("label.task", box("checkbox"), words)


def card_body(character: Character) -> Markup:
    numbers = (
        kit.Roll(ui("table.card.armour"), str(character.ac)),
        kit.Roll(ui("table.card.maximum"), str(character.hp)),
        kit.d20(ui("table.roll.initiative"), character.initiative),
    )
    crowded = len(kit.options(character)) > _MOST_AT_EASE
    who = tag("div.who", tag("h1", character.name), tag("p", character.calling.name))
    reminders = (
        line(*one) for one in (*kit.own_reminders(character), *kit.common_reminders(character))
    )
    parts = (
        _part(ui("table.tab.turn"), _turn(character)),
        _part(ui("table.remember.title"), reminders),
        _part(ui("table.card.life"), _life(character)),
        _part(ui("table.card.saves"), _saves(character)),
        _part(ui("table.tab.zero"), _dying()),
    )
    return tag(
        "div.table-card.crowded" if crowded else "div.table-card",
        tag("header", icon(character.portrait), who, tag("div.in-hand", (n.html for n in numbers))),
        tag("div.flowing", parts),
        _part(ui("table.card.conditions"), tag("div.flowing.three", _conditions(character))),
    )


def table_card(character: Character) -> str:
    body = card_body(character)
    extras = join(tag("style", card_styles()), symbols_for(body))
    return document("for-the-table", ui("table.card.title"), extras, body)

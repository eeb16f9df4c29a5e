"""The fifteen conditions, in the words of whoever suffers them."""

from functools import lru_cache

from markupsafe import Markup

from lessons.activities.table.moment import EXHAUSTION
from lessons.reference.character import Character
from lessons.rendering.prose import say
from lessons.text.french import fold
from lessons.text.strings import catalogue, ui
from resolver.creature import Condition
from resolver.movement import squares_to_stand

# What a condition may change, and the symbol of each.
PARTS = {
    "move": "icon-dash",
    "attack": "icon-attack",
    "against": "icon-armour",
    "more": "icon-warn",
}


def condition_name(name: str) -> str:
    return ui("table.exhaustion") if name == EXHAUSTION else ui(f"words.condition.{name}")


NAMES = sorted([*map(str, Condition), EXHAUSTION], key=lambda name: fold(condition_name(name)))


@lru_cache(maxsize=256)
def condition_lines(name: str, character: Character) -> dict[str, Markup]:
    written, squares = catalogue("table_conditions"), squares_to_stand(character.squares)
    keys = {part: f"table_conditions.{name}.{part}" for part in PARTS}
    return {
        part: say(key, n=squares)
        for part, key in keys.items()
        if key in written or f"{key}.one" in written
    }

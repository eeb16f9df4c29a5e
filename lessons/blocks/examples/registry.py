"""The values of `rule`. A class is imported on first use."""

from pkgutil import resolve_name
from typing import Any

from lessons.blocks.examples.base import Rule

RULES = {
    "roll": "lessons.blocks.examples.simple:RollRule",
    "attack": "lessons.blocks.examples.d20_tests:AttackRule",
    "save": "lessons.blocks.examples.d20_tests:SaveRule",
    "hit_points": "lessons.blocks.examples.hit_points:HitPointsRule",
    "initiative": "lessons.blocks.examples.simple:InitiativeRule",
    "move": "lessons.blocks.examples.simple:MoveRule",
    "dc": "lessons.blocks.examples.simple:DcRule",
    "grid": "lessons.activities.grid.example:GridRule",
    "attack_35": "lessons.activities.exercises.edition35.rules:Attack35",
    "move_35": "lessons.activities.exercises.edition35.rules:Move35",
    "round_35": "lessons.activities.exercises.edition35.rules:Round35",
    "initiative_35": "lessons.activities.exercises.edition35.rules:Initiative35",
    "hit_points_35": "lessons.activities.exercises.edition35.rules:HitPoints35",
}


def rule_class(name: str) -> type[Rule[Any]]:
    found: type[Rule[Any]] = resolve_name(RULES[name])
    return found

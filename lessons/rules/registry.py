"""The values of `rule`."""

from typing import Any

from lessons.rules.base import Rule
from lessons.rules.d20_tests import AttackRule, SaveRule
from lessons.rules.hit_points import HitPointsRule
from lessons.rules.simple import DcRule, InitiativeRule, MoveRule, RollRule

RULES: dict[str, type[Rule[Any]]] = {
    "roll": RollRule,
    "attack": AttackRule,
    "save": SaveRule,
    "hit_points": HitPointsRule,
    "initiative": InitiativeRule,
    "move": MoveRule,
    "dc": DcRule,
}

"""What the distance does to an attack, in a sentence."""

from fractions import Fraction

from lessons.activities.lab.settings import YES, Setup
from lessons.activities.lab.trial import limits
from lessons.text.french import metres
from lessons.text.strings import ui
from resolver.attack import Attack, attack_edge
from resolver.d20 import Circumstance
from resolver.weapon import in_reach


def _case(setup: Setup, attack: Attack) -> tuple[str, dict[str, Fraction]]:
    reach, shot = limits(setup)
    hindrances = attack_edge(attack).disadvantages
    too_far = shot is not None and attack.distance > shot[1]
    if reach is not None and in_reach(reach, attack.distance):
        return "melee", {"reach": reach}
    if shot is None and reach is not None:
        return "beyond_reach", {"reach": reach}
    if attack.close and Circumstance.ENEMY_ADJACENT in hindrances and not too_far:
        return "point_blank", {}
    if shot is None:
        return "any_range" if setup["ranged"] == YES else "any_reach", {}
    lengths = {"near": shot[0], "far": shot[1]}
    if too_far:
        return "beyond_range", lengths
    if Circumstance.LONG_RANGE in hindrances:
        return "long", lengths
    return "shot" if reach is None else "thrown", lengths


def placing(setup: Setup, attack: Attack) -> str:
    case, lengths = _case(setup, attack)
    return ui(f"lab.placing.{case}", **{name: metres(value) for name, value in lengths.items()})

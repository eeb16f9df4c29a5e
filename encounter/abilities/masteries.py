"""What a hit does besides its damage. Graze is in the resolver; Cleave and Nick are attacks."""

from dataclasses import dataclass, replace

from encounter.events import Note
from encounter.marks import Kind
from encounter.moving import knock_down, push
from encounter.scene import Scene
from encounter.sheet import Hit, Rider, Strike, in_squares
from encounter.wounds import saves
from resolver.creature import Ability
from resolver.dice import Dice
from resolver.mastery import Mastery, push_distance, topple_save, triggers


@dataclass(frozen=True)
class Leave:
    kind: Kind

    def __call__(self, scene: Scene, hit: Hit, dice: Dice) -> None:
        if not scene[hit.on].gone:
            scene.mark(hit.on, self.kind, hit.by)


def _push(scene: Scene, hit: Hit, dice: Dice) -> None:
    if squares := in_squares(push_distance(scene[hit.on].sheet.size)):
        push(scene, hit.by, hit.on, squares)


def _topple(scene: Scene, hit: Hit, dice: Dice) -> None:
    target, proficiency = scene[hit.on], scene[hit.by].sheet.proficiency
    bonus = target.sheet.saves[Ability.CON]
    save = topple_save(hit.strike.modifier, proficiency, bonus, target.creature)
    if not target.prone and not saves(scene, hit.on, Note.RESISTS_TOPPLE, save, dice):
        knock_down(scene, hit.on)


MASTERIES: dict[Mastery, Rider] = {
    Mastery.PUSH: _push,
    Mastery.SAP: Leave(Kind.SAPPED),
    Mastery.SLOW: Leave(Kind.SLOWED),
    Mastery.TOPPLE: _topple,
    Mastery.VEX: Leave(Kind.VEXED),
}


def _use_mastery(scene: Scene, hit: Hit, dice: Dice) -> None:
    mastery = hit.strike.mastery
    if mastery and scene[hit.on].health.hp and triggers(mastery, hit.result):
        MASTERIES[mastery](scene, hit, dice)


def _bowl_over(scene: Scene, hit: Hit, dice: Dice) -> None:
    """A wolf's bite, with no save."""
    target, largest = scene[hit.on], hit.strike.knocks_down
    if largest and target.sheet.size.rank <= largest.rank and not target.prone:
        knock_down(scene, hit.on)


def with_riders(strike: Strike) -> Strike:
    riders = [_use_mastery] * (strike.mastery in MASTERIES) + [_bowl_over] * bool(
        strike.knocks_down
    )
    return replace(strike, riders=tuple(riders))

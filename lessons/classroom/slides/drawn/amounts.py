"""Amounts as squares to count: movement, damage, hit points. The resolver works them all out."""

from collections.abc import Iterator
from typing import Literal

from markupsafe import Markup

from lessons.blocks.examples.hit_points import HitPointsRule
from lessons.blocks.examples.simple import MoveRule
from lessons.parsing.fields import Count, Flag, Many, Model, Positive, Title
from lessons.rendering.drawings.health import death_boxes, hp_bar
from lessons.text.markup import Child, join, tag
from lessons.text.strings import ui
from resolver.creature import ORDINARY, Creature, DamageType
from resolver.damage import adjust
from resolver.dice import Scripted
from resolver.movement import SQUARE
from resolver.spells import concentration_save

_ANY_TYPE = frozenset({DamageType.FIRE})
_TARGETS = {
    "resistance": Creature(resistances=_ANY_TYPE),
    "vulnerability": Creature(vulnerabilities=_ANY_TYPE),
    "both": Creature(resistances=_ANY_TYPE, vulnerabilities=_ANY_TYPE),
    "immunity": Creature(immunities=_ANY_TYPE),
}


def _cells(words: Child, **counts: int) -> Markup:
    cells = (tag(f"i.{kind}") for kind, count in counts.items() for _ in range(count))
    return tag("div.reckoning", tag("b", words), tag("div.cells", cells, aria_hidden="true"))


class Meter(MoveRule):
    """A turn's squares, written as a `move` example. Those that `steps` cost are struck out."""

    veiled: Flag = False  # what is left is not written

    def html(self) -> Markup:
        cost, left = (length // SQUARE for length in self.replay(Scripted(())).outcome)
        speed = self.speed // SQUARE
        rows = []
        for start in range(0, cost + left, speed):
            gone = min(speed, max(0, cost - start))
            words = ui("drawn.dash" if start else "drawn.speed", n=speed)
            rows.append(_cells(words, gone=gone, free=speed - gone))
        told = tag("b", ui("drawn.left", n=left)) if cost and not self.veiled else None
        return tag("div.allowance", rows, told)


class Harm(Model):
    """The damage that is dealt, then what is left of it for each kind of target."""

    dealt: Count
    against: Many[Literal["resistance", "vulnerability", "immunity", "both", "saved"]] = ()

    def _taken(self, kind: str) -> Markup:
        target = _TARGETS.get(kind, ORDINARY)
        taken = adjust(self.dealt, DamageType.FIRE, target, saved=kind == "saved").outcome
        spared = max(0, self.dealt - taken)
        return _cells(ui(f"drawn.harm.{kind}", n=taken), hurt=taken, gone=spared)

    def html(self) -> Markup:
        dealt = _cells(ui("drawn.harm.dealt", n=self.dealt), hurt=self.dealt)
        return join(dealt, map(self._taken, self.against))


class Overkill(Model):
    """What is left of a blow at 0 hit points, over the maximum that it is held against."""

    hp: Positive
    of: Positive
    damage: Positive

    def html(self) -> Markup:
        left = self.damage - self.hp
        words = ui("drawn.overkill.blow", damage=self.damage, hp=self.hp, n=left)
        most = _cells(ui("drawn.overkill.most", n=self.of), free=self.of)
        return join(_cells(words, hurt=left, gone=self.hp), most)


class Story(HitPointsRule):
    """A `hit_points` example, with one of the `captions` before it and one after each event."""

    captions: Many[Title]

    def _bars(self) -> Iterator[Child]:
        stages = [
            self.model_copy(update={"events": self.events[:rank]}).replay(Scripted(())).outcome
            for rank in range(len(self.events) + 1)
        ]
        longest = self.max_hp + max(health.temp_hp for health in stages)
        for caption, health in zip(self.captions, stages, strict=True):
            bar = hp_bar(health.hp, health.max_hp, caption, health.temp_hp)
            share = (health.max_hp + health.temp_hp) / longest
            yield tag("div.to-scale", bar, style=f"--share:{share:.0%}")
            if health.failures:
                yield death_boxes(health)

    def html(self) -> Markup:
        return join(self._bars())


def concentration(damage: int) -> Markup:
    dc = concentration_save(damage, 0, ORDINARY).dc
    half = damage // 2
    words = ui("drawn.concentration", damage=damage, half=half, dc=dc)
    return _cells(words, hurt=half, half=damage - half)

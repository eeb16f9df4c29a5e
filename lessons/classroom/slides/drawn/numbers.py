"""Pictures of dice and odds. Every total, verdict and chance comes from the resolver."""

from fractions import Fraction
from typing import Literal

from markupsafe import Markup
from pydantic import Field

from lessons.activities.exercises.probability import counting, figures, outcomes, sampling
from lessons.classroom.slides.drawn.troupe import Creature, name_of, portrait
from lessons.parsing.fields import Bonus, Count, Flag, Many, Model, Notation, Positive, Title, Word
from lessons.rendering.drawings import big_dice, charts
from lessons.rendering.drawings.art import icon
from lessons.rendering.narration.chances import attack_strip
from lessons.text.french import number, percent, signed, typeset
from lessons.text.markup import Child, join, tag
from lessons.text.strings import ui
from resolver.attack import Attack, hit_chance, roll_to_hit
from resolver.creature import ORDINARY
from resolver.d20 import FACES, Cover, D20Rolled, Edge, Mode, difficulty, roll_d20
from resolver.dice import Scripted, roll
from resolver.formula import parse_formula
from resolver.hit_points import Health
from resolver.odds import mean, odds

_D20 = len(FACES)
_UNKNOWN = "?"


class Sum(Model):
    """Dice and what is added to them. A face of 0 is not thrown yet, and hides the total."""

    die: Positive = _D20
    faces: Many[Count] = (0,)
    add: dict[Title, Bonus] = Field(default_factory=dict)
    mode: Word[Mode] = Mode.NORMAL
    ac: Positive | None = None
    dc: Positive | None = None
    veiled: Flag = False

    def _thrown(self) -> tuple[Child, int | None]:
        bonus = sum(self.add.values())
        if not all(self.faces) or self.veiled:
            return (big_dice.solid(self.die, face or None) for face in self.faces), None
        if self.die == _D20:
            rolled = roll_d20(self.mode, bonus, ORDINARY, Scripted(self.faces))
            return big_dice.kept_d20(rolled.faces, rolled.natural), rolled.total
        formula = parse_formula(f"{len(self.faces)}d{self.die}{bonus:+}")
        drawn = (big_dice.solid(self.die, face) for face in self.faces)
        return drawn, roll(formula, Scripted(self.faces)).outcome

    def _against(self, total: int | None) -> Child:
        if not (target := self.ac or self.dc):
            return None
        sign = "≥" if total is None or total >= target else "<"
        return big_dice.term(sign, target, ui("roll.ac" if self.ac else "roll.dc"))

    def html(self) -> Markup:
        dice, total = self._thrown()
        terms = [big_dice.added(value, typeset(name)) for name, value in self.add.items()]
        if self.add and (total is not None or not (self.ac or self.dc)):
            shown = tag("b", _UNKNOWN if total is None else number(total))
            terms.append((tag("i", "="), tag("span.summed", shown)))
        return big_dice.working(dice, terms, self._against(total))


class Difficulty(Model):
    """The DC that a hero sets. No die is thrown."""

    ability: Title
    modifier: Bonus
    proficiency: Bonus = 2

    def html(self) -> Markup:
        total = difficulty(self.modifier, self.proficiency)
        return big_dice.working(
            None,
            tag("span", tag("b", difficulty(0, 0)), " ", tag("small", ui("roll.base"))),
            big_dice.added(self.modifier, typeset(self.ability)),
            big_dice.added(self.proficiency, ui("roll.proficiency")),
            big_dice.term("=", total, ui("roll.dc")),
        )


class Roller(Model):
    who: Creature
    name: Title | None = None
    faces: Many[Count]
    bonus: Bonus
    mode: Word[Mode] = Mode.NORMAL

    @property
    def rolled(self) -> D20Rolled:
        return roll_d20(self.mode, self.bonus, ORDINARY, Scripted(self.faces))


class Rolls(Model):
    """One d20 test each. Once `told`, they are held against the `dc`, or else ranked."""

    by: Many[Roller]
    dc: Positive | None = None
    told: Flag = False

    def _row(self, one: Roller) -> Markup:
        rolled = one.rolled
        mark = "icon-check" if self.dc and rolled.reaches(self.dc) else "icon-cross"
        return tag(
            "li",
            portrait(one.who),
            tag("span", one.name or name_of(one.who)),
            tag("span.likeness", big_dice.kept_d20(rolled.faces, rolled.natural)),
            tag("b", signed(one.bonus)),
            tag("b.summed", "= ", rolled.total if self.told else _UNKNOWN),
            tag(f"span.{mark}", icon(mark) if self.told and self.dc else None),
        )

    def html(self) -> Markup:
        ranked = sorted(self.by, key=lambda one: -one.rolled.total)
        rows = map(self._row, ranked if self.told and not self.dc else self.by)
        dc = tag("span.armour", ui("roll.dc"), " ", self.dc) if self.dc else None
        return join(dc, tag("ol.rollers", rows))


class Aimed(Model):
    bonus: Bonus = 5
    ac: Positive = 15
    cover: Word[Cover] = Cover.NONE
    mode: Word[Mode] = Mode.NORMAL

    @property
    def attack(self) -> Attack:
        return Attack(self.bonus, self.ac, edge=Edge.of(self.mode), cover=self.cover)


class Faces(Aimed):
    """The twenty faces of an attack, under its armour class and its chance."""

    def html(self) -> Markup:
        attack = self.attack
        armour = ui("slides.picture.ac", ac=self.ac)
        if bonus := self.cover.bonus:
            armour = ui("slides.picture.covered", ac=self.ac, bonus=bonus, total=attack.armor)
        chance = tag("p.chance", tag("span", armour), " ", tag("b", percent(hit_chance(attack))))
        return join(chance, attack_strip(attack))


class Series(Aimed):
    """Attacks in a row, each marked. A face of 0 is the one still to come."""

    faces: Many[Count]
    counted: Flag = False

    def html(self) -> Markup:
        hits = [
            face and roll_to_hit(self.attack, Scripted([face])).outcome.hits for face in self.faces
        ]
        dice = (
            tag(
                "li.hit" if hit else "li",
                big_dice.solid(_D20, face or None),
                ui("words.face.hit" if hit else "words.face.miss") if face else None,
            )
            for face, hit in zip(self.faces, hits, strict=True)
        )
        share = Fraction(sum(hits), len(hits))
        words = ui("slides.picture.share", n=sum(hits), rolls=len(hits), share=percent(share))
        return join(tag("ol.series", dice), tag("p.counted", words) if self.counted else None)


class Chart(Aimed):
    """One of the maths class's drawings, which may still be `blank`."""

    of: Literal["pairs", "curve", "spread", "tree"]
    blank: Flag = False
    formula: Notation | None = None
    ticked: tuple[Count, Count] = (0, 0)

    def _spread(self) -> Markup | None:
        if not (formula := self.formula):
            return None
        spread = odds(lambda dice: roll(formula, dice))
        mark = mean(spread), ui("slides.picture.mean", mean=mean(spread))
        axis = ui("probability.spread.axis")
        return charts.bars(charts.binned(spread), axis, axis, max(spread.values()) * 3 / 2, mark)

    def _drawing(self) -> Child:
        if self.of == "pairs":
            return figures.pairs_table(None if self.blank else counting.hits_by_pair(self.attack))
        if self.of == "curve":
            series = sampling.Series((self.ac,), sampling.MOST_ROLLS)
            points = () if self.blank else sampling.frequencies(self.attack, series)
            return figures.frequency_curve(points, hit_chance(self.attack), sampling.MOST_ROLLS)
        if self.of == "tree":
            health = Health.at(0, 1, ticked=self.ticked)
            return figures.tree(outcomes.branches(health), revealed=not self.blank)
        return self._spread()

    def html(self) -> Markup:
        return tag("div.maths", self._drawing())

"""A panel of a drawn slide: a picture, a title, some dice or odds, and a few words."""

from collections.abc import Sequence
from typing import Literal

from markupsafe import Markup
from pydantic import Field

from lessons.classroom.slides.drawn.amounts import Harm, Meter, Overkill, Story, concentration
from lessons.classroom.slides.drawn.floors import Floor, Range, Trail
from lessons.classroom.slides.drawn.numbers import Chart, Difficulty, Faces, Rolls, Series, Sum
from lessons.classroom.slides.drawn.scenes import (
    Duel,
    Entrant,
    Map,
    Scene,
    Steps,
    cover_picture,
    order_of_play,
)
from lessons.classroom.slides.drawn.troupe import Actors, Symbol, stat_boxes, troupe
from lessons.parsing.fields import Count, Many, Model, Positive, Text, Title, Word
from lessons.rendering.drawings.art import icon
from lessons.rendering.drawings.health import death_boxes, hp_bar
from lessons.rendering.narration.chances import blank_strip, death_strip
from lessons.rendering.prose import prose
from lessons.text.french import typeset
from lessons.text.markup import Child, tag
from resolver.d20 import Cover
from resolver.hit_points import Health


class Life(Model):
    name: Title
    hp: Count
    of: Positive


class Panel(Model):
    """Its parts are drawn in this order."""

    says: Title | None = None
    scene: Scene | None = None
    cover: Word[Cover] | None = None
    board: Map | None = None
    steps: Steps | None = None
    floor: Floor | None = None
    trail: Trail | None = None
    duel: Duel | None = None
    icon: Symbol | None = None
    title: Title | None = None
    cast: Actors = ()
    chain: Actors = ()  # one after the other
    stats: dict[Title, Title] = Field(default_factory=dict)
    unused: Many[Title] = ()  # among the `stats`
    order: Many[Entrant] = ()
    range: Range | None = None
    rolls: Rolls | None = None
    difficulty: Difficulty | None = None
    sum: Sum | None = None
    series: Series | None = None
    chart: Chart | None = None
    faces: Faces | None = None
    meter: Meter | None = None
    harm: Harm | None = None
    overkill: Overkill | None = None
    story: Story | None = None
    concentration: Many[Positive] = ()  # the damage of each blow
    strip: Literal["blank", "death"] | None = None
    life: Many[Life] = ()
    ticked: tuple[Count, Count] | None = None  # death saves: successes, then failures
    text: Text | None = None

    def _figures(self) -> Child:
        dice = (
            self.range,
            self.rolls,
            self.difficulty,
            self.sum,
            self.series,
            self.chart,
            self.faces,
        )
        amounts = self.meter, self.harm, self.overkill, self.story
        return (
            troupe(self.cast) if self.cast else None,
            troupe(self.chain, chained=True) if self.chain else None,
            stat_boxes(self.stats, self.unused) if self.stats else None,
            order_of_play(self.order) if self.order else None,
            (part.html() for part in (*dice, *amounts) if part),
            map(concentration, self.concentration),
            self.strip and (death_strip() if self.strip == "death" else blank_strip()),
            (hp_bar(one.hp, one.of, one.name) for one in self.life),
            death_boxes(Health.at(0, 1, ticked=self.ticked)) if self.ticked else None,
        )

    def html(self) -> Markup:
        title = tag("h2", typeset(self.title)) if self.title else None
        maps = self.board, self.steps, self.floor, self.trail
        return tag(
            "div.drawn",
            tag("p.speech", typeset(self.says)) if self.says else None,
            self.scene and self.scene.html(),
            self.cover and cover_picture(self.cover),
            (tag("div.map-frame", one.html()) for one in maps if one),
            self.duel and self.duel.html(),
            tag("div.emblem", icon(self.icon), title) if self.icon else title,
            self._figures(),
            prose(self.text) if self.text else None,
        )


def panels(parts: Sequence[Panel], across: int | None = None) -> Markup:
    return tag(f"div.panels.across-{across or len(parts)}", (part.html() for part in parts))

"""A panel of a drawn slide: a picture, a title, some dice or odds, and a few words."""

from collections.abc import Sequence
from typing import Annotated, Literal

from markupsafe import Markup

from lessons.classroom.slides.drawn.numbers import Chart, Faces, Series, Sum
from lessons.classroom.slides.drawn.scenes import (
    Duel,
    Entrant,
    Map,
    Scene,
    Steps,
    cover_picture,
    order_of_play,
)
from lessons.parsing.fields import Count, Many, Model, Positive, Text, Title, Word
from lessons.parsing.validation import one_of
from lessons.rendering.drawings.art import icon, symbols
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

    scene: Scene | None = None
    cover: Word[Cover] | None = None
    board: Map | None = None
    steps: Steps | None = None
    duel: Duel | None = None
    icon: Annotated[str, one_of(symbols())] | None = None
    title: Title | None = None
    order: Many[Entrant] = ()
    sum: Sum | None = None
    series: Series | None = None
    chart: Chart | None = None
    faces: Faces | None = None
    strip: Literal["blank", "death"] | None = None
    life: Many[Life] = ()
    ticked: tuple[Count, Count] | None = None  # death saves: successes, then failures
    text: Text | None = None

    def _figures(self) -> Child:
        return (
            order_of_play(self.order) if self.order else None,
            (part.html() for part in (self.sum, self.series, self.chart, self.faces) if part),
            self.strip and (death_strip() if self.strip == "death" else blank_strip()),
            (hp_bar(one.hp, one.of, one.name) for one in self.life),
            death_boxes(Health.at(0, 1, ticked=self.ticked)) if self.ticked else None,
        )

    def html(self) -> Markup:
        title = tag("h2", typeset(self.title)) if self.title else None
        return tag(
            "div.drawn",
            self.scene and self.scene.html(),
            self.cover and cover_picture(self.cover),
            (tag("div.map-frame", one.html()) for one in (self.board, self.steps) if one),
            self.duel and self.duel.html(),
            tag("div.emblem", icon(self.icon), title) if self.icon else title,
            self._figures(),
            prose(self.text) if self.text else None,
        )


def panels(parts: Sequence[Panel], across: int | None = None) -> Markup:
    return tag(f"div.panels.across-{across or len(parts)}", (part.html() for part in parts))

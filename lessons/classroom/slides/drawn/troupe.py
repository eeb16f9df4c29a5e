"""Rows of things to point at: tokens, icons and dice, each over its name, and a sheet's boxes."""

from collections.abc import Sequence
from typing import Annotated, Any

from markupsafe import Markup
from pydantic import BeforeValidator

from lessons.parsing.fields import Count, Flag, Many, Model, Positive, Title
from lessons.parsing.validation import one_of
from lessons.rendering.drawings import big_dice
from lessons.rendering.drawings.art import icon, symbols, use
from lessons.text.french import typeset
from lessons.text.markup import Child, svg, tag
from lessons.text.strings import catalogue, ui

YOU = "toi"
_FACELESS = {YOU: "field-friend", "monstre": "unknown-foe"}
_CREATURES = {key.rpartition(".")[2] for key in catalogue("drawn") if ".who." in key}

Creature = Annotated[str, one_of(_CREATURES)]
Symbol = Annotated[str, one_of(symbols())]
Art = Annotated[str, one_of(_CREATURES | symbols())]


def name_of(creature: str) -> str:
    return ui(f"drawn.who.{creature}")


def token(creature: str, x: float, y: float, size: float) -> Child:
    """The reader has no face: their disc says who they are."""
    word = tag("text.you", name_of(YOU), x=x + size / 2, y=y + size / 2 + 8)
    symbol = _FACELESS.get(creature, f"token-{creature}")
    return use(symbol, x, y, size), word if creature == YOU else None


def portrait(art: str) -> Markup:
    return svg("icon", (48, 48), None, token(art, 0, 0, 48)) if art in _CREATURES else icon(art)


class Actor(Model):
    """A creature, an icon or some `dice`. With `gap`, it is an arrow under those words."""

    art: Art | None = None
    dice: Many[Count] = ()
    die: Positive = 20
    gap: Title | None = None
    mark: Symbol | None = None
    name: Title | None = None
    note: Title | None = None
    lit: Flag = False
    spent: Flag = False

    def html(self) -> Markup:
        if self.gap:
            return tag("li.gap", typeset(self.gap))
        named = self.art and self.art in _CREATURES - {YOU} and name_of(self.art)
        name = self.name or named
        mark = tag(f"span.corner.{self.mark}", icon(self.mark)) if self.mark else None
        dice = (big_dice.solid(self.die, face or None) for face in self.dice)
        return tag(
            "li" + ".lit" * self.lit + ".used-up" * self.spent + ".pair" * (len(self.dice) > 1),
            tag("span.likeness", portrait(self.art) if self.art else None, dice, mark),
            tag("b", typeset(name)) if name else None,
            tag("span", typeset(self.note)) if self.note else None,
        )


def _actor(raw: Any) -> Any:
    return {"art": raw} if isinstance(raw, str) else raw


Actors = Many[Annotated[Actor, BeforeValidator(_actor)]]


def troupe(actors: Sequence[Actor], *, chained: bool = False) -> Markup:
    places = sum(max(1, len(one.dice)) for one in actors)
    row = tag("ol.chained" if chained else "ul", (one.html() for one in actors))
    return tag("div.troupe", row, style=f"--places:{places}")


def stat_boxes(boxes: dict[str, str], unused: Sequence[str]) -> Markup:
    """What a character's sheet says. The `unused` numbers are struck out."""
    drawn = (
        tag("li.used-up" if name in unused else "li", typeset(name), tag("b", typeset(value)))
        for name, value in boxes.items()
    )
    return tag("ul.stat-boxes", drawn)

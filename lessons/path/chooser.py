"""The first beat: one of the five heroes, or another class and the hero nearest to it."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from markupsafe import Markup

from lessons.path.beat import Beat, Shown
from lessons.path.play import OWN_NUMBERS
from lessons.path.screen import ONWARD, href, screen, turned
from lessons.play.controls import button
from lessons.play.own_numbers import CLASS, HERO
from lessons.play.protocol import Context, Fields, Go, Play, Saved, View
from lessons.reference.character import Character
from lessons.reference.classes import ClassEntry, class_of, classes
from lessons.reference.heroes import playable
from lessons.rendering.drawings.art import icon
from lessons.rendering.prose import inline
from lessons.text.markup import Child, link, tag
from lessons.text.strings import ui


def _portrait(me: Character) -> Markup:
    calling = me.calling
    if calling.borrows:
        name = ui("path.hero.borrowed", calling=calling.name, name=me.hero.name)
    else:
        name = ui("path.hero.named", name=me.name, calling=calling.name.lower())
    stats = (
        tag("span", icon("icon-armour"), ui("path.hero.stats", ac=me.ac)),
        " ",
        tag("span", icon("icon-life"), ui("path.hero.life", hp=me.hp)),
    )
    return tag(
        "div.portrait",
        tag("div.rays", icon(me.portrait)),
        tag("b.title", name),
        tag("p", inline(calling.text)),
        None if calling.borrows else tag("p.stats", stats),
    )


@dataclass(frozen=True, kw_only=True, eq=False)
class ChooserPlay(Play):
    beat: Beat
    me: Character
    others: bool = False  # the seven other classes are on offer

    def _chosen(self, calling: ClassEntry, effect: Go | None) -> Self:
        saved = {**self.saved, HERO: calling.hero, CLASS: calling.id}
        return replace(self, saved=saved, effect=effect)

    def press(self, name: str, fields: Fields) -> Self:
        verb, _, picked = name.partition(" ")
        if verb == "class" and picked in classes():
            # By its address, so that a `heros` in the present one no longer overrules the choice.
            return self._chosen(classes()[picked], Go(href(self.beat)))
        if name == "unsure":
            return self._chosen(class_of(playable()[0]), turned(self.beat, self.me, ONWARD))
        if name == "others":
            return replace(self, others=not self.others)
        return replace(self, effect=turned(self.beat, self.me, name))

    def _card(self, calling: ClassEntry, *picture: Child) -> Markup:
        pressed = HERO in self.saved and calling.id == self.me.class_id
        label = picture, tag("span", calling.name)
        return button(f"class {calling.id}", label, "pick", aria_pressed=str(pressed).lower())

    @property
    def view(self) -> View:
        if self.others:
            cards = (self._card(calling) for calling in classes().values() if calling.borrows)
            back = button("others", ui("path.hero.five"), "quiet")
            act: Child = tag("p", ui("path.hero.others")), tag("div.callings", cards), back
        else:
            five = (self._card(class_of(hero), icon(f"token-{hero}")) for hero in playable())
            ways = (
                button("others", ui("path.hero.other"), "quiet"),
                button("unsure", ui("path.hero.unsure"), "quiet"),
                link(OWN_NUMBERS, ui("path.hero.own"), classes="chip.quiet"),
            )
            act = _portrait(self.me), tag("div.five", five), tag("div.ways", ways)
        return screen(self.beat, self.me, Shown(act=act, done=HERO in self.saved))


class Choosing(NamedTuple):
    beat: Beat

    def open(self, saved: Saved, context: Context) -> ChooserPlay:
        return ChooserPlay(saved=saved, beat=self.beat, me=context.character)

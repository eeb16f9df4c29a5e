"""« Mettre mes propres nombres »: a drawn sheet, and a field for each number on it."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any, Self

from markupsafe import Markup

from lessons.path.copying import copied, questions, written
from lessons.play.choices import Choice
from lessons.play.controls import CHANGE, button, notice, row, setting
from lessons.play.own_numbers import HERO, MOST_ATTACKS, chosen_character, own_key, stored_numbers
from lessons.play.protocol import Context, Fields, Play, Saved, View
from lessons.reference.armoury import weapons
from lessons.reference.character import Character
from lessons.rendering.drawings.art import icon
from lessons.rendering.drawings.sheet_plan import ZONES, sheet_plan
from lessons.text.french import fold, typeset
from lessons.text.markup import Child, join, link, tag
from lessons.text.strings import ui
from resolver.creature import Ability
from widgets.forms import Form
from widgets.frame import heading, page_title
from widgets.page import Page, Request, compose

_SAVES = tuple(f"save-{ability}" for ability in Ability)


@cache
def _weapon_choice(rank: int) -> Choice:
    named = sorted(weapons().values(), key=lambda weapon: fold(weapon.name))
    options = ({"": ui("sheet.no_weapon")} if rank else {}) | {w.id: typeset(w.name) for w in named}
    return Choice(f"weapon-{rank}", ui("sheet.field.weapon", rank=rank + 1), options)


@dataclass(frozen=True, kw_only=True, eq=False)
class OwnNumbers(Play):
    """Each field is kept as soon as it is left, so that no link loses one."""

    hero_id: str
    unread: dict[str, tuple[str, str]] = field(default_factory=dict)
    confirmed: bool = False
    dropped: Any = None  # the numbers that « reset » has just removed

    @classmethod
    def open(cls, saved: Saved, context: Context) -> Self:
        return cls(saved=saved, hero_id=context.character.hero_id)

    @property
    def me(self) -> Character:
        return chosen_character(self.saved, self.hero_id)

    def _keeping(self, numbers: Any, **more: Any) -> Self:
        saved = {**self.saved, HERO: self.hero_id, own_key(self.hero_id): numbers}
        return type(self)(saved=saved, hero_id=self.hero_id, **more)

    def press(self, name: str, fields: Fields) -> Self:
        if name == "reset":
            return self._keeping(None, dropped=self.saved.get(own_key(self.hero_id)))
        if name == "undo" and self.dropped:
            return self._keeping(self.dropped)
        if name not in (CHANGE, "save"):
            return self
        me, unread = copied(self.me, fields)
        numbers = stored_numbers(me) if me.own else None
        return self._keeping(numbers, unread=unread, confirmed=name == "save")

    def _zone(self, zone: str, *names: str) -> Markup:
        """Its fields, the first numbered as on the drawing, then what is asked about them."""
        me = self.me
        shown = written(me) | {name: typed for name, (typed, _) in self.unread.items()}
        asked = questions(me) | {name: why for name, (_, why) in self.unread.items()}

        def control(name: str) -> Markup:
            kind, _, which = name.partition("-")
            if kind == "weapon":
                return setting(_weapon_choice(int(which)), shown.get(name, ""))
            label = ui(f"words.save.{which}" if kind == "save" else f"sheet.field.{kind}")
            pad = "numeric" if name in ("ac", "hp", "spell_dc") else None
            about = f"about-{name}" if name in asked else None
            choice = Choice(name, label, {})
            return setting(choice, shown.get(name, ""), inputmode=pad, aria_describedby=about)

        rank = tag("span.rank", list(ZONES).index(zone) + 1, aria_hidden="true")
        notes = (
            tag("p.notice", asked[name], id=f"about-{name}", role="status")
            for name in names
            if name in asked
        )
        controls = tag("div.fields", map(control, names))
        return tag(f"div.entry-zone.of-{zone}", rank, controls, data_key=zone) + join(notes)

    def _fields(self) -> Child:
        me = self.me
        lines = [
            f"{kind}-{rank}"
            for rank in range(min(MOST_ATTACKS, len(me.attacks) + 1))
            for kind in ("weapon", "bonus", "damage")[: 3 if rank < len(me.attacks) else 1]
        ]
        saves = self._zone("saves", *_SAVES)
        doubtful = any(name in _SAVES for name in (*self.unread, *questions(me)))
        return (
            (self._zone(name, name) for name in ("name", "ac", "hp", "initiative")),
            self._zone("speed", "squares"),
            self._zone("attacks", *lines),
            self._zone("spells", "spell_attack", "spell_dc"),
            tag(
                "details",
                tag("summary", ui("sheet.more_saves")),
                saves,
                open="" if doubtful else None,
            ),
        )

    def _report(self) -> Child:
        if not self.confirmed:
            return None
        key = (
            "saved_partly" if self.unread else "saved_with_doubt" if questions(self.me) else "saved"
        )
        ways = (
            link("express", ui("sheet.to_path"), classes="go"),
            link("table", ui("sheet.to_table"), classes="go.quiet"),
        )
        return notice(ui(f"sheet.{key}")), tag("p.way-on", ways)

    @property
    def view(self) -> View:
        me = self.me
        change = link("express?etape=samedi-heros", ui("sheet.change"))
        undo = button("undo", ui("sheet.undo"), "quiet") if self.dropped else None
        reset = button("reset", ui("sheet.reset"), "quiet") if me.own else undo
        who = icon(me.portrait), tag("p", ui("sheet.base", name=me.hero.name), " ", change)
        return {
            "who": join(who),
            "plan": sheet_plan(),
            "numbers": join(self._fields()),
            "controls": row(button("save", ui("sheet.save"), "main", data_anywhere=""), reset),
            "report": join(self._report()),
        }


_FORM = Form("@sheet", OwnNumbers, HERO, "own-numbers")


def own_numbers_page(request: Request) -> Page:
    private = tag("p.small-print", ui("sheet.private"))
    return compose(heading(page_title(request.page), ui("sheet.intro")), _FORM, private)

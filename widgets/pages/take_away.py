"""Two buttons for Saturday: the table as a file that needs no network, and the card to print."""

from dataclasses import dataclass, replace
from typing import Self

from markupsafe import Markup

from lessons.play.protocol import Context, Fields, Play, Saved, View
from lessons.reference.character import Character
from lessons.rendering.drawings.art import icon
from lessons.text.markup import join, tag
from lessons.text.strings import ui
from printables.table_card import table_card
from printables.table_file import file_name, table_file
from widgets.effects import Download
from widgets.forms import Form

_KEY = "take-away"
_FILES = {"file": (table_file, "icon-table"), "card": (table_card, "icon-print")}


def _button(kind: str, symbol: str) -> Markup:
    title, how = tag("b", ui(f"table.{kind}.get")), tag("small", ui(f"table.{kind}.why"))
    return tag("button", icon(symbol), tag("span", title, " ", how), type="button", data_do=kind)


@dataclass(frozen=True, kw_only=True, eq=False)
class TakeAway(Play):
    character: Character
    told: str = ""

    @classmethod
    def open(cls, saved: Saved, context: Context) -> Self:
        return cls(saved=saved, character=context.character)

    def press(self, name: str, fields: Fields) -> Self:
        if name not in _FILES:
            return self
        write, _ = _FILES[name]
        file = Download(file_name(ui(f"table.{name}.name"), self.character), write(self.character))
        return replace(self, effect=file, told=ui(f"table.{name}.got"))

    @property
    def view(self) -> View:
        return {
            "controls": join(_button(kind, symbol) for kind, (_, symbol) in _FILES.items()),
            "report": tag("p", self.told) if self.told else join(),
        }


TAKE_AWAY = Form(_KEY, TakeAway, _KEY, _KEY)

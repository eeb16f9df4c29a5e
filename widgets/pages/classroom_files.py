"""What a teacher downloads to print: a plan's pack, or one of the course's sheets."""

from dataclasses import dataclass, replace
from typing import Self

from markupsafe import Markup

from lessons.course.route import Route
from lessons.play.controls import button, row
from lessons.play.protocol import Context, Effect, Fields, Play, Saved, View
from lessons.play.shuffling import paper_seed
from lessons.rendering.drawings.art import icon
from lessons.rendering.prose import say
from lessons.text.markup import join, tag
from lessons.text.strings import ui
from printables.pack import pack
from printables.sheets import SHEETS, sheet, sheet_title
from widgets.effects import Download
from widgets.forms import Form

PRINT = "print"


def print_button() -> Markup:
    return button(PRINT, (icon("icon-print"), ui("classroom.print")), "act")


def pack_file(name: str, plan: Route, seed: int | None) -> Download:
    return Download(ui("classroom.pack_file", plan=name), pack(plan, paper_seed(seed)))


def receipt(effect: Effect | None, seed: int | None) -> Markup:
    """A download is easy to miss, and this one has yet to be printed."""
    if not isinstance(effect, Download):
        return join()
    return tag("p.verdict.good", say("classroom.got", file=effect.name, seed=str(paper_seed(seed))))


@dataclass(frozen=True, kw_only=True, eq=False)
class _Printables(Play):
    seed: int

    @classmethod
    def open(cls, saved: Saved, context: Context) -> Self:
        return cls(saved=saved, seed=paper_seed(context.seed))

    def press(self, name: str, fields: Fields) -> Self:
        if name not in SHEETS:
            return self
        return replace(self, effect=Download(f"{name}.html", sheet(name, self.seed)))

    @property
    def view(self) -> View:
        return {
            "controls": row(button(name, sheet_title(name)) for name in SHEETS),
            "report": receipt(self.effect, self.seed),
        }


PRINTABLES = Form("@printables", _Printables, "@printables")

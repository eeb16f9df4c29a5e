"""The teacher's small tools: the seed and its plans, the printables, the pupils' link."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

from lessons.classroom.pupils_link import pupils_address, qr_code
from lessons.classroom.slides.plan import plan_outline
from lessons.course.course import PLANS
from lessons.course.display import MAX_SEED
from lessons.play.controls import CHANGE, button, field, notice, row
from lessons.play.protocol import Context, Fields, Play, Saved, View
from lessons.text.answers import read_count
from lessons.text.markup import join, tag
from lessons.text.strings import ui
from lessons.text.typed import TypingError
from printables.sheets import SHEETS, sheet, sheet_title
from widgets.effects import Download

ADDRESS = "@address"
_DEFAULT_SEED = 1
_LONGEST_ADDRESS = 300
_outline = lru_cache(maxsize=16)(plan_outline)


def class_seed(context: Context) -> int:
    return _DEFAULT_SEED if context.seed is None else context.seed


@dataclass(frozen=True, kw_only=True, eq=False)
class Plans(Play):
    seed: int
    chosen: bool = False
    refused: str | None = None

    @classmethod
    def open(cls, saved: Saved, context: Context) -> Self:
        return cls(saved=saved, seed=class_seed(context))

    @property
    def query(self) -> Mapping[str, str]:
        return {"graine": str(self.seed)} if self.chosen else {}

    def press(self, name: str, fields: Fields) -> Self:
        if (seed := read_count(fields.get("seed", ""), 0, MAX_SEED)) is None:
            return replace(self, refused=ui("classroom.bad_seed", limit=MAX_SEED))
        return type(self)(saved=self.saved, seed=seed, chosen=True)

    @property
    def view(self) -> View:
        seed = str(self.seed)
        return {
            "settings": field(
                "seed", ui("classroom.seed"), seed, data_do=CHANGE, inputmode="numeric"
            ),
            "report": join(notice(self.refused)),
            "plans": join(_outline(name, self.seed) for name in PLANS),
        }


@dataclass(frozen=True, kw_only=True, eq=False)
class Printables(Play):
    seed: int

    @classmethod
    def open(cls, saved: Saved, context: Context) -> Self:
        return cls(saved=saved, seed=class_seed(context))

    def press(self, name: str, fields: Fields) -> Self:
        if name not in SHEETS:
            return self
        return replace(self, effect=Download(f"{name}.html", sheet(name, self.seed)))

    @property
    def view(self) -> View:
        return {"controls": row(button(name, sheet_title(name)) for name in SHEETS)}


@dataclass(frozen=True, kw_only=True, eq=False)
class PupilsLink(Play):
    site: str

    def open(self, saved: Saved, context: Context) -> Self:
        return replace(self, saved=saved)

    def press(self, name: str, fields: Fields) -> Self:
        return replace(self, saved={ADDRESS: fields.get("address", "")[:_LONGEST_ADDRESS]})

    @property
    def view(self) -> View:
        typed = stored if isinstance(stored := self.saved.get(ADDRESS), str) else ""
        label, example = ui("classroom.address.field"), ui("classroom.address.example")
        line = field("address", label, typed, placeholder=example, data_do=CHANGE, inputmode="url")
        try:
            address = pupils_address(typed or self.site or "localhost")
        except TypingError as error:
            return {"settings": line, "report": join(notice(str(error))), "picture": join()}
        return {"settings": line, "report": tag("p.code", address), "picture": qr_code(address)}

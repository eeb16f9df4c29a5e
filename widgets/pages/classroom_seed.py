"""The field that sets a class's seed. The seed lives in the address, where every tool reads it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from lessons.course.display import MAX_SEED
from lessons.play.controls import CHANGE, field, notice
from lessons.play.protocol import Context, Fields, Play, Saved, View
from lessons.play.shuffling import paper_seed
from lessons.text.answers import read_count
from lessons.text.markup import join, tag
from lessons.text.strings import ui
from widgets.forms import Form


@dataclass(frozen=True, kw_only=True, eq=False)
class _Seed(Play):
    seed: int
    chosen: bool = False
    refused: str | None = None

    @classmethod
    def open(cls, saved: Saved, context: Context) -> Self:
        return cls(saved=saved, seed=paper_seed(context.seed))

    @property
    def query(self) -> Mapping[str, str]:
        return {"graine": str(self.seed)} if self.chosen else {}

    def press(self, name: str, fields: Fields) -> Self:
        if (seed := read_count(fields.get("seed", ""), 0, MAX_SEED)) is None:
            return replace(self, refused=ui("classroom.bad_seed", limit=MAX_SEED))
        return type(self)(saved=self.saved, seed=seed, chosen=True)

    @property
    def view(self) -> View:
        label = ui("classroom.seed")
        line = field("seed", label, str(self.seed), data_do=CHANGE, inputmode="numeric")
        return {
            "seed": join(line, tag("small", ui("classroom.seed_use"))),
            "report": join(notice(self.refused)),
        }


SEED = Form("@seed", _Seed, "@seed", "seed-setting")

"""A slide that goes through a few fixed faces: one to read, or a question and its answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from markupsafe import Markup

from lessons.activities.quiz.block import DRAWS_KEPT
from lessons.classroom.slides.act import Act, Draw, Opener
from lessons.play.protocol import Fields

REDRAW = "redraw"


class Face(NamedTuple):
    html: Markup
    reached_by: str = ""  # the words on the button that leads to it


Faces = Callable[[int], Sequence[Face]]  # of each attempt


@dataclass(frozen=True)
class Stages(Act):
    faces: Faces
    attempt: int = 0
    stage: int = 0

    @classmethod
    def open(cls, faces: Faces, memory: Any) -> Self:
        match memory:
            case [int(attempt), int(stage)] if 0 <= attempt < DRAWS_KEPT and stage >= 0:
                return cls(faces, attempt, min(stage, len(faces(attempt)) - 1))
        return cls(faces)

    @property
    def memory(self) -> Any:
        return [self.attempt, self.stage] if self.attempt or self.stage else None

    @property
    def html(self) -> Markup:
        return self.faces(self.attempt)[self.stage].html

    @property
    def onward(self) -> str | None:
        ahead = self.faces(self.attempt)[self.stage + 1 :]
        return ahead[0].reached_by if ahead else None

    def forward(self, fields: Fields) -> Self:
        return replace(self, stage=self.stage + 1)

    def back(self) -> Self | None:
        if self.stage:
            return replace(self, stage=self.stage - 1)
        if not self.attempt:
            return None
        return replace(self, attempt=self.attempt - 1, stage=len(self.faces(self.attempt - 1)) - 1)

    def press(self, name: str, fields: Fields) -> Self:
        if name != REDRAW:
            return self
        return replace(self, attempt=(self.attempt + 1) % DRAWS_KEPT, stage=0)


def still(html: Markup) -> Opener:
    act = Stages(lambda _: [Face(html)])

    def opened(memory: Any, draw: Draw) -> Act:
        return act

    return opened

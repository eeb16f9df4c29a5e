"""A deck on screen, one slide at a time. The address says which, so a reload opens it again."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, Self
from urllib.parse import urlencode

from markupsafe import Markup

from lessons.activities.exercises.base import Exercise
from lessons.activities.exercises.play import SLOTS
from lessons.activities.quiz.block import Quiz
from lessons.classroom.slides.deck import Slide, Tries
from lessons.course.display import read_whole
from lessons.parsing.fields import excerpt
from lessons.play.controls import button, notice, row
from lessons.play.protocol import Context, Fields, Play, Saved, View
from lessons.play.store import owned_by
from lessons.text.french import typeset
from lessons.text.markup import Child, join, link, tag
from lessons.text.strings import ui

_TURNS = {"previous": -1, "next": 1}
_LONGEST_HEADING = 44


class Deck(NamedTuple):
    """`way_on` closes the deck; `mark` opens every heading."""

    page: str
    slides: Callable[[Tries, int | None], Iterable[Slide]]
    way_on: Child = None
    mark: str = ""

    def deal(self, saved: Saved, seed: int | None) -> list[Slide]:
        return list(self.slides(lambda name: saved.get(f"{name}/attempt") or 0, seed))

    def open(self, saved: Saved, context: Context) -> "DeckPlay":
        slides = self.deal(saved, context.seed)
        asked = {key: text for key, text in context.query.items() if key in ("etape", "diapo")}
        index, warning = _asked_index(slides, asked)
        while not _is_shown(slides[index], saved):
            index -= 1
        play = DeckPlay(saved=saved, deck=self, context=context, slides=slides)._at(index)
        return replace(play, address=asked, warning=warning)


def _asked_index(slides: list[Slide], asked: Mapping[str, str]) -> tuple[int, str | None]:
    step, rank = asked.get("etape", ""), asked.get("diapo", "1")
    within = [index for index, slide in enumerate(slides) if slide.stop == step]
    if not within:
        return 0, ui("page.unknown_step", step=excerpt(step))
    if not 1 <= (number := read_whole(rank) or 0) <= len(within):
        return within[0], ui("slides.bad_slide", value=excerpt(rank))
    return within[number - 1], None


def _address(slides: list[Slide], index: int) -> dict[str, str]:
    """`diapo` counts from the first slide of the step, answers included."""
    stop = slides[index].stop
    rank = index - next(i for i, slide in enumerate(slides) if slide.stop == stop)
    return ({"etape": stop} if stop else {}) | ({"diapo": str(rank + 1)} if rank else {})


def _is_shown(slide: Slide, saved: Saved) -> bool:
    return not (slide.block and slide.face.answer) or bool(saved.get(f"{slide.block.id}/revealed"))


@dataclass(frozen=True, kw_only=True, eq=False)
class DeckPlay(Play):
    deck: Deck
    context: Context
    slides: list[Slide]
    index: int = 0
    exercise: Play | None = None  # on the slide where one is live
    address: Mapping[str, str] | None = None
    warning: str | None = None

    @property
    def position(self) -> str:
        return f"{self.index} {self.exercise.position if self.exercise else ''}"

    @property
    def query(self) -> Mapping[str, str]:
        return self.address or {}

    @property
    def _shown(self) -> list[int]:
        return [index for index, slide in enumerate(self.slides) if _is_shown(slide, self.saved)]

    @property
    def _hides_an_answer(self) -> bool:
        here, *following = self.slides[self.index : self.index + 2]
        return any(one.block is here.block and not _is_shown(one, self.saved) for one in following)

    def _at(self, index: int) -> Self:
        block, exercise = self.slides[index].block, None
        if isinstance(block, Exercise) and self.slides[index].face.html is None:
            exercise = block.open(owned_by(block.id, self.saved), self.context)
        address = _address(self.slides, index)
        return replace(self, index=index, exercise=exercise, address=address, warning=None)

    def _dealt(self, saved: Saved) -> Self:
        return replace(self, saved=saved, slides=self.deck.deal(saved, self.context.seed))

    def _redrawn(self, name: str, stop: str) -> Self:
        attempt = (self.saved.get(f"{name}/attempt") or 0) + 1
        play = self._dealt({**self.saved, f"{name}/revealed": None, f"{name}/attempt": attempt})
        places = [(one.block and one.block.id, one.stop) for one in play.slides]
        return play._at(places.index((name, stop)))

    def press(self, name: str, fields: Fields) -> Self:
        slide = self.slides[self.index]
        if name in _TURNS:
            shown = self._shown
            place = shown.index(self.index) + _TURNS[name]
            return self._at(shown[max(0, min(place, len(shown) - 1))])
        if name == "start-over":
            return self._dealt({})._at(0)
        if name == "answer" and slide.block and self._hides_an_answer:
            saved = {**self.saved, f"{slide.block.id}/revealed": True}
            return replace(self, saved=saved)._at(self.index + 1)
        if name == "redraw" and isinstance(slide.block, Quiz):
            return self._redrawn(slide.block.id, slide.stop)
        if not self.exercise:
            return self
        exercise = self.exercise.press(name, fields)
        others = {key: one for key, one in self.saved.items() if key not in self.exercise.saved}
        return replace(self, saved={**others, **exercise.saved}, exercise=exercise)

    def _head(self) -> Markup:
        slide, shown, deck = self.slides[self.index], self._shown, self.deck
        place = shown.index(self.index)
        plan = {key: value for key, value in self.context.query.items() if key == "plan"}
        leave = {"projection": "0"} | ({"etape": slide.stop} if slide.stop and not plan else {})
        return tag(
            "div.slide-head",
            tag(
                "h1", deck.mark, excerpt(typeset(slide.heading), _LONGEST_HEADING - len(deck.mark))
            ),
            deck.way_on if self.index == shown[-1] else None,
            tag("span", f"{place + 1} / {len(shown)}"),
            link(f"{deck.page or './'}?{urlencode(plan | leave)}", ui("slides.leave")),
            data_slide=place,
            data_slides=len(shown),
        )

    def _buttons(self) -> Markup:
        slide, middle = self.slides[self.index], None
        if self._hides_an_answer:
            middle = button("answer", ui("slides.reveal"), "main")
        elif isinstance(slide.block, Quiz) and slide.face.answer:
            again = "number" if slide.block.kind == "number" else "other"
            middle = button("redraw", ui(f"quiz.retry.{again}"))
        turns = (button(name, ui(f"slides.{name}"), data_anywhere="") for name in _TURNS)
        return row(turns, middle, button("start-over", ui("slides.reset"), "quiet"))

    @property
    def view(self) -> View:
        face = self.slides[self.index].face.html
        return {
            "head": join(self._head(), notice(self.warning)),
            "slide": tag("div.slide", face, aria_live="polite"),
            **(self.exercise.view if self.exercise else dict.fromkeys(SLOTS, Markup())),
            "turns": self._buttons(),
        }

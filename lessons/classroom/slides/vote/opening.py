"""The vote as a slide. Its memory is what was given at each press, and it opens by replaying it."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Self

from markupsafe import Markup

from lessons.activities.grid.fight import Fight
from lessons.activities.grid.puzzle import Puzzle
from lessons.classroom.slides.act import Act, Draw
from lessons.classroom.slides.vote import bar
from lessons.classroom.slides.vote.ballot import LETTERS
from lessons.classroom.slides.vote.cards import MOST_HANDS, hands_field
from lessons.classroom.slides.vote.game import Game
from lessons.classroom.slides.vote.scenes import Briefing, Entry, Scene, Vote
from lessons.classroom.slides.vote.views import view
from lessons.parsing.fields import excerpt
from lessons.play.controls import DICE
from lessons.play.protocol import Fields
from lessons.text.answers import read_count
from lessons.text.strings import ui
from lessons.text.typed import TypingError, read_faces

_MOST_PRESSES = 1_000


def _fault(scene: Scene, faces: Entry) -> str | None:
    """Why these are not the dice that it asks for. No face at all lets the application roll."""
    dice = [pool.sides for pool in scene.wanted for _ in range(pool.number)]
    if faces and len(faces) != len(dice):
        return ui("vote.dice.count", n=len(dice), dice=bar.dice_words(scene.wanted))
    wrong = (
        (face, sides)
        for face, sides in zip(faces, dice, strict=False)
        if face not in range(1, sides + 1)
    )
    return next((ui("play.bad_face", face=face, sides=sides) for face, sides in wrong), None)


def _entry(scene: Scene, stored: Any) -> Entry | None:
    """`None` if nobody could have given it here."""
    if not isinstance(stored, list) or not all(type(one) is int for one in stored):
        return None
    entry = tuple(stored)
    if not isinstance(scene, Vote):
        return None if _fault(scene, entry) else entry
    counted = len(entry) == len(scene.game.ballot) and all(0 <= n <= MOST_HANDS for n in entry)
    return entry if counted or not entry else None


def _count(typed: str, letter: str) -> int:
    if (count := read_count(typed, 0, MOST_HANDS)) is None:
        raise TypingError(
            ui("vote.hands.bad", value=excerpt(typed), letter=letter, most=MOST_HANDS)
        )
    return count


@lru_cache(maxsize=64)
def _first(block: Puzzle | Fight, draw: Draw) -> Scene:
    return Briefing(Game.begin(block, draw))


@lru_cache(maxsize=1024)
def _after(scene: Scene, entry: Entry) -> Scene:
    return scene.after(entry)


@dataclass(frozen=True, eq=False)
class VoteAct(Act):
    scenes: tuple[Scene, ...]  # all that were shown, this one last
    entries: tuple[Entry, ...] = ()  # what led from each to the next
    hands: Entry = ()  # while a vote is being counted

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def memory(self) -> Any:
        return [*map(list, self.entries), list(self.hands)] if self.entries else None

    @property
    def html(self) -> Markup:
        return view(self.scene, self.hands)

    @property
    def onward(self) -> str | None:
        return None if self.scene.last else bar.onward(self.scene, self.hands)

    @property
    def asks_dice(self) -> str | None:
        return bar.dice_label(self.scene)

    @property
    def note(self) -> str | None:
        return bar.note(self.scene, self.hands)

    def given(self, entry: Entry) -> Self:
        scenes = (*self.scenes, _after(self.scene, entry))
        return replace(self, scenes=scenes, entries=(*self.entries, entry), hands=())

    def _counted(self, fields: Fields, pressed: str = "") -> Entry:
        hands = list(self.hands) or [0] * len(self.scene.game.ballot)
        for rank, letter in enumerate(LETTERS[: len(hands)]):
            if typed := fields.get(hands_field(letter), "").strip():
                hands[rank] = _count(typed, letter)
            step = {f"vote-more-{letter}": 1, f"vote-fewer-{letter}": -1}.get(pressed, 0)
            hands[rank] = max(0, min(hands[rank] + step, MOST_HANDS))
        return tuple(hands) if any(hands) else ()

    def forward(self, fields: Fields) -> Self:
        if self.scene.last:
            return self
        if isinstance(self.scene, Vote):
            return self.given(self._counted(fields))
        faces = read_faces(fields.get(DICE, "")) if self.scene.wanted else ()
        if fault := _fault(self.scene, faces):
            raise TypingError(fault)
        return self.given(faces)

    def back(self) -> Self | None:
        if not self.entries:
            return None
        hands = self.entries[-1] if isinstance(self.scenes[-2], Vote) else ()
        return replace(self, scenes=self.scenes[:-1], entries=self.entries[:-1], hands=hands)

    def press(self, name: str, fields: Fields) -> Self:
        if not isinstance(self.scene, Vote):
            return self
        return replace(self, hands=self._counted(fields, name))


def open_vote(block: Puzzle | Fight, memory: Any, draw: Draw) -> Act:
    """As far as the memory makes sense."""
    act = VoteAct((_first(block, draw),))
    *pressed, hands = memory[:_MOST_PRESSES] if isinstance(memory, list) and memory else [None]
    for stored in pressed:
        if act.scene.last or (entry := _entry(act.scene, stored)) is None:
            return act
        act = act.given(entry)
    if isinstance(act.scene, Vote):
        return replace(act, hands=_entry(act.scene, hands) or ())
    return act

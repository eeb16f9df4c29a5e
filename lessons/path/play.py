"""A beat on screen: what its die, its cards and its squares do."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from markupsafe import Markup

from lessons.path import pictures
from lessons.path.beat import Beat, Did, Shown
from lessons.path.rolls import RollBeat
from lessons.path.screen import screen, turned
from lessons.path.script import BEATS, key_of, stored_try
from lessons.path.touching import TOUCH
from lessons.play.controls import DICE, button, row, spent_field
from lessons.play.protocol import Context, Fields, Play, Saved, View
from lessons.play.throws import next_throw
from lessons.reference.character import Character
from lessons.rendering.drawings.big_dice import solid
from lessons.rendering.prose import inline, say
from lessons.text.markup import Child, join, link, tag
from lessons.text.strings import ui
from lessons.text.typed import TypingError, with_typed_dice

REAL = f"{BEATS}/real"
OWN_NUMBERS = "fiche"


def _read_only(beat: Beat, me: Character) -> Shown | None:
    if beat.kind == "own":
        own = link(OWN_NUMBERS, ui("path.hero.own"), classes="chip.side")
        return Shown(pictures.alone(me), own, done=True)
    if beat.kind == "differs":
        borrowed = tag("p.aside", say("path.differs", name=me.hero.name))
        return Shown(pictures.alone(me), (tag("p", inline(me.calling.text)), borrowed), done=True)
    return None


@dataclass(frozen=True, kw_only=True, eq=False)
class BeatPlay(Play):
    beat: Beat
    context: Context
    asking: bool = False  # for the faces of another real roll
    refused: str | None = None
    unspent: str = ""

    @property
    def me(self) -> Character:
        return self.context.character

    def _shown(self, did: Did) -> Shown | None:
        with suppress(ValueError, IndexError, StopIteration):
            return self.beat.shown(self.me, did) if min(did, default=0) >= 0 else None
        return None

    @cached_property
    def last(self) -> tuple[Did | None, Shown]:
        """What was stored, if it still fits the hero's numbers."""
        did = stored_try(self.saved, self.beat, self.me).get("did")
        sound = isinstance(did, list) and all(type(one) is int for one in did)
        if sound and did is not None and (shown := self._shown(tuple(did))):
            return tuple(did), shown
        return None, _read_only(self.beat, self.me) or self.beat.shown(self.me, None)

    def _having(self, did: Did, saved: Saved) -> Self:
        if not (shown := self._shown(did)):
            return self
        done = shown.done or stored_try(saved, self.beat, self.me).get("done") is True
        saved = {**saved, key_of(self.beat, self.me): {"did": list(did), "done": done}}
        return type(self)(saved=saved, beat=self.beat, context=self.context)

    def _roll(self, beat: RollBeat, typed: str | None) -> Self:
        dice, saved = next_throw(self.saved, BEATS, self.context.seed)
        if typed is None:  # not through the rule, which would draw a picture that `shown` has
            faces = tuple(dice.keep(1, sides, max)[0] for sides in beat.sides(self.me))
        else:
            try:
                _, faces = with_typed_dice(beat.rule(self.me), typed, dice)
                if dice.faces:  # a face was left for us to throw
                    raise TypingError(ui("path.die.missing", n=len(faces)))
            except TypingError as error:
                return replace(self, refused=str(error), unspent=typed)
        earlier = self.last[0] if beat.goes_on(self.me, self.last[0]) else None
        return self._having((*(earlier or ()), *faces), saved)

    def press(self, name: str, fields: Fields) -> Self:
        beat, (verb, _, rank) = self.beat, name.partition(" ")
        if go := turned(beat, self.me, name):
            read = {key_of(beat, self.me): {"done": True}} if _read_only(beat, self.me) else {}
            return replace(self, saved={**self.saved, **read}, effect=go)
        if not isinstance(beat, RollBeat):
            touched = verb == TOUCH and rank.isdecimal() and not _read_only(beat, self.me)
            return self._having((int(rank),), self.saved) if touched else self
        if name in ("real", "virtual"):
            saved = {**self.saved, REAL: name == "real" or None}
            return replace(self, saved=saved, asking=name == "real", refused=None)
        if name == "typed":
            return self._roll(beat, fields.get(DICE, ""))
        return self._roll(beat, None) if name == "roll" else self

    def _real_dice(self, sides: Did) -> Markup:
        named = " + ".join(f"{count}d{one}" for one, count in Counter(sides).items())
        label = ui(
            "path.die.field",
            n=len(sides),
            dice=named.removeprefix("1") if sides[1:] == () else named,
        )
        pad = "numeric" if len(sides) == 1 else None  # a number pad has no space
        return tag(
            "div.real",
            spent_field(DICE, label, self.unspent, inputmode=pad, data_first=""),
            tag("p.notice", self.refused, role="alert") if self.refused else None,
            row(
                button("typed", ui("path.die.take"), "side", on_enter=True),
                button("virtual", ui("path.die.virtual"), "quiet"),
            ),
        )

    def _rolling(self, beat: RollBeat) -> tuple[Shown, bool]:
        """Also whether the text shows: once the die has spoken, its sum takes the room."""
        (did, shown), sides = self.last, beat.sides(self.me)
        real = bool(sides) and self.saved.get(REAL) is True
        if did is not None and not self.asking:
            words = ui("path.die.next" if beat.goes_on(self.me, did) else "path.die.again")
            again = button("real" if real else "roll", words, "again", data_key="die")
            return shown._replace(act=(shown.act, again if sides else None)), False
        before = beat.shown(self.me, None)
        words = ui("path.die.throw", n=len(sides)) if sides else ui("path.die.flat")
        face = tag("span.thrown", map(solid, sides), aria_hidden="true"), tag("span.ribbon", words)
        act: Child = (
            button("roll", face, "throw", data_key="die"),
            button("real", ui("path.die.real"), "quiet") if sides else None,
        )
        act = before.act, self._real_dice(sides) if real else act
        return before._replace(act=act, done=shown.done), True

    @property
    def view(self) -> View:
        beat = self.beat
        shown, text = self._rolling(beat) if isinstance(beat, RollBeat) else (self.last[1], True)
        done = shown.done or stored_try(self.saved, beat, self.me).get("done") is True
        return screen(beat, self.me, shown._replace(act=join(shown.act), done=done), text=text)


class Beating(NamedTuple):
    beat: Beat

    def open(self, saved: Saved, context: Context) -> BeatPlay:
        return BeatPlay(saved=saved, beat=self.beat, context=context)

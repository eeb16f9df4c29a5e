"""The lab on screen. The address holds the set-ups; progress keeps them, and the faces rolled."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from markupsafe import Markup

from lessons.activities.lab.address import our_share, read_query, write_query
from lessons.activities.lab.results import at_a_glance, results, side_name
from lessons.activities.lab.settings import (
    NO,
    SUGGESTED,
    YES,
    Setting,
    Setup,
    default_setup,
    offered,
)
from lessons.activities.lab.trial import labels, replay, throw, trial
from lessons.play.choices import Choice
from lessons.play.controls import CHANGE, DICE, button, notice, row, setting, spent_field, tick
from lessons.play.protocol import Context, Fields, Play, Saved, View
from lessons.play.store import PASSING
from lessons.play.throws import next_throw
from lessons.rendering.narration.chances import kept_face
from lessons.rendering.narration.narrate import narrate
from lessons.text.french import number
from lessons.text.markup import Child, folded, join, tag
from lessons.text.strings import ui
from lessons.text.typed import TypingError
from resolver.attack import Attack
from resolver.trace import Trace

LAB, SIDE = "labo", "side"
# Apart, so that an address read before the browser's store has arrived erases no roll.
_ROLLS, _VIEW, _HERE = f"{LAB}/rolls", f"{LAB}/view", f"{LAB}{PASSING}query"


def _stored(saved: Saved, key: str) -> dict[str, Any]:
    return part if isinstance(part := saved.get(key), dict) else {}


def _remember(saved: Saved, query: dict[str, str]) -> Saved:
    """Only when this tab's set-up changes, or two open labs would overwrite each other forever."""
    if query == _stored(saved, _HERE):
        return saved
    return {**saved, _HERE: query, LAB: query}


def _is_flag(one: Setting) -> bool:
    return one.options.keys() == {YES, NO}


def _read(one: Setting, text: str) -> str:
    if one.reader:
        return one.read(text)
    if one.several:
        return ",".join(option for option in one.options if option in text.split(","))
    return text if text in one.options else NO if _is_flag(one) else one.default


def _suggestions(before: Setup, after: Setup) -> dict[str, str]:
    appeared = {one.name for one in offered(after)[0]} - {one.name for one in offered(before)[0]}
    return {name: text for name, text in SUGGESTED.items() if name in appeared and not after[name]}


def _hint(one: Setting, setup: Setup) -> str | None:
    """What an empty field stands for."""
    if one.name == "distance" and isinstance(usual := trial({**setup, one.name: ""}), Attack):
        return number(usual.distance)
    return ui("lab.no_limit") if one.name in SUGGESTED else None


@dataclass(frozen=True, kw_only=True, eq=False)
class LabPlay(Play):
    seed: int | None
    setups: Sequence[Setup]
    address: Mapping[str, str]
    ignored: Sequence[str] = ()  # the address stays as it came, with these, until something is set
    mistyped: Mapping[str, tuple[str, str]] = field(default_factory=dict)  # text and message
    refused: str | None = None
    unspent: str = ""

    @classmethod
    def open(cls, saved: Saved, context: Context) -> Self:
        asked = our_share(context.query)
        kept = {key: text for key, text in _stored(saved, LAB).items() if isinstance(text, str)}
        setups, ignored = read_query(asked or kept)
        query = write_query(setups)
        return cls(
            saved=_remember(saved, query),
            seed=context.seed,
            setups=setups,
            address=asked or query,
            ignored=ignored if asked else (),
        )

    @property
    def query(self) -> Mapping[str, str]:
        return self.address

    @property
    def side(self) -> int:
        """The set-up being edited."""
        return int(len(self.setups) > 1 and _stored(self.saved, _VIEW).get(SIDE) == "1")

    def _with(self, *setups: Setup) -> Self:
        query = write_query(setups)
        saved, tidied = _remember(self.saved, query), read_query(query)[0]
        return replace(self, saved=saved, setups=tidied, address=query, ignored=())

    def _turned_to(self, side: int) -> Self:
        return replace(self, saved={**self.saved, _VIEW: {SIDE: str(side)}})

    def _set(self, fields: Fields) -> Self:
        """Bad text stays in its field, with its message, until it is mended."""
        setups, mistyped = [dict(setup) for setup in self.setups], {}
        for side, setup in enumerate(setups):
            for one in (one for group in offered(setup) for one in group):
                if (text := fields.get(name := f"{side}-{one.name}")) is not None:
                    try:
                        setup[one.name] = _read(one, text)
                    except ValueError as error:
                        cause = ui("lab.bad_setting", label=one.label, cause=str(error))
                        mistyped[name] = text, cause
            setup |= _suggestions(self.setups[side], setup)
        lab = self if setups == self.setups else self._with(*setups)
        if fields.get(SIDE) == str(1 - self.side):
            lab = lab._turned_to(1 - self.side)
        return replace(lab, mistyped=mistyped, refused=None, unspent=fields.get(DICE, ""))

    def _roll(self) -> Self:
        setup = self.setups[self.side]
        named = (f"{self.side}-{one.name}" for group in offered(setup) for one in group)
        if self.mistyped.keys() & named:
            return replace(self, refused=ui("lab.mend_first"))
        rolled, saved = next_throw(self.saved, LAB, self.seed)
        try:
            faces = throw(trial(setup), self.unspent, rolled)
        except TypingError as error:
            return replace(self, refused=str(error))
        rolls = _stored(saved, _ROLLS) | {str(self.side): [write_query([setup]), list(faces)]}
        return replace(self, saved={**saved, _ROLLS: rolls}, unspent="")

    def press(self, name: str, fields: Fields) -> Self:
        lab = self._set(fields)
        first = lab.setups[0]
        if name == "roll":
            return lab._roll()
        if name == "compare":
            return lab._with(first, first)._turned_to(1)
        if name == "alone":
            return lab._with(first)._turned_to(0)
        if name == "reset":
            lab = lab._with(default_setup())
            return replace(lab, saved={**lab.saved, _ROLLS: None, _VIEW: None}, mistyped={})
        return lab

    def _last_roll(self, side: int, setup: Setup) -> Trace:
        match _stored(self.saved, _ROLLS).get(str(side)):
            case [query, faces] if query == write_query([setup]):
                return replay(trial(setup), faces) or ()
        return ()

    def _field(self, one: Setting) -> Child:
        name, value = f"{self.side}-{one.name}", self.setups[self.side][one.name]
        if _is_flag(one):
            return tick("checkbox", name, YES, one.label, value == YES, data_do=CHANGE)
        text, problem = self.mistyped.get(name, (value, None))
        hint = _hint(one, self.setups[self.side])
        shown = setting(replace(one.choice, name=name), text, placeholder=hint)
        return shown, tag("p.notice", problem, role="alert") if problem else None

    def _controls(self) -> Markup:
        compared = len(self.setups) > 1
        roll = ui("lab.roll_side", side=side_name(self.side)) if compared else ui("lab.roll")
        dice = spent_field(
            DICE, ui("play.real_dice"), self.unspent, placeholder=ui("play.optional")
        )
        return tag("div.fields", dice) + row(
            button("roll", roll, "main", on_enter=True),
            button("alone", ui("lab.stop_comparing")) if compared else None,
            None if compared else button("compare", ui("lab.compare")),
            button("reset", ui("play.reset"), "quiet") if write_query(self.setups) else None,
        )

    @property
    def view(self) -> View:
        side, setups = self.side, self.setups
        sides = Choice(SIDE, ui("lab.editing"), {str(n): side_name(n) for n in (0, 1)})
        first, rare = offered(setups[side])
        traces = [self._last_roll(*numbered) for numbered in enumerate(setups)]
        return {
            "ignored": join(map(notice, self.ignored)),
            "settings": join(
                setting(sides, str(side)) if len(setups) > 1 else None, map(self._field, first)
            ),
            "glance": at_a_glance(setups[side]),
            "more": folded(ui("lab.more"), tag("div.slot-settings", map(self._field, rare))),
            "controls": self._controls(),
            "report": join(notice(self.refused), narrate(traces[side], labels(setups[side]))),
            "chances": results(setups, [kept_face(trace) for trace in traces]),
        }

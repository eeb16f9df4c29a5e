"""What surrounds every beat: the bar, the title, the verdict and the way on."""

from markupsafe import Markup

from lessons.path.beat import Beat, Shown, Verdict
from lessons.path.figures import worded
from lessons.path.script import beats_for, minutes_from
from lessons.play.controls import button
from lessons.play.places import PATH_PAGE
from lessons.play.protocol import Go, View
from lessons.reference.character import Character
from lessons.rendering.drawings.art import icon
from lessons.text.french import typeset
from lessons.text.markup import Child, join, link, tag
from lessons.text.strings import ui

ONWARD, BACK = "onward", "back"
AFTER_THE_PATH = "table"


def href(beat: Beat) -> str:
    return f"{PATH_PAGE}?etape={beat.id}"


def turned(beat: Beat, me: Character, press: str) -> Go | None:
    beats = beats_for(me)
    rank = beats.index(beat) + {ONWARD: 1, BACK: -1}.get(press, len(beats))
    return Go(href(beats[rank])) if 0 <= rank < len(beats) else None


def leave() -> Markup:
    return link("./", icon("icon-close"), classes="tool", aria_label=ui("path.leave"))


def progress(beat: Beat, me: Character) -> Markup:
    beats = beats_for(me)
    rank, count = beats.index(beat) + 1, len(beats)
    words = ui("path.progress", rank=rank, count=count)
    return tag("progress", value=rank, max=count, aria_label=words)


def way_on(beat: Beat, me: Character, *, done: bool) -> Markup:
    words, look = ui("path.onward" if done else "path.skip"), "main" if done else "dim"
    if not turned(beat, me, ONWARD):
        return link(AFTER_THE_PATH, words, classes=f"chip.onward.{look}")
    return button(
        ONWARD, words, f"onward.{look}", data_anywhere="" if beat.kind == "fight" else None
    )


def _verdict(verdict: Verdict) -> Markup:
    seal = tag("span.seal", icon("icon-check" if verdict.good else "icon-cross"))
    words = tag("div", tag("b.title", verdict.title), " ", tag("p", verdict.why))
    return tag("div.outcome.good" if verdict.good else "div.outcome.bad", seal, words)


def screen(beat: Beat, me: Character, shown: Shown, *, text: bool = True) -> View:
    back = button(BACK, icon("icon-back"), "tool", aria_label=ui("path.back"))
    slots: dict[str, Child] = {
        "bar": (
            leave(),
            progress(beat, me),
            tag("small", ui("path.left", n=minutes_from(beat, me))) if beat.kind != "end" else None,
        ),
        "title": tag("h1", typeset(beat.title), tabindex=-1),
        "picture": shown.picture,
        "text": tag("p", worded(beat.text, me)) if beat.text and text else None,
        "act": shown.act,
        "report": _verdict(shown.verdict) if shown.verdict else None,
        "way": (back if turned(beat, me, BACK) else None, way_on(beat, me, done=shown.done)),
    }
    return {name: join(piece) for name, piece in slots.items()}

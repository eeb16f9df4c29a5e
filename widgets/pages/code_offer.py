"""The progress code, ready to copy, and a line that offers it where progress may be erased."""

from lessons.course.carried import Carried, carried_by
from lessons.course.code import code_of, order
from lessons.play.protocol import Saved
from lessons.rendering.drawings.art import icon
from lessons.text.markup import Child, link, tag
from lessons.text.strings import ui
from widgets.forms import Readout

CODE_STEP = "code"  # `revision?etape=code` opens on the code; `browser/page.js` links to it too


def copiable(code: str) -> Child:
    groups = (tag("span", group) for group in code.replace("-", "- ").split())
    copy = tag("button.chip", ui("revision.code.copy"), type="button", data_copy="")
    return tag("div.copiable", tag("p.code", groups), copy)


def has_progress(saved: Saved) -> bool:
    return carried_by(saved, order()) != Carried()


def _offer(saved: Saved) -> Child:
    """The stylesheet shows `.where-erased` only in a browser that erases."""
    if not has_progress(saved):
        return None
    return tag(
        "details.code-offer.where-erased",
        tag("summary", icon("icon-warn"), tag("span", ui("revision.code.offer"))),
        tag("p", ui("revision.code.erased")),
        copiable(code_of(saved)),
        link(f"revision?etape={CODE_STEP}", ui("revision.code.enter")),
    )


CODE_OFFER = Readout.form("@code-offer", _offer)


def _hand_in(saved: Saved) -> Child:
    return tag(
        "details.code-offer",
        tag("summary", icon("icon-teach"), tag("span", ui("revision.code.hand_in"))),
        tag("p", ui("revision.code.send")),
        tag("p.where-erased", ui("revision.code.erased")),
        copiable(code_of(saved)),
    )


# In every browser, since the path may be homework.
HAND_IN = Readout.form("@hand-in", _hand_in)

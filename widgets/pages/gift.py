"""The button that downloads the course's questions for Moodle."""

from dataclasses import dataclass, replace
from typing import Self

from lessons.course.trail import href
from lessons.play.controls import button, row
from lessons.play.protocol import Context, Fields, Play, Saved, View
from lessons.play.shuffling import paper_seed
from lessons.text.french import typeset
from lessons.text.markup import folded, link, tag
from lessons.text.strings import ui
from printables.gift import exported, gift, left_out
from widgets.effects import Download
from widgets.forms import Form
from widgets.page import Page, Request, compose

_KEY = "@gift"


@dataclass(frozen=True, kw_only=True, eq=False)
class GiftDownload(Play):
    seed: int

    @classmethod
    def open(cls, saved: Saved, context: Context) -> Self:
        return cls(saved=saved, seed=paper_seed(context.seed))

    def press(self, name: str, fields: Fields) -> Self:
        if name != "gift":
            return self
        file = Download(ui("gift.file", seed=str(self.seed)), gift(self.seed), "text/plain")
        return replace(self, effect=file)

    @property
    def view(self) -> View:
        return {
            "holds": tag("p", ui("gift.holds", n=len(exported()), seed=str(self.seed))),
            "controls": row(button("gift", ui("gift.download"), "main")),
        }


def gift_part(request: Request) -> Page:
    games = (tag("li", link(href(game), typeset(game.title))) for game in left_out())
    return compose(
        Form(_KEY, GiftDownload, _KEY),
        tag("p.story", ui("gift.import")),
        folded(ui("gift.left_out", n=len(left_out())), tag("ul.left-out", games)),
    )

"""One puzzle or one fight, on the whole screen."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from lessons.activities.grid.scenario import Scenario
from lessons.activities.grid.screen.stage import Exits
from lessons.course import course, trail
from lessons.play.protocol import Context, Play, Saved
from lessons.text.french import typeset
from lessons.text.markup import tag
from lessons.text.strings import ui
from widgets.forms import Form
from widgets.page import Page, Request, compose
from widgets.pages.section import asked_step

MAP = "jouer"


@dataclass(frozen=True)
class _WithExits:
    game: Scenario
    exits: Exits

    def open(self, saved: Saved, context: Context) -> Play:
        play: Any = self.game.open(saved, context)
        staged: Play = replace(play, exits=self.exits)
        return staged


@cache
def _page(game: Scenario) -> Page:
    after = trail.following(game)
    onward = (
        (trail.href(after), ui(f"map.next.{game.type}")) if after else (MAP, ui("map.next.map"))
    )
    exits = Exits(MAP, *onward, share=course.address(course.SHARING, game.id))
    form = Form(game.id, _WithExits(game, exits), game.id, "play.grid.alone")
    return compose(tag("h1.game-title.unseen", typeset(game.title), tabindex=-1), form)


def game_page(request: Request) -> Page:
    """`etape` names a game, or a step before it. `/defis` alone is the first that is unsolved."""
    blocks = course.lesson(request.page).blocks
    ids = [block.id for block in blocks]
    step, warning = asked_step(request, ids)
    unsolved = trail.first_to_do(request.saved, "defis") if request.page == "defis" else None
    later = (*blocks[ids.index(step) :], *blocks) if step else (unsolved, *blocks)
    return compose(warning, _page(next(one for one in later if isinstance(one, Scenario))))

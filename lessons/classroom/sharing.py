"""What a teacher can hand to pupils as a link, and the words that say where it leads."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlencode

from lessons.activities.grid.scenario import Scenario
from lessons.classroom.selection import choice_query, chosen_route
from lessons.course import course
from lessons.play.places import PATH_PAGE
from lessons.play.shuffling import paper_seed
from lessons.text.french import typeset
from lessons.text.strings import ui

SHARED_PAGES = (PATH_PAGE, *course.SECTIONS, *course.GAMES, "probabilites", course.ANNEX)


class Target(NamedTuple):
    page: str
    query: Mapping[str, str]
    title: str
    words: str

    @property
    def href(self) -> str:
        return f"{self.page}?{urlencode(self.query)}" if self.query else self.page


def stops(page: str) -> dict[str, str]:
    """What can be shared of a page, by id: its games, or else its steps."""
    if page in course.GAMES:
        games = (block for block in course.lesson(page).blocks if isinstance(block, Scenario))
        return {game.id: typeset(game.title) for game in games}
    return {name: typeset(title) for name, title in course.stops_on(page).items()}


def stop_holding(block_id: str) -> tuple[str, str] | None:
    """The page and the stop at which a pupil finds this block."""
    place = course.places().get(block_id)
    if not place or place.page not in SHARED_PAGES:
        return None
    holders = block_id, place.step.id if place.step else ""
    return place.page, next((name for name in holders if name in stops(place.page)), "")


def page_target(page: str, stop: str, seed: int | None) -> Target:
    title = ui(f"page.title.{page}")
    if page == PATH_PAGE:  # each pupil throws their own dice there
        return Target(page, {}, title, ui("sharing.opens.path"))
    query = ({"etape": stop} if stop else {}) | ({} if seed is None else {"graine": str(seed)})
    if not stop:
        return Target(page, query, title, ui("sharing.opens.page", page=title))
    name, kind = stops(page)[stop], page if page in course.GAMES else "step"
    return Target(page, query, name, ui(f"sharing.opens.{kind}", name=name, page=title))


def plan_target(plan: str, query: Mapping[str, str], seed: int | None) -> Target:
    """It always names its seed, so that a pupil meets the numbers of the printed sheet."""
    chosen = chosen_route(plan, query)
    blocks = [block for screen in chosen.screens for block in screen.blocks]
    choice, title = choice_query(plan, blocks), typeset(chosen.title)
    words = ui(
        "sharing.opens.choice" if choice else "sharing.opens.plan", name=title, n=len(blocks)
    )
    shared = {"plan": plan, **choice, "graine": str(paper_seed(seed))}
    return Target(course.ASSIGNMENT, shared, title, words)

"""The revision page's summary: what is acquired, what comes next, and what to go over."""

from functools import cache
from typing import NamedTuple

from markupsafe import Markup

from lessons.activities.quiz.attempts import miss_of
from lessons.activities.quiz.block import Quiz
from lessons.course import course
from lessons.course.carried import RELEASED_SCREENS
from lessons.course.path import beat_ids
from lessons.course.trail import star_count, trail
from lessons.play.mastery import OBJECTIVES, Miss, is_mastered
from lessons.play.own_numbers import chosen_character
from lessons.play.places import PATH_PAGE, path_place
from lessons.play.protocol import Saved
from lessons.reference.beliefs import beliefs
from lessons.rendering.drawings.art import icon
from lessons.rendering.prose import inline
from lessons.text.french import typeset
from lessons.text.markup import Child, folded, join, link, tag
from lessons.text.strings import ui

_ICONS = {"turn": "icon-dash", "attack": "icon-attack", "survive": "icon-life"}


@cache
def quizzes() -> dict[str, Quiz]:
    """Without the annex's: a beginner must never be sent to the other edition."""
    places = (
        (name, place) for name, place in course.places().items() if place.page != course.ANNEX
    )
    return {name: place.block for name, place in places if isinstance(place.block, Quiz)}


def missed(saved: Saved) -> dict[str, Miss]:
    return {name: miss for name in quizzes() if (miss := miss_of(saved, name))}


def next_missed(saved: Saved, after: str) -> str | None:
    """Another one, in the order of the course, then from its start again."""
    names = list(quizzes())
    if after in names:
        names = names[names.index(after) + 1 :] + names[: names.index(after)]
    return next((name for name in names if miss_of(saved, name)), None)


class _Objective(NamedTuple):
    name: str
    asked: list[Quiz]
    left: list[Quiz]
    played: int

    @classmethod
    def of(cls, saved: Saved, name: str) -> "_Objective":
        asked = [quiz for quiz in quizzes().values() if quiz.objective == name]
        left = [quiz for quiz in asked if not is_mastered(saved, quiz.id)]
        played = sum(name in game.objectives and is_mastered(saved, game.id) for game in trail())
        return cls(name, asked, left, played)

    @property
    def answered(self) -> int:
        return len(self.asked) - len(self.left)

    @property
    def done(self) -> int:
        """A puzzle or a fight stands in for a question, for up to half of them."""
        return min(len(self.asked), self.answered + min(self.played, len(self.asked) // 2))

    @property
    def reached(self) -> bool:
        return self.done == len(self.asked)

    @property
    def place(self) -> course.Place:
        return course.places()[(self.left or self.asked)[0].id]


def _row(href: str, symbol: str, title: Child, *under: Child, classes: str = "aim") -> Markup:
    words = tag("span.words", tag("b", title), " ", under)
    return link(href, icon(symbol), words, icon("icon-next"), classes=classes)


def _objective(one: _Objective) -> Markup:
    title, total = ui(f"revision.objective.{one.name}"), len(one.asked)
    count = ui("revision.count", n=one.answered, total=total)
    count = count if one.answered else ui("revision.to_discover", n=total)
    count += f" {ui('revision.played', n=one.played)}" if one.played else ""
    return _row(
        one.place.href,
        _ICONS[one.name],
        (title, (" ", tag("span.badge", ui("revision.mastered"))) if one.reached else None),
        tag("progress", value=one.done, max=total, aria_label=title),
        tag("small", count),
    )


def objectives(saved: Saved) -> Markup:
    stars = star_count(saved)
    earned = ui("revision.stars" if stars["n"] else "revision.no_stars", **stars)
    return tag(
        "div.aims",
        (_objective(_Objective.of(saved, name)) for name in OBJECTIVES),
        _row("jouer", "icon-star", ui("revision.games"), tag("small", earned)),
    )


def _path_is_done(saved: Saved) -> bool:
    return path_place(saved) in (beat_ids()[-1], RELEASED_SCREENS[-1])


def _acquired(saved: Saved) -> Markup:
    count = sum(is_mastered(saved, name) for name in quizzes())
    lines = [ui("revision.acquired", n=count)] if count else []
    if _path_is_done(saved):
        lines.insert(0, ui("revision.path_done"))
    if not lines:
        return tag("p", ui("revision.intro"))
    said = tag("div", tag("p", tag("b", lines[0])), (tag("p", line) for line in lines[1:]))
    return tag("div.acquired", icon(chosen_character(saved).portrait), said)


def _up_next(saved: Saved) -> Markup:
    aims = [_Objective.of(saved, name) for name in OBJECTIVES]
    waiting = next((one.place for one in aims if not one.reached), None)
    begun = any(is_mastered(saved, name) for name in quizzes())
    if not _path_is_done(saved) and (path_place(saved) or not begun):
        href, symbol, title = PATH_PAGE, "icon-table", ui(f"page.title.{PATH_PAGE}")
    elif waiting and waiting.step:
        title = ui("revision.in_chapter", step=typeset(waiting.step.title))
        href, symbol = waiting.href, "icon-learn"
    else:
        href, symbol, title = "jouer", "icon-fight", ui("revision.games")
    return _row(href, symbol, ui("revision.up_next"), tag("span", title), classes="aim.up-next")


def standing(saved: Saved) -> Markup:
    nothing = None if missed(saved) else tag("p.next", ui("revision.nothing_missed"))
    return join(_acquired(saved), _up_next(saved), objectives(saved), nothing)


def belief_reminder(quiz_id: str, miss: Miss) -> Markup:
    place = course.places()[quiz_id]
    lines = [
        tag("p", tag("b", ui(f"revision.belief.{side}")), " ", inline(text))
        for trap in filter(None, map(beliefs().get, miss.beliefs))
        for side, text in (("wrong", trap.wrong), ("right", trap.right))
    ]
    # Folded, since the right belief would answer the question.
    trap = folded(ui("revision.trap"), lines) if lines else None
    title = typeset(place.step.title) if place.step else ""
    return tag("div.reminder", trap, link(place.href, ui("revision.reread", step=title)))

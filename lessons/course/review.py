"""The revision page's summary: the chapter's objectives, and the beliefs to go over."""

from functools import cache

from markupsafe import Markup

from lessons.activities.quiz.block import Quiz
from lessons.course import course
from lessons.course.trail import star_count, trail
from lessons.play.mastery import OBJECTIVES, Miss, is_mastered, last_miss
from lessons.play.protocol import Saved
from lessons.reference.beliefs import beliefs
from lessons.rendering.prose import inline
from lessons.text.markup import join, link, tag
from lessons.text.strings import ui


@cache
def quizzes() -> dict[str, Quiz]:
    """Without the annex's: a beginner must never be sent to the other edition."""
    places = (
        (name, place) for name, place in course.places().items() if place.page != course.ANNEX
    )
    return {name: place.block for name, place in places if isinstance(place.block, Quiz)}


def missed(saved: Saved) -> dict[str, Miss]:
    return {name: miss for name in quizzes() if (miss := last_miss(saved, name))}


def _objective(saved: Saved, name: str) -> Markup:
    """A puzzle or a fight stands in for a question, for up to half of them."""
    asked = [quiz for quiz in quizzes().values() if quiz.objective == name]
    left = [quiz for quiz in asked if not is_mastered(saved, quiz.id)]
    played = sum(name in game.objectives and is_mastered(saved, game.id) for game in trail())
    title, answered = ui(f"revision.objective.{name}"), len(asked) - len(left)
    done = min(len(asked), answered + min(played, len(asked) // 2))
    left = left if done < len(asked) else []
    status = ui("revision.not_mastered" if left else "revision.mastered")
    count = ui("revision.count", n=answered, total=len(asked))
    count += f" {ui('revision.played', n=played)}" if played else ""
    return tag(
        "div.card.objective",
        tag(
            "div.card-title",
            tag("b", title),
            " ",
            tag("span.tag" if left else "span.badge", status),
        ),
        tag("progress", value=done, max=len(asked), aria_label=title),
        tag(
            "p",
            count,
            " ",
            link(course.places()[left[0].id].href, ui("revision.go")) if left else None,
        ),
    )


def objectives(saved: Saved) -> Markup:
    words = ui("puzzle.progress", **star_count(saved))
    cards = (_objective(saved, name) for name in OBJECTIVES)
    return join(cards, tag("div.reminder", link("jouer", words)))


def belief_reminder(quiz_id: str, miss: Miss) -> Markup:
    place = course.places()[quiz_id]
    traps = (inline(beliefs()[name].wrong) for name in miss.beliefs if name in beliefs())
    lines = [tag("p", tag("b", ui("revision.trap")), " ", trap) for trap in traps]
    title = place.step.title if place.step else ""
    return tag("div.reminder", lines, link(place.href, ui("revision.reread", step=title)))

"""The results on screen: the remarks, the mistakes to go over, and the table."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from markupsafe import Markup

from lessons.classroom.homework import results
from lessons.classroom.homework.pasted import Pasted, Pupil, Remark
from lessons.classroom.homework.results import Idea, Standing
from lessons.play.choices import Choice
from lessons.rendering.prose import label, say
from lessons.text.markup import Child, folded, join, tag
from lessons.text.strings import ui

OVERVIEW = "all"
MOST_COLUMNS = 12  # with more ideas than this, the table shows one part of the course at a time
_FIRST_MISTAKES = 3
_SIGNS = {Standing.MASTERED: "✓", Standing.MISSED: "✗", Standing.UNTRIED: "·"}


def _remark(remark: Remark) -> Markup:
    where = tag("b", ui("homework.line.number", line=remark.line))
    return tag("li", where, " ", tag("q", remark.text), " ", remark.cause)


def summary(pasted: Pasted) -> Child:
    pupils = pasted.pupils
    refused = [_remark(one) for one in pasted.remarks if one.refused]
    noted = [_remark(one) for one in pasted.remarks if not one.refused]
    done = sum(results.walked(pupil).state == "done" for pupil in pupils)
    finished = ui("homework.finished", n=done) if done else ui("homework.nobody_finished")
    return (
        tag("p.verdict.good", say("homework.read", n=len(pupils)), " ", finished)
        if pupils
        else None,
        (
            tag(f"div.remarks.{kind}", ui(f"homework.{kind}", n=len(lines)), tag("ul", lines))
            for kind, lines in (("refused", refused), ("noted", noted))
            if lines
        ),
    )


def _mistake(idea: Idea, who: Sequence[Pupil], tried: int) -> Markup:
    """Its link opens another tab, since leaving this page forgets the names."""
    project = tag(
        "a.go.quiet",
        ui("homework.project"),
        href=idea.projected,
        target="_blank",
        aria_label=ui("homework.project_named", title=idea.title),
    )
    names = ", ".join(pupil.name for pupil in who)
    words = (
        tag("b", idea.title),
        tag("p", label(idea.quiz.question().reminder)),
        folded(ui("homework.missed_by", n=len(who), tried=tried), tag("p", names)),
    )
    return tag("li", tag("b.count", len(who), aria_hidden="true"), tag("div", words), project)


def mistakes(pupils: Sequence[Pupil]) -> Child:
    items = [_mistake(idea, who, idea.tried_by(pupils)) for idea, who in results.to_go_over(pupils)]
    first, rest = items[:_FIRST_MISTAKES], items[_FIRST_MISTAKES:]
    nothing = "no_mistake" if results.ideas_met(pupils) else "no_question"
    return (
        tag("h3", ui("homework.go_over")),
        tag("ol.mistakes", first) if first else tag("p.next", ui(f"homework.{nothing}")),
        folded(ui("homework.more", n=len(rest)), tag("ol.mistakes", rest)) if rest else None,
    )


def parts_choice(ideas: Sequence[Idea]) -> Choice | None:
    parts = {OVERVIEW: ui("homework.overview")} | {idea.page: idea.part for idea in ideas}
    needed = len(ideas) > MOST_COLUMNS and len(parts) > 2
    return Choice("part", ui("homework.show"), parts, compact=True) if needed else None


def _sign(standing: Standing, count: int | None = None) -> Markup:
    seen = tag("span", _SIGNS[standing], aria_hidden="true")
    said = tag("span.unseen", " ", ui(f"homework.standing.{standing}"), " ")
    return tag(f"span.sign.{standing}", seen, (" ", count) if count else None, said)


class _Column(NamedTuple):
    title: Child
    cell: Callable[[Pupil], Child]
    total: Child = None
    look: str = "plain"


def _path(pupil: Pupil) -> Child:
    path, stars = results.walked(pupil), results.fight_stars(pupil)
    words: Child = ui(f"homework.path.{path.state}")
    if path.state == "begun":
        words = ui("homework.path.at", rank=path.rank, length=path.length)
    named = ui("homework.stars", n=stars)
    earned = tag("span.stars", "★" * stars, role="img", aria_label=named, title=named)
    return tag(f"span.walked.{path.state}", words), (" ", earned) if stars else None


def _idea_column(idea: Idea, pupils: Sequence[Pupil]) -> _Column:
    missed = len(idea.those(pupils, Standing.MISSED))
    return _Column(idea.title, lambda pupil: _sign(idea.standing(pupil)), missed, "idea")


def _part_column(ideas: Sequence[Idea], pupils: Sequence[Pupil]) -> _Column:
    def cell(pupil: Pupil) -> Child:
        counts = results.counts(ideas, pupil)
        tried = [one for one in (Standing.MASTERED, Standing.MISSED) if counts[one]]
        return [_sign(one, counts[one]) for one in tried] or _sign(Standing.UNTRIED)

    missed = sum(len(idea.those(pupils, Standing.MISSED)) for idea in ideas)
    return _Column(ideas[0].part, cell, missed, "part")


def _columns(pupils: Sequence[Pupil], shown: str) -> list[_Column]:
    ideas = results.ideas_met(pupils)
    by_page = {idea.page: [one for one in ideas if one.page == idea.page] for idea in ideas}
    if not parts_choice(ideas):
        middle = [_idea_column(idea, pupils) for idea in ideas]
    elif shown in by_page:
        return [_idea_column(idea, pupils) for idea in by_page[shown]]
    else:
        middle = [_part_column(part, pupils) for part in by_page.values()]
    games = _Column(ui("homework.column.games"), results.games_won, look="part")
    played = [games] if any(map(results.games_won, pupils)) else []
    return [_Column(ui("homework.column.path"), _path), *middle, *played]


def table(pupils: Sequence[Pupil], shown: str) -> Markup:
    columns = _columns(pupils, shown)
    titles = (tag(f"th.{one.look}", tag("span", one.title), scope="col") for one in columns)
    rows = (
        tag(
            "tr",
            tag("th", pupil.name, scope="row"),
            (tag(f"td.{one.look}", one.cell(pupil)) for one in columns),
        )
        for pupil in pupils
    )
    asked = any(one.total is not None for one in columns)
    totals = (tag(f"td.{one.look}", one.total) for one in columns)
    grid = tag(
        "table",
        tag("thead", tag("tr", tag("th", ui("homework.column.pupil"), scope="col"), titles)),
        tag("tbody", rows),
        tag("tfoot", tag("tr", tag("th", ui("homework.column.missed"), scope="row"), totals))
        if asked
        else None,
    )
    keys = [(_SIGNS[one], ui(f"homework.standing.{one}")) for one in Standing if asked]
    keys += [("★", ui("homework.stars_key"))] * any(map(results.fight_stars, pupils))
    return join(
        tag("p.signs", (tag("span", tag("b", sign), " ", words, " ") for sign, words in keys)),
        tag("div.roll-call", grid, role="region", tabindex=0, aria_label=ui("homework.by_pupil")),
    )

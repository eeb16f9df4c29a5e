"""The last screen of a fight: decisions on one side, dice on the other."""

from markupsafe import Markup

from encounter.state import State
from lessons.activities.grid.review import Review
from lessons.activities.grid.screen.panel import main, side
from lessons.activities.grid.screen.stage import Exits
from lessons.play.controls import button, row
from lessons.play.mastery import MOST_STARS
from lessons.rendering.drawings import art
from lessons.rendering.drawings.dice import die
from lessons.rendering.prose import say
from lessons.text.markup import Child, link, tag
from lessons.text.strings import ui

_MOST_DICE = 8


def star_marks(count: int) -> Markup:
    return art.stars(count, MOST_STARS, ui("puzzle.stars", n=count))


def way_on(exits: Exits | None) -> Markup | None:
    return exits and link(exits.onward, exits.onward_words, classes="chip.main")


def _banner(state: State, title: str, stars: int) -> Markup:
    faces = (
        tag("span" if one.standing else "span.fallen", art.icon(art.token_symbol(one.sheet)))
        for one in state.fighters
    )
    heading = tag("b.title", title, tabindex=-1, data_first="")
    return tag("div.banner-end", tag("div.faces-end", faces), heading, star_marks(stars))


def ending(state: State, review: Review, exits: Exits | None) -> Markup:
    won = bool(state.heroes_won)
    title = ui("fight.won" if won else "fight.drawn" if state.heroes_won is None else "fight.lost")
    costliest: Child = None
    if worst := review.costliest:
        again = button("retrial", (art.icon("icon-replay"), ui("fight.retrial.start")), "side")
        when = say("fight.review.when", round=worst.round)
        costliest = tag("div.mistake", tag("p", when, " ", worst.words), again)
    dice = (
        tag(
            "span.lucky" if roll.good else "span.unlucky",
            die(roll.face),
            art.icon("icon-check" if roll.good else "icon-cross"),
        )
        for roll in review.rolls[-_MOST_DICE:]
    )
    onward = way_on(exits) if won else None
    again = (side if onward else main)("redeal", ui("fight.redeal"))
    body = (
        tag("p.mentor", say("fight.mentor.says"), " ", review.defeat) if review.defeat else None,
        tag("b.part", ui("fight.review.decisions")),
        tag("p", review.decisions),
        costliest,
        tag("b.part", ui("fight.review.dice")),
        tag("div.rolls", dice, aria_hidden="true") if review.rolls else None,
        tag("p", review.luck),
    )
    close = button("close", art.icon("icon-back"), "tool", aria_label=ui("fight.review.back"))
    return tag(
        "div.ending.won" if won else "div.ending",
        close,
        _banner(state, title, review.stars),
        tag("div.body", body, tabindex=0, role="group", aria_label=ui("fight.review.title")),
        row(again, onward or (exits and link(exits.back, ui("game.to_map"), classes="chip.side"))),
        role="dialog",
        aria_label=title,
    )

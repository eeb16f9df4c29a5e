"""« Jouer »: the next thing to do, the learner's hero, and every game with its stars."""

from dataclasses import replace
from functools import cache

from markupsafe import Markup

from lessons.activities.grid.fight import Fight
from lessons.activities.grid.scenario import Scenario
from lessons.activities.grid.screen.ending import star_marks
from lessons.course import course, trail
from lessons.play import mastery
from lessons.play.protocol import Saved
from lessons.reference.heroes import heroes, playable
from lessons.rendering.drawings.arena import thumbnail
from lessons.rendering.drawings.art import icon, token_symbol
from lessons.text.french import typeset
from lessons.text.markup import Child, join, link, tag
from lessons.text.strings import catalogue, ui
from widgets.forms import Readout
from widgets.frame import heading, page_cards, page_title
from widgets.page import Page, Request, compose


def _heroes(chosen: str) -> Markup:
    def choice(name: str) -> Markup:
        calling = catalogue("map").get(f"map.class.{name}", "")
        words = icon(f"token-{name}"), tag("b", heroes()[name].name), " ", tag("small", calling)
        return link(f"jouer?heros={name}", words, aria_current="true" if name == chosen else None)

    return join(tag("div.kicker", ui("map.hero")), tag("div.heroes", map(choice, playable())))


@cache
def _picture(game: Scenario) -> Markup:
    return tag("span.picture", thumbnail(game.setting))


def _kind(game: Scenario) -> str:
    if not isinstance(game, Fight):
        return ui("map.kind.puzzle")
    if not game.heroes:
        return ui("map.kind.guided" if game.guided else "map.kind.free")
    rooms = [one.id for one in trail.trail() if isinstance(one, Fight) and one.heroes]
    return ui("map.kind.dungeon", rank=rooms.index(game.id) + 1)


def _card(game: Scenario, hero: str, kicker: str, end: Child, classes: str) -> Markup:
    shown = game.for_hero(hero) if isinstance(game, Fight) else game
    foes = (icon(token_symbol(f.sheet)) for f in shown.setting.fighters if not f.sheet.hero)
    words = (
        tag("small", kicker),
        " ",
        tag("b", typeset(game.title)),
        " ",
        tag("span.foes", foes, end),
    )
    return link(
        trail.href(game),
        _picture(shown),
        tag("span.words", words),
        icon("icon-next"),
        classes=classes,
    )


def _map(saved: Saved) -> Child:
    hero = chosen if (chosen := mastery.chosen_hero(saved)) in playable() else playable()[0]
    up_next = trail.first_to_do(saved)

    def standing(game: Scenario) -> Markup:
        stars = mastery.stars(saved, game.id)
        return (
            tag("span.yours", ui("map.yours"))
            if game is up_next and not stars
            else star_marks(stars)
        )

    def tile(game: Scenario) -> Markup:
        words = _picture(game), tag("b", typeset(game.title)), " ", standing(game)
        return link(trail.href(game), words, aria_current="step" if game is up_next else None)

    counts = trail.star_count(saved)
    total = tag(
        "span",
        icon("icon-star"),
        ui("map.total", **counts),
        role="img",
        aria_label=ui("map.total_stars", **counts),
    )
    first = (
        _card(up_next, hero, f"{ui('map.up_next')} · {_kind(up_next)}", None, "bout.next-up")
        if up_next
        else tag("p", ui("map.all_done"))
    )
    parts: list[Child] = [tag("div.total", total), first, _heroes(hero)]
    for title, puzzles, fight in trail.stretches():
        parts += (
            (tag("h2.ruled", typeset(title)), tag("div.tiles", map(tile, puzzles)))
            if puzzles
            else ()
        )
        parts += [_card(fight, hero, _kind(fight), standing(fight), "bout")] if fight else []
    return parts


@cache
def _page() -> Page:
    shown = replace(Readout.form("@map", _map), look="trail")
    projected = (
        link(f"{page}?projection=1", ui(f"map.project.{page}"), classes="go.quiet")
        for page in course.GAMES
    )
    return compose(
        heading(page_title("jouer")), shown, page_cards(["labo"]), tag("p.way-on", projected)
    )


def map_page(request: Request) -> Page:
    return _page()

"""The 20-minute path: which beat an address opens, and the forms that make its screen."""

from lessons.course import course
from lessons.course.path import first_fight
from lessons.parsing.fields import excerpt
from lessons.path.beat import Beat
from lessons.path.chooser import Choosing
from lessons.path.ending import Ending, Fighting
from lessons.path.play import Beating
from lessons.path.script import BEATS, beat_named, beats_for, resumed_beat, script
from lessons.play import places
from lessons.play.controls import notice
from lessons.play.own_numbers import HERO, chosen_character
from lessons.text.french import typeset
from lessons.text.markup import link, tag
from lessons.text.strings import ui
from widgets.forms import Form
from widgets.frame import heading, page_title
from widgets.page import Page, Request, compose
from widgets.pages.code_offer import HAND_IN
from widgets.pages.take_away import TAKE_AWAY


def _forms(beat: Beat) -> tuple[Form, ...]:
    """Each beat has its own key, so that a late press never reaches the next one."""
    if beat.kind == "hero":
        return (Form(beat.id, Choosing(beat), HERO),)
    if beat.kind == "end":
        return (Form(beat.id, Ending(beat, first_fight())), TAKE_AWAY, HAND_IN)
    return (Form(beat.id, Beating(beat), BEATS),)


def _screen(beat: Beat) -> Page:
    if beat.kind == "fight":
        fight = first_fight()
        forms: tuple[Form, ...] = (
            Form(beat.id, Fighting(beat, fight), fight.id, "play.grid.alone.on-path"),
        )
        html = tag("h1.game-title.unseen", typeset(beat.title), tabindex=-1) + forms[0].html
    else:
        forms = _forms(beat)
        html = tag(f"div.beat.is-{beat.kind}", (form.html for form in forms))
    return Page(html, forms, place=lambda _: places.at_beat(beat.id))


def _in_the_chapter(step: str) -> Page | None:
    step = moved.step if (moved := script().moved.get(step)) else step
    if not (place := course.places().get(step)) or place.page == places.PATH_PAGE:
        return None
    there = course.address(place.page, step)
    way = tag("p.way-on", link(there, ui("path.moved_link"), classes="go"))
    return Page(heading(page_title(places.PATH_PAGE), ui("path.moved")) + way, redirect=there)


def express_page(request: Request) -> Page:
    """With no `etape`, it resumes. A hero named in the address need not be chosen again."""
    me, asked = chosen_character(request.saved, request.display.hero), request.query.get("etape")
    if asked and (beat := beat_named(asked, me)):
        return _screen(beat)
    if asked and (moved := _in_the_chapter(asked)):
        return moved
    chooser, first, *_ = beats_for(me)
    resumed = resumed_beat(request.saved, me) or chooser
    warning = notice(ui("path.unknown", step=excerpt(asked))) if asked else None
    return compose(
        warning, _screen(first if resumed is chooser and request.display.hero else resumed)
    )

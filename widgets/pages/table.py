"""« À la table »: for the game itself."""

from lessons.activities.table.play import TABLE, TablePlay
from lessons.play.own_numbers import chosen_character
from lessons.rendering.prose import say
from lessons.text.markup import link, tag
from lessons.text.strings import ui
from widgets.forms import Form
from widgets.frame import page_title
from widgets.page import Page, Request, compose
from widgets.pages.take_away import TAKE_AWAY

_TITLE = tag("h1.aside", page_title("table"), tabindex=-1)
_TABLE = Form("table", TablePlay, TABLE, "at-table", _TITLE)


def table_page(request: Request) -> Page:
    character = chosen_character(request.saved, request.display.hero)
    links = tag(
        "div.table-links",
        tag("p", say("table.who", name=character.name, calling=character.calling.name)),
        None if character.own else tag("p", tag("small", ui("table.borrowed"))),
        link("fiche", ui("table.own_numbers")),
        link("express?etape=samedi-heros", ui("table.change_hero")),
        link("glossaire", ui("table.glossary")),
    )
    return compose(_TABLE, TAKE_AWAY, links)

"""The table as one HTML file, which asks nothing of any network."""

import re
from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path

from markupsafe import Markup

from lessons.activities.table.screen import Screen
from lessons.activities.table.view import table_view
from lessons.reference.character import Character
from lessons.rendering.prose import say
from lessons.text.french import fold
from lessons.text.markup import join, tag
from lessons.text.strings import ROOT, ui
from printables.document import attribution
from printables.table_art import symbols_for
from printables.table_card import card_body, card_styles

_HERE = Path(__file__).parent
_SHARED = ROOT / "lessons" / "rendering" / "assets"


@cache
def _script() -> Markup:
    """The modules, end to end: a file has no address from which to import one."""
    paths = (_HERE / "table_script" / f"{name}.js" for name in ("rules", "moment", "page"))
    code = "".join(path.read_text(encoding="utf-8") for path in paths)
    return Markup(re.sub(r"^import [^;]*;\n|^export ", "", code, flags=re.MULTILINE))


@cache
def _styles() -> Markup:
    paths = _SHARED / "1-book.css", _SHARED / "8-table.css", _HERE / "table_file.css"
    return Markup("".join(path.read_text(encoding="utf-8") for path in paths)) + card_styles()


def _meta(**attributes: str) -> Markup:
    return Markup(tag("meta", **attributes).removesuffix("</meta>"))


def _head(character: Character) -> Markup:
    digest = b64encode(sha256(_script().encode()).digest()).decode()
    policy = (
        f"default-src 'none'; script-src 'sha256-{digest}'; style-src 'unsafe-inline';"
        " base-uri 'none'; form-action 'none'"
    )
    return tag(
        "head",
        _meta(charset="utf-8"),
        _meta(http_equiv="Content-Security-Policy", content=policy),
        _meta(name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", ui("table.file.title", name=character.name)),
        tag("style", _styles()),
    )


def file_name(kind: str, character: Character) -> str:
    """Only the letters and digits of the learner's name, which any system takes."""
    return "-".join([kind, *re.findall(r"[^\W_]+", fold(character.name))]) + ".html"


def _store(character: Character) -> str:
    """All local files may share one storage, so each sheet has its own key."""
    sheet = f"{character.class_id} {character.hp} {character.name}"
    return f"art-de-la-guerre.table.{sha256(sheet.encode()).hexdigest()[:12]}"


def table_file(character: Character) -> str:
    """It shows the card until its script runs, which in an iPhone's preview is never."""
    slots = (
        tag(f"div.slot-{name}", html, role="status" if name == "report" else None)
        for name, html in table_view(Screen(None), character).items()
    )
    table = tag(
        "div.at-table",
        tag("h1.aside", ui("table.file.title", name=character.name)),
        slots,
        tag("p.whose", say("table.who", name=character.name, calling=character.calling.name)),
        tag("p.notice.forgetful", ui("table.file.forgetful"), hidden=""),
        data_store=_store(character),
        data_max=character.hp,
    )
    still = tag("div.still", tag("p.notice", ui("table.file.still")), card_body(character))
    shown = join(table, still)
    main = tag("main.book", shown, attribution(), symbols_for(shown))
    body = tag("body", main, tag("script", _script(), type="module"))
    return f"<!DOCTYPE html>\n{tag('html', _head(character), body, lang='fr')}\n"

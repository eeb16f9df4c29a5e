"""What every slide is made of: a title over a body, and the box that holds an answer."""

from markupsafe import Markup

from lessons.classroom.slides.paging import is_short, paginate
from lessons.parsing.fields import excerpt
from lessons.text.french import typeset
from lessons.text.markup import Child, join, tag
from lessons.text.strings import ui

LONGEST_TITLE = 48


def titled(kind: str, title: str, *body: Child) -> Markup:
    return tag(f"div.sheet.{kind}", tag("h1", excerpt(typeset(title), LONGEST_TITLE)), body)


def flowing(title: str, page: Markup) -> Markup:
    """A page that `paginate` has cut."""
    return titled("plain", title, tag("div.flow.short" if is_short(page) else "div.flow", page))


def text_pages(title: str, *html: Child) -> list[Markup]:
    return [flowing(title, page) for page in paginate(join(html))]


def beside_picture(picture: Markup, *words: Child) -> Markup:
    return tag("div.beside-picture", picture, tag("div.words", words))


def answer_box(*html: Child) -> Markup:
    return tag("div.answer", tag("h2", ui("slides.answer")), html)

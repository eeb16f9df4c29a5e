"""The form in which a teacher pastes the pupils' codes. It stores nothing, anywhere."""

from dataclasses import dataclass, field, replace
from typing import Self

from markupsafe import Markup

from lessons.classroom.homework import screen
from lessons.classroom.homework.pasted import MOST_CHARACTERS, MOST_LINES, Pasted, read_pasted
from lessons.classroom.homework.results import ideas_met
from lessons.classroom.homework.spreadsheet import spreadsheet
from lessons.play.controls import CHANGE, button, notice, row, setting
from lessons.play.protocol import Context, Fields, Play, Saved, View
from lessons.text.markup import Child, join, tag
from lessons.text.strings import ui
from lessons.text.typed import TypingError
from widgets.effects import Download
from widgets.forms import Form
from widgets.page import Page, Request, compose

_KEY = "@homework"


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Homework(Play):
    text: str | None = ""  # `None` for one too long to send back: the browser keeps it
    pasted: Pasted = field(default_factory=Pasted)
    refused: str | None = None
    part: str = screen.OVERVIEW

    @classmethod
    def open(cls, saved: Saved, context: Context) -> Self:
        return cls(saved=saved)

    def press(self, name: str, fields: Fields) -> Self:
        text, blank = fields.get("codes", ""), type(self)(saved=self.saved)
        if name == "forget" or (name == CHANGE and not text.strip()):
            return blank
        try:
            pasted = read_pasted(text)
        except TypingError as error:
            kept = text if len(text) <= MOST_CHARACTERS else None
            return replace(blank, text=kept, refused=str(error))
        read = replace(blank, text=text, pasted=pasted, part=fields.get("part", screen.OVERVIEW))
        if name == "csv" and pasted.pupils:
            file = Download(ui("homework.csv.file"), spreadsheet(pasted.pupils), "text/csv")
            return replace(read, effect=file)
        return read

    def _field(self) -> Markup:
        box = tag(
            "textarea",
            "\n",  # HTML drops the first one, which would shift the lines' numbers
            self.text,
            name="codes",
            rows=5,
            placeholder=ui("homework.example"),
            spellcheck="false",
            autocomplete="off",
            autocapitalize="off",
            data_do=CHANGE,
            data_as_typed="" if self.text is None else None,
        )
        return tag("label.pasted", tag("span", ui("homework.field", limit=MOST_LINES)), box)

    def _tools(self) -> Child:
        choice = screen.parts_choice(ideas_met(self.pasted.pupils))
        part = self.part if choice and self.part in choice.options else screen.OVERVIEW
        menu = setting(choice, part) if choice else None
        return (
            tag("h3", ui("homework.by_pupil")),
            tag("div.fields", menu, row(button("csv", ui("homework.csv.download")))),
        )

    @property
    def view(self) -> View:
        pupils = self.pasted.pupils
        forget = button("forget", ui("homework.forget")) if self.text != "" else None
        return {
            "codes": self._field(),
            "controls": row(button("read", ui("homework.take"), "main"), forget),
            "report": join(notice(self.refused), screen.summary(self.pasted)),
            "mistakes": join(screen.mistakes(pupils) if pupils else None),
            "tools": join(self._tools() if pupils else None),
            "table": screen.table(pupils, self.part) if pupils else join(),
        }


_FORM = Form(_KEY, Homework, _KEY, "bare.homework", steady=True)


def homework_part(request: Request) -> Page:
    return compose(_FORM, tag("p.story", ui("homework.privacy")))

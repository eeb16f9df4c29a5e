"""The laboratory."""

from lessons.activities.lab.play import LAB, LabPlay
from lessons.text.markup import tag
from lessons.text.strings import ui
from widgets.forms import Form
from widgets.frame import heading
from widgets.page import Page, Request, compose


def lab_page(request: Request) -> Page:
    return compose(
        heading(ui("lab.title"), ui("lab.intro")),
        Form(LAB, LabPlay, LAB, "play.exercise.lab"),
        tag("p.story", ui("lab.share")),
    )

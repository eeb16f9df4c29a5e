"""The drawn slides of `content_fr/slides/`, by the id of the block that each stands for."""

from fractions import Fraction
from functools import cache
from typing import Annotated, Any

from markupsafe import Markup
from pydantic import Field

from lessons.activities.quiz.block import Quiz
from lessons.activities.quiz.question import NumberQuestion, Question
from lessons.activities.quiz.template import fill
from lessons.classroom.slides.drawn.panel import Panel, panels
from lessons.classroom.slides.drawn.scenes import Scene
from lessons.classroom.slides.layout import LONGEST_TITLE, titled
from lessons.parsing.fields import Flag, Id, Many, Model, Positive, Text, Unique
from lessons.parsing.validation import read_model
from lessons.rendering.prose import prose
from lessons.text.markup import tag
from lessons.text.strings import CONTENT

Heading = Annotated[str, Field(min_length=1, max_length=LONGEST_TITLE)]
Templates = dict[str, Any] | list[dict[str, Any]]


class DrawnRule(Model):
    """It is shown in place of the block's text."""

    title: Heading
    lead: Text | None = None
    panels: Many[Panel]
    across: Positive | None = None
    foot: Text | None = None

    def html(self) -> Markup:
        return titled(
            "rule",
            self.title,
            tag("div.lead", prose(self.lead)) if self.lead else None,
            panels(self.panels, self.across),
            tag("div.foot", prose(self.foot)) if self.foot else None,
        )


def _amended(old: Any, new: Any) -> Any:
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return old | {key: _amended(old.get(key), value) for key, value in new.items()}


class DrawnCards(Model):
    """One of the `pictures` for each card, and how many cards each of the `slides` holds."""

    pictures: Many[Panel]
    slides: Many[Positive] = ()
    across: Positive = 1


class DrawnQuestion(Unique):
    """A panel beside the question, and one beside its answer, filled with its `{numbers}`.

    A question with situations lists one panel for each, or one for all. With `keep`, the answer's
    panel starts from the question's, and `answered` gives only what changes.
    """

    title: Heading
    asked: Templates
    answered: Templates
    keep: Flag = False

    def pictures(self, quiz: Quiz, question: Question) -> tuple[Markup, Markup]:
        numbers: dict[str, int | Fraction] = {}
        rank = 0
        if isinstance(question, NumberQuestion):
            numbers = {**question.numbers, "answer": question.answer}
        else:
            rank = [situation.options for situation in quiz.situations].index(question.listed)
        asked, answered = (
            one[rank] if isinstance(one, list) else one for one in (self.asked, self.answered)
        )
        before, after = (
            panels([Panel.model_validate(fill(one, numbers))])
            for one in (asked, _amended(asked, answered) if self.keep else answered)
        )
        return before, after


class DrawnTrial(Model):
    """`lead` is shown in place of the exercise's text, and `scene` follows what is played."""

    title: Heading
    lead: Text | None = None
    scene: Scene | None = None


class Catalogue(Unique):
    """`pictures` and `cards` go with a block's own words, which `rules` replace."""

    pictures: dict[Id, Many[Panel]] = Field(default_factory=dict)
    cards: dict[Id, DrawnCards] = Field(default_factory=dict)
    rules: dict[Id, DrawnRule] = Field(default_factory=dict)
    questions: dict[Id, DrawnQuestion] = Field(default_factory=dict)
    trials: dict[Id, DrawnTrial] = Field(default_factory=dict)


NOTHING_DRAWN = Catalogue()


@cache
def catalogue() -> Catalogue:
    files = sorted((CONTENT / "slides").glob("*.yaml"))
    parts = [read_model(Catalogue, file.read_bytes()) for file in files]
    return Catalogue.model_construct(
        pictures={name: one for part in parts for name, one in part.pictures.items()},
        cards={name: one for part in parts for name, one in part.cards.items()},
        rules={name: one for part in parts for name, one in part.rules.items()},
        questions={name: one for part in parts for name, one in part.questions.items()},
        trials={name: one for part in parts for name, one in part.trials.items()},
    )

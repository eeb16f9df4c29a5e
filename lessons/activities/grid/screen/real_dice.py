"""« J'ai un vrai dé »: a confirmed command asks for the learner's own dice, a handful at a time."""

from typing import NamedTuple

from markupsafe import Markup

from encounter.commands import Command, Verb
from encounter.engine import apply
from lessons.activities.grid.fight_log import FightLog
from lessons.activities.grid.screen.drawers import drawer
from lessons.activities.grid.screen.panel import main, side
from lessons.activities.grid.throws import Handful, handfuls
from lessons.play.controls import DICE, row, spent_field
from lessons.rendering.drawings.dice import die
from lessons.rendering.prose import say
from lessons.text.markup import Child, tag
from lessons.text.strings import ui
from lessons.text.typed import TypingError, read_faces
from resolver.attack import AttackJudged
from resolver.dice import Faces, Scripted


class Asking(NamedTuple):
    command: Command
    faces: Faces  # so far
    wanted: Handful
    judged: AttackJudged | None  # the attack whose damage it is


def next_handful(log: FightLog, command: Command, faces: Faces = ()) -> Asking | None:
    """The application throws those of the others that come before it."""
    state = log.now.state
    if (
        state.pending
        and state.asked.on
        and not command.targets
        and command.verb is not Verb.KNOCK_OUT
    ):
        return None  # what follows a Shield, or a reaction kept, is the foe's
    dice, thrown = Scripted(faces, then=log.dice()), 0
    trace = apply(state, command, dice).trace
    judged = next((event for event in trace if isinstance(event, AttackJudged)), None)
    for handful in handfuls(trace):
        if handful.own and thrown >= len(faces):
            return Asking(
                command,
                dice.faces[:thrown],
                handful,
                judged if handful.purpose == "damage" else None,
            )
        thrown += handful.number
    return None


def with_typed(asking: Asking, typed: str) -> Faces:
    """Exactly the dice that were asked for."""
    faces, (number, sides, *_) = read_faces(typed), asking.wanted
    if len(faces) != number:
        raise TypingError(ui("game.real.count", n=number, sides=sides))
    for face in (face for face in faces if not 1 <= face <= sides):
        raise TypingError(ui("play.bad_face", face=face, sides=sides))
    return asking.faces + faces


def asking_drawer(asking: Asking, typed: str, error: Child) -> Markup:
    number, sides, purpose, _ = asking.wanted
    title = ui("game.real.roll", n=number, sides=sides, purpose=ui(f"game.real.for.{purpose}"))
    blank = tag("span.dice", [die(None, sides)] * min(number, 4), aria_hidden="true")
    field = spent_field(DICE, ui("game.real.field", n=number, sides=sides), typed, data_first="")
    return drawer(
        title,
        tag("p", say(f"game.real.{hit.outcome}", total=hit.roll.total, ac=hit.armor))
        if (hit := asking.judged)
        else None,
        tag("div.asking", blank, field),
        tag("p.verdict.bad", error, role="alert") if error else None,
        row(main("typed", ui("game.real.ok")), side("virtual", ui("game.real.off"))),
        closes=not asking.faces,  # a d20 that has been read cannot be taken back
        look=".typing",
    )

"""How an exercise is laid out on the wall."""

from typing import Any

from markupsafe import Markup

from lessons.activities.exercises.attacks import AttackTry, CoverTry, D20Try
from lessons.activities.exercises.base import Exercise, Moment
from lessons.activities.exercises.dying import DeathTry
from lessons.activities.exercises.play import settings
from lessons.activities.exercises.probability.counting import Revealing
from lessons.activities.exercises.probability.sampling import PoolTry, SimulationTry
from lessons.activities.exercises.run import choices_of
from lessons.classroom.slides.drawn.catalogue import DrawnTrial
from lessons.classroom.slides.drawn.scenes import Scene, cover_picture
from lessons.classroom.slides.layout import answer_box, titled
from lessons.classroom.slides.paging import fits
from lessons.classroom.slides.trial import FORCED, RESET, Trial
from lessons.play.controls import button, row
from lessons.play.tallies import Tally
from lessons.rendering.prose import prose
from lessons.text.french import number
from lessons.text.markup import Child, tag
from lessons.text.strings import ui
from resolver.d20 import Cover

_CHARTS = Revealing | PoolTry | SimulationTry
_FEW = 3  # settings, or moves
_DUELS = AttackTry | CoverTry | DeathTry | D20Try


def opens_on_its_text(exercise: Exercise[Any]) -> bool:
    """Whether the text needs a slide of its own, before the one that is played."""
    roomy = len(choices_of(exercise)) <= _FEW
    return bool(exercise.text) and not (roomy and fits(prose(exercise.text or ""), room=3.5))


def _moment(trial: Trial) -> Moment[Any]:
    run = trial.run
    if not trial.played:  # with a tally, even an empty one, the faces are shown marked
        return Moment(run.state, run.picks, None, None, {"": Tally(), **trial.tallies})
    return Moment(run.state, run.picks, run.last, run.turns[-1].move, trial.tallies)


def _controls(trial: Trial) -> tuple[Markup, Markup]:
    """The move that is due is the bar's."""
    run, due = trial.run, trial.due
    finishing = bool(due and due.follows)
    hidden = (due and due.name, "reveal" if isinstance(run.exercise, _CHARTS) else None)
    others = (move for move in run.moves.values() if move.name not in hidden)
    moves = (button(move.name, move.label) for move in others if move.follows or not finishing)
    roomy = len(run.moves) <= _FEW and not finishing
    forcing = FORCED.items() if roomy and trial.asks_dice and run.opens_on_a_d20() else ()
    forced = (button(name, ui("slides.force", face=face)) for name, face in forcing)
    again = button(RESET, ui("play.reset"), "quiet") if trial.asks_dice and trial.played else None
    chosen = settings(run.exercise, tuple(run.picks.values()))
    return tag("div.settings", chosen), row(moves, forced, again)


def _guess(trial: Trial) -> Child:
    if not (guess := trial.guess):
        return None
    asked = tag("p.asked", guess.question)
    if not trial.guessed:
        return asked
    return asked, answer_box(tag("p.solved", number(guess.answer)), tag("p", guess.why))


def _words(trial: Trial, now: Moment[Any]) -> Child:
    exercise = trial.run.exercise
    if not now.last:
        empty = isinstance(exercise, PoolTry)
        return tag("p.how", ui("slides.pool_how")) if empty else _guess(trial)
    report = exercise.report(now, now.last)
    if isinstance(exercise, Revealing | PoolTry):
        made_up = tag("p.how", ui("slides.simulated")) if trial.simulated else None
        report = answer_box(report), made_up
    return tag("div.outcome-told", report, data_key=f"step {len(trial.steps)}")


def _acted(scene: Scene, exercise: Exercise[Any], now: Moment[Any]) -> Scene:
    if isinstance(exercise, AttackTry):
        struck, slain = bool(now.state.hit) or now.move == "damage", not now.state.target.hp
        acted = {"struck": struck and not slain, "down": scene.right if slain else None}
        return scene.model_copy(update=acted)
    return scene


def _stage(trial: Trial, drawn: DrawnTrial | None, now: Moment[Any]) -> Child:
    exercise = trial.run.exercise
    if isinstance(exercise, CoverTry):
        return cover_picture(Cover(now.picks["cover"]))
    scene = _acted(drawn.scene, exercise, now).html() if drawn and drawn.scene else None
    return scene, exercise.scene(now)


def staged(title: str, drawn: DrawnTrial | None, trial: Trial) -> Markup:
    exercise, now = trial.run.exercise, _moment(trial)
    title = drawn.title if drawn else exercise.title or title
    asking = trial.guess and not trial.guessed  # the odds would give the answer away
    stage, words = _stage(trial, drawn, now), _words(trial, now)
    chances = tag("div.chances", None if asking else exercise.chances(now))
    controls = tag("div.controls", _controls(trial))
    text = drawn.lead if drawn and drawn.lead else exercise.text
    lead = None if opens_on_its_text(exercise) else tag("div.lead", prose(text or ""))
    if not isinstance(exercise, _CHARTS | _DUELS):
        recalled = prose(text or "") if trial.guess and not lead else None  # the guess needs it
        results = tag("div.results.fitted", recalled, tag("div.stage", stage), words, chances)
        return titled("trial.panelled", title, lead, tag("div.columns", controls, results))
    both = tag("div.columns", tag("div.stage", stage), tag("div.words", words))
    kind = "charted" if isinstance(exercise, _CHARTS) else "duel"
    return titled(f"trial.{kind}", title, lead, tag("div.fitted", both, chances), controls)

"""What a puzzle shows."""

from fractions import Fraction
from string import ascii_uppercase

from markupsafe import Markup

from encounter.commands import Verb
from encounter.engine import apply
from encounter.events import Provoked
from lessons.activities.grid.puzzle_play import PuzzlePlay
from lessons.activities.grid.screen import telling
from lessons.activities.grid.screen.drawers import common_drawer, drawer, entry, in_full
from lessons.activities.grid.screen.ending import star_marks, way_on
from lessons.activities.grid.screen.menus import FINISH
from lessons.activities.grid.screen.panel import BAD, GOOD, Panel, main, side
from lessons.activities.grid.screen.preview import preview
from lessons.activities.grid.screen.stage import Exits, stage
from lessons.activities.grid.words import command_label
from lessons.play import mastery
from lessons.play.controls import button, row
from lessons.play.help import HELP, help_shown
from lessons.play.protocol import View
from lessons.rendering.drawings import arena
from lessons.rendering.drawings.art import icon
from lessons.rendering.prose import label, led, prose, say
from lessons.text.french import percent, typeset
from lessons.text.markup import Child, link, tag
from lessons.text.strings import ui

_STEPS_SHOWN = 5


def _in_a_hundred(share: Fraction) -> str:
    return percent(share).removesuffix("%").strip()


def _plan(play: PuzzlePlay, most: int | None = None) -> Markup:
    steps = []
    for state, command in zip(play.states, play.plan, strict=False):
        risky = any(isinstance(event, Provoked) for event in apply(state, command, None).trace)
        steps.append(command_label(state, command) + (" " + ui("puzzle.risky")) * risky)
    if most and len(steps) > most:
        steps = ["…", *steps[-most:]]
    return say("puzzle.plan", steps=" ; ".join(steps) or ui("puzzle.nothing"))


def _route(play: PuzzlePlay) -> Child:
    squares = [state.active.square for state in play.states[:1]]
    squares += (
        square for command in play.plan if command.verb is Verb.MOVE for square in command.path
    )
    return (
        arena.line("trail", [*map(arena.centre, squares)], short=20, head=False)
        if squares[1:]
        else None
    )


def _more_help(play: PuzzlePlay) -> tuple[str, str]:
    return (
        ("hint", ui(f"puzzle.help.{HELP[play.help]}"))
        if play.help < len(HELP)
        else ("open help", ui("puzzle.help.again"))
    )


def _planning(play: PuzzlePlay) -> Panel:
    if not play.plan:
        words = prose(play.puzzle.text) if play.puzzle.text else say("puzzle.how")
        return Panel(words, typeset(play.puzzle.title), buttons=(side(*_more_help(play)),))
    submit = (
        side(FINISH, ui("puzzle.grade")) if play.action_left else main("grade", ui("puzzle.grade"))
    )
    buttons = submit, side("undo", ui("puzzle.undo"))
    left = tag("small.how", ui("puzzle.action_left")) if play.action_left else None
    last, you = play.plan[-1], play.puzzle.you
    trails = {you: (play.states[-2].active.square, *last.path)} if last.verb is Verb.MOVE else {}
    return Panel(
        (_plan(play, _STEPS_SHOWN), left), buttons=buttons, marks=_route(play), trails=trails
    )


def _meter(name: str, share: Fraction) -> Markup:
    fill = tag("i", style=f"width:{float(100 * share):.0f}%")
    return tag("div.meter", tag("span", name), tag("span.gauge", fill), aria_hidden="true")


def _graded(play: PuzzlePlay) -> Panel:
    puzzle = play.puzzle
    yours, best = puzzle.chance(play.plan), puzzle.best.odds
    numbers = {"yours": _in_a_hundred(yours), "best": _in_a_hundred(best)}
    roll, again = ("roll", ui("puzzle.roll")), ("retry", ui("puzzle.retry"))
    if yours < best:
        meters = _meter(ui("puzzle.yours"), yours), _meter(ui("puzzle.best"), best)
        buttons: tuple[Markup, ...] = main(*again), side(*_more_help(play)), side(*roll)
        words: Child = tag("p", say("puzzle.beaten", **numbers)), meters
        return Panel(
            words, ui("puzzle.not_yet"), BAD, buttons=buttons, marks=_route(play), whole=True
        )
    stars = mastery.stars(play.saved, puzzle.id)
    why = tag("small", " ", ui("puzzle.third_star")) if stars < mastery.MOST_STARS else None
    words = tag("p", say("puzzle.won", **numbers), why), led("", None, puzzle.mentor)
    onward = way_on(play.exits)
    buttons = (onward, side(*roll), side(*again)) if onward else (main(*roll), side(*again))
    title = ui("puzzle.solved"), " ", star_marks(stars)
    return Panel(words, title, GOOD, buttons=buttons, marks=_route(play), whole=True)


def _rolling(play: PuzzlePlay, shown: int) -> Panel:
    told = telling.told(play.rolled[shown], play.puzzle.you)
    if shown + 1 < len(play.rolled):
        return told._replace(buttons=(main("next", ui("fight.next")),))
    met = play.puzzle.challenge.met(play.rolled[-1][-1].state)
    outcome = tag("span.outcome", say("puzzle.met" if met else "puzzle.unmet"))
    return told._replace(
        words=(told.words, outcome),
        tone=GOOD if met else BAD,
        buttons=(main("verdict", ui("puzzle.verdict")), side("roll", ui("puzzle.reroll"))),
        whole=True,
    )


def _share(exits: Exits | None) -> Markup | None:
    words = icon("icon-teach"), tag("b", ui("sharing.enter"))
    return link(exits.share, words, classes="chip.action") if exits and exits.share else None


def _over(play: PuzzlePlay) -> Markup | None:
    puzzle, name = play.puzzle, play.focus.drawer
    if play.lettered and not play.graded and not name:
        options = (
            button(f"option {n}", tag("span", f"{ascii_uppercase[n]} · ", label(one.text)), "wide")
            for n, one in enumerate(puzzle.lettered(play.seed))
        )
        return drawer(
            ui("puzzle.which"), row(options), row(side("options", ui("puzzle.free"))), closes=False
        )
    if name == FINISH:
        asked = say("puzzle.action_left" if play.action_left else "puzzle.unconfirmed")
        choices = side("grade", ui("puzzle.grade_anyway")), main("close", ui("puzzle.go_on"))
        return drawer(
            ui("puzzle.sure"), tag("p", asked), tag("p", _plan(play, _STEPS_SHOWN)), row(choices)
        )
    if name == "help":
        solution = tag("p.help", say("puzzle.solution", play=label(puzzle.best.text)))
        helps = (
            help_shown(play.help, puzzle.hint, puzzle.reminder),
            solution * (play.help == len(HELP)),
        )
        more = side(*_more_help(play)) if play.help < len(HELP) else None
        return drawer(
            ui("puzzle.help.title"), helps, row(main("close", ui("puzzle.help.back")), more)
        )
    if name == "detail":
        return drawer(
            ui("game.detail"), tag("p", _plan(play)), map(in_full, play.rolled), look=".told"
        )
    if name == "menu":
        entries = (
            entry("open creatures", "icon-armour", ui("game.creatures")),
            entry("open help" if play.help else "hint", "icon-say", ui("puzzle.help.title")),
            entry("options", "icon-more", ui("puzzle.options")),
            entry("open detail", "die-20", ui("game.detail")) if play.rolled else None,
            entry("retry", "icon-replay", ui("fight.restart")) if play.plan else None,
            _share(play.exits),
        )
        return drawer(typeset(puzzle.title), prose(puzzle.text or ""), tag("div.actions", entries))
    return common_drawer(play.states[-1], puzzle.you, name)


def puzzle_view(play: PuzzlePlay) -> View:
    puzzle, state = play.puzzle, play.states[-1]
    if play.beat is not None and play.rolled:
        shown = min(play.beat, len(play.rolled) - 1)
        state, panel = play.rolled[shown][-1].state, _rolling(play, shown)
    elif play.graded:
        panel = _graded(play)
    else:
        panel = preview(state, play.focus, planning=True) or _planning(play)
        panel = (
            panel if panel.buttons else panel._replace(buttons=(side("close", ui("game.back")),))
        )
    return stage(
        state,
        puzzle.you,
        exits=play.exits,
        caption=tag("b", ui("puzzle.kind")),
        mission=puzzle.asked(),
        panel=panel,
        focus=play.focus,
        yours=play.yours,
        over=_over(play),
    )

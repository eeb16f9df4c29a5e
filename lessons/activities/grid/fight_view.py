"""What a fight shows."""

from dataclasses import replace

from markupsafe import Markup

from encounter.action import Cue
from encounter.commands import PASS, Command, Verb
from encounter.engine import legal_in_place
from encounter.events import TurnBegan
from lessons.activities.grid import mentor
from lessons.activities.grid.fight_log import best_command
from lessons.activities.grid.fight_play import SUM, FightPlay
from lessons.activities.grid.review import judge_again
from lessons.activities.grid.screen import beats, telling
from lessons.activities.grid.screen.drawers import common_drawer, drawer, entry, in_full
from lessons.activities.grid.screen.ending import ending
from lessons.activities.grid.screen.focus import Focus
from lessons.activities.grid.screen.menus import FINISH
from lessons.activities.grid.screen.panel import BAD, GOOD, Panel, main, side
from lessons.activities.grid.screen.preview import preview, waiting_for
from lessons.activities.grid.screen.real_dice import asking_drawer, next_handful
from lessons.activities.grid.screen.stage import stage
from lessons.activities.grid.story import aloud, does
from lessons.play.controls import row, spent_field
from lessons.play.protocol import View
from lessons.rendering.drawings.dice import d20s
from lessons.rendering.prose import prose, say
from lessons.text.french import read_number, signed, typeset
from lessons.text.markup import Child, tag
from lessons.text.strings import ui

_TURN = "turn"
_NEXT_STEPS = (Verb.STAND, Verb.CLEAVE, Verb.OFFHAND)


def _beat(play: FightPlay) -> beats.Beat:
    log = play.log
    if play.hurried_from:
        return beats.since(log.now, play.hurried_from)
    return beats.last_beat(log.now, log.fight.you) if log.entries else ()


def _real_die(play: FightPlay, command: Command) -> tuple[Markup, ...]:
    if play.real_dice or not next_handful(play.log, command):
        return ()
    return (side(f"real {command}", ui("game.real.on")),)


def _briefing(play: FightPlay) -> Panel:
    fight, roll = play.log.fight, Command(Verb.INITIATIVE)
    buttons = main(str(roll), ui("grid.label.initiative")), *_real_die(play, roll)
    words = tag("p", play.focus.note) if play.focus.note else prose(fight.text or "")
    return Panel(words, typeset(fight.title), buttons=buttons, whole=True)


def _what_happened(play: FightPlay) -> Panel:
    log, beat = play.log, _beat(play)
    if not beat:
        return Panel(say("fight.retrial.find"), ui("fight.retrial.title"))
    if play.hurried_from and len(beats.cut_into_beats(beat)) > 1:
        return telling.summed_up(beat, log.fight.you)
    shown = telling.told(beat, log.fight.you, coached=log.fight.guided)
    if log.sum and log.sums_now and (judged := log.now.judged):
        key = "fight.sum.right" if read_number(log.sum) == judged.roll.total else "fight.sum.wrong"
        return shown._replace(
            words=(say(key, typed=log.sum, total=judged.roll.total), " ", shown.words)
        )
    return shown


def _next_step(play: FightPlay) -> tuple[Markup, ...]:
    """What naturally comes next in the learner's turn, and the mentor."""
    state, me = play.log.now.state, play.log.you
    advice = (
        (side("advice", ui("fight.advice")),) if play.log.fight.guided and not play.retrial else ()
    )
    if step := next((one for one in legal_in_place(state) if one.verb in _NEXT_STEPS), None):
        return main(f"pick {step.verb} {step.means}".strip(), ui(f"game.next.{step.verb}")), *advice
    if not me.budget.action_left:
        return main(FINISH, ui("grid.label.end")), *advice
    return advice


def _your_turn(play: FightPlay, before: Panel) -> Panel:
    """The blow that came just before stays until the learner has read it."""
    log = play.log
    if play.focus.drawer != _TURN and log.entries:
        return before._replace(buttons=(main(f"open {_TURN}", ui("game.my_turn")),))
    costly = log.fight.guided and log.now.state.round > 1 and not log.advised and not play.retrial
    warning = tag("small.how", ui("fight.advice_cost")) if costly else None
    words = say("game.get_up" if log.you.prone else "game.how"), warning
    shown = Panel(words, ui("game.your_move")) if log.entries else before
    return shown._replace(buttons=_next_step(play))


def _reaction(play: FightPlay) -> Panel:
    """The first answer is shown at once, after what calls for it."""
    state, before = play.log.now.state, _what_happened(play)
    cue, first = state.asked.step, legal_in_place(state)[0]
    decline = str(PASS), ui(f"game.decline.{cue}")
    if cue in (Cue.LEAVING, Cue.READIED):
        chosen = play.focus.command if play.focus.command != PASS else None
        shown = preview(state, Focus(chosen or first)) or before
        words, buttons = (waiting_for(state), " ", shown.words), (*shown.buttons, side(*decline))
        title = ui("game.cue.title")
        return shown._replace(
            words=words, title=title, foot=None, trails=before.trails, buttons=buttons
        )
    spell = state.decider.sheet.spells.get(first.means)
    accept = str(first), spell.name if spell else ui("grid.label.knock_out")
    wiser, other = (accept, decline) if best_command(state) == first else (decline, accept)
    told = does(play.log.now.before, play.log.now.command), " ", waiting_for(state)
    return before._replace(words=told, buttons=(main(*wiser), side(*other)))


def _retried(play: FightPlay) -> Panel:
    first = play.review.costliest
    verdict = first and judge_again(play.log.now, play.log.fight.you, first)
    back, again = ("review", ui("fight.retrial.back")), ("retrial", ui("fight.retrial.again"))
    if not verdict:
        return Panel(say("fight.retrial.unjudged"), buttons=(main(*again), side(*back)), whole=True)
    title = ui("fight.retrial.found" if verdict.good else "fight.retrial.missed")
    buttons = (main(*back), side(*again)) if verdict.good else (main(*again), side(*back))
    return Panel(verdict.words, title, GOOD if verdict.good else BAD, buttons=buttons, whole=True)


def _idle(play: FightPlay) -> Panel:
    log, state = play.log, play.log.now.state
    shown = _what_happened(play)
    if log.over:
        return shown._replace(buttons=(main("review", ui("fight.review.open")),))
    if not log.yours:
        return shown._replace(
            buttons=(main("next", ui("fight.next")), side("hurry", ui("fight.hurry")))
        )
    if state.cue(log.you) is Cue.DYING:
        save = Command(Verb.DEATH_SAVE)
        return shown._replace(
            buttons=(main(str(save), ui("grid.label.death_save")), *_real_die(play, save))
        )
    if state.pending:
        return _reaction(play)
    if TurnBegan(log.fight.you) in log.now.trace:
        return _your_turn(play, shown)
    return shown._replace(buttons=_next_step(play))


def _panel(play: FightPlay) -> Panel:
    state, focus = play.log.now.state, play.focus
    if play.retried:
        return _retried(play)
    if not state.order and not focus.about:
        return _briefing(play)
    reacting = play.yours and bool(state.pending) and not focus.note and not focus.about
    if reacting or not (shown := preview(state, focus)):
        return _idle(play)
    if not shown.buttons:  # a refusal or a look: the way on stays where it was
        behind = _idle(replace(play, focus=Focus(drawer=_TURN))) if state.order else _briefing(play)
        return shown._replace(buttons=behind.buttons)
    if play.advised and focus.command:
        words = mentor.advice(state, focus.command)
        shown = shown._replace(words=(say("fight.mentor.says"), " ", words))
    return shown._replace(buttons=shown.buttons + _real_die(play, focus.command or PASS))


def _sum_drawer(play: FightPlay) -> Markup | None:
    """In a guided fight, the learner adds up their second attack before seeing its result."""
    if not (judged := play.log.now.judged):
        return None
    roll = judged.roll
    field = spent_field(SUM, ui("fight.sum.field"), play.unspent, data_first="")
    return drawer(
        ui("fight.sum.title"),
        tag(
            "p",
            say(
                "fight.sum.blessed" if roll.blessing else "fight.sum.ask",
                bonus=signed(roll.bonus),
                d4=roll.blessing,
            ),
        ),
        tag("div.asking", tag("span.dice", d20s(roll.faces, roll.natural)), field),
        tag("p.verdict.bad", play.error, role="alert") if play.error else None,
        row(main("announce", ui("fight.sum.announce")), side("skip", ui("fight.sum.skip"))),
        closes=False,
        look=".typing",
    )


def _detail(play: FightPlay) -> Child:
    you, beat = play.log.fight.you, _beat(play)
    coached = [
        (
            tag("p.guess", say("fight.mentor.says"), " ", words)
            if (words := mentor.remark(m, you))
            else None,
            aloud(m.before, m.command, m.trace) if m.by == you and play.log.was_chosen(m) else None,
        )
        for m in (beat if play.log.fight.guided else ())
    ]
    return in_full(beat), coached


def _menu(play: FightPlay) -> Markup:
    begun = bool(play.log.entries)
    entries = (
        entry("open detail", "icon-say", ui("game.detail")) if begun else None,
        entry("open creatures", "icon-armour", ui("game.creatures")),
        entry("dice", "die-20", ui("game.real.off" if play.real_dice else "game.real.on")),
        entry("undo", "icon-back", ui("fight.undo")) if begun else None,
        entry("review", "icon-star", ui("fight.retrial.back")) if play.retrial else None,
        entry("open restart", "icon-replay", ui("fight.restart"))
        if begun and not play.retrial
        else None,
    )
    return drawer(
        typeset(play.log.fight.title), prose(play.log.fight.text or ""), tag("div.actions", entries)
    )


def _over(play: FightPlay) -> Markup | None:
    log, name = play.log, play.focus.drawer
    if play.asking:
        return asking_drawer(play.asking, play.unspent, play.error)
    if name == "review" and log.over and not play.retrial:
        return ending(log.now.state, play.review, play.exits)
    if name == "menu":
        return _menu(play)
    if name == "detail":
        return drawer(ui("game.detail"), _detail(play), look=".told")
    if name == "restart":
        choices = main("close", ui("fight.stay")), side("restart", ui("fight.quit"))
        return drawer(ui("fight.sure"), row(choices))
    return common_drawer(log.now.state, log.fight.you, name)


def fight_view(play: FightPlay) -> View:
    log, you = play.log, play.log.fight.you
    state = log.now.before if log.owes_sum else log.now.state
    caption = (tag("small", ui("game.round")), " ", tag("b", state.round)) if state.order else None
    if log.owes_sum:
        panel, over = Panel(does(state, log.now.command)), _sum_drawer(play)
    else:
        panel, over = _panel(play), _over(play)
    return stage(
        state,
        you,
        exits=play.exits,
        caption=caption,
        panel=panel,
        focus=play.focus,
        yours=play.yours,
        over=over,
    )

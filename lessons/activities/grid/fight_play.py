"""A fight on screen: what its buttons do, and what it shows."""

from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Self

from markupsafe import Markup

from encounter.commands import Command, Verb
from encounter.engine import refusal
from lessons.activities.grid import mentor
from lessons.activities.grid.fight import Fight, Moment
from lessons.activities.grid.fight_log import FightLog, best_command
from lessons.activities.grid.pieces import (
    command_buttons,
    live_board,
    pressed_command,
    roster,
    slots,
    terrain_key,
)
from lessons.activities.grid.story import aloud, headline, sequel, story
from lessons.activities.grid.words import refusal_words
from lessons.play import mastery
from lessons.play.controls import DICE, button, row, spent_field
from lessons.play.protocol import Fields, Play, Saved, View
from lessons.play.shuffling import digest
from lessons.rendering.drawings.dice import d20s
from lessons.rendering.drawings.scenes import track
from lessons.rendering.drawings.turn import turn_tokens
from lessons.rendering.narration.narrate import narrate, verdict
from lessons.rendering.prose import say
from lessons.text.answers import read_typed
from lessons.text.french import read_number
from lessons.text.markup import Child, folded, join, tag
from lessons.text.strings import ui
from lessons.text.typed import TypingError
from resolver.attack import AttackJudged

SUM = "sum"


@dataclass(frozen=True, kw_only=True, eq=False)
class FightPlay(Play):
    log: FightLog
    # Until the next press:
    note: Markup | None = None
    advised: bool = False
    quitting: bool = False
    unspent: str = ""

    @classmethod
    def open(cls, fight: Fight, saved: Saved) -> Self:
        log, lost = FightLog.resume(fight, saved.get(fight.id))
        return cls(saved=saved, log=log, note=say(f"fight.resumed.{lost}") if lost else None)

    @property
    def position(self) -> str:
        log = self.log
        return digest(log.deal, log.sum, len(log.entries), log.entries[-4:])[:12]

    def press(self, name: str, fields: Fields) -> Self:
        log, note, typed = self.log, None, fields.get(SUM, fields.get(DICE, ""))
        command = pressed_command(name) if log.yours else None
        try:
            if command and (reason := refusal(log.now.state, command)):
                note = refusal_words(log.now.state, command, reason)
            else:
                log = log.play(command, typed) if command else self._aside(name, typed)
        except TypingError as error:
            note = join(str(error))
        saved: Saved = {**self.saved, log.fight.id: log.stored}
        return type(self)(
            saved=mastery.master(saved, log.fight.id) if log.now.state.heroes_won else saved,
            log=log,
            note=note,
            advised=name == "advice",
            quitting=name == "quit",
            unspent=typed if log is self.log else "",
        )

    def _aside(self, name: str, typed: str) -> FightLog:
        """After a press that is not one of the hero's commands."""
        log = self.log
        if name in ("restart", "redeal"):
            return FightLog.begin(log.fight, log.deal + (name == "redeal"))
        if name == "undo":
            return log.undo()
        if name in ("announce", "skip"):
            return replace(log, sum=read_typed(typed).written if name == "announce" else "")
        if name == "next" and not log.over and not log.yours:
            return log.play(best_command(log.now.state), typed)
        return log

    def _summing(self) -> bool:
        """In a guided fight, the learner adds up their second attack before seeing its result."""
        fight, now = self.log.fight, self.log.now
        return (
            fight.guided and now.by == fight.you and bool(now.judged) and self.log.attacks_made == 2
        )

    def _top(self, moment: Moment) -> Child:
        state = moment.state
        if not state.order:
            return terrain_key(state.board.terrain.values())
        order = [(state.fighter(token), total) for token, total in state.order]
        present = [(fighter.sheet.name, total) for fighter, total in order if not fighter.gone]
        names = [name for name, _ in present]
        active = state.active.sheet.name
        where = ui("fight.where", round=state.round, who=active)
        return tag("div.kicker", where), track(
            present, names.index(active) if active in names else None
        )

    def _asking(self, judged: AttackJudged) -> View:
        log = self.log
        before, rolled = log.now.previous or log.now, judged.roll
        report = (
            headline(before.state, log.now.command),
            tag("div.sum", tag("span.dice", d20s(rolled.faces, rolled.natural))),
            tag("p.guess", say("fight.sum.ask")),
            verdict(False, self.note) if self.note else None,
        )
        buttons = (
            button("announce", ui("fight.sum.announce"), "main", on_enter=True),
            button("skip", ui("fight.sum.skip")),
        )
        controls = (
            spent_field(SUM, ui("fight.sum.field"), self.unspent, data_first=""),
            row(buttons),
            roster(before.state, log.fight.you),
        )
        return slots(
            self._top(before), live_board(before.state, log.fight.you, False), report, controls
        )

    def _told(self, moment: Moment) -> Child:
        log = self.log
        if not moment.before.order:  # the track already gives the others' totals
            mine, *others = moment.trace
            rest = folded(
                ui("fight.all_rolls"), story(moment.before, moment.command, tuple(others))
            )
            return narrate((mine,)), rest
        told: list[Child] = [story(moment.before, moment.command, moment.trace)]
        if (judged := moment.judged) and log.sum and self._summing():
            right = read_number(log.sum) == judged.roll.total
            key = "fight.sum.right" if right else "fight.sum.wrong"
            told.insert(0, tag("p.guess", say(key, typed=log.sum, total=judged.roll.total)))
        if log.fight.guided and moment.by == log.fight.you and moment.before.round <= 2:
            told.append(aloud(moment.before, moment.command, moment.trace))
        # A turn that ends by itself may still roll a save, or let a spell run out.
        later = takewhile(lambda other: other is not moment, log.now.history())
        return told, [sequel(other.before, other.trace) for other in later][::-1]

    @property
    def view(self) -> View:
        log = self.log
        state, guided = log.now.state, log.fight.guided
        if log.sum is None and self._summing() and (judged := log.now.judged):
            return self._asking(judged)
        explicit = guided and (self.advised or state.round == 1)
        advising = explicit or (guided and state.round == 2)
        suggested = best_command(state) if log.yours and (advising or not state.order) else None
        last = next(filter(log.was_chosen, log.now.history()), None)
        words = [mentor.remark(last, log.fight.you) if guided and last and not self.note else None]
        if suggested and advising:
            words.append(mentor.advice(state, suggested, explicit=explicit))
        report = (
            verdict(False, self.note) if self.note else self._told(last) if last else None,
            tag("p.guess", say("fight.mentor.says"), [(" ", w) for w in words])
            if any(words)
            else None,
            self._ending() if log.over else None,
        )
        shown = suggested if explicit or not state.order else None
        moving = log.yours and bool(state.order) and not state.pending
        board = live_board(
            state,
            log.fight.you,
            moving,
            shown.path[-1] if shown and shown.verb is Verb.MOVE else None,
        )
        return slots(self._top(log.now), board, report, self._controls(shown))

    def _ending(self) -> Child:
        log = self.log
        won = bool(log.now.state.heroes_won)
        return verdict(won, say("fight.won" if won else "fight.lost")), mentor.review(
            log.now, log.fight.you
        )

    def _controls(self, suggested: Command | None) -> Child:
        log = self.log
        state = log.now.state
        undo = button("undo", ui("fight.undo"), "quiet") if log.entries else None
        if self.quitting:
            choices = button("stay", ui("fight.stay"), "main"), button("restart", ui("fight.quit"))
            return tag("p", ui("fight.sure"), tabindex=-1, data_first=""), row(choices)
        if log.over:
            restart = button("restart", ui("fight.restart"), "main")
            return row(restart, button("redeal", ui("fight.redeal")), undo)
        if not log.yours:
            main: Child = row(
                button(
                    "next", ui("fight.next", who=state.decider.sheet.name), "main", on_enter=True
                )
            )
        elif not state.order:
            main = command_buttons(state, suggested)
        else:
            main = turn_tokens(state.decider.budget), command_buttons(state, suggested)
        sheets = roster(state, log.fight.you)
        can_advise = log.fight.guided and log.yours and not suggested
        advice = button("advice", ui("fight.advice"), "quiet") if can_advise else None
        return (
            main,
            row(
                advice, undo, button("quit", ui("fight.restart"), "quiet") if log.entries else None
            ),
            spent_field(DICE, ui("grid.real_dice"), self.unspent),
            folded(ui("fight.sheets"), sheets) if state.order else sheets,
        )

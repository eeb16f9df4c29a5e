"""A fight on screen: what its buttons do, and what it shows."""

from encounter.commands import Command
from encounter.engine import refusal
from lessons.activities.grid import mentor
from lessons.activities.grid.fight import Fight, Moment
from lessons.activities.grid.fight_log import FightLog, best_command
from lessons.activities.grid.panel import (
    Panel,
    command_buttons,
    live_board,
    pressed_command,
    roster,
    terrain_key,
)
from lessons.activities.grid.words import aloud, headline, refusal_words, story
from lessons.play.controls import button, field, row
from lessons.play.store import Progress
from lessons.rendering.drawings.dice import d20s
from lessons.rendering.drawings.scenes import track
from lessons.rendering.drawings.turn import turn_tokens
from lessons.rendering.narration.narrate import narrate, verdict
from lessons.rendering.prose import say
from lessons.text.french import number
from lessons.text.markup import Child, folded, join, tag
from lessons.text.strings import ui
from lessons.text.typed import TypingError, read_answer
from resolver.attack import AttackJudged


class Fighting(FightLog):
    def __init__(self, fight: Fight, progress: Progress) -> None:
        super().__init__(fight, progress)
        self.note = say(f"fight.resumed.{self.lost}") if self.lost else None
        self.advised = self.quitting = False

    @property
    def position(self) -> object:
        return self.deal, self.sum, len(self.log), self.log[-4:]

    def _summing(self) -> bool:
        """In a guided fight, the learner adds up their second attack before seeing its result."""
        if not self.fight.guided or self.now.by != self.you or not self.now.judged:
            return False
        return self.attacks_made == 2

    def act(self, do: str, typed: str) -> None:
        self.note = None
        try:
            self._act(do, typed)
        except TypingError as error:
            self.note = join(str(error))
        self.save()

    def _act(self, do: str, typed: str) -> None:
        state = self.now.state
        if do in ("restart", "redeal"):
            self.restart()
            self.deal += do == "redeal"
        elif do == "undo":
            self.undo()
        elif do == "quit":
            self.quitting = True
        elif do == "advice":
            self.advised = True
        elif do in ("announce", "skip"):
            self.sum = number(read_answer(typed)) if do == "announce" else ""
        elif self.yours and (command := pressed_command(do)):
            if reason := refusal(state, command):
                self.note = refusal_words(state, command, reason)
            else:
                self.play(command, typed)
        elif do == "next" and not self.over and not self.yours:
            self.play(best_command(state), typed)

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

    def _asking(self, judged: AttackJudged) -> Panel:
        before, rolled = self.now.previous or self.now, judged.roll
        report = (
            headline(before.state, self.now.command),
            tag("div.sum", tag("span.dice", d20s(rolled.faces, rolled.natural))),
            tag("p.guess", say("fight.sum.ask")),
            verdict(False, self.note) if self.note else None,
        )
        buttons = (
            button("announce", ui("fight.sum.announce"), "main", on_enter=True),
            button("skip", ui("fight.sum.skip")),
        )
        controls = (
            field(ui("fight.sum.field"), data_first=""),
            row(buttons),
            roster(before.state, self.you),
        )
        return Panel(self._top(before), live_board(before.state, self.you, False), report, controls)

    def _told(self, moment: Moment) -> Child:
        if not moment.before.order:  # the track already gives the others' totals
            mine, *others = moment.trace
            rest = folded(
                ui("fight.all_rolls"), story(moment.before, moment.command, tuple(others))
            )
            return narrate((mine,)), rest
        told: list[Child] = [story(moment.before, moment.command, moment.trace)]
        if (judged := moment.judged) and self.sum and self._summing():
            key = "fight.sum.right" if self.sum == number(judged.roll.total) else "fight.sum.wrong"
            told.insert(0, tag("p.guess", say(key, typed=self.sum, total=judged.roll.total)))
        if self.fight.guided and moment.by == self.you and moment.before.round <= 2:
            told.append(aloud(moment.before, moment.command, moment.trace))
        return told

    def panel(self) -> Panel:
        state, guided = self.now.state, self.fight.guided
        if self.sum is None and self._summing() and (judged := self.now.judged):
            return self._asking(judged)
        explicit = guided and (self.advised or state.round == 1)
        advising = explicit or (guided and state.round == 2)
        suggested = best_command(state) if self.yours and (advising or not state.order) else None
        last = next(filter(self.was_chosen, self.now.history()), None)
        words = [mentor.remark(last, self.you) if guided and last and not self.note else None]
        if suggested and advising:
            words.append(mentor.advice(state, suggested, explicit=explicit))
        report = (
            verdict(False, self.note) if self.note else self._told(last) if last else None,
            tag("p.guess", say("fight.mentor.says"), [(" ", w) for w in words])
            if any(words)
            else None,
            self._ending() if self.over else None,
        )
        shown = suggested if explicit or not state.order else None
        moving = self.yours and bool(state.order) and not state.pending
        board = live_board(
            state, self.you, moving, shown.path[-1] if shown and shown.path else None
        )
        return Panel(self._top(self.now), board, report, self._controls(shown))

    def _ending(self) -> Child:
        won = bool(self.now.state.heroes_won)
        return verdict(won, say("fight.won" if won else "fight.lost")), mentor.review(
            self.now, self.you
        )

    def _controls(self, suggested: Command | None) -> Child:
        state = self.now.state
        undo = button("undo", ui("fight.undo"), "quiet") if self.log else None
        if self.quitting:
            choices = button("stay", ui("fight.stay"), "main"), button("restart", ui("fight.quit"))
            return tag("p", ui("fight.sure"), tabindex=-1, data_first=""), row(choices)
        if self.over:
            restart = button("restart", ui("fight.restart"), "main")
            return row(restart, button("redeal", ui("fight.redeal")), undo)
        if not self.yours:
            main: Child = row(
                button(
                    "next", ui("fight.next", who=state.decider.sheet.name), "main", on_enter=True
                )
            )
        elif not state.order:
            main = command_buttons(state, suggested)
        else:
            main = turn_tokens(state.decider.budget), command_buttons(state, suggested)
        sheets = roster(state, self.you)
        can_advise = self.fight.guided and self.yours and not suggested
        advice = button("advice", ui("fight.advice"), "quiet") if can_advise else None
        return (
            main,
            row(advice, undo, button("quit", ui("fight.restart"), "quiet") if self.log else None),
            field(ui("grid.real_dice")),
            folded(ui("fight.sheets"), sheets) if state.order else sheets,
        )

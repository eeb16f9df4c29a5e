"""A fight on screen: what its buttons do. `fight_view` says what it shows."""

from dataclasses import dataclass, replace
from typing import Self

from markupsafe import Markup

from encounter.action import Cue
from encounter.commands import END, Command
from encounter.engine import refusal
from lessons.activities.grid.fight import Fight, Moment
from lessons.activities.grid.fight_log import FightLog, best_command
from lessons.activities.grid.review import Review, judge_turn, review
from lessons.activities.grid.screen.focus import Focus, looked
from lessons.activities.grid.screen.menus import FINISH
from lessons.activities.grid.screen.real_dice import Asking, next_handful, with_typed
from lessons.activities.grid.screen.stage import Exits
from lessons.activities.grid.words import pressed_command
from lessons.play import mastery
from lessons.play.controls import DICE
from lessons.play.protocol import Fields, Play, Saved, View
from lessons.play.shuffling import digest
from lessons.rendering.prose import say
from lessons.text.answers import read_typed
from lessons.text.markup import join
from lessons.text.typed import TypingError
from resolver.dice import Faces

SUM = "sum"


@dataclass(frozen=True, kw_only=True, eq=False)
class FightPlay(Play):
    kept: FightLog  # the one that is stored
    exits: Exits | None = None
    retrial: FightLog | None = None  # one turn played again, and never stored
    real_dice: bool = False
    asking: Asking | None = None
    focus: Focus = Focus()  # noqa: RUF009, it is immutable
    advised: bool = False
    hurried_from: Moment | None = None
    # Until the next press:
    error: Markup | None = None
    unspent: str = ""

    @classmethod
    def open(cls, fight: Fight, saved: Saved) -> Self:
        log, lost = FightLog.resume(fight, saved.get(fight.stored_under))
        return cls(
            saved=saved, kept=log, focus=Focus(note=say(f"fight.resumed.{lost}") if lost else None)
        )

    @property
    def log(self) -> FightLog:
        return self.retrial or self.kept

    @property
    def retried(self) -> bool:
        """Whether the turn, or the reaction, that is being played again is over."""
        if not (log := self.retrial) or not log.entries:
            return False
        reacted = log.now.state.active is not log.you
        return log.over or log.turn_ended or reacted or not log.you.standing

    @property
    def yours(self) -> bool:
        return self.log.yours and not self.retried and not self.log.owes_sum

    @property
    def review(self) -> Review:
        return review(self.kept.now, self.kept.fight.you, advised=self.kept.advised)

    @property
    def position(self) -> str:
        log = self.log
        return digest(log.deal, log.sum, len(log.entries), log.entries[-4:], not self.retrial)[:12]

    @property
    def view(self) -> View:
        from lessons.activities.grid.fight_view import fight_view  # which imports this module

        return fight_view(self)

    def press(self, name: str, fields: Fields) -> Self:
        typed = fields.get(SUM if self.log.owes_sum else DICE, "")
        play = replace(self, error=None, unspent="")
        try:
            play = play._after(name, typed)
        except TypingError as error:
            return replace(play, error=join(str(error)), unspent=typed)
        return play if play.kept is self.kept else play._stored()

    def _stored(self) -> Self:
        log, fight = self.kept, self.kept.fight
        saved: Saved = {**self.saved, fight.stored_under: log.stored}
        if log.over:
            saved = mastery.note_fight(
                saved, fight.id, self.review.stars, won=bool(log.now.state.heroes_won)
            )
        return replace(self, saved=saved)

    def _with(self, log: FightLog, hurried_from: Moment | None = None) -> Self:
        fresh = replace(self, focus=Focus(), asking=None, advised=False, hurried_from=hurried_from)
        return replace(fresh, retrial=log) if self.retrial else replace(fresh, kept=log)

    def _roll(self, command: Command, faces: Faces = ()) -> Self:
        if self.real_dice and (asking := next_handful(self.log, command, faces)):
            return replace(self, asking=asking)
        log = self.log.play(command, faces)
        if log.turn_ended and not self.retrial:
            judge_turn(log.now, log.fight.you)  # now, so that the last press has only one to judge
            log = log.others_play() if command == END and not log.now.faces else log
        return self._with(log)

    def _give(self, command: Command) -> Self:
        refused = refusal(self.log.now.state, command)
        return replace(self, focus=Focus(command)) if refused else self._roll(command)

    def _after(self, name: str, typed: str) -> Self:
        log, state = self.log, self.log.now.state
        if self.asking:
            return self._answered(self.asking, name, typed)
        if log.owes_sum and name in ("announce", "skip"):
            return self._with(
                replace(log, sum=read_typed(typed).written if name == "announce" else "")
            )
        if (focus := looked(state, self.focus, name, yours=self.yours)) is not None:
            return replace(
                self, focus=focus, advised=self.advised and focus.command == self.focus.command
            )
        verb, _, rest = name.partition(" ")
        if self.yours and (command := pressed_command(rest if verb == "real" else name)):
            return replace(self, real_dice=self.real_dice or verb == "real")._give(command)
        if name == FINISH:
            return self._finish()
        if name in ("next", "hurry") and not log.over and not log.yours and not self.retried:
            hurry = name == "hurry"
            return self._with(log.others_play(hurry=hurry), log.now if hurry else None)
        return self._aside(name)

    def _answered(self, asking: Asking, name: str, typed: str) -> Self:
        if name == "typed":
            return self._roll(asking.command, with_typed(asking, typed))
        if name == "virtual":
            return replace(self, real_dice=False)._roll(asking.command, asking.faces)
        return replace(self, asking=None) if name == "close" and not asking.faces else self

    def _finish(self) -> Self:
        """It asks first if the action would be lost."""
        state, me = self.log.now.state, self.log.you
        if not self.yours or state.cue(me) is not Cue.TURN:
            return replace(
                self, focus=Focus(note=say("game.answer_first" if self.yours else "game.wait"))
            )
        wasteful = me.creature.can_act and me.budget.action_left
        unconfirmed = self.focus.command not in (None, END) and not refusal(
            state, self.focus.command or END
        )
        return (
            replace(self, focus=Focus(END), advised=False)
            if wasteful or unconfirmed
            else self._give(END)
        )

    def _aside(self, name: str) -> Self:
        """After a press that is not one of the hero's commands."""
        log, fight = self.log, self.log.fight
        if name == "advice" and fight.guided and self.yours and not self.retrial:
            counted = log.now.state.round > 1
            kept = replace(self.kept, advised=True) if counted else self.kept
            return replace(self, kept=kept, focus=Focus(best_command(log.now.state)), advised=True)
        if name == "dice":
            return replace(self, real_dice=not self.real_dice, focus=Focus())
        if name == "undo":
            return self._with(log.undo())
        back = replace(self, retrial=None)
        if name in ("restart", "redeal"):
            return back._with(FightLog.begin(fight, log.deal + (name == "redeal")))
        if name == "retrial" and self.kept.over and (worst := self.review.costliest):
            return replace(
                back._with(self.kept), retrial=FightLog(fight, worst.start, log.deal, sum="")
            )
        if name == "review" and self.kept.over:
            return replace(back._with(self.kept), focus=Focus(drawer="review"))
        return self

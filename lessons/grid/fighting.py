"""One learner in one fight. It is stored as its commands and dice, and replayed."""

from contextlib import suppress
from functools import lru_cache, partial
from weakref import WeakKeyDictionary

from markupsafe import Markup

from encounter.commands import Command
from encounter.engine import apply, refusal
from encounter.solver import END
from encounter.tactics import choose
from lessons.drawings.dice import d20s
from lessons.drawings.scenes import track
from lessons.drawings.turn import turn_tokens
from lessons.french import number
from lessons.grid import mentor
from lessons.grid.fight import Fight, Moment, advance
from lessons.grid.panel import (
    Panel,
    button,
    command_buttons,
    field,
    live_board,
    roster,
    row,
    terrain_key,
)
from lessons.grid.words import aloud, headline, refusal_words, story
from lessons.markup import Child, folded, join, tag
from lessons.narration import narrate
from lessons.narration.telling import verdict
from lessons.progress import mastery
from lessons.progress.store import Progress
from lessons.prose import say
from lessons.strings import ui
from lessons.typed import TypingError, read_answer, with_typed_dice
from resolver.attack import AttackJudged

LONGEST_FIGHT = 2_000  # commands
# Where each learner's log led, for as long as their visit lasts, so that a click replays nothing.
# One bounded cache for everybody would overflow once a class is a few rounds in.
_REACHED: WeakKeyDictionary[Progress, dict[Fight, tuple[list[list[object]], Moment]]] = (
    WeakKeyDictionary()
)
_choose = lru_cache(maxsize=512)(choose)


def _judged(moment: Moment) -> AttackJudged | None:
    return next((event for event in moment.trace if isinstance(event, AttackJudged)), None)


class Fighting:
    def __init__(self, fight: Fight, progress: Progress) -> None:
        self.fight, self.progress, self.you = fight, progress, fight.you
        self.now, self.deal = fight.opening, 0
        self.log: list[list[object]] = []
        self.sum: str | None = None  # the total announced; empty when the learner skipped it
        self.note: Markup | None = None
        self.advised = False
        stored = progress.get(fight.id)
        if isinstance(stored, dict) and not self._resume(stored) and stored.get("log"):
            self.now, self.log, self.note = fight.opening, [], say("fight.edited")

    def _resume(self, stored: dict[str, object]) -> bool:
        match stored:
            case {"scenario": self.fight.fingerprint, "deal": int(deal), "log": list(log)}:
                self.deal, self.log = deal, log[:LONGEST_FIGHT]
                self.sum = announced if isinstance(announced := stored.get("sum"), str) else None
                reached = _REACHED.get(self.progress, {}).get(self.fight)
                if reached and reached[0] == log:
                    self.now = reached[1]
                    return True
                with suppress(ValueError, TypeError, AttributeError):
                    for written, *faces in log[:LONGEST_FIGHT]:
                        self.now = advance(self.now, written, tuple(map(int, faces)))
                    self._remember()
                    return True
        return False

    def _remember(self) -> None:
        _REACHED.setdefault(self.progress, {})[self.fight] = list(self.log), self.now

    @property
    def over(self) -> bool:
        return self.now.state.heroes_won is not None or len(self.log) >= LONGEST_FIGHT

    @property
    def yours(self) -> bool:
        return not self.over and self.now.state.decider.token == self.you

    def _summing(self) -> bool:
        """In a guided fight, the learner adds up their second attack before seeing its result."""
        if not self.fight.guided or self.now.by != self.you or not _judged(self.now):
            return False
        return self._attacks_made() == 2

    def _attacks_made(self) -> int:
        return sum(past.by == self.you and bool(_judged(past)) for past in self.now.history())

    def _play(self, command: Command, typed: str = "") -> None:
        state = self.now.state
        if reason := refusal(state, command):
            self.note = refusal_words(state, command, reason)
            return
        rolled = self.fight.dice(self.now, self.deal)
        _, faces = with_typed_dice(partial(apply, state, command), typed, rolled)
        self.now = advance(self.now, str(command), faces)
        self.log.append([str(command), *faces])
        # Nobody wants a click for "the goblin ends its turn", nor to end their own from the floor.
        state = self.now.state
        idle = not self.yours or not state.decider.standing
        if not self.over and idle and _choose(state) == END:
            self._play(END)

    def _undo(self) -> None:
        for moment in self.now.history():
            self.log.pop()
            self.now = moment.previous or moment
            if moment.by == self.you and self._worth_telling(moment):
                break

    def act(self, do: str, typed: str) -> None:
        self.note = None
        try:
            self._act(do, typed)
        except TypingError as error:
            self.note = join(str(error))
        except ValueError:  # not a command: the page is from another version
            return
        stored = {"scenario": self.fight.fingerprint, "deal": self.deal, "sum": self.sum}
        self.progress.put(self.fight.id, stored | {"log": list(self.log)})
        self._remember()
        if self.now.state.heroes_won:
            mastery.master(self.progress, self.fight.id)

    def _act(self, do: str, typed: str) -> None:
        if do in ("restart", "redeal"):
            self.now, self.log, self.sum = self.fight.opening, [], None
            self.deal += do == "redeal"
        elif do == "undo":
            self._undo()
            self.sum = self.sum if self._attacks_made() >= 2 else None
        elif do == "advice":
            self.advised = True
        elif do in ("announce", "skip"):
            self.sum = number(read_answer(typed)) if do == "announce" else ""
        elif self.yours:
            self._play(Command.parse(do), typed)
        elif do == "next" and not self.over:
            self._play(_choose(self.now.state), typed)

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
            button("announce", ui("fight.sum.announce"), "main"),
            button("skip", ui("fight.sum.skip")),
        )
        controls = (
            field(ui("fight.sum.field"), "announce"),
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
        if (judged := _judged(moment)) and self.sum and self._summing():
            key = "fight.sum.right" if self.sum == number(judged.roll.total) else "fight.sum.wrong"
            told.insert(0, tag("p.guess", say(key, typed=self.sum, total=judged.roll.total)))
        if self.fight.guided and moment.by == self.you and moment.before.round <= 2:
            told.append(aloud(moment.before, moment.command, moment.trace))
        return told

    def panel(self) -> Panel:
        state, guided = self.now.state, self.fight.guided
        if self.sum is None and self._summing() and (judged := _judged(self.now)):
            return self._asking(judged)
        suggested = _choose(state) if self.yours else None
        explicit = guided and (self.advised or state.round == 1)
        last = next(filter(self._worth_telling, self.now.history()), None)
        words = [mentor.remark(last, self.you) if guided and last and not self.note else None]
        if suggested and (explicit or (guided and state.round == 2)):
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

    def _worth_telling(self, moment: Moment) -> bool:
        """The ends of turn that passed by themselves are not."""
        return moment.command != END or (moment.by == self.you and moment.before.active.standing)

    def _ending(self) -> Child:
        won = bool(self.now.state.heroes_won)
        return verdict(won, say("fight.won" if won else "fight.lost")), mentor.review(
            self.now, self.you
        )

    def _controls(self, suggested: Command | None) -> Child:
        state = self.now.state
        undo = button("undo", ui("fight.undo"), "quiet") if self.log else None
        restart = button("restart", ui("fight.restart"), "main" if self.over else "quiet")
        if self.over:
            return row(restart, button("redeal", ui("fight.redeal")), undo)
        if not self.yours:
            main: Child = row(
                button("next", ui("fight.next", who=state.decider.sheet.name), "main")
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
            row(advice, undo, restart if self.log else None),
            field(ui("grid.real_dice")),
            folded(ui("fight.sheets"), sheets) if state.order else sheets,
        )

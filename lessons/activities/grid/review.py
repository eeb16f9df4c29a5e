"""The review of a fight: stars for the learner's decisions, and their luck counted apart."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby, takewhile
from typing import NamedTuple
from weakref import WeakKeyDictionary

from markupsafe import Markup

from encounter.action import Cue
from encounter.commands import Command
from encounter.judgement import Choice, Judgement, judge, judge_reaction
from encounter.luck import Tally, fortune, throws_in
from encounter.tactics import choose
from lessons.activities.grid.defeat import defeat_words
from lessons.activities.grid.fight import Moment
from lessons.activities.grid.review_words import verdict_words
from lessons.rendering.prose import say
from lessons.text.french import number
from lessons.text.markup import join

_STARS_FROM = (Fraction(1, 3), Fraction(2, 3), Fraction(1))  # the share of good choices


class Verdict(NamedTuple):
    """Of one of the learner's turns, or of an opportunity attack offered to them."""

    start: Moment  # the learner is to act
    round: int
    good: bool
    loss: Fraction  # in hit points; 0 if good
    words: Markup
    better: tuple[Command, ...]  # the learner's commands from `start`, up to the better play


class Roll(NamedTuple):
    face: int
    good: bool


class Review(NamedTuple):
    stars: int
    decisions: Markup
    costliest: Verdict | None
    rolls: tuple[Roll, ...]
    luck: Markup
    defeat: Markup | None


# By the turn's last choice. An entry goes with its fight.
_JUDGED: WeakKeyDictionary[Moment, Verdict | None] = WeakKeyDictionary()


def _verdict(first: Moment, judgement: Judgement | None) -> Verdict | None:
    if not judgement or not first.previous:
        return None
    loss, words = judgement.loss, verdict_words(judgement)
    return Verdict(first.previous, first.before.round, not loss, loss, words, judgement.better)


def _turns(last: Moment, you: str) -> Iterator[list[Moment]]:
    """Latest first, each with the commands that the learner gave while conscious, in order."""
    begun = takewhile(lambda moment: moment.before.order, last.history())
    for (_, token), moments in groupby(begun, lambda m: (m.before.round, m.before.active.token)):
        if token == you:
            yield [m for m in moments if m.by == you and m.before.active.standing][::-1]


def _judge(turn: Sequence[Moment]) -> Verdict | None:
    if not turn:
        return None
    if turn[-1] not in _JUDGED:
        found = judge([Choice(m.before, m.command) for m in turn])
        # The mentor also weighs what the judge cannot: the way back to cover, which foe is weak.
        advisable = found and found.loss and all(m.command == choose(m.before) for m in turn)
        _JUDGED[turn[-1]] = None if advisable else _verdict(turn[0], found)
    return _JUDGED[turn[-1]]


def judge_turn(last: Moment, you: str) -> Verdict | None:
    """Of the learner's latest turn, up to `last`. `None` if nothing can be compared exactly."""
    return _judge(next(_turns(last, you), []))


def _reactions(last: Moment, you: str) -> Iterator[Verdict | None]:
    for moment in last.history():
        state = moment.before
        if moment.by == you and state.cue(state.decider) is Cue.LEAVING:
            yield _verdict(moment, judge_reaction(Choice(state, moment.command)))


def judge_again(last: Moment, you: str, first: Verdict) -> Verdict | None:
    """Of what the learner has played in its place, since `first.start`."""
    return next(_reactions(last, you)) if first.start.state.pending else judge_turn(last, you)


def _decisions(verdicts: Sequence[Verdict], stars: int, held_back: bool) -> Markup:
    if not verdicts:
        return say("review.decisions.none")
    good = sum(verdict.good for verdict in verdicts)
    count = say(f"review.decisions.{'count' if good else 'zero'}", n=good, total=len(verdicts))
    return join(count, " ", say(f"review.decisions.stars.{'advised' if held_back else stars}"))


def _count(who: str, tally: Tally) -> Markup:
    key = f"review.luck.{who}{'' if tally.successes else '_zero'}"
    return say(key, n=tally.successes, total=tally.throws, expected=number(tally.expected, 1))


def _luck(yours: Tally, theirs: Tally) -> Markup:
    counts = [_count(who, one) for who, one in (("yours", yours), ("theirs", theirs)) if one.throws]
    if not counts:
        return say("review.luck.none")
    return Markup(" ").join([say(f"review.luck.fortune.{fortune(yours, theirs)}"), *counts])


def review(last: Moment, you: str, *, advised: bool = False) -> Review:
    """The third star is for choices that were the learner's own, and not `advised`."""
    played = list(_turns(last, you))
    turns = list(filter(None, map(_judge, played)))
    verdicts = [*turns, *filter(None, _reactions(last, you))]
    mistakes = [verdict for verdict in verdicts if not verdict.good]
    stars = 0
    if any(turn.good for turn in turns):  # reactions alone earn nothing
        stars = sum(1 - Fraction(len(mistakes), len(verdicts)) >= share for share in _STARS_FROM)
    held_back = advised and stars == len(_STARS_FROM)
    moments = list(last.history())[::-1]
    throws = [throw for m in moments for throw in throws_in(m.before, m.command, m.trace)]
    own = [throw for throw in throws if throw.by == you]
    yours = Tally.of(own)
    theirs = Tally.of(throw for throw in throws if not last.state.fighter(throw.by).sheet.hero)
    defeat = None
    if last.state.heroes_won is False:
        unlucky = fortune(yours, theirs) < 0
        defeat = defeat_words(last, you, played=any(played), unlucky=unlucky, erred=bool(mistakes))
    return Review(
        stars - held_back,
        _decisions(verdicts, stars, held_back),
        max(mistakes, key=lambda verdict: (verdict.loss, -verdict.round), default=None),
        tuple(Roll(throw.face, throw.success) for throw in own),
        _luck(yours, theirs),
        defeat,
    )

"""Whether a turn was well played. It reads each command and the state before it, never a die."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from encounter.abilities.features import RAGE
from encounter.action import Cue
from encounter.attacks import attack_of
from encounter.commands import BONUS, END, PASS, Command, Verb
from encounter.engine import action_of, apply, legal_in_place
from encounter.habits import answer, attack_in
from encounter.marks import Kind
from encounter.paths import steps_to_foes
from encounter.rivals import Option, candidates, rating, weighed
from encounter.sheet import Shape
from encounter.state import State
from encounter.worth import (
    NOTHING,
    attack_spread,
    best_worth,
    falls,
    free_impacts,
    hurls,
    impacts_of,
    is_free_blow,
    taken,
    worth,
)
from resolver.unarmed import SHOVE_DISTANCE

# A rival must win by this many hit points, and by this share of its own score.
LEAST_LOSS = Fraction(1, 2)
SAME_BLOW = Fraction(1, 10)
OTHER_BLOW = Fraction(1, 4)  # wider, since masteries and how dangerous a foe is are not weighed
FELLING_SLACK = Fraction(1, 20)  # how much less often a rival may fell
DANGER = Fraction(1, 5)  # the chance of dropping to one blow from which a retreat is not judged
SHORTLIST = 2  # how many candidates are weighed exactly, at the same target and at the others
UNDERRATED = Fraction(3, 2)  # how much a follow-up may add to a rough rating, as Vex does

_ZERO = Fraction(0)
_PASSIVE = (Verb.DASH, Verb.DODGE, Verb.DISENGAGE)
_FOOTWORK = (Verb.MOVE, Verb.STAND, Verb.DROP_PRONE, Verb.RELEASE)


class Finding(StrEnum):
    # Good
    STRUCK = "struck"
    SPELL = "spell"
    SUPPORT = "support"
    RESCUE = "rescue"
    CHASM = "chasm"
    RAN = "ran"
    # Mistakes
    WEAKER = "weaker"
    UNUSED = "unused"
    PROVOKED = "provoked"
    PASSED = "passed"


class Choice(NamedTuple):
    state: State
    command: Command


class Judgement(NamedTuple):
    finding: Finding
    choice: Choice
    played: Option | None = None
    rival: Option | None = None
    loss: Fraction = _ZERO  # in hit points, a felled foe counting for `FELLING`
    better: tuple[Command, ...] = ()  # from the start of the turn
    risk: Fraction = _ZERO  # that an opportunity attack hits


def _endangered(state: State) -> bool:
    """Badly hurt, or next to a foe that could well drop it with one blow."""
    me = state.active
    return me.bloodied or any(
        taken(attack_spread(attack_of(state, foe, me, strike)), me).felled >= DANGER
        for foe in state.conscious_foes(me)
        for strike in foe.sheet.strikes.values()
        if foe.distance(me) <= strike.melee
    )


def _fallen(state: State) -> list[int]:
    """How far each friend is who needs help."""
    me = state.active
    return [friend.distance(me) for friend in state.friends(me) if not friend.standing]


def _has_a_chance(rough: Option, played: Option, rated: Fraction) -> bool:
    """Whether it is worth weighing exactly. `rated` is the rough score of what was played."""
    if rough.blow == played.blow:
        return rough.worth.score > rated
    hope = UNDERRATED if rough.follows_up else 1
    return hope * (1 - OTHER_BLOW) * rough.worth.score >= played.worth.score


def _outweighs(rival: Option, played: Option) -> bool:
    """No worse at wounding nor at felling, and clearly better on the whole."""
    theirs, mine = rival.worth, played.worth
    share = SAME_BLOW if rival.blow == played.blow else OTHER_BLOW
    return (
        theirs.damage >= mine.damage
        and theirs.felled >= mine.felled - FELLING_SLACK
        and theirs.score - mine.score >= max(LEAST_LOSS, share * theirs.score)
    )


class _Fork:
    """One choice of a turn: all that was played between two moments when something was learnt."""

    def __init__(self, earlier: Sequence[Choice], choices: Sequence[Choice]) -> None:
        self.last = choices[-1]
        self.start = (earlier or choices)[0].state
        # What the hero chose to spend, such as a Rage, its rivals spend too.
        spent = [c.command for c in choices[:-1] if c.command.verb not in _FOOTWORK]
        self.origin = choices[0].state
        for command in spent:
            self.origin = apply(self.origin, command, None).outcome
        self.lead = (*(choice.command for choice in earlier), *spent)

    def _wary(self) -> bool:
        return _endangered(self.start) or _endangered(self.origin)

    def _exact(self, state: State, rough: Sequence[Option]) -> list[Option]:
        found = (weighed(state, option.commands) for option in rough)
        return list(islice(filter(None, found), SHORTLIST))

    def _best(self, state: State, *, contact: bool = True, clean: bool = False) -> Option | None:
        rough = [o for o in candidates(state, contact=contact) if not (clean and o.hindered)]
        useful = (option for option in self._exact(state, rough) if option.worth.score)
        return max(useful, key=lambda option: option.worth.score, default=None)

    def _mistake(self, finding: Finding, rival: Option | None, loss: Fraction) -> Judgement:
        better = (*self.lead, *(rival.commands if rival else (END,)))
        return Judgement(finding, self.last, None, rival, loss, better)

    def blow(self) -> Judgement | None:
        state, command = self.last
        if not (played := weighed(state, (command,))):
            return _praise(self.last) if command.verb is Verb.ATTACK else None
        me = state.active
        # Keeping out of a melee is a choice, unless it is paid for with disadvantage.
        contact = state.in_contact(me) or (played.hindered and not self._wary())
        rough = candidates(self.origin, contact=contact)
        if me.sheet.attacks_per_action > 1 and me.budget.action:
            # Only two blows are weighed, and the weapon decides whether there is a third.
            rough = [option for option in rough if option.blow.means == command.means]
        if 1 in _fallen(state):  # it may stand there to help
            rough = [option for option in rough if option.state.active.square == me.square]
        rated = rating(played).score
        rough = [option for option in rough if _has_a_chance(option, played, rated)]
        same = [option for option in rough if option.blow.targets == command.targets]
        others = [option for option in rough if option.blow.targets != command.targets]
        exact = self._exact(self.origin, same) + self._exact(self.origin, others)
        if not (rivals := [option for option in exact if _outweighs(option, played)]):
            return Judgement(Finding.STRUCK, self.last, played) if played.worth.score else None
        rival = max(rivals, key=lambda option: option.worth.score)
        loss = rival.worth.score - played.worth.score
        return self._mistake(Finding.WEAKER, rival, loss)._replace(played=played)

    def no_blow(self) -> Judgement | None:
        """The turn ends, or its action goes to a Dash, a Dodge or a Disengage."""
        state, command = self.last
        me, ends = state.active, command == END
        wary = self._wary()
        if wary and (not ends or state.gap(me) > self.start.gap(self.start.active)):
            return None
        if not ends and _fallen(state):  # it may be on its way to help
            return None
        contact = state.in_contact(me) or (me.budget.action and not wary)
        if rival := self._best(self.origin, contact=contact, clean=not ends):
            return self._mistake(Finding.UNUSED, rival, rival.worth.score)
        ran = command.verb is Verb.DASH and not state.in_contact(me)
        return Judgement(Finding.RAN, self.last) if ran else None

    def risky_move(self) -> Judgement | None:
        state, command = self.last
        after, unhurt, harm = apply(state, command, None).outcome, Fraction(1), _ZERO
        while after.pending:  # a rehearsal: as if every blow missed
            reply = answer(after, legal_in_place(after))
            if after.asked.step is Cue.LEAVING and (attack := attack_in(after, reply)):
                spread = attack_spread(attack)
                unhurt *= 1 - (spread.hits or 0)
                harm += taken(spread, after.active).score
            after = apply(after, reply, None).outcome
        retreats = self._wary() and not after.in_contact(after.active)
        if not harm or retreats or _has_other_reasons(state, after):
            return None
        rival, there = self._best(self.origin), self._best(after)
        loss = harm + (rival.worth if rival else NOTHING).score
        loss -= (there.worth if there else NOTHING).score
        if loss < LEAST_LOSS:
            return None
        return self._mistake(Finding.PROVOKED, rival, loss)._replace(risk=1 - unhurt)

    def judged(self) -> Judgement | None:
        state, command = self.last
        if command.verb is Verb.MOVE:
            return self.risky_move()
        if command == END or command.verb in _PASSIVE:
            return self.no_blow()
        action = action_of(state, command)
        return self.blow() if action and is_free_blow(action) else _praise(self.last)


def _has_other_reasons(state: State, after: State) -> bool:
    """To provoke: a fallen friend, or a cone to aim."""
    me = state.active
    if 1 in _fallen(after):
        return True
    cones = (spell for spell in me.sheet.spells.values() if spell.shape is Shape.CONE)
    return me.budget.action and any(spell.slot in me.supplies for spell in cones)


def _praise(choice: Choice) -> Judgement | None:
    """What has no rival is never blamed, and is good where its use is plain."""
    state, command = choice
    me = state.active
    match command.verb:
        case Verb.CURE | Verb.FIRST_AID if not state.fighter(command.target).standing:
            return Judgement(Finding.RESCUE, choice)
        case Verb.PUSH if falls(state, me.token, command.target, SHOVE_DISTANCE):
            return Judgement(Finding.CHASM, choice)
        case Verb.ATTACK if hurls(state, me.token, command.target, me.sheet.strikes[command.means]):
            return Judgement(Finding.CHASM, choice)
        case Verb.CAST if me.sheet.spells[command.means].concentration:
            return Judgement(Finding.SUPPORT, choice)
        case Verb.CAST if impacts := impacts_of(state, command):
            played = Option((command,), state, impacts, worth(state, impacts))
            if played.worth.score > best_worth(state, free_impacts(state)).score:
                return Judgement(Finding.SPELL, choice, played)
    return None


def _prepares(choice: Choice) -> bool:
    """It throws no die, and takes no action."""
    state, command = choice
    if command.verb is Verb.MOVE:
        return not apply(state, command, None).outcome.pending
    quick = command.verb is Verb.ESCAPE or command == Command(Verb.DASH, means=BONUS)
    return quick or command.verb in _FOOTWORK or command == Command(Verb.USE, means=RAGE)


def _judgements(choices: Sequence[Choice]) -> Iterator[Judgement]:
    first = 0
    for end, choice in enumerate(choices, 1):
        if choice.state.pending:  # a Shield, or knocking out
            first = end
        elif not _prepares(choice):
            if found := _Fork(choices[:first], choices[first:end]).judged():
                yield found
            first = end


def judge(choices: Sequence[Choice]) -> Judgement | None:
    """Of a conscious creature's turn: its worst mistake, with the loss of them all, if any."""
    found = list(_judgements(choices))
    if mistakes := [one for one in found if one.loss]:
        worst = max(mistakes, key=lambda one: one.loss)
        return worst._replace(loss=sum((one.loss for one in mistakes), _ZERO))
    return next((one for one in found if one.finding is not Finding.RAN or _neared(choices)), None)


def _neared(choices: Sequence[Choice]) -> bool:
    first, last = choices[0].state.active, choices[-1].state.active
    steps = steps_to_foes(choices[0].state, first)
    return steps.get(last.square, 0) < steps.get(first.square, 0)


def judge_reaction(choice: Choice) -> Judgement | None:
    """To a foe that leaves. One who keeps its reaction for something else is not blamed."""
    state, command = choice
    me, options = state.decider, {}
    for blow in legal_in_place(state):
        if blow != PASS and (impacts := impacts_of(state, blow)):
            options[blow] = Option((blow,), state, impacts, worth(state, impacts))
    if command in options:
        return Judgement(Finding.STRUCK, choice, options[command])
    parries = me.sheet.actions.get(Cue.STRUCK, {}).values()
    kept = me.has(Kind.READIED) or any(one.cost.supply in me.supplies for one in parries)
    rival = max(options.values(), key=lambda option: option.worth.score, default=None)
    if command != PASS or kept or not rival or not rival.worth.score:
        return None
    return Judgement(Finding.PASSED, choice, None, rival, rival.worth.score, rival.commands)

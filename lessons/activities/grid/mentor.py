"""What the mentor says during a fight, and the review at its end."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from encounter.commands import Command, Provoked, Verb
from encounter.engine import apply, legal_commands
from encounter.fighting import attack_of, scuffle_of
from encounter.moving import routes
from encounter.state import State
from lessons.activities.grid.fight import Moment
from lessons.activities.grid.words import command_label, wording
from lessons.rendering.prose import say
from lessons.text.french import percent
from lessons.text.markup import join, tag
from lessons.text.strings import ui
from resolver.attack import Attack, AttackJudged, Outcome, attack_edge, hit_chance
from resolver.d20 import Mode
from resolver.hit_points import Change, HealthChanged, survival_chance
from resolver.save import save_chance
from resolver.unarmed import Manoeuvre, better_save


def _attack(state: State, command: Command) -> Attack:
    actor = state.decider
    return attack_of(
        state, actor, state.fighter(command.target), actor.sheet.strikes[command.means]
    )


def remark(moment: Moment, you: str) -> Markup | None:
    """A word on what has just happened, judging the decision apart from the die."""
    trace, command = moment.trace, moment.command
    changes = {event.change for event in trace if isinstance(event, HealthChanged)}
    subject = moment.state.find(command.target or moment.by)
    whose = "you" if subject and subject.token == you else "ally"
    if subject and Change.DROPPED in changes:
        odds = percent(survival_chance(subject.health))
        return say(f"fight.mentor.dropped_{whose}", who=subject.sheet.name, odds=odds)
    if subject and Change.WOKE in changes:
        return say(f"fight.mentor.woke_{whose}", who=subject.sheet.name)
    for event in trace:
        if isinstance(event, Provoked) and you in (event.mover, *event.reactors):
            return say("fight.mentor.provoking" if event.mover == you else "fight.mentor.reaction")
        if isinstance(event, AttackJudged) and moment.by == you:
            attack = _attack(moment.before, command)
            kind = "slain" if Change.SLAIN in changes else event.outcome
            if attack_edge(attack).mode is Mode.DISADVANTAGE and event.outcome is Outcome.MISS:
                kind = "hindered"
            return say(f"fight.mentor.{kind}", odds=percent(hit_chance(attack)))
    return None


def advice(state: State, suggested: Command, *, explicit: bool) -> Markup:
    """Why to play it; and, if `explicit`, which button or square that is."""
    verb = suggested.verb
    why = say(f"fight.why.{wording(state, suggested)}")
    if not explicit or verb in (Verb.INITIATIVE, Verb.DEATH_SAVE):
        return why
    key = "fight.tap_square" if verb is Verb.MOVE else "fight.tap_button"
    square = str(suggested.path[-1]) if suggested.path else ""
    return join(why, " ", say(key, label=command_label(state, suggested), square=square))


class Decision(NamedTuple):
    regret: Fraction
    verb: Verb
    words: Markup


def _best_attack(state: State) -> Fraction:
    """The best chance to hit on offer, from here or after a move that provokes nothing."""
    safe = [way for way in routes(state, state.active).values() if not way.provokes]
    moved = (apply(state, Command(Verb.MOVE, path=way.path), None).outcome for way in safe)
    attacks = {
        _attack(spot, command)
        for spot in (state, *moved)
        for command in legal_commands(spot)
        if command.verb is Verb.ATTACK
    }
    return max(map(hit_chance, attacks), default=Fraction(0))


def _odds_of(moment: Moment) -> tuple[str, Fraction, Fraction] | None:
    """The kind of decision, its odds, and how much better one could have done."""
    state, command, none = moment.before, moment.command, Fraction(0)
    match command.verb:
        case Verb.ATTACK:
            chance = hit_chance(_attack(state, command))
            regret = _best_attack(state) - chance
            return "worse_attack" if regret else "best_attack", chance, regret
        case Verb.REACT:
            return "reacted", hit_chance(_attack(state, command)), none
        case Verb.PASS:
            chance = hit_chance(_attack(state, legal_commands(state)[0]))
            return "passed", chance, chance
        case Verb.PUSH | Verb.KNOCK_DOWN:
            scuffle = scuffle_of(state.active, state.fighter(command.target), Manoeuvre.PUSH)
            return "shoved", 1 - save_chance(better_save(scuffle)), none
        case Verb.MOVE if moment.state.pending:
            chance = hit_chance(_attack(moment.state, legal_commands(moment.state)[0]))
            return "provoked", chance, chance
        case Verb.END | Verb.DASH | Verb.DODGE | Verb.DISENGAGE | Verb.HELP | Verb.FIRST_AID:
            if state.active.standing and state.active.budget.action:
                chance = _best_attack(state)
                return "no_attack", chance, chance if command.verb is Verb.END else none
    return None


def _decisions(last: Moment, you: str) -> Iterator[Decision]:
    for moment in last.history():
        if moment.by == you and (judged := _odds_of(moment)):
            kind, chance, regret = judged
            label = command_label(moment.before, moment.command)
            numbers = {"odds": percent(chance), "best": percent(chance + regret)}
            what = say("fight.review.when", round=moment.before.round, label=label)
            words = join(what, " ", say(f"fight.review.{kind}", **numbers))
            yield Decision(regret, moment.command.verb, words)


@lru_cache(maxsize=64)
def review(last: Moment, you: str) -> Markup:
    """The costliest decision, then the next one, of another kind if there is one."""
    ranked = sorted(_decisions(last, you), key=lambda decision: -decision.regret)
    others = sorted(ranked[1:], key=lambda decision: decision.verb is ranked[0].verb)
    chosen = [tag("li", decision.words) for decision in (*ranked[:1], *others[:1])]
    return (
        join(tag("div.kicker", ui("fight.review.title")), tag("ul", chosen)) if chosen else Markup()
    )

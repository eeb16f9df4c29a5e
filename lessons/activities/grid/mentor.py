"""What the mentor says during a fight, and the review at its end."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from encounter.abilities.grappling import scuffle_of
from encounter.action import Cue
from encounter.commands import Command, Verb
from encounter.engine import apply, legal_in_place
from encounter.events import Provoked
from encounter.habits import attack_in, seek_two_foes
from encounter.paths import routes
from encounter.state import State
from lessons.activities.grid.fight import Moment
from lessons.activities.grid.words import command_label, wording
from lessons.reference.spells import spells
from lessons.rendering.prose import inline, say
from lessons.text.french import percent
from lessons.text.markup import join, tag
from lessons.text.strings import ui
from resolver import hit_points
from resolver.attack import AttackJudged, Outcome, attack_edge, hit_chance
from resolver.d20 import FACES, Mode
from resolver.features import is_sneak_attack
from resolver.hit_points import Change, HealthChanged, survival_chance
from resolver.save import save_chance
from resolver.unarmed import Manoeuvre, better_save


def _chance(state: State, command: Command) -> Fraction:
    attack = attack_in(state, command)
    return hit_chance(attack) if attack else Fraction(0)


def _fall_or_waking(moment: Moment, you: str) -> Markup | None:
    for before, after in zip(moment.before.fighters, moment.state.fighters, strict=True):
        whose, name = "you" if after.token == you else "ally", after.sheet.name
        if before.health.hp and after.health.state is hit_points.State.DYING:
            odds = percent(survival_chance(after.health))
            return say(f"fight.mentor.dropped_{whose}", who=name, odds=odds)
        if after.health.hp and not before.health.hp:
            return say(f"fight.mentor.woke_{whose}", who=name)
    return None


def remark(moment: Moment, you: str) -> Markup | None:
    """A word on what has just happened, judging the decision apart from the die."""
    if words := _fall_or_waking(moment, you):
        return words
    changes = {event.change for event in moment.trace if isinstance(event, HealthChanged)}
    for event in moment.trace:
        if isinstance(event, Provoked) and you in (event.mover, *event.reactors):
            return say("fight.mentor.provoking" if event.mover == you else "fight.mentor.reaction")
        yours = isinstance(event, AttackJudged) and moment.by == you
        if yours and (attack := attack_in(moment.before, moment.command)) and moment.judged:
            outcome = moment.judged.outcome
            kind = "slain" if Change.SLAIN in changes else outcome
            if attack_edge(attack).mode is Mode.DISADVANTAGE and outcome is Outcome.MISS:
                kind = "hindered"
            if kind is Outcome.CRITICAL and moment.judged.roll.natural < FACES[-1]:
                kind = "helpless"
            return say(f"fight.mentor.{kind}", odds=percent(hit_chance(attack)))
    return None


def _why(state: State, suggested: Command) -> Markup:
    if suggested.verb is Verb.CAST:
        return inline(spells()[suggested.means].advice)
    key, attack = wording(state, suggested), attack_in(state, suggested)
    if suggested.verb is Verb.ATTACK and attack and is_sneak_attack(attack):
        key = "sneak"
    if suggested.verb is Verb.MOVE and suggested == seek_two_foes(state, legal_in_place(state)):
        key = "move_to_burn" if state.active.sheet.spells else "move_to_cleave"
    return say(f"fight.why.{key}")


def advice(state: State, suggested: Command, *, explicit: bool) -> Markup:
    """Why to play it; and, if `explicit`, which button or square that is."""
    verb, why = suggested.verb, _why(state, suggested)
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
    chances = (
        _chance(spot, command)
        for spot in (state, *moved)
        for command in legal_in_place(spot)
        if command.verb is Verb.ATTACK or (command.verb is Verb.CAST and _is_free(spot, command))
    )
    return max(chances, default=Fraction(0))


def _is_free(state: State, cast: Command) -> bool:
    return not state.decider.sheet.spells[cast.means].level


def _odds_of(moment: Moment) -> tuple[str, Fraction, Fraction] | None:
    """The kind of decision, its odds, and how much better one could have done."""
    state, command, none = moment.before, moment.command, Fraction(0)
    match command.verb:
        case Verb.ATTACK:
            chance = _chance(state, command)
            regret = _best_attack(state) - chance
            return "worse_attack" if regret else "best_attack", chance, regret
        case Verb.CAST if chance := _chance(state, command):
            return "cast", chance, none
        case Verb.REACT:
            return "reacted", _chance(state, command), none
        case Verb.PASS if chance := _chance(state, legal_in_place(state)[0]):
            return "passed", chance, chance
        case Verb.PUSH | Verb.KNOCK_DOWN | Verb.GRAPPLE:
            scuffle = scuffle_of(state.active, state.fighter(command.target), Manoeuvre.PUSH)
            kind = "grappled" if command.verb is Verb.GRAPPLE else "shoved"
            return kind, 1 - save_chance(better_save(scuffle)), none
        case Verb.MOVE if moment.state.pending and moment.state.asked.step is Cue.LEAVING:
            chance = _chance(moment.state, legal_in_place(moment.state)[0])
            return "provoked", chance, chance
        case Verb.END | Verb.DASH | Verb.DODGE | Verb.DISENGAGE | Verb.HELP | Verb.FIRST_AID:
            if state.active.creature.can_act and state.active.budget.action and not command.means:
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

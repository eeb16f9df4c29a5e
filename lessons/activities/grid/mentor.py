"""What the mentor says during a fight."""

from markupsafe import Markup

from encounter.commands import Command, Verb
from encounter.engine import legal_in_place
from encounter.events import Provoked
from encounter.footwork import rescue, seek_a_shot, take_cover
from encounter.habits import attack_in, seek_two_foes
from encounter.state import State
from lessons.activities.grid.fight import Moment
from lessons.activities.grid.naming import mention
from lessons.activities.grid.words import wording
from lessons.reference.spells import spells
from lessons.rendering.prose import inline, say
from lessons.text.french import percent
from resolver import hit_points
from resolver.attack import AttackJudged, Outcome, attack_edge, hit_chance
from resolver.d20 import FACES, Mode
from resolver.features import is_sneak_attack
from resolver.hit_points import Change, HealthChanged, survival_chance


def _fall_or_waking(moment: Moment, you: str) -> Markup | None:
    for before, after in zip(moment.before.fighters, moment.state.fighters, strict=True):
        whose, who = "you" if after.token == you else "ally", mention(moment.state, after.token)
        if before.health.hp and after.health.state is hit_points.State.DYING:
            odds = percent(survival_chance(after.health))
            return say(
                f"fight.mentor.dropped_{whose}", odds=odds, **mention(moment.state, after.token)
            )
        if after.health.hp and not before.health.hp:
            return say(f"fight.mentor.woke_{whose}", **who)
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


def _why_there(state: State, move: Command) -> str:
    reasons = {
        rescue: "move_to_rescue",
        seek_two_foes: "move_to_burn" if state.active.sheet.spells else "move_to_cleave",
        seek_a_shot: "move_to_shoot",
        take_cover: "move_to_cover",
    }
    legal = legal_in_place(state)
    return next((why for habit, why in reasons.items() if habit(state, legal) == move), "move")


def advice(state: State, suggested: Command) -> Markup:
    """Why to play it."""
    if suggested.verb is Verb.CAST:
        return inline(spells()[suggested.means].advice)
    key, attack = wording(state, suggested), attack_in(state, suggested)
    if suggested.verb is Verb.ATTACK and attack and is_sneak_attack(attack):
        key = "sneak"
    if suggested.verb is Verb.MOVE:
        key = _why_there(state, suggested)
    return say(f"fight.why.{key}")

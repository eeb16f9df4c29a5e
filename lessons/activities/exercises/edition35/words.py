"""The 3.5 traces, told with the same dice, sums and strip as the rest of the course."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from markupsafe import Markup

from lessons.rendering.drawings.dice import Addend, Mark, die, labelled_sum, strip
from lessons.rendering.narration.narrate import Labels, exact_odds, tell, verdict
from lessons.rendering.narration.rolls import thrown_sum
from lessons.rendering.prose import say
from lessons.text.french import NBSP, signed, typeset
from lessons.text.markup import Child, join, tag
from lessons.text.strings import ui
from resolver.edition35 import attack, dying, modifiers
from resolver.edition35.attack import Barred, Concealed, Outcome, Purpose, Struck, Tested
from resolver.edition35.modifiers import Action, Assault, Grip, Kind, Terms
from resolver.edition35.round import ACTIVITIES, Attempted, InitiativeRolled
from resolver.trace import Trace


def _spelt_out(terms: Terms) -> str:
    (name, first), *rest = terms
    words = [ui("ogc.term", value=first, name=ui(f"ogc.terms.{name}"))]
    for name, value in rest:
        words += (
            "−" if value < 0 else "+",
            ui("ogc.term", value=abs(value), name=ui(f"ogc.terms.{name}")),
        )
    return " ".join(words)


def numbers(assault: Assault) -> Child:
    """How the bonus and the AC come about."""
    if modifiers.barred(assault) or assault.action is Action.COUP_DE_GRACE:
        return None
    armor, bonuses = (
        modifiers.armor_terms(assault),
        "/".join(map(signed, modifiers.bonuses(assault))),
    )
    bonus = say("ogc.bonus", bonuses=bonuses, terms=_spelt_out(modifiers.bonus_terms(assault)))
    changed = say("ogc.armor", armor=modifiers.armor(assault), terms=_spelt_out(armor))
    return tag("p.edge", bonus, (" ", changed) if len(armor) > 1 else None)


def _rolled(natural: int, bonus: int, *after: Child) -> Markup:
    terms = Addend(natural, ui("roll.natural")), Addend(bonus, ui("roll.bonus"))
    return labelled_sum(die(natural), terms, natural + bonus, *after)


def _against(total: int, name: str, target: int) -> str:
    return f" {'≥' if total >= target else '<'} {name}{NBSP}{target}"


@tell.register
def _(event: Tested, labels: Labels) -> Child:
    name = ui("roll.dc" if event.purpose is Purpose.FORTITUDE else "roll.ac")
    forced = event.success != (event.total >= event.target)
    words = say(f"ogc.tested.{event.purpose}.{'success' if event.success else 'failure'}")
    return (
        tag("p", say(f"ogc.before.{event.purpose}"))
        if event.purpose is not Purpose.ATTACK
        else None,
        _rolled(event.natural, event.bonus, _against(event.total, name, event.target)),
        verdict(event.success, words, (" ", say("ogc.natural", face=event.natural)) * forced),
    )


@tell.register
def _(event: Barred, labels: Labels) -> Child:
    return verdict(False, say(f"ogc.barred.{event.by}"))


@tell.register
def _(event: Concealed, labels: Labels) -> Child:
    return tag(
        "p", say("ogc.concealed.missed" if event.missed else "ogc.concealed.hit", face=event.face)
    )


@tell.register
def _(event: Struck, labels: Labels) -> Child:
    if not event.thrown:
        return None
    raised = tag("p", say("ogc.at_least_one")) if event.damage > event.thrown.total else None
    unit = tag("small", " ", ui("ogc.damage", n=event.thrown.total))
    return thrown_sum(event.thrown, labels, unit), raised


def _in_brief(trace: Trace) -> Iterator[Markup]:
    """One line for each attack of a full attack."""
    parts: list[Child] = []
    for event in trace:
        if isinstance(event, Tested):
            sums = {"face": event.natural, "bonus": signed(event.bonus), "total": event.total}
            parts.append(ui(f"ogc.brief.{event.purpose}", **sums))
        elif isinstance(event, Concealed):
            parts.append(ui("ogc.brief.concealed", face=event.face))
        elif isinstance(event, Struck):
            parts.append(say(f"ogc.brief.{event.outcome}", n=event.damage))
            yield tag("li", [(part, " ") for part in parts])
            parts = []


def attack_story(assault: Assault, result: attack.Result, trace: Trace) -> Markup:
    if len(result.outcomes) > 1:
        total = tag("p", say("ogc.in_all", n=result.damage, armor=modifiers.armor(assault)))
        return join(numbers(assault), tag("ol", _in_brief(trace)), total)
    finishing = assault.action is Action.COUP_DE_GRACE and result.outcomes != (Outcome.IMPOSSIBLE,)
    opening = (
        tag("p", say("ogc.coup_de_grace", times=assault.weapon.multiplier)) if finishing else None
    )
    told = (tell(event, Labels(damage=ui("ogc.terms.strength"))) for event in trace)
    return join(numbers(assault), opening, told)


def correction(assault: Assault, trace: Trace) -> Markup | None:
    """For a stored attack whose damage was rolled under a rule that has been corrected since."""
    outdated = any(
        event.thrown.formula != attack.damage_on(assault, event.outcome)
        for event in trace
        if isinstance(event, Struck) and event.thrown
    )
    return tag("p", say("ogc.corrected")) if outdated else None


def attack_strip(assault: Assault, trace: Trace = ()) -> Markup | None:
    if modifiers.barred(assault) or assault.action is Action.COUP_DE_GRACE:
        return None
    bonus, armor, marks = modifiers.bonuses(assault)[0], modifiers.armor(assault), []
    for roll in (Tested(Purpose.ATTACK, face, bonus, armor) for face in range(1, 21)):
        shape = "best" if attack.threatens(assault, roll) else "good" if roll.success else "bad"
        marks.append(Mark(shape, ui(f"ogc.face.{shape}")))
    return strip(tuple(marks), next((e.natural for e in trace if isinstance(e, Tested)), None))


@lru_cache(maxsize=128)
def attack_odds(assault: Assault, *, with_damage: bool = False) -> Markup:
    chance, critical, mean = attack.prospects(assault)
    damage = say("ogc.odds.damage", damage=attack.damage_on(assault, Outcome.HIT))
    opening = (damage, " ") if with_damage else None
    if assault.action is Action.COUP_DE_GRACE:
        odds = exact_odds(attack.death_chance(assault))
        return tag("p.odds", opening, say("ogc.odds.death", odds=odds, mean=mean))
    values = {"odds": exact_odds(chance), "critical": exact_odds(critical)}
    return tag("p.odds", opening, say("ogc.odds.attack", mean=mean, **values))


def settings_told(assault: Assault) -> Markup:
    """What the grip does to Strength, and which ticked situations do nothing."""
    counted = modifiers.strength_on_damage(assault)
    way = "bow" if assault.weapon.kind is Kind.BOW else assault.grip.value
    if way == Grip.TWO_HANDS and (assault.weapon.light or not assault.weapon.gains_in_two_hands):
        way = "no_gain"
    held = say(f"ogc.held.{way}", strength=signed(assault.strength), counted=signed(counted))
    idle = ", ".join(ui(f"ogc.situation.{one}").lower() for one in modifiers.idle(assault))
    return tag("p.odds", held, (" ", say("ogc.idle", names=idle)) if idle else None)


def stabilising_odds(chance: Fraction) -> Markup | None:
    if chance in (0, 1):
        return None
    return tag("p.odds", say("ogc.odds.stable", odds=exact_odds(chance)))


def activity_name(name: str) -> str:
    return ui(f"ogc.activity.{name}")


@tell.register
def _(event: Attempted, labels: Labels) -> Child:
    activity = ACTIVITIES[event.name]
    what = say("ogc.attempt", name=activity_name(event.name), cost=ui(f"ogc.cost.{activity.cost}"))
    if event.refusal:
        return verdict(False, what, " ", say(f"ogc.refusal.{event.refusal}"))
    risk = "provokes" if activity.provokes else "allowed"
    if activity.travels and not activity.provokes:  # only its path may
        risk = f"on_the_way.{event.name}"
    return verdict(True, what, " ", say(f"ogc.{risk}"))


@tell.register
def _(event: InitiativeRolled, labels: Labels) -> Child:
    name = tag("b.who", typeset(event.entrant.name))
    return tag("div.entrant", name, _rolled(event.natural, event.entrant.bonus))


@tell.register
def _(event: dying.Underwent, labels: Labels) -> Child:
    before, after = event.before, event.after
    if before == after and not event.face:
        return tag("p", say("ogc.underwent.nothing"))
    values = {"n": event.amount, "face": event.face, "total": event.face + event.amount}
    kind = "clotted" if event.kind is dying.Kind.BLEED and after.stable else event.kind
    words = say(f"ogc.underwent.{kind}", before=before.hp, after=after.hp, **values)
    return tag("p", words, " ", say(f"ogc.now.{after.state}"))

"""Words for d20 tests, damage dice and movement."""

from collections.abc import Iterable

from markupsafe import Markup

from lessons.rendering.drawings.dice import Addend, d20s, die, labelled_sum
from lessons.rendering.narration.narrate import (
    UNLABELLED,
    Labels,
    damage_words,
    length,
    tell,
    verdict,
)
from lessons.rendering.prose import say
from lessons.text.french import NBSP, typeset
from lessons.text.markup import Child, tag
from lessons.text.strings import ui
from resolver.attack import AttackJudged, Grazed, Outcome, Prevented
from resolver.checks import CheckJudged
from resolver.creature import Condition
from resolver.d20 import BLESSING_DIE, FACES, Circumstance, D20Rolled, Edge, OnTarget, Source
from resolver.damage import Adjusted, DamageRolled, Dealt
from resolver.dice import Thrown
from resolver.initiative import InitiativeRolled
from resolver.movement import Allowed
from resolver.save import FailedOutright, SaveJudged

MOST_DICE_DRAWN = 8


def d20_sum(rolled: D20Rolled, labels: Labels, against: tuple[str, int] | None = None) -> Markup:
    bonus = labels.bonus or {ui("roll.bonus"): rolled.bonus}
    extras = {**bonus, ui("roll.exhaustion"): rolled.exhaustion, ui("roll.cover"): rolled.cover}
    extras[ui("roll.blessing")] = rolled.blessing
    addends = [Addend(rolled.natural, ui("roll.natural"))]
    addends += [Addend(value, label) for label, value in extras.items() if value]
    comparison = None
    if against:
        name, target = against
        comparison = f" {'≥' if rolled.reaches(target) else '<'} {name}{NBSP}{target}"
    drawn = (
        d20s(rolled.faces, rolled.natural),
        die(rolled.blessing, BLESSING_DIE) if rolled.blessing else None,
    )
    return labelled_sum(drawn, addends, rolled.total, comparison)


def thrown_sum(thrown: Thrown, labels: Labels, *after: Child) -> Markup:
    pools = list(zip(thrown.formula.pools, thrown.faces, strict=True))
    drawn = []
    if thrown.formula.dice_count <= MOST_DICE_DRAWN:
        drawn = [die(face, pool.sides) for pool, faces in pools for face in faces]
    addends = [Addend(p.sign * sum(faces), f"{p.number}d{p.sides}") for p, faces in pools]
    if thrown.formula.modifier or not addends:
        fallback = ui("roll.modifier") if addends else ui("roll.fixed")
        addends.append(Addend(thrown.formula.modifier, labels.damage or fallback))
    return labelled_sum(drawn, addends, thrown.total, *after)


def source_names(sources: Iterable[Source]) -> str:
    def name(source: Source) -> str:
        if isinstance(source, OnTarget):
            return ui("roll.on_target", condition=ui(f"words.condition.{source.condition}"))
        if isinstance(source, Condition):
            return ui("roll.on_roller", condition=ui(f"words.condition.{source}"))
        return ui(f"roll.source.{source}")

    return ", ".join(dict.fromkeys(map(name, sources)))


@tell.register
def tell_edge(event: Edge, labels: Labels = UNLABELLED) -> Child:
    if not event.advantages and not event.disadvantages:
        return None
    up, down = source_names(event.advantages), source_names(event.disadvantages)
    named = {*event.advantages, *event.disadvantages} != {Circumstance.OTHER}
    key = "edge" if named else "plain_edge"
    return tag("p.edge", say(f"roll.{key}.{event.mode}", up=up, down=down))


def _attack_reason(event: AttackJudged) -> str:
    if event.roll.natural in (FACES[0], FACES[-1]):
        return f"natural_{event.roll.natural}"
    if event.outcome is Outcome.CRITICAL:
        return "helpless"
    if event.outcome is Outcome.HIT:
        return "tie" if event.roll.total == event.armor else "hit"
    return "cover" if event.roll.reaches(event.armor - event.cover.bonus) else "miss"


@tell.register
def _(event: AttackJudged, labels: Labels) -> Child:
    short = event.armor - event.roll.total
    reason = say(f"roll.attack.{_attack_reason(event)}", short=short, bonus=event.cover.bonus)
    base = event.armor - event.cover.bonus
    covered = say("roll.covered", base=base, bonus=event.cover.bonus, armor=event.armor)
    return (
        tag("p.edge", covered) if event.cover.bonus else None,
        d20_sum(event.roll, labels, (ui("roll.ac"), event.armor)),
        verdict(event.outcome.hits, reason),
    )


@tell.register
def _(event: Prevented, labels: Labels) -> Child:
    return verdict(False, say(f"roll.prevented.{event.by}"))


@tell.register
def _(event: Grazed, labels: Labels) -> Child:
    return tag("p", say("roll.grazed", n=event.amount))


@tell.register
def _(event: SaveJudged, labels: Labels) -> Child:
    reason = "success" if event.success else "failure"
    if event.roll.total == event.dc:
        reason = "tie"
    elif event.roll.natural == (FACES[0] if event.success else FACES[-1]):
        reason += "_anyway"
    words = say(f"roll.save.{reason}", save=ui(f"words.save.{event.ability}"))
    return d20_sum(event.roll, labels, (ui("roll.dc"), event.dc)), verdict(event.success, words)


@tell.register
def _(event: CheckJudged, labels: Labels) -> Child:
    skill = Labels({ui(f"words.skill.{event.skill}"): event.roll.bonus})
    words = say("roll.check.success" if event.success else "roll.check.failure")
    return d20_sum(event.roll, skill, (ui("roll.dc"), event.dc)), verdict(event.success, words)


@tell.register
def _(event: FailedOutright, labels: Labels) -> Child:
    condition, save = ui(f"words.condition.{event.because}"), ui(f"words.save.{event.ability}")
    return verdict(False, say("roll.save.outright", condition=condition, save=save))


@tell.register
def _(event: Thrown, labels: Labels) -> Child:
    return thrown_sum(event, labels)


@tell.register
def _(event: DamageRolled, labels: Labels) -> Child:
    kind = damage_words(event.type, event.thrown.total)
    return thrown_sum(event.thrown, labels, tag("small", " ", kind))


@tell.register
def _(event: Adjusted, labels: Labels) -> Child:
    kind = ui(f"words.damage_of.{event.type}")
    words = say(f"roll.adjusted.{event.by}", before=event.before, after=event.after, kind=kind)
    return tag("p", words)


@tell.register
def _(event: Dealt, labels: Labels) -> Child:
    return tag("p", say("roll.dealt", n=event.amount) if event.amount else say("roll.unharmed"))


@tell.register
def _(event: InitiativeRolled, labels: Labels) -> Child:
    name = tag("b.who", typeset(event.name))
    return tag("div.entrant", name, d20_sum(event.roll, UNLABELLED), tell_edge(event.edge))


@tell.register
def _(event: Allowed, labels: Labels) -> Child:
    lines = [say("roll.speed", speed=length(event.speed))]
    if event.slowed != event.speed:
        lines.append(say("roll.slowed", speed=length(event.slowed)))
    if event.dashes:
        lines.append(say("roll.dashed", n=event.dashes, distance=length(event.distance)))
    return tag("p", Markup(" ").join(lines))

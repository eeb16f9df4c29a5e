"""Which dice a 3.5 replay throws and why, for an author whose `dice` do not fit."""

from collections.abc import Iterator

from lessons.blocks.examples.account import Throw
from lessons.text.strings import ui
from resolver.edition35 import dying, modifiers
from resolver.edition35.attack import Barred, Concealed, Outcome, Purpose, Struck, Tested
from resolver.edition35.modifiers import Action, Assault
from resolver.edition35.round import Opening
from resolver.trace import Event, Trace


def _damage(assault: Assault, struck: Struck, cause: Event | None) -> Throw:
    usual = assault.weapon.damage.dice_count
    if struck.thrown is None:
        how = ""
        if isinstance(cause, Concealed):
            how = ui("ogc.dice.concealed", face=cause.face)
        elif isinstance(cause, Tested):
            how = ui(
                "dice.attack.compared", face=cause.natural, total=cause.total, armor=cause.target
            )
            if cause.total >= cause.target:
                how = ui("dice.attack.natural", face=cause.natural)
        return Throw(ui("dice.attack.miss", how=how, n=usual), unused=usual)
    formula, times = struck.thrown.formula, assault.weapon.multiplier
    if struck.outcome is Outcome.CRITICAL:
        key = "coup_de_grace" if assault.action is Action.COUP_DE_GRACE else "critical"
        return Throw(ui(f"ogc.dice.{key}", times=times, damage=formula), formula.dice_count)
    if isinstance(cause, Tested) and cause.purpose is Purpose.CONFIRMATION:
        return Throw(ui("ogc.dice.unconfirmed", damage=formula), usual, usual * (times - 1))
    return Throw(ui("ogc.dice.hit", damage=formula), usual, routine=True)


def _throw(assault: Assault, event: Event, before: Event | None) -> Throw:
    match event:
        case Barred(by):
            return Throw(ui("dice.attack.impossible", why=ui(f"ogc.dice.barred.{by}")))
        case Tested(purpose):
            return Throw(ui(f"ogc.dice.{purpose}"), 1, routine=purpose is Purpose.ATTACK)
        case Struck():
            return _damage(assault, event, before)
    return Throw(ui("ogc.dice.unseen"), 1)


def attack_throws(assault: Assault, trace: Trace) -> Iterator[Throw]:
    attacks, rank = len(modifiers.bonuses(assault)), 1
    for before, event in zip((None, *trace), trace, strict=False):
        throw = _throw(assault, event, before)
        if assault.action is Action.FULL and not isinstance(event, Barred):
            words = ui("ogc.dice.ranked", rank=rank, attacks=attacks, words=throw.words)
            throw = throw._replace(words=words)
        yield throw
        rank += isinstance(event, Struck)


def initiative_throws(opening: Opening, thrown: int) -> Iterator[Throw]:
    totals = [total for _, total in opening.order]
    yield Throw(ui("ogc.dice.initiative"), len(totals), routine=True)
    if thrown > len(totals):
        yield Throw(ui("ogc.dice.rerolled"), thrown - len(totals))
    elif len(set(totals)) < len(totals):
        yield Throw(ui("ogc.dice.untied"))


def hit_points_throws(trace: Trace) -> Iterator[Throw]:
    rolls = [
        (rank, event)
        for rank, event in enumerate(trace, 1)
        if isinstance(event, dying.Underwent)
        if event.kind in (dying.Kind.BLEED, dying.Kind.FIRST_AID)
    ]
    if not rolls:
        yield Throw(ui("ogc.dice.no_event"))
    for rank, event in rolls:
        if event.face:
            yield Throw(ui(f"ogc.dice.{event.kind}", rank=rank), 1, routine=True)
        else:
            state = ui(f"ogc.dice.state.{event.before.state}")
            yield Throw(ui("dice.event.unused", rank=rank, state=state, name=event.kind), unused=1)

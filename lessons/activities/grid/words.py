"""Commands, refusals and what happens on the grid, in French."""

from markupsafe import Markup

from encounter.commands import (
    Affected,
    Command,
    Halted,
    Provoked,
    Reason,
    Refused,
    TurnBegan,
    Unbalanced,
    Verb,
)
from encounter.moving import path_cost
from encounter.state import Fighter, State
from encounter.turn import Refusal
from lessons.rendering.narration.narrate import narrate
from lessons.rendering.prose import say
from lessons.text.french import signed
from lessons.text.markup import Child, join, tag
from lessons.text.strings import ui
from resolver.attack import AttackJudged
from resolver.d20 import Circumstance
from resolver.damage import Dealt
from resolver.hit_points import HealthChanged
from resolver.movement import SQUARE, squares_to_stand
from resolver.trace import Event, Trace


def _values(state: State, command: Command) -> dict[str, object]:
    actor, target = state.decider, state.find(command.target)
    means = actor.sheet.strikes.get(command.means) or actor.sheet.cures.get(command.means)
    on_the_board = all(state.board.walkable(square) for square in command.path)
    cost = path_cost(state, actor, command.path) if on_the_board else 0
    return {
        "who": actor.sheet.name,
        "target": target.sheet.name if target else "",
        "means": means.name if means else "",
        "square": str(command.path[-1]) if command.path else "",
        "n": squares_to_stand(actor.budget.speed) if command.verb is Verb.STAND else cost,
    }


def wording(state: State, command: Command) -> str:
    on_self = command.verb is Verb.CURE and command.target == state.decider.token
    return "cure_self" if on_self else command.verb


def command_label(state: State, command: Command, aimed: bool = True) -> str:
    """Unless `aimed`, the label leaves the target out."""
    if command.target and not aimed:
        return ui(f"grid.unaimed.{command.verb}", **_values(state, command))
    return ui(f"grid.label.{wording(state, command)}", **_values(state, command))


def refusal_words(state: State, command: Command, reason: Reason) -> Markup:
    values = _values(state, command)
    if not isinstance(reason, Refusal):
        return say(f"grid.illegal.{reason}", **values)
    left = ui("turn.left", n=state.decider.budget.squares_left)
    return join(say(f"turn.refusal.{reason}", cost=values["n"]), " ", left)


def _tell(state: State, event: Event) -> Child:
    def name(token: str) -> str:
        return state.fighter(token).sheet.name

    match event:
        case Provoked(mover, reactors):
            foes = ", ".join(map(name, reactors))
            return tag("p", say("grid.provoked", who=name(mover), foes=foes))
        case Halted(mover):
            return tag("p", say("grid.halted", who=name(mover)))
        case Affected(target, effect):
            return tag("p", say(f"grid.affected.{effect}", who=name(target)))
        case Unbalanced(target, how):
            return tag("p", say(f"grid.unbalanced.{how}", who=name(target)))
        case TurnBegan() | Refused() | Dealt():
            return None
    return narrate((event,))


def headline(state: State, command: Command) -> Markup:
    return tag("p.doing", say(f"grid.does.{wording(state, command)}", **_values(state, command)))


def story(state: State, command: Command, trace: Trace) -> Markup:
    """`state` is the one before the command."""
    fell = any(isinstance(event, HealthChanged) and not event.after.hp for event in trace)
    told = (event for event in trace if not (fell and isinstance(event, Halted)))
    return join(headline(state, command), (_tell(state, event) for event in told))


def aloud(state: State, command: Command, trace: Trace) -> Markup | None:
    """What a player would say at the table."""
    verb, values = wording(state, command), _values(state, command)
    if command.verb in (Verb.INITIATIVE, Verb.PASS, Verb.DEATH_SAVE, Verb.ESCAPE):
        return None
    total = next((e.roll.total for e in trace if isinstance(e, AttackJudged)), 0)
    words = ui(f"grid.aloud.{verb}", total=total, **values)
    wound = next((e.amount for e in trace if isinstance(e, HealthChanged)), 0)
    if total and wound:
        words += " " + ui("grid.aloud.damage", n=wound)
    return tag("p.aloud", say("grid.aloud.say", words=words))


def states_of(fighter: Fighter) -> list[str]:
    if not fighter.standing:
        health = fighter.health
        boxes = {"successes": health.successes, "n": health.failures, "hp": 0}
        return [ui(f"dying.result.{health.state}", **boxes)]
    flags = {"prone": fighter.prone, "dodging": fighter.dodging, "disengaged": fighter.disengaged}
    names = [*(flag for flag, on in flags.items() if on), *sorted({e for e, _ in fighter.effects})]
    return [ui(f"grid.state.{name}") for name in names]


def profile(fighter: Fighter) -> str:
    """What a creature can do, on one line."""
    sheet, parts = fighter.sheet, []
    for strike in sheet.strikes.values():
        numbers = {"name": strike.name, "bonus": signed(strike.bonus)}
        parts.append(ui("grid.profile.strike", damage=strike.damage[0].formula, **numbers))
        if strike.mastery:
            parts[-1] += " " + ui(f"grid.profile.{strike.mastery}", n=strike.graze)
        if Circumstance.HEAVY in strike.disadvantages:
            parts[-1] += " " + ui("grid.profile.heavy")
    for cure in sheet.cures.values():
        uses, cost = fighter.supplies.count(cure.supply), ui(f"turn.resource.{cure.cost}").lower()
        numbers = {"name": cure.name, "cost": cost}
        if uses:
            reach = cure.range / SQUARE
            parts.append(ui("grid.profile.cure", heals=cure.heals, n=reach, **numbers))
    if sheet.shove_dc:
        parts.append(ui("grid.profile.shove", dc=sheet.shove_dc))
    weak = (ui(f"words.damage_of.{kind}") for kind in sorted(sheet.defences.vulnerabilities))
    return " · ".join([*parts, *(ui("grid.profile.weak", kind=kind) for kind in weak)])

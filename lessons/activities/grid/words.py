"""Commands and their refusals, in French."""

from markupsafe import Markup

from encounter.action import Cue
from encounter.commands import BONUS, Command, Reason, Verb
from encounter.engine import action_of, landing_of
from encounter.marks import Kind
from encounter.paths import Ground
from encounter.sheet import Shape
from encounter.state import State
from encounter.turn import Refusal
from lessons.activities.grid.naming import mention, names
from lessons.rendering.prose import say
from lessons.text.markup import join
from lessons.text.strings import ui
from resolver.movement import squares_to_stand


def pressed_command(do: str) -> Command | None:
    """`None` for another kind of button."""
    try:
        return Command.parse(do)
    except ValueError:
        return None


def _squares(state: State, command: Command) -> int:
    actor = state.decider
    if command.verb is Verb.STAND:
        return squares_to_stand(actor.budget.speed)
    if command.verb is Verb.DASH:
        return actor.budget.speed
    fits = all(state.board.walkable(square, actor.sheet.width) for square in command.path)
    return Ground(state, actor).cost(command.path) if fits and command.verb is Verb.MOVE else 0


def values_of(state: State, command: Command) -> dict[str, object]:
    action = action_of(state, command)
    return {
        **mention(state, state.decider.token),
        **mention(state, *command.targets, role="target"),
        "name": names(state, command.targets),
        "means": action.name if action else "",
        "square": str(command.path[-1]) if command.path else "",
        "n": _squares(state, command),
    }


def wording(state: State, command: Command) -> str:
    """The verb, or a finer key where one verb has several meanings."""
    actor, verb = state.decider, command.verb
    match verb:
        case Verb.CURE if command.target == actor.token:
            return "cure_self"
        case Verb.DASH | Verb.HIDE if command.means == BONUS:
            return f"{verb}_bonus"
        case Verb.ESCAPE if "nimble_escape" not in actor.sheet.features:
            return "disengage_bonus"
        case Verb.USE:
            again = command.means == "rage" and actor.has(Kind.RAGING)
            return "rage_again" if again else command.means
        case Verb.CAST if not command.targets:
            return "cast_at" if command.path else "cast_self"
        case Verb.REACT if state.cue(actor) is Cue.READIED:
            return "react_readied"
        case Verb.PASS if state.cue(actor) is Cue.FELLING:
            return "spare_not"
    return verb


def command_label(state: State, command: Command) -> str:
    """An area names those whom it catches."""
    label = ui(f"grid.label.{wording(state, command)}", **values_of(state, command))
    spell = state.decider.sheet.spells.get(command.means) if command.path else None
    if spell and spell.shape is not Shape.SQUARE:
        return f"{label} ({names(state, landing_of(state, command).on) or ui('grid.nobody')})"
    return label


def refusal_words(state: State, command: Command, reason: Reason) -> Markup:
    values = values_of(state, command)
    if not isinstance(reason, Refusal):
        return say(f"grid.illegal.{reason}", **values)
    words = say(f"turn.refusal.{reason}", cost=values["n"])
    budget = state.decider.budget
    return join(words, " ", ui("turn.left", n=budget.squares_left)) if budget.speed else words

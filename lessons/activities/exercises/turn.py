"""Spending a turn, one token at a time."""

from dataclasses import dataclass
from fractions import Fraction

from encounter import turn as rules
from encounter.turn import Budget, Refusal, Resource
from lessons.activities.exercises.base import Exercise, Guess, Moment, Move, Picks
from lessons.parsing.fields import Metres
from lessons.rendering.drawings.turn import turn_tokens
from lessons.rendering.narration.narrate import verdict
from lessons.rendering.prose import say
from lessons.text.markup import Child
from lessons.text.strings import ui
from resolver.dice import Dice
from resolver.movement import SQUARE, Gait, squares_to_enter
from resolver.trace import Event, Resolved

_COSTS = {  # the Dash comes first, since a guess goes with the first move
    "dash": (Resource.ACTION, 0),
    "attack": (Resource.ACTION, 0),
    "potion": (Resource.BONUS_ACTION, 0),
    "walk": (Resource.MOVEMENT, squares_to_enter({Gait.WALK})),
    "difficult": (Resource.MOVEMENT, squares_to_enter({Gait.DIFFICULT})),
    "interact": (Resource.INTERACTION, 0),
    "utilize": (Resource.ACTION, 0),
    "react": (Resource.REACTION, 0),
}
_WITH_SQUARES_LEFT = (Refusal.TOO_FAR, Refusal.ACTION_SPENT)


@dataclass(frozen=True, slots=True)
class Refused(Event):
    why: Refusal
    squares: int


class TurnTry(Exercise[Budget]):
    """Every button stays on offer: a refusal, explained, is the lesson."""

    speed: Metres = Fraction(9)

    def start(self) -> Budget:
        return Budget(self.speed // SQUARE)

    def moves(self, state: Budget) -> tuple[Move, ...]:
        onward = ui("turn.move.end" if state.own_turn else "turn.move.start")
        spendings = (Move(name, ui(f"turn.move.{name}")) for name in _COSTS)
        return *spendings, Move("next", onward, primary=True)

    def takes_real_dice(self) -> bool:
        return False

    def guess(self, state: Budget, picks: Picks) -> Guess | None:
        if rules.refusal(state, Resource.ACTION):
            return Guess(ui("turn.guess"), state.squares_left, ui("turn.guess_refused"))
        why = ui("turn.guess_why", left=state.squares_left, speed=state.speed)
        return Guess(ui("turn.guess"), rules.dash(state).squares_left, why)

    def play(self, state: Budget, move: str, picks: Picks, dice: Dice) -> Resolved[Budget]:
        if move == "next":
            return Resolved(rules.end_turn(state) if state.own_turn else rules.start_turn(state))
        resource, squares = _COSTS[move]
        if refused := rules.refusal(state, resource, squares):
            return Resolved(state, (Refused(refused, squares),))
        if move == "dash":
            return Resolved(rules.dash(state))
        return Resolved(rules.spend(state, resource, squares))

    def scene(self, now: Moment[Budget]) -> Child:
        return turn_tokens(now.state)

    def report(self, now: Moment[Budget], last: Resolved[Budget]) -> Child:
        budget = now.state
        for event in last.trace:
            if isinstance(event, Refused):
                left = say("turn.left", n=budget.squares_left)
                useful = budget.squares_left and event.why in _WITH_SQUARES_LEFT
                why = say(f"turn.refusal.{event.why}", cost=event.squares)
                return verdict(False, why, (" ", left) if useful else None)
        if now.move == "utilize" and budget.interaction:
            return verdict(True, say("turn.done.utilize_first"))
        if now.move in _COSTS:
            cost = _COSTS[now.move][1]
            return verdict(True, say(f"turn.done.{now.move}", cost=cost, n=budget.speed))
        if budget.own_turn:
            return verdict(True, say("turn.started"))
        return verdict(True, say("turn.ended" if budget.reaction else "turn.ended_spent"))

"""Who plays next, and what a turn has to spend (lesson « Ton tour »). Lengths are in squares."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from resolver.initiative import Order
from resolver.movement import allowance


class Resource(StrEnum):
    MOVEMENT = "movement"
    ACTION = "action"
    BONUS_ACTION = "bonus_action"
    REACTION = "reaction"
    INTERACTION = "interaction"


class Refusal(StrEnum):
    NOT_YOUR_TURN = "not_your_turn"
    SPEED_ZERO = "speed_zero"
    NO_MOVEMENT = "no_movement"
    TOO_FAR = "too_far"
    ACTION_SPENT = "action_spent"
    BONUS_ACTION_SPENT = "bonus_action_spent"
    REACTION_SPENT = "reaction_spent"
    INTERACTION_SPENT = "interaction_spent"


_ALREADY_SPENT = {
    Resource.ACTION: Refusal.ACTION_SPENT,
    Resource.BONUS_ACTION: Refusal.BONUS_ACTION_SPENT,
    Resource.REACTION: Refusal.REACTION_SPENT,
    Resource.INTERACTION: Refusal.INTERACTION_SPENT,
}


class RefusedError(ValueError):
    """Something was spent without asking `refusal` first."""


class Budget(NamedTuple):
    """One creature's means. A flag is true while its resource is unspent."""

    speed: int
    spent: int = 0
    dashes: int = 0
    action: bool = True
    bonus_action: bool = True
    reaction: bool = True
    interaction: bool = True
    own_turn: bool = True
    attacks: int = 0  # left in the Attack action under way

    @property
    def action_left(self) -> bool:
        """All of it, or attacks of the Attack action under way."""
        return self.action or self.attacks > 0

    @property
    def squares(self) -> int:
        return allowance(self.speed, self.dashes)

    @property
    def squares_left(self) -> int:
        """Counted from the current Speed, which may have changed since the turn began."""
        return max(0, self.squares - self.spent) if self.own_turn else 0


def refusal(budget: Budget, resource: Resource, squares: int = 1) -> Refusal | None:
    """Why this cannot be spent, if it cannot. `squares` is for movement, and is due in full."""
    if not budget.own_turn and resource is not Resource.REACTION:
        return Refusal.NOT_YOUR_TURN
    if resource is not Resource.MOVEMENT:
        return None if getattr(budget, resource) else _ALREADY_SPENT[resource]
    if not budget.speed:
        return Refusal.SPEED_ZERO
    if squares <= budget.squares_left:
        return None
    return Refusal.TOO_FAR if budget.squares_left else Refusal.NO_MOVEMENT


def spend(budget: Budget, resource: Resource, squares: int = 1) -> Budget:
    """No resource stands in for another."""
    if refused := refusal(budget, resource, squares):
        raise RefusedError(refused)
    match resource:
        case Resource.MOVEMENT:
            return budget._replace(spent=budget.spent + squares)
        case Resource.ACTION:
            return budget._replace(action=False)
        case Resource.BONUS_ACTION:
            return budget._replace(bonus_action=False)
        case Resource.REACTION:
            return budget._replace(reaction=False)
        case Resource.INTERACTION:
            return budget._replace(interaction=False)


def spend_attack(budget: Budget, per_action: int) -> Budget:
    """The first attack takes the action, and leaves the others to be made at any time."""
    if budget.attacks:
        return budget._replace(attacks=budget.attacks - 1)
    spent = spend(budget, Resource.ACTION)
    return spent._replace(attacks=per_action - 1) if per_action > 1 else spent


def dash(budget: Budget, paid_with: Resource = Resource.ACTION) -> Budget:
    """Some features pay for a Dash with the bonus action."""
    return dashed(spend(budget, paid_with))


def dashed(budget: Budget) -> Budget:
    return budget._replace(dashes=budget.dashes + 1)


def with_speed(budget: Budget, speed: int) -> Budget:
    """The squares already spent stay spent, and each Dash follows the new Speed."""
    return budget._replace(speed=max(0, speed))


def end_turn(budget: Budget) -> Budget:
    """Only the reaction outlasts the turn. It is also how a creature waits for its first."""
    return Budget(budget.speed, reaction=budget.reaction, own_turn=False)


def start_turn(budget: Budget) -> Budget:
    """Everything comes back, the reaction included, and nothing unspent carries over."""
    return Budget(budget.speed)


def next_to_play(order: Order, played: Collection[str]) -> tuple[str, ...]:
    """Those with the highest total who have yet to play. The table settles a tie."""
    waiting = {name: total for name, total in order if name not in played}
    return tuple(name for name, total in waiting.items() if total == max(waiting.values()))

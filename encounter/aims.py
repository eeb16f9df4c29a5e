"""What actions aim at: creatures, the target of a blow, a square, an area, a path."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement

from encounter.action import Aim, Landing
from encounter.attacks import Blow, attack_of
from encounter.board import Square, Terrain
from encounter.commands import Command, Illegal, Reason, Verb
from encounter.geometry import cone, sphere
from encounter.moving import awaited, caught_on
from encounter.paths import Ground
from encounter.sheet import Strike
from encounter.sight import Place, cover, sees
from encounter.state import Fighter, State
from resolver.attack import obstacle
from resolver.d20 import Cover

Test = Callable[[Fighter, Fighter], Reason | None]  # of the actor, then of one target


def _absent(state: State, actor: Fighter, token: str, *, foe: bool) -> Reason | None:
    target = state.find(token)
    if not target or target.gone:
        return Illegal.NO_TARGET
    if (target.sheet.hero != actor.sheet.hero) != foe:
        return Illegal.NOT_A_FOE if foe else Illegal.NOT_AN_ALLY
    return None


def _screened(state: State, actor: Fighter, target: Place, *, seen: bool) -> Reason | None:
    if cover(state, actor, target) is Cover.TOTAL:
        return Illegal.TOTAL_COVER
    return Illegal.UNSEEN if seen and not sees(state, actor, target) else None


@dataclass(frozen=True)
class Creatures(Aim):
    """Up to `count` distinct creatures; with `repeats`, exactly `count` shots. In any order."""

    foes: bool
    range: int | None = None  # in squares; `None` for a neighbour
    seen: bool = False
    count: int = 1
    repeats: bool = False
    test: Test | None = None
    shown: Callable[[Fighter], bool] = bool

    def offers(self, state: State, actor: Fighter, verb: Verb, means: str) -> Iterator[Command]:
        side = state.foes(actor) if self.foes else state.friends(actor)
        tokens = [fighter.sheet.token for fighter in side if self.shown(fighter)]
        if self.repeats:
            groups = list(combinations_with_replacement(tokens, self.count))
        else:
            groups = [group for n in range(self.count) for group in combinations(tokens, n + 1)]
        return (Command(verb, group, means) for group in groups)

    def refusal(self, state: State, actor: Fighter, command: Command) -> Reason | None:
        named = len(command.targets)
        distinct = 0 < len(set(command.targets)) == named <= self.count
        if not (named == self.count if self.repeats else distinct):
            return Illegal.BADLY_AIMED
        for token in command.targets:
            if reason := _absent(state, actor, token, foe=self.foes) or self.unfit(
                state, actor, state.fighter(token)
            ):
                return reason
        return None

    def unfit(self, state: State, actor: Fighter, target: Fighter) -> Reason | None:
        if reason := _screened(state, actor, target, seen=self.seen):
            return reason
        if actor.distance(target) > (1 if self.range is None else self.range):
            return Illegal.NOT_ADJACENT if self.range is None else Illegal.OUT_OF_REACH
        return self.test(actor, target) if self.test else None


def out_of_reach(state: State, actor: Fighter, target: Fighter, strike: Strike) -> Reason | None:
    if cover(state, actor, target) is Cover.TOTAL:
        return Illegal.TOTAL_COVER
    if actor.distance(target) <= strike.melee:
        return None
    shot = strike.range and not obstacle(attack_of(state, actor, target, strike))
    return None if shot else Illegal.OUT_OF_REACH


@dataclass(frozen=True)
class Struck(Aim):
    """The foe of an attack."""

    strike: Strike

    def offers(self, state: State, actor: Fighter, verb: Verb, means: str) -> Iterable[Command]:
        return [Command(verb, (foe.sheet.token,), means) for foe in state.foes(actor)]

    def refusal(self, state: State, actor: Fighter, command: Command) -> Reason | None:
        if len(command.targets) != 1:
            return Illegal.BADLY_AIMED
        (token,) = command.targets
        absent = _absent(state, actor, token, foe=True)
        return absent or self.unfit(state, actor, state.fighter(token))

    def unfit(self, state: State, actor: Fighter, target: Fighter) -> Reason | None:
        return out_of_reach(state, actor, target, self.strike)

    def blow(self, state: State, actor: Fighter) -> Blow:
        return Blow(self.strike)

    def landing(self, state: State, actor: Fighter, command: Command) -> Landing:
        return Landing(command.targets, (), self.blow(state, actor))


class Mover(Struck):
    """The foe whose step has set off a readied attack. Nobody strikes it once it has dropped."""

    def offers(self, state: State, actor: Fighter, verb: Verb, means: str) -> Iterable[Command]:
        return (Command(verb, state.asked.on, means),)

    def unfit(self, state: State, actor: Fighter, target: Fighter) -> Reason | None:
        if (target.token,) != state.asked.on or not target.standing:
            return Illegal.NOT_NOW
        if state.asked.note not in (None, target.square):  # an earlier reaction has moved it
            return Illegal.NOT_NOW
        return self.eludes(state, actor, target)

    def blow(self, state: State, actor: Fighter) -> Blow:
        return Blow(self.strike, *state.asked.path)

    def eludes(self, state: State, actor: Fighter, target: Fighter) -> Reason | None:
        there = target.at(self.blow(state, actor).spot or target.square)
        return None if awaited(state, actor, self.strike, there) else Illegal.OUT_OF_REACH


class Leaver(Mover):
    """The foe that is leaving the reach of this very attack."""

    def blow(self, state: State, actor: Fighter) -> Blow:
        reach = actor.sheet.reaches[-1] if actor.sheet.former else self.strike.melee
        return Blow(self.strike, caught_on(state, actor, reach))

    def eludes(self, state: State, actor: Fighter, target: Fighter) -> Reason | None:
        spot = self.blow(state, actor).spot
        if actor.distance(target.at(spot) if spot else target) > self.strike.melee:
            return Illegal.OUT_OF_REACH
        return None if spot else Illegal.STILL_IN_REACH


@dataclass(frozen=True)
class Spot(Aim):
    """One square of the map, within `range` squares and in sight."""

    range: int

    def offers(self, state: State, actor: Fighter, verb: Verb, means: str) -> Iterator[Command]:
        near = (square for square in state.board.terrain if self._near(actor, square))
        return (Command(verb, (), means, (square,)) for square in near)

    def _near(self, actor: Fighter, square: Square) -> bool:
        return min(map(square.distance, actor.squares)) <= self.range

    def refusal(self, state: State, actor: Fighter, command: Command) -> Reason | None:
        if len(command.path) != 1 or command.path[0] not in state.board.terrain:
            return Illegal.BADLY_AIMED
        return self.unfit(state, actor, command.path[0])

    def unfit(self, state: State, actor: Fighter, square: Square) -> Reason | None:
        if not self._near(actor, square):
            return Illegal.OUT_OF_REACH
        return _screened(state, actor, square, seen=True)


class FreeSpot(Spot):
    def unfit(self, state: State, actor: Fighter, square: Square) -> Reason | None:
        if not state.board.walkable(square, actor.sheet.width):
            return Illegal.BLOCKED
        there = map(state.occupant, square.block(actor.sheet.width))
        if square == actor.square or any(one and one.sheet is not actor.sheet for one in there):
            return Illegal.OCCUPIED
        return super().unfit(state, actor, square)


def _caught(state: State, origin: Place, area: frozenset[Square], spot: Square) -> Landing:
    """Allies too, but nobody behind total cover. The note holds the cover of each."""
    inside = [f for f in state.fighters if not f.gone and not area.isdisjoint(f.squares)]
    covers = {fighter.token: cover(state, origin, fighter) for fighter in inside}
    caught = {token: given for token, given in covers.items() if given is not Cover.TOTAL}
    return Landing(tuple(caught), (spot,), tuple(caught.values()))


class Cone(Spot):
    """Named by the neighbouring square where it starts."""

    def unfit(self, state: State, actor: Fighter, square: Square) -> Reason | None:
        beside = self._near(actor, square) and square not in actor.squares
        return None if beside else Illegal.BADLY_AIMED

    def landing(self, state: State, actor: Fighter, command: Command) -> Landing:
        (start,) = command.path
        origin = min(actor.squares, key=lambda s: abs(s.x - start.x) + abs(s.y - start.y))
        return _caught(state, actor, cone(origin, start), start)


@dataclass(frozen=True)
class Sphere(Spot):
    radius: int

    def unfit(self, state: State, actor: Fighter, square: Square) -> Reason | None:
        in_a_wall = state.board.terrain[square] is Terrain.WALL
        return Illegal.TOTAL_COVER if in_a_wall else super().unfit(state, actor, square)

    def landing(self, state: State, actor: Fighter, command: Command) -> Landing:
        (centre,) = command.path
        return _caught(state, centre, sphere(centre, self.radius), centre)


class Along(Aim):
    """A path. There are too many to offer: `legal_commands` lists their first hops."""

    def offers(self, state: State, actor: Fighter, verb: Verb, means: str) -> Iterable[Command]:
        return ()

    def refusal(self, state: State, actor: Fighter, command: Command) -> Reason | None:
        return Ground(state, actor).refusal(command.path)

    def landing(self, state: State, actor: Fighter, command: Command) -> Landing:
        return Landing((), command.path, actor.square)

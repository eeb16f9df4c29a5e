"""What the learner is looking at before they confirm. None of it is played, and none is stored."""

from typing import NamedTuple

from markupsafe import Markup

from encounter.action import SELF, Action, Cue
from encounter.aims import Cone, Creatures, Spot
from encounter.board import Square
from encounter.commands import Command, Illegal, Verb
from encounter.engine import action_of, barred, conceivable, legal_in_place
from encounter.paths import routes
from encounter.state import Fighter, State
from encounter.turn import Refusal
from lessons.activities.grid.screen.menus import BLOWS, MENUS, entries, key_of, offered
from lessons.activities.grid.words import refusal_words
from lessons.rendering.prose import say


class Focus(NamedTuple):
    command: Command | None = None  # it may be illegal, or still lack its square
    drawer: str = ""
    about: str = ""  # the token of a creature
    note: Markup | None = None


def _first_aim(state: State, action: Action, wanted: str = "") -> Command:
    """The `wanted` target, or the nearest, and never the best: that is the learner's to find."""
    me, bare = state.decider, Command(action.verb, (), action.means)
    aim = action.aim
    if isinstance(aim, Spot) or (isinstance(aim, Creatures) and aim.count > 1 and not aim.repeats):
        return bare
    if wanted and (at_it := bare._replace(targets=(wanted,))) in conceivable(state):
        return at_it

    def rank(command: Command) -> tuple[bool, int, int]:
        targets = list(map(state.fighter, command.targets))
        near = sum(map(me.distance, targets))
        if action.verb is Verb.CURE:
            return targets[0].health.hp == targets[0].health.max_hp, targets[0].health.hp, near
        return False, len(set(command.targets)), near

    def its(commands: tuple[Command, ...]) -> list[Command]:
        return [one for one in commands if (one.verb, one.means) == (action.verb, action.means)]

    return min(its(legal_in_place(state)) or its(tuple(conceivable(state))), key=rank, default=bare)


def _retargeted(action: Action, command: Command, token: str) -> Command:
    """A dart replaces the oldest; an ally is added, or taken off."""
    targets: tuple[str, ...] = (token,)
    if isinstance(aim := action.aim, Creatures) and aim.repeats:
        targets = (*command.targets[1:], token)
    elif isinstance(aim, Creatures) and aim.count > 1:
        others = tuple(one for one in command.targets if one != token)
        targets = others if token in command.targets else (*others, token)[-aim.count :]
    return command._replace(targets=targets)


def _towards(me: Fighter, square: Square) -> Square:
    """The neighbouring square that points most nearly at this one."""
    dx, dy = square.x - me.square.x, square.y - me.square.y
    far = max(abs(dx), abs(dy), 1)
    return me.square.shifted(round(dx / far), round(dy / far))


def _blow_at(state: State, foe: Fighter) -> Command | None:
    """The first attack or cantrip that can be made, a melee one if the foe is at hand."""
    me = state.decider

    def fits(command: Command) -> bool:
        spell = me.sheet.spells.get(command.means) if command.verb is Verb.CAST else None
        return command.targets == (foe.token,) and (
            not spell.level if spell else command.verb in BLOWS
        )

    def awkward(command: Command) -> tuple[bool, bool]:
        strike = me.sheet.strikes.get(command.means)
        in_hand = strike is not None and me.distance(foe) <= strike.melee
        return not in_hand and me.distance(foe) == 1, bool(strike and strike.melee and not in_hand)

    found = list(filter(fits, legal_in_place(state))) or list(filter(fits, conceivable(state)))[:1]
    return min(found, key=awkward, default=None)


def _no_way(state: State, square: Square) -> Markup:
    me, move = state.decider, Command(Verb.MOVE, path=(square,))
    action = action_of(state, move)
    if reason := barred(state, me, action) if action else Illegal.NOT_NOW:
        return refusal_words(state, move, reason)
    if not state.board.walkable(square):
        return say(f"game.terrain.{state.board.terrain[square].name.lower()}")
    if not me.budget.squares_left:
        return refusal_words(
            state, move, Refusal.NO_MOVEMENT if me.budget.speed else Refusal.SPEED_ZERO
        )
    return say("game.too_far", n=me.budget.squares_left)


def _tapped(state: State, focus: Focus, square: Square, *, yours: bool, planning: bool) -> Focus:
    there = state.occupant(square)
    if not yours:
        return Focus(about=there.token) if there else Focus()
    me, aimed = state.decider, focus.command
    action = action_of(state, aimed) if aimed else None
    if aimed and action and isinstance(action.aim, Spot):
        spot = _towards(me, square) if isinstance(action.aim, Cone) else square
        return Focus(aimed._replace(path=(spot,)))
    if not there:
        route = routes(state, me).get(square) if state.cue(me) is Cue.TURN and me.standing else None
        return (
            Focus(Command(Verb.MOVE, path=route.path))
            if route
            else Focus(note=_no_way(state, square))
        )
    for_allies = action and isinstance(action.aim, Creatures) and not action.aim.foes
    if (
        aimed
        and action
        and action.aim is not SELF
        and aimed.verb is not Verb.MOVE
        and there.sheet.hero == bool(for_allies)
    ):
        return Focus(_retargeted(action, aimed, there.token))
    if planning and not there.sheet.hero and len(entries(state, "attack")) > 1:
        return Focus(drawer="attack", about=there.token)  # the weapon may be the whole puzzle
    return Focus(None if there.sheet.hero else _blow_at(state, there), about=there.token)


def _opened(state: State, focus: Focus, name: str, *, yours: bool) -> Focus:
    if name not in MENUS:
        return focus._replace(drawer="" if focus.drawer == name else name)
    if not yours:
        return Focus(note=say("game.wait"))
    listed = entries(state, name)
    if not listed:
        waiting = state.cue(state.decider) is not Cue.TURN
        return Focus(note=say("game.answer_first" if waiting else f"game.none.{name}"))
    if len(listed) == 1 and name != "other":
        return Focus(_first_aim(state, listed[0]))
    return Focus(drawer="" if focus.drawer == name else name, about=focus.about)


def looked(
    state: State, focus: Focus, name: str, *, yours: bool, planning: bool = False
) -> Focus | None:
    """After a press that only looks: `at c3`, `open magic`, `pick dash`, `close`. Else `None`."""
    verb, _, rest = name.partition(" ")
    if verb == "at" and (square := next((s for s in state.board.terrain if str(s) == rest), None)):
        return _tapped(state, focus, square, yours=yours, planning=planning)
    if verb == "open":
        return _opened(state, focus, rest, yours=yours)
    if verb == "pick" and yours:
        action = next((one for one in offered(state) if key_of(one) == rest), None)
        return (
            Focus(
                _first_aim(
                    state, action, focus.about or (focus.command.target if focus.command else "")
                )
            )
            if action
            else Focus()
        )
    if name == "close":
        return focus._replace(drawer="") if focus.drawer else Focus()
    return None

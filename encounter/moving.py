"""The steps that move a creature: its own walk, with the reactions that hold it up, and a push."""

from dataclasses import replace
from itertools import pairwise

from encounter import turn
from encounter.action import Cue, Task
from encounter.board import Path, Square, Terrain
from encounter.events import Note, Provoked
from encounter.geometry import away
from encounter.marks import Kind
from encounter.paths import Ground, leaves
from encounter.scene import Scene
from encounter.sheet import Strike, in_squares
from encounter.sight import out_of_view, sees
from encounter.state import Fighter, State
from encounter.turn import Resource
from resolver import hit_points


def caught_on(state: State, reactor: Fighter, reach: int) -> Square | None:
    """In the hop that is held up, the square from which the mover leaves this reach."""
    mover = state.fighter(state.asked.on[0])
    for start, end in pairwise((mover.square, *state.asked.path)):
        if leaves(state, reactor, reach, mover.at(start), mover.at(end)):
            return start
    return None


def awaited(state: State, waiter: Fighter, strike: Strike, mover: Fighter) -> bool:
    """Whether it is a target for a readied attack: seen, and within reach or normal range."""
    limit = strike.melee or (in_squares(strike.range[0]) if strike.range else 0)
    return waiter.distance(mover) <= limit and sees(state, waiter, mover)


def _waiting_for(state: State, mover: Fighter) -> list[str]:
    return [
        foe.token
        for foe in state.fighters
        if foe.marks and foe.sheet.hero != mover.sheet.hero
        for mark in foe.under(Kind.READIED)
        if awaited(state, foe, foe.sheet.readiable[mark.what], mover)
    ]


def _sprung(state: State, here: Fighter, there: Fighter) -> list[str]:
    """Those for whose readied attack this step makes the mover a target."""
    already = _waiting_for(state, here)
    return [token for token in _waiting_for(state, there) if token not in already]


def _next_hop(scene: Scene, task: Task) -> tuple[Ground, Path] | None:
    """`None` if the move ends here. `task.note` is the square where the mover was left."""
    mover = scene[task.by]
    ground = Ground(scene.state, mover)
    hop = ground.first_hop(task.path)
    due = hop if scene.state.board.as_released else task.path
    if not mover.standing or mover.square != task.note or ground.refusal(due):
        scene.note(task.by, Note.HALTED)
        return None
    return ground, hop


def _take(scene: Scene, task: Task, ground: Ground, hop: Path) -> None:
    mover = ground.mover
    already = _waiting_for(scene.state, mover.at((mover.square, *hop)[-2]))
    scene.set_budget(task.by, turn.spend(mover.budget, Resource.MOVEMENT, ground.cost(hop)))
    if ground.captive:
        scene.place(ground.captive.token, mover.square)
    for square in hop[:-1]:  # a step onto an ally's square can give a hider away too
        passing = scene.state.having(mover.at(square))
        for hider in passing.fighters:
            if hider.has(Kind.HIDDEN) and not out_of_view(passing, hider):
                scene.unmark(hider.token, Kind.HIDDEN)
    scene.place(task.by, hop[-1])
    scene.settle()
    if rest := task.path[len(hop) :]:
        scene.then(Task(walk, task.by, path=rest, note=hop[-1]))
    waiting = _waiting_for(scene.state, scene[task.by])
    scene.then(*(Task(Cue.READIED, foe, (task.by,)) for foe in waiting if foe not in already))


def _walk_on(scene: Scene, task: Task) -> None:
    if found := _next_hop(scene, task):
        _take(scene, task, *found)


def walk(scene: Scene, task: Task) -> None:
    """One hop of the path, after the reactions that come before its end.

    While it crosses others, the mover is still counted on its last free square, so that a blow
    which stops it never leaves two creatures on one.
    """
    if not (found := _next_hop(scene, task)):
        return
    ground, hop = found
    watchers, mover, asks = ground.watchers(), ground.mover, list[Task]()
    for start, end in pairwise((mover.square, *hop)):
        left = ground.left_behind(watchers, start, end) if watchers else ()
        asks += (Task(Cue.LEAVING, foe, (task.by,), hop, mover.square) for foe in left)
        crossing = _sprung(scene.state, mover.at(start), mover.at(end)) if end != hop[-1] else ()
        asks += (Task(Cue.READIED, foe, (task.by,), (end,), mover.square) for foe in crossing)
    if asks := list(dict.fromkeys(asks)):
        if reactors := tuple(ask.by for ask in asks if ask.step is Cue.LEAVING):
            scene.trace.append(Provoked(task.by, reactors))
        scene.then(*asks, task._replace(step=_walk_on))
    else:
        _take(scene, task, ground, hop)


def push(scene: Scene, pusher: str, token: str, squares: int) -> None:
    """Straight away, up to any obstacle. It provokes nothing, and drags nobody."""
    board, width = scene.state.board, scene[token].sheet.width
    way, moved = away(*scene[pusher].gaps(scene[token])), 0
    while moved < squares:
        target = scene[token]
        behind = target.square.shifted(*way)
        there = (scene.state.occupant(square) for square in behind.block(width))
        if board.cuts_corner(target.square, behind, width) or any(
            other and other is not target for other in there
        ):
            break
        if width == 1 and board.terrain.get(behind) is Terrain.CHASM:
            scene.set_health(token, replace(target.health, hp=0, state=hit_points.State.DEAD))
            scene.note(token, Note.FELL)
            return
        if not board.walkable(behind, width):
            break
        scene.place(token, behind)
        moved += 1
    scene.note(token, Note.PUSHED if moved else Note.STUCK, moved)


def knock_down(scene: Scene, token: str) -> None:
    scene.set_prone(token, True)
    scene.note(token, Note.PRONE)

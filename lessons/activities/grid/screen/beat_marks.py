"""What a beat leaves on the board: trails, the blow's arrow, and hit points lost or regained."""

from encounter.board import Path
from lessons.activities.grid.screen.beats import Beat, changes
from lessons.activities.grid.screen.panel import PLAIN, tone_for
from lessons.rendering.drawings import arena
from lessons.text.french import signed
from lessons.text.markup import Child


def trails_of(beat: Beat) -> dict[str, Path]:
    trails: dict[str, Path] = {}
    for moment in beat:
        for old, new in zip(moment.before.fighters, moment.state.fighters, strict=True):
            if old.square != new.square:
                held_up = (task.path for task in moment.before.pending if task.by == old.token)
                path = moment.command.path or next(held_up, ())
                walked = path[: path.index(new.square) + 1] if new.square in path else (new.square,)
                trails[old.token] = (*trails.get(old.token, (old.square,)), *walked)
    return trails


def marks_of(beat: Beat, tone: str) -> Child:
    """With a `PLAIN` tone, no arrow."""
    state, key = beat[-1].state, str(sum(beat[-1].throws.values()))
    drawn: list[Child] = []
    for token, trail in trails_of(beat).items():
        points = [arena.centre(square, state.fighter(token).sheet.width) for square in trail]
        drawn.append(arena.line("trail", points, short=20, head=False))
    for blow in (moment for moment in beat if moment.faces and tone != PLAIN):
        by = blow.before.decider
        for target in map(blow.before.fighter, sorted({*blow.command.targets} - {by.token})):
            ends = [arena.centre_of(by), arena.centre_of(target)]
            drawn.append(arena.line(tone, ends, short=24 if all(by.gaps(target)) else 18))
    for old, new in changes(beat):
        if new.gone:
            drawn.append(arena.ghost(old, new.square))
        if change := new.health.hp - old.health.hp:
            drawn.append(arena.burst(new, signed(change), tone_for(new, change > 0), key))
    return drawn

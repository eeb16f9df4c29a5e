"""Cover and sight between creatures, or from and to a square."""

from encounter.board import Square
from encounter.geometry import COVERS, computed_cover
from encounter.state import Fighter, State
from resolver.creature import ORDINARY
from resolver.d20 import Cover

Place = Fighter | Square
_HIDING = (Cover.THREE_QUARTERS, Cover.TOTAL)


def cover(state: State, origin: Place, target: Place) -> Cover:
    """Between the squares that suit the attacker best. Nobody has cover from their own square."""
    board = state.board
    if not board.zones and not board.computes_cover:
        return Cover.NONE
    starts, ends = (p.squares if isinstance(p, Fighter) else (p,) for p in (origin, target))
    if not set(starts).isdisjoint(ends):
        return Cover.NONE
    if not board.computes_cover:
        return min((board.stated_cover(a, b) for a in starts for b in ends), key=COVERS.index)
    both = [place.sheet for place in (origin, target) if isinstance(place, Fighter)]
    thirds = (f for f in state.fighters if f.health.hp and f.sheet not in both)
    bodies = frozenset([s for third in thirds for s in third.squares]).difference(starts, ends)
    found = (computed_cover(board, a, b, bodies) for a in starts for b in ends)
    return min(found, key=COVERS.index)


def sees(state: State, viewer: Fighter, seen: Place) -> bool:
    """Nobody sees through total cover. A hidden creature still sees itself."""
    other = seen.creature if isinstance(seen, Fighter) and seen.sheet is not viewer.sheet else None
    return viewer.creature.sees(other or ORDINARY) and cover(state, viewer, seen) is not Cover.TOTAL


def out_of_view(state: State, hider: Fighter) -> bool:
    """Whether it has three-quarters cover or more against every conscious foe."""
    return all(cover(state, foe, hider) in _HIDING for foe in state.conscious_foes(hider))

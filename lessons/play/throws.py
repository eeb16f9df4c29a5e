"""With a seed, a block's n-th throw is the same whatever is pressed elsewhere."""

from lessons.play.protocol import Saved
from lessons.play.store import PASSING
from resolver.dice import Seeded


def _key(owner: str) -> str:
    return f"{owner}{PASSING}throws"


def next_throw(saved: Saved, owner: str, seed: int | None) -> tuple[Seeded, Saved]:
    """The dice, and the entries to keep if they are used: a refused press takes no throw."""
    name = None
    if seed is not None:
        seeded_by, thrown = saved.get(_key(owner)) or (seed, 0)
        throw = thrown + 1 if seeded_by == seed else 1
        name, saved = f"{seed}:{owner}:{throw}", {**saved, _key(owner): (seed, throw)}
    return Seeded(name), saved

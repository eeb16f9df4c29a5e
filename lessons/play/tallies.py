"""Counts of hits. Each visit writes its own entry, so that two tabs add up."""

from typing import NamedTuple

from lessons.play.store import Progress


class Tally(NamedTuple):
    hits: int = 0
    rolls: int = 0


def _read(value: object) -> Tally | None:
    match value:
        case [int(hits), int(rolls)] if 0 <= hits <= rolls and rolls:
            return Tally(hits, rolls)
    return None


def tallies(progress: Progress, block_id: str) -> dict[str, Tally]:
    totals: dict[str, Tally] = {}
    for key, value in progress.under(f"{block_id}/tally/").items():
        if tally := _read(value):
            name = key.split("/")[2]
            hits, rolls = totals.get(name, Tally())
            totals[name] = Tally(hits + tally.hits, rolls + tally.rolls)
    return totals


def count(progress: Progress, block_id: str, name: str, hit: bool, visit: str) -> None:
    key = f"{block_id}/tally/{name}/{visit}"
    hits, rolls = _read(progress.get(key)) or Tally()
    progress.put(key, [hits + hit, rolls + 1])


def clear(progress: Progress, block_id: str) -> None:
    for key in progress.under(f"{block_id}/tally/"):
        progress.put(key, None)

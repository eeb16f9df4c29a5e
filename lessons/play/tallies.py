"""Counts of hits. Each visit writes its own entry, so that two tabs add up."""

from typing import NamedTuple

from lessons.play.protocol import Saved


class Tally(NamedTuple):
    hits: int = 0
    rolls: int = 0


def _read(value: object) -> Tally | None:
    match value:
        case [int(hits), int(rolls)] if 0 <= hits <= rolls and rolls:
            return Tally(hits, rolls)
    return None


def tallies(saved: Saved, block_id: str) -> dict[str, Tally]:
    totals: dict[str, Tally] = {}
    for key, value in saved.items():
        if key.startswith(f"{block_id}/tally/") and (tally := _read(value)):
            name = key.split("/")[2]
            hits, rolls = totals.get(name, Tally())
            totals[name] = Tally(hits + tally.hits, rolls + tally.rolls)
    return totals


def count(saved: Saved, block_id: str, name: str, hit: bool, visit: str) -> Saved:
    key = f"{block_id}/tally/{name}/{visit}"
    hits, rolls = _read(saved.get(key)) or Tally()
    return {**saved, key: [hits + hit, rolls + 1]}

"""How often each hero wins each dungeon fight: following the mentor, and doing nothing."""

from collections.abc import Callable, Iterator
from statistics import mean
from typing import NamedTuple

from encounter.commands import END, PASS, Command
from encounter.engine import apply, legal_in_place
from encounter.state import State
from encounter.tactics import choose
from lessons.activities.grid.fight import Fight
from lessons.course import course
from resolver.dice import Seeded

RUNS = 200
MAX_ROUNDS = 30
MENTORED, IDLE = (70, 90), 15  # the targets, in percent

Player = Callable[[State], Command]


class Tally(NamedTuple):
    won: float  # in percent
    rounds: float
    unfinished: int


def idle(state: State) -> Command:
    """Only initiative and death saves cannot be declined."""
    legal = legal_in_place(state)
    return next((command for command in (PASS, END) if command in legal), legal[0])


def play_out(fight: Fight, player: Player, seed: str) -> State:
    state, dice = fight.setting, Seeded(seed)
    while state.heroes_won is None and state.round <= MAX_ROUNDS:
        command = (player if state.decider.token == fight.you else choose)(state)
        state = apply(state, command, dice).outcome
    return state


def tally(fight: Fight, player: Player, runs: range = range(RUNS)) -> Tally:
    ends = [play_out(fight, player, f"{fight.stored_under}:{run}") for run in runs]
    return Tally(
        100 * sum(end.heroes_won is True for end in ends) / len(ends),
        mean(end.round for end in ends),
        sum(end.heroes_won is None for end in ends),
    )


def balance() -> Iterator[str]:
    fights = [b for b in course.lesson("combat").blocks if isinstance(b, Fight) and b.heroes]
    low, high = MENTORED
    missed, unfinished = [], 0
    yield f"balance: % won in {RUNS} runs, following the mentor / idle"
    yield f"| Fight | {' | '.join(hero.title() for hero in fights[0].heroes)} | Rounds |"
    for fight in fights:
        cells, rounds = [], []
        for variant in map(fight.for_hero, fight.heroes):
            led, lazy = tally(variant, choose), tally(variant, idle)
            cells.append(f"{led.won:g} / {lazy.won:g}")
            rounds.append(led.rounds)
            unfinished += led.unfinished + lazy.unfinished
            if not low <= led.won <= high or lazy.won > IDLE:
                missed.append(variant.stored_under)
        yield f"| {fight.title} | {' | '.join(cells)} | {min(rounds):.1f} to {max(rounds):.1f} |"
    yield f"outside {low} to {high} %, or above {IDLE} % idle: {', '.join(missed) or 'none'}"
    yield f"still going after {MAX_ROUNDS} rounds: {unfinished}"

"""A beat is one blow, with the move that led to it."""

from itertools import takewhile

from encounter.action import Cue
from encounter.commands import END
from encounter.state import Fighter
from lessons.activities.grid.fight import Moment

Beat = tuple[Moment, ...]  # in the order in which they were played


def _is_blow(moment: Moment) -> bool:
    return bool(moment.faces) or bool(moment.state.pending)


def last_beat(now: Moment, you: str) -> Beat:
    """The ends of turn that came after it are part of it: they may have rolled a save."""
    taken: list[Moment] = []
    for moment in now.history():
        acted = next((one for one in taken if one.command != END), None)
        alone = moment.command == END or _is_blow(moment) or moment.by == you
        if acted and (alone or moment.by != acted.by):
            break
        taken.append(moment)
        if moment.command == END and moment.by == you and moment.before.active.standing:
            break
    return tuple(taken[::-1])


def since(now: Moment, earlier: Moment | None = None) -> Beat:
    return tuple(takewhile(lambda moment: moment is not earlier, now.history()))[::-1]


def cut_into_beats(moments: Beat) -> list[Beat]:
    """Each is one creature's, and ends on its blow."""
    found: list[Beat] = [()]
    for moment in moments:
        done = [one for one in found[-1] if one.command != END]
        if moment.command != END and done and (_is_blow(done[-1]) or done[-1].by != moment.by):
            found.append(())
        found[-1] += (moment,)
    return found


def changes(beat: Beat) -> list[tuple[Fighter, Fighter]]:
    """Before and after, for each whose hit points or life it changed."""
    pairs = zip(beat[0].before.fighters, beat[-1].state.fighters, strict=True)
    return [
        (old, new)
        for old, new in pairs
        if (old.health.hp, old.health.state) != (new.health.hp, new.health.state)
    ]


def striker(moment: Moment) -> Fighter:
    """An attack that waited for the target's answer is rolled in the target's command."""
    before = moment.before
    theirs = before.pending and before.asked.step in (Cue.TARGETED, Cue.STRUCK)
    return before.fighter(before.asked.on[0]) if theirs else before.decider

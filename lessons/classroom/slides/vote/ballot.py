"""The plans put to the vote, under their letters."""

import re
from fractions import Fraction
from typing import NamedTuple

from encounter.commands import Command, Verb
from encounter.engine import action_of
from encounter.habits import attack_in
from encounter.solver import Plan
from encounter.state import State
from encounter.turn import Resource
from lessons.activities.grid.puzzle import Puzzle
from lessons.activities.grid.words import command_label, values_of, wording
from lessons.classroom.slides.vote.plans import foreseen, plans_for
from lessons.parsing.fields import excerpt
from lessons.play.shuffling import shuffled
from lessons.rendering.prose import label
from lessons.text.strings import catalogue, ui

LETTERS = "ABCDE"  # an outdated puzzle may add its best plan to its four options
LONGEST_OPTION = 56  # characters that fit on a card
_FIRST_COMMA = re.compile(r", (?![^(]*\))")


class Option(NamedTuple):
    plan: Plan
    title: str
    detail: str
    mentors: bool
    odds: Fraction | None = None  # of a puzzle's mission


Ballot = tuple[Option, ...]


def puzzle_ballot(puzzle: Puzzle, seed: int | None) -> Ballot:
    """A text is cut in two at its first comma, unless plans would then share a title."""
    plays = puzzle.lettered(seed)
    texts = [excerpt(label(play.text).striptags(), LONGEST_OPTION) for play in plays]
    lines = [_FIRST_COMMA.split(text, maxsplit=1) for text in texts]
    if len({title for title, *_ in lines}) < len(lines):
        lines = [[text] for text in texts]
    return tuple(
        Option(play.plan, title, "".join(rest), play.best, play.odds)
        for play, (title, *rest) in zip(plays, lines, strict=True)
    )


def _words(part: str, state: State, command: Command) -> str:
    """The game's own label will do for what a plan seldom holds."""
    kind, attack = wording(state, command), attack_in(state, command)
    if command.verb is Verb.ATTACK and attack and attack.range:
        kind = "shoot"
    if (key := f"vote.{part}.{kind}") not in catalogue("vote"):
        return command_label(state, command)
    values = values_of(state, command)
    once = values_of(state, command._replace(targets=tuple(dict.fromkeys(command.targets))))
    return ui(key, **once | {"thing": str(values["means"]).lower()})


def _takes_the_action(state: State, command: Command) -> bool:
    action = action_of(state, command)
    return action is not None and action.cost.resource is Resource.ACTION


def _named(state: State, plan: Plan, *, mentors: bool) -> Option:
    """After its action. The second line gives the steps in order."""
    title, steps = "", []
    if all(command.verb is not Verb.MOVE for command in plan):
        steps.append(ui("vote.step.stay"))
    for command in plan:
        names_it = not title and _takes_the_action(state, command)
        title = _words("plan", state, command) if names_it else title
        if not names_it or command.verb in (Verb.ATTACK, Verb.CAST):
            steps.append(_words("step", state, command))
        state = foreseen(state, command)
    detail = ", ".join(steps)
    return Option(plan, title or ui("vote.plan.wait"), detail, mentors)


def fight_ballot(state: State, salt: str) -> Ballot:
    """Shuffled, so that no letter is the mentor's."""
    options = [_named(state, plan, mentors=not rank) for rank, plan in enumerate(plans_for(state))]
    return tuple(shuffled(options, salt, state.round))

"""What the mentor says of one defeat: the last blow, what was left unspent, and the dice."""

from itertools import takewhile

from markupsafe import Markup

from encounter.abilities.features import RAGE, SECOND_WIND
from encounter.action import Cue
from encounter.engine import action_of
from encounter.events import Note, Noted
from encounter.marks import Kind
from encounter.sheet import SLOTS
from encounter.state import Fighter
from lessons.activities.grid.fight import Moment
from lessons.activities.grid.naming import mention
from lessons.activities.grid.review_words import fitting
from lessons.rendering.prose import say
from lessons.text.strings import ui
from resolver.attack import Outcome

LONGEST_DEFEAT = 170
_ANSWERS = (Cue.TARGETED, Cue.STRUCK, Cue.FELLING)  # they come between a blow and its wound


def _last_blow(fall: Moment, you: str) -> Markup:
    blow = next(m for m in fall.history() if m.before.cue(m.before.decider) not in _ANSWERS)
    state, since = blow.before, takewhile(lambda m: m is not blow.previous, fall.history())
    key = "felled"
    if Noted(you, Note.FELL) in fall.trace:
        key = "chasm"
    elif blow.by == you:
        key = "own"
    elif state.cue(state.decider) is Cue.LEAVING:
        key = "opportunity"
    elif any(m.judged and m.judged.outcome is Outcome.CRITICAL for m in since):
        key = "critical"
    action = action_of(state, blow.command)
    means = action.name if action and action.name else ui("grid.mastery.cleave")
    striker = mention(state, state.decider.token)
    return say(f"review.defeat.{key}", round=state.round, means=means, **striker)


def _unspent(hero: Fighter) -> list[Markup]:
    """The one thing that would have helped most, among those that it could use."""
    sheet = hero.sheet
    usable = {cure.supply for cure in sheet.cures.values()} | set(sheet.features)
    usable.update(spell.slot for spell in sheet.spells.values())
    if hero.has(Kind.RAGING) or sheet.heavy_armor:
        usable.discard(RAGE)
    left = [supply for supply in hero.supplies if supply in usable]
    for supply in ("potion", SECOND_WIND, RAGE):
        if supply in left:
            return [say(f"review.defeat.left.{supply}")]
    slots = sum(supply in SLOTS for supply in left)
    return [say("review.defeat.left.slots", n=slots)] if slots else []


def defeat_words(last: Moment, you: str, *, played: bool, unlucky: bool, erred: bool) -> Markup:
    fall = next((m for m in last.history() if m.before.fighter(you).standing), last)
    cause = (("neither", "choices"), ("dice", "both"))[unlucky][erred] if played else "early"
    rest = _unspent(fall.before.fighter(you)) if played else []
    rest.append(say(f"review.defeat.cause.{cause}"))
    openings = _last_blow(fall, you), say("review.defeat.brief", round=fall.before.round)
    return fitting(LONGEST_DEFEAT, (Markup(" ").join([first, *rest]) for first in openings))

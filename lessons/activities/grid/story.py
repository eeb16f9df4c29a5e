"""What happens on the grid, told in French."""

from markupsafe import Markup

from encounter.commands import Command, Verb
from encounter.events import Affected, Freed, Note, Noted, Provoked, Refused, TurnBegan, Waiting
from encounter.state import State
from lessons.activities.grid.naming import mention
from lessons.activities.grid.words import values_of, wording
from lessons.rendering.narration.narrate import narrate
from lessons.rendering.prose import say
from lessons.text.markup import Child, join, tag
from lessons.text.strings import catalogue, ui
from resolver.attack import AttackJudged
from resolver.damage import Dealt
from resolver.hit_points import HealthChanged
from resolver.trace import Event, Trace


def _sentence(state: State, key: str, token: str, n: int = 0) -> Markup | None:
    told = not catalogue("story").keys().isdisjoint((key, f"{key}.one"))
    return say(key, n=n, **mention(state, token)) if told else None


def sentence_for(state: State, event: Event) -> Markup | None:
    """Of one of the grid's own events. Some have none, because the command's says it all."""
    match event:
        case Provoked(mover, reactors):
            both = mention(state, mover) | mention(state, *reactors, role="foes")
            return say("story.provoked", n=len(reactors), **both)
        case Affected(target, kind):
            return _sentence(state, f"story.affected.{kind}", target)
        case Freed(target, kind):
            return _sentence(state, f"story.freed.{kind}", target)
        case Noted(token, note, squares):
            return _sentence(state, f"story.noted.{note}", token, squares)
        case Waiting(token, cue):
            return _sentence(state, f"story.waiting.{cue}", token)
    return None


def _tell(state: State, event: Event) -> Child:
    if isinstance(
        event, Provoked | Affected | Freed | Noted | Waiting | TurnBegan | Refused | Dealt
    ):
        return tag("p", words) if (words := sentence_for(state, event)) else None
    return narrate((event,))


def does(state: State, command: Command) -> Markup:
    return say(f"story.does.{wording(state, command)}", **values_of(state, command))


def sequel(state: State, trace: Trace) -> Markup:
    fell = any(isinstance(event, HealthChanged) and not event.after.hp for event in trace)
    needless = (e for e in trace if fell and isinstance(e, Noted) and e.note is Note.HALTED)
    skipped = next(needless, None)
    return join(_tell(state, event) for event in trace if event is not skipped)


def story(state: State, command: Command, trace: Trace) -> Markup:
    """`state` is the one before the command."""
    return join(tag("p.doing", does(state, command)), sequel(state, trace))


def aloud(state: State, command: Command, trace: Trace) -> Markup | None:
    """What a player would say at the table."""
    if command.verb in (Verb.INITIATIVE, Verb.PASS, Verb.DEATH_SAVE, Verb.REDIRECT):
        return None
    words = [ui(f"story.aloud.{wording(state, command)}", **values_of(state, command))]
    if judged := next((event for event in trace if isinstance(event, AttackJudged)), None):
        words.append(ui("story.aloud.to_hit", total=judged.roll.total))
        if wound := next((e.amount for e in trace if isinstance(e, HealthChanged)), 0):
            words.append(ui("story.aloud.damage", n=wound))
    return tag("span.aloud", say("story.aloud.say", words=" ".join(words)))

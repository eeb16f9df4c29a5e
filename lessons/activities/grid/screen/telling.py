"""A beat in a few words: what was done, its die, and what came of it."""

from collections.abc import Iterator
from functools import lru_cache

from markupsafe import Markup

from encounter.commands import END, Verb
from encounter.events import Affected, Note, Noted
from encounter.state import Fighter
from lessons.activities.grid.naming import mention
from lessons.activities.grid.screen.beat_marks import marks_of, trails_of
from lessons.activities.grid.screen.beat_roll import added, deciding_roll
from lessons.activities.grid.screen.beats import Beat, changes, striker
from lessons.activities.grid.screen.panel import PLAIN, Panel, tone_for
from lessons.activities.grid.story import aloud, does, sentence_for
from lessons.activities.grid.words import values_of
from lessons.rendering.prose import say
from lessons.text.markup import Child, tag
from lessons.text.strings import catalogue, ui
from resolver.attack import Grazed
from resolver.damage import Adjusted, Adjustment, DamageRolled
from resolver.hit_points import State as Life
from resolver.save import SaveJudged
from resolver.trace import Event

ROOM = 175  # characters that fit beside the die and the buttons; the rest is one tap away
_MOST_TERMS = 4
_TOLD_ONLY_IN_FULL = (
    *(Note.SAVES, Note.SUFFERS, Note.RESISTS_TOPPLE, Note.RESISTS_HOLD, Note.CLINGS),
    *(Note.CONCENTRATES, Note.MAY_CLEAVE, Note.FELL, Note.PARRIED),
)


def _events(beat: Beat) -> list[Event]:
    return [event for moment in beat for event in moment.trace]


def deeds(beat: Beat) -> Iterator[Markup]:
    """Several moves in a row are one, and a move and the blow after it are one sentence."""
    *before, last = [moment for moment in beat if moment.command != END] or beat[:1]
    verb, values = last.command.verb, values_of(last.before, last.command)
    moved = [moment for moment in before if moment.command.verb is Verb.MOVE]
    for moment in (one for one in before if one not in moved):
        dashed = moment.command.verb is Verb.DASH
        yield say("beat.dashed", **values) if dashed else does(moment.before, moment.command)
    if verb is Verb.MOVE and last.state.pending:
        yield say("beat.moved.held", **values)
    elif moved and verb in (Verb.ATTACK, Verb.MOVE):
        yield say(
            f"beat.moved.{verb}", **values | {"square": str(last.state.fighter(last.by).square)}
        )
    else:
        yield from (does(moment.before, moment.command) for moment in (*moved[-1:], last))


def _saved(beat: Beat) -> list[str]:
    """Those who made their save against an area."""
    found, saver = [], ""
    for event in _events(beat):
        if isinstance(event, Noted):
            saver = event.token if event.note is Note.SAVES else ""
        elif isinstance(event, SaveJudged) and event.success and saver:
            found.append(saver)
    return found


def damage_sentence(beat: Beat) -> Markup | None:
    """« Dégâts : 5 + 3. »"""
    events = _events(beat)
    if any(isinstance(event, Grazed) for event in events):
        return say("beat.grazed")
    throws = [event.thrown for event in events if isinstance(event, DamageRolled)]
    faces = [str(face) for thrown in throws for pool in thrown.faces for face in pool]
    total = sum(thrown.total for thrown in throws)
    if not faces or not changes(beat):
        return None
    if halved := _saved(beat):
        return say("beat.damage.area", total=total, **mention(beat[0].before, *halved))
    terms = " + ".join(faces) + added(sum(thrown.formula.modifier for thrown in throws))
    written = terms if len(faces) <= _MOST_TERMS else str(total)
    by = next((e.by for e in events if isinstance(e, Adjusted) and len(changes(beat)) == 1), None)
    return say(f"beat.damage.{'plain' if by in (None, Adjustment.FLOOR) else by}", sum=written)


def fate(beat: Beat, old: Fighter, new: Fighter, you: str) -> Markup:
    lost, life = old.health.hp - new.health.hp, new.health.state
    who = mention(beat[0].before, new.token)
    if Noted(new.token, Note.FELL) in _events(beat):
        return say("story.noted.fell", **who)
    if life is Life.CONSCIOUS:
        key = "hurt" if lost > 0 else "healed" if old.health.hp else "woke"
    else:
        key = str(life) if new.sheet.hero else "slain"
    return say(f"beat.{'you' if new.token == you else 'other'}.{key}", n=abs(lost), **who)


def asides_of(beat: Beat, you: str) -> Iterator[Markup]:
    needless = (*_TOLD_ONLY_IN_FULL, *[Note.HALTED] * bool(changes(beat)))
    for event in _events(beat):
        note = event.note if isinstance(event, Noted) else None
        if isinstance(event, Affected) and f"beat.mark.{event.kind}" in catalogue("beat"):
            yield say(f"beat.mark.{event.kind}")
        elif note is Note.SNEAKED or event == Noted(you, Note.PRONE):
            yield say("beat.sneaked" if note is Note.SNEAKED else "beat.you.prone")
        elif note not in needless and (words := sentence_for(beat[0].before, event)):
            yield words


def _outcome_tone(beat: Beat) -> str | None:
    """By who lost or regained hit points. Good and bad together are neither."""
    tones = {
        tone_for(new, new.health.hp >= old.health.hp and not new.gone) for old, new in changes(beat)
    }
    return PLAIN if len(tones) > 1 else next(iter(tones), None)


def _spaced(parts: list[Markup]) -> Child:
    return [(part, " ") for part in parts]


@lru_cache(maxsize=256)
def told(beat: Beat, you: str, *, coached: bool = False) -> Panel:
    """`coached`: in the first rounds, with what the learner would say at a real table."""
    first = beat[0]
    shown = next(filter(None, (deciding_roll(moment, you) for moment in beat)), Panel(None))
    if not first.before.order:
        return shown
    done = _spaced([*deeds(beat)]), tag("span.outcome", shown.words, " ") if shown.words else None
    results = [
        *filter(None, [damage_sentence(beat)]),
        *(fate(beat, *pair, you) for pair in changes(beat)),
    ]
    asides = [*asides_of(beat, you)]
    dropped = any(
        old.health.hp and new.health.state is Life.DYING and new.token == you
        for old, new in changes(beat)
    )
    asides += [say("beat.you.hope")] * (dropped and beat[-1].state.heroes_won is None)
    quiet = not first.faces and not first.state.pending and first.command != END
    if coached and first.by == you and first.before.round <= 2 and quiet:
        asides += filter(None, [aloud(first.before, first.command, first.trace)])
    for aside in asides:
        results += [aside] * (len(tag("p", done, results, aside).striptags()) <= ROOM)
    tone = _outcome_tone(beat) or shown.tone
    return shown._replace(
        words=(done, tag("span.outcome", _spaced(results)) if results else None),
        tone=tone,
        actor=first.before.active.token,
        marks=marks_of(beat, tone),
        trails=trails_of(beat),
    )


def summed_up(beats: Beat, you: str) -> Panel:
    """Several beats at once: only what they came to, and who struck the learner."""
    fates = [fate(beats, *pair, you) for pair in changes(beats)]
    hurt = (m for m in beats if m.state.fighter(you).health.hp < m.before.fighter(you).health.hp)
    if by := tuple(dict.fromkeys(striker(moment).token for moment in hurt)):
        fates.insert(0, say("beat.struck_by", n=len(by), **mention(beats[0].before, *by)))
    return Panel(
        _spaced(fates or [say("beat.nothing")]),
        ui("beat.meanwhile"),
        _outcome_tone(beats) or PLAIN,
        marks=marks_of(beats, PLAIN),
        trails=trails_of(beats),
    )

"""A beat is one blow, with the move that led to it: a die, a sentence, and marks on the board."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import takewhile

from markupsafe import Markup

from encounter.action import Cue
from encounter.board import Path
from encounter.commands import END, Verb
from encounter.events import Affected, Note, Noted
from encounter.state import Fighter
from lessons.activities.grid.fight import Moment
from lessons.activities.grid.screen.panel import BAD, GOOD, PLAIN, Panel
from lessons.activities.grid.story import aloud, does, sentence_for
from lessons.activities.grid.words import values_of
from lessons.rendering.drawings import arena
from lessons.rendering.drawings.dice import d20s
from lessons.rendering.prose import say
from lessons.text.french import signed
from lessons.text.markup import Child, tag
from lessons.text.strings import catalogue, ui
from resolver.attack import AttackJudged, Prevented
from resolver.checks import CheckJudged
from resolver.d20 import D20Rolled, Edge, Mode
from resolver.damage import Adjusted, DamageRolled
from resolver.hit_points import DeathRoll, DeathSaveRolled, FirstAidRolled
from resolver.hit_points import State as Life
from resolver.initiative import InitiativeRolled
from resolver.save import SaveJudged

Beat = tuple[Moment, ...]  # in the order in which they were played
ROOM = 160  # characters that fit beside the die and the buttons; the rest is one tap away
_MOST_TERMS = 4
_TOLD_ONLY_IN_FULL = (
    Note.SAVES,
    Note.SUFFERS,
    Note.RESISTS_TOPPLE,
    Note.RESISTS_HOLD,
    Note.CLINGS,
    Note.CONCENTRATES,
    Note.MAY_CLEAVE,
)


def is_blow(moment: Moment) -> bool:
    return bool(moment.faces) or bool(moment.state.pending)


def last_beat(now: Moment, you: str) -> Beat:
    """The ends of turn that came after it are part of it: they may have rolled a save."""
    taken: list[Moment] = []
    for moment in now.history():
        acted = [one for one in taken if one.command != END]
        if acted and (
            moment.command == END or is_blow(moment) or moment.by != acted[0].by or moment.by == you
        ):
            break
        if (
            not acted
            and moment.command == END
            and moment.by == you
            and moment.before.active.standing
        ):
            return (moment, *taken[::-1])
        taken.append(moment)
    return tuple(taken[::-1])


def cut_into_beats(last: Moment) -> list[Beat]:
    """Each is one creature's, and ends on its blow."""
    found: list[Beat] = [()]
    for moment in list(last.history())[::-1]:
        done = [one for one in found[-1] if one.command != END]
        if moment.command != END and done and (is_blow(done[-1]) or done[-1].by != moment.by):
            found.append(())
        found[-1] += (moment,)
    return found


def since(now: Moment, earlier: Moment) -> Beat:
    return tuple(takewhile(lambda moment: moment is not earlier, now.history()))[::-1]


def _changes(beat: Beat) -> list[tuple[Fighter, Fighter]]:
    pairs = zip(beat[0].before.fighters, beat[-1].state.fighters, strict=True)
    return [
        (old, new)
        for old, new in pairs
        if (old.health.hp, old.health.state) != (new.health.hp, new.health.state)
    ]


def _tone(good_for: Fighter, good: bool) -> str:
    return GOOD if good == good_for.sheet.hero else BAD


def _fate(old: Fighter, new: Fighter, you: str) -> Markup:
    lost, life = old.health.hp - new.health.hp, new.health.state
    if life is not Life.CONSCIOUS:
        key = "slain" if not new.sheet.hero else str(life)
    else:
        key = "hurt" if lost > 0 else "healed" if old.health.hp else "woke"
    whose = "you" if new.token == you else "other"
    return say(f"beat.{whose}.{key}", who=new.sheet.name, n=abs(lost))


def _sum(roll: D20Rolled, against: str, target: int | None, mode: Mode = Mode.NORMAL) -> Markup:
    added = [roll.bonus, roll.cover, roll.blessing]
    terms = "".join(f" {signed(n)[0]} {abs(n)}" for n in added if n)
    total = (
        say("beat.sum", die=roll.natural, terms=terms, total=roll.total)
        if terms
        else str(roll.total)
    )
    edge = "" if mode is Mode.NORMAL else ui(f"beat.{mode}")
    return say(f"beat.against.{against}", sum=total, target=target, edge=edge)


def _striker(moment: Moment) -> Fighter:
    """An attack that waited for the target's answer is rolled in the target's command."""
    before = moment.before
    theirs = before.pending and before.asked.step in (Cue.TARGETED, Cue.STRUCK)
    return before.fighter(before.asked.on[0]) if theirs else before.decider


def _rolled(moment: Moment) -> Panel | None:
    """The d20 that decided it, unless there were several."""
    mode, actor = Mode.NORMAL, _striker(moment)
    saves = sum(isinstance(event, Noted) and event.note is Note.SAVES for event in moment.trace)
    for event in moment.trace:
        match event:
            case Edge():
                mode = event.mode
                continue
            case AttackJudged(roll, armor, _, outcome):
                tone, words = _tone(actor, outcome.hits), _sum(roll, "ac", armor, mode)
                title = ui(f"beat.attack.{tone}.{outcome}")
            case SaveJudged(roll, ability, dc, success) if saves < 2:
                saver = moment.before.find(moment.command.target) or actor
                saver = (
                    next(
                        (
                            moment.before.fighter(e.token)
                            for e in moment.trace
                            if isinstance(e, Noted)
                        ),
                        saver,
                    )
                    if not moment.command.targets
                    else saver
                )
                tone, words = _tone(saver, success), _sum(roll, "dc", dc, mode)
                title = ui(
                    f"beat.save.{'passed' if success else 'failed'}",
                    save=ui(f"words.save.{ability}"),
                )
            case CheckJudged(roll, _, dc, success):
                tone, words = _tone(actor, success), _sum(roll, "dc", dc, mode)
                title = ui("beat.check.passed" if success else "beat.check.failed")
            case FirstAidRolled(roll, success):
                tone, words = _tone(actor, success), _sum(roll, "ten", None, mode)
                title = ui("beat.check.passed" if success else "beat.check.failed")
            case DeathSaveRolled(roll, result):
                tone = _tone(actor, result in (DeathRoll.SUCCESS, DeathRoll.REVIVAL))
                title, words = ui(f"beat.death.{result}"), _sum(roll, "ten", None)
            case Noted(note=Note.PARRIED) | Prevented():
                return Panel(None, ui("beat.parried"), _tone(actor, False))
            case Noted(note=Note.CONCENTRATES | Note.CLINGS):
                return None
            case _:
                continue
        return Panel(words, title, tone, tag("span.dice", d20s(roll.faces, roll.natural)))
    return None


def _initiative(moment: Moment, you: str) -> Panel:
    roll = next(event.roll for event in moment.trace if isinstance(event, InitiativeRolled))
    first = moment.state.active
    words = (
        say("beat.you.first")
        if first.token == you
        else say("beat.other.first", who=first.sheet.name)
    )
    dice = tag("span.dice", d20s(roll.faces, roll.natural))
    return Panel((_sum(roll, "nothing", None), " ", words), ui("beat.initiative"), lead=dice)


def _deeds(beat: Beat) -> Iterator[Markup]:
    """Several moves in a row are one, and a move and the blow after it are one sentence."""
    *before, last = [moment for moment in beat if moment.command != END] or beat[:1]
    moved = [moment for moment in before if moment.command.verb is Verb.MOVE]
    yield from (
        does(m.before, m.command)
        for m in before
        if m not in moved and m.command.verb is not Verb.DASH
    )
    values = values_of(last.before, last.command)
    if last.command.verb is Verb.MOVE and last.state.pending:
        yield say("beat.moved.held", **values)
        return
    if moved and last.command.verb in (Verb.ATTACK, Verb.MOVE):
        square = last.state.fighter(last.by).square
        yield say(f"beat.moved.{last.command.verb}", **values | {"square": str(square)})
        return
    yield from (does(moment.before, moment.command) for moment in (*moved[-1:], last))


def _damage(beat: Beat) -> Markup | None:
    """« Dégâts : 5 + 3. », where one creature takes them."""
    events = [event for moment in beat for event in moment.trace]
    throws = [event.thrown for event in events if isinstance(event, DamageRolled)]
    terms = [str(face) for thrown in throws for faces in thrown.faces for face in faces]
    if not 0 < len(terms) <= _MOST_TERMS or len(_changes(beat)) != 1:
        return None
    modifier = sum(thrown.formula.modifier for thrown in throws)
    written = " + ".join(terms) + (f" {signed(modifier)[0]} {abs(modifier)}" if modifier else "")
    by = next((event.by for event in events if isinstance(event, Adjusted)), "plain")
    return say(f"beat.damage.{by}", sum=written)


def _asides(beat: Beat) -> Iterator[Markup]:
    needless = (*_TOLD_ONLY_IN_FULL, *[Note.HALTED] * bool(_changes(beat)))
    for moment in beat:
        for event in moment.trace:
            note = event.note if isinstance(event, Noted) else None
            if isinstance(event, Affected) and f"beat.mark.{event.kind}" in catalogue("beat"):
                yield say(f"beat.mark.{event.kind}")
            elif note is Note.SNEAKED:
                yield say("beat.sneaked")
            elif note not in needless and (words := sentence_for(moment.before, event)):
                yield words


def _trails(beat: Beat) -> dict[str, Path]:
    trails: dict[str, Path] = {}
    for moment in beat:
        for old, new in zip(moment.before.fighters, moment.state.fighters, strict=True):
            if old.square != new.square:
                path = moment.command.path or next(
                    (t.path for t in moment.before.pending if t.by == old.token), ()
                )
                walked = path[: path.index(new.square) + 1] if new.square in path else (new.square,)
                trails[old.token] = (*trails.get(old.token, (old.square,)), *walked)
    return trails


def _marks(beat: Beat, trails: dict[str, Path], tone: str) -> Child:
    state, key = beat[-1].state, str(sum(beat[-1].throws.values()))
    drawn: list[Child] = []
    for token, trail in trails.items():
        points = [arena.centre(square, state.fighter(token).sheet.width) for square in trail]
        drawn.append(arena.line("trail", points, short=20, head=False))
    blow = next((moment for moment in beat[::-1] if moment.faces), None)
    for token in dict.fromkeys(blow.command.targets) if blow and tone != PLAIN else ():
        if blow and token != blow.by:
            ends = [arena.centre_of(blow.before.fighter(one)) for one in (blow.by, token)]
            near = blow.before.decider.distance(blow.before.fighter(token)) == 1
            drawn.append(arena.line(tone, ends, short=16 if near else 22))
    for old, new in _changes(beat):
        if new.gone:
            drawn.append(arena.ghost(old, new.square))
        if change := new.health.hp - old.health.hp:
            drawn.append(arena.burst(new, signed(change), _tone(new, change > 0), key))
    return drawn


def _fitting(deeds: Sequence[Child], fates: list[Markup], asides: list[Markup]) -> Child:
    """What was done; then, on a line of its own, what came of it."""
    done, results = [(part, " ") for part in deeds if part], [(fate, " ") for fate in fates]
    for aside in asides:
        if len(tag("p", done, results, aside).striptags()) <= ROOM:
            results.append((aside, " "))
    return done, tag("span.outcome", results) if results else None


def _overall(changes: list[tuple[Fighter, Fighter]]) -> str:
    """Any harm to the learner's side is what the colour says."""
    tones = {_tone(new, new.health.hp >= old.health.hp and not new.gone) for old, new in changes}
    return BAD if BAD in tones else GOOD if tones else PLAIN


@lru_cache(maxsize=256)
def told(beat: Beat, you: str, *, coached: bool = False) -> Panel:
    """`coached`: in the first rounds, with what the learner would say at a real table."""
    if not beat[0].before.order:
        return _initiative(beat[0], you)
    changes, trails = _changes(beat), _trails(beat)
    blow = next((moment for moment in beat if moment.faces), None)
    shown = (blow and _rolled(blow)) or Panel(None, tone=_overall(changes))
    fates = [_fate(old, new, you) for old, new in changes]
    asides, first = [*_asides(beat)], beat[0]
    if (
        coached
        and first.by == you
        and first.before.round <= 2
        and not first.faces
        and first.command != END
    ):
        asides += filter(None, [aloud(first.before, first.command, first.trace)])
    total = tag("span.outcome", shown.words) if shown.words else None
    words = _fitting([*_deeds(beat), total], [*filter(None, [_damage(beat)]), *fates], asides)
    return shown._replace(
        actor=first.before.active.token,
        words=words,
        marks=_marks(beat, trails, shown.tone),
        trails=trails,
    )


def summed_up(beats: Beat, you: str) -> Panel:
    """Several beats at once: only what they came to."""
    changes, trails = _changes(beats), _trails(beats)
    fates = [(_fate(old, new, you), " ") for old, new in changes] or say("beat.nothing")
    marks = _marks(beats, trails, PLAIN)
    return Panel(fates, ui("beat.meanwhile"), _overall(changes), marks=marks, trails=trails)

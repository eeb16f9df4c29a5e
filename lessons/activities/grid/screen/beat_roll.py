"""The d20 that decided a beat: its face, its sum, and whom it favours."""

from markupsafe import Markup

from encounter.events import Note, Noted
from lessons.activities.grid.fight import Moment
from lessons.activities.grid.naming import mention
from lessons.activities.grid.screen.beats import striker
from lessons.activities.grid.screen.panel import Panel, tone_for
from lessons.rendering.drawings.dice import d20s
from lessons.rendering.narration.rolls import source_names
from lessons.rendering.prose import say
from lessons.text.french import signed
from lessons.text.markup import join, tag
from lessons.text.strings import ui
from resolver.attack import AttackJudged
from resolver.checks import CheckJudged
from resolver.d20 import FACES, NO_EDGE, D20Rolled, Edge, Mode
from resolver.hit_points import DeathRoll, DeathSaveRolled, FirstAidRolled
from resolver.initiative import InitiativeRolled
from resolver.save import SaveJudged


def added(*terms: int) -> str:
    """« + 5 − 1 »"""
    return "".join(f" {signed(n)[0]} {abs(n)}" for n in terms if n)


def _sum(roll: D20Rolled, against: str, target: int | None = None, edge: Edge = NO_EDGE) -> Markup:
    terms = added(roll.bonus, roll.cover, roll.blessing)
    total = say(
        "beat.sum" if terms else "beat.bare", die=roll.natural, terms=terms, total=roll.total
    )
    why = source_names(edge.advantages or edge.disadvantages)
    how = "" if edge.mode is Mode.NORMAL else ui(f"beat.edge.{edge.mode}", why=why)
    return say(f"beat.against.{against}", sum=total, target=target, edge=how)


def _shown(roll: D20Rolled, words: Markup, title: str, tone: str) -> Panel:
    return Panel(words, title, tone, tag("span.dice", d20s(roll.faces, roll.natural)))


def _attack(moment: Moment, judged: AttackJudged, edge: Edge) -> Panel:
    roll, hits = judged.roll, judged.outcome.hits
    tone, words = tone_for(striker(moment), hits), _sum(roll, "ac", judged.armor, edge)
    if hits != roll.reaches(judged.armor):
        words = join(
            words, " ", say("beat.natural_20" if roll.natural == FACES[-1] else "beat.natural_1")
        )
    return _shown(roll, words, ui(f"beat.attack.{tone}.{judged.outcome}"), tone)


def deciding_roll(moment: Moment, you: str) -> Panel | None:
    """`None` if there was none, or one for each creature in an area."""
    edge, actor, state = NO_EDGE, striker(moment), moment.before
    notes = [event for event in moment.trace if isinstance(event, Noted)]
    savers = [note.token for note in notes if note.note in (Note.SAVES, Note.RESISTS_HOLD)]
    for event in moment.trace:
        match event:
            case Edge():
                edge = event
            case InitiativeRolled(roll=roll):
                first = moment.state.active.token
                whose = "you" if first == you else "other"
                who = say(f"beat.{whose}.first", **mention(state, first))
                return _shown(
                    roll, join(_sum(roll, "nothing"), " ", who), ui("beat.initiative"), "plain"
                )
            case AttackJudged():
                return _attack(moment, event, edge)
            case SaveJudged(roll, _, dc, success) if len(savers) < 2:
                saver = state.find(savers[0] if savers else moment.command.target) or actor
                verdict = "passed" if success else "failed"
                title = ui(f"beat.save.{verdict}", **mention(state, saver.token))
                return _shown(roll, _sum(roll, "dc", dc, edge), title, tone_for(saver, success))
            case CheckJudged(roll, success=success) | FirstAidRolled(roll, success):
                words = (
                    _sum(roll, "dc", event.dc, edge)
                    if isinstance(event, CheckJudged)
                    else _sum(roll, "ten", edge=edge)
                )
                title = ui("beat.check.passed" if success else "beat.check.failed")
                return _shown(roll, words, title, tone_for(actor, success))
            case DeathSaveRolled(roll, result):
                tone = tone_for(actor, result in (DeathRoll.SUCCESS, DeathRoll.REVIVAL))
                return _shown(roll, _sum(roll, "ten"), ui(f"beat.death.{result}"), tone)
            case Noted(note=Note.PARRIED):
                return Panel(None, ui("beat.parried"), tone_for(actor, False))
            case Noted(note=Note.CONCENTRATES | Note.CLINGS | Note.RESISTS_TOPPLE):
                return None  # these saves only follow the blow
    return None

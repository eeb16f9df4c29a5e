"""A blow, large enough for the back of the room: what is done, each roll, and what comes of it."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from encounter.commands import END
from lessons.activities.grid.fight import Moment
from lessons.activities.grid.screen import telling
from lessons.activities.grid.screen.beats import Beat, changes
from lessons.classroom.slides.vote.game import Roll, rolls_of
from lessons.rendering.drawings import big_dice
from lessons.rendering.narration.rolls import source_names
from lessons.text.french import signed
from lessons.text.markup import Child, tag
from lessons.text.strings import ui
from resolver.attack import AttackJudged, Grazed
from resolver.checks import CheckJudged
from resolver.d20 import NO_EDGE, D20Rolled, Edge, Mode
from resolver.damage import Adjusted, DamageRolled
from resolver.dice import Thrown
from resolver.hit_points import DeathSaveRolled, FirstAidRolled
from resolver.save import SaveJudged

_MOST_DICE = 4  # beyond which only their total is shown
_MOST_ROLLS = 3


def _target(roll: Roll) -> tuple[D20Rolled, str] | None:
    """The d20 of a test, and what it is up against."""
    match roll.event:
        case AttackJudged() as attack:
            return attack.roll, ui("vote.against.ac", n=attack.armor)
        case SaveJudged() | CheckJudged() as test:
            return test.roll, ui("vote.against.dc", n=test.dc)
        case DeathSaveRolled() | FirstAidRolled() as test:
            return test.roll, ui("vote.against.ten")
    return None


def _row(dice: Child, terms: Sequence[int], total: int | None, words: str) -> Markup:
    added = [tag("span", signed(term)[0], " ", abs(term)) for term in terms if term]
    result = tag("b", "= ", "?" if total is None else total)
    return tag(
        "div.vote-roll", tag("span.vote-dice", dice), added, result, " ", tag("small", words)
    )


def _shown(roll: Roll, *, thrown: bool) -> Markup | None:
    blank = [big_dice.solid(pool.sides) for pool in roll.pools for _ in range(pool.number)]
    if test := _target(roll):
        d20, against = test
        terms = d20.bonus, d20.exhaustion, d20.cover
        if not thrown:
            return _row(blank, terms, None, against)
        dice = big_dice.kept_d20(d20.faces, d20.natural)
        return _row(dice, (*terms, d20.blessing), d20.total, against)
    amount = roll.event.thrown if isinstance(roll.event, DamageRolled) else roll.event
    if not isinstance(amount, Thrown):
        return None
    terms_added, total = [amount.formula.modifier], max(0, amount.total) if thrown else None
    words = ui(f"vote.amount.{roll.pools[0].purpose}", n=2 if total is None else total)
    if len(blank) > _MOST_DICE:
        return _row(tag("span", str(amount.formula)), (), total, words)
    pools = zip(amount.formula.pools, amount.faces, strict=True)
    faces = [big_dice.solid(pool.sides, face) for pool, shown in pools for face in shown]
    return _row(faces if thrown else blank, terms_added, total, words)


def _edge(moment: Moment) -> Markup | None:
    """Of its first roll."""
    first = next((moment.trace.index(roll.event) for roll in rolls_of(moment)), 0)
    edge = next((one for one in moment.trace[:first][::-1] if isinstance(one, Edge)), NO_EDGE)
    if edge.mode is Mode.NORMAL:
        return None
    why = source_names(edge.advantages or edge.disadvantages)
    return tag("span.edge", ui(f"vote.edge.{edge.mode}", why=why))


def _sentences(*parts: Child) -> Markup:
    return tag("p", [(part, " ") for part in parts if part])


def under_way(beat: Beat, faces: int) -> Markup:
    """Its last command, of which only so many faces are known yet."""
    rolls = [roll for roll in rolls_of(beat[-1]) if roll.start <= faces][-_MOST_ROLLS:]
    rows = (_shown(roll, thrown=roll.end <= faces) for roll in rolls)
    return tag("div.vote-blow", _sentences(*telling.deeds(beat), _edge(beat[-1])), rows)


def _results(beat: Beat, *, summed: bool) -> Iterator[Markup | None]:
    """Unless `summed` in sight, or if the sum is not what is lost, the damage is spelt out."""
    events = (event for moment in beat for event in moment.trace)
    if not summed or any(isinstance(one, Adjusted | Grazed | SaveJudged) for one in events):
        yield telling.damage_sentence(beat)
    yield from (telling.fate(beat, old, new, "") for old, new in changes(beat))


def is_rolled(beat: Beat) -> bool:
    return any(moment.faces for moment in beat)


def blow(beat: Beat, *, alone: bool) -> Markup | None:
    """One that shares its screen shows its first roll, and says the rest."""
    if not is_rolled(beat) and all(moment.command == END for moment in beat):
        return None
    rolls = [roll for moment in beat for roll in rolls_of(moment)]
    shown = rolls[: _MOST_ROLLS if alone else 1]
    panel = telling.told(beat, "")
    asides = [*telling.asides_of(beat, "")][: 2 if alone else 1]
    results = [*filter(None, _results(beat, summed=shown == rolls)), *asides]
    edge = next((_edge(moment) for moment in beat if moment.faces), None)
    deeds = _sentences(*telling.deeds(beat), edge)
    if not rolls:
        return tag("div.vote-steps", _sentences(*telling.deeds(beat), *results * alone))
    verdict = None if alone or not panel.title else tag("b.vote-said", panel.title)
    rows = (_shown(roll, thrown=True) for roll in shown)
    return tag(f"div.vote-blow.{panel.tone}", deeds, rows, _sentences(verdict, *results))

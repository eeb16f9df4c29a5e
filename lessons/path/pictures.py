"""The picture of a beat: a scene in the hall, or a small board."""

from markupsafe import Markup

from encounter import rounds
from encounter.board import Square
from encounter.state import State
from lessons.activities.grid.battlefield import Battlefield
from lessons.activities.grid.creatures import CreatureEntry
from lessons.activities.grid.own_hero import OwnEntry
from lessons.parsing.fields import Flag, Many, Text
from lessons.path.beat import Beat
from lessons.path.figures import friend_of
from lessons.reference.armoury import Monster, MonsterId, monsters
from lessons.reference.character import Character
from lessons.rendering.drawings import arena
from lessons.rendering.drawings.hall import LEFT, RIGHT, figure, hall, impact, lying, shield
from lessons.text.markup import Child, tag
from lessons.text.strings import ui

YOU = "H"
_FOES = {"G": "gobelin", "K": "gobelin", "S": "squelette"}


def duel(
    me: Character,
    foe: Monster,
    *,
    struck: bool = False,
    fire: bool = False,
    slain: bool = False,
    armoured: bool = True,
    fleeing: bool = False,
) -> Markup:
    lunge = struck and not fire
    return hall(
        ui("path.scene.duel", name=me.name, foe=foe.name, ac=foe.ac),
        figure(me.hero_id, LEFT + 50 * lunge, lean=8 * lunge),
        lying(foe.id, RIGHT - 10)
        if slain
        else figure(foe.id, RIGHT - 14, lean=10 * struck, away=fleeing),
        impact(226, fire=fire) if struck and not slain else None,
        shield(foe.ac, 358) if armoured and not slain else None,
    )


def assault(me: Character, foe: Monster, *, struck: bool = False) -> Markup:
    """The foe attacks, so the shield is the hero's."""
    return hall(
        ui("path.scene.duel", name=foe.name, foe=me.name, ac=me.ac),
        figure(me.hero_id, LEFT + 24, lean=-10 * struck),
        figure(foe.id, RIGHT - 44 * struck, lean=-8 * struck),
        impact(176) if struck else None,
        shield(me.ac, 32),
    )


def alone(me: Character, *more: Child, down: bool = False, x: int = 195) -> Markup:
    pose = lying(me.hero_id, x) if down else figure(me.hero_id, x)
    return hall(ui("path.scene.alone", name=me.name), more, pose)


def rescue(me: Character, helper: str, patient: str, *, woken: bool) -> Markup:
    other = figure(patient, RIGHT - 20) if woken else lying(patient, RIGHT - 20)
    return hall(ui("path.scene.down", name=me.name), figure(helper, LEFT), other)


def position(rows: str, me: Character) -> State:
    """At the start of the hero's turn."""
    creatures: dict[str, CreatureEntry] = {YOU: OwnEntry.of(CreatureEntry(hero=me.hero_id), me)}
    creatures |= {t: CreatureEntry(monster=name) for t, name in _FOES.items() if t in rows}
    creatures |= {"A": CreatureEntry(hero=friend_of(me).hero_id)} if "A" in rows else {}
    state = Battlefield.model_construct(map=rows, creatures=creatures).setting
    return rounds.begin(state, ((YOU, 0),))


def board(state: State, marks: Child, squares: Child = None, *, under: Child = None) -> Markup:
    columns, rows = state.board.size
    who = (ui("path.scene.placed", name=f.sheet.name, square=str(f.square)) for f in state.fighters)
    return tag(
        "div.small-board",
        arena.ground(state.board),
        arena.layer("marks", state.board, under) if under else None,
        arena.pawns(state, YOU, {}),
        arena.layer("marks", state.board, marks),
        squares,
        role="group",
        aria_label=ui("path.scene.board", who=", ".join(who)),
        style=f"--columns:{columns};--rows:{rows}",
    )


class Pictured(Beat):
    """A beat that shows a `map` with a `way` drawn on it, or else its `foe`."""

    foe: MonsterId = "gobelin"
    map: Text | None = None
    way: Many[str] = ()
    risky: Flag = False

    @property
    def monster(self) -> Monster:
        return monsters()[self.foe]

    def plan(self, me: Character) -> Markup | None:
        if not self.map:
            return None
        points = [arena.centre(Square.named(name)) for name in self.way]
        arrow = arena.line("risky" if self.risky else "safe", points) if points else None
        state = position(self.map, me)
        you = state.fighter(YOU)
        foes = state.foes(you) if self.risky else ()
        reach = [s for s in state.board.terrain for foe in foes if foe.distance(you.at(s)) == 1]
        return board(state, arrow, under=arena.shaded(reach) if reach else None)

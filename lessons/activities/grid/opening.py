"""Who starts a scenario grappled or hidden."""

from collections.abc import Mapping

from encounter.commands import Verb
from encounter.marks import Kind, Mark
from encounter.scene import Scene
from encounter.sight import out_of_view
from encounter.state import Fighter, State
from lessons.activities.grid.creatures import CreatureEntry
from lessons.parsing.fields import excerpt
from lessons.text.strings import ui
from resolver.unarmed import too_large


def _may_hold(state: State, grappler: Fighter, held: Fighter) -> bool:
    return (
        grappler.sheet.can(Verb.GRAPPLE)
        and grappler.creature.can_act
        and grappler.sheet.hero != held.sheet.hero
        and grappler.distance(held) == 1
        and not too_large(grappler.sheet.size, held.sheet.size)
        and not state.captive(grappler)
    )


def with_opening_marks(state: State, entries: Mapping[str, CreatureEntry]) -> State:
    """Raises `ValueError`, in French, for one that the rules could not have brought about."""
    scene = Scene(state, [], [])
    for token, entry in entries.items():
        if by := entry.grappled_by:
            grappler = scene.state.find(by)
            if not grappler or not _may_hold(scene.state, grappler, scene[token]):
                raise ValueError(ui("grid.check.grappled_by", token=token, by=excerpt(by)))
            hold = Mark(Kind.GRAPPLED, by, None, dc=grappler.sheet.unarmed_dc)
            scene.set_marks(token, scene[token].marks | {hold})
        if entry.hidden:
            if not scene[token].standing or not out_of_view(scene.state, scene[token]):
                raise ValueError(ui("grid.check.hidden", token=token))
            hiding = Mark(Kind.HIDDEN, token, None, dc=entry.hidden)
            scene.set_marks(token, scene[token].marks | {hiding})
    return scene.state

"""From a sheet's weapons, spells and features to its table of actions."""

from dataclasses import replace

from encounter.abilities.common import COMMON, cure_actions
from encounter.abilities.features import TRAITS
from encounter.abilities.masteries import with_riders
from encounter.abilities.spells import spell_actions, spell_strikes
from encounter.abilities.weapons import weapon_actions
from encounter.action import FREE, Action, Cue, Demands
from encounter.commands import Verb
from encounter.sheet import Sheet

_WAITED_FOR = (Cue.LEAVING, Cue.READIED, Cue.TARGETED, Cue.STRUCK, Cue.FELLING)


def equip(sheet: Sheet) -> Sheet:
    """A creature gets what everyone can do, and what its sheet lists: nothing else."""
    traits = tuple(TRAITS[name] for name in dict.fromkeys(sheet.features))
    for trait in traits:
        sheet = trait.changes(sheet) if trait.changes else sheet
    strikes = {name: with_riders(strike) for name, strike in sheet.strikes.items()}
    sheet = replace(sheet, strikes=strikes, traits=traits, readiable=strikes | spell_strikes(sheet))
    actions = [*COMMON, *weapon_actions(sheet), *spell_actions(sheet), *cure_actions(sheet)]
    actions += (action for trait in traits if trait.opens for action in trait.opens(sheet))
    cues = {action.cue for action in actions}.intersection(_WAITED_FOR)
    actions += (Action(Verb.PASS, FREE, (), cue=cue, demands=Demands.NOTHING) for cue in cues)
    table: dict[Cue, dict[tuple[Verb, str], Action]] = {}
    for action in sorted(actions, key=lambda action: list(Verb).index(action.verb)):
        table.setdefault(action.cue, {})[action.verb, action.means] = action
    return replace(sheet, actions=table)

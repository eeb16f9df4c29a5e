"""The features of heroes and the traits of monsters: one entry each, in `TRAITS`."""

from collections.abc import Iterator
from dataclasses import replace

from encounter import turn
from encounter.abilities.common import Heal, dash
from encounter.abilities.grappling import grapples, shoves
from encounter.abilities.hiding import HIDE, HIDE_AS_BONUS
from encounter.abilities.spells import refocus
from encounter.abilities.steps import NOT_RAGING, REVEAL, Bearing, Drop, Put
from encounter.abilities.weapons import TWO_WEAPONS, offhand_actions
from encounter.action import (
    ACTION,
    BONUS_ACTION,
    FREE,
    REACTION,
    Action,
    Cost,
    Cue,
    Demands,
    Rolling,
    Task,
)
from encounter.aims import Creatures, Mover
from encounter.attacks import declare, knock_out
from encounter.commands import BONUS, Illegal, Reason, Verb
from encounter.events import Note
from encounter.marks import Kind
from encounter.scene import Scene
from encounter.sheet import Hit, Sheet, Strike, Trait
from encounter.sight import sees
from encounter.state import Fighter, State
from encounter.turn import Resource
from resolver import features
from resolver.attack import Attack
from resolver.creature import Ability, DamageType
from resolver.d20 import Circumstance
from resolver.dice import Dice
from resolver.save import Save
from resolver.unarmed import Size
from resolver.weapon import Property

SECOND_WIND, RAGE, SNEAK_ATTACK = "second-souffle", "rage", "attaque-sournoise"
STEALTH, SHOVE, SENSITIVE = "furtivite", "shove", "sunlight_sensitivity"
_ESCAPE = Action(Verb.ESCAPE, BONUS_ACTION, (Put(Kind.DISENGAGED),))


def _opening(*actions: Action) -> Trait:
    return Trait(opens=lambda sheet: actions)


def flanked(state: State, attacker: Fighter, target: Fighter) -> bool:
    """Whether an ally of the attacker, able to act, is next to the target."""
    allies = (friend for friend in state.friends(attacker) if friend.sheet is not attacker.sheet)
    return any(ally.distance(target) <= 1 and ally.creature.can_act for ally in allies)


def _sneak(state: State, me: Fighter, target: Fighter, strike: Strike, attack: Attack) -> Attack:
    fit = not strike.spell and (not strike.reach or Property.FINESSE in strike.properties)
    if not fit or me.has(Kind.DID_ONCE, SNEAK_ATTACK):
        return attack
    return features.with_sneak_attack(attack, ally_near=flanked(state, me, target))


def _sneaked(scene: Scene, hit: Hit, dice: Dice) -> None:
    if features.is_sneak_attack(hit.attack):
        scene.mark(hit.by, Kind.DID_ONCE, hit.by, SNEAK_ATTACK)
        scene.note(hit.by, Note.SNEAKED)


def _may_rage(state: State, actor: Fighter) -> Reason | None:
    if actor.sheet.heavy_armor:
        return Illegal.HEAVY_ARMOR
    return None if actor.has(Kind.RAGING) or RAGE in actor.supplies else Illegal.NONE_LEFT


def _rage(scene: Scene, task: Task) -> None:
    """Extending it spends no use."""
    if not scene[task.by].has(Kind.RAGING):
        scene.use_up(task.by, RAGE)
    scene.mark(task.by, Kind.RAGING, task.by)


def _fury(state: State, me: Fighter, target: Fighter, strike: Strike, attack: Attack) -> Attack:
    return features.with_rage(attack) if strike.strength and me.has(Kind.RAGING) else attack


def _intentions(sheet: Sheet) -> Iterator[Action]:
    """A spell is cast at once, and held with Concentration."""
    for name, strike in sheet.readiable.items():
        held = Put(Kind.READIED, name, concentration=strike.spell)
        ready = Action(Verb.READY, ACTION, (held,), means=name, name=strike.name, harms=True)
        if strike.spell:
            cost = Cost(Resource.ACTION, sheet.spells[name].slot)
            ready = replace(ready, cost=cost, steps=(refocus, held, REVEAL), needs=(NOT_RAGING,))
        yield ready
        yield Action(
            *(Verb.REACT, REACTION, (Drop(Kind.READIED), declare), Mover(strike)),
            *(name, strike.name, Cue.READIED),
            needs=(Bearing(Kind.READIED, Illegal.NOT_READIED, name),),
            quiet=True,
        )


def _may_drop(state: State, actor: Fighter) -> Reason | None:
    return (
        Illegal.ALREADY_PRONE if actor.prone else turn.refusal(actor.budget, Resource.MOVEMENT, 0)
    )


def _drop_prone(scene: Scene, task: Task) -> None:
    scene.set_prone(task.by, True)


def _pack(state: State, me: Fighter, target: Fighter, strike: Strike, attack: Attack) -> Attack:
    return features.favoured(attack, Circumstance.PACK) if flanked(state, me, target) else attack


def _in_the_sun(sheet: Sheet) -> Sheet:
    return replace(sheet, defences=replace(sheet.defences, sunlit=SENSITIVE in sheet.features))


def _may_redirect(state: State, actor: Fighter) -> Reason | None:
    if state.pending[-2].note.spot not in (None, actor.square):
        return Illegal.OCCUPIED  # it is crossing an ally, so it has no square of its own to give
    return None if sees(state, actor, state.fighter(state.asked.on[0])) else Illegal.UNSEEN


def _may_swap(actor: Fighter, ally: Fighter) -> Reason | None:
    fit = ally.sheet is not actor.sheet and ally.sheet.size in (Size.SMALL, Size.MEDIUM)
    return None if fit else Illegal.CANNOT_SWAP


def _redirect(scene: Scene, task: Task) -> None:
    """The attack that was waiting is declared anew, at the ally."""
    boss, ally = scene[task.by], scene[task.on[0]]
    scene.place(boss.token, ally.square)
    scene.place(ally.token, boss.square)
    attack = scene.stack.pop()
    its = (attack.by, attack.on)
    scene.stack[:] = [t._replace(on=task.on) if (t.by, t.on) == its else t for t in scene.stack]
    scene.then(attack._replace(step=declare, on=task.on))


def _fortitude(zombie: Fighter, amount: int, kind: DamageType, critical: bool) -> Save | None:
    bonus = zombie.sheet.saves[Ability.CON]
    return features.fortitude_save(amount, kind, bonus, zombie.creature, critical=critical)


# Those that a scenario lists under `features`.
FEATURES: dict[str, Trait] = {
    SECOND_WIND: _opening(
        Action(
            Verb.USE,
            Cost(Resource.BONUS_ACTION, SECOND_WIND),
            (Rolling(Heal(features.SECOND_WIND)),),
            means=SECOND_WIND,
        )
    ),
    SNEAK_ATTACK: Trait(before_roll=_sneak, on_hit=_sneaked),
    RAGE: replace(
        _opening(Action(Verb.USE, BONUS_ACTION, (_rage,), means=RAGE, needs=(_may_rage,))),
        before_roll=_fury,
    ),
    "ruse": _opening(Action(Verb.DASH, BONUS_ACTION, (dash,), means=BONUS), _ESCAPE, HIDE_AS_BONUS),
    "attaque-supplementaire": Trait(changes=lambda sheet: replace(sheet, attacks_per_action=2)),
    TWO_WEAPONS: Trait(opens=offhand_actions),
    "lutte": Trait(opens=grapples),
    STEALTH: _opening(HIDE),
    "intention": Trait(opens=_intentions),
    "a-terre": _opening(
        Action(Verb.DROP_PRONE, FREE, (_drop_prone,), needs=(_may_drop,), demands=Demands.WAKING)
    ),
    "assommer": _opening(Action(Verb.KNOCK_OUT, FREE, (knock_out,), cue=Cue.FELLING)),
    "au-soleil": Trait(changes=_in_the_sun),
}
# With those of `monsters.yaml`, and what `shove: true` gives.
TRAITS: dict[str, Trait] = FEATURES | {
    SHOVE: Trait(opens=shoves),
    "nimble_escape": Trait(
        opens=lambda sheet: (_ESCAPE, *[HIDE_AS_BONUS] * (STEALTH in sheet.features))
    ),
    "pack_tactics": Trait(before_roll=_pack),
    "redirect_attack": _opening(
        Action(
            Verb.REDIRECT,
            REACTION,
            (_redirect,),
            Creatures(foes=False, test=_may_swap),
            cue=Cue.TARGETED,
            needs=(_may_redirect,),
        )
    ),
    "undead_fortitude": Trait(at_zero=_fortitude),
    SENSITIVE: Trait(),  # it does nothing without `au-soleil`
    "tireless": Trait(),  # nothing exhausts on the grid
}

"""The five buttons, and the actions that each of the first four holds."""

from functools import lru_cache

from markupsafe import Markup

from encounter.action import Action
from encounter.commands import Command, Verb
from encounter.engine import legal_in_place
from encounter.sheet import SLOTS
from encounter.state import State
from encounter.turn import Resource
from lessons.activities.grid.words import command_label, wording
from lessons.play.controls import button
from lessons.rendering.drawings.art import icon
from lessons.text.french import signed
from lessons.text.markup import tag
from lessons.text.strings import ui

MENUS = {
    "attack": "icon-attack",
    "magic": "icon-magic",
    "bonus": "icon-potion",
    "other": "icon-more",
}
FINISH = "finish"
BLOWS = (Verb.ATTACK, Verb.OFFHAND, Verb.CLEAVE, Verb.REACT)
_ELSEWHERE = (Verb.INITIATIVE, Verb.MOVE, Verb.DEATH_SAVE, Verb.PASS, Verb.END)
_ICONS = {
    "icon-dash": (Verb.DASH,),
    "icon-disengage": (Verb.DISENGAGE, Verb.ESCAPE),
    "icon-dodge": (Verb.DODGE, Verb.STAND, Verb.DROP_PRONE),
    "icon-help": (Verb.HELP, Verb.FIRST_AID),
    "icon-grapple": (Verb.GRAPPLE, Verb.RELEASE, Verb.BREAK_FREE, Verb.PUSH, Verb.KNOCK_DOWN),
    "icon-hide": (Verb.HIDE, Verb.SEARCH),
    "icon-magic": (Verb.CAST,),
    "icon-potion": (Verb.CURE,),
    "icon-life": (Verb.USE,),
    "icon-end": (Verb.READY,),
}


def key_of(action: Action) -> str:
    return f"{action.verb} {action.means}".strip()


def offered(state: State) -> list[Action]:
    """Possible or not, but without those that have no meaning just now."""
    me = state.decider
    actions = me.sheet.actions[state.cue(me)].values()
    fallen = not all(friend.standing for friend in state.friends(me))
    return [
        action
        for action in actions
        if action.verb not in _ELSEWHERE and (fallen or action.verb is not Verb.FIRST_AID)
        if not (action.quiet and action.verb is not Verb.OFFHAND and action.needs[0](state, me))
    ]


def _menus_of(action: Action) -> list[str]:
    """A bonus-action spell is under both of its headings."""
    spell = action.verb is Verb.CAST or (action.verb is Verb.CURE and action.cost.supply in SLOTS)
    found = ["attack"] * (action.verb in BLOWS) + ["magic"] * spell
    return found + ["bonus"] * (action.cost.resource is Resource.BONUS_ACTION) or ["other"]


def entries(state: State, menu: str) -> list[Action]:
    return [action for action in offered(state) if menu in _menus_of(action)]


def _possible(state: State) -> set[tuple[Verb, str]]:
    return {(command.verb, command.means) for command in legal_in_place(state)}


@lru_cache(maxsize=128)
def _keys(open_to: frozenset[str], current: str) -> Markup:
    def key(name: str, do: str, symbol: str) -> Markup:
        kind = "slab" if name in open_to else "slab.dim"
        unavailable = None if name in open_to else tag("span.unseen", ui("game.unavailable"))
        words = icon(symbol), tag("span", ui(f"game.key.{name}")), unavailable
        return button(
            do, words, kind, aria_expanded=None if name == FINISH else str(name == current).lower()
        )

    four = (key(name, f"open {name}", symbol) for name, symbol in MENUS.items())
    return tag("div.keys", four, key(FINISH, FINISH, "icon-end"))


def five_buttons(state: State, current: str, *, yours: bool) -> Markup:
    possible = _possible(state) if yours else set()
    actions = (one for one in offered(state) if (one.verb, one.means) in possible) if yours else ()
    menus = {menu for action in actions for menu in _menus_of(action)}
    return _keys(frozenset(menus | ({FINISH} if (Verb.END, "") in possible else set())), current)


def name_of(state: State, action: Action) -> str:
    """Without its target."""
    bare = Command(action.verb, (), action.means)
    return (
        ui(f"game.name.{action.verb}", means=action.name)
        if action.verb in _NAMED
        else command_label(state, bare)
    )


_NAMED = (
    *BLOWS,
    Verb.CAST,
    Verb.CURE,
    Verb.HELP,
    Verb.PUSH,
    Verb.KNOCK_DOWN,
    Verb.GRAPPLE,
    Verb.FIRST_AID,
)


def _summary(state: State, action: Action) -> str:
    me, means = state.decider, action.means
    left = me.supplies.count(action.cost.supply or means)
    if action.verb in (Verb.ATTACK, Verb.REACT) and (strike := me.sheet.readiable.get(means)):
        numbers = ui(
            "game.brief.strike", bonus=signed(strike.bonus), damage=strike.damage[0].formula
        )
        return f"{numbers}, {ui(f'grid.mastery.{strike.mastery}')}" if strike.mastery else numbers
    if action.verb is Verb.CAST:
        return ui("game.brief.slots", n=left) if action.cost.supply else ui("game.brief.cantrip")
    if action.verb is Verb.CURE:
        return ui("game.brief.cure", heals=me.sheet.cures[means].heals, n=left)
    return ui(f"game.brief.{wording(state, Command(action.verb, (), means))}", n=left)


def _icon(state: State, action: Action) -> Markup:
    strike = state.decider.sheet.strikes.get(action.means)
    usual = "icon-shoot" if strike and not strike.reach else "icon-attack"
    return icon(next((name for name, verbs in _ICONS.items() if action.verb in verbs), usual))


def action_list(state: State, menu: str) -> Markup:
    """One that is not possible keeps its place, and says why when it is tapped."""
    possible = _possible(state)

    def entry(action: Action) -> Markup:
        can = (action.verb, action.means) in possible
        words = tag("b", name_of(state, action)), " ", tag("small", _summary(state, action))
        unavailable = None if can else tag("span.unseen", ui("game.unavailable"))
        label = _icon(state, action), tag("span", words, unavailable)
        return button(f"pick {key_of(action)}", label, "action" if can else "action.dim")

    return tag("div.actions", map(entry, entries(state, menu)))

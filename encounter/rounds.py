"""Initiative, and passing the turn."""

from encounter import turn
from encounter.action import Rolling, Task
from encounter.events import Note, TurnBegan
from encounter.marks import Kind, aged
from encounter.scene import Scene
from encounter.sheet import Sheet
from encounter.state import State
from encounter.wounds import saves
from resolver import hit_points
from resolver.creature import Ability
from resolver.dice import Dice
from resolver.initiative import Entrant, roll_initiative
from resolver.save import Save


def begin(state: State, order: tuple[tuple[str, int], ...]) -> State:
    """With no initiative roll."""
    scene = Scene(state._replace(order=order, turn=0), [], [])
    _open_turn(scene)
    return scene.state


@Rolling
def roll_order(scene: Scene, task: Task, dice: Dice) -> None:
    """Creatures of one kind share a roll. Ties: heroes, then the higher bonus, then as listed."""
    sheets = [fighter.sheet for fighter in scene.state.fighters]
    rollers: dict[str, Sheet] = {}
    for sheet in sheets:
        rollers.setdefault(sheet.kind, sheet)
    entrants = [Entrant(s.name, s.initiative, creature=s.defences) for s in rollers.values()]
    rolled = dict(scene.told(roll_initiative(entrants, dice)))
    totals = {sheet.token: rolled[rollers[sheet.kind].name] for sheet in sheets}
    sheets.sort(key=lambda sheet: (-totals[sheet.token], not sheet.hero, -sheet.initiative))
    scene.state = scene.state._replace(order=tuple([(s.token, totals[s.token]) for s in sheets]))
    _open_turn(scene)


def _expire(scene: Scene, token: str, *, at_end: bool) -> None:
    for bearer in scene.state.fighters:
        if bearer.marks and (left := aged(bearer.marks, token, at_end=at_end)) != bearer.marks:
            scene.set_marks(bearer.token, left)


def _close_turn(scene: Scene, token: str) -> None:
    _expire(scene, token, at_end=True)
    scene.set_budget(token, turn.end_turn(scene.state.fighter(token).budget))
    board, fighters, order, position, number, _ = scene.state
    laps, position = divmod(position + 1, len(order))
    scene.state = State(board, fighters, order, position, number + laps)


def _open_turn(scene: Scene) -> None:
    """The dead, the stable and the knocked out are passed over, but their marks still run out."""
    for _ in scene.state.order:
        token = scene.state.order[scene.state.turn][0]
        _expire(scene, token, at_end=False)
        fighter = scene.state.fighter(token)
        scene.set_budget(token, turn.start_turn(fighter.budget))
        if dying := fighter.health.state is hit_points.State.DYING:
            scene.mark(token, Kind.DEATH_SAVE_DUE, token)
        if dying or fighter.standing:
            scene.trace.append(TurnBegan(token))
            return
        _close_turn(scene, token)


@Rolling
def _shake_off(scene: Scene, task: Task, dice: Dice) -> None:
    """`task.note` is the mark of Hold Person."""
    held = scene[task.by]
    save = Save(Ability.WIS, held.sheet.saves[Ability.WIS], task.note.dc, target=held.creature)
    if saves(scene, task.by, Note.RESISTS_HOLD, save, dice):
        scene.unmark(task.by, Kind.HELD, task.note.__eq__)


def _pass_turn(scene: Scene, task: Task) -> None:
    _close_turn(scene, task.by)
    _open_turn(scene)


def end_turn(scene: Scene, task: Task) -> None:
    if holds := scene[task.by].under(Kind.HELD):
        scene.then(*(Task(_shake_off, task.by, note=m) for m in holds), Task(_pass_turn, task.by))
    else:
        _pass_turn(scene, task)

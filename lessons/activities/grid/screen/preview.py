"""What a command would do, shown before it is confirmed: its path, its chances, and why."""

from fractions import Fraction
from functools import lru_cache
from math import prod

from markupsafe import Markup

from encounter.abilities.features import SECOND_WIND
from encounter.abilities.grappling import scuffle_of
from encounter.abilities.spells import saves_against
from encounter.action import Cue
from encounter.aims import Creatures, Spot
from encounter.commands import PASS, SCUFFLES, Command, Illegal, Verb
from encounter.engine import action_of, apply, landing_of, legal_in_place, refusal
from encounter.geometry import cone, sphere
from encounter.habits import attack_in
from encounter.paths import Ground
from encounter.sheet import Shape, Strike, in_squares
from encounter.state import Fighter, State
from encounter.tactics import choose
from lessons.activities.grid.naming import mention, names
from lessons.activities.grid.profile import how_it_stands, profile
from lessons.activities.grid.screen.focus import Focus
from lessons.activities.grid.screen.menus import entries, name_of
from lessons.activities.grid.screen.panel import BAD, Panel, main
from lessons.activities.grid.words import refusal_words, values_of, wording
from lessons.reference.spells import spells
from lessons.rendering.drawings import arena
from lessons.rendering.drawings.art import icon, token_symbol
from lessons.rendering.narration.chances import attack_strip
from lessons.rendering.narration.rolls import source_names
from lessons.rendering.prose import inline, say
from lessons.text.french import NBSP, signed
from lessons.text.markup import Child, join, tag
from lessons.text.strings import ui
from resolver.attack import Attack, attack_edge, hit_chance
from resolver.save import Save, save_chance
from resolver.unarmed import Manoeuvre, better_save


def about(fighter: Fighter) -> Panel:
    words = ", ".join(how_it_stands(fighter)), ". ", tag("small", profile(fighter, brief=True))
    portrait = icon(token_symbol(fighter.sheet))
    return Panel(words, fighter.sheet.name, lead=portrait, marks=arena.brackets(fighter))


def rounded(share: Fraction) -> str:
    """Never 0 or 100 for what is not certain."""
    whole = round(100 * share) if share in (0, 1) else min(99, max(1, round(100 * share)))
    return f"{whole}{NBSP}%"


def _chance(share: Fraction) -> Markup:
    return tag("b.chance", rounded(share), " ")


def _risks(state: State, move: Command) -> list[tuple[Fighter, Fraction]]:
    """Each foe that would strike on the way, with its chance to hit."""
    found, now = [], apply(state, move, None).outcome
    while now.pending:
        if attack := attack_in(now, reaction := choose(now)):
            found.append((now.decider, hit_chance(attack)))
        now = apply(now, reaction if attack else PASS, None).outcome
    return found


def _move(state: State, command: Command) -> Panel:
    me, path, risks = state.decider, command.path, _risks(state, command)
    cost, points = (
        Ground(state, me).cost(path),
        [arena.centre(s, me.sheet.width) for s in (me.square, *path)],
    )
    marks = (
        arena.ghost(me, path[-1]),
        arena.line("risky" if risks else "safe", points, short=14),
        [arena.tag_on(foe, rounded(chance), "danger") for foe, chance in risks],
    )
    price = say("game.move.cost", square=str(path[-1]), n=cost, left=me.budget.squares_left - cost)
    if not risks:
        return Panel((price, " ", say("game.move.safe")), ui("game.move.title"), marks=marks)
    who = mention(state, *(foe.token for foe, _ in risks))
    odds = rounded(1 - prod((1 - chance for _, chance in risks), start=Fraction(1)))
    words = say("game.move.risk", odds=odds, n=len(risks), **who), " ", price
    return Panel(words, ui("game.move.provokes"), BAD, marks=marks)


def _saves(state: State, command: Command) -> list[Save]:
    me, (on, _, covers) = state.decider, landing_of(state, command)
    if command.verb in SCUFFLES:
        return [better_save(scuffle_of(me, state.fighter(on[0]), Manoeuvre.PUSH))]
    spell = me.sheet.spells.get(command.means) if command.verb is Verb.CAST else None
    return list(saves_against(state, spell, me.token, on, covers)) if spell else []


@lru_cache(maxsize=512)
def _failing(save: Save) -> Fraction:
    return 1 - save_chance(save)


def _odds_by_target(state: State, command: Command) -> dict[str, Fraction]:
    """To hit, or for the target to fail its save."""
    if attack := attack_in(state, command):
        return {command.target: hit_chance(attack)}
    on = landing_of(state, command).on
    return {token: _failing(save) for token, save in zip(on, _saves(state, command), strict=False)}


def _marks(state: State, command: Command) -> Child:
    me, on = state.decider, landing_of(state, command).on
    spell = me.sheet.spells.get(command.means) if command.path else None
    odds, drawn = _odds_by_target(state, command), list[Child]()
    if spell and spell.shape is Shape.SQUARE:
        return arena.ghost(me, command.path[0])
    if spell:
        (spot,) = command.path
        area = (
            cone(me.square, spot)
            if spell.shape is Shape.CONE
            else sphere(spot, in_squares(spell.radius))
        )
        drawn.append(arena.shaded([square for square in state.board.terrain if square in area]))
    elif len(command.targets) == 1:  # the others that it could be aimed at
        for other in legal_in_place(state):
            if other._replace(targets=command.targets) == command:
                odds |= _odds_by_target(state, other)
    for target in map(state.fighter, dict.fromkeys(command.targets)):
        drawn.append(arena.brackets(target))
        if me.distance(target) > 1:
            drawn.append(
                arena.line("aim", [arena.centre_of(me), arena.centre_of(target)], short=24)
            )
        if (
            (darts := command.targets.count(target.token))
            and len(command.targets) > 1
            and not target.sheet.hero
        ):
            drawn.append(arena.tag_on(target, f"×{darts}", "chosen"))
    for token, chance in odds.items():
        target = state.fighter(token)
        kind = "danger" if target.sheet.hero else "chosen" if token in on else "other"
        drawn.append(arena.tag_on(target, rounded(chance), kind))
    return drawn


def _why(attack: Attack, strike: Strike | None) -> Child:
    edge, cover = attack_edge(attack), attack.cover.bonus
    key = "game.attack.covered" if cover else "game.attack.against"
    words = [say(key, bonus=signed(attack.bonus), ac=attack.armor, cover=cover)]
    if edge.advantages or edge.disadvantages:
        up, down = source_names(edge.advantages), source_names(edge.disadvantages)
        words.append(say(f"game.attack.{edge.mode}", up=up, down=down))
    if attack.attacker.blessed:
        words.append(say("game.attack.blessed"))
    damage = " + ".join(str(part.formula) for part in attack.damage)
    more = [ui(f"grid.mastery.{strike.mastery}")] if strike and strike.mastery else []
    more += [ui("game.attack.thrown")] * bool(strike and strike.reach and attack.range)
    more += [ui("game.attack.doubled")] * (attack.damage[0].type in attack.target.vulnerabilities)
    words.append(say("game.attack.damage", damage=", ".join([damage, *more])))
    return [(part, " ") for part in words]


def _explained(state: State, command: Command) -> Markup:
    me = state.decider
    if command.verb is Verb.CAST:
        return inline(spells()[command.means].text)
    heals = cure.heals if (cure := me.sheet.cures.get(command.means)) else ""
    values = values_of(state, command) | {"heals": heals}
    return say(f"game.explain.{wording(state, command)}", **values)


def _action(state: State, command: Command, title: str) -> Panel:
    marks = _marks(state, command)
    if attack := attack_in(state, command):
        faces = None if attack.attacker.blessed else attack_strip(attack)
        why = _why(attack, state.decider.sheet.strikes.get(command.means))
        return Panel(why, title, lead=_chance(hit_chance(attack)), foot=faces, marks=marks)
    if command.targets and (saves := _saves(state, command)):
        save = saves[0]
        numbers = {
            "save": ui(f"words.save.{save.ability}"),
            "bonus": signed(save.bonus + save.cover_bonus),
        }
        words = say("game.save", dc=save.dc, **numbers), " "
        effect = say("game.attack.damage", damage=save.damage[0].formula) if save.damage else None
        if not effect and command.verb is Verb.CAST:
            effect = say("game.paralyses")
        return Panel(
            (words, effect or _explained(state, command)),
            title,
            lead=_chance(_failing(save)),
            marks=marks,
        )
    patient = state.find(command.target) or state.decider
    heals = command.verb is Verb.CURE or command.means == SECOND_WIND
    if heals and patient.health.hp == patient.health.max_hp:
        return Panel(say("game.unhurt", **mention(state, patient.token)), title, BAD, marks=marks)
    on = landing_of(state, command).on if command.path else ()
    if friends := tuple(
        token for token in on if state.fighter(token).sheet.hero and _saves(state, command)
    ):
        warning = say("game.friendly_fire", **mention(state, *friends))
        return Panel((warning, " ", _explained(state, command)), title, BAD, marks=marks)
    action = action_of(state, command)
    several = action and isinstance(action.aim, Creatures) and action.aim.count > 1
    how = tag("small", " ", ui("game.several")) if several else None
    chosen = say("game.chosen", **mention(state, *command.targets)) if several else None
    return Panel((chosen or _explained(state, command), how), title, marks=marks)


def _confirmation(state: State, command: Command, planning: bool) -> str:
    if command.verb is Verb.MOVE:
        return ui("game.go.move")
    if planning:
        return ui("game.go.plan")
    rolls = attack_in(state, command) or command.verb is Verb.CAST
    return ui(
        "game.go.roll" if rolls else "game.go.end" if command.verb is Verb.END else "game.go.do"
    )


@lru_cache(maxsize=512)
def _previewed(state: State, command: Command, planning: bool) -> Panel:
    action = action_of(state, command)
    reason = refusal(state, command)
    if action and not command.path and not command.targets and reason is Illegal.BADLY_AIMED:
        prompt = say("game.pick_square" if isinstance(action.aim, Spot) else "game.pick_allies")
        return Panel((prompt, " ", _explained(state, command)), action.name)
    if reason:
        return Panel(refusal_words(state, command, reason), tone=BAD)
    if command.verb is Verb.MOVE:
        shown = _move(state, command)
    elif action and command.verb not in (Verb.END, Verb.PASS):
        title = name_of(state, action)
        alone = len(command.targets) == 1 and command.target != state.decider.token
        shown = _action(
            state, command, f"{title} → {names(state, command.targets)}" if alone else title
        )
    else:
        key, budget = wording(state, command), state.decider.budget
        unspent = command.verb is Verb.END and budget.action_left
        shown = Panel(
            say("game.action_left" if unspent else f"game.explain.{key}"), ui(f"grid.label.{key}")
        )
    return shown._replace(buttons=(main(str(command), _confirmation(state, command, planning)),))


def preview(state: State, focus: Focus, *, planning: bool = False) -> Panel | None:
    """`None` if the learner is looking at nothing in particular."""
    if focus.note:
        return Panel(focus.note, tone=BAD)
    seen = about(state.fighter(focus.about)) if focus.about else None
    if not focus.command:
        return seen
    shown = _previewed(state, focus.command, planning)
    if seen and not shown.buttons:  # a foe that cannot be struck is still worth a look
        numbers = ", ".join(how_it_stands(state.fighter(focus.about)))
        aside = tag("small", ui("game.seen", who=seen.title, numbers=numbers))
        return shown._replace(words=(shown.words, " ", aside), marks=seen.marks)
    if seen and len(entries(state, "attack")) > 1 and not planning:
        return shown._replace(words=(shown.words, tag("small", ui("game.other_weapon"))))
    return shown


def waiting_for(state: State) -> Markup:
    """Why the learner is asked, in the middle of someone else's command."""
    cue, who = state.cue(state.decider), mention(state, *state.asked.on)
    turned = cue is Cue.STRUCK and not state.asked.note
    return join(say("game.cue.in_vain" if turned else f"game.cue.{cue}", **who))

"""A fight to play on a table: the grid, things to cut out, and a log of the rolls."""

from collections.abc import Iterator

from markupsafe import Markup

from encounter.abilities.features import SHOVE
from encounter.sheet import SLOTS, Strike
from encounter.state import Fighter, State
from lessons.activities.grid.fight import Fight
from lessons.activities.grid.pieces import terrain_key
from lessons.activities.grid.profile import named_features
from lessons.course import course
from lessons.reference.glossary import find_term
from lessons.reference.spells import spells
from lessons.rendering.narration.narrate import damage_words, length
from lessons.rendering.prose import inline, say
from lessons.text.french import signed
from lessons.text.markup import Child, join, tag
from lessons.text.strings import ui
from printables.document import blank, name_lines
from printables.questions import board
from resolver.checks import Skill
from resolver.creature import Ability
from resolver.hit_points import BOXES

LARGE_SQUARE = 25  # mm
LOG_ROWS = 20
ROLES = ("player", "master", "calculator", "referee")
MARKERS = ("prone", "dodging", "sapped", "slowed", "distracted")
LOG_COLUMNS = ("round", "who", "die", "bonus", "total", "against", "result", "damage")


def _boxes(count: int) -> Markup:
    return tag("span.ticks", [tag("span")] * count)


def _strike(strike: Strike) -> Child:
    damage = " + ".join(
        ui("paper.card.damage", formula=part.formula, kind=damage_words(part.type, part.formula))
        for part in strike.damage
    )
    words: list[Child] = [
        say("paper.card.strike", name=strike.name, bonus=signed(strike.bonus), damage=damage)
    ]
    if strike.advantage_damage:
        words.append(ui("paper.card.with_advantage", formula=strike.advantage_damage))
    if strike.reach:
        words.append(ui("paper.card.reach", reach=length(strike.reach)))
    if strike.range:
        near, far = map(length, strike.range)
        words.append(ui("paper.card.range", near=near, far=far))
    if strike.knocks_down:
        words.append(ui("paper.card.knocks_down"))
    if strike.mastery and (term := find_term(ui(f"grid.mastery.{strike.mastery}"))):
        words.append(join(tag("i", term.term), ". ", inline(term.text)))
    return [(part, " ") for part in words]


def _spells(fighter: Fighter) -> Iterator[Child]:
    sheet = fighter.sheet
    slots = (
        (" ", ui("paper.card.slots", level=level), " ", _boxes(count))
        for level, slot in enumerate(SLOTS, 1)
        if (count := fighter.supplies.count(slot))
    )
    yield say("paper.card.caster", bonus=signed(sheet.spell_attack), dc=sheet.spell_dc), slots
    for key, spell in sheet.spells.items():
        values = {"name": spell.name, "cost": ui(f"turn.resource.{spell.cost}").lower()}
        kind = "spell" if spell.level else "cantrip"
        yield (
            say(f"paper.card.{kind}", level=spell.level, **values),
            " ",
            inline(spells()[key].text),
        )


def _abilities(fighter: Fighter) -> Iterator[Child]:
    sheet = fighter.sheet
    yield from map(_strike, sheet.strikes.values())
    if sheet.attacks_per_action > 1:
        yield say("paper.card.attacks", n=sheet.attacks_per_action)
    if sheet.spells:
        yield from _spells(fighter)
    for cure in sheet.cures.values():
        cost, reach = ui(f"turn.resource.{cure.cost}").lower(), length(cure.range)
        words = say("paper.card.cure", name=cure.name, heals=cure.heals, cost=cost, reach=reach)
        if uses := fighter.supplies.count(cure.supply):
            yield words, " ", _boxes(uses)
    for key in named_features(fighter):
        boxes = (" ", _boxes(count)) if (count := fighter.supplies.count(key)) else None
        yield tag("b", ui(f"features.{key}.name")), ". ", ui(f"features.{key}.text"), boxes
    if SHOVE in sheet.features:
        yield ui("grid.profile.shove", dc=sheet.unarmed_dc)
    for condition in sorted(sheet.defences.conditions):
        yield ui(f"words.condition.{condition}")
    for kind in sorted(sheet.defences.vulnerabilities):
        yield say("paper.card.weak", kind=ui(f"words.damage_of.{kind}"))


def _card(fighter: Fighter) -> Markup:
    sheet, health = fighter.sheet, fighter.health
    start = tag("span.tag", ui("paper.card.start", square=str(fighter.square)))
    numbers = say(
        "paper.card.numbers",
        ac=sheet.ac,
        initiative=signed(sheet.initiative),
        speed=length(sheet.speed),
    )
    saves = {ability: signed(bonus) for ability, bonus in sheet.saves.items()}
    checks = {"strength": saves[Ability.STR], "dexterity": saves[Ability.DEX]}
    checks |= {"constitution": saves[Ability.CON], "wisdom": saves[Ability.WIS]}
    medicine = ui("paper.card.medicine", bonus=signed(sheet.skills[Skill.MEDICINE]))
    life = [
        tag("span.lost" if point > health.hp else "span", point)
        for point in range(1, health.max_hp + 1)
    ]
    dying = (
        (ui(f"paper.card.{kind}"), " ", _boxes(BOXES), " ") for kind in ("successes", "failures")
    )
    return tag(
        "div.card.creature",
        tag("div.card-title", tag("b", f"{fighter.token} · {sheet.name}"), start),
        tag("p", numbers),
        tag("p", ui("paper.card.saves", **checks), " ", medicine if sheet.hero else None),
        tag("p", say("paper.card.hp", hp=health.hp, max=health.max_hp)),
        tag("p", tag("span.ticks.life", life)),
        tag("ul", (tag("li", ability) for ability in _abilities(fighter))),
        tag("p", say("paper.card.death_saves"), " ", dying) if sheet.hero else None,
    )


def _cards(state: State) -> Markup:
    return tag("div.cards.creatures", map(_card, state.fighters))


def fight_summary(fight: Fight) -> Markup:
    """Enough to play a lesson's fight on any squared paper."""
    state = fight.setting
    drawing = tag("div", board(state), terrain_key(state.board.terrain.values()))
    return join(tag("div.with-map", tag("div", fight.html()), drawing), _cards(state))


def _table_page(fight: Fight) -> Child:
    state = fight.setting
    places = (ui("grid.at", name=f.sheet.name, square=str(f.square)) for f in state.fighters)
    return (
        fight.html(),
        tag("p", say("paper.kit.places", places=", ".join(places))),
        board(state._replace(fighters=()), LARGE_SQUARE),
        terrain_key(state.board.terrain.values()),
        tag("p", say("paper.kit.how")),
        tag("p.how", ui("paper.kit.scale")),
    )


def _cutting_page(state: State) -> Child:
    tokens = (
        tag(f"div.cutout.{'hero' if f.sheet.hero else 'monster'}", tag("b", f.token), f.sheet.name)
        for f in state.fighters
    )
    markers = (tag("div.cutout.marker", ui(f"grid.state.{name}").capitalize()) for name in MARKERS)
    slips = (tag("div.cutout.slip", tag("b", face)) for face in range(1, 21))
    return (
        tag("h2", ui("paper.kit.cards")),
        _cards(state),
        tag("h2", ui("paper.kit.tokens")),
        tag("div.cutouts", tokens, markers),
        tag("p.how", ui("paper.kit.slips")),
        tag("div.cutouts.slips", slips),
    )


def _log_page(state: State) -> Child:
    roles = (tag("div.card", tag("p", say(f"paper.kit.role.{role}"))) for role in ROLES)
    head = tag("tr", (tag("th", ui(f"paper.kit.column.{c}"), scope="col") for c in LOG_COLUMNS))
    rows = [tag("tr", [tag("td")] * len(LOG_COLUMNS))] * LOG_ROWS
    return (
        name_lines(),
        tag("h2", ui("paper.kit.roles")),
        tag("div.cards", roles),
        tag("h2", ui("paper.kit.initiative")),
        tag("div.room.even", (blank(fighter.sheet.name) for fighter in state.fighters)),
        tag("h2", ui("paper.kit.log")),
        tag("table.log", tag("thead", head), tag("tbody", rows)),
    )


def paper_fight() -> Fight:
    blocks = course.lesson("combat").blocks
    return next(block for block in blocks if isinstance(block, Fight) and block.guided)


def kit(fight: Fight) -> Markup:
    pages = _cutting_page(fight.setting), _log_page(fight.setting)
    return join(_table_page(fight), (tag("section.new-page", page) for page in pages))

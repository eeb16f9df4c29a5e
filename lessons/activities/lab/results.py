"""What the lab shows: each set-up's twenty faces, key figures side by side, then the charts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple

from markupsafe import Markup

from lessons.activities.lab.placing import placing
from lessons.activities.lab.settings import FREE, Setup, offered, settings
from lessons.activities.lab.trial import Trial, remarks, trial
from lessons.play.controls import notice
from lessons.reference.armoury import monsters
from lessons.rendering.drawings.charts import Distribution, bar_chart, binned
from lessons.rendering.narration.chances import attack_odds, attack_strip, save_odds, save_strip
from lessons.rendering.narration.narrate import damage_words, length, narrate
from lessons.rendering.prose import say
from lessons.text.french import number, percent, signed, typeset
from lessons.text.markup import Child, join, tag
from lessons.text.strings import ui
from resolver.attack import (
    Attack,
    Outcome,
    Prevented,
    attack_edge,
    damage_odds,
    hit_chance,
    obstacle,
    roll_to_hit,
)
from resolver.damage import Part
from resolver.formula import Pool
from resolver.odds import mean, odds
from resolver.save import (
    FailedOutright,
    Save,
    fails_outright,
    save_chance,
    save_damage_odds,
    save_edge,
)

# Exact odds replay the rule once for each sum, and a critical hit has twice as many. This is 60d6.
WIDEST_SPREAD = 300


class Figures(NamedTuple):
    lands: Fraction  # the attack hits, or the save fails
    critical: Fraction | None
    mean: Fraction | None
    enough: Fraction | None  # the damage reaches the target's hit points


class Study(NamedTuple):
    figures: tuple[Figures, ...]
    charts: tuple[Markup | None, ...]


def side_name(side: int) -> str:
    return ui(f"lab.side.{side}")


def too_costly(tried: Trial) -> bool:
    """Judged on the formula, before any work, so that every visitor is told the same."""
    if not isinstance(tried, Save) and obstacle(tried):
        return False
    pools = (pool for part in tried.damage for pool in part.formula.pools)
    return sum(pool.number * (pool.sides - 1) for pool in pools) > WIDEST_SPREAD


def _figures(tried: Trial, damage: Distribution, hp: int | None) -> Figures:
    average, enough = mean(damage) if damage else None, None
    if damage and hp:
        enough = sum((share for amount, share in damage.items() if amount >= hp), Fraction(0))
    if isinstance(tried, Save):
        return Figures(1 - save_chance(tried), None, average, enough)
    critical = odds(partial(roll_to_hit, tried)).get(Outcome.CRITICAL, Fraction(0))
    return Figures(hit_chance(tried), critical, average, enough)


def _gathered(part: Part) -> Part:
    """1d6 + 1d6 as 2d6: every term is gone over again for each sum."""
    counts = Counter[tuple[int, int]]()
    for pool in part.formula.pools:
        counts[pool.sides, pool.sign] += pool.number
    pools = tuple(Pool(count, sides, sign) for (sides, sign), count in counts.items())
    return Part(replace(part.formula, pools=pools), part.type)


@lru_cache(maxsize=16)
def _damage(tried: Trial) -> Distribution:
    """Empty if it would cost too much."""
    if too_costly(tried):
        return {}
    tried = replace(tried, damage=tuple(map(_gathered, tried.damage)))
    return save_damage_odds(tried) if isinstance(tried, Save) else damage_odds(tried)


@lru_cache(maxsize=128)
def study(*cases: tuple[Trial, int | None]) -> Study:
    """Each case is a trial and its target's hit points. The charts share their axes."""
    damages = [_damage(tried) for tried, _ in cases]
    highest = [max(damage, default=0) for damage in damages]
    span = 0, max(highest)
    bins = [binned(damage, span) for damage in damages]
    tallest = max(found.share for row in bins for found in row)
    charts = (
        bar_chart(row, ui("lab.chart"), ui("lab.axis"), tallest) if most else None
        for row, most in zip(bins, highest, strict=True)
    )
    figures = (_figures(t, damage, hp) for (t, hp), damage in zip(cases, damages, strict=True))
    return Study(tuple(figures), tuple(charts))


def _table(trials: Sequence[Trial], figures: Sequence[Figures]) -> Markup:
    kinds = {"save" if isinstance(tried, Save) else "attack" for tried in trials}
    lands = kinds.pop() if len(kinds) == 1 else "mixed"

    def share(value: Fraction | None) -> str | None:
        return None if value is None else percent(value)

    lines: dict[str, list[str | None]] = {
        lands: [share(found.lands) for found in figures],
        "critical": [share(found.critical) for found in figures],
        "mean": [None if found.mean is None else number(found.mean) for found in figures],
        "enough": [share(found.enough) for found in figures],
    }
    rows = [
        tag(
            "tr",
            tag("th", ui(f"lab.figure.{name}"), scope="row"),
            (tag("td", cell or ui("lab.no_figure")) for cell in cells),
        )
        for name, cells in lines.items()
        if any(cells)
    ]
    names = [tag("th", side_name(side), scope="col") for side in range(len(trials))]
    head = tag("thead", tag("tr", tag("td"), names)) if len(trials) > 1 else None
    return tag("table.figures", head, tag("tbody", rows))


def _armor(attack: Attack) -> str:
    key = "lab.covered_armor" if attack.cover.bonus else "lab.armor"
    return ui(key, armor=attack.armor, base=attack.ac, cover=attack.cover.bonus)


def at_a_glance(setup: Setup) -> Markup:
    """Under the settings, where a phone still shows it while one of them changes."""
    tried, lines = trial(setup), list[Child]()
    if isinstance(tried, Save):
        lines.append(say("lab.glance.save", odds=percent(1 - save_chance(tried)), dc=tried.dc))
    else:
        if obstacle(tried):
            lines.append(say("lab.glance.impossible"))
        else:
            odds_shown = percent(hit_chance(tried))
            lines.append(say("lab.glance.attack", odds=odds_shown, armor=_armor(tried)))
        lines.append(tag("small", " ", placing(setup, tried)))
    return tag("p.glance", lines, aria_live="polite")


def _summary(setup: Setup, tried: Trial, *, compared: bool) -> Markup:
    """Every number in play, and the folded settings that were changed."""
    damage = typeset(" + ".join(str(part.formula) for part in tried.damage) or "0")
    if tried.damage:
        kind = damage_words(tried.damage[0].type, tried.damage[0].formula)
        damage = ui("lab.damage", dice=damage, kind=kind)
    else:
        damage = ui("lab.no_damage")
    foe = monsters().get(setup["target"])
    target = ui("lab.foe", name=typeset(foe.name), hp=foe.hp) if foe else ui("lab.free_target")
    bonus = signed(tried.bonus)
    if isinstance(tried, Save) and (cover := tried.cover_bonus):
        bonus = ui("lab.covered_save", total=signed(tried.bonus + cover), cover=signed(cover))
    shared = {"bonus": bonus, "damage": damage, "target": target}
    if isinstance(tried, Save):
        save = ui(f"words.save.{tried.ability}")
        facts = ui("lab.summary.save", save=save, dc=tried.dc, **shared)
    else:
        weapon, away = settings()["weapon"].shown(setup["weapon"]), length(tried.distance)
        weapon = ui("lab.free_weapon") if setup["weapon"] == FREE else weapon
        facts = ui(
            "lab.summary.attack", weapon=weapon, armor=_armor(tried), distance=away, **shared
        )
        facts += f" {placing(setup, tried)}" * compared
    changed = [
        ui(
            "lab.changed_cover" if setting.name == "cover" else "lab.changed",
            label=setting.label,
            value=setting.shown(setup[setting.name]),
        )
        for setting in offered(setup)[1]
        if setup[setting.name] != setting.default
    ]
    return tag("p.story", " ".join([facts, *changed, *remarks(setup)]))


def _chances(tried: Trial, ringed: int | None, *, told: bool) -> Child:
    """`told`: the story of the roll is just above, and has named any advantage."""
    if isinstance(tried, Save):
        doomed = fails_outright(tried)
        before = FailedOutright(tried.ability, doomed) if doomed else save_edge(tried)
        return save_strip(tried, ringed), save_odds(tried), None if told else narrate((before,))
    if blocked := obstacle(tried):
        return narrate((Prevented(blocked),))
    edge = None if told else narrate((attack_edge(tried),))
    return attack_strip(tried, ringed), attack_odds(tried), edge


def _panels(contents: Sequence[Child]) -> Markup | None:
    panels = [
        tag("div.panel", tag("div.kicker", side_name(side)) if len(contents) > 1 else None, content)
        for side, content in enumerate(contents)
        if content
    ]
    return tag("div.panels", panels) if panels else None


def results(setups: Sequence[Setup], ringed: Sequence[int | None]) -> Markup:
    trials = [trial(setup) for setup in setups]
    foes = [monsters().get(setup["target"]) for setup in setups]
    found = study(*((t, foe.hp if foe else None) for t, foe in zip(trials, foes, strict=True)))
    compared = len(setups) > 1
    faces = [
        (
            _chances(tried, face, told=bool(face) and not compared),
            _summary(setup, tried, compared=compared),
        )
        for setup, tried, face in zip(setups, trials, ringed, strict=False)
    ]
    charts = [
        notice(ui("lab.too_costly")) if too_costly(tried) else chart
        for tried, chart in zip(trials, found.charts, strict=True)
    ]
    return join(_panels(faces), _table(trials, found.figures), _panels(charts))

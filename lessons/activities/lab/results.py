"""What the lab shows: key figures side by side, then each set-up's strip and chart."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple

from markupsafe import Markup

from lessons.activities.lab.settings import Setup, offered, settings
from lessons.activities.lab.trial import Trial, remarks, trial
from lessons.play.controls import notice
from lessons.reference.armoury import monsters
from lessons.rendering.drawings.charts import Distribution, bar_chart, binned
from lessons.rendering.narration.chances import attack_odds, attack_strip, save_odds, save_strip
from lessons.rendering.narration.narrate import length, narrate
from lessons.text.french import number, percent, signed, typeset
from lessons.text.markup import Child, join, tag
from lessons.text.strings import ui
from resolver.attack import (
    Outcome,
    Prevented,
    attack_edge,
    damage_odds,
    hit_chance,
    obstacle,
    roll_to_hit,
)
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


@lru_cache(maxsize=16)
def _damage(tried: Trial) -> Distribution:
    """Empty if it would cost too much."""
    if too_costly(tried):
        return {}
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


def _summary(setup: Setup, tried: Trial) -> Markup:
    """Every number in play, and the folded settings that were changed."""
    damage = typeset(" + ".join(str(part.formula) for part in tried.damage) or "0")
    if tried.damage:
        damage = ui("lab.damage", dice=damage, kind=ui(f"words.damage_of.{tried.damage[0].type}"))
    else:
        damage = ui("lab.no_damage")
    foe = monsters().get(setup["target"])
    target = ui("lab.foe", name=typeset(foe.name), hp=foe.hp) if foe else ui("lab.free_target")
    shared = {"bonus": signed(tried.bonus), "damage": damage, "target": target}
    if isinstance(tried, Save):
        save = ui(f"words.save.{tried.ability}")
        facts = ui("lab.summary.save", save=save, dc=tried.dc, **shared)
    else:
        weapon, away = settings()["weapon"].shown(setup["weapon"]), length(tried.distance)
        facts = ui("lab.summary.attack", weapon=weapon, ac=tried.ac, distance=away, **shared)
    changed = [
        ui("lab.changed", label=setting.label, value=setting.shown(setup[setting.name]))
        for setting in offered(setup)[1]
        if setup[setting.name] != setting.default and setting.name != "distance"
    ]
    return tag("p.story", " ".join([facts, *changed, *remarks(setup)]))


def _chances(tried: Trial, ringed: int | None) -> Child:
    if isinstance(tried, Save):
        doomed = fails_outright(tried)
        before = FailedOutright(tried.ability, doomed) if doomed else save_edge(tried)
        return narrate((before,)), save_strip(tried, ringed), save_odds(tried)
    if blocked := obstacle(tried):
        return narrate((Prevented(blocked),))
    return narrate((attack_edge(tried),)), attack_strip(tried, ringed), attack_odds(tried)


def results(setups: Sequence[Setup], ringed: Sequence[int | None]) -> Markup:
    trials = [trial(setup) for setup in setups]
    foes = [monsters().get(setup["target"]) for setup in setups]
    found = study(*((t, foe.hp if foe else None) for t, foe in zip(trials, foes, strict=True)))
    panels = [
        tag(
            "div.panel",
            tag("div.kicker", side_name(side)) if len(setups) > 1 else None,
            _summary(setup, trials[side]),
            _chances(trials[side], ringed[side]),
            notice(ui("lab.too_costly")) if too_costly(trials[side]) else found.charts[side],
        )
        for side, setup in enumerate(setups)
    ]
    return join(_table(trials, found.figures), tag("div.panels", panels))

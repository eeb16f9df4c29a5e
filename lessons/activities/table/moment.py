"""The table at one moment: the hero's story so far, what is being looked at, and the last news.

`printables/table_script/moment.js` does the same for the saved file, and is tested against this.
"""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from lessons.activities.table.tracker import News, Tracker
from resolver.creature import DEADLY_EXHAUSTION, Condition

TABS = ("turn", "woes", "zero")
DUTIES = ("move", "action", "bonus", "reaction")
EXHAUSTION = "exhaustion"
KEYS = 20  # on the pad, which `more` moves on by as many
MOST_ON_THE_PAD = 200
MOST_UNDOS = 20


class Look(NamedTuple):
    tab: str = TABS[0]
    option: int = 0  # which attack or spell
    woe: str = ""  # what the second tab has open
    offset: int = 0
    critical: bool = False
    magic: bool = False  # damage that a Rage does not resist


@dataclass(frozen=True)
class Moment:
    log: tuple[Tracker, ...]  # the last one is now
    look: Look = field(default_factory=Look)
    news: News = field(default_factory=News)

    @property
    def now(self) -> Tracker:
        return self.log[-1]

    def _opening(self, tab: str, woe: str = "") -> Self:
        return type(self)(self.log, Look(tab, self.look.option, woe))

    def _turning(self, look: Look) -> Self:
        return type(self)(self.log, look)

    def _noting(self, now: Tracker) -> Self:
        now = now.settled()
        log = self.log if now == self.now else (*self.log[-MOST_UNDOS:], now)
        return type(self)(log, self.look)

    def _telling(self, now: Tracker, news: News) -> Self:
        """At 0 hit points, the news is told beside the death saves."""
        tab = self.look.tab if now.health.hp else "zero"
        return replace(self._noting(now)._opening(tab), news=news)

    def _keyed(self, amount: int) -> Self:
        now, look = self.now, self.look
        if look.woe == "damage":
            return self._telling(*now.hurt(amount, critical=look.critical, physical=not look.magic))
        return self._telling(*(now.healed if look.woe == "healing" else now.shielded)(amount))

    def _suffering(self, name: str) -> Self:
        now = self.now
        if name == EXHAUSTION:
            now = replace(now, exhaustion=max(1, now.exhaustion))
        else:
            now = replace(now, conditions=now.conditions | {Condition(name)})
        return self._noting(now)._opening("woes", name)

    def _tired(self, levels: int) -> Self:
        level = min(DEADLY_EXHAUSTION, max(0, self.now.exhaustion + levels))
        after = self._noting(replace(self.now, exhaustion=level))
        if level == DEADLY_EXHAUSTION:
            return after._opening("zero")
        return after._opening("woes", EXHAUSTION if level else "")

    def after(self, name: str) -> Self:
        """`name` is that of a button on show."""
        now, look = self.now, self.look
        match name.split(":"):
            case ["tab", tab]:
                return self._opening(tab)
            case ["woe", woe]:
                return self._opening("woes", woe)
            case ["option", index]:
                return self._turning(look._replace(option=int(index)))
            case ["more"]:
                return self._turning(look._replace(offset=(look.offset + KEYS) % MOST_ON_THE_PAD))
            case ["critical"]:
                return self._turning(look._replace(critical=not look.critical))
            case ["magic"]:
                return self._turning(look._replace(magic=not look.magic))
            case ["key", key]:
                return self._keyed(look.offset + int(key))
            case ["face", face]:
                return self._telling(*now.rolled(int(face)))
            case ["fall"]:
                return self._telling(*now.fallen())
            case ["steady"]:
                return self._telling(*now.steadied())
            case ["suffer", condition]:
                return self._suffering(condition)
            case ["end", condition]:
                left = now.conditions - {Condition(condition)}
                return self._noting(replace(now, conditions=left))._opening("woes")
            case ["tire", levels]:
                return self._tired(int(levels))
            case ["rage"]:
                ticks = now.ticks if now.raging else now.ticks | {"bonus"}
                return self._noting(replace(now, raging=not now.raging, ticks=ticks))
            case ["tick", box]:
                return self._noting(replace(now, ticks=now.ticks ^ {box}))
            case ["new-turn"]:
                return self._noting(replace(now, ticks=now.ticks.difference(DUTIES)))
            case ["reset"]:
                return self._noting(Tracker.fresh(now.health.max_hp))._opening("turn")
            case ["undo"]:
                undone = type(self)(self.log[:-1], look)._opening(look.tab)
                return replace(undone, news=News(("undone",)))
        return self

    @property
    def facts(self) -> frozenset[str]:
        """All that decides what is on show, and which buttons are pressed in."""
        now, look, health = self.now, self.look, self.now.health
        flags = {
            "critical": look.critical,
            "magic": look.magic,
            "rage": now.raging,
            "temp": health.temp_hp,
            "undo": len(self.log) > 1,
            "news": self.news.kinds,
            f"on:{EXHAUSTION}": now.exhaustion,
        }
        return frozenset(
            {
                f"tab:{look.tab}",
                f"option:{look.option}",
                f"woe:{look.woe}",
                f"state:{health.state}",
                f"level:{now.exhaustion}",
                *(f"on:{condition}" for condition in now.conditions),
                *(f"tick:{box}" for box in now.ticks),
                *(f"news:{kind}" for kind in self.news.kinds),
                *(f"successes:{n + 1}" for n in range(health.successes)),
                *(f"failures:{n + 1}" for n in range(health.failures)),
                *(flag for flag, holds in flags.items() if holds),
            }
        )

    @property
    def numbers(self) -> dict[str, int]:
        keys = {f"key{n}": self.look.offset + n for n in range(1, KEYS + 1)}
        health = self.now.health
        return {**self.news.numbers, **keys, "hp": health.hp, "temp": health.temp_hp}

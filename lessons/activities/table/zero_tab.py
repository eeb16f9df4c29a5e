"""« 0 PV »: the twenty faces, three successes and three failures."""

from collections.abc import Iterator
from functools import cache

from markupsafe import Markup

from lessons.activities.table.screen import Screen, line
from lessons.reference.character import Character
from lessons.rendering.drawings.art import icon
from lessons.rendering.prose import say
from lessons.text.markup import Child, tag
from lessons.text.strings import ui
from resolver.creature import DEADLY_EXHAUSTION, Creature
from resolver.d20 import FACES, read_d20
from resolver.hit_points import BOXES, FIRST_AID_DC, DeathRoll, State, read_death_save


@cache
def face_results(exhaustion: int = 0) -> dict[int, DeathRoll]:
    tired = Creature(exhaustion=exhaustion)
    return {face: read_death_save(read_d20(face, 0, tired)) for face in FACES}


def legend(exhaustion: int = 0) -> Markup:
    good = (DeathRoll.SUCCESS, DeathRoll.REVIVAL)
    least = next(face for face, result in face_results(exhaustion).items() if result in good)
    ends = (tag("span", say(f"table.zero.{end}", n=least)) for end in ("worst", "least", "best"))
    return tag("p.ends", ends)


def plain_faces() -> Markup:
    faces = (tag(f"span.face.{result}", face) for face, result in face_results().items())
    return tag("div.twenty", faces, aria_hidden="true")


def tips() -> Iterator[Markup]:
    yield line("icon-potion", say("table.zero.tip.healing"))
    yield line("icon-attack", say("table.zero.tip.hit"))
    yield line("icon-help", say("table.zero.tip.aid", dc=FIRST_AID_DC))
    yield line("icon-warn", say("table.zero.tip.massive"))


def plight(screen: Screen, character: Character) -> Iterator[Child]:
    yield icon(character.portrait)
    for state in State:
        title, text = ui(f"table.zero.{state}.title"), say(f"table.zero.{state}.text")
        yield screen.when(f"state:{state}", "div", tag("h2", title), tag("p", text))


def _strip(screen: Screen, exhaustion: int) -> Iterator[Child]:
    keys = (
        screen.key(
            f"face:{face}",
            f"face.{result}",
            face,
            tag("span.aside", " ", ui(f"words.face.{result}")),
        )
        for face, result in face_results(exhaustion).items()
    )
    yield tag("div.twenty.live", keys)
    yield legend(exhaustion)


def _tally(screen: Screen, kind: str, symbol: str) -> Markup:
    ticked = ui(f"table.zero.{kind}.ticked")
    boxes = (
        tag(
            "span.box",
            screen.when(f"{kind}:{n + 1}", "span.ticked", icon(symbol), tag("span.aside", ticked)),
        )
        for n in range(BOXES)
    )
    return tag(f"div.count.{kind}", tag("p", say(f"table.zero.{kind}.title")), tag("div", boxes))


def zero_tab(screen: Screen) -> Iterator[Child]:
    for level in range(DEADLY_EXHAUSTION):
        yield screen.when(f"state:dying level:{level}", "div", _strip(screen, level))
    yield screen.when("state:conscious", "div", plain_faces(), legend())
    tallies = _tally(screen, "successes", "icon-check"), _tally(screen, "failures", "icon-cross")
    yield screen.when("!state:stable", "div.pair", tallies)
    yield screen.key("roll", "push.red", icon("die-20"), ui("table.zero.roll"), when="state:dying")
    yield screen.key("fall", "push.red", ui("table.zero.fall"), when="state:conscious")
    yield screen.key("reset", "push", ui("table.reset"), when="state:dead")
    yield screen.when(
        "!state:conscious !state:dead",
        "div.pair",
        screen.key("woe:healing", "push", ui("table.zero.healed")),
        screen.key("woe:damage", "push", ui("table.zero.struck")),
        screen.key("steady", "push", ui("table.zero.steadied"), when="state:dying"),
    )
    blessed = line("icon-magic", say("table.zero.tip.blessed"))
    yield tag("div.bullets", tips(), screen.when("state:dying", "div", blessed))

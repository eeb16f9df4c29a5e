"""Small scenarios, written as an author would, and ways to play them."""

import re
from html import unescape

import yaml

from encounter import rounds
from encounter.commands import Command
from encounter.engine import apply
from encounter.events import Refused
from lessons.activities.grid.fight import Fight
from lessons.activities.grid.puzzle import Puzzle
from lessons.course import course
from lessons.parsing.validation import read_model
from lessons.play.protocol import Play
from lessons.text.markup import join
from resolver.dice import Scripted

CREATURES = {
    "B": "hero: brann, weapons: [epee-longue, javeline], shove: true",
    "M": "hero: maud, weapons: [masse-d-armes], cures: [mot-de-guerison, soins, potion],"
    " supplies: {slot: 2, potion: 1}",
    "Y": "hero: ysel, weapons: [arc-court, epee-courte]",
    "X": "monster: bandit, weapons: [cimeterre]",
    "Z": "monster: bandit, weapons: [cimeterre], name: Brigand",
    "G": "monster: gobelin",
    "S": "monster: squelette",
    "L": "monster: loup",
}


def _yaml(text):
    return yaml.load(f"{{{text}}}", yaml.CBaseLoader)


def written(rows, extra="", **changes):
    """`rows` are split by slashes. A keyword changes that creature of `CREATURES`."""
    creatures = {t: _yaml(CREATURES[t]) | _yaml(changes.get(t, "")) for t in CREATURES if t in rows}
    # The first creature listed must be conscious.
    creatures = dict(sorted(creatures.items(), key=lambda pair: str(pair[1].get("hp")) == "0"))
    common = {"id": "essai", "title": "Essai", "map": rows.replace("/", "\n")}
    return common | {"creatures": creatures} | _yaml(extra)


def read(model, data):
    block = {"type": model.__name__.lower()} | data
    return read_model(model, yaml.safe_dump(block, sort_keys=False).encode())


def scenario(rows, extra="", **changes):
    return read(Fight, written(rows, extra, **changes))


def puzzle(rows, extra, options=(("dodge", "0"), ("dash", "0")), **changes):
    """The first option is marked best, and the others tempting."""
    plays = [
        {"text": "Essai", "plan": plan.split("; "), "odds": odds, "tempting" if n else "best": True}
        for n, (plan, odds) in enumerate(options)
    ]
    texts = dict.fromkeys(("mission", "hint", "reminder", "mentor"), "Essai.")
    return read(Puzzle, written(rows, extra, **changes) | texts | {"options": plays})


def shipped(page, kind):
    return [block for block in course.lesson(page).blocks if isinstance(block, kind)]


def start(rows, order="", extra="", **changes):
    """Turns go in `order`, or else in that of `CREATURES`."""
    setting = scenario(rows, extra, **changes).setting
    tokens = order or [token for token in CREATURES if token in rows]
    return rounds.begin(setting, tuple((token, 0) for token in tokens))


def plan_of(script):
    return tuple(Command.parse(text) for text in script.split(";") if text.strip())


def play(state, script):
    """`move b2; attack X javeline = 12 3`: each command is legal and throws exactly its faces."""
    for step in filter(str.strip, script.split(";")):
        text, _, faces = step.partition("=")
        dice = Scripted(map(int, faces.split()))
        done = apply(state, Command.parse(text), dice)
        assert not [event for event in done.trace if isinstance(event, Refused)], step
        dice.finish()
        state = done.outcome
    return state


def words(shown):
    """Of a play's whole view, or of some markup."""
    markup = join(shown.view.values() if isinstance(shown, Play) else shown)
    return " ".join(unescape(re.sub("<[^>]+>", "", markup)).replace("’", "'").split())

"""Random scenarios with all that a scenario can hold, and random legal play in them."""

from encounter.abilities.features import FEATURES
from encounter.commands import Verb
from encounter.engine import legal_commands
from lessons.activities.grid.fight import Fight
from lessons.parsing.problems import ContentError
from lessons.reference.armoury import monsters, weapons
from lessons.reference.spells import spells
from tests.scenarios import read

HEROES = ("brann", "ysel", "maud", "aldric", "runa")
CONDITIONS = ("blinded", "poisoned", "invisible", "restrained", "prone", "deafened")
SUPPLIES = {"slot": 2, "slot-2": 1, "slot-3": 1, "rage": 2, "second-souffle": 1, "potion": 1}
WEIGHTS = {
    Verb.ATTACK: 12,
    Verb.CAST: 5,
    Verb.MOVE: 6,
    Verb.END: 1.5,
    Verb.CLEAVE: 30,
    Verb.FIRST_AID: 30,
}
WEIGHTS |= dict.fromkeys((Verb.GRAPPLE, Verb.HIDE, Verb.SEARCH, Verb.BREAK_FREE, Verb.RELEASE), 8)


def _extras(random, most):
    return {
        "features": random.sample(sorted(FEATURES), random.randint(0, most)),
        "spells": random.sample(sorted(spells()), random.randint(0, most // 2)),
        "conditions": random.sample(CONDITIONS, random.random() < 0.1),
        "supplies": SUPPLIES,
        "tactic": random.choice(["charge", "skirmish", "protect"]),
    }


def _hero(random, name):
    if random.random() < 0.5:
        return {"hero": name, "kit": True, "tactic": "protect"}
    arms = [random.choice(["dague", "hachette", "coutille"]), *random.sample(sorted(weapons()), 2)]
    own = {"weapons": arms, "masteries": arms, "cures": ["potion", "soins"], "shove": True}
    return {"hero": name, **own, **_extras(random, 8)}


def random_fight(random, ground="......~#=O"):
    """Drawn again until the ogre, if there is one, fits."""
    while True:
        heroes = random.sample(HEROES, random.randint(1, 3))
        creatures = {"BCD"[n]: _hero(random, name) for n, name in enumerate(heroes)}
        for token in "XYZ"[: random.randint(1, 3)]:
            monster = {"monster": random.choice(sorted(monsters())), "name": token}
            creatures[token] = monster | _extras(random, random.choice([0, 4]))
        width, height = random.randint(3, 6), random.randint(3, 5)
        cells = [random.choice(ground) for _ in range(width * height)]
        for token, index in zip(creatures, random.sample(range(len(cells)), 6), strict=False):
            cells[index] = token
        rows = ["".join(cells[y * width : (y + 1) * width]) for y in range(height)]
        cover = random.choice(["computed", [], [{"cover": "three_quarters", "target": "a1-b3"}]])
        written = {"id": "a", "title": "A", "map": "\n".join(rows), "cover": cover, "guided": True}
        try:
            return read(Fight, written | {"creatures": creatures})
        except ContentError as error:
            if "taille" not in str(error.problems):
                raise


def random_command(state, random):
    """A verb, then one of its legal commands."""
    legal = legal_commands(state)
    verbs = sorted({command.verb for command in legal})
    (verb,) = random.choices(verbs, [WEIGHTS.get(verb, 1) for verb in verbs])
    return random.choice([command for command in legal if command.verb is verb])

"""The odds of each option of the course's puzzles, worked out from the rules, without the engine.

In the order of the options: the best, the tempting, the others.
"""

from fractions import Fraction

from icepool import d4, d6, d8, d10, d12, d20

CRITICAL = Fraction(1, 20)


def faces(count):
    """Of a d20."""
    return Fraction(count, 20)


def either(chance):
    """With advantage, or with two tries."""
    return 1 - (1 - chance) ** 2


def deals(at_least, hit, dice, modifier=0, critical=CRITICAL):
    """One attack. `hit` counts the critical hits."""
    usual, doubled = (one.probability(">=", at_least - modifier) for one in (dice, 2 @ dice))
    return (hit - critical) * usual + critical * doubled


def damage(hit, dice, modifier):
    """The chance of each amount that one attack deals when it hits."""
    for rolled, share in ((dice, hit - CRITICAL), (2 @ dice, CRITICAL)):
        yield from ((n + modifier, share * rolled.probability(n)) for n in rolled)


def over(die, chance):
    return sum(die.probability(n) * chance(n) for n in die)


def otherwise(first, second):
    return first + (1 - first) * second


def blessed(needed):
    return (d20 + d4).probability(">=", needed)


def _two_blades():
    """+5 against CA 16 and 11 PV. After the épée's hit, the dague has advantage and 1d6 more."""
    hit = faces(10)
    sword_first = (1 - hit) * deals(11, hit, d4) + sum(
        share * (1 if n >= 11 else deals(11 - n, either(hit), d4 + d6, 0, either(CRITICAL)))
        for n, share in damage(hit, d6, 3)
    )
    dagger_first = (1 - hit) * deals(11, hit, d6) + sum(
        share * (1 if n >= 11 else deals(11 - n, hit, d6)) for n, share in damage(hit, d4, 3)
    )
    return sword_first, dagger_first, deals(11, hit, d6, 3)


def _two_scimitars():
    """+5 against the kobold's CA 14. The arrow, +5 against CA 17, finds 1 PV or 1 + 1d10 + 1."""
    healed = over(d10 + 2, lambda hp: 1 - deals(hp, faces(9), d6, 3))
    return either(faces(12)) * healed, faces(12) * healed, either(faces(12)) * faces(11)


def _ogres_club():
    """+6 against CA 14, 2d8 + 4. Halved, it takes 18 to remove 9 PV. The potion stops at 14 PV."""
    potion = over(2 @ d4 + 2, lambda healed: 1 - deals(min(9 + healed, 14), faces(13), 2 @ d8, 4))
    return 1 - deals(18, faces(13), 2 @ d8, 4), potion, 0


def _drops_the_zombie():
    """+5 against CA 8 and 15 PV. Unless it is a critical, a JS at +3, DD 5 + damage, saves it."""
    usual = over(d12 + 3, lambda n: (n >= 15) * d20.probability("<", 5 + n - 3))
    return faces(17) * usual + CRITICAL * (2 @ d12 + 3).probability(">=", 15)


def _wolf():
    """+5 against CA 12 and 11 PV. It fails the JS on 11 faces. Its bite misses CA 10 on 5."""
    killed = deals(11, faces(14), d8, 3)
    stopped = killed + (faces(14) - killed) * faces(11)
    return otherwise(stopped, faces(5)), otherwise(deals(11, faces(14), d6, 3), faces(5))


def _three_kobolds():
    """+4 against CA 12. No kobold is next to Aldric, so none has advantage."""
    return 1, (1 - faces(13) ** 2) ** 3, faces(7) ** 2


# As released, and matched against icepool then.
_RELEASED = {
    "diagonale": "7/10 0 0",
    "gravats": "7/10 3/5 0",
    "sortir-tirer-rentrer": "3/5 49/200 0",
    "guepier": "1 1/4 9/16 49/192",
    "tourner-autour": "7/10 91/200 0",
    "trop-pres": "11/20 121/400 99/400",
    "bon-angle": "11/20 3/10 9/20",
    "cible-a-terre": "319/400 121/400 11/20",
    "coup-de-main": "319/400 3889/6400 11/20",
    "tenir-bon": "753571/1000000 8477/20000 343/1000",
    "gouffre": "9/20 7/320 0",
    "os-a-briser": "61/120 45/256 0",
    "meme-rate": "1 7/10",
    "un-mot-suffit": "13/20 143/400 0",
}
_SKELETON_FALLS = deals(13, faces(12), d6, 3)

ODDS = {name: tuple(map(Fraction, odds.split())) for name, odds in _RELEASED.items()} | {
    # A death save succeeds on 11 faces.
    "derniere-fiole": (1, faces(11)),
    # +5 against CA 15.
    "nez-par-terre": (faces(11), faces(11) ** 2, 0),
    # Each has +5 against CA 14. A prone archer has disadvantage, and so has whoever shoots at one.
    "a-decouvert": (
        _SKELETON_FALLS + (faces(12) - _SKELETON_FALLS) * (1 - faces(12) ** 2),
        _SKELETON_FALLS + (faces(12) - _SKELETON_FALLS) * faces(8),
        (falls := deals(13, faces(12) ** 2, d6, 3, CRITICAL**2))
        + (faces(12) ** 2 - falls) * (1 - faces(12) ** 2),
    ),
    # +5 against CA 12.
    "pas-dans-le-noir": (faces(14), 0, 0),
    # Médecine +3 against DD 10, and then the death save.
    "entre-deux-mondes": (otherwise(faces(14), faces(11)), blessed(10), faces(11)),
    # Discrétion +7 against DD 15, then +5 against CA 15.
    "meurtriere": (faces(13) * either(faces(11)) + faces(7) * faces(11), faces(11)),
    # +5 against CA 12.
    "deux-cibles": (deals(8, faces(14), 2 @ d6, 3), deals(7, faces(14), d6, 3)),
    "une-deux": _two_blades(),
    "sur-tous-les-fronts": _two_scimitars(),
    # Two hits at +5 against CA 12, of which the bandit's must deal 6.
    "cote-a-cote": (deals(6, faces(14), d12, 3) * faces(14), faces(14) * deals(6, faces(14), d12)),
    "ogre-aux-trousses": _ogres_club(),
    # +5 against CA 11, then the ogre's +6 against CA 16.
    "garde-du-corps": (faces(15) * (1 - faces(11) ** 2) + faces(5) * faces(9), faces(9), faces(9)),
    # +5 against CA 12 and 11 PV, then the bandit's +3 against CA 14.
    "bout-du-pont": (
        otherwise(faces(14), faces(10)),
        1 - faces(10) ** 2,
        otherwise(deals(11, faces(14), d6, 3), faces(10)),
    ),
    "bon-debarras": (faces(18), 0, _drops_the_zombie()),
    "au-loup": _wolf(),
    # A JS at +2 against DD 13, then two attacks at +4 against CA 14. No blow deals 21.
    "tiens-le-bien": (
        faces(10) * (1 - faces(11) ** 2) ** 2 + faces(10) * faces(9) ** 2,
        faces(9) ** 2,
        faces(9) ** 2,
    ),
    # A JS at +1 against DD 13; +5 against CA 12 and 11 PV. If it is not held, +3 against CA 10.
    "bas-les-pattes": (
        otherwise(faces(11), faces(6)),
        faces(6),
        otherwise(deals(11, faces(14), d6, 3), faces(6)),
    ),
    # +5 against CA 12. The kobold's dague deals 10 at most, of 14 PV.
    "guetteur": (faces(14), 0),
    # +5 against DD 14; +5 against CA 11 and 9 PV; a JS at +4 against DD 13.
    "poigne-de-l-ogre": (faces(12), deals(9, faces(15), d8, 3), faces(8), 0),
    # A JS at +1 against DD 13, and 2 PV; +5 against CA 21.
    "palissade": (faces(11) * d8.probability(">=", 2), faces(5)),
    "trois-contre-un": _three_kobolds(),
    # Half of 3d6 is at least 1: whoever is in the cone is hurt.
    "ca-va-chauffer": (1, 0, 0),
    # Twice +5 against CA 13. The flame: a JS at +5 against DD 13.
    "autre-rive": (
        blessed(8) ** 2,
        otherwise(faces(7), faces(13)) * faces(13),
        blessed(8) * faces(13),
    ),
    # Perception +3 against 15; +5 against CA 20, with disadvantage.
    "qui-va-la": (faces(9), faces(6) ** 2),
    # +4 against CA 12, and 1d4 + 2 always reaches 3.
    "temoin": (faces(13), 0, 0),
}

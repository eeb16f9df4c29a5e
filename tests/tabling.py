"""Characters for the tests of « À la table »."""

from lessons.play.own_numbers import CLASS, HERO, chosen_character, own_key
from lessons.reference.classes import classes

ODD_NAME = "</script><b>{x}*a*"
OWN = {
    "name": ODD_NAME,
    "ac": 17,
    "hp": 40,
    "initiative": -1,
    "squares": 7,
    "spell_attack": 6,
    "spell_dc": 14,
    "attacks": [["rapiere", 7, "1d8 + 4"], ["javeline", 4, "2d6"], ["dague", 6, "1d4 + 2"]],
    "saves": [0, 1, 2, 3, 4, -2],
}


def sheet_of(calling, **own):
    """The entries of a learner of this class. Any keyword gives them their own numbers."""
    hero = classes()[calling].hero
    return {HERO: hero, CLASS: calling} | ({own_key(hero): OWN | own} if own else {})


def character_of(calling, **own):
    return chosen_character(sheet_of(calling, **own))

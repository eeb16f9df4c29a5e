"""What creatures are called: « Gobelin » on a label, « le gobelin » in a sentence."""

import re
from collections.abc import Callable
from functools import cache

from encounter.state import Fighter, State
from lessons.text.strings import ui


@cache
def _articles(side: str) -> dict[str, str]:
    written = re.findall(r"(l[ae] |l’)(\w+)", ui(f"grid.common_nouns.{side}"))
    return {noun: article for article, noun in written}


def _in_a_sentence(fighter: Fighter) -> str:
    """Each side has its own nouns, so that a hero who is named Loup does not become a wolf."""
    name = fighter.sheet.name
    articles = _articles("ally" if fighter.sheet.hero else "foe")
    article = articles.get(name.partition(" ")[0].lower())
    return f"{article}{name[0].lower()}{name[1:]}" if article else name


def _listed(
    state: State, tokens: tuple[str, ...], called: Callable[[Fighter], str], key: str
) -> str:
    found = {token: called(one) for token in tokens if (one := state.find(token))}
    each = [ui(key, name=name, n=tokens.count(token)) for token, name in found.items()]
    return ui("grid.and", first=", ".join(each[:-1]), last=each[-1]) if each[1:] else "".join(each)


def names(state: State, tokens: tuple[str, ...]) -> str:
    """« Bandit × 2, Garde et Loup »"""
    return _listed(state, tokens, lambda one: one.sheet.name, "grid.times")


def mention(state: State, *tokens: str, role: str = "who") -> dict[str, str]:
    """The values `who` and `Who` of a string: « le garde et Brann », « Le garde et Brann »."""
    words = _listed(state, tokens, _in_a_sentence, "grid.repeated")
    return {role: words, role.capitalize(): words[:1].upper() + words[1:]}

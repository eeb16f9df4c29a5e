"""What a roll may give: its strip of twenty faces and its exact odds."""

from fractions import Fraction
from functools import lru_cache

from markupsafe import Markup

from lessons.rendering.drawings.dice import Mark, strip
from lessons.rendering.narration.narrate import exact_odds
from lessons.rendering.prose import say
from lessons.text.markup import tag
from lessons.text.strings import ui
from resolver.attack import Attack, AttackJudged, Outcome, hit_chance, outcome_by_face
from resolver.creature import ORDINARY
from resolver.d20 import FACES, read_d20
from resolver.hit_points import DeathRoll, DeathSaveRolled, read_death_save
from resolver.save import Save, SaveJudged, save_chance, success_by_face
from resolver.trace import Trace

_SHAPES = {
    Outcome.CRITICAL: "best",
    Outcome.HIT: "good",
    Outcome.MISS: "bad",
    Outcome.IMPOSSIBLE: "worst",
    DeathRoll.REVIVAL: "best",
    DeathRoll.SUCCESS: "good",
    DeathRoll.FAILURE: "bad",
    DeathRoll.TWO_FAILURES: "worst",
}


def kept_face(trace: Trace) -> int | None:
    judged = (AttackJudged, SaveJudged, DeathSaveRolled)
    return next((event.roll.natural for event in trace if isinstance(event, judged)), None)


def _mark(result: Outcome | DeathRoll) -> Mark:
    return Mark(_SHAPES[result], ui(f"words.face.{result}"))


def odds_line(kind: str, share: Fraction) -> Markup:
    return tag("p.odds", say(f"roll.odds.{kind}", odds=exact_odds(share)))


def outcomes_strip(outcomes: tuple[Outcome, ...], ringed: int | None = None) -> Markup:
    return strip(tuple(map(_mark, outcomes)), ringed)


@lru_cache(maxsize=512)
def attack_strip(attack: Attack, ringed: int | None = None) -> Markup:
    return outcomes_strip(outcome_by_face(attack), ringed)


@lru_cache(maxsize=512)
def attack_odds(attack: Attack) -> Markup:
    return odds_line("hit", hit_chance(attack))


@lru_cache(maxsize=512)
def save_strip(save: Save, ringed: int | None = None) -> Markup:
    marks = {True: Mark("good", ui("words.face.saved")), False: _mark(DeathRoll.FAILURE)}
    return strip(tuple(marks[success] for success in success_by_face(save)), ringed)


@lru_cache(maxsize=512)
def save_odds(save: Save) -> Markup:
    return odds_line("save", save_chance(save))


def death_strip(ringed: int | None = None) -> Markup:
    results = (read_death_save(read_d20(face, 0, ORDINARY)) for face in FACES)
    return strip(tuple(map(_mark, results)), ringed)


def blank_strip(ringed: int | None = None) -> Markup:
    return strip((Mark("bad", ""),) * len(FACES), ringed)

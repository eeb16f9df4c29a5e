"""A judgement, in French. Each number is named by what it measures."""

from collections.abc import Iterable
from fractions import Fraction

from markupsafe import Markup

from encounter.abilities.grappling import scuffle_of
from encounter.commands import END, Verb
from encounter.habits import attack_in
from encounter.judgement import LEAST_LOSS, Finding, Judgement
from encounter.rivals import Option
from encounter.worth import FELLING
from lessons.activities.grid.words import command_label, values_of
from lessons.rendering.prose import say
from lessons.text.french import number, percent
from lessons.text.strings import ui
from resolver.attack import hit_chance
from resolver.save import save_chance
from resolver.unarmed import Manoeuvre, better_save

LONGEST_VERDICT = 200


def fitting(limit: int, wordings: Iterable[Markup]) -> Markup:
    """The first that is short enough, or else the last. Authors choose their creatures' names."""
    words = Markup()
    for words in wordings:
        if len(words.striptags()) <= limit:
            break
    return words


def _play(option: Option) -> str:
    *steps, blow = option.commands
    key = blow.verb.value if blow.verb in (Verb.OFFHAND, Verb.CLEAVE) else "attack"
    aimed = len(set(blow.targets)) == 1
    values = values_of(option.state, blow._replace(targets=blow.targets[:1]))
    words = ui(f"review.play.{key if aimed else 'area'}", **values)
    if not steps:
        return words
    square = str(option.state.active.square)
    return ui(f"review.play.{'_'.join(step.verb for step in steps)}", square=square, blow=words)


def _value(option: Option, measure: str) -> str:
    if measure == "hits":
        return percent(option.hits or 0)
    if measure == "felled":
        return percent(option.worth.felled)
    if measure == "felled_twice":
        return number(option.worth.felled)
    return number(option.worth.damage, 1)


def _measured(option: Option, measure: str) -> str:
    if measure == "damage" and option.follows_up:
        measure = "damage_twice"
    felled, damage = option.worth.felled + Fraction(1, 200), option.worth.damage + Fraction(1, 20)
    rounded = felled if measure == "felled_twice" else damage
    return ui(f"review.measure.{measure}", value=_value(option, measure), n=rounded)


def _plainest(option: Option) -> str:
    """Of a foe on its last legs, the chance to fell it says more than the hit points."""
    alone = len(option.impacts) == 1 and not option.follows_up
    return "felled" if alone and FELLING * option.worth.felled > option.worth.damage else "damage"


def _telling(played: Option, rival: Option) -> str:
    """The measure that best shows the gap between them."""
    twice = played.follows_up or rival.follows_up
    same = played.blow == rival.blow and played.follows_up == rival.follows_up
    if same and played.hits and rival.hits and rival.hits > played.hits:
        return "hits"
    wounds = rival.worth.damage - played.worth.damage
    if 2 * wounds >= max(LEAST_LOSS, FELLING * (rival.worth.felled - played.worth.felled)):
        return "damage"
    return "felled_twice" if twice else "felled"


def _against(rival: Option, played: Option | None, measure: str) -> str:
    """The measure is not said twice."""
    if not played or (measure == "damage" and played.follows_up != rival.follows_up):
        return _measured(rival, measure)
    value = _value(rival, measure)
    return ui("review.measure.bare", value=value) if measure == "damage" else value


def _sentence(judgement: Judgement, *, brief: bool) -> Markup:
    finding, (state, command), played, rival, *_ = judgement
    values, measure = values_of(state, command), "damage"
    if brief:
        values["target"] = ui("review.play.someone")
    if played and rival:
        measure = _telling(played, rival)
    elif only := played or rival:
        measure = _plainest(only)
    if played:
        values["play"] = ui("review.play.brief") if brief else _play(played)
        values["measure"] = _measured(played, measure)
    if rival:
        values["better"] = ui("review.play.other") if brief else _play(rival)
        values["rival"] = _against(rival, played, measure)
    key = f"{'mistake' if judgement.loss else 'good'}.{finding}"
    match finding:
        case Finding.STRUCK if played and played.hits and measure == "damage":
            key, values["hits"] = "good.struck_both", _measured(played, "hits")
        case Finding.CHASM if attack := attack_in(state, command):
            key, values["odds"] = "good.hurled", percent(hit_chance(attack))
        case Finding.CHASM:
            scuffle = scuffle_of(state.active, state.fighter(command.target), Manoeuvre.PUSH)
            values["odds"] = percent(1 - save_chance(better_save(scuffle)))
        case Finding.UNUSED:
            key = "mistake.end" if command == END else "mistake.passive"
            values["label"] = command_label(state, command)
        case Finding.PROVOKED:
            key, values["risk"] = key if rival else f"{key}_idly", percent(judgement.risk)
    return say(f"review.{key}", **values)


def verdict_words(judgement: Judgement) -> Markup:
    return fitting(LONGEST_VERDICT, (_sentence(judgement, brief=b) for b in (False, True)))

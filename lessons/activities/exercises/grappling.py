"""Grappling and shoving: the learner picks, the target rolls."""

from functools import lru_cache
from typing import Annotated, Any

from markupsafe import Markup
from pydantic import BeforeValidator, Field

from lessons.activities.exercises.base import Exercise, Guess, Moment, Move, Picks
from lessons.parsing.fields import Bonus, Model, Title, Word
from lessons.play.choices import Choice, options
from lessons.reference.armoury import known, monsters
from lessons.rendering.narration.chances import kept_face, save_strip
from lessons.rendering.narration.narrate import Labels, exact_odds, length, narrate, verdict
from lessons.rendering.prose import say
from lessons.text.french import signed, typeset
from lessons.text.markup import Child, tag
from lessons.text.strings import ui
from resolver.creature import Ability
from resolver.d20 import FACES, difficulty
from resolver.dice import Dice
from resolver.save import Save, save_chance, success_by_face
from resolver.trace import Resolved
from resolver.unarmed import (
    SHOVE_DISTANCE,
    Manoeuvre,
    Scuffle,
    Scuffled,
    Size,
    better_save,
    resolve_scuffle,
    too_large,
)

_better_save = lru_cache(maxsize=64)(better_save)


class Opponent(Model):
    name: Title
    size: Word[Size]
    strength_save: Bonus
    dexterity_save: Bonus


def _from_monster(raw: Any) -> Any:
    if not isinstance(raw, str):
        return raw
    monster = monsters()[known(raw.strip(), monsters())]
    return {
        "name": monster.name,
        "size": monster.size,
        "strength_save": monster.saves[Ability.STR],
        "dexterity_save": monster.saves[Ability.DEX],
    }


Target = Annotated[Opponent, BeforeValidator(_from_monster, json_schema_input_type=Opponent | str)]


@lru_cache(maxsize=64)
def _odds(save: Save) -> Markup:
    return tag("p.odds", say("grappling.odds", odds=exact_odds(1 - save_chance(save))))


class GrappleTry(Exercise[Scuffled | None]):
    strength: Bonus
    proficiency: Bonus
    size: Word[Size] = Size.MEDIUM
    targets: Annotated[tuple[Target, ...], Field(min_length=1, max_length=4)]

    def _opponent(self, picks: Picks) -> Opponent:
        return next(target for target in self.targets if target.name == picks["target"])

    def _scuffle(self, picks: Picks) -> Scuffle:
        foe, dc = self._opponent(picks), difficulty(self.strength, self.proficiency)
        manoeuvre = Manoeuvre(picks["manoeuvre"])
        return Scuffle(manoeuvre, dc, foe.strength_save, foe.dexterity_save, self.size, foe.size)

    def start(self) -> None:
        return None

    def choices(self) -> tuple[Choice, ...]:
        names = {target.name: typeset(target.name) for target in self.targets}
        return (
            Choice("manoeuvre", ui("grappling.choice"), options("grappling.manoeuvre", *Manoeuvre)),
            Choice("target", ui("grappling.target"), names),
        )

    def moves(self, state: Scuffled | None) -> tuple[Move, ...]:
        return (Move("try", ui("grappling.try"), primary=True),)

    def guess(self, state: Scuffled | None, picks: Picks) -> Guess | None:
        save = _better_save(self._scuffle(picks))
        faces = [face for face, saved in zip(FACES, success_by_face(save), strict=True) if saved]
        if not faces or too_large(self.size, self._opponent(picks).size):
            return None
        why = ui("grappling.guess_why", bonus=signed(save.bonus), dc=save.dc)
        return Guess(ui("grappling.guess"), faces[0], why)

    def play(
        self, state: Scuffled | None, move: str, picks: Picks, dice: Dice
    ) -> Resolved[Scuffled | None]:
        return resolve_scuffle(self._scuffle(picks), dice)

    def scene(self, now: Moment[Scuffled | None]) -> Child:
        foe = self._opponent(now.picks)
        mine = say(
            "grappling.dc",
            size=ui(f"armoury.size.{self.size}"),
            dc=self._scuffle(now.picks).dc,
            strength=signed(self.strength),
            proficiency=signed(self.proficiency),
        )
        theirs = say(
            "grappling.foe",
            name=typeset(foe.name),
            size=ui(f"armoury.size.{foe.size}"),
            strength=signed(foe.strength_save),
            dexterity=signed(foe.dexterity_save),
        )
        return tag("p.story", mine, " ", theirs)

    def report(self, now: Moment[Scuffled | None], last: Resolved[Scuffled | None]) -> Child:
        result = say(f"grappling.result.{last.outcome}", distance=length(SHOVE_DISTANCE))
        if last.outcome is Scuffled.TOO_LARGE:
            return verdict(False, result)
        save = _better_save(self._scuffle(now.picks))
        return (
            tag("p.edge", say("grappling.chosen", save=ui(f"words.save.{save.ability}"))),
            narrate(last.trace, Labels({ui(f"armoury.ability.{save.ability}"): save.bonus})),
            tag("p", result),
        )

    def chances(self, now: Moment[Scuffled | None]) -> Child:
        if not now.last or now.last.outcome is Scuffled.TOO_LARGE:
            return None  # the strip would give the prediction away
        save = _better_save(self._scuffle(now.picks))
        return save_strip(save, kept_face(now.last.trace)), _odds(save)

"""A fireball against a Dexterity save, with cover and resistance."""

from typing import Annotated, NamedTuple

from pydantic import Field

from lessons.activities.exercises.base import Exercise, Guess, Moment, Move, Picks
from lessons.parsing.fields import Bonus, Notation, Positive, Title, Word
from lessons.play.choices import Choice, options
from lessons.rendering.narration.chances import kept_face, save_odds, save_strip
from lessons.rendering.narration.narrate import Labels, narrate
from lessons.rendering.prose import say
from lessons.text.markup import Child, tag
from lessons.text.strings import ui
from resolver.creature import ORDINARY, Ability, Creature, DamageType
from resolver.d20 import Cover
from resolver.damage import Adjusted, Adjustment, DamageRolled, Dealt, Part, adjust
from resolver.dice import Dice
from resolver.save import Save, resolve_save
from resolver.trace import Resolved

_COVERS = (Cover.NONE, Cover.HALF, Cover.THREE_QUARTERS)


class Blast(NamedTuple):
    """Dice on the table, whose damage the learner has yet to work out."""

    saved: bool
    rolled: DamageRolled


class SaveTry(Exercise[Blast | None]):
    bonus_terms: Annotated[dict[Title, Bonus], Field(min_length=1, max_length=6)]
    dc: Positive
    damage: Notation
    damage_type: Word[DamageType] = DamageType.FIRE

    def _save(self, picks: Picks) -> Save:
        resistant = Creature(resistances=frozenset({self.damage_type}))
        return Save(
            Ability.DEX,
            sum(self.bonus_terms.values()),
            self.dc,
            cover=Cover(picks["cover"]),
            damage=(Part(self.damage, self.damage_type),),
            half=True,
            target=resistant if picks["resistance"] == "with" else ORDINARY,
        )

    def _taken(self, blast: Blast, picks: Picks) -> Resolved[int]:
        target = self._save(picks).target
        return adjust(blast.rolled.thrown.total, self.damage_type, target, saved=blast.saved)

    def start(self) -> Blast | None:
        return None

    def choices(self) -> tuple[Choice, ...]:
        resistance = ui("saving.resistance", kind=ui(f"words.damage_of.{self.damage_type}"))
        return (
            Choice("cover", ui("saving.cover"), options("saving.covers", *_COVERS)),
            Choice("resistance", resistance, options("saving.resists", "without", "with")),
        )

    def moves(self, state: Blast | None) -> tuple[Move, ...]:
        if not state:
            return (Move("save", ui("saving.roll"), primary=True),)
        take = Move("take", ui("saving.take"), primary=True, follows=True)
        return take, Move("save", ui("saving.again"))

    def guess(self, state: Blast | None, picks: Picks) -> Guess | None:
        return Guess(ui("saving.guess"), self._taken(state, picks).outcome, "") if state else None

    def play(
        self, state: Blast | None, move: str, picks: Picks, dice: Dice
    ) -> Resolved[Blast | None]:
        if move == "take" and state:
            taken = self._taken(state, picks)
            return Resolved(None, (*taken.trace, Dealt(taken.outcome)))
        played = resolve_save(self._save(picks), dice)
        (rolled,) = (event for event in played.trace if isinstance(event, DamageRolled))
        shown = tuple(event for event in played.trace if not isinstance(event, Adjusted | Dealt))
        return Resolved(Blast(played.outcome.success, rolled), shown)

    def report(self, now: Moment[Blast | None], last: Resolved[Blast | None]) -> Child:
        if now.state:
            return tag("div.handful", narrate(last.trace, Labels(self.bonus_terms)))
        steps = tuple(event for event in last.trace if isinstance(event, Adjusted))
        (dealt,) = (event for event in last.trace if isinstance(event, Dealt))
        halved = any(step.by is Adjustment.SAVED for step in steps)
        return (
            None if halved else tag("p", say("saving.failed")),
            narrate(steps),
            tag("p", say("saving.taken", n=dealt.amount)),
        )

    def chances(self, now: Moment[Blast | None]) -> Child:
        save = self._save(now.picks)
        return save_strip(save, kept_face(now.last.trace) if now.last else None), save_odds(save)

"""What the bar under a vote says."""

from collections.abc import Sequence

from lessons.activities.grid.fight import Fight
from lessons.activities.grid.naming import mention
from lessons.activities.grid.screen.beats import striker
from lessons.activities.grid.throws import Handful
from lessons.classroom.slides.vote.ballot import LETTERS
from lessons.classroom.slides.vote.scenes import (
    Answer,
    Briefing,
    Entry,
    Paused,
    Scene,
    Throw,
    Vote,
)
from lessons.text.strings import ui


def dice_words(pools: Sequence[Handful]) -> str:
    """« d20 », « 2d8 + d6 »"""
    return " + ".join(ui("vote.dice.pool", n=pool.number, sides=pool.sides) for pool in pools)


def dice_label(scene: Scene) -> str | None:
    count = sum(pool.number for pool in scene.wanted)
    return ui("vote.dice.field", n=count, dice=dice_words(scene.wanted)) if count else None


def _going_on(scene: Paused) -> str:
    game = scene.resumed
    ahead = game.at_the_dice
    if ahead.class_rolls or (not ahead.following and ahead is not game):
        return ui("vote.onward.next")
    if ahead.following:
        return ui("vote.onward.plays", **mention(game.state, striker(ahead.following.now).token))
    return ui(f"vote.onward.{'answer' if game.owes_odds else 'vote' if game.ballot else 'end'}")


def onward(scene: Scene, hands: Entry) -> str:
    fight = isinstance(scene.game.block, Fight)
    match scene:
        case Briefing(read=True):
            return ui("vote.onward.initiative" if fight else "vote.onward.plans")
        case Vote() if len(leaders := scene.leaders(hands)) == 1:
            return ui("vote.onward.play", letter=LETTERS[leaders[0]])
        case Vote():
            return ui("vote.onward.tie" if any(hands) else "vote.onward.mentor")
        case Answer() if not fight:
            return ui("vote.onward.next")
        case Paused():
            return _going_on(scene)
        case Throw() if scene.wanted[0].purpose in ("damage", "healing"):
            return ui(f"vote.onward.{scene.wanted[0].purpose}")
    count = sum(pool.number for pool in scene.wanted)
    return ui("vote.onward.roll", n=count) if count else ui("vote.onward.next")


def note(scene: Scene, hands: Entry) -> str | None:
    return ui("vote.hands.total", n=sum(hands)) if isinstance(scene, Vote) else None

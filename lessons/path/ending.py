"""The last two beats: the short fight, and what the learner can now do."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from markupsafe import Markup

from lessons.activities.grid.fight import Fight
from lessons.activities.grid.fight_play import FightPlay
from lessons.path.beat import SKILLS, Beat, Shown
from lessons.path.screen import href, leave, progress, screen, turned, way_on
from lessons.path.script import beats_for, stored_try
from lessons.play.protocol import Context, Fields, Play, Saved, View
from lessons.reference.character import Character
from lessons.rendering.drawings.art import icon
from lessons.text.markup import Child, join, link, tag
from lessons.text.strings import ui


def _fought(fight: Fight, me: Character) -> str:
    """Won or lost."""
    return f"{fight.id}/{me.hero_id}/fought"


@dataclass(frozen=True, kw_only=True, eq=False)
class FightBeatPlay(Play):
    """The game's own screen, over a strip that keeps the way on within reach."""

    beat: Beat
    me: Character
    game: FightPlay

    @property
    def position(self) -> str:
        return self.game.position

    def press(self, name: str, fields: Fields) -> Self:
        if go := turned(self.beat, self.me, name):
            return replace(self, effect=go)
        game = self.game.press(name, fields)
        if game.kept.over:
            game = replace(game, saved={**game.saved, _fought(game.kept.fight, self.me): True})
        return replace(self, saved=game.saved, game=game)

    @property
    def view(self) -> View:
        done = _fought(self.game.kept.fight, self.me) in self.saved
        strip = leave(), progress(self.beat, self.me), way_on(self.beat, self.me, done=done)
        return {**self.game.view, "way": join(strip)}


class Fighting(NamedTuple):
    beat: Beat
    fight: Fight

    def open(self, saved: Saved, context: Context) -> FightBeatPlay:
        me = context.character
        game = FightPlay.open(self.fight.for_character(me), saved)
        return FightBeatPlay(saved=saved, beat=self.beat, me=me, game=game)


@dataclass(frozen=True, kw_only=True, eq=False)
class EndPlay(Play):
    beat: Beat
    me: Character
    fight: Fight

    def press(self, name: str, fields: Fields) -> Self:
        return replace(self, effect=turned(self.beat, self.me, name))

    def _done(self, beat: Beat) -> bool:
        if beat.kind == "fight":
            return _fought(self.fight, self.me) in self.saved
        return stored_try(self.saved, beat, self.me).get("done") is True

    def _skills(self) -> Child:
        """One that was skipped is not claimed: it leads back to its first beat left to do."""
        known: list[Markup] = []
        left: list[Markup] = []
        for skill in SKILLS:
            words = ui(f"path.skill.{skill}")
            beats = (beat for beat in beats_for(self.me) if beat.skill == skill)
            if undone := next((beat for beat in beats if not self._done(beat)), None):
                left.append(tag("li", link(href(undone), icon("icon-replay"), words)))
            else:
                known.append(tag("li", icon("icon-check"), words))
        return [
            (tag("b", ui(f"path.end.{name}")), tag(f"ul.skills.{name}", items))
            for name, items in (("known", known), ("left", left))
            if items
        ]

    @property
    def view(self) -> View:
        picture = tag("div.rays", icon(self.me.portrait))
        return screen(self.beat, self.me, Shown(picture, self._skills(), done=True))


class Ending(NamedTuple):
    beat: Beat
    fight: Fight

    def open(self, saved: Saved, context: Context) -> EndPlay:
        return EndPlay(saved=saved, beat=self.beat, me=context.character, fight=self.fight)

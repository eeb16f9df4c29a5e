"""The screens of a vote, and which one comes after which. `views` says what each shows."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from functools import cached_property

from lessons.activities.grid.fight import Fight, Moment
from lessons.activities.grid.screen.beats import Beat, cut_into_beats, since
from lessons.activities.grid.throws import Handful
from lessons.classroom.slides.vote.game import Game, Roll, Verdict, rolls_of
from lessons.classroom.slides.vote.reading import briefing, mentor_pages
from resolver.dice import Faces, roll
from resolver.formula import parse_formula

Entry = tuple[int, ...]  # what was given on a screen: the hands, or the faces of real dice
_TIE_DICE = {4: 4, 5: 10}  # by the number of plans; a d6 is shared fairly by two or three


@dataclass(frozen=True, eq=False)
class Scene(ABC):
    game: Game

    @property
    def wanted(self) -> tuple[Handful, ...]:
        """The dice that `after` throws first, unless it is given their faces."""
        return ()

    @property
    def last(self) -> bool:
        return False

    @abstractmethod
    def after(self, entry: Entry) -> "Scene": ...


def _first_pools(game: Game) -> tuple[Handful, ...]:
    after = game.at_the_dice.following
    return next((one.pools for one in rolls_of(after.now)), ()) if after else ()


def _stop(game: Game) -> Scene:
    if game.owes_odds:
        return Answer(game)
    return Vote(game) if game.ballot else Ending(game)


def _told(game: Game, start: Moment) -> Scene:
    """What is left before a stop goes with it, so that no screen holds only a few steps."""
    ahead = game.at_the_dice
    return Told(game if ahead.following else ahead, start)


def _play_on(game: Game, typed: Faces = ()) -> Scene:
    """The class's own dice wait for it. The others' blows come two at a time."""
    ahead, start = game.at_the_dice, game.now
    if not (after := ahead.following):
        return Told(ahead, start) if since(ahead.now, start) else _stop(ahead)
    if typed:
        return Throw(ahead, start).after(typed)
    if ahead.class_rolls:
        return Throw(ahead, start)
    second, voted = after.at_the_dice, game.verdict and game.verdict.state is start.state
    alone = voted or second.class_rolls
    return _told(after if alone else second.following or after, start)


@dataclass(frozen=True, eq=False)
class Briefing(Scene):
    page: int = 0

    @property
    def read(self) -> bool:
        return self.page + 1 == len(briefing(self.game.block))

    @property
    def wanted(self) -> tuple[Handful, ...]:
        return _first_pools(self.game) if self.read else ()

    def after(self, entry: Entry) -> Scene:
        if not self.read:
            return replace(self, page=self.page + 1)
        if isinstance(self.game.block, Fight):
            return Initiative(self.game.played(entry))
        return Vote(self.game)


@dataclass(frozen=True, eq=False)
class Paused(Scene):
    """A screen from which play simply goes on."""

    @property
    def resumed(self) -> Game:
        return self.game

    @property
    def wanted(self) -> tuple[Handful, ...]:
        return () if self.resumed.at_the_dice.class_rolls else _first_pools(self.resumed)

    def after(self, entry: Entry) -> Scene:
        return _play_on(self.resumed, entry)


class Initiative(Paused):
    pass


class Vote(Scene):
    def leaders(self, hands: Entry) -> list[int]:
        """None while no hand is up."""
        return [rank for rank, count in enumerate(hands) if count and count == max(hands)]

    def after(self, entry: Entry) -> Scene:
        game, leaders = self.game, self.leaders(entry)
        if len(leaders) > 1:
            return Tie(game, entry, tuple(leaders))
        mentors = next(rank for rank, option in enumerate(game.ballot) if option.mentors)
        winner = leaders[0] if leaders else mentors
        return _play_on(game.decided(Verdict(game.state, game.ballot, entry, winner)))


@dataclass(frozen=True, eq=False)
class Tie(Scene):
    hands: Entry
    leaders: tuple[int, ...]

    @property
    def sides(self) -> int:
        return _TIE_DICE.get(len(self.leaders), 6)

    @property
    def faces(self) -> dict[int, range]:
        """Those that choose each plan."""
        each = self.sides // len(self.leaders)
        return {one: range(each * n + 1, each * n + each + 1) for n, one in enumerate(self.leaders)}

    @property
    def wanted(self) -> tuple[Handful, ...]:
        return (Handful(1, self.sides, "tie", True),)

    def after(self, entry: Entry) -> Scene:
        game = self.game
        (face,) = entry or (roll(parse_formula(f"1d{self.sides}"), game.dice("tie")).outcome,)
        winner = next(rank for rank, faces in self.faces.items() if face in faces)
        return _play_on(game.decided(Verdict(game.state, game.ballot, self.hands, winner, face)))


@dataclass(frozen=True, eq=False)
class Throw(Scene):
    """A command that waits for its next roll."""

    start: Moment  # what has been played since is on this screen
    faces: Faces = ()

    @cached_property
    def outcome(self) -> Game:
        """If the application threw all the rest."""
        return self.game.played(self.faces)

    @property
    def waiting(self) -> Roll | None:
        return next((one for one in rolls_of(self.outcome.now) if one.end > len(self.faces)), None)

    @property
    def wanted(self) -> tuple[Handful, ...]:
        return self.waiting.pools if self.waiting else ()

    def after(self, entry: Entry) -> Scene:
        rolled = self.outcome.now.faces[: self.waiting.end] if self.waiting else ()
        thrown = replace(self, faces=self.faces + entry if entry else rolled)
        return thrown if thrown.waiting else _told(thrown.outcome, self.start)


@dataclass(frozen=True, eq=False)
class Told(Paused):
    start: Moment

    @property
    def beats(self) -> list[Beat]:
        return cut_into_beats(since(self.game.now, self.start))


@dataclass(frozen=True, eq=False)
class Answer(Paused):
    page: int = 0

    @cached_property
    def resumed(self) -> Game:
        return replace(self.game, verdict=None)

    @property
    def last(self) -> bool:
        block = self.game.block
        return not isinstance(block, Fight) and self.page + 1 == len(mentor_pages(block))

    def after(self, entry: Entry) -> Scene:
        if isinstance(self.game.block, Fight):
            return super().after(entry)
        return replace(self, page=self.page + 1)


class Ending(Scene):
    @property
    def last(self) -> bool:
        return True

    def after(self, entry: Entry) -> Scene:
        return self

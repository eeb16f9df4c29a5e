"""What an author wrote, cut to the room beside the board."""

from collections.abc import Iterator
from functools import lru_cache

from markupsafe import Markup

from lessons.activities.grid.fight import Fight
from lessons.activities.grid.naming import names
from lessons.activities.grid.profile import profile
from lessons.activities.grid.puzzle import Puzzle
from lessons.classroom.slides.paging import fits, paginate
from lessons.classroom.slides.vote.ballot import LONGEST_OPTION
from lessons.classroom.slides.vote.wall import is_low
from lessons.rendering.prose import label, led, prose, say
from lessons.text.markup import join, tag

_WIDTH = 44  # characters, at 1024×768
_LINES = 16


def mission(puzzle: Puzzle) -> Markup:
    return led("", say("vote.mission"), puzzle.mission)


def short_mission(puzzle: Puzzle) -> Markup | None:
    """Above the plans. A longer one has been read in the briefing."""
    room = 3.4 if len(puzzle.plays) < 5 else 0
    return words if fits(words := mission(puzzle), _WIDTH, room) else None


def short_text(puzzle: Puzzle) -> Markup | None:
    """Beside the plans, if the board or the plans leave it room."""
    roomy = is_low(puzzle.setting) or len(puzzle.plays) < 4
    words = prose(puzzle.text or "")
    return words if puzzle.text and roomy and fits(words, _WIDTH, 4.4) else None


def _gear(block: Puzzle | Fight) -> Iterator[Markup]:
    """In a fight, each vote names the weapons that it needs."""
    state = block.setting
    bearers: dict[str, tuple[str, ...]] = {}
    for fighter in state.fighters if isinstance(block, Puzzle) else state.fighters[:1]:
        if gear := profile(fighter, brief=True):
            bearers[gear] = (*bearers.get(gear, ()), fighter.token)
    for gear, tokens in bearers.items():
        yield tag("p.gear", say("vote.gear", name=names(state, tokens), gear=gear))


@lru_cache(maxsize=128)
def briefing(block: Puzzle | Fight) -> list[Markup]:
    text = prose(block.text or "")
    if isinstance(block, Fight):
        return paginate(join(text, tag("p", say("vote.how")), _gear(block)), _WIDTH, _LINES)
    plays = (label(play.text) for play in block.plays)
    cut = sorted(words for words in plays if len(words.striptags()) > LONGEST_OPTION)
    in_full = [tag("p", say("vote.in_full"), " ", words) for words in cut]
    return paginate(join(mission(block), text, _gear(block), in_full), _WIDTH, _LINES)


@lru_cache(maxsize=128)
def mentor_pages(puzzle: Puzzle) -> list[Markup | None]:
    """The first stands under the odds, and is left empty by a word too long for that."""
    word = led("", say("fight.mentor.says"), puzzle.mentor)
    if len(puzzle.plays) < 5 and fits(word, _WIDTH, 4.4):
        return [word]
    return [None, *paginate(word, _WIDTH, _LINES)]

"""What each screen of a vote shows."""

from functools import lru_cache

from markupsafe import Markup

from encounter.state import State
from lessons.activities.grid.fight import Fight, Moment
from lessons.activities.grid.naming import mention
from lessons.activities.grid.puzzle import Puzzle
from lessons.activities.grid.screen import telling
from lessons.activities.grid.screen.beat_marks import marks_of, trails_of
from lessons.activities.grid.screen.beat_roll import deciding_roll
from lessons.activities.grid.screen.beats import cut_into_beats, since, striker
from lessons.activities.grid.screen.panel import BAD, GOOD, PLAIN
from lessons.classroom.slides.vote import blows, cards, reading
from lessons.classroom.slides.vote.arrows import plans_drawn
from lessons.classroom.slides.vote.ballot import LETTERS, Ballot
from lessons.classroom.slides.vote.forecast import forecasts
from lessons.classroom.slides.vote.game import LAST_ROUND, Game, Verdict, rolls_of
from lessons.classroom.slides.vote.scenes import (
    Answer,
    Briefing,
    Entry,
    Initiative,
    Scene,
    Throw,
    Tie,
    Told,
    Vote,
)
from lessons.classroom.slides.vote.wall import board, conditions, is_low, portrait, short_name, wall
from lessons.parsing.fields import excerpt
from lessons.rendering.drawings import arena, big_dice
from lessons.rendering.prose import say
from lessons.text.french import signed, typeset
from lessons.text.markup import Child, tag
from lessons.text.strings import ui
from resolver.initiative import InitiativeRolled

_LONGEST_TITLE = 44
_MOST_BEATS = 4


def _caption(game: Game, state: State) -> str:
    fight = isinstance(game.block, Fight)
    return ui("vote.round", n=state.round) if fight else ui("puzzle.kind")


@lru_cache(maxsize=128)
def _with_plans(state: State, ballot: Ballot) -> Markup:
    under, over = plans_drawn(state, [option.plan for option in ballot])
    return board(state, state.active.token, over, under=under)


def _around_plans(
    game: Game, state: State, ballot: Ballot, title: str, *body: Child, notes: Child = None
) -> Markup:
    drawn, caption = _with_plans(state, ballot), _caption(game, state)
    you = game.block.you
    return wall(state, drawn, caption=caption, active=you, title=title, body=body, notes=notes)


def _briefing(scene: Briefing) -> Markup:
    block, state = scene.game.block, scene.game.state
    return wall(
        state,
        board(state, block.you),
        caption=ui("vote.fight" if isinstance(block, Fight) else "puzzle.kind"),
        active="",
        title=excerpt(typeset(block.title), _LONGEST_TITLE),
        body=reading.briefing(block)[scene.page],
        notes=conditions(state),
    )


def _initiative(game: Game) -> Markup:
    state, rows = game.state, []
    events = (one for one in game.now.trace if isinstance(one, InitiativeRolled))
    by_name = {event.name: event.roll for event in events}
    by_kind = {
        f.sheet.kind: by_name[f.sheet.name] for f in state.fighters if f.sheet.name in by_name
    }
    for token, total in state.order:
        fighter = state.fighter(token)
        roll = by_kind[fighter.sheet.kind]
        die, added = big_dice.solid(20, roll.natural), signed(total - roll.natural)
        working = tag("span", added[0], " ", added[1:]), tag("b", "= ", total)
        rows.append(tag("li", portrait(fighter), tag("b", short_name(fighter)), die, working))
    first = tag("p", say("beat.other.first", **mention(state, state.active.token)))
    return wall(
        state,
        board(state, state.active.token),
        caption=_caption(game, state),
        active=state.active.token,
        title=ui("beat.initiative"),
        body=(first, tag("ol.vote-initiative", rows)),
    )


def _vote(scene: Vote, hands: Entry) -> Markup:
    game, leaders = scene.game, scene.leaders(hands)
    state, block = game.state, game.block
    notes = [conditions(state)]
    if isinstance(block, Puzzle):
        asked = reading.short_mission(block)
        notes.insert(0, reading.short_text(block))
    else:
        asked = tag("p", say("vote.asked", n=state.active.health.hp))
    items = (
        cards.card(n, one, cards.counter(n, hands[n] if hands else 0), marked=leaders == [n])
        for n, one in enumerate(game.ballot)
    )
    title = ui("vote.question", name=excerpt(mention(state, block.you)["who"], 16))
    body = asked, cards.cards(items)
    return _around_plans(game, state, game.ballot, title, body, notes=[*filter(None, notes)])


def _tie(scene: Tie) -> Markup:
    game = scene.game
    items = (
        cards.card(
            rank,
            game.ballot[rank],
            tag("span.vote-dice", [big_dice.solid(scene.sides, n) for n in faces]),
        )
        for rank, faces in scene.faces.items()
    )
    said = tag("p", say("vote.tie.how", n=max(scene.hands), sides=scene.sides))
    return _around_plans(
        game, game.state, game.ballot, ui("vote.tie.title"), said, cards.cards(items)
    )


def _chosen(verdict: Verdict | None, start: Moment) -> Markup | None:
    """On the screens that follow the vote itself."""
    if not verdict or verdict.state is not start.state:
        return None
    how = "tie" if verdict.tiebreak else "class" if any(verdict.hands) else "mentor"
    words = say(f"vote.chosen.{how}", letter=LETTERS[verdict.winner], face=verdict.tiebreak)
    return tag("div.vote-chosen", cards.badge(verdict.winner), tag("span", words))


def _throw(scene: Throw) -> Markup:
    """Nothing on it may depend on a die that is still to be thrown."""
    game, moment = scene.game, scene.outcome.now
    *before, beat = cut_into_beats(since(moment, scene.start))
    walked, state, by = since(game.now, scene.start), game.state, striker(moment)
    targets = sorted({*moment.command.targets} - {by.token})
    aims = (
        arena.line("aim", [arena.centre_of(by), arena.centre_of(state.fighter(token))], short=14)
        for token in targets
    )
    marks = marks_of(walked, PLAIN) if walked else None, aims
    title, tone = ui(f"vote.roll_for.{scene.wanted[0].purpose}"), PLAIN
    tested = scene.faces and rolls_of(moment)[0].pools[0].purpose == "attack"
    if tested and (panel := deciding_roll(moment, "")):
        title, tone = str(panel.title), panel.tone
    steps = [blows.blow(one, alone=False) for one in before[-2:]]
    return wall(
        state,
        board(state, by.token, marks, trails_of(walked)),
        caption=_caption(game, state),
        active=state.active.token,
        title=title,
        tone=tone,
        body=(
            _chosen(game.verdict, scene.start),
            steps,
            blows.under_way(beat, len(scene.faces)),
        ),
    )


def _mission(game: Game) -> Markup | None:
    if not isinstance(game.block, Puzzle) or not game.over:
        return None
    met = game.block.challenge.met(game.state)
    return tag(f"p.vote-outcome.{GOOD if met else BAD}", say("vote.met" if met else "vote.unmet"))


def _told(scene: Told) -> Markup:
    game, beats = scene.game, scene.beats
    rolled = [beat for beat in beats if blows.is_rolled(beat)]
    quiet = [beat for beat in beats if beat not in rolled][len(rolled) - _MOST_BEATS :]
    beats = [beat for beat in beats if beat in rolled or beat in quiet]
    main = (rolled or beats)[0]
    panel, before = telling.told(main, ""), main[0].before
    alone = len(rolled) < 2
    title = panel.title if alone else None
    if not title:
        actors = tuple(dict.fromkeys(beat[0].by for beat in rolled or [main]))
        title = ui("vote.onward.plays", **mention(before, *actors)) if not actors[1:] else None
    marks = [marks_of(beat, telling.told(beat, "").tone) for beat in beats]
    trails = trails_of(since(game.now, scene.start))
    told = tag(
        "div.vote-told" if alone else "div.vote-told.shared",
        [blows.blow(beat, alone=alone) for beat in beats],
    )
    return wall(
        game.state,
        board(game.state, before.active.token, marks, trails),
        caption=_caption(game, before),
        active=before.active.token,
        title=title or ui("beat.meanwhile"),
        tone=panel.tone if alone else PLAIN,
        body=(_chosen(game.verdict, scene.start), told, _mission(game)),
    )


def _answer(scene: Answer, verdict: Verdict) -> Markup:
    game, state = scene.game, verdict.state
    body: Child
    notes = None
    if isinstance(game.block, Puzzle):
        word = reading.mentor_pages(game.block)[scene.page]
        odds = tag("p", ui("vote.answer.mission")), cards.puzzle_odds(verdict)
        if scene.page:
            body = word
        else:
            body, notes = (odds, word) if is_low(state) else ((odds, word), None)
    else:
        numbers = forecasts(state, tuple(option.plan for option in verdict.ballot))
        key = "too_many" if numbers[0].hurt is None else "riposte"
        body = cards.fight_odds(verdict, numbers), tag("p.gear", ui(f"vote.answer.{key}"))
    return _around_plans(game, state, verdict.ballot, ui("vote.answer.title"), body, notes=notes)


def _ending(game: Game) -> Markup:
    state = game.state
    end, tone = {True: ("won", GOOD), False: ("lost", BAD), None: ("drawn", PLAIN)}[
        state.heroes_won
    ]
    last = min(game.now.before.round, LAST_ROUND)
    faces = (portrait(one) for one in state.fighters if one.standing)
    return wall(
        state,
        board(state, ""),
        caption=ui("vote.end.caption"),
        active="",
        title=ui(f"fight.{end}"),
        tone=tone,
        body=tag(
            f"div.vote-end.{tone}",
            tag("div", faces),
            tag("p", say(f"vote.end.{end}", n=last)),
            tag("p", say("vote.end.debrief")),
        ),
    )


@lru_cache(maxsize=256)
def view(scene: Scene, hands: Entry) -> Markup:
    match scene:
        case Briefing():
            return _briefing(scene)
        case Initiative():
            return _initiative(scene.game)
        case Vote():
            return _vote(scene, hands)
        case Tie():
            return _tie(scene)
        case Throw():
            return _throw(scene)
        case Told():
            return _told(scene)
        case Answer() if scene.game.verdict:
            return _answer(scene, scene.game.verdict)
    return _ending(scene.game)

"""A plan beside the board: its letter, its words, and its hands or its odds."""

from collections.abc import Iterable
from fractions import Fraction

from markupsafe import Markup

from lessons.classroom.slides.vote.ballot import LETTERS, Option
from lessons.classroom.slides.vote.forecast import Forecast
from lessons.classroom.slides.vote.game import Verdict
from lessons.play.controls import box, button
from lessons.text.french import number, percent
from lessons.text.markup import Child, svg, tag
from lessons.text.strings import ui

MOST_HANDS = 99


def hands_field(letter: str) -> str:
    return f"vote-hands-{letter}"


def badge(rank: int) -> Markup:
    """With a sample of its line."""
    sample = svg("vote-sample", (40, 6), None, tag("path", d="M3 3h34"))
    return tag(f"span.vote-badge.plan-{LETTERS[rank].lower()}", tag("b", LETTERS[rank]), sample)


def card(rank: int, option: Option, *more: Child, marked: bool = False) -> Markup:
    words = tag("span.words", tag("b", option.title), " ", tag("span", option.detail))
    return tag("li.marked" if marked else "li", badge(rank), words, more, data_key=LETTERS[rank])


def cards(items: Iterable[Markup]) -> Markup:
    return tag("ol.vote-cards", items)


def counter(rank: int, count: int) -> Markup:
    """The count is a placeholder: typing replaces it, and no press sends a stale one."""
    letter = LETTERS[rank]
    fewer, more = (
        button(
            f"vote-{way}-{letter}",
            sign,
            aria_label=ui(f"vote.hands.{way}", letter=letter),
            data_anywhere="",
        )
        for way, sign in (("fewer", "−"), ("more", "+"))
    )
    field = box(
        "text",
        name=hands_field(letter),
        value="",
        placeholder=count,
        inputmode="numeric",
        autocomplete="off",
        aria_label=ui("vote.hands.field", letter=letter, n=count),
        data_do="vote-count",
        data_spent="",
    )
    return tag("span.counter", fewer, field, more)


def _gauge(share: Fraction) -> Markup:
    return tag("span.vote-gauge", tag("i", style=f"width:{float(100 * share):.0f}%"))


def _tags(verdict: Verdict, rank: int, praise: str | None) -> Markup:
    hands = ui("vote.hands.total", n=verdict.hands[rank]) if verdict.hands else None
    played = ui("vote.answer.played") if rank == verdict.winner else None
    return tag("span.tags", " · ".join(filter(None, [praise, played, hands])))


def puzzle_odds(verdict: Verdict) -> Markup:
    shares = [option.odds or Fraction(0) for option in verdict.ballot]
    return cards(
        card(
            rank,
            option,
            tag("span.chance", tag("b", percent(share)), _gauge(share)),
            _tags(verdict, rank, ui("vote.answer.best") if share == max(shares) else None),
            marked=share == max(shares),
        )
        for rank, (option, share) in enumerate(zip(verdict.ballot, shares, strict=True))
    )


def _figures(forecast: Forecast) -> dict[str, Child]:
    found: dict[str, Child] = {}
    if forecast.damage is not None:
        found["damage"] = tag("b", number(forecast.damage, 1))
    for name, share in (("fells", forecast.fells), ("hurt", forecast.hurt)):
        if share is not None:
            found[name] = tag("b", percent(share)), _gauge(share)
    return found


def fight_odds(verdict: Verdict, forecasts: list[Forecast]) -> Child:
    """None is called the best: these numbers look no further than one round."""
    columns = [tag("span", ui(f"vote.answer.{name}")) for name in _figures(forecasts[0])]
    items = []
    for rank, (option, forecast) in enumerate(zip(verdict.ballot, forecasts, strict=True)):
        figures = (
            tag(f"span.{name}", tag("span.unseen", ui(f"vote.answer.{name}"), " "), figure)
            for name, figure in _figures(forecast).items()
        )
        tags = _tags(verdict, rank, ui("vote.answer.mentors") if option.mentors else None)
        twin = sum(other.title == option.title for other in verdict.ballot) > 1
        name = option.detail[:1].upper() + option.detail[1:] if twin else option.title
        words = tag("span.words", tag("b", name), " ", tags)
        items.append(tag("li", badge(rank), words, tag("span.vote-figures", figures)))
    return tag("div.vote-figures.headings", columns, aria_hidden="true"), cards(items)

"""The results as a CSV file for a French spreadsheet."""

import csv
import io
import re
from collections.abc import Sequence

from lessons.classroom.homework import results
from lessons.classroom.homework.pasted import Pupil
from lessons.classroom.homework.results import Idea, Standing
from lessons.text.french import fold
from lessons.text.strings import template, ui

_BOM = "\ufeff"  # without it, Excel reads UTF-8 as Windows-1252
_COLUMNS = ("pupil", "path", "rank", "length", "stars", "mastered", "missed", "games")


def as_text(name: str) -> str:
    """An apostrophe goes before whatever could be read as a formula, a number or a date."""
    converted = re.match(template("homework.csv.converted", {}), fold(name), re.VERBOSE)
    return f"'{name}" if converted or not name[:1].isalpha() else name


def _row(pupil: Pupil, ideas: Sequence[Idea]) -> list[object]:
    """The path takes two columns of numbers, since « 12/27 » would become a date."""
    path, counts = results.walked(pupil), results.counts(ideas, pupil)
    return [
        as_text(pupil.name),
        ui(f"homework.path.{path.state}"),
        path.rank or "",
        path.length or "",
        results.fight_stars(pupil),
        counts[Standing.MASTERED],
        counts[Standing.MISSED],
        results.games_won(pupil),
        *(ui(f"homework.csv.standing.{idea.standing(pupil)}") for idea in ideas),
    ]


def spreadsheet(pupils: Sequence[Pupil]) -> str:
    ideas, file = results.ideas_met(pupils), io.StringIO()
    titles = [ui(f"homework.csv.column.{name}") for name in _COLUMNS]
    titles += (ui("homework.csv.idea", part=idea.part, title=idea.title) for idea in ideas)
    # Every text is quoted, for the spreadsheets that also cut at commas.
    writer = csv.writer(file, delimiter=";", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([titles, *(_row(pupil, ideas) for pupil in pupils)])
    return _BOM + file.getvalue()

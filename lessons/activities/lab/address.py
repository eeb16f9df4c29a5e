"""One or two set-ups, to and from query parameters."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from functools import cache

from lessons.activities.lab.settings import YES, Setting, Setup, default_setup, offered, settings
from lessons.parsing.fields import excerpt
from lessons.text.strings import ui

PREFIXES = ("", "b-")
MOST_PROBLEMS = 5
MOST_GUESSES = 20  # looking for a slip costs far more than reading a parameter


@cache
def _parameters() -> dict[str, tuple[int, Setting]]:
    return {
        prefix + setting.parameter: (side, setting)
        for side, prefix in enumerate(PREFIXES)
        for setting in settings().values()
    }


def is_ours(parameter: str) -> bool:
    """A parameter of the lab, or a slip for one. The site's and the host's are left alone."""
    names = [*_parameters(), ui("lab.parameter.compare")]
    return parameter in names or bool(get_close_matches(parameter[:40].lower(), names, 1, 0.8))


def our_share(query: Mapping[str, str]) -> dict[str, str]:
    known = {*_parameters(), ui("lab.parameter.compare")}
    others = [parameter for parameter in query if parameter not in known]
    known.update(filter(is_ours, others[:MOST_GUESSES]))
    return {parameter: text for parameter, text in query.items() if parameter in known}


def write_query(setups: Sequence[Setup]) -> dict[str, str]:
    """Only what differs from the default, and bears on the roll."""
    query = {}
    for prefix, setup in zip(PREFIXES, setups, strict=False):
        for group in offered(setup):
            for setting in group:
                if (value := setup[setting.name]) != setting.default:
                    query[prefix + setting.parameter] = setting.written(value)
    if len(setups) > 1:
        query[ui("lab.parameter.compare")] = ui("lab.word.yes")
    return query


def read_query(query: Mapping[str, str]) -> tuple[list[dict[str, str]], list[str]]:
    """The set-ups, and a sentence for each parameter that had to be ignored."""
    setups, problems, compared = [default_setup(), default_setup()], [], False
    for parameter, text in query.items():
        try:
            if parameter == ui("lab.parameter.compare"):
                if text not in (ui("lab.word.yes"), ui("lab.word.no")):
                    raise ValueError(ui("lab.unknown_value", value=excerpt(text)))
                compared |= text == ui("lab.word.yes")
            elif parameter in _parameters():
                side, setting = _parameters()[parameter]
                setups[side][setting.name] = _read(setting, text)
                compared |= side > 0
            else:
                raise ValueError(ui("lab.unknown_parameter"))
        except ValueError as error:
            problems.append(ui("lab.ignored", parameter=excerpt(parameter), cause=str(error)))
    for prefix, setup in zip(PREFIXES, setups, strict=True):
        if setup["range"] and prefix + settings()["ranged"].parameter not in query:
            setup["ranged"] = YES
    return setups[: 1 + compared], problems[:MOST_PROBLEMS]


def _read(setting: Setting, text: str) -> str:
    try:
        return setting.read(text)
    except ValueError:
        if setting.reader and " " in text:  # in an address typed by hand, "+" reads as a space
            return setting.read(text.replace(" ", "+"))
        raise

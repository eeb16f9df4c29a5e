"""Interface strings: `ui("attack.roll")` is the key `roll` of `content_fr/ui/attack.yaml`."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from lessons.text.french import number, typeset
from resolver.formula import Formula

ROOT = Path(__file__).parents[2]
CONTENT = ROOT / "content_fr"


def _flatten(prefix: str, node: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for key, value in node.items():
        if isinstance(value, dict):
            yield from _flatten(f"{prefix}.{key}", value)
        else:
            yield f"{prefix}.{key}", value


@cache
def catalogue(name: str) -> dict[str, str]:
    text = (CONTENT / "ui" / f"{name}.yaml").read_bytes()
    # Every scalar stays text, so `no` is not a boolean and `1:30` is not ninety.
    return dict(_flatten(name, yaml.load(text, yaml.CBaseLoader)))


def template(key: str, values: Mapping[str, object]) -> str:
    """A string with `one` and `many` forms agrees with its value `n`; in French, 0 is singular."""
    strings = catalogue(key.partition(".")[0])
    if key in strings:
        return strings[key]
    count = values["n"]
    many = isinstance(count, int | Fraction) and not -2 < count < 2
    return strings[f"{key}.{'many' if many else 'one'}"]


def shown(values: Mapping[str, object]) -> dict[str, object]:
    return {name: _show(value) for name, value in values.items()}


def _show(value: object) -> object:
    if value is None or isinstance(value, str):  # first, since the next test is a slow one
        return value
    if isinstance(value, int | Fraction):
        return number(value)
    return typeset(str(value)) if isinstance(value, Formula) else value


_typeset_once = cache(typeset)


def ui(key: str, /, **values: object) -> str:
    """Plain text. `prose.say` is the same for HTML."""
    return _typeset_once(template(key, values)).format_map(shown(values))

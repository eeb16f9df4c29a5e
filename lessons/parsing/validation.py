"""Pydantic's errors, in French."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from typing import Any, TypeVar

from pydantic import AfterValidator, BaseModel, ValidationError
from pydantic_core import ErrorDetails

from lessons.parsing.fields import Model, excerpt
from lessons.parsing.problems import Fault, refuse_errors
from lessons.parsing.source import read_source
from lessons.text.strings import ui

M = TypeVar("M", bound=BaseModel)


def suggestion(word: str, known: Iterable[str]) -> str:
    close = get_close_matches(word[:60], list(known), n=1, cutoff=0.75)
    return " " + ui("check.did_you_mean", word=close[0]) if close and close[0] != word else ""


def not_among(value: object, known: Iterable[str]) -> str:
    return ui("check.not_among", value=excerpt(value), known=", ".join(known))


def all_keys(model: type[BaseModel] = Model) -> set[str]:
    return set(model.model_fields).union(*map(all_keys, model.__subclasses__()))


def _message(error: ErrorDetails) -> str:
    kind, context = error["type"], error.get("ctx", {})
    keys = [step for step in error["loc"] if isinstance(step, str) and step != "[key]"]
    key = excerpt(keys[-1]) if keys else ""
    if kind == "missing":
        return ui("check.missing_key", key=key)
    if kind == "extra_forbidden":
        return ui("check.unknown_key", key=key) + suggestion(key, all_keys())
    if kind == "value_error":
        cause = str(context["error"])
    elif kind in ("enum", "literal_error"):
        cause = not_among(error["input"], re.findall(r"'([^']*)'", context["expected"]))
    elif kind in ("too_long", "string_too_long"):
        cause = ui("check.too_long", limit=context["max_length"])
    elif kind in ("too_short", "string_too_short"):
        cause = ui("check.too_short", limit=context["min_length"])
    elif kind in ("tuple_type", "list_type"):
        cause = ui("check.not_list")
    elif kind in ("dict_type", "model_type"):
        cause = ui("check.not_mapping")
    else:
        cause = ui("check.bad_value")
    return ui("check.at_key", key=key, cause=cause) if key else cause


def faults(error: ValidationError) -> list[Fault]:
    details = error.errors()
    # A list whose items were refused is also reported as too short, which would mislead.
    parents = {found["loc"][:end] for found in details for end in range(len(found["loc"]))}
    kept = (found for found in details if found["loc"] not in parents)
    return [Fault(found["loc"], _message(found)) for found in kept]


def validated(model: type[M], raw: Any) -> M | list[Fault]:
    try:
        return model.model_validate(raw)
    except ValidationError as error:
        return faults(error)


def read_model(model: type[M], raw: bytes) -> M:
    """A whole data file, such as the glossary."""
    source = read_source(raw)
    found = validated(model, source.data)
    problems = [*source.problems, *(map(source.place, found) if isinstance(found, list) else ())]
    refuse_errors(problems)
    assert not isinstance(found, list)  # its faults are among the problems
    return found


def one_of(known: Collection[str]) -> AfterValidator:
    def read(word: str) -> str:
        if word not in known:
            raise ValueError(not_among(word, known))
        return word

    return AfterValidator(read)


def refuse_namesakes(names: Iterable[str]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise ValueError(ui("check.same_name", name=name))

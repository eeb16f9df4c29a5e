"""The base model, and the field types that read values as people type them."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import Annotated, Any, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    model_validator,
)

from lessons.text.french import fold, read_number
from lessons.text.strings import ui
from resolver import formula as notation
from resolver.formula import Formula, FormulaError, parse_formula

T = TypeVar("T")
MAX_TEXT = 5_000


class Model(BaseModel):
    """Frozen and strict about unknown keys, but not about their case. An empty key is absent."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _read_keys(cls, raw: Any) -> Any:
        return keywords(raw)


class Unique(Model):
    """Itself and no other, which lets what is computed from it be cached."""

    def __hash__(self) -> int:
        return id(self)

    def __eq__(self, other: object) -> bool:
        return self is other


def keywords(raw: Any) -> Any:
    """For a mapping whose keys are our words, and not names that the author chose."""
    return lower_keys(raw) if isinstance(raw, dict) else raw


def lower_keys(raw: dict[str, Any]) -> dict[str, Any]:
    lowered: dict[str, Any] = {}
    for key, value in raw.items():
        if key.lower() in lowered:
            raise ValueError(ui("check.repeated_key", key=key))
        lowered[key.lower()] = value
    return {key: value for key, value in lowered.items() if value is not None}


def excerpt(raw: object, limit: int = 60) -> str:
    text = " ".join(str(raw).split()) if isinstance(raw, str | int | Fraction) else "…"
    return text if len(text) <= limit else text[: limit - 1] + "…"


def _text(raw: Any) -> Any:
    if isinstance(raw, dict):  # "- Avantage : deux dés"
        raise ValueError(ui("check.colon"))
    if isinstance(raw, list):  # "text: [[CA]]", or a Markdown list left bare
        keyed = any(isinstance(item, dict) for item in raw)
        raise ValueError(ui("check.colon" if keyed else "check.text_is_list"))
    return raw.strip() if isinstance(raw, str) else raw


def _id(raw: Any) -> str:
    if not isinstance(raw, str) or not re.fullmatch(r"\w[\w.-]{0,119}", raw.strip()):
        raise ValueError(ui("check.bad_id", value=excerpt(raw)))
    return raw.strip()


def exact(raw: Any) -> Fraction:
    if (value := read_number(str(raw))) is None:
        raise ValueError(ui("check.not_number", value=excerpt(raw)))
    return value


def whole(raw: Any) -> int:
    value = read_number(str(raw))
    if value is None or value.denominator != 1:
        raise ValueError(ui("check.not_whole", value=excerpt(raw)))
    return int(value)


def distance(raw: Any) -> Fraction:
    value = exact(re.sub(r"(?<=[\d\s])m\s*$", "", raw) if isinstance(raw, str) else raw)
    if not 0 <= value <= 10_000:
        raise ValueError(ui("check.out_of_range", value=excerpt(raw), low=0, high=10_000))
    return value


def _flag(raw: Any) -> bool:
    word = fold(str(raw))
    for value, key in ((True, "check.true_words"), (False, "check.false_words")):
        if word in ui(key).split():
            return value
    raise ValueError(ui("check.not_flag", value=excerpt(raw)))


def read_formula(raw: Any) -> Formula:
    try:
        return raw if isinstance(raw, Formula) else parse_formula(str(raw))
    except FormulaError as error:
        raise ValueError(formula_message(error, raw)) from None


def formula_message(error: FormulaError, raw: object) -> str:
    return ui(
        f"check.formula.{error.kind}",
        value=excerpt(raw),
        dice=notation.MAX_DICE,
        sides=notation.MAX_SIDES,
        modifier=notation.MAX_MODIFIER,
        length=notation.MAX_LENGTH,
    )


def within(low: int, high: int) -> BeforeValidator:
    def read(raw: Any) -> int:
        if not low <= (value := whole(raw)) <= high:
            raise ValueError(ui("check.out_of_range", value=excerpt(raw), low=low, high=high))
        return value

    return BeforeValidator(read)


def read_by(reader: Callable[[Any], object], *kinds: str) -> PlainValidator:
    """A field of one of our own types, and the JSON kinds in which it may be written."""
    python = {"string": str, "number": float, "array": list, "object": dict}
    written: Any = python[kinds[0]]
    for kind in kinds[1:]:
        written |= python[kind]
    return PlainValidator(reader, json_schema_input_type=written)


def keyword(raw: Any) -> Any:
    return raw.strip().lower() if isinstance(raw, str) else raw


def _listed(raw: Any) -> Any:
    return [raw] if isinstance(raw, str) else raw


Word = Annotated[T, BeforeValidator(keyword)]
Many = Annotated[tuple[T, ...], Field(max_length=1_000), BeforeValidator(_listed)]
Text = Annotated[str, Field(min_length=1, max_length=MAX_TEXT), BeforeValidator(_text)]
Title = Annotated[str, Field(min_length=1, max_length=200), BeforeValidator(_text)]
Id = Annotated[str, BeforeValidator(_id)]
Flag = Annotated[bool, BeforeValidator(_flag)]
Bonus = Annotated[int, within(-1_000, 1_000)]
Amount = Annotated[int, within(0, 100_000)]
Positive = Annotated[int, within(1, 100_000)]
Count = Annotated[int, within(0, 100)]
Metres = Annotated[Fraction, read_by(distance, "number", "string")]
Notation = Annotated[Formula, read_by(read_formula, "string", "number")]

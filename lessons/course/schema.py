"""The JSON Schema of a lesson file. `python -m lessons.course.schema` rewrites it."""

import json
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from lessons.blocks.examples.registry import RULES, rule_class
from lessons.blocks.registry import BLOCK_TYPES, block_class
from lessons.course.lesson import LessonFile
from lessons.text.strings import CONTENT

SCHEMA_FILE = CONTENT / "lesson.schema.json"


class _Bare(GenerateJsonSchema):
    """Without titles, defaults and docstrings: those are written for developers, in English."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def default_schema(self, schema: Any) -> dict[str, Any]:
        return self.generate_inner(schema["schema"])


def _when(key: str, value: str, then: dict[str, Any]) -> dict[str, Any]:
    return {"if": {"properties": {key: {"const": value}}, "required": [key]}, "then": then}


def lesson_schema() -> dict[str, Any]:
    blocks = {name: block_class(name) for name in BLOCK_TYPES}
    rules = {name: rule_class(name) for name in RULES}
    models: list[type[BaseModel]] = [LessonFile, *blocks.values(), *rules.values()]
    refs, schema = models_json_schema([(m, "validation") for m in models], schema_generator=_Bare)
    definitions = schema["$defs"]
    for definition in definitions.values():
        definition.pop("description", None)
        if "rule" in definition.get("properties", {}):
            definition["properties"]["rule"] = {"enum": list(RULES)}
    definitions["Example"]["allOf"] = []
    for name, rule in rules.items():
        facts: dict[str, Any] = {key: {} for key in rule.ROLLED + rule.ODDS}
        expect = {"properties": facts, "additionalProperties": False}
        given = {"properties": {"given": refs[rule, "validation"], "expect": expect}}
        definitions["Example"]["allOf"].append(_when("rule", name, given))
    lesson = definitions.pop("LessonFile")
    lesson["properties"]["blocks"]["items"] = {
        "required": ["type"],
        "properties": {"type": {"enum": list(blocks)}},
        "allOf": [_when("type", name, refs[block, "validation"]) for name, block in blocks.items()],
    }
    return {"$schema": _Bare.schema_dialect, **lesson, "$defs": definitions}


if __name__ == "__main__":
    SCHEMA_FILE.write_text(json.dumps(lesson_schema(), indent=1) + "\n", encoding="utf-8")

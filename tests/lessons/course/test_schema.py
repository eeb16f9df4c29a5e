"""The JSON Schema that gives authors completion in their editor."""

import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from lessons.course.course import LESSON_FILES
from lessons.course.schema import SCHEMA_FILE, lesson_schema
from tests.checking import FIXTURES, example, lesson_text

SCHEMA = json.loads(SCHEMA_FILE.read_bytes())


def errors(text):
    return [
        error.message for error in Draft202012Validator(SCHEMA).iter_errors(yaml.safe_load(text))
    ]


def test_the_schema_file_is_current():
    Draft202012Validator.check_schema(SCHEMA)
    assert lesson_schema() == SCHEMA, "run `python -m lessons.course.schema`"


@pytest.mark.parametrize(
    "path", [*LESSON_FILES.values(), FIXTURES / "reported.yaml"], ids=lambda path: path.name
)
def test_good_lessons_validate(path):
    assert errors(path.read_bytes()) == []


@pytest.mark.parametrize(
    ("block", "named"),
    [
        (example(rule="dance"), "dance"),
        (example(given="{bonus: 5}"), "ac"),
        (example(given="{bonus: 5, ac: 15, cover: mur}"), "mur"),
        (example(expect="{hp: 3}"), "hp"),
        (example() + "    colour: red\n", "colour"),
        ("  - {type: poem, id: a}\n", "poem"),
    ],
    ids=["rule", "missing key", "word", "expectation", "unknown key", "block type"],
)
def test_wrong_lessons_do_not(block, named):
    (message,) = errors(lesson_text(block))
    assert f"'{named}'" in message

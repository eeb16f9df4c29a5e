"""A fight written once with its hero left open, and what it becomes for each of the five."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    BeforeValidator,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)
from pydantic_core import ErrorDetails, InitErrorDetails

from encounter.board import Terrain
from lessons.activities.grid.battlefield import MAX_CREATURES
from lessons.activities.grid.creatures import ANY_HERO, CreatureKeys
from lessons.parsing.fields import Model, Text, excerpt, keyword, keywords
from lessons.parsing.validation import not_among, one_of
from lessons.reference.heroes import Kit, heroes
from lessons.text.strings import ui

T = TypeVar("T")
Where = tuple[int | str, ...]
HEROES = ("brann", "ysel", "maud", "aldric", "runa")
DEFAULT_HERO = HEROES[0]
ABSENT = "absent"


def _or_absent(raw: Any, stated: ValidatorFunctionWrapHandler) -> Any:
    if isinstance(raw, dict):
        return stated(raw)
    if keyword(raw) != ABSENT:
        raise ValueError(ui("grid.check.casting.change"))
    return None


_Change = Annotated[
    CreatureKeys | None, WrapValidator(_or_absent, CreatureKeys | Literal["absent"])
]
Variants = Annotated[
    dict[Annotated[str, one_of(HEROES)], dict[str, _Change]], BeforeValidator(keywords)
]


def is_open(raw: Any) -> bool:
    """Whether a fight, as written, starts its creatures with `hero: any`."""
    creatures = keywords(raw).get("creatures") if isinstance(raw, dict) else None
    first = next(iter(creatures.values()), None) if isinstance(creatures, dict) else None
    # Not `keywords`, whose refusals would be placed on the fight instead of the creature.
    pairs = first.items() if isinstance(first, dict) else ()
    return any((keyword(key), keyword(value)) == ("hero", ANY_HERO) for key, value in pairs)


def _written(keys: CreatureKeys) -> dict[str, Any]:
    return {key: getattr(keys, key) for key in keys.model_fields_set}


def _on_top_of(kit: Kit, entry: dict[str, Any]) -> dict[str, Any]:
    """One list cannot replace five different kits, so it adds to each."""
    added: dict[str, Any] = {}
    for key in entry.keys() & Kit.model_fields.keys():
        own, more = getattr(kit, key), entry[key]
        added[key] = own | more if key == "supplies" else (*own, *(m for m in more if m not in own))
    return entry | added


def _refused(where: Where, message: str) -> InitErrorDetails:
    return {"type": "value_error", "loc": where, "input": None, "ctx": {"error": message}}


def _cause(error: ErrorDetails) -> str:
    """Each key is sound on its own, so a variant can only break a rule or a limit."""
    if error["type"] == "too_long":
        return ui("check.too_long", limit=error["ctx"]["max_length"])
    return str(error["ctx"]["error"]) if error["type"] == "value_error" else ui("grid.check.sides")


def _raise(errors: list[InitErrorDetails]) -> None:
    """Unlike a `ValueError`, this gives each problem its own line of the file."""
    if errors:
        raise ValidationError.from_exception_data("Casting", errors)


class Casting(Model):
    """The keys of an open fight that depend on its hero."""

    map: Text
    creatures: Annotated[dict[str, CreatureKeys], Field(max_length=MAX_CREATURES)]
    variants: Variants = Field(default_factory=dict)

    @property
    def _you(self) -> str:
        return next(iter(self.creatures))

    @model_validator(mode="after")
    def _castable(self) -> Self:
        _raise([*self._stray_changes()] or [*self._doubles()])
        return self

    def _stray_changes(self) -> Iterator[InitErrorDetails]:
        for hero, changes in self.variants.items():
            for token, change in changes.items():
                where = ("variants", hero, token)
                if token not in self.creatures:
                    yield _refused(where, not_among(token, map(excerpt, self.creatures)))
                elif token == self._you and (not change or change.hero or change.monster):
                    yield _refused(where, ui("grid.check.casting.you"))

    def _doubles(self) -> Iterator[InitErrorDetails]:
        for hero in HEROES:
            for token, entry in self._cast(hero).items():
                if token != self._you and entry.get("hero") == hero:
                    message = ui("grid.check.casting.double", name=heroes()[hero].name, id=hero)
                    yield _refused(self._blamed(hero, ("creatures", token)), message)

    def _cast(self, hero: str) -> dict[str, dict[str, Any]]:
        cast = {token: _written(keys) for token, keys in self.creatures.items()}
        for token, change in self.variants.get(hero, {}).items():
            if change is None:
                del cast[token]
            else:
                kept = {} if change.hero or change.monster else cast[token]
                cast[token] = kept | _written(change)
        you = cast[self._you] | {"hero": hero}
        return cast | {self._you: _on_top_of(heroes()[hero].kit, you) if you.get("kit") else you}

    def _blamed(self, hero: str, where: Where) -> Where:
        """A creature that this hero's variant changes is reported there."""
        match where:
            case ("creatures", str(token), *rest) if token in self.variants.get(hero, {}):
                return ("variants", hero, token, *rest)
        return where

    def _explained(self, failures: dict[str, list[ErrorDetails]]) -> Iterator[InitErrorDetails]:
        """Each problem is said once, and names its heroes unless all five have it."""
        shared = Counter((e["loc"], e["msg"]) for errors in failures.values() for e in errors)
        names: defaultdict[tuple[Where, str], list[str]] = defaultdict(list)
        for hero, errors in failures.items():
            for error in errors:
                where, context = error["loc"], error.get("ctx", {})
                if shared[where, error["msg"]] < len(HEROES):
                    names[self._blamed(hero, where), _cause(error)].append(heroes()[hero].name)
                elif hero == DEFAULT_HERO:
                    yield {
                        "type": error["type"],
                        "loc": where,
                        "input": error["input"],
                        "ctx": context,
                    }
        for (where, cause), who in names.items():
            yield _refused(where, ui("grid.check.casting.with", name=", ".join(who), cause=cause))

    def each(self, read: Callable[[dict[str, Any]], T]) -> dict[str, T]:
        """By hero, what `read` makes of the `map` and `creatures` that this hero meets."""
        found, failures = {}, {}
        for hero in HEROES:
            cast = self._cast(hero)
            gone = self.creatures.keys() - cast.keys()
            ground = "".join(Terrain.FLOOR if cell in gone else cell for cell in self.map)
            try:
                found[hero] = read({"map": ground, "creatures": cast})
            except ValidationError as error:
                failures[hero] = error.errors()
        _raise([*self._explained(failures)])
        return found

"""A learner's progress: JSON values under keys that start with permanent block ids."""

from typing import Any


class Progress:
    def __init__(self) -> None:
        self.entries: dict[str, Any] = {}

    def get(self, key: str) -> Any:
        return self.entries.get(key)

    def put(self, key: str, value: Any) -> None:
        self.entries[key] = value

    def under(self, prefix: str) -> dict[str, Any]:
        return {key: value for key, value in self.entries.items() if key.startswith(prefix)}

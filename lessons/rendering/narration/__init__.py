"""A resolver's trace, told in French. Screen, projector and paper all say the same thing."""

from lessons.rendering.narration import health, rolls  # noqa: F401 (each registers its events)

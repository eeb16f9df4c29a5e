"""The order of the path « Prêt pour samedi »."""

from lessons.course.route import route


def beat_ids() -> tuple[str, ...]:
    return tuple(screen.id for screen in route("express").screens)

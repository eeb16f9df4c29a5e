"""Help in three steps: a hint, the rule, the solution."""

from lessons.rendering.prose import led, say
from lessons.text.markup import Child

HELP = ("hint", "rule", "solution")


def help_shown(level: int, hint: str, rule: str) -> Child:
    steps = zip(HELP[:level], (hint, rule), strict=False)
    return [led("help", say(f"quiz.help.{name}"), text) for name, text in steps]

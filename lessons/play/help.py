"""Help in three steps: a hint, the rule, the solution."""

from lessons.rendering.prose import inline, say
from lessons.text.markup import Child, tag

HELP = ("hint", "rule", "solution")


def help_shown(level: int, hint: str, rule: str) -> Child:
    steps = zip(HELP[:level], (hint, rule), strict=False)
    return [tag("p.help", say(f"quiz.help.{name}"), " ", inline(text)) for name, text in steps]

"""One drawing for the page and for the saved file.

Each part names the facts (see `Moment.facts`) under which it shows: `"tab:turn !rage"` is both of
two, the second denied. The page draws the parts that hold. The file holds them all, with their
facts, and its script only hides and shows them: it writes no sentence.
"""

from markupsafe import Markup

from lessons.activities.table.moment import Moment
from lessons.rendering.drawings.art import icon
from lessons.text.markup import Child, tag


class Screen:
    def __init__(self, moment: Moment | None) -> None:
        """With no moment, it draws for the file."""
        self.for_file = moment is None
        self._facts = moment.facts if moment else frozenset()
        self._numbers = moment.numbers if moment else {}

    def __eq__(self, other: object) -> bool:
        """Two that hold the same facts and numbers draw the same."""
        return isinstance(other, Screen) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((self._facts, *self._numbers.values()))

    def _holds(self, facts: str) -> bool:
        return all(
            (fact.removeprefix("!") in self._facts) != fact.startswith("!")
            for fact in facts.split()
        )

    def when(self, facts: str, name: str, *children: Child, **attributes: object) -> Markup | None:
        """Children that come from a generator are not even built when they do not show."""
        if self.for_file:
            return tag(name, children, data_when=facts, **attributes)
        return tag(name, children, **attributes) if self._holds(facts) else None

    def number(self, name: str) -> Markup:
        if self.for_file:
            return tag("span", data_number=name)
        return tag("span", self._numbers.get(name))

    def gauge(self, name: str, most: int) -> Markup:
        value = {"data_number": name} if self.for_file else {"value": self._numbers[name]}
        return tag("progress", max=most, aria_hidden="true", **value)

    def key(
        self, do: str, look: str, *label: Child, lit: str = "", when: str = ""
    ) -> Markup | None:
        """A button, which is pressed in while the facts of `lit` hold."""
        attributes = {"type": "button", "data_do": do}
        if lit and self.for_file:
            attributes["data_lit"] = lit
        elif lit:
            attributes["aria_pressed"] = str(self._holds(lit)).lower()
        name = f"button.{look}"
        return (
            self.when(when, name, label, **attributes) if when else tag(name, label, **attributes)
        )

    def toggle(self, do: str, look: str, *label: Child, when: str = "") -> Markup | None:
        """A box to tick. Its name is also the fact that it is ticked."""
        return self.key(do, look, label, tag("span.box", icon("icon-check")), lit=do, when=when)


def line(symbol: str, *words: Child) -> Markup:
    return tag("p.line", icon(symbol), tag("span", words))


def aloud(words: Child) -> Markup:
    return tag("p.line.spoken", icon("icon-say"), tag("span", words))

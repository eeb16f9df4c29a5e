"""A learner at one exercise, through its presses alone."""

import json

from lessons.play.protocol import Context
from lessons.text.typed import TypingError
from tests.pages import pressed


class Learner:
    """One who comes back with `stored` meets other dice, which must change nothing shown."""

    def __init__(self, exercise, stored=None):
        self.exercise = exercise
        self.play = exercise.open({exercise.id: stored}, Context(seed=1 if stored is None else 2))

    def pick(self, name, value):
        self.play = pressed(self.play, "change", **{name: value})

    def make(self, move, dice="", guess=""):
        self.play = pressed(self.play, move, dice=dice, guess=guess)
        if self.play.refused:
            raise TypingError(self.play.refused)

    @property
    def state(self):
        return self.play.run.state

    @property
    def turns(self):
        return self.play.run.turns

    def stored(self):
        return json.loads(json.dumps(self.play.saved[self.exercise.id]))

    def view(self):
        return [self.play.view[slot] for slot in ("stage", "report", "chances")]

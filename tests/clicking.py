"""A projection with neither Streamlit nor a browser, driven by the clicker."""

import re

from tests.pages import Tab, buttons_of, plain


class Wall(Tab):
    def __init__(self, page, /, **query):
        super().__init__(page, {"projection": "1", **query}, store=None)
        (self.key,) = self.views

    def click(self, name="next", /, **fields):
        self.press(self.key, name, **fields)
        return self.slide

    @property
    def html_of_slide(self):
        return self.views[self.key]["slide"]

    @property
    def slide(self):
        return plain(self.html_of_slide)

    @property
    def place(self):
        """The slide's index, and the number of slides."""
        found = re.search(r'data-slide="(\d+)" data-slides="(\d+)"', self.views[self.key]["turns"])
        return int(found[1]), int(found[2])

    def reloaded(self):
        """On a server that has never seen this tab."""
        return Wall(self.page, **self.query)

    def walk(self):
        """Stops on every slide, answer and roll."""
        yield self
        while "next" in buttons_of(self.views[self.key]):
            self.click()
            yield self

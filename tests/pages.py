"""A tab on the app with neither Streamlit nor a browser: the test plays the page script."""

import html
import json
import re
from html.parser import HTMLParser
from pathlib import Path

from widgets.exchange import Exchange

ROOT = Path(__file__).parent.parent


def plain(text):
    """Visible words, with ordinary spaces and apostrophes."""
    text = re.sub(r'<span class="definition".*?</span>', "", text)
    text = re.sub(r'<span class="glued">(.*?)</span>', r"\1", text)
    text = re.sub(r"</?(strong|em|b|button)\b[^>]*>", "", text)
    text = html.unescape(re.sub(r"<[^>]+>", " ", text))
    return " ".join(text.replace("’", "'").replace("\u2060", "").split())


class _Controls(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.values, self.buttons, self._menu, self._area = {}, [], None, None
        self.feed(markup)

    def handle_data(self, data):
        if self._area is not None:
            self._area.append(data.removeprefix("\n"))
            self._area = None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "textarea" and "name" in attrs:
            self._area = self.values[attrs["name"]] = []
        elif tag == "button" and "data-do" in attrs:
            self.buttons.append(attrs["data-do"])
        elif tag == "select":
            self._menu = self.values[attrs["name"]] = []
        elif tag == "option" and "selected" in attrs:
            self._menu.append(attrs["value"])
        elif tag == "input" and "name" in attrs:
            given = self.values.setdefault(attrs["name"], [])
            if attrs["type"] == "text" or "checked" in attrs:
                given.append(attrs["value"])


def fields_of(view):
    """What a press brings when the learner has touched nothing."""
    return {
        name: ",".join(given) for name, given in _Controls("".join(view.values())).values.items()
    }


def buttons_of(view):
    return _Controls("".join(view.values())).buttons


def pressed(play, name, **fields):
    return play.press(name, fields_of(play.view) | fields)


def document(entries):
    stamped = {key: [1, value] for key, value in entries.items()}
    return json.dumps({"version": 1, "erased": 0, "entries": stamped})


def entries_of(store):
    return {key: value for key, (_, value) in json.loads(store)["entries"].items()}


class Tab:
    """`store` is the text of localStorage; with `None`, it has not reached the server yet."""

    def __init__(self, page="", query=(), store="null"):
        self.exchange, self.requests, self.seen = Exchange("http://localhost"), 0, 0
        self.html, self.views, self.positions, self.saved = "", {}, {}, {}
        self.visit(page, **dict(query))
        if store is not None:
            self.send(store=store)

    def _draw(self):
        visit = self.exchange.visit
        if destination := visit.take_destination():
            self.visit(destination.page, **destination.query)
            return
        self.reply = reply = json.loads(json.dumps(self.exchange.reply()))
        if (query := visit.take_new_query()) is not None:
            self.query = query
        if "page" in reply:
            self.html, self.views = reply["page"]["html"], {}
        for key, form in reply.get("forms", {}).items():
            self.positions[key] = form["position"]
            self.views[key] = self.views.get(key, {}) | form.get("slots", {})
        self.saved |= {k: v for k, (_, v) in (reply["unsaved"] or {}).get("entries", {}).items()}
        self.seen = reply["number"]
        assert "rencontré une erreur" not in self.markup

    def visit(self, page, /, **query):
        self.page, self.query = page, query
        self.exchange.open(page, query)
        self._draw()
        return self

    def numbered(self, **request):
        self.requests += 1
        return {"number": self.requests, **request}

    def request(self, key, name, /, **fields):
        fields = fields_of(self.views[key]) | fields
        return self.numbered(form=key, position=self.positions[key], name=name, fields=fields)

    def send(self, *requests, **message):
        known = {"visit": self.reply["visit"], "seen": self.seen, "requests": list(requests)}
        self.exchange.hear(known | message)
        self._draw()
        return self

    def follow(self, href):
        return self.send(self.numbered(go=href))

    def press(self, key, name, /, **fields):
        """The words of the form, afterwards."""
        assert name in ("change", "upload", *buttons_of(self.views[key])), name
        self.send(self.request(key, name, **fields))
        return self.shown(key) if key in self.views else ""

    def shown(self, key):
        return plain(" ".join(self.views[key].values()))

    @property
    def markup(self):
        def filled(form):
            return " ".join(self.views.get(html.unescape(form[1]), {}).values())

        return re.sub('<form data-form="(.*?)"></form>', filled, self.html)

    @property
    def words(self):
        return plain(self.markup)


def open_page(page, /, **query):
    return Tab(page, query)

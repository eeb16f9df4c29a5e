"""The app under Streamlit's AppTest."""

import html
import json
import re
from pathlib import Path

from streamlit.testing.v1 import AppTest
from streamlit.util import calc_hash

ROOT = Path(__file__).parent.parent


def plain(text):
    """Visible words, with ordinary spaces and apostrophes."""
    text = re.sub(r'<span class="definition".*?</span>', "", text)
    text = re.sub(r'<span class="glued">(.*?)</span>', r"\1", text)
    text = re.sub(r"</?(strong|em|b|button)\b[^>]*>", "", text)
    text = html.unescape(re.sub(r"<[^>]+>", " ", text))
    return " ".join(text.replace("’", "'").replace("\u2060", "").split())


def visit(app, page):
    app._page_hash = calc_hash(page or "accueil")  # `switch_page` refuses callable pages
    app.run()
    assert not app.exception
    return app


def open_page(page, **query):
    app = AppTest.from_file(str(ROOT / "app.py"), default_timeout=60).run()
    app.query_params.update(query)
    return visit(app, page)


def seats(app):
    """The HTML of each question, puzzle and fight, which only a browser puts in its place."""
    found = {}
    for component in app.get("bidi_component"):
        found |= json.loads(json.loads(component.proto.json).get("seats", "{}"))
    return {key: " ".join(seat["slots"].values()) for key, seat in found.items()}


def words(app):
    return plain(" ".join([*(element.value for element in app.markdown), *seats(app).values()]))


def press(app, block_id, move, dice=None):
    if dice is not None:
        app.text_input(key=f"field--{block_id}--dice").set_value(dice)
    app.button(key=f"move--{block_id}--{move}").click().run()
    assert not app.exception
    return words(app)

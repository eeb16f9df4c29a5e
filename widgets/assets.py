"""What a browser gets once: the page script, the stylesheets, the art, and its own words."""

import json
import re
import zlib
from base64 import b64encode
from functools import cache
from pathlib import Path

from lessons.rendering.drawings.art import sprite
from lessons.text.french import typeset
from lessons.text.strings import ROOT, catalogue

_HERE = Path(__file__).parent
BUNDLE = _HERE / "bundle.js"
_FOR_SLIDES = "glyphs.svg"


def _sheets(folder: Path, pattern: str) -> str:
    text = "".join(file.read_text(encoding="utf-8") for file in sorted(folder.glob(pattern)))
    return re.sub(r"(?s)/\*.*?\*/", "", text)


@cache
def assets() -> dict[str, object]:
    book, screen = ROOT / "lessons" / "rendering" / "assets", _HERE / "styles"
    words = catalogue("browser").items()
    return {
        "script": BUNDLE.read_text(encoding="utf-8"),
        "styles": _sheets(book, "*.css") + _sheets(screen, "[0-9]*.css"),
        "art": sprite().replace(sprite(_FOR_SLIDES), ""),
        "words": {key.removeprefix("browser."): typeset(text) for key, text in words},
    }


@cache
def packed_assets() -> str:
    """A quarter of the size, since the websocket compresses nothing. `stub.js` unpacks it."""
    return b64encode(zlib.compress(json.dumps(assets(), ensure_ascii=False).encode(), 9)).decode()


@cache
def slide_assets() -> dict[str, str]:
    """Only a projection is sent these, so that a pupil's phone need not wait for them."""
    return {"styles": _sheets(_HERE / "styles", "slides*.css"), "art": sprite(_FOR_SLIDES)}

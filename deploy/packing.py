"""Lighter copies of what a browser fetches from Streamlit, for nginx to serve in its place."""

import re
from importlib.metadata import distribution
from itertools import chain
from pathlib import Path

import brotli
from fontTools.subset import Subsetter
from fontTools.ttLib import TTFont

SITE = Path(str(distribution("streamlit").locate_file("streamlit/static")))
# Any other character, in a pupil's name for instance, is drawn in the device's own font.
LETTERS = frozenset(
    chain(
        range(0x20, 0x100),  # Latin-1
        map(ord, "ŒœŸ€"),
        range(0x2000, 0x2080),  # punctuation, superscripts
        range(0x2190, 0x2300),  # arrows, mathematics
        range(0x25A0, 0x27C0),  # shapes, ticks
    )
)
_NAME_RECORDS = (1, 3, 4, 6)  # in which a font's name stands


def first_visit() -> set[Path]:
    """The page's scripts and stylesheet, the code for components, and all that these import."""
    page = (SITE / "index.html").read_text(encoding="utf-8")
    waiting = [SITE / path for path in re.findall(r'"\./(static/(?:js|css)/[^"]+)"', page)]
    waiting += SITE.glob("static/js/BidiComponent.*.js")
    found = set[Path]()
    while waiting:
        if (file := waiting.pop()) not in found:
            found.add(file)
            imports = re.findall(r'(?:from|import)"\./([^"]+\.js)"', file.read_text("utf-8"))
            waiting += map(file.with_name, imports)
    return found


def _cut_font(whole: Path, cut: Path) -> None:
    """The Open Font License lets a changed font keep its notices, but not the name « Source »."""
    subsetter = Subsetter()
    subsetter.options.layout_features += ["tnum"]
    subsetter.options.name_IDs += [13, 14]  # the licence
    subsetter.populate(unicodes=LETTERS)
    with TTFont(whole) as font:
        subsetter.subset(font)
        for record in font["name"].names:
            if record.nameID in _NAME_RECORDS or record.nameID > 255:  # or that of an instance
                record.string = str(record).replace("Source", "Cours")
        font.save(cut)


def pack(folder: Path) -> None:
    """Each file under its own name, in `brotli/` or `fonts/`. It takes several seconds."""
    for name in ("brotli", "fonts"):
        (folder / name).mkdir()
    for file in first_visit():
        (folder / "brotli" / file.name).write_bytes(brotli.compress(file.read_bytes()))
    for file in SITE.glob("static/media/SourceS*.woff2"):  # Sans and Serif
        _cut_font(file, folder / "fonts" / file.name)
    for path in (folder, *folder.rglob("*")):  # started by root, nginx reads as nobody
        path.chmod(0o755 if path.is_dir() else 0o644)

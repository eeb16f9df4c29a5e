"""What a browser downloads uses nothing that our oldest ones lack.

The oldest are the bundle's `--target`. First versions are those of MDN's compatibility tables.
This reads minified text, so it knows a list of features, and is no proof.
"""

import json
import re
from typing import NamedTuple

import pytest

from deploy.packing import first_visit
from tests.pages import ROOT

TARGET = re.search(
    r"--target=(\S+)", json.loads((ROOT / "package.json").read_bytes())["scripts"]["bundle"]
)
OLDEST = {name: float(version) for name, version in re.findall(r"([a-z]+)([\d.]+)", TARGET[1])}


class Feature(NamedTuple):
    firefox: float
    safari: float
    chrome: float
    use: str
    sample: str
    guard: str | None = None  # in the same file, it shows that the code can do without


HELPERS = "map|filter|find|some|every|reduce|flatMap|forEach|toArray|take|drop"
FEATURES = {
    "iterator helpers": Feature(
        131,
        18.4,
        122,
        rf"\.(values|keys|entries)\(\)\.({HELPERS})\(|\bIterator\.\w",
        "e.keys().toArray()",
    ),
    "the v flag": Feature(
        116, 17, 112, r"""[`"'/],[`"'][gimsy]*v[gimsy]*[`"']\)""", "RegExp(`%`,`gv`)"
    ),
    "withResolvers": Feature(
        121,
        17.4,
        119,
        r"Promise\.withResolvers\(",
        "Promise.withResolvers()",
        r"Promise\.withResolvers=",
    ),
    "checkVisibility": Feature(
        106, 17.4, 105, r"\.checkVisibility\(", "e.checkVisibility()", r"checkVisibility(.in |!=)"
    ),
    "set methods": Feature(
        127, 17, 122, r"\.(symmetricDifference|isSubsetOf|isDisjointFrom)\(", "a.isSubsetOf(b)"
    ),
    "groupBy": Feature(119, 17.4, 117, r"\b(Object|Map)\.groupBy\(", "Object.groupBy(a,b)"),
    "Promise.try": Feature(134, 18.2, 128, r"\bPromise\.try\(", "Promise.try(f)"),
    "URL.parse": Feature(126, 18, 126, r"\bURL\.parse\(", "URL.parse(a)"),
    "URL.canParse": Feature(115, 17, 120, r"\bURL\.canParse\(", "URL.canParse(a)"),
    "AbortSignal.any": Feature(124, 17.4, 116, r"\bAbortSignal\.any\(", "AbortSignal.any(a)"),
    "Array.fromAsync": Feature(115, 16.4, 121, r"\bArray\.fromAsync\(", "Array.fromAsync(a)"),
    "RegExp.escape": Feature(134, 18.2, 136, r"\bRegExp\.escape\(", "RegExp.escape(a)"),
    "base64 arrays": Feature(
        133, 18.2, 140, r"Uint8Array\.from(Base64|Hex)\(", "Uint8Array.fromHex(a)"
    ),
}


def lacking(script, oldest):
    return [
        name
        for name, feature in FEATURES.items()
        if any(getattr(feature, browser) > version for browser, version in oldest.items())
        and re.search(feature.use, script)
        and not (feature.guard and re.search(feature.guard, script))
    ]


def downloaded():
    """Streamlit's entry, its component's chunk, all that they import at once, and our script."""
    files = [*first_visit(), ROOT / "widgets" / "bundle.js"]
    return {file: file.read_text("utf-8") for file in files if file.suffix == ".js"}


def test_nothing_downloaded_is_too_new():
    scripts = downloaded()
    assert OLDEST.keys() == {"firefox", "safari", "chrome"}
    assert sum(map(len, scripts.values())) > 1_000_000
    assert {
        file.name: found for file, text in scripts.items() if (found := lacking(text, OLDEST))
    } == {}


@pytest.mark.parametrize("name", FEATURES)
def test_each_feature_is_recognised(name):
    assert lacking(FEATURES[name].sample, {"safari": 16}) == [name]

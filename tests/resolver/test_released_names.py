"""A program written against the released `resolver/` still runs."""

import json

from tests.checking import FIXTURES
from tests.signatures import public_names

RELEASED = json.loads((FIXTURES / "released-4cf9992" / "resolver.json").read_bytes())


def takes_the_same_calls(released, now):
    """Old parameters keep their name, kind and order; a new one is optional and comes last."""
    old, new = released.split(), (now or "").split()
    kept = all(after in (before, f"{before}=") for before, after in zip(old, new, strict=False))
    return kept and len(new) >= len(old) and all(added.endswith("=") for added in new[len(old) :])


def test_every_released_name_is_still_there():
    assert RELEASED.keys() - public_names().keys() == set()


def test_every_released_call_still_works():
    now = public_names()
    called = {name: parameters for name, parameters in RELEASED.items() if parameters is not None}
    assert [name for name in called if not takes_the_same_calls(called[name], now[name])] == []

"""Seeded random input, the same on every run. `FUZZ=50 pytest …` tries fifty times as much."""

import os

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st


def fuzz(examples):
    return settings(
        max_examples=examples * int(os.environ.get("FUZZ", "1")),
        derandomize=True,
        deadline=None,
        database=None,
        phases=[Phase.explicit, Phase.generate],  # the examples are short; shrinking is slow
        suppress_health_check=list(HealthCheck),
    )


def made_of(*pieces):
    """Mostly the parser's own vocabulary, which plain random text would never reach."""
    odd = [" ", "\u00a0", "\n", "\0", "²", "½", "٣", "３", "−", "{", "<", "ﷺ", "9" * 40]
    own = st.sampled_from(pieces)
    mixed = own | st.sampled_from(odd) | st.characters(codec="utf-8")
    return (st.lists(own, max_size=7) | st.lists(mixed, max_size=10)).map("".join)

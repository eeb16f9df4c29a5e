"""How a measure is set beside its baseline."""

from collections.abc import Sequence
from statistics import median


def ratio(ours: Sequence[float], floor: Sequence[float]) -> str:
    """The median of the runs' ratios, and their range."""
    ratios = [one / base for one, base in zip(ours, floor, strict=True)]
    return f"{median(ratios):.2f}x, {min(ratios):.2f} to {max(ratios):.2f}"


def against(ours: Sequence[float], floor: Sequence[float]) -> str:
    """Our median time, then its ratio."""
    return f"{median(ours) * 1e3:.1f} ms ({ratio(ours, floor)})"

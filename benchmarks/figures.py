"""How a measure is set beside its baseline."""

from collections.abc import Sequence
from statistics import median


def against(ours: Sequence[float], floor: Sequence[float]) -> str:
    """Our median, then the median of the runs' ratios, and their range."""
    ratios = [one / base for one, base in zip(ours, floor, strict=True)]
    spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
    return f"{median(ours) * 1e3:.1f} ms ({median(ratios):.2f}x, {spread})"

"""The median of a few numbers. NumPy's has a large overhead, and `statistics` is slow to load."""

from collections.abc import Iterable


def median(numbers: Iterable[float]) -> float:
    """The middle one, or the mean of the middle two."""
    ordered = sorted(numbers)
    return (ordered[len(ordered) // 2] + ordered[(len(ordered) - 1) // 2]) / 2

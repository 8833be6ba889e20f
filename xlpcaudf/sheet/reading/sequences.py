"""What a row or a column of numbers is like: whole, in order, evenly spaced, or years."""

import numpy as np

from xlpcaudf.core.arrays import Floats

YEARS = 1900, 2100
NEARLY = 0.05  # of the span, off a straight line


def is_ordered(row: Floats) -> bool:
    steps = row[1:] - row[:-1]
    return len(row) > 1 and bool((steps > 0).all() or (steps < 0).all())


def is_sorted(values: Floats) -> bool:
    """Rising or falling. Unlike in `is_ordered`, a value may repeat."""
    steps = np.diff(values)
    return bool(steps.any() and (steps.min() >= 0 or steps.max() <= 0))


def are_whole(values: Floats) -> bool:
    return bool((values == np.floor(values)).all())


def are_years(values: Floats) -> bool:
    return bool(YEARS[0] <= values.min() and values.max() <= YEARS[1]) and are_whole(values)


def is_even(row: Floats, tolerance: float = 1e-9) -> bool:
    if not is_ordered(row):
        return False
    return bool(
        np.abs(row - np.linspace(row[0], row[-1], len(row))).max() <= tolerance * abs(row[-1] - row[0])
    )

"""Telling an axis of wavelengths, which shows that the samples are the other way round."""

import re

import numpy as np

from xlpcaudf.core.arrays import Floats
from xlpcaudf.sheet.reading.cells import DOUBTFUL, TEXT, Cells
from xlpcaudf.sheet.reading.sequences import NEARLY, is_even, is_ordered
from xlpcaudf.sheet.reading.vocabulary import AXIS, IDENTIFIER, spaced

SPECTRAL = 150, 15_000  # From the ultraviolet in nanometres to the near infrared in wavenumbers.
YEARS = 1600, 2100
FEWEST_POINTS = 10
SMOOTH = 0.25  # Of a standard deviation: the usual step of a curve. Independent values step by about 1.


def is_axis(values: Floats, heading: str, names: list[str], others: Floats) -> bool:
    """Whether a first column is an axis, beside other columns that have these names and values."""
    if not (is_ordered(values[:FEWEST_POINTS]) and is_ordered(values)):
        return False
    if AXIS.search(spaced(heading)):
        return len(values) >= FEWEST_POINTS // 2
    low, high = values.min(), values.max()
    is_spectral = SPECTRAL[0] <= low and high <= SPECTRAL[1] and not YEARS[0] <= low <= high <= YEARS[1]
    if len(values) < FEWEST_POINTS or not (is_spectral and is_even(values, NEARLY)):
        return False
    stems = {re.sub(r"\d+", "", name) for name in names}
    steps = np.nan_to_num(np.abs(np.diff(others, axis=0))).mean(axis=0)
    is_smooth = (steps <= SMOOTH * np.nan_to_num(others).std(axis=0)).all()
    sizes = np.nan_to_num(np.abs(others)).mean(axis=0)
    are_alike = (
        len(names) >= FEWEST_POINTS // 2 and len(values) > FEWEST_POINTS + 2 and sizes.max() < 5 * sizes.min()
    )
    # Steps of 1 are more often a counter.
    return bool(
        is_smooth or ((are_alike or 3 * len(stems) <= len(names)) and abs(values[1] - values[0]) != 1)
    )


def names_variables(cells: Cells, row: int) -> bool:
    """Whether a transposed range starts with numbers that name its variables: an axis, or their IDs."""
    kinds, corner = cells.kinds[row], cells.text(row, 0)
    numbers = cells.numbers[row, kinds >= DOUBTFUL]
    if kinds[0] >= DOUBTFUL or len(numbers) < FEWEST_POINTS // 2:
        return False
    has_labels = (cells.kinds[row + 1 :, np.argmax(kinds >= DOUBTFUL) - 1] == TEXT).any()
    return bool(
        IDENTIFIER.fullmatch(corner) or AXIS.search(spaced(corner)) or (has_labels and is_ordered(numbers))
    )

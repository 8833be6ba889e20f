"""Whether a first row of numbers, such as years or wavelengths, may really be headings."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from xlpcaudf.core.arrays import Floats
from xlpcaudf.sheet.reading.sequences import NEARLY, are_whole, are_years, is_even, is_ordered

FEWEST_YEARS = 4
LOOKED_AT = 200  # rows


def may_be_headings(values: Floats, odd_label: bool | None = None) -> bool:
    """Each sign counts only if the rows below do not show it too, as they would in a sorted table.

    `odd_label` says whether the row's label is unlike the others. It is None if the rows have no labels.
    """
    present = ~np.isnan(values[0])
    first, below = values[0, present], values[1:LOOKED_AT, present]
    if not len(below) or len(first) < 2:
        return False
    if is_ordered(first) and _is_a_scale(first, below):
        return True
    if len(below) < 4:
        return bool(odd_label) and is_ordered(first)
    signs = [
        is_ordered(first) and 2 * sum(map(is_ordered, below[:20])) < len(below[:20]),
        are_whole(first) and 10 * (below % 1 > 0).any(axis=1).sum() >= 9 * len(below),
        _is_outside(first, below),
    ]
    # Most tables whose rows have labels have headings too, so there it takes less to raise the question.
    return all(signs) and len(first) > 2 if odd_label is None else sum(signs) + odd_label >= 2


def is_second_heading(values: Floats, odd_label: bool | None) -> bool:
    """Whether a row under headings gives each column's year, or its number."""
    first, below = values[0], values[1:LOOKED_AT]
    if len(first) < 3 or not len(below) or not are_whole(first):
        return False
    if are_years(first):
        return not any(map(are_years, below[:3]))
    return _counts(first) and (bool(odd_label) or (_is_outside(first, below) and len(below) >= 4))


def are_years_in_turn(row: Floats, below: Floats) -> bool:
    """Whether a row is plainly headings: one year after another, over rows that are no years."""
    present = ~np.isnan(row)
    years = row[present]
    is_run = len(years) >= FEWEST_YEARS and is_even(years) and abs(years[1] - years[0]) == 1
    return is_run and are_years(years) and not any(are_years(each[present]) for each in below[:3])


def are_groups(names: Sequence[object]) -> bool:
    """Whether they are two or more names, nearly all of them repeated."""
    repeated = [count for count in Counter(names).values() if count > 1]
    return "" not in names and len(repeated) > 1 and 5 * sum(repeated) >= 4 * len(names)


def are_coded_groups(codes: Floats, others: Floats) -> bool:
    """Whether they are groups such as 0, 0, 0, 1, 1, 1, beside five or more measurements with decimals."""
    if len(codes) < 6 or len(others) < 5 or not are_whole(codes) or codes.max() > len(codes):
        return False
    has_decimals = (others[:LOOKED_AT] > np.floor(others[:LOOKED_AT])).mean() > 0.7
    return bool(has_decimals and are_groups(codes.tolist()) and 3 * len(set(codes)) <= len(codes))


def _is_a_scale(first: Floats, below: Floats) -> bool:
    second = below[0]
    return (
        (are_years(first) and not (is_ordered(second) and are_years(second)))
        or (len(first) >= 6 and is_even(first) and not is_even(second))
        or (_counts(first) and not _counts(second) and _has_decimals(below))
        or _is_a_scale_apart(first, below)
    )


def _is_a_scale_apart(first: Floats, below: Floats) -> bool:
    if len(first) < 3 or len(below) < 4:
        return False
    if is_even(first):
        return _is_outside(first, below) and not (is_even(below[0]) and _is_outside(below[0], below[1:]))
    nearly_even = len(first) >= 10 and is_even(first, NEARLY) and not is_even(below[0], NEARLY)
    return nearly_even and _is_outside(first, below)


def _counts(row: Floats) -> bool:
    return row[0] in (0, 1) and bool((np.diff(row) == 1).all())


def _has_decimals(below: Floats) -> bool:
    """Two numbers count by chance too often, so there both columns must have decimals."""
    decimals = (below % 1 > 0).any(axis=0)
    return bool(decimals.all() if below.shape[1] < 3 else decimals.any())


def _is_outside(row: Floats, below: Floats) -> bool:
    return bool(((row < np.fmin.reduce(below)) | (row > np.fmax.reduce(below))).all())

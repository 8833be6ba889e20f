"""Telling codes for categories, such as 1, 2, 3 for a site, from measurements and ratings.

Small whole numbers are common in ordinary tables. So they are doubted only where they are the odd ones out.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from xlpcaudf.core.arrays import Floats, Mask
from xlpcaudf.sheet.reading.cells import spread_over
from xlpcaudf.sheet.reading.reading import Reading
from xlpcaudf.sheet.reading.sequences import is_sorted
from xlpcaudf.sheet.reading.vocabulary import CATEGORY, COUNT, SEX, TARGET, spaced

LOOKED_AT = 1000  # rows
FEWEST_ROWS, MANY_ROWS = 8, 20  # with a word in the heading, and without
FEWEST_MEASUREMENTS, FEWEST_RATINGS = 5, 8
MOST_CODES = 12  # a variable with no more values than this may be groups that are coded as numbers
RATINGS = range(4, 12)  # the top of a scale
OVERALL = 10  # A single question may well ask for a mark out of ten.


def coded_columns(found: Reading) -> list[int]:
    variables = found.roles.variables
    if len(variables) <= FEWEST_MEASUREMENTS or len(found.rows) < FEWEST_ROWS or not found.starts_whole.any():
        return []
    values = found.values[spread_over(np.arange(len(found.rows)), LOOKED_AT)]
    whole = ~(values > np.floor(values)).any(axis=0) & (np.fmin.reduce(values) >= 0)
    tops = np.where(whole, np.fmax.reduce(values), np.inf)
    if (rated := _ratings(tops)).any():
        coded = _beside_ratings(found, values, tops, rated)
    else:
        coded = _among_measurements(found, values, tops)
    return variables[coded].tolist()


def _ratings(tops: Floats) -> Mask:
    """A questionnaire's items: runs of three or more on one scale, if they are most of the table."""
    runs = sliding_window_view(tops, 3)
    least, most = runs.min(axis=1), runs.max(axis=1)
    threes = (least >= RATINGS.start) & (most < RATINGS.stop) & (most - least <= 1)  # Few choose the top.
    rated = _in_threes(threes)
    return rated & (np.count_nonzero(rated) >= max(FEWEST_RATINGS, np.count_nonzero(tops > 1) / 2))


def _in_threes(starts: Mask) -> Mask:
    """Every column of the runs of three that start at these places."""
    return np.convolve(starts, np.ones(3)) > 0


def _beside_ratings(found: Reading, values: Floats, tops: Floats, rated: Mask) -> list[int]:
    """Questions about the respondent come before or after the items, and some have only two answers."""
    first, last = np.flatnonzero(rated)[[0, -1]]
    # Answers that were words are on a scale, however few of its steps they use.
    are_numbers = np.count_nonzero(np.isfinite(found.cells.grid.numbers[found.rows[:LOOKED_AT]]), axis=0) > 0
    varying = are_numbers[found.roles.variables] & (np.fmin.reduce(values) < tops)
    others = np.flatnonzero(varying & ~np.isin(tops, tops[rated]) & (tops < OVERALL)).tolist()
    coded = [at for at in others if _is_named(found, at, tops[at])]
    # Three in a row with the same top are items on a shorter scale.
    in_run = _in_threes(np.ptp(sliding_window_view(tops, 3), axis=1) == 0)
    alone = [at for at in others if not in_run[at]]
    for side in ([at for at in alone if at < first], [at for at in alone if at > last]):
        coded += side if 2 in tops[side] and len(values) >= MANY_ROWS else []
    return sorted(set(coded))


def _among_measurements(found: Reading, values: Floats, tops: Floats) -> list[int]:
    """A few codes under a word for a group, or the numbers of units. Most dummies are variables."""
    measured = np.count_nonzero(tops > MOST_CODES)
    if measured < FEWEST_MEASUREMENTS or 4 * measured < 3 * len(tops):
        return []
    whole = np.flatnonzero(np.isfinite(tops) & (tops > 1)).tolist()
    in_order = np.count_nonzero(np.diff(values, axis=0) < 0, axis=0) == 0
    numbered = [at for at in whole if in_order[at] and _count_with_ties(_present(found.values, at))]
    named = [at for at in whole if _is_named(found, at, tops[at]) and _are_few_codes(_present(values, at))]
    named += [at for at in np.flatnonzero(tops == 1).tolist() if TARGET.search(spaced(found.names[at]))]
    # By itself, a column of 1 and 2 could count something. Beside other codes it is one too.
    pairs = [at for at in whole if named and tops[at] == 2 and np.nanmin(values[:, at]) == 1]
    return sorted({*numbered, *named, *pairs})


def _are_few_codes(column: Floats) -> bool:
    """They use each number from 0 or 1, or else stand in blocks."""
    codes = np.unique(column)
    is_run = codes[0] <= 1 and np.ptp(codes) == len(codes) - 1
    return bool(is_run or is_sorted(column)) and 1 < len(codes) <= len(column) / 2


def _count_with_ties(column: Floats) -> bool:
    """A ranking such as 1, 2, 2, 4, or a number for each unit, of which some or all have several rows."""
    steps, counts = np.diff(column), np.unique(column, return_counts=True)[1]
    if len(counts) <= MOST_CODES or steps.min() < 0:
        return False
    is_ranking = 2 * np.count_nonzero(column == np.arange(1, len(column) + 1)) > len(column)
    # Sorted ages or marks rise by ones too, but they are unevenly common, and do not start at 1.
    is_numbering = steps.max() == 1 and (np.ptp(counts) == 0 or (column[0] == 1 and np.median(counts) <= 3))
    return bool(is_ranking or is_numbering)


def _present(values: Floats, at: int) -> Floats:
    return values[~np.isnan(values[:, at]), at]


def _is_named(found: Reading, at: int, top: float) -> bool:
    column = int(found.roles.variables[at])
    texts = [spaced(line[column]) for line in found.headings.lines] if found.headings.clue(column) else []
    return any(
        (CATEGORY.search(text) and not COUNT.search(text)) or (top <= 4 and SEX.search(text))
        for text in texts
    )

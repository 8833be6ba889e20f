"""Taking the numbers out of cells such as 39.0 lbs, in the columns that the option `numbers` names."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np

from xlpcaudf.core.errors import PCAError, Remedy
from xlpcaudf.sheet.grid import Grid, cell_text
from xlpcaudf.sheet.reading.causes import ReadingCause
from xlpcaudf.sheet.reading.cells import BOUND, DOUBTFUL, TEXT, by_column
from xlpcaudf.sheet.reading.frame import MISTYPED
from xlpcaudf.sheet.reading.reading import Reading
from xlpcaudf.sheet.reading.scales import is_numbered
from xlpcaudf.sheet.reading.units import measurement, one_unit
from xlpcaudf.sheet.words import fitting


def units_in(found: Reading, column: int) -> set[str] | None:
    """The one unit of a column's measurements, and "" for none. None, if they may be in several."""
    kinds = found.kinds[:, column]
    measured = filter(None, map(measurement, set(found.cells.texts(found.rows[kinds == TEXT], column))))
    return one_unit(list(measured), found.cells.numbers[found.rows[kinds > DOUBTFUL], column])


def columns_with_flags(found: Reading) -> list[int]:
    """The variables in which all text is numbers with the same unit, or with flags or tolerances."""
    if found.is_clean:
        return []
    kinds = found.numeric_kinds
    columns = found.roles.numeric[(kinds == TEXT).any(axis=0) & ~(kinds == BOUND).any(axis=0)].tolist()
    return [
        at for at in columns if all(map(is_flagged_number, found.word_counts(at))) and units_in(found, at)
    ]


def is_flagged_number(text: str) -> bool:
    """Such as 51.2 b. It holds a measurement, so it is no gap. A slip such as 2o.5 is not one."""
    found = None if MISTYPED.fullmatch(text) or is_numbered(text) else measurement(text)
    return bool(found and (found.has_decimals or not found.before))


def using_numbers(found: Reading, columns: Collection[int]) -> Remedy:
    """As one span, if that takes in no other text."""
    between = set(range(min(columns), max(columns) + 1))
    is_span = all(not (found.kinds[:, column] == TEXT).any() for column in between.difference(columns))
    return Remedy("numbers", fitting(found.headings.as_items(between if is_span else columns)))


def without_units(found: Reading) -> Grid:
    grid, named = found.cells.grid, found.headings.find_all(found.options.numbers, "numbers")
    rows, columns = np.divmod(grid.positions, grid.shape[1])
    others, heading = grid.others.copy(), -1 if found.frame.heading is None else found.frame.heading
    # Rows with nothing but such text may not have been taken for observations yet.
    chosen = np.isin(columns, list(named - found.roles.excluded)) & (rows > heading)
    for at in by_column(np.flatnonzero(chosen), columns):
        column = int(columns[at[0]])
        if (units := units_in(found, column)) is None:
            raise PCAError(ReadingCause.SEVERAL_UNITS, found.headings.place(column))
        parts = {cell: measurement(cell_text(cell)) for cell in set(others[at])}
        numerals = {cell: each.numeral for cell, each in parts.items() if each and each.unit in units}
        others[at] = [numerals.get(cell, cell) for cell in others[at]]
    return replace(grid, others=others)

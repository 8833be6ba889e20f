"""Rules for tables that are the other way round, with a sample in each column."""

from collections.abc import Iterator

from xlpcaudf.core.errors import PCAError, Remedy
from xlpcaudf.sheet.reading.axes import is_axis
from xlpcaudf.sheet.reading.causes import ReadingCause
from xlpcaudf.sheet.reading.cells import as_slice, spread_over
from xlpcaudf.sheet.reading.number_headings import are_coded_groups, are_groups
from xlpcaudf.sheet.reading.reading import Reading
from xlpcaudf.sheet.reading.samples import (
    FEWEST_SAMPLES,
    are_a_series,
    describing,
    other_measures,
    rows_are_variables,
)
from xlpcaudf.sheet.reading.skipping import NO_SUMMARIES, skipping
from xlpcaudf.sheet.reading.units import are_units
from xlpcaudf.sheet.reading.vocabulary import DESCRIPTOR

TURNING = Remedy("input", "columns"), Remedy("input", "rows")
MANY_PEAKS = 200  # rows
MOST_SIDES = 10  # columns of labels


def samples_in_columns(found: Reading) -> Iterator[PCAError]:
    """Distinct headings over a row of group names, or over rows that are plainly the variables."""
    variables, labels, heading = found.roles.variables, found.roles.labels, found.frame.heading
    if found.options.input or heading is None or len(variables) < FEWEST_SAMPLES:
        return
    if not labels and len(found.rows) <= MANY_PEAKS:
        return
    groups = _row_of_groups(found, heading, with_codes=bool(labels))
    if groups is None and not (labels and rows_are_variables(found)):
        return
    sides = [found.cells.texts(spread_over(found.rows, 100), column) for column in labels[:3]]
    has_names = any(2 * len(set(side)) > len(side) for side in sides)
    distinct = len(set(found.cells.texts(heading, variables)))
    # Among a great many peaks, most have no name, and control samples may share one.
    are_peaks = (
        (groups is None or not labels) and len(found.rows) > MANY_PEAKS and 3 * distinct >= 2 * len(variables)
    )
    if are_peaks or (has_names and distinct == len(variables)):
        cause, row = (
            (ReadingCause.SAMPLE_ROW, heading) if groups is None else (ReadingCause.GROUP_ROW, groups)
        )
        yield PCAError(cause, found.cells.grid.row_place(row), TURNING)


def axis_column(found: Reading) -> Iterator[PCAError]:
    """A first column of wavelengths, beside a spectrum in each of the others."""
    variables = found.roles.variables.tolist()
    first = min([variables[0], *found.roles.labels])  # Under no heading, it may have passed for IDs.
    others, names = [column for column in variables if column != first], found.headings.texts
    if found.options.input or len(others) < 2 or first in found.roles.included | found.roles.excluded:
        return
    axis, spectra = found.cells.numbers[as_slice(found.rows), first], found.values[:, -len(others) :]
    is_open = first in variables or not (names[first] or first in found.cells.grid.date_columns)
    if is_open and is_axis(axis, names[first], [names[column] for column in others], spectra):
        yield PCAError(ReadingCause.AXIS, found.headings.place(first), TURNING)


def descriptors(found: Reading) -> Iterator[PCAError]:
    """Beside samples in columns, each variable's mass or p-value, or further measures of the same samples."""
    if not found.cells.grid.turned or not found.roles.labels or NO_SUMMARIES in found.options.skip:
        return
    sides = [found.cells.texts(found.rows, column) for column in found.roles.labels[:MOST_SIDES]]
    names = max(sides, key=lambda side: len(set(side)))
    cause, others = ReadingCause.SEVERAL_MEASURES, other_measures(names)
    if not others.any():
        cause, others = ReadingCause.DESCRIPTOR, describing(names, found.numeric_kinds)
    if rows := found.rows[others].tolist():
        remedies = [skipping(found.cells, found.rows, found.roles, rows), Remedy("skip", NO_SUMMARIES)]
        for row in rows:
            yield PCAError(cause, found.cells.grid.row_place(row), remedies)


def _row_of_groups(found: Reading, heading: int, with_codes: bool) -> int | None:
    """Under the headings, a row such as control, control, treated, treated, or 0, 0, 1, 1."""
    cells, variables = found.cells, found.roles.variables
    # Over a few columns that have names of their own, such a row is more likely units that we do not know.
    may_be_samples = len(variables) > FEWEST_SAMPLES + 1 or are_a_series(found.names)
    for row in range(heading + 1, found.frame.first) if may_be_samples else ():
        texts = cells.texts(row, variables)
        groups = [
            text for text, name in zip(texts, found.names, strict=True) if text or not DESCRIPTOR.search(name)
        ]
        if are_groups(groups) and not are_units(cells, row, variables):
            return row
    return int(found.rows[0]) if with_codes and are_coded_groups(found.values[0], found.values[1:]) else None

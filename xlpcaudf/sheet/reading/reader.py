"""The stages of reading a range: its cells, frame, columns and rows. `rules` then judges the result."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache

import numpy as np

from xlpcaudf.core.arrays import Floats, Indexes
from xlpcaudf.core.errors import PCAError
from xlpcaudf.sheet.formats import with_dates_spelled
from xlpcaudf.sheet.grid import Grid
from xlpcaudf.sheet.limits import check_size
from xlpcaudf.sheet.options import Options
from xlpcaudf.sheet.options.reading import ReadingOptions
from xlpcaudf.sheet.reading.answers import known_scales
from xlpcaudf.sheet.reading.axes import names_variables
from xlpcaudf.sheet.reading.causes import ReadingCause
from xlpcaudf.sheet.reading.cells import MISSING, Cells, as_slice, classify
from xlpcaudf.sheet.reading.frame import Frame, find_frame, last_data_row
from xlpcaudf.sheet.reading.headings import Headings
from xlpcaudf.sheet.reading.marks import (
    ALL_KNOWN,
    any_says,
    spelled_scales,
    with_answers,
    with_gaps,
    with_limits,
)
from xlpcaudf.sheet.reading.matrix import Matrix, find_matrix
from xlpcaudf.sheet.reading.number_headings import are_years_in_turn
from xlpcaudf.sheet.reading.numbers_in_text import without_units
from xlpcaudf.sheet.reading.reading import Reading
from xlpcaudf.sheet.reading.roles import Roles, find_roles, roles_by_name, roles_by_option
from xlpcaudf.sheet.reading.scales import Scale
from xlpcaudf.sheet.reading.skipping import NO_SUMMARIES, skipped_rows
from xlpcaudf.sheet.reading.summaries import Summaries, find_summaries
from xlpcaudf.sheet.recent import remembered

NO_ROWS = np.empty(0, np.intp)


@remembered(ReadingOptions)
def read_range(grid: Grid, options: Options) -> Reading:
    return read_afresh(grid, options)


@np.errstate(all="ignore")
def read_afresh(grid: Grid, options: Options, wanted: Sequence[str] | None = None) -> Reading:
    """`wanted` marks new rows for a model, and holds the headings to look for, if the model has any."""
    check_size(*grid.shape)
    cells = classify(turned(grid) if options.input == "columns" else grid, options.decimal)
    scales = spelled_scales(options, cache(lambda: _read(cells, [], options, wanted).headings))
    found = _read(cells, scales, options, wanted)
    # These two options need to know the columns and the observations, so the range is then read again.
    if options.numbers and not found.is_matrix:
        cells = classify(without_units(found), options.decimal)
        found = _read(cells, scales, options, wanted)
    if any_says(ALL_KNOWN, options.answers) and not found.is_matrix:
        scales += known_scales(found)
        found = _read(cells, scales, options, wanted)
    return replace(found, scales=scales) if scales else found


def _read(cells: Cells, scales: Sequence[Scale], options: Options, wanted: Sequence[str] | None) -> Reading:
    cells = with_answers(cells, scales, options)
    frame = find_frame(cells, options.headers)
    may_be_matrix = wanted is None and options.input in (None, "matrix")
    if may_be_matrix and (matrix := find_matrix(cells, frame, required=options.input == "matrix")):
        return _read_matrix(cells, options, matrix)
    if options.headers is None and frame.heading is None and _starts_with_names(cells, frame, wanted):
        frame = find_frame(cells, headers=True)
    headings = Headings(cells, frame.heading, frame.heading_rows)
    cells = with_gaps(cells, headings, frame.first, options.na)

    def roles_in(rows: Indexes) -> Roles:
        if wanted and frame.heading is not None:
            return roles_by_name(cells, rows, headings, wanted)
        return find_roles(cells, rows, headings, options)

    rows = _filled_rows(cells, frame.first, frame.end)
    found = Reading(cells, options, frame, headings, roles_in(rows), rows, np.empty((len(rows), 0)))
    if not found.roles.variables.size:
        return found
    found = _with_observations(found)
    if not np.array_equal(found.rows, rows):  # Summaries and skipped rows may have hidden what a column is.
        found = replace(found, roles=roles_in(found.rows))
        found = replace(found, values=_values(cells, found.rows, found.roles.variables))
    return _with_fillings(found)


def turned(grid: Grid) -> Grid:
    """Transposed. Dates become text first, as a grid can tell only of whole columns that they are dates."""
    spelled = Grid.from_rows(with_dates_spelled(grid), grid.origin) if grid.date_columns else grid
    return replace(spelled, decimal=grid.decimal).transposed()


@contextmanager
def offering_exclude(grid: Grid, options: Options) -> Iterator[None]:
    """Where the mathematics cannot use some variables of this range, add the option that leaves them out."""
    try:
        yield
    except PCAError as error:
        if (variables := error.facts.get("variables")) and not error.remedies:
            found = read_range(grid, options)
            if len(variables) < len(found.roles.variables):
                error.remedies = (found.headings.excluding(found.roles.variables[variables].tolist()),)
        raise


def _starts_with_names(cells: Cells, frame: Frame, wanted: Sequence[str] | None) -> bool:
    """Whether a first row of numbers is plainly headings: a model's, years, or a transposed range's."""
    if wanted:
        return all(map(Headings(cells, frame.first).matching, wanted))
    first, *below = cells.numbers[frame.first : frame.first + 4]
    if below and are_years_in_turn(first, np.array(below)):
        return True
    return cells.grid.turned and names_variables(cells, frame.first)


def _with_observations(found: Reading) -> Reading:
    """Without footnotes, the rows that the user skips, and the summaries."""
    cells, options, first, variables = found.cells, found.options, found.frame.first, found.roles.variables
    rows = _filled_rows(cells, first, last_data_row(cells, first, variables) + 1)
    skipped = skipped_rows(cells, rows, found.roles, options.skip) if options.skip else NO_ROWS
    values, summaries = _values(cells, rows, variables), Summaries()
    if options.input != "rows" and NO_SUMMARIES not in map(str.casefold, options.skip):
        summaries = find_summaries(cells, rows, values, skipped)
    frame = replace(found.frame, end=int(rows[-1]) + 1)
    if skipped.size or summaries.plain:
        kept = ~np.isin(rows, [*skipped, *summaries.plain])
        rows, values = rows[kept], values[kept]
    if not rows.size:
        raise PCAError(ReadingCause.ALL_SKIPPED)
    return replace(found, frame=frame, rows=rows, values=values, skipped=skipped, summaries=summaries)


def _with_fillings(found: Reading) -> Reading:
    """With the numbers that the options give to values under a limit, and to gaps."""
    rows, variables, cells, values = found.rows, found.roles.variables, found.cells, found.values
    if found.options.below:
        cells = with_limits(cells, rows, found.roles.numeric, found.options.below)
        values = _values(cells, rows, variables)
    if found.options.missing == "zero":
        values = np.where(cells.kinds[rows][:, variables] <= MISSING, 0.0, values)
    return replace(found, cells=cells, values=values)


def _read_matrix(cells: Cells, options: Options, matrix: Matrix) -> Reading:
    headings = Headings(cells, matrix.frame.heading, names=matrix.names)
    roles = roles_by_option(headings, options)
    kept = ~np.isin(matrix.columns, [*roles.excluded, *roles.supplementary])
    roles = replace(roles, variables=matrix.columns[kept], weights=None, group=None)
    values = matrix.values[np.ix_(kept, kept)]
    return Reading(cells, options, matrix.frame, headings, roles, NO_ROWS, values, is_matrix=True)


def _filled_rows(cells: Cells, first: int, end: int) -> Indexes:
    return first + np.flatnonzero(cells.kinds[first:end].max(axis=1))


def _values(cells: Cells, rows: Indexes, columns: Indexes) -> Floats:
    is_rising = (columns[1:] > columns[:-1]).all()  # A model may want them in another order.
    block, chosen = cells.numbers[as_slice(rows)], as_slice(columns) if is_rising else columns
    # On rows that are stored whole, `take` is several times quicker than indexing.
    is_plain = isinstance(chosen, slice) or not block.flags.c_contiguous
    return block[:, chosen] if is_plain else block.take(columns, axis=1)

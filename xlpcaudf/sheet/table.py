"""From the reading of a range to the table that is analysed: prepared, and with no gaps left."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from xlpcaudf.core.arrays import Floats, Indexes, Mask
from xlpcaudf.core.errors import PCAError, Remedy
from xlpcaudf.core.imputation import observed_means
from xlpcaudf.core.sample import Sample
from xlpcaudf.core.signs import Sign
from xlpcaudf.core.transforms import NO_TRANSFORM, Transform
from xlpcaudf.sheet.causes import SheetCause
from xlpcaudf.sheet.dates import are_serials, serials_fall, texts_fall
from xlpcaudf.sheet.grid import Grid, cell_text
from xlpcaudf.sheet.options import DEFAULTS, Options
from xlpcaudf.sheet.options.analysing import TableOptions
from xlpcaudf.sheet.preparing import prepared, transform_of
from xlpcaudf.sheet.reading import advice, rules
from xlpcaudf.sheet.reading.cells import TEXT
from xlpcaudf.sheet.reading.reader import read_range
from xlpcaudf.sheet.reading.reading import Reading
from xlpcaudf.sheet.reading.rules.codes import codes_for_missing
from xlpcaudf.sheet.recent import remembered
from xlpcaudf.sheet.words import fold


@dataclass(frozen=True)
class Table:
    """The numbers to analyse, and where in the range they came from."""

    reading: Reading
    options: Options
    rows: Indexes
    """The row in the range of each row of the sample."""
    sample: Sample
    """Holds the p × p matrix, if the range is one."""
    transform: Transform = NO_TRANSFORM
    """What has been done to the range's numbers."""

    @property
    def values(self) -> Floats:
        return self.sample.values

    @property
    def is_matrix(self) -> bool:
        return self.reading.is_matrix

    @property
    def is_pairwise(self) -> bool:
        """Whether it still has gaps, to be bridged pair by pair. With none, any result can be given."""
        return self.options.missing == "pairwise" and bool(np.isnan(self.values).any())

    @property
    def labelled(self) -> bool:
        """Whether results carry headings and names."""
        return self.reading.frame.heading is not None if self.options.labels is None else self.options.labels

    @property
    def headings(self) -> list[str]:
        """The variables' own headings; "" where there is none."""
        return self.reading.names

    @property
    def names(self) -> list[str]:
        """The variables' names in a result."""
        return [heading or f"X{number}" for number, heading in enumerate(self.headings, 1)]

    @property
    def supplementary_names(self) -> list[str]:
        texts, first = self.reading.headings.texts, len(self.reading.roles.variables) + 1
        return [
            texts[column] or f"X{number}"
            for number, column in enumerate(self.reading.roles.supplementary, first)
        ]

    @property
    def signs(self) -> list[Sign]:
        return [self._sign(written) for written in self.options.sign]

    def subset(self, kept: Mask) -> Self:
        return self if kept.all() else replace(self, rows=self.rows[kept], sample=self.sample.subset(kept))

    def require_unweighted(self, what: str) -> None:
        if self.sample.weights is not None and not np.isin(self.sample.weights, [0, 1]).all():
            raise PCAError(SheetCause.WEIGHTED, what=what)

    def _sign(self, written: str) -> Sign:
        headings, variables = self.reading.headings, self.reading.roles.variables.tolist()
        has_sign = written[0] in "+-" and not headings.matching(written)
        name, positive = (written[1:].strip(), written[0] == "+") if has_sign else (written, True)
        if fold(name) == "sum":
            return Sign(None, positive)
        column = headings.find(name, "sign")
        if column not in variables:
            raise PCAError(SheetCause.SIGN, headings.place(column))
        return Sign(variables.index(column), positive)


@remembered(TableOptions)
def read_table(grid: Grid, options: Options) -> Table:
    """Observations with no gaps left but pairwise ones, or a matrix."""
    found = read_range(grid, options)
    for problem in advice.problems(grid, found):
        raise problem
    return without_gaps(prepared_table(found))


def read_rows(grid: Grid, options: Options = DEFAULTS) -> Table:
    """Observations with no gaps left."""
    return whole_rows(read_table(grid, options))


def observed(table: Table) -> Table:
    """Refuse a matrix."""
    if table.is_matrix:
        raise PCAError(SheetCause.NEEDS_ROWS, remedies=[Remedy("input", "rows")])
    return table


def whole_rows(table: Table) -> Table:
    """Refuse a matrix, and pairwise gaps."""
    if table.is_pairwise:
        raise PCAError(SheetCause.PAIRWISE_ROWS)
    return observed(table)


def table_with_gaps(found: Reading) -> Table:
    """Refuse the first problem that is not a gap, or else take the numbers as they stand."""
    for problem in rules.problems(found, gaps_allowed=True):
        raise problem
    return prepared_table(found, NO_TRANSFORM)


def prepared_table(found: Reading, transform: Transform | None = None) -> Table:
    """The numbers of a reading that has no problem, transformed as the options or a model say."""
    rows, values = found.rows, found.values
    transform = transform or transform_of(found)
    if found.is_matrix:
        # The steps are for observations, so one block of options can serve both data and its matrix.
        transform, directions = Transform(reverse=transform.reverse), transform.directions(len(values))
        values = values * directions * directions[:, None]
    else:
        rows, values = _prepared(found, transform, found.roles.variables, values)
        if transform.mixes_columns and np.isnan(values).all():
            raise PCAError(SheetCause.NO_ROW_TO_TRANSFORM, transform=transform.name)
    weights = None if found.roles.weights is None else found.cells.numbers[rows, found.roles.weights]
    names: Sequence[str] = [found.headings.describe(column) for column in found.roles.variables.tolist()]
    return Table(
        found, found.options, rows, Sample(values, weights, found.options.divisor != "n", names), transform
    )


def without_gaps(table: Table, means: Floats | None = None) -> Table:
    """Drop or fill as the options say. Filling uses the columns' own means unless others are given."""
    if table.options.missing == "drop" and not table.is_matrix:
        complete = ~np.isnan(table.values.max(axis=1))
        if table.sample.weights is not None:
            complete &= ~np.isnan(table.sample.weights)
        if not complete.any():
            raise PCAError(SheetCause.NO_WHOLE_ROW)
        return table.subset(complete)
    if table.is_pairwise:
        table.require_unweighted("missing=pairwise")
    if table.options.missing == "mean" and (gaps := np.isnan(table.values)).any():
        filled = np.where(gaps, observed_means(table.sample) if means is None else means, table.values)
        return replace(table, sample=replace(table.sample, values=filled))
    return table


def newest_first(found: Reading) -> bool:
    """Whether time runs up the range."""
    cells, roles = found.cells, found.roles
    # Serials under an unknown heading are dates too, once the user has left them out as no variable.
    for column in roles.labels[:1] or sorted(roles.excluded & {0}):
        serials = cells.numbers[found.rows, column]
        serials = serials[~np.isnan(serials)]
        if 2 * len(serials) >= len(found.rows):
            are_dates = column in cells.grid.date_columns or are_serials(serials, or_packed=True)
            return are_dates and serials_fall(serials)
        written = cells.grid.window(slice(None), slice(column, column + 1)).to_array()[found.rows, 0]
        texts = [cell_text(cell) for cell in written[cells.kinds[found.rows, column] == TEXT]]
        return texts_fall(texts, found.headings.describe(column))
    return False


def supplementary_values(table: Table) -> Floats:
    """The supplementary columns, level with the table's rows. A gap is NaN, unless the options fill it."""
    found, columns = table.reading, np.array(table.reading.roles.supplementary, np.intp)
    reversed_columns = found.headings.find_all(table.options.reverse, "reverse")
    reverse = tuple(at for at, column in enumerate(columns.tolist()) if column in reversed_columns)
    transform = Transform(table.transform.over_time, reverse=reverse)
    values = found.cells.numbers[found.rows[:, None], columns]
    _refuse_codes(found, columns, values)
    if table.options.missing == "zero":
        values = np.nan_to_num(values)
    rows, values = _prepared(found, transform, columns, values)
    values = values[rows.searchsorted(table.rows)]
    if table.options.missing != "mean":
        return values
    names = [found.headings.describe(column) for column in columns.tolist()]
    try:
        means = observed_means(replace(table.sample, values=values, names=names))
    except PCAError as error:  # It counts these columns, which a remedy would take for the variables.
        raise PCAError(error.cause, error.place) from None
    return np.where(np.isnan(values), means, values)


def _refuse_codes(found: Reading, columns: Indexes, values: Floats) -> None:
    """Look for codes such as −999 in more columns. With the variables, so that the advice spares those."""
    roles = replace(found.roles, variables=np.concatenate([found.roles.variables, columns]))
    for problem in codes_for_missing(replace(found, roles=roles, values=np.hstack([found.values, values]))):
        raise problem


def _prepared(
    found: Reading, transform: Transform, columns: Indexes, values: Floats
) -> tuple[Indexes, Floats]:
    return prepared(found, transform, columns, values, bool(transform.over_time) and newest_first(found))

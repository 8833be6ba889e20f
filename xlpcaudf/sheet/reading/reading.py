"""What a range was found to be."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from xlpcaudf.core.arrays import Floats, Indexes, Mask
from xlpcaudf.core.errors import Remedy
from xlpcaudf.sheet.options import Options
from xlpcaudf.sheet.reading.cells import DOUBTFUL, ERROR, LEDGER, NUMBER, TEXT, Cells, Kinds, as_slice
from xlpcaudf.sheet.reading.frame import Frame
from xlpcaudf.sheet.reading.headings import Headings
from xlpcaudf.sheet.reading.roles import LABEL_SUFFIX, Roles, are_labels, present
from xlpcaudf.sheet.reading.scales import Scale
from xlpcaudf.sheet.reading.sequences import are_whole
from xlpcaudf.sheet.reading.summaries import Summaries

FIRST_ROWS = 30  # They show of most columns that they are measurements.


@dataclass(frozen=True)
class Reading:
    cells: Cells
    options: Options
    frame: Frame
    """From the first data row to the last row that a result stays level with."""
    headings: Headings
    roles: Roles
    rows: Indexes
    """The observations' rows in the range: not empty, not skipped, and not summaries."""
    values: Floats
    """Those rows × the variables, with NaN for a cell that is no number; or the p × p matrix."""
    is_matrix: bool = False
    skipped: Indexes = field(default_factory=lambda: np.empty(0, np.intp))
    summaries: Summaries = field(default_factory=Summaries)
    scales: Sequence[Scale] = ()
    """Those on which answers in words were counted."""

    @cached_property
    def kinds(self) -> Kinds:
        """Of the observations' cells, in every column of the range."""
        return self.cells.kinds[as_slice(self.rows)]

    @cached_property
    def numeric_kinds(self) -> Kinds:
        """Of the observations' cells in the columns that must hold numbers."""
        return self.kinds[:, as_slice(self.roles.numeric)]

    @cached_property
    def is_clean(self) -> bool:
        """Whether all of those are plain numbers, so that most rules have nothing to look for."""
        return bool(self.numeric_kinds.min(initial=NUMBER) == NUMBER)

    @cached_property
    def names(self) -> list[str]:
        """The variables' own headings; "" where there is none."""
        return [self.headings.texts[column] for column in self.roles.variables.tolist()]

    @cached_property
    def starts_whole(self) -> Mask:
        """For each variable, whether its first numbers are whole. That quickly clears most of being codes."""
        first = self.values[:FIRST_ROWS]
        return np.count_nonzero(first > np.floor(first), axis=0) == 0

    @property
    def open_labels(self) -> list[int]:
        """The columns of labels that no option has settled."""
        return [at for at in self.roles.labels if at not in self.roles.excluded and at != self.roles.group]

    def words(self, column: int, most: int) -> list[str]:
        """The first so many of the observations' cells in a column that are text, yes or no, or like (2)."""
        kinds = self.kinds[:, column]
        return self.cells.texts(
            self.rows[(kinds >= TEXT) & (kinds < ERROR) | (kinds == LEDGER)][:most], column
        )

    def word_counts(self, column: int) -> Counter[str]:
        """How often each of all those stands in the column."""
        if column not in self._word_counts:
            self._word_counts[column] = Counter(self.words(column, len(self.rows)))
        return self._word_counts[column]

    @cached_property
    def _word_counts(self) -> dict[int, Counter[str]]:
        return {}

    def leaving_out(self, columns: Iterable[int]) -> list[Remedy]:
        """The option that excludes these columns, unless they are most of the table."""
        columns = set(columns)
        kept = len(set(self.roles.variables.tolist()) - columns)
        return [self.headings.excluding(columns)] if kept >= max(len(columns), 1) else []

    def label_heading(self, column: int) -> str:
        """What a result heads a column of labels with, so that a nested formula takes them as labels."""
        heading, kinds = self.headings.texts[column], self.cells.kinds[as_slice(self.rows), column]
        are_numbers = 2 * np.count_nonzero(kinds >= DOUBTFUL) >= np.count_nonzero(kinds)
        if not are_numbers or are_labels(self.cells, self.rows, self.headings, column, is_first=False):
            return heading or "Label"
        if not heading and are_whole(present(self.cells, self.rows, column)):
            return "ID"
        return f"{heading} {LABEL_SUFFIX}".strip()

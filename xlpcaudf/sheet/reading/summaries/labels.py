"""What the rows' labels say about their being summaries."""

import re
from collections import Counter
from typing import NamedTuple

import numpy as np

from xlpcaudf.core.arrays import Indexes
from xlpcaudf.sheet.grid import cell_text
from xlpcaudf.sheet.reading.cells import TEXT, Cells, as_slice
from xlpcaudf.sheet.reading.summaries.search import LONGEST_BLOCK, MANY_ROWS
from xlpcaudf.sheet.reading.vocabulary import STATISTIC, TOTAL, TOTALS, WHOLE, stem
from xlpcaudf.sheet.words import runs

NO_DIGITS = str.maketrans("", "", "0123456789")
MOST_COLUMNS = 3  # of labels
LONGEST_LABEL = 80  # A longer text is a note.


class TotalWord(NamedTuple):
    word: str
    is_all: bool
    """Whether the label is this word alone, as Total is and North Total is not."""


class Labels:
    """Rows count by their place among those given. Any text in a row may be its label."""

    def __init__(self, cells: Cells, rows: Indexes) -> None:
        self.cells, self.rows = cells, rows
        grid, width = cells.grid, cells.grid.shape[1]
        inside = slice(*grid.positions.searchsorted([rows[0] * width, (rows[-1] + 1) * width]))
        self.text_rows, columns = np.divmod(grid.positions[inside], width)
        self.texts, self.is_text = grid.others[inside], cells.kinds[self.text_rows, columns] == TEXT
        self.any = bool(self.texts.size)
        self.total_words = self._total_words() if self.any else {}

    def recurring(self, among: Indexes) -> dict[int, str]:
        """By place among these rows, the few labels that come back at intervals, among others that do not."""
        if not self.any or len(among) > MANY_ROWS:
            return {}
        rows = self.rows[among]
        for column in np.flatnonzero((self.cells.kinds[as_slice(rows)] == TEXT).any(axis=0))[
            :MOST_COLUMNS
        ].tolist():
            texts = self.cells.grid.others[self._text_at(rows, column)].tolist()
            places = np.flatnonzero(self.cells.kinds[rows, column] == TEXT).tolist()
            if found := _recurring(dict(zip(places, texts, strict=True)), len(rows)):
                return found
        return {}

    def _text_at(self, rows: Indexes, column: int) -> Indexes:
        grid = self.cells.grid
        rows = rows[self.cells.kinds[rows, column] == TEXT]
        return np.minimum(grid.positions.searchsorted(rows * grid.shape[1] + column), grid.positions.size - 1)

    def of(self, at: int) -> list[str]:
        row = self.rows[at]
        own = slice(*self.text_rows.searchsorted([row, row + 1]))
        return [cell_text(cell) for cell in self.texts[own][self.is_text[own]]]

    def names_summary(self, at: int, most: int) -> bool:
        """A word such as MIN or N that stands on more than `most` rows is the name of a class."""
        names = [label for label in self.of(at)[:2] if STATISTIC.fullmatch(label) or WHOLE.fullmatch(label)]
        return at in self.total_words or any(np.count_nonzero(self.texts == name) <= most for name in names)

    def names_whole(self, at: int) -> bool:
        return any(map(WHOLE.fullmatch, self.of(at)))

    def are_alike(self, one: int, other: int) -> bool:
        """As "plot 7" and "plot 8" are."""
        first, second = ([stem(text) for text in self.of(at)[:1]] for at in (one, other))
        return first == second != []

    def _total_words(self) -> dict[int, TotalWord]:
        # Labels such as "plot 12" are nearly all the same without their digits.
        together = " ".join(set(self.cells.all_text.translate(NO_DIGITS).split("\0"))).lower()
        if not any(word in together for word in TOTALS):  # This is quick, and clears most tables.
            return {}
        words = {
            text: word
            for text in set(self.texts)
            if type(text) is str and len(text) < LONGEST_LABEL and (word := _total_word(text))
        }
        worded = np.array([text in words for text in self.texts], bool) & np.isin(self.text_rows, self.rows)
        worded &= self.is_text  # As an answer that is counted, Average is a number.
        # After several other texts in its row, it is an answer or a remark.
        worded &= np.arange(len(worded)) - self.text_rows.searchsorted(self.text_rows) < MOST_COLUMNS
        places = self.rows.searchsorted(self.text_rows[worded]).tolist()
        found = {at: words[text] for at, text in zip(places, self.texts[worded], strict=True)}
        # On more rows in a run than a block of summaries has, the word names a class.
        long_runs = [ends for ends in runs(sorted(found), shortest=2 * LONGEST_BLOCK) if len(ends) > 1]
        return {at: word for at, word in found.items() if not any(a <= at <= b for a, b in long_runs)}


def _recurring(labels: dict[int, str], rows: int) -> dict[int, str]:
    counts = Counter(labels.values())
    if len(counts) == len(labels):
        return {}
    in_runs = Counter(label for at, label in labels.items() if labels.get(at + 1) == label)
    # A group's total may stand right above the grand total, under the same label.
    apart = {label for label, count in counts.items() if count > 1 and in_runs[label] <= (count > 2)}
    found = {at: label for at, label in labels.items() if label in apart}
    return found if len(apart) <= LONGEST_BLOCK and 3 * len(found) <= 2 * rows else {}


def _total_word(label: str) -> TotalWord | None:
    found = TOTAL.search(label)
    return found and TotalWord(found[0].lower(), re.sub(r"(?i)grand|\W", "", label) == found[0])

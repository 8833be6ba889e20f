"""The names of a range's columns, and finding the column that an option means."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from xlpcaudf.core.errors import PCAError, Place, Remedy
from xlpcaudf.sheet.options.syntax import as_item, by_endings, fitting_pattern, key, split, unquoted
from xlpcaudf.sheet.reading.causes import ReadingCause
from xlpcaudf.sheet.reading.cells import NUMBER, Cells
from xlpcaudf.sheet.words import all_fit, did_you_mean, fits_advice, fitting, fold, quoted, runs, short

NEAR_AN_END = 500  # columns


@dataclass(frozen=True)
class Headings:
    cells: Cells
    row: int | None
    other_rows: tuple[int, ...] = ()
    """A column can be named by its text in any of these too."""
    names: tuple[str, ...] = ()
    """Given in place of the row's own text, where that only numbers the columns of a matrix."""

    @cached_property
    def texts(self) -> list[str]:
        """One for each column of the range; "" where there is none."""
        if self.names or self.row is None:
            return list(self.names) or [""] * self.cells.grid.shape[1]
        own = self._line(self.row)
        named = list(filter(None, own))
        if len(set(named)) < len(named) and len(set(joined := self._joined(own)) - {""}) > len(set(named)):
            return joined
        if self.row - 1 in self.other_rows and len(named) < len(own):
            # A heading such as ID is often merged over both rows, and then stands in the upper one.
            return [lower or upper for upper, lower in zip(self._line(self.row - 1), own, strict=True)]
        return own

    @cached_property
    def lines(self) -> list[list[str]]:
        """The names, and the text of every other row of headings."""
        return [self.texts, *(self._line(row) for row in self.other_rows if row != self.row)]

    def clue(self, column: int) -> str:
        """The heading, as evidence of what a column is. Amid thousands of genes, some sound like IDs."""
        return "" if NEAR_AN_END < column < len(self.texts) - NEAR_AN_END else self.texts[column]

    def describe(self, column: int) -> str:
        """A column's name in a message."""
        text = self.texts[column]
        if not text:
            return self.cells.grid.column_place(column).name
        if column in self._numbers:
            return f"{'Row' if self.cells.grid.turned else 'Column'} {short(text)}"
        return short(text)

    def place(self, column: int) -> Place:
        return Place(self.describe(column), column=column)

    def excluding(self, columns: Iterable[int]) -> Remedy:
        return Remedy("exclude", fitting(self.as_items(columns)))

    def as_items(self, columns: Iterable[int]) -> list[str]:
        """How the user would list these columns in an option: by name if that fits, or else more briefly."""
        columns = sorted(columns)
        spans = runs(columns, shortest=3)
        by_name = [":".join(map(self.as_option, span)) for span in spans]
        if self._numbers or all_fit(by_name):
            return by_name
        patterns, left = by_endings({column: self.texts[column] for column in columns}, self._by_key)
        if patterns:
            return [*patterns, *self.as_items(left)]
        return [":".join(map(self.by_position, span)) for span in spans]

    def as_option(self, column: int) -> str:
        """How the user would write this column in an option."""
        text = self.texts[column]
        is_usable = fits_advice(text) and self.matching(text) == [column]
        return as_item(text) if is_usable and (text or self._numbers) else self.by_position(column)

    def matching(self, name: str) -> list[int]:
        """The columns with this heading: exactly if there are any, else apart from case and spaces."""
        alike = self._by_key.get(key(name), [])
        found = [column for column in alike if self.texts[column] == name] or alike
        return found or (self._by_other_rows.get(key(name), []) if name else [])

    def find(self, written: str, option: str) -> int:
        """The column that is given by its heading or by its position."""
        name = unquoted(written)
        found = self.matching(name) or self.matching(written)
        number = float(fold(name)) if re.fullmatch(r"-?[0-9]*\.?[0-9]+", fold(name)) else None
        if not found and number is not None and self._numbers:
            found = [column for column, value in self._numbers.items() if value == number]
        elif not found and (position := re.fullmatch(r"#?([0-9]{1,5})(?:\.0*)?", fold(name))):
            found = [int(position[1]) - 1] if 1 <= int(position[1]) <= len(self.texts) else []
        if len(found) > 1:
            raise PCAError(ReadingCause.SAME_HEADING, name=option, count=len(found), heading=quoted(name))
        if not found:
            by_number = number is not None and self._numbers
            cause = ReadingCause.NO_NUMBER_HEADING if by_number else ReadingCause.NO_HEADING
            hint = did_you_mean(name, filter(None, self.texts))
            raise PCAError(cause, name=option, heading=quoted(name), hint=hint, width=len(self.texts))
        return found[0]

    def find_all(self, items: Iterable[str], option: str) -> set[int]:
        """The columns in a list, where `a:b` is a span."""
        return {
            column for ends in self.find_ends(items, option) for column in range(min(ends), max(ends) + 1)
        }

    def find_ends(self, items: Iterable[str], option: str) -> list[Collection[int]]:
        """Each column that a list names, and for each of its spans the two that bound it."""
        found: list[Collection[int]] = []
        for item in items:
            is_heading, ends = self.matching(item), split(item, ":")
            if not is_heading and (alike := fitting_pattern(item, self._by_key)):
                found += [[column] for column in alike]
            else:
                found.append(
                    [self.find(end, option) for end in ([item] if is_heading or len(ends) != 2 else ends)]
                )
        return found

    def by_position(self, column: int) -> str:
        """A plain number would mean a heading, where any is a number."""
        return f"#{column + 1}" if self._numbers or self.matching(str(column + 1)) else str(column + 1)

    def _line(self, row: int) -> list[str]:
        return self.cells.texts(row, np.arange(self.cells.grid.shape[1]))

    def _joined(self, own: list[str]) -> list[str]:
        """With the row above, whose headings reach right to the next, as Pre does over Height and Width."""
        above = self._line(self.row - 1) if self.row else []
        if not any(above[1:]):  # It is a title, if anything.
            return own
        spanning = list(above)
        for column in range(1, len(above)):
            spanning[column] = above[column] or spanning[column - 1]
        return [
            f"{spans} {lower}".strip() if lower and lower != spans else upper or lower
            for upper, spans, lower in zip(above, spanning, own, strict=True)
        ]

    @cached_property
    def _by_key(self) -> dict[str, list[int]]:
        columns: dict[str, list[int]] = {}
        for column, text in enumerate(self.texts):
            if text or self.cells.kinds[:, column].any():
                columns.setdefault(key(text), []).append(column)
        return columns

    @cached_property
    def _by_other_rows(self) -> dict[str, list[int]]:
        """Numbers in them are left out, so that a number still means a position."""
        columns: dict[str, list[int]] = {}
        for row in self.other_rows:
            for column, text in enumerate(self._line(row)):
                named = columns.setdefault(key(text), [])
                if self.cells.kinds[row, column] != NUMBER and column not in named:
                    named.append(column)
        return columns

    @cached_property
    def _numbers(self) -> dict[int, float]:
        if self.names or self.row is None:
            return {}
        values, kinds = self.cells.numbers[self.row].tolist(), self.cells.kinds[self.row].tolist()
        return {column: value for column, value in enumerate(values) if kinds[column] == NUMBER}

"""Cells that the options give a meaning: answers in words, marks for gaps, and values under a limit."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import compress

import numpy as np

from xlpcaudf.core.arrays import Floats, Indexes
from xlpcaudf.sheet.grid import Cell, Grid, cell_text
from xlpcaudf.sheet.numerals import parse_numeral, settle, shown_mark
from xlpcaudf.sheet.options import Options
from xlpcaudf.sheet.options.reading import GapMarks
from xlpcaudf.sheet.options.syntax import key, unquoted
from xlpcaudf.sheet.reading.cells import (
    BELOW,
    EMPTY,
    MISSING,
    NUMBER,
    TEXT,
    UNDER_LIMIT,
    Cells,
    by_column,
    classify,
)
from xlpcaudf.sheet.reading.headings import Headings
from xlpcaudf.sheet.reading.scales import Scale, is_no_answer

SHARE_OF_LIMIT = {"half": 0.5, "zero": 0.0, "limit": 1.0}
ALL_REAL, AS_LABELS, ALL_KNOWN = "none", "labels", "known"


def says(word: str, items: Sequence[str]) -> bool:
    """Whether an option's list is just this word. In quotes or among others, it is a cell's text."""
    return [item.casefold() for item in items] == [word]


def any_says(word: str, lists: Iterable[Sequence[str]]) -> bool:
    return any(says(word, items) for items in lists)


def spelled_scales(options: Options) -> list[Scale]:
    """Those that `answers` gives word by word."""
    scales = [words for words in options.answers if not (says(AS_LABELS, words) or says(ALL_KNOWN, words))]
    return [Scale(tuple(map(unquoted, words))) for words in scales]


def read_column(grid: Grid, options: Options, scales: Sequence[tuple[str, ...]]) -> Cells:
    """The cells of a column that stands beside a table, under the options that hold for all its columns."""
    cells = with_answers(classify(grid, options.decimal), list(map(Scale, scales)), options.na)
    cells = with_gaps(cells, Headings(cells, None), 0, [each for each in options.na if not each.columns])
    return with_limits(cells, np.arange(grid.shape[0]), np.arange(grid.shape[1]), options.below)


def with_answers(cells: Cells, given: Sequence[Scale], na: Sequence[GapMarks]) -> Cells:
    """In each column that is on a scale, its words become 1, 2, 3… On a known one, Don't know is a gap."""
    if not given:
        return cells
    cells, keys = _copied(cells), _keys(cells.grid)
    rows, columns = np.divmod(cells.grid.positions, cells.grid.shape[1])
    gaps = {key(unquoted(mark)) for each in na for mark in each.marks}
    known = {column: _counting(scale) for scale in given for column in scale.columns}
    spelled = sorted((_counting(scale) for scale in given if not scale.columns), key=len)
    refusals = {word for cell, word in keys.items() if is_no_answer(cell_text(cell))} if known else set()
    for at in by_column(np.arange(len(rows)), columns):
        column, words = int(columns[at[0]]), [keys[cell] for cell in cells.grid.others[at]]
        is_text = cells.kinds[rows[at], column] == TEXT
        scale = known.get(column) or _best_scale(spelled, words, set(compress(words, is_text)) - gaps)
        steps = np.array([scale.get(word, np.nan) for word in words])
        if column in known:
            cells.kinds[rows[at[[word in refusals for word in words]]], column] = MISSING
        on_scale = rows[at[~np.isnan(steps)]]
        cells.kinds[on_scale, column], cells.numbers[on_scale, column] = NUMBER, steps[~np.isnan(steps)]
    return cells


def _counting(scale: Scale) -> dict[str, int]:
    return {key(word): step for step, word in enumerate(scale.steps, 1)}


def _best_scale(scales: Sequence[dict[str, int]], words: list[str], text: set[str]) -> dict[str, int]:
    """The first of those that most of a column's words are on, if it is on any."""
    counts = Counter(words)
    scale = max(scales, key=lambda scale: sum(counts[word] for word in scale), default={})
    # A column of notes may hold one of the words. Its headings are strangers too, but do not repeat.
    has_few_strangers = len(text - scale.keys()) < 2 + len(counts.keys() & scale)
    return scale if has_few_strangers or 2 * sum(counts[word] for word in scale) > len(words) else {}


def with_gaps(cells: Cells, headings: Headings, first_row: int, given: Sequence[GapMarks]) -> Cells:
    """The cells that `na` names become gaps, from the first row of data down."""
    given = [each for each in given if not says(ALL_REAL, each.marks)]
    if not given:
        return cells
    grid, keys = cells.grid, _keys(cells.grid)
    gaps = np.zeros(grid.shape, bool)
    for marks, columns in given:
        words = {key(unquoted(mark)) for mark in marks}
        numerals = filter(None, map(parse_numeral, words))
        found = np.isin(
            cells.numbers, [each.comma if np.isnan(each.point) else each.point for each in numerals]
        )
        found.flat[grid.positions] |= np.array([keys[cell] in words for cell in grid.others], bool)
        if columns:
            found &= np.isin(np.arange(grid.shape[1]), list(headings.find_all(columns, "na")))
        gaps |= found
    gaps[:first_row] = False
    cells = _copied(cells)
    cells.kinds[gaps & (cells.kinds != EMPTY)], cells.numbers[gaps] = MISSING, np.nan
    return cells


def with_limits(cells: Cells, rows: Indexes, columns: Indexes, below: str | None) -> Cells:
    """Values under a detection limit become their share of it, where it is known. Their kind stays BELOW."""
    if below is None:
        return cells
    cells = _copied(cells)
    for column in columns.tolist():
        under = rows[cells.kinds[rows, column] == BELOW]
        if under.size:
            limits = _stated_limits(cells, under, column)
            cells.numbers[under, column] = SHARE_OF_LIMIT[below] * limits if below != "zero" else 0
            if below != "zero" and (unstated := np.isinf(limits)).any():
                measured = cells.numbers[np.setdiff1d(rows, under), column]
                known = measured[measured > 0] if (measured > 0).any() else limits[~unstated]
                smallest = known.min() if known.size else np.nan
                cells.numbers[under[unstated], column] = SHARE_OF_LIMIT[below] * smallest
    return cells


def _stated_limits(cells: Cells, rows: Indexes, column: int) -> Floats:
    """The limit that each cell gives. It is infinite where none is given, and NaN where it is unclear."""
    texts = cells.texts(rows, column)
    parts = {text: UNDER_LIMIT.fullmatch(text) for text in set(texts)}
    numerals = {
        text: numeral
        for text, found in parts.items()
        if found and found["limit"] and (numeral := parse_numeral(found["limit"]))
    }
    written = list(numerals.values())
    values = settle(written, shown_mark(written) or cells.decimal) if written else np.empty(0)
    limits = dict(zip(numerals, values, strict=True))
    return np.array([limits.get(text, np.inf) for text in texts])


def _keys(grid: Grid) -> dict[Cell, str]:
    return {cell: key(cell_text(cell)) for cell in set(grid.others)}


def _copied(cells: Cells) -> Cells:
    return replace(cells, kinds=cells.kinds.copy(order="K"), numbers=cells.numbers.copy(order="K"))

"""Cells that the options give a meaning: answers in words, marks for gaps, and values under a limit."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import compress

import numpy as np

from xlpcaudf.core.arrays import Floats, Indexes
from xlpcaudf.core.errors import PCAError
from xlpcaudf.sheet.grid import Cell, Grid, cell_text
from xlpcaudf.sheet.numerals import parse_numeral, settle, shown_mark
from xlpcaudf.sheet.options import Options
from xlpcaudf.sheet.options.reading import GapMarks
from xlpcaudf.sheet.options.syntax import IN, key, split, unquoted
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

NINES = [10.0**digits - 1 for digits in range(3, 10)]
# These are codes in any column that lies far from them.
CODES = {sign * code for code in [*NINES, 999.9, 9999.9, 999.99, 9999.99] for sign in (1, -1)} | {
    -99.0,
    -99.9,
}
# These are codes only among the whole answers of a survey.
SURVEY_CODES = {99.0, 98.0, 97.0, 88.0, 77.0, 998.0, 997.0, 888.0, 777.0, -9.0, -98.0, -88.0, -77.0}
ALL_CODES = np.array(sorted(CODES | SURVEY_CODES))
SHARE_OF_LIMIT = {"half": 0.5, "zero": 0.0, "limit": 1.0}
ALL_REAL, AS_LABELS, ALL_KNOWN = "none", "labels", "known"


def says(word: str, items: Sequence[str]) -> bool:
    """Whether an option's list is just this word. In quotes or among others, it is a cell's text."""
    return [item.casefold() for item in items] == [word]


def any_says(word: str, lists: Iterable[Sequence[str]]) -> bool:
    return any(says(word, items) for items in lists)


def spelled_scales(options: Options, headings: Callable[[], Headings]) -> list[Scale]:
    """Those that `answers` gives word by word, each with the columns that it names after "in"."""
    scales = []
    for words in options.answers:
        *before, after = split(",".join(words), IN)
        try:
            columns = sorted(headings().find_all(split(after, ","), "answers")) if before else []
        except PCAError:  # It is part of an answer, as in Once in a while.
            columns = []
        steps = split(" in ".join(before), ",") if columns else words
        if not (says(AS_LABELS, words) or says(ALL_KNOWN, words)):
            scales.append(Scale(tuple(map(unquoted, steps)), columns))
    return scales


def read_column(grid: Grid, options: Options, scales: Sequence[Scale]) -> Cells:
    """The cells of a column that stands beside a table, under the options that hold for all its columns."""
    cells = with_answers(classify(grid, options.decimal), [Scale(scale.steps) for scale in scales], options)
    cells = with_gaps(cells, Headings(cells, None), 0, [each for each in options.na if not each.columns])
    return with_limits(cells, np.arange(grid.shape[0]), np.arange(grid.shape[1]), options.below)


def with_answers(cells: Cells, given: Sequence[Scale], options: Options) -> Cells:
    """In each column that is on a scale, its steps become 1, 2, 3… Under `known`, Don't know is a gap."""
    if not given:
        return cells
    cells, keys = _copied(cells), _keys(cells.grid)
    rows, columns = np.divmod(cells.grid.positions, cells.grid.shape[1])
    own = {column: _counting(scale) for scale in given for column in scale.columns}
    anywhere = sorted((_counting(scale) for scale in given if not scale.columns), key=len)
    is_known = any_says(ALL_KNOWN, options.answers)
    no_answers = {word for cell, word in keys.items() if is_known and is_no_answer(cell_text(cell))}
    gaps = no_answers | {key(unquoted(mark)) for each in options.na for mark in each.marks}
    for at in by_column(np.arange(len(rows)), columns):
        column, words = int(columns[at[0]]), [keys[cell] for cell in cells.grid.others[at]]
        text = set(compress(words, cells.kinds[rows[at], column] == TEXT)) - gaps
        if scale := own.get(column) or _best_scale(anywhere, words, text):
            cells.kinds[rows[at[[word in no_answers for word in words]]], column] = MISSING
            steps = np.array([scale.get(word, np.nan) for word in words])
            place = rows[at[~np.isnan(steps)]], column
            cells.kinds[place], cells.numbers[place] = NUMBER, steps[~np.isnan(steps)]
    return cells


def _counting(scale: Scale) -> dict[str, int]:
    """From 1, unless some steps are numbers. Those keep their values, as on a scale from 0 to 10."""
    start = next((int(word) - at for at, word in enumerate(scale.steps) if word.isdecimal()), 1)
    return {key(word): step for step, word in enumerate(scale.steps, start)}


def _best_scale(scales: Sequence[dict[str, int]], words: list[str], text: set[str]) -> dict[str, int]:
    """The first of those that most of a column's words are on, if it is on any."""
    counts = Counter(words)
    scale = max(scales, key=lambda scale: sum(counts[word] for word in scale), default={})
    strangers, shared = text - scale.keys(), len(counts.keys() & scale)
    # A column of notes, or one on another scale, may hold one of the words. Headings are strangers too.
    if not shared or sum(counts[word] > 1 for word in strangers) > shared:
        return {}
    is_most = 2 * sum(counts[word] for word in scale) > len(words)
    return scale if is_most or len(strangers) < 2 + shared else {}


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

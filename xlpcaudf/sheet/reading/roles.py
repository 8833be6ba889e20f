"""What each column is: a variable, labels, the weights, or nothing."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from xlpcaudf.core.arrays import Floats, Indexes
from xlpcaudf.core.errors import PCAError
from xlpcaudf.sheet.dates import are_serials, is_date_heading
from xlpcaudf.sheet.options import DEFAULTS, Options
from xlpcaudf.sheet.reading.causes import ReadingCause
from xlpcaudf.sheet.reading.cells import (
    BELOW,
    BOUND,
    DOUBTFUL,
    ERROR,
    MISSING,
    NO,
    NUMBER,
    TEXT,
    YES,
    Cells,
    Kinds,
    as_slice,
    spread_over,
)
from xlpcaudf.sheet.reading.headings import Headings
from xlpcaudf.sheet.reading.sequences import are_whole, is_sorted
from xlpcaudf.sheet.reading.survey_tools import survey_fields
from xlpcaudf.sheet.reading.units import measurement
from xlpcaudf.sheet.reading.vocabulary import IDENTIFIER, OBSERVATION, SAMPLE, spaced
from xlpcaudf.sheet.words import quoted

# A result writes this after the heading of labels that are numbers, so that a nested formula knows them.
LABEL_SUFFIX = "(label)"
PART_NUMBER = re.compile(r"[^\W\d]{0,4}[-_]?(?P<number>\d+)[-_]?[^\W\d]{0,4}")
MOST_MARKS = 3
LOOKED_AT = 500  # cells of a column


@dataclass(frozen=True)
class Roles:
    variables: Indexes
    labels: list[int] = field(default_factory=list)
    weights: int | None = None
    excluded: frozenset[int] = frozenset()
    """Left out by an option."""
    included: frozenset[int] = frozenset()
    """Taken in by an option or by a model, whatever they look like."""
    supplementary: list[int] = field(default_factory=list)
    """Columns of numbers that are not fitted. They may have gaps."""
    group: int | None = None
    fields: frozenset[int] = frozenset()
    """A survey tool's own columns. They are neither variables nor labels."""

    @cached_property
    def numeric(self) -> Indexes:
        """Every column whose cells must be numbers."""
        others = [*self.supplementary, *([] if self.weights is None else [self.weights])]
        return np.union1d(self.variables, others) if others else np.sort(self.variables)


def find_roles(cells: Cells, rows: Indexes, headings: Headings, options: Options) -> Roles:
    named = roles_by_option(headings, options)
    kinds = cells.kinds[as_slice(rows)]
    lowest, highest = kinds.min(axis=0).tolist(), kinds.max(axis=0).tolist()
    used = [column for column, kind in enumerate(highest) if kind]
    fields = survey_fields(headings) - named.included - {named.group}
    variables, labels = [], []
    for column in used:
        if column == named.weights or column in named.supplementary or column in fields:
            continue
        is_first, is_excluded = column == used[0], column in named.excluded
        if column == named.group:
            is_label = True
        elif lowest[column] == NUMBER or holds_numbers(cells, rows, column):
            is_label = column not in named.included and (
                are_labels(cells, rows, headings, column, is_first)
                or (
                    lowest[column] != NUMBER and _are_part_numbers(cells, rows, headings, column, is_excluded)
                )
            )
        elif is_yes_no(kinds[:, column]):
            is_label = options.yesno == "labels" or (options.yesno == "refuse" and is_excluded)
        else:
            is_label = highest[column] > MISSING
        if is_label:
            labels.append(column)
        elif not is_excluded:
            variables.append(column)
    return replace(named, variables=np.array(variables, np.intp), labels=labels, fields=fields)


def roles_by_option(headings: Headings, options: Options) -> Roles:
    """What the options say of the columns, before any is looked at."""
    included = headings.find_all(options.include, "include")
    excluded = headings.find_all(options.exclude, "exclude")
    if included:
        excluded |= set(range(len(headings.texts))) - included
    return Roles(
        np.empty(0, np.intp),
        weights=None if options.weights is None else headings.find(options.weights, "weights"),
        excluded=frozenset(excluded),
        included=frozenset(included - excluded),
        supplementary=sorted(headings.find_all(options.supplementary, "supplementary")),
        group=None if options.group is None else headings.find(options.group, "group"),
    )


def roles_by_name(cells: Cells, rows: Indexes, headings: Headings, names: Sequence[str]) -> Roles:
    """The named columns are the variables, in that order, and no other needs to make sense."""
    variables = []
    for name in names:
        found = headings.matching(name)
        if len(found) != 1:
            cause = ReadingCause.MODEL_COLUMN_TWICE if found else ReadingCause.NO_MODEL_COLUMN
            raise PCAError(cause, count=len(found), heading=quoted(name))
        variables += found
    others = frozenset(range(cells.grid.shape[1])).difference(variables)
    labels = find_roles(cells, rows, headings, replace(DEFAULTS, yesno="labels")).labels
    return Roles(
        np.array(variables, np.intp), sorted(others.intersection(labels)), None, others, frozenset(variables)
    )


def holds_numbers(cells: Cells, rows: Indexes, column: int) -> bool:
    """Whether half of a column is numbers, or the rest of it is a few marks, however often they stand."""
    kinds = cells.kinds[as_slice(rows), column]
    if 2 * np.count_nonzero(kinds >= DOUBTFUL) > len(kinds):
        return True
    counts = np.bincount(kinds, minlength=NUMBER + 1).tolist()
    exact, inexact, words = sum(counts[DOUBTFUL:]), counts[BELOW] + counts[BOUND], sum(counts[TEXT:BELOW])
    if not exact:  # Classes such as <30 and >30 are labels.
        texts = cells.texts(rows[kinds == TEXT][:LOOKED_AT], column) if counts[BELOW] else []
        are_measured = all((found := measurement(text)) and found.has_decimals for text in texts)
        return counts[BELOW] > 0 and are_measured and not counts[BOUND]
    if exact + inexact >= words:
        return True
    marks = cells.texts(spread_over(rows[(kinds >= TEXT) & (kinds < ERROR)], LOOKED_AT), column)
    are_few = len(set(marks)) <= min(MOST_MARKS, max(len(marks) // 2, 1))
    # One number that repeats is one more class, as 4 is beside f and r for a car's drive.
    numbers = cells.numbers[rows[kinds > DOUBTFUL][:LOOKED_AT], column]
    is_a_class = len(numbers) > 1 and len(set(numbers)) == 1
    return are_few and not is_a_class and not any(re.search(r"\d", mark) for mark in marks)


def is_yes_no(kinds: Kinds) -> bool:
    return bool(((kinds == YES) | (kinds == NO)).any() and not ((kinds == TEXT) | (kinds >= BELOW)).any())


def are_labels(cells: Cells, rows: Indexes, headings: Headings, column: int, is_first: bool) -> bool:
    """Whether a column of numbers plainly holds dates or identifiers. If it only may, a rule asks."""
    heading = headings.clue(column)
    if column in cells.grid.date_columns or headings.texts[column].endswith(LABEL_SUFFIX):
        return True
    if headings.row is None:
        return False
    if is_first and cells.grid.turned:
        return (
            not heading or bool(SAMPLE.search(spaced(heading))) or _name_samples(cells, rows, column, heading)
        )
    if not (heading or is_first):
        return False
    if is_date_heading(heading):
        return are_serials(present(cells, rows, column), or_packed=True)
    if IDENTIFIER.fullmatch(heading):
        return are_whole(present(cells, rows, column))
    if OBSERVATION.fullmatch(spaced(heading)):
        return len(rows) > 2 and counts_rows(present(cells, rows, column))
    if is_first and not heading:
        values = present(cells, rows, column)
        return are_whole(values) and len(np.unique(values)) == len(values)
    return False


def counts_rows(values: Floats) -> bool:
    """Rising by 1 throughout or, in a longer table from which some rows were deleted, nearly so."""
    steps = np.diff(values)
    by_one = int(np.count_nonzero(steps == 1))
    nearly = len(values) >= 10 and steps.min() >= 1 and 4 * by_one >= 3 * len(steps)
    return bool(by_one == len(steps) or nearly) and are_whole(values)


def present(cells: Cells, rows: Indexes, column: int) -> Floats:
    values = cells.numbers[as_slice(rows), column]
    return values[~np.isnan(values)]


def _name_samples(cells: Cells, rows: Indexes, column: int, heading: str) -> bool:
    """Whether numbers over samples are their names: in order, or whole above measurements that are not."""
    values, others = present(cells, rows, column), cells.numbers[rows[:LOOKED_AT], column + 1 :]
    has_decimals = (others > np.floor(others)).any(axis=0)
    if len(values) > 3 and are_whole(values) and has_decimals.size and has_decimals.mean() > 0.9:
        return True
    in_order = len(values) > 2 and is_sorted(values)
    return bool(in_order or IDENTIFIER.fullmatch(heading) or is_date_heading(heading))


def _are_part_numbers(
    cells: Cells, rows: Indexes, headings: Headings, column: int, is_excluded: bool
) -> bool:
    """Whether a column is identifiers of which only some are numbers, such as 01, 02, 03a."""
    rows = spread_over(rows, LOOKED_AT)
    rows = rows[cells.kinds[rows, column] > MISSING]
    if not (cells.kinds[rows, column] == TEXT).any():
        return False
    texts = cells.texts(rows, column)
    parts = list(map(PART_NUMBER.fullmatch, texts))
    if len(set(texts)) < len(texts) or not all(parts):
        return False
    numbers = [int(found["number"]) for found in parts if found]
    is_named = SAMPLE.search(spaced(headings.texts[column])) or any(re.match(r"0\d", text) for text in texts)
    comes_first = not cells.kinds[rows, :column].any()
    return bool(is_excluded or is_named or (comes_first and len(numbers) > 4 and numbers == sorted(numbers)))

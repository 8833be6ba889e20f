"""The rule for columns of numbers that measure nothing: counters, years, dates and codes."""

import re
from collections.abc import Iterator

import numpy as np

from xlpcaudf.core.arrays import Floats
from xlpcaudf.core.errors import PCAError, Remedy
from xlpcaudf.sheet.dates import are_serials, is_date_heading
from xlpcaudf.sheet.reading.categories import coded_columns
from xlpcaudf.sheet.reading.causes import ReadingCause
from xlpcaudf.sheet.reading.cells import BELOW, LEDGER
from xlpcaudf.sheet.reading.number_headings import are_coded_groups
from xlpcaudf.sheet.reading.reading import FIRST_ROWS, Reading
from xlpcaudf.sheet.reading.roles import counts_rows, present
from xlpcaudf.sheet.reading.scales import TOP_ANSWER
from xlpcaudf.sheet.reading.sequences import YEARS, are_whole, are_years, is_even, is_ordered, is_sorted
from xlpcaudf.sheet.reading.vocabulary import CLASS_CODE, CODE, NUMBER, OBSERVATION, TIME, UNCERTAINTY, spaced
from xlpcaudf.sheet.words import runs

FEWEST_ROWS, FEWEST_COLUMNS = 6, 3  # for a pattern not to be chance
MANY_ROWS = 10  # for a weaker pattern
LONGEST_INCLUDE = 40  # letters, so that a message has room for the likelier remedy
SENTENCE = 8  # words
LONG_CODE = 6  # digits
LONGEST_STEP = 370  # days
FEW_YEARS = 5
RECENT_YEARS = range(2001, 2040)
UNIX_TIMES = 5e8, 3e9  # Seconds, from 1985 to 2065.


def no_measurements(found: Reading) -> Iterator[PCAError]:
    roles = found.roles
    causes = dict.fromkeys(_amounts_or_labels(found), ReadingCause.AMOUNTS_OR_LABELS)
    if len({*roles.variables.tolist(), *roles.labels, *roles.excluded}) >= FEWEST_COLUMNS:
        causes |= dict.fromkeys(coded_columns(found), ReadingCause.CATEGORIES)
        causes |= dict.fromkeys(_uncertainties(found), ReadingCause.UNCERTAINTIES)
        causes |= {at: cause for at in _candidates(found) if (cause := _what_it_counts(found, at))}
    if suspects := sorted(causes.keys() - roles.included):
        remedies = [found.headings.excluding(suspects), *_including_all(found)]
        other = remedies[1].quoted() if remedies[1:] else "use include"
        for column in suspects:
            yield PCAError(
                causes[column], found.headings.place(column), remedies, column=column, instead=other
            )


def _including_all(found: Reading) -> list[Remedy]:
    """Spans that run across columns of text, which stay labels, but not across IDs and dates.

    There is none if it would not fit, as a part of it would leave variables out.
    """
    kinds, variables = found.kinds, set(found.roles.variables.tolist())
    text = [column for column in found.roles.labels if kinds[:, column].max() < BELOW]
    spans = [range(span[0], span[-1] + 1) for span in runs(sorted({*variables, *text}))]
    held = [[column for column in span if column in variables] for span in spans]
    ends = [dict.fromkeys([columns[0], columns[-1]]) for columns in held if columns]
    for name in (found.headings.as_option, found.headings.by_position):
        if len(value := ",".join(":".join(map(name, pair)) for pair in ends)) <= LONGEST_INCLUDE:
            return [Remedy("include", value)]
    return []


def _amounts_or_labels(found: Reading) -> list[int]:
    """Columns that are mostly (5), 12- or 18.5-."""
    if found.is_clean:
        return []
    kinds = found.kinds[:, found.roles.variables]
    mostly = 2 * (kinds == LEDGER).sum(axis=0) > (kinds >= BELOW).sum(axis=0)
    columns = found.roles.variables[mostly].tolist()
    return [column for column in columns if len(set(present(found.cells, found.rows, column))) > 1]


def _uncertainties(found: Reading) -> list[int]:
    """An instrument's error after each of its readings, as in Fe, Fe Error, Zn, Zn Error."""
    texts, columns = found.headings.texts, found.roles.variables.tolist()
    if len(columns) < 2 * FEWEST_COLUMNS:
        return []
    errors = [at for at in columns[1:] if UNCERTAINTY.fullmatch(_beyond(texts[at], texts[at - 1]))]
    return errors if len(errors) >= FEWEST_COLUMNS else []


def _beyond(heading: str, before: str) -> str:
    """What a heading adds to the name of the column before it. That name may end in a unit or a word."""
    name = before.partition("(")[0].strip()
    rest = heading.removeprefix(name if heading.startswith(name) else name.rpartition(" ")[0])
    return rest.partition("(")[0].replace("_", " ")


def _candidates(found: Reading) -> list[int]:
    """The variables that their first numbers and their headings do not clear."""
    first, variables = found.values[:FIRST_ROWS], found.roles.variables
    steps = first[1:] - first[:-1]
    in_order = ~(steps < 0).any(axis=0) | ~(steps > 0).any(axis=0)
    whole = found.starts_whole.copy()
    if whole.any():
        in_turns = ~((steps % 12 > 1) | (steps == 0)).any(axis=0)
        is_spelled = np.isnan(found.cells.grid.numbers[found.rows[:FIRST_ROWS]][:, variables]) > np.isnan(
            first
        )
        signs = in_turns | ~(first < YEARS[0]).any(axis=0) | is_spelled.any(axis=0) | found.cells.grid.turned
        for at in np.flatnonzero(whole & ~signs).tolist():
            heading = spaced(found.headings.clue(variables[at]))
            whole[at] = bool(heading) and any(
                words.search(heading) for words in (TIME, CODE, NUMBER, OBSERVATION)
            )
    return variables[in_order | whole].tolist()


def _what_it_counts(found: Reading, column: int) -> ReadingCause | None:
    values = present(found.cells, found.rows, column)
    if len(values) < FEWEST_ROWS:
        return None
    is_first = column == found.roles.variables[0] and not any(at < column for at in found.roles.labels)
    if _are_dates(values, is_first):
        return ReadingCause.TIMES
    if found.frame.heading is None:
        return None
    heading = spaced(found.headings.clue(column))
    if heading.count(" ") >= SENTENCE and values.max() <= TOP_ANSWER and not counts_rows(values):
        return None  # A statement to be rated may well speak of a day or a time.
    if is_first and not heading and len(values) >= MANY_ROWS and is_even(values):  # R writes 1962.25.
        return ReadingCause.EVEN_INDEX
    return _what_whole_numbers_count(found, column, values, heading) if are_whole(values) else None


def _what_whole_numbers_count(
    found: Reading, column: int, values: Floats, heading: str
) -> ReadingCause | None:
    is_under_names = found.cells.grid.turned and column == found.roles.variables[0] and column <= 1
    if is_under_names and are_coded_groups(values, found.values.T[1:]):
        return ReadingCause.CODES
    is_dated = values.min() >= 1000 and values.max() <= YEARS[1] and TIME.fullmatch(heading)
    if (are_years(values) or is_dated) and _run_as_years(values, heading):
        return ReadingCause.YEARS
    # The rows that are skipped still took their numbers.
    rows = np.union1d(found.rows, found.skipped) if found.skipped.size else found.rows
    if counts_rows(values) or (found.skipped.size and counts_rows(present(found.cells, rows, column))):
        return ReadingCause.COUNTER
    if _are_months(values) or (TIME.search(heading) and _run_as_times(values, heading)):
        return ReadingCause.TIMES
    return ReadingCause.CODES if _are_codes(found, column, values, heading) else None


def _are_months(values: Floats) -> bool:
    """Counting up to 12, and then from 1 again."""
    return bool(values.min() == 1 and values.max() == 12 and (np.diff(values) % 12 == 1).all())


def _is_panel(values: Floats) -> bool:
    """Whether a run such as 2019, 2020, 2021 starts again for each unit, perhaps with each value repeated."""
    steps = np.diff(values)
    steps = steps[steps != 0]
    sizes, counts = np.unique(steps, return_counts=True)
    if not steps.size or 2 * len(np.unique(values)) > len(values):
        return False
    if len(sizes) <= 2 and sizes[0] == -sizes[-1]:  # Any two values take turns, so they must do so evenly.
        turns = np.flatnonzero(np.diff(values))
        return len(turns) > 3 and len(set(np.diff(turns, prepend=-1))) == 1
    onward = max(np.count_nonzero(steps > 0), np.count_nonzero(steps < 0))
    is_balanced = len(set(np.unique(values, return_counts=True)[1])) == 1
    return bool(3 * onward >= 2 * len(steps) and (is_balanced or 5 * counts.max() >= 3 * len(steps)))


def _run_as_times(values: Floats, heading: str) -> bool:
    """Under a heading with more to it, such as Year built, a sorted column must also step regularly."""
    if not is_sorted(values):
        return _is_panel(values)
    if TIME.fullmatch(re.sub(r"[(\[].*", "", heading).strip()) or is_date_heading(heading):
        return True
    _, counts = np.unique(np.diff(np.unique(values)), return_counts=True)
    return bool(5 * counts.max() >= 3 * counts.sum())


def _run_as_years(values: Floats, heading: str) -> bool:
    """With no word for it, they must be few or step evenly. Under Year alone, they need only repeat."""
    distinct = np.unique(values)
    if not TIME.search(heading):
        are_recent = distinct[0] in RECENT_YEARS and distinct[-1] in RECENT_YEARS
        are_few = are_recent and len(distinct) <= min(FEW_YEARS, len(values) / 3)
        return bool(are_few or (is_even(distinct) and _run_as_times(values, heading)))
    repeat = 2 * len(distinct) <= len(values) and bool(TIME.fullmatch(heading.strip()))
    return repeat or len(distinct) == 1 or _run_as_times(values, heading)


def _are_dates(values: Floats, is_first: bool) -> bool:
    """In order, and either a spreadsheet's day numbers, 20240301, 202403, or a computer's seconds."""
    if not is_sorted(values):
        return are_serials(values) and are_whole(values) and len(values) >= MANY_ROWS and _is_panel(values)
    steps = np.abs(np.diff(values))
    step, is_whole = np.median(steps[steps > 0]), are_whole(values)
    if are_serials(values):
        in_any_steps = is_first and is_whole and is_ordered(values) and len(values) >= MANY_ROWS
        return bool(in_any_steps or step <= (LONGEST_STEP if is_whole else 7))
    months = values // 100 if values[0] > 1e7 else values
    if is_whole and are_years(months // 100) and (abs(months % 100 - 6.5) < 6).all():
        return True
    seconds = values / 1000 if values[0] > 1e11 else values
    in_span = UNIX_TIMES[0] < seconds.min() and seconds.max() < UNIX_TIMES[1]
    return bool(in_span and np.ptp(seconds) < seconds.min() / 20)


def _are_of_one_length(values: Floats) -> bool:
    """But for a slip. They need not be distinct, as a person who answers twice repeats their number."""
    lengths = np.floor(np.log10(np.maximum(values, 1)))
    return bool(np.mean(lengths == np.median(lengths)) >= 0.9)


def _are_codes(found: Reading, column: int, values: Floats, heading: str) -> bool:
    """Under a word for code or number, or with leading zeros: of one length, or each number of a run once."""
    is_code, is_number = CODE.search(heading), NUMBER.search(heading)
    has_zeros = any(
        re.fullmatch(r"0\d+", text) for text in found.cells.texts(found.rows[:FIRST_ROWS], column)
    )
    shortest, longest = (len(f"{value:.0f}") for value in (values.min(), values.max()))
    is_long = np.median(values) >= 10 ** (LONG_CODE - 1)
    if is_long and (OBSERVATION.fullmatch(heading) or (is_number and _are_of_one_length(values))):
        return True
    if not (is_code or is_number or has_zeros) or values.min() < 0:
        return False
    is_distinct = len(np.unique(values)) == len(values)
    is_shuffled_run = is_distinct and np.ptp(values) < 1.3 * len(values)
    if has_zeros or is_shuffled_run or CLASS_CODE.fullmatch(heading) or (is_number and _is_panel(values)):
        return True
    if is_code:  # A postal code may lose a leading zero, and a region's code repeats in a panel.
        return (
            is_ordered(values)
            or (is_distinct and shortest == longest)
            or (shortest >= 4 and longest - shortest <= 1)
        )
    return is_distinct and shortest == longest >= 3

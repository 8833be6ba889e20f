"""Rules for columns of text that may have been meant as variables."""

from collections.abc import Iterator

from xlpcaudf.core.errors import PCAError, Remedy
from xlpcaudf.sheet.reading.answers import find_answers
from xlpcaudf.sheet.reading.causes import ReadingCause
from xlpcaudf.sheet.reading.cells import BOUND, TEXT
from xlpcaudf.sheet.reading.numbers_in_text import columns_with_flags, units_in, using_numbers
from xlpcaudf.sheet.reading.reading import Reading
from xlpcaudf.sheet.reading.roles import is_yes_no
from xlpcaudf.sheet.reading.units import are_measurements
from xlpcaudf.sheet.words import quoted

FEW_YES_NO = 4  # variables, for each of them
LOOKED_AT = 60  # cells of a column, to tell what it is like


def no_variables(found: Reading) -> Iterator[PCAError]:
    if not found.roles.variables.size:
        has_numbers = (found.cells.kinds > BOUND).any()
        yield PCAError(ReadingCause.NO_VARIABLES if has_numbers else ReadingCause.NO_NUMBERS)


def text_included(found: Reading) -> Iterator[PCAError]:
    """A column of labels that `include` or `supplementary` names. Within a span of `include` it is left."""
    named = {column for ends in found.headings.find_ends(found.options.include, "include") for column in ends}
    labels = named.intersection(found.open_labels)
    for column in sorted(labels - find_answers(found).columns if labels else ()):
        if not is_yes_no(found.kinds[:, column]):
            yield PCAError(ReadingCause.TEXT_INCLUDED, found.headings.place(column))
    for column in found.roles.supplementary:
        if found.kinds[:, column].max() == TEXT:
            yield PCAError(ReadingCause.TEXT_SUPPLEMENTARY, found.headings.place(column))


def units_in_cells(found: Reading) -> Iterator[PCAError]:
    """Measurements that were typed with a unit, a flag or a tolerance, and so are text."""
    examples = {}
    for column in found.open_labels:
        texts = found.words(column, LOOKED_AT)
        if are_measurements(texts, names_rows=column == found.roles.labels[0]):
            examples[column] = quoted(texts[0])
    mixed = [column for column in examples if not units_in(found, column)]
    if mixed:
        cause, remedies = ReadingCause.MIXED_UNITS, found.leaving_out(mixed)
    elif examples:
        columns = {*examples, *columns_with_flags(found)}
        cause, remedies = ReadingCause.UNITS, [using_numbers(found, columns), *found.leaving_out(examples)]
    for column in mixed or examples:
        yield PCAError(cause, found.headings.place(column), remedies, text=examples[column])


def yes_and_no(found: Reading) -> Iterator[PCAError]:
    if found.options.yesno == "numbers" or found.is_clean:
        return
    numeric = [column for column in found.roles.numeric.tolist() if column != found.roles.weights]
    columns = [column for column in numeric if is_yes_no(found.kinds[:, column])]
    # A few among many measurements more likely describe the samples.
    are_few = FEW_YES_NO * len(columns) < len(numeric)
    cause = ReadingCause.FEW_YES_NO if are_few else ReadingCause.YES_NO
    remedies = [Remedy("yesno", "numbers"), Remedy("yesno", "labels")][:: -1 if are_few else 1]
    for column in columns:
        yield PCAError(cause, found.headings.place(column), remedies)

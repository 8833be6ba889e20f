"""Looking past a remedy, so that the user is not sent from it straight to a refusal about gaps."""

from collections.abc import Iterator

from xlpcaudf.core.errors import PCAError, Remedy
from xlpcaudf.sheet.grid import Grid
from xlpcaudf.sheet.options import Options, with_remedy
from xlpcaudf.sheet.reading import rules
from xlpcaudf.sheet.reading.causes import ReadingCause
from xlpcaudf.sheet.reading.reader import read_range
from xlpcaudf.sheet.reading.reading import Reading
from xlpcaudf.sheet.words import fits_message

# Filling is not among them, as the choice between means and zeros needs a message of its own.
EFFECTS = {
    ReadingCause.SOME_GAPS: "keeps {kept:,} of {rows:,} rows",
    ReadingCause.SPARSE_COLUMNS: "drops sparse columns",
    ReadingCause.NO_LIMIT: "drops columns with no value",
    ReadingCause.ONLY_GAPS: "drops sparse columns",
}
# Where the table lies is a question by itself, and its gaps depend on the answer.
ALONE = {"input", "headers", "missing"}


def problems(grid: Grid, found: Reading) -> Iterator[PCAError]:
    """Everything to refuse in a range that was read so. The first problem's advice settles the gaps too."""
    for at, problem in enumerate(rules.problems(found)):
        if at == 0 and problem.remedies and found.options.missing == "refuse":
            _settle_gaps(problem, grid, found.options)
        yield problem


def _settle_gaps(problem: PCAError, grid: Grid, options: Options) -> None:
    """While gaps are all that the first remedy leaves, add what they need, as far as the message has room."""
    while ALONE.isdisjoint(name for name, _ in problem.remedies[0].options):
        remedies = remedy, *others = problem.remedies
        if not (more := _for_gaps(grid, with_remedy(options, remedy))):
            return
        problem.remedies = remedy.followed_by(more), *others
        if not fits_message(problem):
            problem.remedies = remedies
            return


def _for_gaps(grid: Grid, options: Options) -> Remedy | None:
    """The first advice under these options, if it is about gaps."""
    try:
        following = next(rules.problems(read_range(grid, options)), None)
    except PCAError:
        return None
    if not (following and following.cause in EFFECTS and following.remedies):
        return None
    return following.remedies[0]._replace(effect=EFFECTS[following.cause].format(**following.facts))

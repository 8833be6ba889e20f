"""The commands that Excel and Calc share. Each writes a workbook, and gives its path for the host to open."""

from pathlib import Path
from tempfile import gettempdir
from typing import NamedTuple

from xlpcaudf.core.errors import PCAError, Remedy
from xlpcaudf.menu.copies import new_file
from xlpcaudf.menu.help_book import write_help
from xlpcaudf.report.report import write_report
from xlpcaudf.sheet.grid import Grid
from xlpcaudf.sheet.options import DECLARATIONS, parse_options


class Offer(NamedTuple):
    """A way to try a refused table again."""

    question: str
    options: str
    """All the options to try it with."""


def offer(refusal: PCAError, options: str) -> Offer | None:
    """The likeliest remedy for a table that was refused with these options, as a question for Yes or No."""
    if not (remedies := untried(refusal, options)):
        return None
    return Offer(f'{refusal}\n\nTry again with "{remedies[0]}"?', mended(options, remedies[0]))


def untried(refusal: PCAError, options: str) -> list[Remedy]:
    """The remedies that are not among the options yet, so that accepting them comes to an end."""
    given = parse_options(options).written if refusal.remedies else ()
    return [remedy for remedy in refusal.remedies if not set(remedy.options) <= set(given)]


def mended(options: str, remedy: Remedy) -> str:
    """The options with the remedy. It replaces another value of its option, unless that is a list."""
    replaced = {name for name, _ in remedy.options if not DECLARATIONS[name].adds_up}
    kept = [f"{name}={text}" for name, text in parse_options(options).written if name not in replaced]
    return "; ".join([*kept, str(remedy)])


def new_report(data: Grid, title: str, options: str) -> Path:
    """A report in the user's Documents. A table that is refused raises PCAError, and leaves no file."""
    path = new_file("PCA report")
    try:
        write_report(data, path, title, options=options)
    finally:
        if not path.stat().st_size:
            path.unlink()
    return path


def help_template() -> Path:
    """The host shows an unsaved copy of this, so the file is never in use and Documents stays tidy."""
    path = scratch_file("PCA help.xlsx")
    write_help(path)
    return path


def scratch_file(name: str) -> Path:
    return Path(gettempdir(), f"xlpcaudf {name}")

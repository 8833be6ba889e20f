"""Rows that sum a table up. The numbers must show it: a label alone never takes a row out."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from itertools import takewhile

import numpy as np

from xlpcaudf.core.arrays import Floats, Indexes
from xlpcaudf.sheet.reading.cells import Cells, as_slice
from xlpcaudf.sheet.reading.summaries.evidence import Group
from xlpcaudf.sheet.reading.summaries.labels import Labels
from xlpcaudf.sheet.reading.summaries.search import LONGEST_BLOCK, MANY_ROWS
from xlpcaudf.sheet.reading.summaries.totals import (
    UNLIKELY,
    UNLIKELY_WITH_LABEL,
    VERY_UNLIKELY,
    Total,
    labelled_totals,
    recurring_totals,
    unlabelled_totals,
)

MOST_PASSES = 6  # Each takes one level away, such as the subtotals that hide a grand total.
LIKELY = 0.2  # A row that is labelled as a statistic need only match better than this.


@dataclass
class Summaries:
    """Rows of the range."""

    plain: set[int] = field(default_factory=set)
    """They are not data."""
    matching: set[int] = field(default_factory=set)
    """Their numbers sum up other rows, but no label says so."""
    named: set[int] = field(default_factory=set)
    """Their labels say so, but their numbers sum up nothing."""
    bordering: set[int] = field(default_factory=set)
    """They stand beside summaries, and are part of no sum."""

    @property
    def suspected(self) -> set[int]:
        return (self.matching | self.named | self.bordering) - self.plain


@np.errstate(all="ignore")
def find_summaries(cells: Cells, rows: Indexes, values: Floats, skipped: Indexes) -> Summaries:
    """`values` are the variables in those rows. A total may or may not count the rows that are skipped."""
    search = _Search(Labels(cells, rows), rows, values)
    search.take_totals()
    if skipped.size:
        search.left = search.left[~np.isin(rows[search.left], skipped)]
        search.take_totals()
    if search.left.size and (search.labels.any or search.totals):
        search.take_statistics_at_ends()
        search.doubt_other_labels()
        search.doubt_wider_totals()
        search.doubt_neighbours()
    return search.found


class _Search:
    """It counts rows by their place among those that it was given."""

    def __init__(self, labels: Labels, rows: Indexes, values: Floats) -> None:
        self.labels, self.rows, self.values = labels, rows, values
        self.found = Summaries()
        self.left = np.arange(len(rows))
        self.summed = np.zeros(len(rows), bool)
        self.totals = 0
        self.recurring: set[int] = set()
        """Rows whose labels recur with each group's total."""

    def take_totals(self) -> None:
        """Each sum or mean, with the block of other statistics around it."""
        for _ in range(MOST_PASSES):
            if not (totals := self._next_totals()):
                return
            self.totals += len(totals)
            for total in totals:
                self.summed[total.group] = True
            taken = [row for total in totals for row in self._take_block(total)]
            self.left = self.left[~np.isin(self.left, taken)]

    def take_statistics_at_ends(self) -> None:
        """Rows such as Min and Max, with no sum or mean among them."""
        for end in (self.left[:LONGEST_BLOCK].tolist(), self.left[: -LONGEST_BLOCK - 1 : -1].tolist()):
            run = list(takewhile(self._is_named, end))
            if not run or len(run) == len(self.left) or self.summed[run].all():
                continue
            group = Group(self.values[as_slice(np.setdiff1d(self.left, run))])
            limit = LIKELY if len(run) > 1 else UNLIKELY
            found = [group.as_statistic(self.values[at]) for at in run]
            is_empty = [bool(np.isnan(self.values[at]).all()) for at in run]
            shown = [
                empty or (each.most and each.chance < limit)
                for empty, each in zip(is_empty, found, strict=True)
            ]
            if any(shown):
                self.found.plain.update(self.rows[run[: len(run) - shown[::-1].index(True)]].tolist())
            elif len({self.labels.of(at)[0] for at in run}) > 1 or self.labels.names_whole(run[0]):
                self.found.named.update(self.rows[run].tolist())

    def doubt_other_labels(self) -> None:
        """A lone Total that sums up nothing, or one of many subtotals that does not add up."""
        words, taken = self.labels.total_words, self.found.plain | self.found.suspected
        shown = {word for at, word in words.items() if self.rows[at] in self.found.plain}
        counts = Counter(words.values())
        for at, word in words.items():
            # Far inside a list it is a name, as Total is among firms.
            is_lone = word.is_all and counts[word] == 1 and min(at, len(self.rows) - at) <= LONGEST_BLOCK
            if self.rows[at] not in taken and (word in shown or is_lone):
                self.found.named.add(int(self.rows[at]))

    def doubt_wider_totals(self) -> None:
        """A total of more than the table shows, such as OECD Total among some of its members.

        It matches no sum, but it is the largest in most columns, and would take a component for itself.
        """
        left = self.left[~np.isin(self.rows[self.left], list(self.found.plain))]
        # A word that stands on many rows, as Total does under Sex, names a class.
        is_rare = len(self.labels.total_words) <= max(len(self.rows) // 5, 1)
        while 2 < len(left) <= MANY_ROWS:
            wins = np.bincount(np.nan_to_num(self.values[left], nan=-np.inf).argmax(axis=0))
            at = int(left[wins.argmax()])
            is_named = (is_rare and at in self.labels.total_words) or self.labels.names_whole(at)
            if not is_named or 2 * wins.max() <= self.values.shape[1]:
                return
            self.found.named.add(int(self.rows[at]))
            left = left[left != at]

    def doubt_neighbours(self) -> None:
        """A few rows beside a block that no total counts, so that it is unclear where the block ends."""
        is_summary = np.isin(self.rows, list(self.found.plain | self.found.suspected))
        unexplained = self.left[~(self.summed | is_summary)[self.left]]
        if not (self.totals and unexplained.size):
            return
        longest = min(LONGEST_BLOCK, max(int(self.summed.sum()) // 3, 1))
        for run in np.split(unexplained, np.flatnonzero(np.diff(unexplained) > 1) + 1):
            if len(run) <= longest and is_summary[max(run[0] - 1, 0) : run[-1] + 2].any():
                strangers = [
                    at for at in run.tolist() if not self._is_one_of(at, np.flatnonzero(self.summed))
                ]
                self.found.bordering.update(self.rows[strangers].tolist())

    def _next_totals(self) -> list[Total]:
        left, words = self.left, self.labels.total_words
        if not left.size:
            return []
        values = self.values[as_slice(left)]
        recurring = self.labels.recurring(left)
        if totals := recurring_totals(values, recurring) if recurring else []:
            self.recurring.update(left[list(recurring)].tolist())
        elif words and (places := np.flatnonzero(np.isin(left, list(words))).tolist()):
            totals = labelled_totals(values, {at: words[left[at]] for at in places})
        found = [
            total._replace(row=int(left[total.row]), group=left[total.group])
            for total in totals or unlabelled_totals(values)
        ]
        # It takes more to doubt a row that is labelled like the observations.
        is_weak = found and found[0].chance > VERY_UNLIKELY and self._is_one_of(found[0].row, found[0].group)
        return [] if is_weak else found

    def _take_block(self, total: Total) -> list[int]:
        """A total, and the other statistics of its group that stand with it."""
        group = cache(lambda: Group(self.values[as_slice(total.group)]))  # Most totals stand alone.
        block, confirmed = [total.row], False
        for step in (-1, 1):
            for at in range(total.row + step, total.row + step * 2 * LONGEST_BLOCK, step):
                if not 0 <= at < len(self.rows):
                    break
                # The least and the greatest hardly move a mean, so they can seem to be part of it.
                if self.summed[at] and not (
                    self._is_named(at) and group().as_statistic(self.values[at]).every
                ):
                    break
                is_between = (at - total.row) * (total.group[0] - at) > 0
                if self._is_one_of(at, total.group) and not self._is_named(at):
                    self.summed[at] |= is_between  # It was added after the sum was written.
                elif self._is_statistic(group(), at, is_between):
                    block.append(at)
                    confirmed |= bool(self.labels.of(at))
                elif self._is_named(at) or (at in self.recurring and at - step in block):
                    block.append(at)
        is_plain = total.plain or (confirmed and self.labels.of(total.row))
        (self.found.plain if is_plain else self.found.matching).update(self.rows[block].tolist())
        return block

    def _is_statistic(self, group: Group, at: int, passed_over: bool = False) -> bool:
        """`passed_over` says that the row lies between a group and its total, and is not counted in it."""
        evidence = group.as_statistic(self.values[at])
        limit = LIKELY if self._is_named(at) else UNLIKELY_WITH_LABEL
        return (evidence.most and evidence.chance < limit) or (passed_over and evidence.every)

    def _is_one_of(self, at: int, group: Indexes) -> bool:
        """Whether a row is labelled as the group's own rows are."""
        return self.labels.are_alike(at, int(group[len(group) // 2]))

    def _is_named(self, at: int) -> bool:
        return self.labels.names_summary(at, most=max(self.totals, 1))

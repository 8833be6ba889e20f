"""Finding the columns that hold a survey's answers in words, and the scales that they are on."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from xlpcaudf.sheet.options.syntax import key
from xlpcaudf.sheet.reading.cells import LEDGER, MISSING, NUMBER, TEXT
from xlpcaudf.sheet.reading.number_headings import are_whole
from xlpcaudf.sheet.reading.reading import Reading
from xlpcaudf.sheet.reading.roles import is_yes_no, present
from xlpcaudf.sheet.reading.scales import Scale, are_yes_no, in_order, with_steps_between

FEWEST_SHARING, MOST_ANSWERS = 3, 11
FEWEST_STEPS, FEWEST_STEPS_ALONE = 3, 4  # Low, medium and high in a single column are more often groups.
LOOKED_AT = 600  # cells of a column, to tell which words it has
RARE = 50  # answers, for each slip
CHANCE = 1e-4

Words = dict[str, str]
"""Each in its commonest spelling, under its key."""


@dataclass(frozen=True)
class Answers:
    """What the columns of a few repeated words seem to be."""

    known: list[Scale]
    """The one with the most columns is first."""
    yes_no: list[int]
    others: list[int]
    unknown: list[int]
    """The largest set of the others that share their words, if there are three or more."""

    @property
    def columns(self) -> set[int]:
        """Those that a refusal will name, as there are enough of their kind."""
        kinds = [[column for scale in self.evident for column in scale.columns], self.yes_no, self.unknown]
        return {column for columns in kinds if len(columns) >= FEWEST_SHARING for column in columns}

    @property
    def evident(self) -> list[Scale]:
        """The known scales that are unlikely to be groups."""
        return [
            scale
            for scale in self.known
            if len(scale.columns) >= FEWEST_SHARING or len(scale.steps) >= FEWEST_STEPS_ALONE
        ]


def find_answers(found: Reading) -> Answers:
    sets = {column: words for column in columns_of_words(found) if (words := _small_set(found, column))}
    yes_no = [column for column, words in sets.items() if are_yes_no(words.values())]
    sets = {column: words for column, words in sets.items() if column not in yes_no}
    known = [each for scale in _known_scales(sets) for each in _by_length(found, scale)]
    taken = {column for scale in known for column in scale.columns}
    others = {column: frozenset(words) for column, words in sets.items() if column not in taken}
    known.sort(key=lambda scale: -len(scale.columns))
    return Answers(known, yes_no, list(others), _most_sharing(others))


def known_scales(found: Reading) -> list[Scale]:
    """Every scale in the table whose order we know, even that of a single question."""
    return [*partly_in_words(found), *find_answers(found).known]


def partly_in_words(found: Reading) -> Iterator[Scale]:
    """Answers such as 1 = Never, 2, 3, 4, 5 = Always."""
    numbered = _numbered_steps(found)
    words = {column: set(distinct_words(found, [column])) for column in numbered}
    words = {column: own for column, own in words.items() if len(own) <= MOST_ANSWERS}
    while words:
        column, own = next(iter(words.items()))
        for columns in ([other for other in words if words[other] & own], [column]):
            numbers = set().union(*(numbered[each] for each in columns))
            if steps := with_steps_between(distinct_words(found, columns), numbers):
                yield Scale(tuple(steps), columns)
                break
        words = {other: each for other, each in words.items() if other not in columns}


def distinct_words(found: Reading, columns: Sequence[int]) -> list[str]:
    return list(_spelled([word for at in columns for word in found.words(at, len(found.rows))]).values())


def columns_of_words(found: Reading) -> list[int]:
    """Labels, any such columns that a model asks for as its variables, and steps written as (2)."""
    variables = [] if found.is_clean else found.roles.variables.tolist()
    return sorted(
        [*found.open_labels, *(at for at in variables if found.kinds[:, at].max() in (TEXT, LEDGER))]
    )


def _spelled(words: Sequence[str]) -> Words:
    return {key(word): word for word, _ in Counter(words).most_common()[::-1]}


def _numbered_steps(found: Reading) -> dict[int, set[int]]:
    """For each column of words and small whole numbers, those numbers."""
    kinds = found.kinds
    columns = [*found.open_labels, *([] if found.is_clean else found.roles.variables.tolist())]
    mixed = [at for at in sorted(columns) if kinds[:, at].max() == NUMBER and (kinds[:, at] == TEXT).any()]
    numbers = {column: present(found.cells, found.rows, column) for column in mixed}
    return {
        column: {int(number) for number in np.unique(values)}
        for column, values in numbers.items()
        if values.size and are_whole(values) and values.min() >= 1 and values.max() <= MOST_ANSWERS
    }


def _small_set(found: Reading, column: int) -> Words:
    """A column's words, if it is mostly a few that repeat, and not of plain yes and no."""
    kinds, words = found.kinds[:, column], found.words(column, LOOKED_AT)
    is_text = 2 * len(words) >= min(int((kinds > MISSING).sum()), LOOKED_AT)
    most = min(MOST_ANSWERS, max(len(words) - 1, 1))
    if not is_text or len(set(words)) > 3 * most or is_yes_no(kinds):
        return {}
    distinct = _without_slips(found.words(column, len(kinds)))  # A rare answer may come late.
    return distinct if len(distinct) <= most else {}


def _without_slips(words: Sequence[str]) -> Words:
    """A rare stranger on a known scale is refused by itself later. It must not hide the whole column."""
    distinct, counts = _spelled(words), Counter(words)
    kept = _spelled([word for word, count in counts.items() if count > max(len(words) // RARE, 1)])
    if not (FEWEST_STEPS <= len(kept) < len(distinct) <= 2 * MOST_ANSWERS and in_order(kept.values())):
        return distinct
    for name, word in distinct.items():
        kept |= {name: word} if in_order({*kept.values(), word}) else {}
    strangers = sum(count for word, count in counts.items() if key(word) not in kept)
    return kept if 10 * strangers <= len(words) else distinct


def _known_scales(sets: dict[int, Words]) -> list[Scale]:
    """One column may lack the rarer answers, so a scale is what it and its like hold together."""
    scales: list[tuple[Words, list[int]]] = []
    for column, own in sorted(sets.items(), key=lambda each: -len(each[1])):
        for words, columns in scales:
            if own.keys() <= words.keys() or (_are_alike(own, words) and in_order((own | words).values())):
                words.update(own | words)
                columns.append(column)
                break
        else:
            scales += [(dict(own), [column])] if in_order(own.values()) else []
    ordered = [Scale(tuple(in_order(words.values())), sorted(columns)) for words, columns in scales]
    return [
        each for each in ordered if len(each.steps) >= FEWEST_STEPS or len(each.columns) >= FEWEST_SHARING
    ]


def _are_alike(own: Collection[str], others: Collection[str]) -> bool:
    return 3 * sum(word in others for word in own) >= 2 * max(len(own), 2)


def _most_sharing(sets: dict[int, frozenset[str]]) -> list[int]:
    best: list[int] = []
    for seed in sorted(set(sets.values()), key=lambda words: (-len(words), sorted(words))):
        alike = [words for words in sets.values() if _are_alike(words, seed)]
        scale = seed.union(*alike)
        sharing = [column for column, words in sets.items() if words <= scale]
        if len(alike) >= FEWEST_SHARING - 1 and len(scale) <= MOST_ANSWERS and len(sharing) > len(best):
            best = sharing
    return best if len(best) >= FEWEST_SHARING else []


def _by_length(found: Reading, scale: Scale) -> Iterator[Scale]:
    """Five steps of agreement use words of the seven, and must not be counted 1, 2, 4, 6, 7.

    A column is on the shorter scale if it lacks a step on both sides, which is too common to lack by chance.
    """
    steps, columns = scale
    answers = [Counter(map(key, found.words(column, len(found.rows)))) for column in columns]
    counts = np.array([[each[key(step)] for step in steps] for each in answers])
    for inner in range(1, len(steps) // 2):
        used, answered = counts[:, [inner, -1 - inner]].sum(axis=1), counts.sum(axis=1)
        share = used.sum() / max(answered[used > 0].sum(), 1)
        is_outer_used = counts[:, :inner].any(axis=1) | counts[:, -inner:].any(axis=1)
        shorter = (used == 0) & is_outer_used & ((1 - share) ** answered < CHANCE)
        if shorter.any():
            fewer = tuple(step for step in steps if step not in (steps[inner], steps[-1 - inner]))
            yield Scale(steps, np.compress(~shorter, columns).tolist())
            yield Scale(fewer, np.compress(shorter, columns).tolist())
            return
    yield scale

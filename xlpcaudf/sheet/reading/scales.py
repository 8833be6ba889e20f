"""The order of answers such as Never, Sometimes and Often, where it is known. It is never guessed."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import chain, product
from os.path import commonprefix
from typing import NamedTuple

from xlpcaudf.sheet.reading.scale_words import (
    DEGREES,
    DENIALS,
    LADDERS,
    LITTLE,
    MIDDLE,
    NO_ANSWER,
    OPPOSITES,
    YES_NO,
)
from xlpcaudf.sheet.words import fold

NUMBERED = re.compile(r"\(?(\d\d?)(?:(?:\s*[-–:=(]\s*|[.)]\s+)[^\W\d].*|\))|[^\d]+\((\d\d?)\)")
STEMMED = re.compile(r"[^\d]+ (\d\d?)")

Steps = dict[str, int]
"""For each answer, a number that says where it stands on its scale."""


class Scale(NamedTuple):
    steps: tuple[str, ...]
    """From low to high."""
    columns: Sequence[int] = ()
    """Those that are on it. The user's own scale has none, and holds wherever its words are."""


def in_order(answers: Collection[str]) -> list[str]:
    """The answers from low to high, if they all lie on one known scale. Don't know is left out."""
    given = [answer for answer in answers if not is_no_answer(answer)]
    for steps in chain([_numbered(given)], _on_ladders(given), _by_degree(given)):
        if len(set(steps.values())) == len(steps) > 1 and steps.keys() >= set(given):
            return sorted(steps, key=steps.__getitem__)
    return []


def with_steps_between(words: Collection[str], numbers: Collection[int]) -> list[str]:
    """A scale from 1 of which some steps are these words, and the others these numbers."""
    steps = _own_numbers(words) if any(map(is_numbered, words)) else {}
    if not steps and len(ends := in_order(words)) == 2 and min(numbers) == 2:
        steps = {ends[0]: 1, ends[1]: max(numbers) + 1}
    by_step = {step: word for word, step in steps.items()}
    if not steps or len(by_step) < len(steps) or min(by_step) < 1 or max(by_step) > max(numbers) + 2:
        return []
    return [by_step.get(step, str(step)) for step in range(1, max(by_step) + 1)]


def are_yes_no(answers: Collection[str]) -> bool:
    """Whether they are yes and no, or nearly: some may qualify one, or be neither."""
    steps = _steps(YES_NO)
    first_words = {steps.get(_key(re.split(r"\W\s", answer)[0])) for answer in answers}
    return {0, 2} <= first_words or all(_key(each) in steps or is_no_answer(each) for each in answers)


def is_numbered(answer: str) -> bool:
    return bool(NUMBERED.fullmatch(answer)) and not is_no_answer(answer)


def is_no_answer(word: str) -> bool:
    return bool(NO_ANSWER.search(word))


@cache
def _steps(ladder: str) -> Steps:
    return {fold(word): step for step, words in enumerate(ladder.split(",")) for word in words.split("/")}


def _key(answer: str) -> str:
    """Without what explains it in brackets."""
    return re.sub(r"(?<=.)\(.*\)$|[,/_.]", "", fold(answer).replace("’", "'"))


def _on_ladders(answers: Collection[str]) -> Iterator[Steps]:
    """Also without what they all start or end with, as in No impact, Low impact and High impact."""
    keys = {answer: _key(answer) for answer in answers}
    start, end = (len(commonprefix([each[::way] for each in keys.values()])) for way in (1, -1))  # noqa: RUF071
    for before, after in product({0, start}, {0, end, max(end - 1, 0), max(end - 2, 0)}):
        words = {answer: each[before : len(each) - after] for answer, each in keys.items()}
        for steps in map(_steps, LADDERS):
            if all(word in steps for word in words.values()):
                yield {answer: steps[word] for answer, word in words.items()}


def _by_degree(answers: Collection[str]) -> Iterator[Steps]:
    """For each word that answers share, where they stand on its scale. The middle is 0."""
    by_word: dict[str, Steps] = defaultdict(dict)
    for answer in answers:
        for word, step in _without_degree(_key(answer)):
            by_word[word][answer] = step
    middle = {answer: 0 for answer in answers if MIDDLE.fullmatch(_key(answer))}
    # A degree may stand by itself, as Not at all does beside Very useful.
    alone = {answer: _degrees()[_key(answer)] for answer in answers if _key(answer) in _degrees()}
    for steps in by_word.values():
        steps |= alone
        if len(steps) > 1 and not middle:
            yield steps
        elif len(steps) > 1 and (1 not in steps.values() or -1 in steps.values()):
            # Without a Slightly on the low side too, it is unclear which side of the middle that is on.
            yield steps | middle | _never_chosen(steps)


def _without_degree(answer: str) -> Iterator[tuple[str, int]]:
    """Each way to read it as a word with a degree before or after it, and the step that this gives."""
    for cut in range(len(answer)):
        for degree, word in [(answer[:cut], answer[cut:]), (answer[cut + 1 :], answer[: cut + 1])]:
            if step := _degrees().get(degree):
                yield word, step
                yield from ((high, -step) for high in _opposites().get(word, ()))


@cache
def _degrees() -> Steps:
    """Every way to say how much. A denial turns it to the low side."""
    more = {word: step + 1 for word, step in _steps(DEGREES).items()}
    denied = {word + denial: -step for word, step in more.items() for denial in _steps(DENIALS)}
    # Not at all is below every denial. Very little and Not very lie between a plain one and the middle.
    little = {word: (-max(more.values()) - 1, -3, -2)[step] for word, step in _steps(LITTLE).items()}
    return denied | more | little


@cache
def _opposites() -> dict[str, list[str]]:
    sides = [[list(map(fold, side.split("/"))) for side in pair.split(",")] for pair in OPPOSITES]
    return {word: high for low, high in sides for word in low}


def _never_chosen(steps: Steps) -> Steps:
    """Between Strongly disagree and Neutral there is a Disagree, if the other side has an Agree."""
    below, above = ({abs(step) for step in steps.values() if step * side > 0} for side in (-1, 1))
    if max(below, default=0) != max(above, default=0) or not (below < above or above < below):
        return {}
    words = {step: answer.casefold().split() for answer, step in steps.items()}
    low, high = words[-max(below)], words[max(above)]
    swapped = {old: new for pair in zip(low, high, strict=False) for old, new in (pair, pair[::-1])}
    mirrored = {" ".join(swapped.get(each, each) for each in words[step]): -step for step in words}
    known = {" ".join(each) for each in words.values()}
    new = {answer.capitalize(): step for answer, step in mirrored.items() if answer not in known}
    return {answer: step for answer, step in new.items() if step not in words and len(low) == len(high)}


def _numbered(answers: Collection[str]) -> Steps:
    """Answers that carry their own number, as in "1 - Not at all" or "Level 2", if no step is left out."""
    steps = _own_numbers(answers)
    return steps if steps and max(steps.values()) - min(steps.values()) < len(steps) else {}


def _own_numbers(answers: Collection[str]) -> Steps:
    have_one_stem = len({re.sub(r"\d+$", "", answer) for answer in answers}) == 1
    parts = {answer: (STEMMED if have_one_stem else NUMBERED).fullmatch(answer) for answer in answers}
    steps = {answer: int(next(filter(None, found.groups()))) for answer, found in parts.items() if found}
    return {answer: step for answer, step in steps.items() if not is_no_answer(answer)}

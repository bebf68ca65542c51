"""Comparisons that a report leaves to its numbers: "liver SUVmax 3.2" in one statement, a node's 2.5 in another."""

from collections.abc import Iterator
from typing import NamedTuple

from labeling_functions.comparisons import Comparison, clause_around, earlier_word
from labeling_functions.measurements import decimal
from labeling_functions.scale_words import Marked

_REACH = 7
_FAR = 2  # times the highest reference
_TYING = ("measure", "filler", "link", "now", "current", "contrast", "gap", "earlier")


class Measured(NamedTuple):
    """Today's value of a `reference`, or of something else if that is None."""

    start: int
    end: int
    value: float
    reference: str | None


def measured_values(marked: Marked, references: list[str]) -> Iterator[Measured]:
    if marked.last(0, len(marked.words), "measure") < 0:
        return
    structures = {end - 1: meaning.structures for _, end, meaning in marked.sentence.hits if meaning.structures}
    owner: str | None = None
    anchor = -_REACH
    for at, word in enumerate(marked.words):
        if at in structures:
            reference = next((name for name in structures[at] if name in references), None)
            # In "a node above the liver, SUVmax 5" the value is still the node's.
            owner = None if marked.last(max(0, at - 3), at, "above", "below", "level") >= 0 else reference
            anchor = at if owner else anchor if marked.has(anchor, "measure") else -_REACH
        elif marked.has(at, "measure"):
            anchor = at
        elif (value := decimal(word)) is not None and not marked.has(at + 1, "unit"):
            tied = anchor >= 0 and at - anchor <= _REACH and _tied(marked, anchor, at)
            if tied and marked.last(anchor, at, "contrast") >= 0 and marked.has(at + 1, "link"):
                anchor = at  # "from 8.8 to 2.5"
                continue
            if tied and earlier_word(marked, at, at + 1, 0) < 0:
                yield Measured(anchor, at + 1, value, owner)
            anchor, owner = -_REACH, None


def _tied(marked: Marked, anchor: int, at: int) -> bool:
    words = range(anchor + 1, at)
    changes = marked.last(anchor, at, "contrast") >= 0
    return changes or all(marked.has(each, *_TYING) or marked.words[each] in (":", "=", "(") for each in words)


def compared_with(marked: Marked, own: Measured, levels: dict[str, float], references: list[str]) -> Comparison | None:
    """A value against the report's `levels`. Above every known one, it says nothing unless the highest is known."""
    bound = next((name for name in references if own.value <= levels.get(name, -1)), None)
    if bound is None and not levels.get(references[-1]):
        return None
    relation = "below" if bound else "far_above" if own.value >= _FAR * levels[references[-1]] else "above"
    return Comparison(own.start, own.end, relation, bound or references[-1], clause_around(marked, own.start), -1)

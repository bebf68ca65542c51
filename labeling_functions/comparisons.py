"""Comparisons with reference structures: "uptake above the mediastinum but not exceeding the liver"."""

from collections.abc import Iterator
from typing import NamedTuple

from labeling_functions.scale_words import BREAKS, Marked

_RELATIONS = ("above", "level", "below", "between", "multiple")
_GAP = 7
_LEAD = 30


class Comparison(NamedTuple):
    """`relation` is `far_above`, `above`, `level` or `below`. `clause` are the words that may say what is compared."""

    start: int
    end: int
    relation: str
    reference: str
    clause: tuple[int, int]
    earlier: int


def comparisons(marked: Marked, references: list[str]) -> list[Comparison]:
    """`references` are in rising order. Of several upper bounds on one thing, only the lowest says anything."""
    found: list[Comparison] = []
    for each in _all(marked, references):
        last = found[-1] if found else None
        bounds = last and {last.relation, each.relation} <= {"level", "below"} and _same_subject(marked, last, each)
        if not (last and bounds):
            found.append(each)
        elif references.index(each.reference) < references.index(last.reference):
            found[-1] = each
    return found


def _same_subject(marked: Marked, first: Comparison, second: Comparison) -> bool:
    between = range(first.end, second.start)
    return (first.earlier < 0) == (second.earlier < 0) and len(between) <= 4 and ";" not in map(marked.word, between)


def _all(marked: Marked, references: list[str]) -> Iterator[Comparison]:
    last: Comparison | None = None
    subject = -1  # a reference that is itself described: "liver uptake is above the blood pool"
    for start, end, meaning in marked.sentence.hits:
        reference = next((name for name in meaning.structures if name in references), None)
        if reference is None:
            subject = -1 if meaning.structures else subject
            continue
        at = start - 1
        while at > start - _GAP and marked.has(at, "gap") and not marked.has(at, *_RELATIONS):
            at -= 1
        clause = clause_around(marked, start)
        if marked.has(at, *_RELATIONS):
            first = marked.phrase_start[at]
            relation = _relation(marked, first, at, max(clause[0], last.end if last else 0))
            if relation and not clause[0] <= subject < first:
                earlier = earlier_word(marked, first, end, last.end if last else 0)
                yield (last := Comparison(first, end, relation, reference, clause, earlier))
        elif last and at - last.end <= 2 and (marked.has(at, "range", "not") or marked.word(at) == "/"):
            relation = "below" if marked.has(last.start, "between") or marked.has(at, "not") else last.relation
            yield (last := last._replace(end=end, reference=reference, relation=relation))
        elif reference == references[-1] or start == clause[0]:
            subject = start


def _relation(marked: Marked, first: int, last: int, start: int) -> str | None:
    if marked.has(last, "multiple"):
        return "far_above"
    if marked.words[last] in ("at", "=") and marked.word(last + 1) == "the" and first == last:
        return None  # "at the liver" is a place
    lead = first
    while lead > max(start, first - _GAP - 1) and marked.words[lead - 1] not in BREAKS:
        lead -= 1
    lead = max([lead] + [end for _, end, m in marked.hits(lead, first) if end <= first and m.joint == "stop"])
    if marked.last(lead, min(last + 2, len(marked.words)), "not") >= 0:
        others = any("remaining" in hit[2].signals for hit in marked.hits(lead, first))
        if marked.last(max(lead, first - 2), first, "far") >= 0 and marked.has(last, "above"):
            return "level"
        return "below" if marked.has(last, "above") and not others else None
    if marked.has(last, "above"):
        return "far_above" if marked.last(max(lead, first - 2), first, "far", "multiple") >= 0 else "above"
    return "above" if marked.has(last, "between") else "level" if marked.has(last, "level") else "below"


def clause_around(marked: Marked, position: int) -> tuple[int, int]:
    start = end = position
    while start > max(0, position - _LEAD) and marked.words[start - 1] != ";":
        start -= 1
    while end < min(len(marked.words), position + _LEAD) and marked.words[end] != ";":
        end += 1
    return start, end


def earlier_word(marked: Marked, first: int, end: int, limit: int) -> int:
    """The position of the word that puts these words in the past, or -1. It is not before `limit`."""
    start = first
    while start > max(limit, first - _LEAD) and marked.words[start - 1] not in BREAKS:
        start -= 1
    past = marked.last(start, first, "earlier")
    if past > marked.last(start, first, "now", "current"):
        return past
    stop = next((at for at in range(end, end + 4) if marked.word(at) in BREAKS or marked.has(at, "contrast")), end + 4)
    return -1 if marked.last(start, first, "now", "current") >= 0 else marked.last(end, stop, "earlier")

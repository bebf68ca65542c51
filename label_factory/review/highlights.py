"""Cutting a report at its evidence. It is done here because offsets count characters, and JavaScript's do not."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, TypedDict
from unicodedata import category

_PARTS = ("statement", "mention", "cue")


class Segment(TypedDict):
    """`marks` are the parts of votes that cover the text; `votes` are those votes' positions."""

    text: str
    marks: list[str]
    votes: list[int]


def segments(text: str, votes: Sequence[Mapping[str, Any]]) -> list[Segment]:
    """Joined, their texts are the report."""
    spans = [(*span, number) for number, vote in enumerate(votes) for span in _spans(text, vote)]
    cuts = sorted({0, len(text), *(edge for span in spans for edge in span[:2])})
    index = {cut: at for at, cut in enumerate(cuts)}
    marks: list[set[str]] = [set() for _ in cuts]
    voters: list[set[int]] = [set() for _ in cuts]
    for start, end, mark, number in spans:
        for at in range(index[start], index[end]):
            marks[at].add(mark)
            voters[at].add(number)
    return [
        Segment(text=text[start:end], marks=sorted(marks[at]), votes=sorted(voters[at]))
        for at, (start, end) in enumerate(pairwise(cuts))
    ]


def quote(text: str, vote: Mapping[str, Any]) -> list[Segment]:
    """One vote's own words. Its cue may stand in a heading, away from its statement."""
    cut = segments(text, [vote])
    own = [at for at, segment in enumerate(cut) if segment["votes"]]
    gap = Segment(text=" … ", marks=[], votes=[])
    return [each if each["votes"] else gap for each in cut[own[0] : own[-1] + 1]] if own else []


def _spans(text: str, vote: Mapping[str, Any]) -> Iterator[tuple[int, int, str]]:
    edges = {part: (vote[f"{part}_start"], vote[f"{part}_end"]) for part in _PARTS}
    for part, (start, end) in edges.items():
        # A model that points at a whole statement would otherwise paint over the rules' words.
        whole_statement = part == "mention" and vote["role"] != "rules" and edges[part] == edges["statement"]
        if start is not None and end is not None and not whole_statement:
            mark = "aside" if part == "mention" and vote["status"] != "voted" else part
            yield _between_letters(text, start), _between_letters(text, end), mark


def _between_letters(text: str, offset: int) -> int:
    """An accent that is a character of its own stays with its letter."""
    while offset < len(text) and category(text[offset]).startswith("M"):
        offset += 1
    return min(offset, len(text))

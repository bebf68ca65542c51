"""Which cues govern which findings.

This module decides each cue's direction and the clause that it may reach. medspaCy's ConText then limits the scopes
against each other and ties them to findings. It is handed our own word positions, so cues and terms share one
tokenizer and no spaCy document has to be built.
"""

import warnings
from functools import cache, lru_cache
from typing import NamedTuple

from labeling_functions.lexicon import Cue, Hit, Sentence
from labeling_functions.segments import NORMAL, Segment

with warnings.catch_warnings():  # importing medspaCy would switch off every warning of the process
    from medspacy.context import ConTextGraph, ConTextModifier, ConTextRule

_REACH = {"before": 40, "after": 30, "just_before": 4, "just_after": 4, "prefix": 1, "suffix": 1}
_FORWARD = ("before", "just_before", "prefix")
_ENDED_BY = {
    "hedge": {"negation"},
    "probable": {"negation"},
    "compatible": {"negation"},
    "surgery": {"negation", "hedge", "probable", "compatible"},
    "old": {"negation"},
    "prior": {"persists"},
}
_DENIALS = ("negation", "resolved")
_VERDICT_REACH = 3  # "not intact" is denied; "no effusion and intact ligaments" is not
_LIST_LOOKAHEAD = 12
_MAX_CUES = 24  # ConText is quadratic, so a clause with more is cut


class Governing(NamedTuple):
    """A cue that governs a finding, in word positions."""

    kind: str
    start: int
    end: int


class _Placed(NamedTuple):
    kind: str
    position: str
    start: int
    end: int


class _Target(NamedTuple):
    start: int
    end: int
    label_: str = "FINDING"


def governing_cues(sentence: Sentence, segments: list[Segment]) -> dict[int, list[Governing]]:
    """The cues of each finding and trait, by the position of its first word."""
    governed: dict[int, list[Governing]] = {}
    if not any(segment.cues for segment in segments):
        return governed
    placed = [_place_cues(sentence, segments, index) if s.cues else [] for index, s in enumerate(segments)]
    first = 0
    for index in range(1, len(segments) + 1):
        if index == len(segments) or _starts_clause(segments, placed, first, index):
            if cues := [cue for own in placed[first:index] for cue in own]:
                _govern(sentence, segments[first:index], cues, governed)
            first = index
    for segment in segments:
        for start, end, meaning in segment.cues:
            for cue in meaning.cues:
                if cue.inside:
                    governed.setdefault(start, []).append(Governing(cue.kind, start, end))
    return governed


def _place_cues(sentence: Sentence, segments: list[Segment], index: int) -> list[_Placed]:
    placed = []
    for hit in segments[index].cues:
        for cue in hit[2].cues:
            if cue.kind == "differential":
                placed += _alternatives(segments, index, hit)
            elif position := _position(sentence, segments[index], hit, cue):
                placed.append(_Placed(cue.kind, position, hit[0], hit[1]))
    return placed


def _alternatives(segments: list[Segment], index: int, hit: Hit) -> list[_Placed]:
    """ "Atelectasis or scar" casts doubt on both; "medial or lateral tear" on neither."""
    if not (index and segments[index].findings and segments[index - 1].findings):
        return []
    return [_Placed("differential", position, hit[0], hit[1]) for position in ("just_before", "just_after")]


def _position(sentence: Sentence, segment: Segment, hit: Hit, cue: Cue) -> str | None:
    if not cue.forward:
        return cue.backward
    end = hit[1]
    ahead = [start for start, _, _ in (*segment.findings, *segment.traits) if start >= end]
    if ahead and (not cue.backward or min(ahead) - end < _REACH[cue.forward]):
        return cue.forward
    answers = segment.joint == "colon" and hit[0] - segment.start <= 1 and segment.end - end <= 4
    if cue.forward == "before" and (answers or end == len(sentence.words)):  # "Effusion: no", "Fracture - none"
        return "after"
    behind = segment.findings or segment.traits or segment.end == end
    return cue.backward if cue.backward and (behind or not segment.sites) else cue.forward


def _starts_clause(segments: list[Segment], placed: list[list[_Placed]], first: int, index: int) -> bool:
    """Whether no cue may reach across the joint before `segments[index]`."""
    right, own = segments[index], placed[index]
    if index - first > _MAX_CUES:
        return True
    if not right.findings and own and own[0].position not in _FORWARD and own[0].start - right.start <= 2:
        return False  # an afterthought on the finding before it: "a tear, probably old"
    if right.joint in ("stop", "except"):
        return True
    if right.joint in ("or", "cue", "relation"):
        return False
    clause = segments[first:index]
    opened = [cue for cues in placed[first:index] for cue in cues if cue.position == "before"]
    closing = [cue.start for cues in placed[first:index] for cue in cues if cue.position == "after"]
    last_verb = max([segment.verb_at for segment in clause] + closing)
    said = any(segment.findings for segment in clause)
    if right.joint == "colon":
        return said and bool(right.findings)
    if not opened:
        graded = right.joint == "comma" and said and bool(clause[-1].grades or clause[-1].sizes)
        return last_verb >= 0 or graded or clause[-1].calls_normal
    if right.joint == "with" or right.calls_normal:
        return said or right.joint != "with"
    if right.joint == "run_on":
        return False
    if last_verb >= 0 and (right.verb_at >= 0 or any(cue.position == "after" for cue in own)):
        return not _list_goes_on(segments, index)
    if any(opened[-1].end <= hit[0] < last_verb for segment in clause for hit in segment.findings):
        return True  # "no effusion is seen, ..."
    leads = any(cue.position == "before" and cue.start == right.start for cue in own)
    asserts = right.findings and (right.grades or right.sizes) and opened[-1].kind in _DENIALS
    return bool(leads or asserts) and not _list_goes_on(segments, index)


def _list_goes_on(segments: list[Segment], index: int) -> bool:
    """Whether the segment is an item of a list that ends in "or", which one cue governs as a whole."""
    for segment in segments[index + 1 : index + _LIST_LOOKAHEAD]:
        if segment.joint not in ("comma", "and") or segment.cues:
            return segment.joint == "or"
    return False


def _govern(
    sentence: Sentence, clause: list[Segment], cues: list[_Placed], governed: dict[int, list[Governing]]
) -> None:
    findings = [hit for segment in clause for hit in segment.findings]
    traits = [hit for segment in clause for hit in segment.traits if not hit[2].findings]
    if not findings and not traits:
        return
    verdicts = {hit[0] for hit in findings if hit[2].findings == NORMAL}
    targets = sorted([(hit[0], hit[1]) for hit in findings + traits])
    for chunk in range(0, len(cues), _MAX_CUES):
        scoped = tuple([(cue, *_scope(sentence, clause, cue, findings)) for cue in cues[chunk : chunk + _MAX_CUES]])
        low, high = min([scope[1] for scope in scoped]), max([scope[2] for scope in scoped])
        for start, cue in _context(scoped, tuple([span for span in targets if span[1] > low and span[0] < high])):
            if start not in verdicts or _reaches_verdict(cue, start, clause, findings):
                governed.setdefault(start, []).append(cue)


def _scope(sentence: Sentence, clause: list[Segment], cue: _Placed, findings: list[Hit]) -> tuple[int, int]:
    reach, near = _REACH[cue.position], cue.position not in ("before", "after")
    if cue.position in _FORWARD:
        end = min(clause[-1].end, cue.end + reach)
        if near:  # up to the end of its own segment
            end = min(end, next((segment.end for segment in clause if segment.end >= cue.end), end))
        depth = 0
        for position in range(cue.end, end):
            text = sentence.words[position].text
            depth += (text == "(") - (text == ")")
            if depth < 0:
                return cue.end, position
        return cue.end, end
    start = max(clause[0].start, cue.start - reach)
    if near:  # back to the start of the last segment that has a finding
        last = max([hit[0] for hit in findings if hit[0] < cue.start], default=start)
        start = max([start] + [segment.start for segment in clause if segment.start <= last])
    depth = 0
    for position in range(cue.start - 1, start - 1, -1):
        text = sentence.words[position].text
        depth += (text == ")") - (text == "(")
        if depth < 0 and position < cue.start - 2:
            return position, cue.start
    return start, cue.start


def _reaches_verdict(cue: Governing, start: int, clause: list[Segment], findings: list[Hit]) -> bool:
    low, high = (cue.end, start) if cue.end <= start else (start + 1, cue.start)
    between = any(low <= hit[0] < high for hit in findings) or any(low < s.start <= high for s in clause)
    return high - low < _VERDICT_REACH and not between and cue.kind == "negation"


@cache
def _rule(kind: str, position: str) -> ConTextRule:
    # A cue that only reaches its neighbour gets a category of its own, so that it ends no wider cue's scope.
    category = kind if position in ("before", "after") else f"{kind}_{position}"
    direction = "FORWARD" if position in _FORWARD else "BACKWARD"
    return ConTextRule(kind, category, direction=direction, terminated_by=_ENDED_BY.get(kind))


@lru_cache(50_000)
def _context(
    cues: tuple[tuple[_Placed, int, int], ...], targets: tuple[tuple[int, int], ...]
) -> list[tuple[int, Governing]]:
    """ConText on one arrangement of cues and findings. Many sentences share an arrangement."""
    modifiers = [
        ConTextModifier(_rule(cue.kind, cue.position), cue.start, cue.end, None, start, end)
        for cue, start, end in cues
        if start < end
    ]
    graph = ConTextGraph([_Target(*span) for span in targets], modifiers)
    graph.update_scopes()
    graph.apply_modifiers()
    return [(target.start, Governing(cue.rule.literal, *cue.modifier_span)) for target, cue in graph.edges]

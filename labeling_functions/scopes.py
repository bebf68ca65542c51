"""Which cues govern which findings.

Each cue gets a scope inside its clause. medspaCy's ConText then limits the scopes against each other and ties them to
findings. It is handed our own word positions, so cues and terms share one tokenizer and no spaCy document is built.
"""

import warnings
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from labeling_functions.clauses import ASKING, FORWARD, REACH, Placed, clauses_of
from labeling_functions.given import is_given
from labeling_functions.lexicon import Hit, Sentence
from labeling_functions.segments import NORMAL, UNKNOWN, Segment

with warnings.catch_warnings():  # importing medspaCy would switch off every warning of the process
    from medspacy.context import ConTextGraph, ConTextModifier, ConTextRule

_ENDED_BY = {
    "hedge": {"negation"},
    "probable": {"negation"},
    "compatible": {"negation"},
    "surgery": {"negation", "hedge", "probable", "compatible"},
    "old": {"negation"},
    "prior": {"persists"},
}
_CUES = attrgetter("cues")
_VERDICT_REACH = 3  # "not intact" is denied; "no effusion and intact ligaments" is not
_MAX_CUES = 24  # ConText is quadratic, so a clause with more is cut


class Governing(NamedTuple):
    """A cue that governs a finding, in word positions."""

    kind: str
    start: int
    end: int


class _Target(NamedTuple):
    start: int
    end: int
    label_: str = "FINDING"


def governing_cues(sentence: Sentence, segments: list[Segment]) -> dict[int, list[Governing]]:
    """The cues of each finding and trait, by the position of its first word."""
    governed: dict[int, list[Governing]] = {}
    if not any(map(_CUES, segments)):
        return governed
    for clause, cues in clauses_of(sentence, segments):
        _govern(sentence, clause, cues, governed)
    for own in governed.values():
        if len(own) > 1 and any(cue.kind == "persists" for cue in own):  # "the previous effusion is unchanged"
            own[:] = [cue for cue in own if cue.kind != "old" or "earlier" not in sentence.signals(cue.start)]
    for segment in segments:
        for start, end, meaning in segment.cues:
            if "unassessable" in meaning.findings:
                _ask_no_more(governed, end)
            for cue in meaning.cues:
                if cue.inside:
                    governed.setdefault(start, []).append(Governing(cue.kind, start, end))
    return governed


def _ask_no_more(governed: dict[int, list[Governing]], after: int) -> None:
    """In "one cannot judge whether there is an effusion", the "whether" is a doubt and no referral question."""
    for cues in governed.values():
        for number, cue in enumerate(cues):
            if cue.kind in ASKING and 0 <= cue.start - after < _VERDICT_REACH:
                cues[number] = cue._replace(kind="hedge")


def _govern(
    sentence: Sentence, clause: list[Segment], cues: list[Placed], governed: dict[int, list[Governing]]
) -> None:
    findings = [hit for segment in clause for hit in segment.findings]
    traits = [hit for segment in clause for hit in segment.traits if not hit[2].findings]
    if not findings and not traits:
        return
    targets = {hit[0]: hit for hit in findings + traits}
    for chunk in range(0, len(cues), _MAX_CUES):
        scoped = [(cue, *_scope(sentence, clause, cue, findings)) for cue in cues[chunk : chunk + _MAX_CUES]]
        for start, cue in _tied(scoped, targets.values()):
            if not _is_spared(sentence, clause, targets, start, cue):
                governed.setdefault(start, []).append(cue)


def _is_spared(sentence: Sentence, clause: list[Segment], targets: dict[int, Hit], start: int, cue: Governing) -> bool:
    """Whether the finding at `start` lies in a cue's scope, and is not what the cue is about."""
    meaning = targets[start][2]
    segment = clause[0] if len(clause) == 1 else _holding(clause, start)
    if cue.end <= segment.setting_at < start:
        return True  # "no pneumothorax after the biopsy" does not deny the biopsy
    if meaning.findings == NORMAL:
        return not _reaches_verdict(cue, start, clause)
    if cue.kind == "negation":
        named = meaning.findings and meaning is not UNKNOWN
        return "presupposed" in meaning.signals or bool(named and is_given(sentence, segment, start, cue.end))
    return cue.start in targets and "unassessable" in targets[cue.start][2].findings and _is_judged(clause, start, cue)


def _holding(clause: list[Segment], position: int) -> Segment:
    return next((segment for segment in reversed(clause) if segment.start <= position), clause[0])


def _is_judged(clause: list[Segment], start: int, cue: Governing) -> bool:
    """Whether a finding beside "not assessable" was assessed all the same: it has a grade, or a remark of its own."""
    own, cued = _holding(clause, start), _holding(clause, cue.start)
    apart = own is not cued and max(own, cued, key=lambda segment: segment.start).joint == "comma"
    return bool(own.grades or own.sizes) or (apart and bool(cued.sites and own.sites))


def _scope(sentence: Sentence, clause: list[Segment], cue: Placed, findings: list[Hit]) -> tuple[int, int]:
    reach, near = REACH[cue.position], cue.position not in ("before", "after")
    if cue.position in FORWARD:
        end = min(clause[-1].end, cue.end + reach)
        if near:  # up to the end of its own segment
            end = min(end, next((segment.end for segment in clause if segment.end >= cue.end), end))
        if cue.kind in ("history", "surgery"):  # "after surgery there is a tear", in a language that sets no comma
            end = min([end] + [verb for segment in clause for verb in segment.verbs if verb > cue.end])
        depth = 0
        for position in range(cue.end, end):
            text = sentence.words[position].text
            depth += (text == "(") - (text == ")")
            if depth < 0:
                return cue.end, position
        return cue.end, end
    start = max(clause[0].start, cue.start - reach)
    if not near:
        start = max(start, _list_start(clause, cue, sentence.lexicon.verb_last))
    if near:  # back to the start of the last segment that has a finding
        last = max([hit[0] for hit in findings if hit[0] < cue.start], default=start)
        start = max([start] + [segment.start for segment in clause if segment.start <= last])
    depth = 0
    for position in range(cue.start - 1, start - 1, -1):
        text = sentence.words[position].text
        depth += (text == ")") - (text == "(")
        if depth < 0 and position < cue.start - 2:
            return position, cue.start
        depth = max(depth, 0)  # brackets that hold little but the cue: "a tear of the meniscus (probably)"
    return start, cue.start


def _list_start(clause: list[Segment], cue: Placed, verb_last: bool) -> int:
    """Where the findings start that a cue looks back on. A loose one reaches only over a list with "and" or "or"."""
    found, closed = False, not cue.loose
    for segment in reversed(clause):
        if segment.start > cue.start:
            continue
        found = found or any(hit[0] < cue.start for hit in segment.findings)
        if cue.kind == "query" and segment.joint == "comma" and segment.start < cue.start and not found:
            return segment.start  # "suspected fracture, CT advised"
        closed = closed or (found and segment.joint in ("and", "or"))
        if verb_last and segment.joint == "with":  # what is denied comes last, and what it goes with comes first
            return segment.start
        if segment.joint == "cue" and cue.kind == "negation" and _describes_subject(clause, segment, cue):
            continue
        if found and (segment.joint == "cue" or (not closed and segment.joint in ("comma", "with"))):
            return segment.start
    return 0


def _describes_subject(clause: list[Segment], segment: Segment, denial: Placed) -> bool:
    """True of the middle of "an opacity compatible with pneumonia is not seen"."""
    likens = all(cue.kind in ("compatible", "probable") for cue in segment.cues[0][2].cues)
    said = any(verb < segment.start for own in clause for verb in own.verbs)
    return likens and denial.start < segment.end and not (said or denial.loose)


def _reaches_verdict(cue: Governing, start: int, clause: list[Segment]) -> bool:
    low, high = (cue.end, start) if cue.end <= start else (start + 1, cue.start)
    if high - low >= _VERDICT_REACH or cue.kind != "negation":
        return False
    return not any(low < own.start <= high or any(low <= hit[0] < high for hit in own.findings) for own in clause)


@cache
def _rule(kind: str, position: str) -> ConTextRule:
    # A cue that only reaches its neighbour gets a category of its own, so that it ends no wider cue's scope.
    category = kind if position in ("before", "after") else f"{kind}_{position}"
    direction = "FORWARD" if position in FORWARD else "BACKWARD"
    return ConTextRule(kind, category, direction=direction, terminated_by=_ENDED_BY.get(kind))


def _tied(cues: list[tuple[Placed, int, int]], hits: Iterable[Hit]) -> list[tuple[int, Governing]]:
    """Each finding's first word, with a cue that ConText ties to it. Only the order of positions matters to ConText,
    so it is given their ranks, and few sentences are new to it."""
    low, high = min([scope[1] for scope in cues]), max([scope[2] for scope in cues])
    spans = sorted([(start, end) for start, end, _ in hits if end > low and start < high])
    if not spans:
        return []
    marks = set(chain.from_iterable(spans))
    for cue, start, end in cues:
        marks.update((cue.start, cue.end, start, end))
    at = sorted(marks)
    rank = dict(zip(at, range(len(at)), strict=True))
    edges = _context(
        tuple(
            [
                (cue.kind, cue.position, rank[cue.start], rank[cue.end], rank[start], rank[end])
                for cue, start, end in cues
            ]
        ),
        tuple([(rank[start], rank[end]) for start, end in spans]),
    )
    return [(at[target], Governing(kind, at[start], at[end])) for target, kind, start, end in edges]


@lru_cache(50_000)
def _context(
    cues: tuple[tuple[str, str, int, int, int, int], ...], targets: tuple[tuple[int, int], ...]
) -> list[tuple[int, str, int, int]]:
    """ConText on one arrangement of cues, each with its own span and its scope, and findings."""
    modifiers = [
        ConTextModifier(_rule(kind, position), start, end, None, low, high)
        for kind, position, start, end, low, high in cues
        if low < high
    ]
    graph = ConTextGraph([_Target(*span) for span in targets], modifiers)
    graph.update_scopes()
    graph.apply_modifiers()
    return [(target.start, cue.rule.literal, *cue.modifier_span) for target, cue in graph.edges]

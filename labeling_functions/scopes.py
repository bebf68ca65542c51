"""Which cues govern which findings.

Each cue gets a scope inside its clause. medspaCy's ConText then limits the scopes against each other and ties them to
findings. It is handed our own word positions, so cues and terms share one tokenizer and no spaCy document is built.
"""

import warnings
from functools import cache, lru_cache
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
    if not any(segment.cues for segment in segments):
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
    verdicts = {hit[0] for hit in findings if hit[2].findings == NORMAL}
    presupposed = {hit[0] for hit in findings if "presupposed" in hit[2].signals}
    named = {hit[0] for hit in findings if hit[2] is not UNKNOWN} - verdicts if sentence.lexicon.definite else ()
    unjudged = {hit[0] for hit in findings if hit[2].cues and "unassessable" in hit[2].findings}
    settings = [(segment.setting_at, segment.end) for segment in clause if segment.setting_at >= 0]
    targets = sorted([(hit[0], hit[1]) for hit in findings + traits])
    for chunk in range(0, len(cues), _MAX_CUES):
        scoped = tuple([(cue, *_scope(sentence, clause, cue, findings)) for cue in cues[chunk : chunk + _MAX_CUES]])
        low, high = min([scope[1] for scope in scoped]), max([scope[2] for scope in scoped])
        for start, cue in _context(scoped, tuple([span for span in targets if span[1] > low and span[0] < high])):
            if any(cue.end <= setting < start < end for setting, end in settings):
                continue  # "no pneumothorax after the biopsy" does not deny the biopsy
            if start in presupposed and cue.kind == "negation":
                continue
            if (
                start in named
                and cue.kind == "negation"
                and is_given(sentence, _holding(clause, start), start, cue.end)
            ):
                continue
            if cue.start in unjudged and _is_judged(clause, start, cue):
                continue
            if start not in verdicts or _reaches_verdict(cue, start, clause, findings):
                governed.setdefault(start, []).append(cue)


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
        closed = closed or (found and segment.joint in ("and", "or"))
        if verb_last and segment.joint == "with":  # what is denied comes last, and what it goes with comes first
            return segment.start
        if found and (segment.joint == "cue" or (not closed and segment.joint in ("comma", "with"))):
            return segment.start
    return 0


def _reaches_verdict(cue: Governing, start: int, clause: list[Segment], findings: list[Hit]) -> bool:
    low, high = (cue.end, start) if cue.end <= start else (start + 1, cue.start)
    between = any(low <= hit[0] < high for hit in findings) or any(low < s.start <= high for s in clause)
    return high - low < _VERDICT_REACH and not between and cue.kind == "negation"


@cache
def _rule(kind: str, position: str) -> ConTextRule:
    # A cue that only reaches its neighbour gets a category of its own, so that it ends no wider cue's scope.
    category = kind if position in ("before", "after") else f"{kind}_{position}"
    direction = "FORWARD" if position in FORWARD else "BACKWARD"
    return ConTextRule(kind, category, direction=direction, terminated_by=_ENDED_BY.get(kind))


@lru_cache(50_000)
def _context(
    cues: tuple[tuple[Placed, int, int], ...], targets: tuple[tuple[int, int], ...]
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

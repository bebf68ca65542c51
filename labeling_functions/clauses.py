"""Which way each cue looks, and the clause that it cannot leave."""

from collections.abc import Iterator
from typing import NamedTuple

from labeling_functions.lexicon import Cue, Hit, Sentence
from labeling_functions.segments import UNKNOWN, Segment

REACH = {"before": 40, "after": 30, "just_before": 4, "just_after": 4, "prefix": 1, "suffix": 1}
FORWARD = ("before", "just_before", "prefix")

_DENIALS = ("negation", "resolved")
_HEDGES = ("hedge", "probable")
_ASKING = ("query", "conditional")
_ANSWER_WORDS = 4
_LIST_LOOKAHEAD = 12
_ITEM_WORDS = 2
_MAX_SEGMENTS = 24  # a longer clause is cut, which keeps the work on an endless list linear


class Placed(NamedTuple):
    """A cue whose direction is settled. A `loose` one could have stood elsewhere, and is less sure to span a list."""

    kind: str
    position: str
    start: int
    end: int
    loose: bool = False


def clauses_of(sentence: Sentence, segments: list[Segment]) -> Iterator[tuple[list[Segment], list[Placed]]]:
    """Each clause that holds a cue, with its cues."""
    placed = [_place_cues(sentence, segments, index) if s.cues else [] for index, s in enumerate(segments)]
    first = 0
    for index in range(1, len(segments) + 1):
        if index == len(segments) or _starts_clause(sentence, segments, placed, first, index):
            if cues := [cue for own in placed[first:index] for cue in own]:
                yield segments[first:index], cues
            first = index


def _place_cues(sentence: Sentence, segments: list[Segment], index: int) -> list[Placed]:
    placed = []
    for hit in segments[index].cues:
        for cue in hit[2].cues:
            if cue.kind == "differential":
                placed += _alternatives(segments, index, hit)
            elif hit[2].joint == "or" and cue.forward and cue.backward:  # Dutch "A noch B" denies both
                placed += [Placed(cue.kind, position, hit[0], hit[1]) for position in (cue.forward, "just_after")]
            elif position := _position(sentence, segments[index], hit, cue):
                loose = cue.forward == "opening" or bool(cue.forward and cue.backward and position == "after")
                placed.append(Placed(cue.kind, position, hit[0], hit[1], loose))
    return placed


def _alternatives(segments: list[Segment], index: int, hit: Hit) -> list[Placed]:
    """Doubt falls on both findings of "atelectasis or scar", and on neither side of "medial or lateral tear"."""
    if not (index and segments[index].findings and segments[index - 1].findings):
        return []
    if any(cue.kind == "persists" and not cue.backward for own in segments[index - 1].cues for cue in own[2].cues):
        return []  # "no change in the nodule or the effusion" has both
    return [Placed("differential", position, hit[0], hit[1]) for position in ("just_before", "just_after")]


def _position(sentence: Sentence, segment: Segment, hit: Hit, cue: Cue) -> str | None:
    start, end, _ = hit
    if not cue.forward:
        return None if segment.joint == "with" and start == segment.start else cue.backward  # "with negative tests"
    forward = cue.forward
    if forward == "opening":  # "no fiebre ni tos", but "fractura no desplazada"
        follows = segment.joint == "cue" or any(at < start for at, _, _ in segment.findings[:1])
        forward = "just_before" if follows and end < len(sentence.words) else "before"
    named = segment.findings + segment.traits
    ahead = [at for at, _, meaning in named if at >= end and meaning is not UNKNOWN]
    if ahead and (not cue.backward or min(ahead) - end < REACH[forward]):
        return forward
    describes = sentence.is_content(end) and not any(at == end for at, _, _ in segment.sites + segment.cues)
    if forward == "before" and cue.kind not in _ASKING and _is_answer(sentence, segment, hit):
        return "after"
    if not cue.backward:
        return forward
    if describes and cue.kind in _HEDGES and segment.verb_at not in (start - 1, end):
        return forward  # "an effusion, probably reactive"
    behind = [meaning for at, _, meaning in named if at < start]
    if segment.end == end or any(meaning is not UNKNOWN for meaning in behind) or (behind and not describes):
        return cue.backward
    return forward if segment.sites or named else cue.backward


def _is_answer(sentence: Sentence, segment: Segment, hit: Hit) -> bool:
    """Whether a cue answers the finding before it: "Effusion: no", "Fracture - none"."""
    start, end, _ = hit
    short = start - segment.start <= 1 and segment.end - end <= _ANSWER_WORDS
    return end == len(sentence.words) or (
        segment.joint == "colon" and short and not (segment.sites or segment.findings)
    )


def _starts_clause(
    sentence: Sentence, segments: list[Segment], placed: list[list[Placed]], first: int, index: int
) -> bool:
    """Whether no cue may reach across the joint before `segments[index]`."""
    right, own = segments[index], placed[index]
    if index - first > _MAX_SEGMENTS:
        return True
    if own and _is_afterthought(sentence, right, own[0]):
        return False
    if right.joint in ("stop", "except"):
        return right.after_comma or not _hedge_waits(sentence, segments[index - 1], placed[index - 1])
    if right.joint in ("or", "cue", "relation"):
        return False
    clause = segments[first:index]
    opened = [cue for cues in placed[first:index] for cue in cues if cue.position == "before"]
    closing = [cue.start for cues in placed[first:index] for cue in cues if cue.position == "after"]
    last_verb = max([segment.verb_at for segment in clause] + closing)
    said = any(segment.findings for segment in clause)
    if right.joint == "colon":
        return said and bool(right.findings) and not (opened and opened[-1].kind == "history")
    if not opened:
        graded = right.joint == "comma" and said and bool(clause[-1].grades or clause[-1].sizes)
        return last_verb >= 0 or graded or clause[-1].calls_normal
    cue = opened[-1]
    if len(opened) > 1 and cue.kind == "history" and opened[-2].kind == "negation" and cue.start - opened[-2].end < 2:
        cue = opened[-2]  # "no history of" ends where a denial does
    if right.joint == "with" and cue.kind == "history" and any(s.after_comma and s.start > cue.end for s in clause):
        return False  # "history of asthma, diabetes with neuropathy, and gout"
    if right.joint == "with" or right.calls_normal:
        return said or right.joint != "with"
    if right.joint == "run_on":
        return False
    governed = [hit[0] for segment in clause for hit in segment.findings if hit[0] >= cue.end]
    if governed and governed[0] < last_verb and not any(hit[0] > last_verb for hit in clause[-1].findings):
        return True  # "no effusion is seen, ..."
    rest = _rest_of_list(segments, index)
    if rest[-1].joint == "or":
        return False
    if right.verb_at >= 0 and (last_verb >= 0 or _verb_leads(right)):
        return True
    if last_verb >= 0 and any(other.position == "after" for other in own):
        return True
    if any(other.position == "before" and other.start == right.start for other in own):
        return True
    if cue.kind not in _DENIALS or not right.findings:
        return False
    if any(other.kind == "persists" for other in own):
        return True  # "no pneumothorax, effusion unchanged"
    closed = any(segment.joint == "and" for segment in rest[1:])
    if right.grades or right.sizes or (clause[-1].joint == "or" and right.after_comma and not closed):
        return True  # "no fracture, small effusion", "no fracture or dislocation, effusion"
    aside = cue.loose or any(s.findings and s.end <= cue.start for s in segments[max(0, first - 1) : index])
    return bool(governed) and right.joint == "comma" and aside and not _is_plain_list(rest, cue, closed)


def _is_afterthought(sentence: Sentence, segment: Segment, cue: Placed) -> bool:
    """Whether a segment only comments on the finding before it: "a tear, probably old", "a cyst, which is not seen"."""
    if cue.position in FORWARD or cue.start - segment.start > 2:
        return False
    if any(meaning is not UNKNOWN or start < cue.start for start, _, meaning in segment.findings):
        return False
    subject = any(sentence.is_content(at) and at not in segment.verbs for at in range(segment.start, cue.start))
    return not (subject and cue.kind == "negation")


def _hedge_waits(sentence: Sentence, segment: Segment, cues: list[Placed]) -> bool:
    """Whether a segment ends in a hedge that has nothing to govern yet: "may be secondary to oedema"."""
    if not cues or cues[-1].kind not in _HEDGES or cues[-1].position != "before":
        return False
    return not any(sentence.is_content(position) for position in range(cues[-1].end, segment.end))


def _verb_leads(segment: Segment) -> bool:
    """Whether it reads "and has a cough" or "and the scan shows a mass", and not "and cough were noted"."""
    known = [start for start, _, meaning in segment.findings if meaning is not UNKNOWN and len(segment.verbs) == 1]
    return segment.verb_at == segment.start or any(start > segment.verb_at for start in known)


def _rest_of_list(segments: list[Segment], index: int) -> list[Segment]:
    """The segments from `index` up to the first that is no bare item. One cue governs a list that ends in "or"."""
    rest = [segments[index]]
    for segment in segments[index + 1 : index + _LIST_LOOKAHEAD]:
        rest.append(segment)
        if segment.joint not in ("comma", "and") or segment.cues:
            break
    return rest


def _is_plain_list(rest: list[Segment], cue: Placed, closed: bool) -> bool:
    """Whether a denial in mid-sentence goes on: "no murmurs, rubs, gallops", but "no fever, cough, no pain"."""
    item, last = rest[0], rest[-1]
    repeats = last is not item and last.joint == "comma" and any(hit[0] == last.start for hit in last.cues)
    words = item.end - item.start - sum(end - start - 1 for start, end, _ in item.findings)
    return not repeats and words <= _ITEM_WORDS + closed and (closed or not cue.loose)

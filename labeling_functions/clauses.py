"""Which way each cue looks, and the clause that it cannot leave."""

from collections.abc import Iterator
from typing import NamedTuple

from labeling_functions.lexicon import Cue, Hit, Sentence
from labeling_functions.segments import NORMAL, UNKNOWN, Segment

REACH = {"before": 40, "after": 30, "just_before": 4, "just_after": 4, "prefix": 1, "suffix": 1}
FORWARD = ("before", "just_before", "prefix")

_DENIALS = ("negation", "resolved")
_HEDGES = ("hedge", "probable")
ASKING = ("query", "conditional")
_OPEN_QUESTIONS = (*_HEDGES, "query", "prior")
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
    settled = "confirms" in segments[index].marks and not _denies(segments[index])
    for hit in segments[index].cues:
        for cue in hit[2].cues:
            if settled and cue.kind in _OPEN_QUESTIONS:
                continue  # "the suspected tear is confirmed"
            if cue.kind == "differential":
                placed += _alternatives(sentence, segments, index, hit)
            elif hit[2].joint == "or" and cue.forward and cue.backward:  # Dutch "A noch B" denies both
                placed += [Placed(cue.kind, position, hit[0], hit[1]) for position in (cue.forward, "just_after")]
            elif position := _position(sentence, segments[index], hit, cue):
                loose = cue.forward == "opening" or bool(cue.forward and cue.backward and position == "after")
                placed.append(Placed(cue.kind, position, hit[0], hit[1], loose))
    return placed


def _denies(segment: Segment) -> bool:
    return any(cue.kind == "negation" for hit in segment.cues for cue in hit[2].cues)


def _alternatives(sentence: Sentence, segments: list[Segment], index: int, hit: Hit) -> list[Placed]:
    """Doubt falls on both findings of "atelectasis or scar", and on neither side of "medial or lateral tear"."""
    if not (index and segments[index - 1].findings and (segments[index].findings or _is_rival(sentence, hit))):
        return []
    if any(cue.kind == "persists" and not cue.backward for own in segments[index - 1].cues for cue in own[2].cues):
        return []  # "no change in the nodule or the effusion" has both
    return [Placed("differential", position, hit[0], hit[1]) for position in ("just_before", "just_after")]


def _is_rival(sentence: Sentence, hit: Hit) -> bool:
    """Whether "versus" leads to a diagnosis that the pack has no word for, and to no earlier study, side or size."""
    rest = range(hit[1], len(sentence.words))
    if "versus" not in hit[2].signals or not rest or not all(map(sentence.is_content, rest)):
        return False
    known = [meaning for start, _, meaning in sentence.hits if start >= hit[1]]
    return not any(meaning.cues or meaning.signals or meaning.qualifiers or meaning.grade for meaning in known)


def _position(sentence: Sentence, segment: Segment, hit: Hit, cue: Cue) -> str | None:
    start, end, _ = hit
    if not cue.forward:
        if cue.kind == "negation" and cue.backward == "after" and _has_only_an_object(sentence, segment, hit):
            return "before"
        return None if segment.joint == "with" and start == segment.start else cue.backward  # "with negative tests"
    forward = cue.forward
    if forward == "opening":  # "no fiebre ni tos", but "fractura no desplazada"
        follows = segment.joint == "cue" or any(at < start for at, _, _ in segment.findings[:1])
        forward = "just_before" if follows and end < segment.end else "before"
    named = segment.findings + segment.traits
    ahead = [at for at, _, meaning in named if at >= end and meaning is not UNKNOWN]
    if ahead and (not cue.backward or min(ahead) - end < REACH[forward]):
        return forward
    describes = sentence.is_content(end) and not any(at == end for at, _, _ in segment.sites + segment.cues)
    if forward == "before" and cue.kind not in ASKING and _is_answer(sentence, segment, hit):
        return "after"
    if not cue.backward:
        return forward
    leads_on = ("with", "stop") if start == 0 else ("with",)
    if cue.kind in _HEDGES and (start, end) == (segment.start, segment.end) and _joint_at(sentence, end) in leads_on:
        return forward  # "a bruise, possibly with a fracture", "possibly also a fracture"
    if describes and cue.kind in _HEDGES and segment.verb_at not in (start - 1, end):
        return forward  # "an effusion, probably reactive"
    if hit[2].findings and segment.site_first:
        return cue.backward  # "the ligament is not seen, its stump is lax"
    behind = [meaning for at, _, meaning in named if at < start]
    if segment.end == end or any(meaning is not UNKNOWN for meaning in behind) or (behind and not describes):
        return cue.backward
    return forward if segment.sites or named else cue.backward


def _has_only_an_object(sentence: Sentence, segment: Segment, hit: Hit) -> bool:
    """Whether a denial that usually follows its subject has none: "il n'est pas vu de kyste"."""
    named = any(end <= hit[0] and (m.findings or m.structures) for _, end, m in sentence.hits[:_LIST_LOOKAHEAD])
    return not named and hit[0] < _LIST_LOOKAHEAD and any(start >= hit[1] for start, _, _ in segment.findings)


def _joint_at(sentence: Sentence, position: int) -> str | None:
    meaning = sentence.words[position].meaning if position < len(sentence.words) else None
    return meaning.joint if meaning else None


def _is_answer(sentence: Sentence, segment: Segment, hit: Hit) -> bool:
    """Whether a cue answers the finding before it: "Effusion: no", "Fracture - none"."""
    start, end, _ = hit
    short = start - segment.start <= 1 and segment.end - end <= _ANSWER_WORDS
    last = end == len(sentence.words) or (end + 1 == len(sentence.words) and sentence.words[end].text == ")")
    return last or (segment.joint == "colon" and short and not (segment.sites or segment.findings))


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
        if not right.findings or (opened and opened[-1].kind == "history"):
            return False
        return said or bool(opened and (_is_spent(clause[-1], opened[-1]) or _says_its_own(right, own, True)))
    if not opened:
        elliptical = bool(own) and not right.findings and right.site_first and clause[0].site_first  # ", the MCL not"
        apart = right.joint == "comma" and said and (elliptical or bool(clause[-1].grades or clause[-1].sizes))
        return last_verb >= 0 or apart or clause[-1].calls_normal
    cue = _leading_cue(opened)
    if right.joint == "with":
        return said and not _passes_with(clause, right, cue)
    if right.calls_normal or right.joint == "run_on":
        return right.calls_normal
    governed = [hit[0] for segment in clause for hit in segment.findings if hit[0] >= cue.end]
    if governed and governed[0] < last_verb and not any(hit[0] > last_verb for hit in clause[-1].findings):
        return True  # "no effusion is seen, ..."
    rest = _rest_of_list(segments, index)
    if rest[-1].joint == "or":  # "with no visible neck, ganglion versus cyst"
        return cue.kind in _DENIALS and "versus" in rest[-1].marks
    if _says_its_own(right, own, last_verb >= 0) or "only" in right.marks:
        return True
    graded = [grade for _, grade in right.grades if grade == "large" or (right.joint == "comma" and len(rest) == 1)]
    if cue.kind in _HEDGES and governed and right.findings and graded:
        return True  # "possible fracture and a large effusion", "questionable nodule, mild emphysema"
    aside = cue.loose or any(s.findings and s.end <= cue.start for s in segments[max(0, first - 1) : index])
    return cue.kind in _DENIALS and _denial_ends(clause[-1], rest, own, cue, aside and bool(governed))


def _is_spent(segment: Segment, cue: Placed) -> bool:
    """Whether a denial before a colon already has its subject: "the ligament is no longer seen: an empty notch"."""
    return cue.kind in _DENIALS and (
        bool(segment.verbs and cue.end < segment.end) or any(hit[0] >= cue.end for hit in segment.sites)
    )


def _leading_cue(opened: list[Placed]) -> Placed:
    """The last forward cue of a clause, except that "no history of" ends where a denial does."""
    *earlier, last = opened
    denied = earlier and last.kind == "history" and earlier[-1].kind == "negation" and last.start - earlier[-1].end < 2
    return earlier[-1] if denied else last


def _passes_with(clause: list[Segment], right: Segment, cue: Placed) -> bool:
    """True of "pain not accompanied by fever", and of "history of asthma, diabetes with neuropathy, and gout"."""
    if cue.end == clause[-1].end and not right.after_comma:
        return True
    return cue.kind == "history" and any(segment.after_comma and segment.start > cue.end for segment in clause)


def _says_its_own(segment: Segment, cues: list[Placed], follows_verb: bool) -> bool:
    """Whether a segment has a verb or a cue of its own, and so is no further item of a list."""
    if segment.verbs and (follows_verb or _verb_leads(segment)):
        return True
    return any(
        (cue.position == "after" and follows_verb) or (cue.position == "before" and cue.start == segment.start)
        for cue in cues
    )


def _denial_ends(left: Segment, rest: list[Segment], cues: list[Placed], denial: Placed, aside: bool) -> bool:
    """Whether the first segment of `rest` is outside a denied list. An `aside` is a denial in mid-sentence."""
    item, last = rest[0], rest[-1]
    if not item.findings:
        return False
    if item.grades or item.sizes or any(cue.kind == "persists" for cue in cues):
        return True  # "no fracture, small effusion", "no pneumothorax, effusion unchanged"
    if last is item and any(cue.kind == "old" for cue in cues):
        return True  # "no effusion, old fractures"
    closed = any(segment.joint == "and" for segment in rest[1:])
    if left.joint == "or" and item.after_comma and not closed:
        return True  # "no fracture or dislocation, effusion"
    if item.joint != "comma" or not aside:
        return False
    # "Regular, no murmurs, rubs, gallops" goes on. In "no fiebre, tos, no dolor", each denial has its own "no".
    repeats = last is not item and last.joint == "comma" and any(hit[0] == last.start for hit in last.cues)
    words = item.end - item.start - sum(end - start - 1 for start, end, _ in item.findings)
    return repeats or words > _ITEM_WORDS + closed or (denial.loose and not closed)


def _is_afterthought(sentence: Sentence, segment: Segment, cue: Placed) -> bool:
    """Whether a segment only comments on the finding before it: "a tear, probably old", "a cyst, which is not seen"."""
    if cue.position in FORWARD or cue.start - segment.start > 2:
        return False
    named = [hit for hit in segment.findings if hit[0] != cue.start or hit[2].findings != NORMAL]
    if any(meaning is not UNKNOWN or start < cue.start for start, _, meaning in named):
        return False
    subject = any(sentence.is_content(at) and at not in segment.verbs for at in range(segment.start, cue.start))
    return not (subject and cue.kind == "negation")


def _hedge_waits(sentence: Sentence, segment: Segment, cues: list[Placed]) -> bool:
    """Whether a segment ends in a hedge that has nothing to govern yet: "may be secondary to oedema"."""
    if not cues or cues[-1].kind not in _HEDGES or cues[-1].position != "before":
        return False
    subject = any(hit[0] < cues[-1].start for hit in segment.findings + segment.sites)
    if subject and any(hit[0] == cues[-1].start for hit in segment.findings):
        return False  # "a stenosis cannot be assessed because of calcification"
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

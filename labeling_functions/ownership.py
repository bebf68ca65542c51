"""Which finding a segment without one describes: "tears of the ACL | and MCL", "effusion | , small"."""

from labeling_functions.anatomy import SIDE_WORDS
from labeling_functions.lexicon import Hit
from labeling_functions.segments import Segment

LISTING = ("and", "or", "comma")
_OWN_PREDICATE = 2  # unknown words after a place, which say something else of it


def owners_of(segments: list[Segment], specific: list[bool]) -> list[int | None]:
    """For each segment, the segment whose findings it describes. `specific` marks those that name one structure."""
    owners: list[int | None] = [index if segment.findings else None for index, segment in enumerate(segments)]
    index = 0
    while index < len(segments):
        stop = index
        while stop < len(segments) and not segments[stop].findings:
            stop += 1
        cut = _cut(segments, index, stop) if index < stop else stop
        placed = bool(segments[index - 1].sites)
        aside = False
        for bare in range(index, cut):
            segment = segments[bare]
            if not aside or (segment.grades and segment.sites and segment.joint in ("stop", "comma")):
                aside = bool(segment.sites) and _stands_apart(segment, segments[index - 1], placed, specific[index - 1])
            if not aside:
                owners[bare] = index - 1
                placed = placed or bool(segment.sites)
        for bare in range(stop - 1, cut - 1, -1):
            if segments[bare].joint == "relation" or segments[bare + 1].joint in ("stop", "except"):
                break
            if index == 0 and segments[bare].joint == "except":  # "unlike the ACL, the MCL is torn"
                break
            if _singles_out(segments[stop]):
                break
            owners[bare] = stop
        index = stop + 1
    return owners


def _singles_out(segment: Segment) -> bool:
    """ "Of the two menisci, only the lateral is torn" """
    return "only" in segment.marks and segment.site_first


def elliptical_cues(segment: Segment) -> list[Hit]:
    """The cues that stand for a whole clause: "but not the lateral", "the ACL is not", "and possibly the MCL"."""
    return [
        hit
        for hit in segment.cues
        if (hit[0] == segment.start or hit[1] == segment.end)
        and any(cue.kind in ("negation", "hedge", "probable") for cue in hit[2].cues)
    ]


def _repeats(segment: Segment) -> bool:
    """ "... and so is the MCL", "... the MCL too" """
    return "likewise" in segment.marks and bool(segment.sites) and segment.end - segment.sites[-1][1] <= _OWN_PREDICATE


def persists_on_a_side(segment: Segment) -> bool:
    """ "... has resolved on the right, and the left is unchanged" """
    sided = any(hit[2].qualifiers & SIDE_WORDS for hit in segment.sites)
    lasts = bool(segment.cues) and all(cue.kind == "persists" for hit in segment.cues for cue in hit[2].cues)
    return sided and lasts and not any(hit[2].structures for hit in segment.sites)


def _stands_apart(segment: Segment, owner: Segment, placed: bool, specific: bool) -> bool:
    """Whether a segment with a place says something of its own, and adds no place to the finding before it."""
    if segment.joint == "relation":
        return True
    if _repeats(segment) or (placed and persists_on_a_side(segment)):
        return False
    subject_first = specific and owner.sites[-1][0] < owner.findings[0][0]
    if segment.joint == "colon" or (segment.sizes and segment.joint in LISTING):
        return False
    if segment.joint != "with" and segment.cues and elliptical_cues(segment) and placed:
        return segment.verb_at >= 0 and segment.cues[-1][1] < segment.end
    ends_list = segment.joint == "or" or (segment.joint == "and" and segment.verb_at == segment.end - 1)
    if ends_list and placed and owner.verb_at < 0 and not subject_first:
        return False  # "tears of the ACL and MCL are seen"
    if segment.verb_at >= 0 or (segment.joint in ("stop", "with") and not segment.grades):
        return True
    if not any(meaning.structures for _, _, meaning in segment.sites):
        return False
    if not placed and owner.calls_normal and owner.verb_at == owner.end - 1 > owner.findings[-1][0]:
        return False  # "uredni su i ligamenti": this "and" means "also"
    if not placed:
        return segment.joint in ("and", "or", "with")  # "effusion and a plica": there is no list of places to go on
    predicate = 1 if owner.verbs and segment.joint == "comma" else _OWN_PREDICATE
    return subject_first and not segment.grades and segment.end - segment.sites[-1][1] >= predicate


def _cut(segments: list[Segment], start: int, stop: int) -> int:
    """Segments from `start` to `stop` have no finding. Those before the cut belong to the finding on their left."""
    if start == 0:
        return start
    if stop == len(segments):
        return stop
    first, ahead, behind = segments[start], segments[stop], segments[start - 1]
    if _repeats(first):
        return _cut(segments, start + 1, stop) if start + 1 < stop else stop
    if (
        first.joint in ("with", "and", "stop", "cue")
        and ahead.joint in LISTING
        and not (first.sites or first.verb_at >= 0)
    ):
        return start  # "an effusion with a large, ruptured cyst"
    listing = not behind.site_first and bool(behind.sites or ahead.sites)
    if first.joint == "except" and not ahead.sites and ahead.joint not in LISTING:
        return start  # "intact except the ACL, which is ...": the exception speaks for itself
    new_subject = first.joint == "and" and first.after_comma
    if new_subject and stop == start + 1 and ahead.after_comma and not ahead.sites:
        return start  # "the medial is torn, and the lateral, though thin, is not"
    if not ahead.site_first and (ahead.sites or ahead.joint in LISTING or ahead.joint == "except"):
        return stop
    if ahead.joint in ("stop", "except"):
        return stop
    if turn := next((index for index in range(stop - 1, start, -1) if segments[index].joint == "stop"), None):
        return turn
    while start < stop and not segments[start].sites and segments[start].joint != "stop":
        start += 1  # "effusion, small, ..."
    if start < stop and listing and not new_subject and segments[start].joint in LISTING:
        # "Tears of the ACL and MCL, the LCL is intact": a list ends with the item after its "and".
        for index in range(start, stop):
            if segments[index].joint in ("and", "or") and segments[index + 1].joint != "or":
                return index + 1
    return start

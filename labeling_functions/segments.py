"""Cutting a statement into segments at its commas, conjunctions and cues.

A segment holds one thing said: findings, with the places, grades and sizes that stand beside them.
"""

from labeling_functions.lexicon import Hit, Lexicon, Meaning, Sentence
from labeling_functions.measurements import Size, grade_at, size_at

NORMAL = ("normal",)

# Where there is no vocabulary of findings, any word that names something stands in for one.
UNKNOWN = Meaning(findings=("unknown",))

_JOINT_ONLY = Meaning()
_MARKS = frozenset(("remaining", "likewise", "only", "versus", "confirms"))
_UNMARKED: frozenset[str] = frozenset()
_UNIT_ONLY = Meaning(signals=frozenset({"mm"}))
_MAX_FINDINGS_AND_CUES = 24  # a longer segment is cut, which keeps the work on an endless sentence linear


class Segment:
    """`joint` says how it is tied to the one before: a joint of the language, `cue` or `run_on`.

    `marks` holds the signals that colour the whole segment, such as `remaining`.
    """

    __slots__ = (
        "after_comma", "cues", "end", "findings", "grades", "joint", "marks", "setting_at", "sites", "sizes",
        "start", "traits", "verbs",
    )  # fmt: skip

    def __init__(self, joint: str, start: int, end: int) -> None:
        self.joint = joint
        self.after_comma = joint == "comma"
        self.start = start
        self.end = end
        self.findings: list[Hit] = []
        self.sites: list[Hit] = []
        self.traits: list[Hit] = []
        self.cues: list[Hit] = []
        self.grades: list[tuple[int, str]] = []
        self.sizes: list[tuple[int, Size]] = []
        self.verbs: list[int] = []
        self.setting_at = -1
        self.marks = _UNMARKED

    @property
    def site_first(self) -> bool:
        """Whether it reads "the ligament is torn" and not "tear of the ligament"."""
        return bool(self.sites) and (not self.findings or self.sites[0][0] < self.findings[0][0])

    @property
    def verb_at(self) -> int:
        """The position of its last verb, or -1."""
        return self.verbs[-1] if self.verbs else -1

    @property
    def calls_normal(self) -> bool:
        return any(hit[2].findings == NORMAL for hit in self.findings)


def segments_of(sentence: Sentence, lexicon: Lexicon) -> list[Segment]:
    hits, length = sentence.hits, len(sentence.words)
    segment = Segment("stop", 0, length)
    segments = [segment]
    for index, hit in enumerate(hits):
        start, end, meaning = hit
        if meaning.structures and "mm" in meaning.signals and _follows_size(sentence, start):
            meaning = _UNIT_ONLY
            hits[index] = hit = (start, end, meaning)
        joint = meaning.joint
        if joint and "verb" in meaning.signals:
            if _is_copula(segments, hits, index):
                segment.verbs.append(start)
                continue
            meaning = _JOINT_ONLY
        if joint:
            if joint == "and" and _within_number(sentence, start, end):
                continue
            if segment.start == start and len(segments) > 1:  # ", and": one joint of two words
                segment.joint = joint if segment.joint == "comma" or joint in ("stop", "except") else segment.joint
                segment.start = end
            else:
                segment.end = start
                segment = Segment(joint, end, length)
                segments.append(segment)
        elif (segment.findings or segment.cues) and (joint := _implicit_joint(sentence, segment, index)):
            segment.end = start
            segment = Segment(joint, start, length)
            segments.append(segment)
        if meaning.findings:
            segment.findings.append(hit)
        if meaning.structures or meaning.qualifiers:
            segment.sites.append(hit)
        if meaning.traits:
            segment.traits.append(hit)
        if meaning.cues:
            segment.cues.append(hit)
        if meaning.grade:
            segment.grades.append((start, meaning.grade))
        if signals := meaning.signals:
            if "verb" in signals:
                if segment.joint == "except" and _opens_statement(segments):
                    segment.end = start  # with no comma: "anders als das VKB ist das Innenband gerissen"
                    segment = Segment("comma", start, length)
                    segments.append(segment)
                segment.verbs.append(start)
            if "setting" in signals and segment.findings and segment.setting_at < 0:
                segment.setting_at = start
            if not signals.isdisjoint(_MARKS):
                segment.marks |= signals
            if "grade_word" in signals and (grade := grade_at(sentence, hit, lexicon)):
                segment.grades.append((start, grade))
            if ("mm" in signals or "cm" in signals) and (size := size_at(sentence, index)):
                segment.sizes.append((start, size))
    return segments


def _opens_statement(segments: list[Segment]) -> bool:
    """Whether nothing but a joint and one phrase with a place has been said so far."""
    return len(segments) == 2 and segments[0].end == 0 and bool(segments[1].sites)


def _is_copula(segments: list[Segment], hits: list[Hit], index: int) -> bool:
    """Whether a word that may be "and" or "is" ties a place to what is said of it: "il legamento e integro"."""
    segment = segments[-1]
    if index + 1 == len(hits):
        return False
    following = hits[index + 1][2]
    if segment.findings or not segment.sites:  # "il versamento e di lieve entita"
        return bool(segment.findings and following.grade) and not (segment.grades or _ahead(hits, index, "findings"))
    if following.structures or following.qualifiers or _ahead(hits, index + 1, "structures"):
        return segment.joint in ("stop", "comma") and bool(following.findings)
    lists_places = segment.joint == "and" and segments[-2].sites and not segments[-2].site_first
    return following.findings == NORMAL or not lists_places


def _follows_size(sentence: Sentence, position: int) -> bool:
    """Whether "mm" is the unit of "4 mm", and not the medial meniscus of "MM tear" or "grade 3 MM tear"."""
    words = sentence.words
    lead = words[position - 2].meaning if position > 1 else None
    return position > 0 and words[position - 1].text[:1].isdecimal() and not (lead and "grade_word" in lead.signals)


def _within_number(sentence: Sentence, start: int, end: int) -> bool:
    """The slash of "grade 3/4" or of a date joins no phrases, nor does the Croatian numeral in "I. stupnja"."""
    words = sentence.words
    if words[start].text == "i" and "grade_word" in sentence.signals(end):
        return not any(
            word.text[:1].isdecimal() or word.text[:2] in ("i", "ii", "iv") for word in words[end + 1 : end + 2]
        )
    return words[start].text == "/" and end < len(words) and words[end].text[:1].isdecimal()


def _implicit_joint(sentence: Sentence, segment: Segment, index: int) -> str | None:
    """Where a second thing is said with no comma: "effusion without fracture", "ACL torn PCL intact"."""
    hits = sentence.hits
    meaning = hits[index][2]
    if len(segment.findings) + len(segment.cues) >= _MAX_FINDINGS_AND_CUES:
        return "run_on"
    if not segment.findings:
        return None
    for cue in meaning.cues:
        if not cue.backward and (cue.forward == "before" or (cue.forward == "opening" and _opens(sentence, index))):
            return "cue"
    if segment.cues and sentence.lexicon.verb_last and _follows_denial(segment, hits[index]):
        return "stop"  # "yırtık izlenmezken lateral menisküste ..."
    if segment.joint == "except" and meaning.findings == NORMAL:
        return "stop"  # "apart from an effusion nothing abnormal"
    if not segment.sites or not all(map(sentence.is_content, range(hits[index - 1][1], hits[index][0]))):
        return None  # a preposition ties the two: "opacities within the lung bases representing infection"
    if segment.site_first:
        opens = bool(meaning.structures or meaning.qualifiers) and hits[index - 1] is segment.findings[-1]
        return "run_on" if opens and not meaning.findings and _ahead(hits, index, "findings") else None
    opens = bool(meaning.findings) and hits[index - 1] is segment.sites[-1]
    return "run_on" if opens and not meaning.structures and _ahead(hits, index, "structures") else None


def _follows_denial(segment: Segment, hit: Hit) -> bool:
    """Whether something new is named after the negative verb that closes a clause."""
    closed = any(cue.kind == "negation" and cue.backward == "after" for cue in segment.cues[-1][2].cues)
    return closed and bool(hit[2].findings or hit[2].structures or hit[2].qualifiers) and not hit[2].cues


def _opens(sentence: Sentence, index: int) -> bool:
    """Whether a bare "not" starts something new, and does not just deny an adjective: "fractura no desplazada"."""
    hits, end = sentence.hits, sentence.hits[index][1]
    known = any(start == end and meaning is not UNKNOWN for start, _, meaning in hits[index + 1 : index + 2])
    return known or not sentence.is_content(end)


def _ahead(hits: list[Hit], index: int, role: str) -> bool:
    for _, _, meaning in hits[index + 1 : index + 6]:
        if meaning.joint or meaning.cues:
            return False
        if getattr(meaning, role):
            return True
    return False

"""The mentions of one statement: finding, places, grade, size and cues."""

from bisect import bisect_right
from operator import itemgetter
from typing import NamedTuple

from labeling_functions.anatomy import Places
from labeling_functions.lexicon import Hit, Sentence
from labeling_functions.linking import Linker, Surroundings
from labeling_functions.measurements import STRENGTH, Size
from labeling_functions.ownership import elliptical_cues, owners_of, persists_on_a_side
from labeling_functions.relations import Relations
from labeling_functions.scopes import Governing, governing_cues
from labeling_functions.segments import Segment

_MAX_LINKED = 24  # segments that one finding may reach, which keeps an endless list linear
_DENYING = ("negation",)
_DOUBTING = ("negation", "hedge", "probable", "differential")
_CUE_OF_LIST: dict[str | None, str] = {"negation": "negation", "resolved": "resolved", "unassessable": "hedge"}
_NOTHING: frozenset[str] = frozenset()
_NAME = itemgetter(0)
_NO_OTHERS: list[int] = []
# A numbered grade is more exact than a word, so it wins.
_RANKS = {grade: (grade.startswith("grade_"), strength) for grade, strength in STRENGTH.items() if grade}


class Mention(NamedTuple):
    """What a statement says of one finding. It holds no offsets, so that equal mentions are judged once."""

    finding: str
    places: Places
    cues: frozenset[str]
    grade: str | None
    size: Size | None
    beside: frozenset[str]
    nearby: frozenset[str]
    alone: bool
    number: int | None = None  # of an ordinal target


class Located(NamedTuple):
    """A mention with its words, and the words of its cues."""

    mention: Mention
    start: int
    end: int
    cues: list[Governing]


class Interests(NamedTuple):
    """What the pack's rules ask about, so that mentions carry nothing else."""

    findings: frozenset[str]
    beside: frozenset[str]
    nearby: frozenset[str]
    accompanied: frozenset[str]  # the findings of the rules that ask about `beside`
    caused: frozenset[str]  # the findings of the rules that ask about `nearby`, and the places of those that need it
    groups: bool  # whether `beside` holds a structure
    sided: bool  # whether one side of the body is examined


class MentionFinder:
    """Works on one statement."""

    def __init__(
        self,
        sentence: Sentence,
        segments: list[Segment],
        places: list[Places],
        label_end: int,
        around: Surroundings,
        relations: Relations,
        interests: Interests,
    ) -> None:
        self._sentence = sentence
        self._segments = segments
        self._places = places
        self._around = around
        self._relations = relations
        self._anatomy = relations.anatomy
        self._interests = interests
        self._label_end = label_end
        self._governed = governing_cues(sentence, segments)
        self._linker = Linker(relations, segments, places, around)
        self.causes = interests.nearby and interests.nearby.intersection(self._concepts(segments, _DOUBTING))

    def mentions(self) -> list[Located]:
        segments = self._segments
        found: list[Located] = []
        if len(segments) == 1:
            self._add_mentions(found, 0, _NO_OTHERS)
            return found
        speaking = [index for index, segment in enumerate(segments) if segment.findings]
        described: dict[int, list[int]] = {}
        if len(speaking) < len(segments):
            specific = [bool(places) and not self._relations.is_open(places) for places in self._places]
            for index, owner in enumerate(owners_of(segments, specific)):
                if owner is not None and owner != index and abs(owner - index) < _MAX_LINKED:
                    described.setdefault(owner, []).append(index)
        for index in speaking:
            self._add_mentions(found, index, described.get(index, _NO_OTHERS))
        return found

    def _add_mentions(self, found: list[Located], index: int, others: list[int]) -> None:
        """`others` are the segments without a finding that add places, grades or sizes to this one's."""
        segments, linker, interests = self._segments, self._linker, self._interests
        segment = segments[index]
        if not (wanted := [hit for hit in segment.findings if not interests.findings.isdisjoint(hit[2].findings)]):
            return
        details, grades, sizes = [segment], segment.grades, segment.sizes
        for other in others:
            if not self._places[other]:
                details.append(detail := segments[other])
                if not (detail.cues and _is_set_aside(detail)):
                    grades, sizes = grades + detail.grades, sizes + detail.sizes
        shared_grade, size = _highest(grades) if grades else None, _largest(sizes) if sizes else None
        for answer in segments[index + 1 : index + 2] if segment.joint != "except" else ():
            if not answer.sites and answer.calls_normal and (answer.joint == "colon" or self._is_bare_verdict(answer)):
                details.append(answer)  # "Joint fluid: physiological"
        alone = len(segment.findings) == 1 and not (segment.joint == "colon" and segments[index - 1].findings)
        nearest = _nearest_grades(segment) if len(segment.grades) > 1 and not alone else {}
        side = linker.side(max([index, *others])) if interests.sided else ()
        listed = _CUE_OF_LIST.get(self._around.verdict)
        for hit in wanted:
            grade = nearest.get(hit[0], shared_grade)
            for at, finding, places, cues in self._linked(hit, index, others):
                kinds = frozenset([cue.kind for cue in cues]) if cues else _NOTHING
                own_grade, own_size, together = grade, size, details
                if at == index and segment.grades and others and others[0] < index and self._places[others[0]]:
                    own_grade = nearest.get(hit[0]) or _highest(segment.grades)  # the earlier grade is another place's
                elif at != index:
                    own_grade = self._grade_at(at, index, others) or grade
                    own_size = _largest(segments[at].sizes) or size
                    together = details if at < self._label_end <= index else [*details, segments[at]]
                if finding != "normal" and (inherited := "negation" if own_grade == "grade_0" else listed):
                    kinds |= {inherited}
                denied = finding == "normal" or "negation" in kinds
                places = linker.narrowed(finding, index, places, denied or finding == "unassessable")
                beside = _NOTHING
                if kinds or finding in interests.accompanied:  # what stands beside a denial narrows it
                    named = self._concepts(together, () if denied else _DENYING)
                    named += linker.groups_around(max(at, index), places) if interests.groups else ()
                    beside = interests.beside.intersection(named)
                mention = Mention(
                    finding,
                    places + side,
                    kinds,
                    own_grade or self._anatomy.finding(finding).grade,
                    own_size,
                    beside,
                    self._nearby(finding, places) if finding in interests.caused else _NOTHING,
                    alone,
                )
                found.append(Located(mention, hit[0], hit[1], cues))

    def _grade_at(self, at: int, index: int, others: list[int]) -> str | None:
        """The grade that the finding of segment `index` has at the place in segment `at`."""
        segments = self._segments
        grades = segments[at].grades
        if at < index and len(others) == 1 and not self._places[index]:
            grades = grades + segments[index].grades  # "meniscus grade 2 in front, grade 3 signal behind"
        for other in reversed(others) if at > index and not grades else ():
            if index < other < at and self._places[other] and segments[other].grades:
                return _highest(segments[other].grades)  # "grade 3 medially, grade 1 laterally and at the patella"
        return _highest(grades) if grades else None

    def _is_bare_verdict(self, segment: Segment) -> bool:
        """Whether it reads "within normal limits", and not "alignment normal"."""
        before = range(segment.start, segment.findings[0][0])
        opens = segment.joint == "and" or "remaining" in segment.marks
        return not opens and not any(map(self._sentence.is_content, before))

    def _nearby(self, finding: str, places: Places) -> frozenset[str]:
        """A finding with no cause and no new place has the last statement's causes: "There is adjacent oedema"."""
        if not self.causes - {finding}:
            around = self._around
            around.used_topic = True
            known = self._anatomy.concepts(around.topic)[0]
            if all(not name or name in known or name in self._interests.caused for name, _ in places):
                return self.causes | around.causes
        return self.causes

    def _linked(self, hit: Hit, index: int, others: list[int]) -> list[tuple[int, str, Places, list[Governing]]]:
        """Each segment whose places a finding has, with the finding and the cues that hold there."""
        linker, implied, names = self._linker, self._relations.implied, hit[2].findings
        # "Fissure" beside a meniscus is a tear, and no cartilage lesion somewhere else.
        if len(names) > 1:
            names = linker.claimed(names, index, others)
        linked = []
        for finding in names:
            cues = self._governed.get(hit[0], [])
            if finding == "normal" and _cannot_judge(self._segments[index]):
                continue
            if finding == "normal" and cues:  # "not intact"
                finding, cues = "abnormal", []
            parts = [(at, found) for at in (index, *others) if (found := linker.own(finding, at))]
            if self._label_end and parts:
                parts = self._without_label(finding, parts)
            parts = parts or [(index, linker.borrowed(finding, index))]
            if len(parts) == 1 and parts[0][0] <= index:
                at, found = parts[0]
                linked.append((at, finding, implied(finding, self._anatomy.most_specific(found)), cues))
                continue
            excepted = next(
                (at for at in others if at > index and self._segments[at].joint == "except"), len(self._places)
            )
            kept = self._anatomy.most_specific(
                tuple([place for at, found in parts if at < excepted for place in found])
            )
            for at, found in parts:
                places = found if at >= excepted else tuple([place for place in dict.fromkeys(found) if place in kept])
                if places or len(parts) == 1:
                    turned, own_cues = _turned(self._segments, index, at, finding, cues)
                    linked.append((at, turned, implied(turned, places), own_cues))
        return linked

    def _without_label(self, finding: str, parts: list[tuple[int, Places]]) -> list[tuple[int, Places]]:
        """A wide heading gives way to the finding's own place: "Heart and mediastinum: a line ends in the atrium"."""
        label = tuple([place for at, places in parts if at < self._label_end for place in places])
        rest = [(at, places) for at, places in parts if at >= self._label_end]
        if self._segments[0].findings or not label:
            return parts
        if all(self._segments[at].grades and not self._segments[at].findings for at, _ in rest):
            return parts  # "Lateral: wear of grade 2, at the patella grade 3"
        if any(name for _, places in rest for name, _ in places):
            specific = self._anatomy.finding(finding).carries and not (
                self._relations.is_open(label) or self._relations.is_region(label)
            )
            own = {name for _, places in rest for name, _ in places if name}
            if all(self._anatomy.members[name].intersection(map(_NAME, label)) for name in own):
                return [(at, places) for at, places in parts if at < self._label_end]  # "Liver: ... the right lobe"
            return parts if specific else rest
        usual = self._relations.usual(finding, label)
        return [(at, places) for at, places in parts if at >= self._label_end or places[0] in usual]

    def _concepts(self, segments: list[Segment], unless: tuple[str, ...]) -> list[str]:
        """What is named without one of these cues. A hedged trait still counts: "oedema, probably reactive"."""
        governed = self._governed
        found: list[str] = []
        for segment in segments:
            for start, _, meaning in segment.findings + segment.traits:
                cues = governed.get(start) if unless else None
                kinds = [cue.kind for cue in cues if cue.kind in unless] if cues else ()
                if not kinds:
                    found += meaning.findings
                if "negation" not in kinds:
                    found += meaning.traits
            for _, _, meaning in segment.sites:
                found += meaning.structures
            if "remaining" in segment.marks:
                found.append("remaining")
        return found


def _turned(
    segments: list[Segment], index: int, at: int, finding: str, cues: list[Governing]
) -> tuple[str, list[Governing]]:
    """The finding and cues that hold for the place in segment `at`: "intact except the ACL", "not the lateral"."""
    if at <= index:
        return finding, cues
    if any(segment.joint == "except" for segment in segments[index + 1 : at + 1]):
        if finding == "normal":
            return "abnormal", []
        return finding if any(cue.kind == "negation" for cue in cues) else "normal", []
    own = [
        Governing(cue.kind, start, end) for start, end, meaning in elliptical_cues(segments[at]) for cue in meaning.cues
    ]
    if finding == "normal":
        return ("abnormal", []) if any(cue.kind == "negation" for cue in own) else (finding, cues)
    graded = segments[at].grades and segments[at].joint == "comma" and segments[index].sites  # ", moderate on the left"
    if graded or persists_on_a_side(segments[at]):
        cues = [cue for cue in cues if cue.kind not in ("negation", "resolved")]
    return finding, own or cues


def _cannot_judge(segment: Segment) -> bool:
    """In "its integrity cannot be assessed", the word for normal is no verdict."""
    return bool(segment.cues) and any("unassessable" in hit[2].findings for hit in segment.findings)


def _is_set_aside(segment: Segment) -> bool:
    """Whether its grade is not the finding's today: "thinning, not full thickness", "an effusion, formerly large"."""
    return any(cue.kind in ("negation", "prior") for hit in segment.cues for cue in hit[2].cues)


def _nearest_grades(segment: Segment) -> dict[int, str | None]:
    """Of "small effusion large cyst", each finding has the grades that stand closest to it. By its first word."""
    starts = [start for start, _, _ in segment.findings]
    own: dict[int, list[tuple[int, str]]] = {}
    for position, grade in segment.grades:
        ahead = bisect_right(starts, position)
        near = segment.findings[max(0, ahead - 1) : ahead + 1]
        gaps = {start - position - 0.5 if position < start else position - end + 1: start for start, end, _ in near}
        own.setdefault(gaps[min(gaps)], []).append((position, grade))
    return {start: _highest(grades) for start, grades in own.items()}


def _highest(grades: list[tuple[int, str]]) -> str:
    return grades[0][1] if len(grades) == 1 else max([grade for _, grade in grades], key=_RANKS.__getitem__)


def _largest(sizes: list[tuple[int, Size]]) -> Size | None:
    return max([size for _, size in sizes], default=None)

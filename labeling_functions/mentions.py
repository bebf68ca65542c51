"""The mentions of one statement: finding, places, grade, size and cues."""

from collections.abc import Iterator
from typing import NamedTuple

from labeling_functions.anatomy import Anatomy, Place, Places
from labeling_functions.lexicon import Hit, Lexicon, Sentence
from labeling_functions.linking import Linker, Surroundings, owners_of
from labeling_functions.measurements import STRENGTH, Size, number_from
from labeling_functions.scopes import Governing, governing_cues
from labeling_functions.segments import Segment

_VALUE_REACH = 5
_MAX_LINKED = 24  # segments that one finding may reach, which keeps an endless list linear
_NOTHING: frozenset[str] = frozenset()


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
    number: int | None


class Located(NamedTuple):
    """A mention with its words, and the words of its cues."""

    mention: Mention
    start: int
    end: int
    cues: list[Governing]


class Interests(NamedTuple):
    """What the pack's rules ask about, so that mentions carry nothing else."""

    beside: frozenset[str]
    nearby: frozenset[str]
    valued: frozenset[str]


class MentionFinder:
    """Works on one statement."""

    def __init__(
        self,
        sentence: Sentence,
        segments: list[Segment],
        places: list[Places],
        around: Surroundings,
        lexicon: Lexicon,
        anatomy: Anatomy,
        interests: Interests,
    ) -> None:
        self._sentence = sentence
        self._segments = segments
        self._places = places
        self._around = around
        self._lexicon = lexicon
        self._anatomy = anatomy
        self._interests = interests
        self._governed = governing_cues(sentence, segments)
        self._linker = Linker(anatomy, segments, places, around)
        self._nearby = interests.nearby and interests.nearby & self._concepts(segments, denied=False)

    def mentions(self) -> Iterator[Located]:
        segments = self._segments
        described: dict[int, list[int]] = {}
        for index, owner in enumerate(owners_of(segments) if len(segments) > 1 else ()):
            if owner is not None and owner != index and abs(owner - index) < _MAX_LINKED:
                described.setdefault(owner, []).append(index)
        for index, segment in enumerate(segments):
            if segment.findings:
                yield from self._of_segment(index, described.get(index, []))

    def _of_segment(self, index: int, others: list[int]) -> Iterator[Located]:
        """`others` are the segments without a finding that add places, grades or sizes to this one's."""
        segments = self._segments
        segment = segments[index]
        together = [segment, *[segments[other] for other in others]]
        details = [segment, *[segments[other] for other in others if not self._places[other]]]
        for answer in segments[index + 1 : index + 2]:
            if answer.joint == "colon" and not answer.sites and answer.calls_normal:
                together.append(answer)  # "Joint fluid: physiological"
        grade, size = _grade(details), _size(details)
        beside: dict[bool, frozenset[str]] = {}
        alone = len(segment.findings) == 1
        for hit in segment.findings:
            for at, finding, places, cues in self._linked(hit, index, others):
                kinds = frozenset([cue.kind for cue in cues]) if cues else _NOTHING
                denied = finding == "normal" or "negation" in kinds
                places = self._linker.narrowed(finding, index, places, denied)
                if denied not in beside:
                    beside[denied] = self._interests.beside & self._concepts(together, denied)
                mention = Mention(
                    finding,
                    places,
                    kinds,
                    grade if at == index else _grade([segments[at]]) or grade,
                    size if at == index else _size([segments[at]]) or size,
                    beside[denied] | self._lent() if not self._places[at] else beside[denied],
                    self._nearby,
                    alone,
                    self._number(hit[1]) if finding in self._interests.valued else None,
                )
                yield Located(mention, hit[0], hit[1], cues)

    def _linked(self, hit: Hit, index: int, others: list[int]) -> Iterator[tuple[int, str, Places, list[Governing]]]:
        """Each segment whose places a finding has, with the finding and the cues that hold there."""
        linker, names = self._linker, hit[2].findings
        # "Fissure" beside a meniscus is a tear, and no cartilage lesion somewhere else.
        claimed = [name for name in names if linker.own(name, index)] if len(names) > 1 else None
        for finding in claimed or names:
            cues = self._governed.get(hit[0], [])
            if finding == "normal" and cues:  # "not intact"
                finding, cues = "abnormal", []
            parts = [(at, found) for at in (index, *others) if (found := linker.own(finding, at))]
            parts = parts or [(index, linker.borrowed(finding, index))]
            kept = self._anatomy.most_specific(tuple([place for _, found in parts for place in found]))
            for at, found in parts:
                places = kept if len(parts) == 1 else tuple([place for place in found if place in kept])
                if places or len(parts) == 1:
                    turned, own_cues = _turned(self._segments, index, at, finding, cues)
                    yield at, turned, self._implied(turned, places), own_cues

    def _implied(self, finding: str, places: Places) -> Places:
        """Without a structure, a finding is where it usually is: "on the left, a pneumonia"."""
        implied = self._anatomy.finding(finding).implies
        if not implied or any(place.name for place in places):
            return places
        return tuple([p for _, sides in places or [Place(None)] for p in self._anatomy.compose(implied, sides)])

    def _lent(self) -> frozenset[str]:
        """The structures that a heading names for a line that names none."""
        heading = self._around.heading if self._around.used else ()
        return self._interests.beside.intersection([place.name for place in heading])

    def _concepts(self, segments: list[Segment], denied: bool) -> frozenset[str]:
        """A denied trait counts only beside a denied finding: "no calcified nodule"."""
        governed = self._governed
        found: list[str] = []
        for segment in segments:
            for start, _, meaning in segment.findings + segment.traits:
                if denied or start not in governed or all(cue.kind != "negation" for cue in governed[start]):
                    found += meaning.findings + meaning.traits
            for _, _, meaning in segment.sites:
                found += meaning.structures
            if segment.remaining:
                found.append("remaining")
        return frozenset(found)

    def _number(self, end: int) -> int | None:
        numbers = (number_from(self._sentence, position, self._lexicon) for position in range(end, end + _VALUE_REACH))
        return next((number for number in numbers if number is not None), None)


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
        Governing(cue.kind, start, end)
        for start, end, meaning in segments[at].cues
        for cue in meaning.cues
        if cue.forward == "before" and start == segments[at].start and cue.kind in ("negation", "hedge")
    ]
    return finding, own if own and finding != "normal" else cues


def _grade(segments: list[Segment]) -> str | None:
    """The highest grade. A numbered one is more exact than a word, so it wins."""
    grades = [grade for segment in segments for _, grade in segment.grades]
    return max(grades, key=lambda grade: (grade.startswith("grade_"), STRENGTH[grade])) if grades else None


def _size(segments: list[Segment]) -> Size | None:
    sizes = [size for segment in segments for _, size in segment.sizes]
    return max(sizes) if sizes else None

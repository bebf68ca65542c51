"""Tying each finding to its own places, and not to every place in the statement."""

from dataclasses import dataclass

from labeling_functions.anatomy import Anatomy, Place, Places
from labeling_functions.segments import Segment

_LISTING = ("and", "or", "comma")
_CLOSE = ("and", "or", "with", "cue", "run_on", "colon", "relation")
_LOOKBACK = 8


@dataclass(slots=True)
class Surroundings:
    """The places that headings and the statement before lend to a statement. `used` records that it needed them."""

    region: Places = ()
    heading: Places = ()
    topic: Places = ()
    used: bool = False


def owners_of(segments: list[Segment]) -> list[int | None]:
    """For each segment, the segment whose findings it describes: itself, a neighbour, or none."""
    owners: list[int | None] = [index if segment.findings else None for index, segment in enumerate(segments)]
    index = 0
    while index < len(segments):
        stop = index
        while stop < len(segments) and not segments[stop].findings:
            stop += 1
        cut = _cut(segments, index, stop) if index < stop else stop
        for bare in range(index, cut):
            segment = segments[bare]
            aside = segment.joint == "relation" or (segment.joint in ("stop", "with") and not segment.grades)
            if segment.sites and (aside or segment.verb_at >= 0 and segment.joint != "colon" and not segment.sizes):
                break
            owners[bare] = index - 1
        for bare in range(stop - 1, cut - 1, -1):
            if segments[bare].joint == "relation" or segments[bare + 1].joint in ("stop", "except"):
                break
            owners[bare] = stop
        index = stop + 1
    return owners


def _cut(segments: list[Segment], start: int, stop: int) -> int:
    """Segments from `start` to `stop` have no finding. Those before the cut belong to the finding on their left."""
    if start == 0:
        return start
    if stop == len(segments):
        return stop
    ahead = segments[stop]
    if not ahead.site_first and (ahead.sites or ahead.joint in _LISTING or ahead.joint == "except"):
        return stop
    if ahead.joint in ("stop", "except"):
        return stop
    while start < stop and not segments[start].sites and segments[start].joint != "stop":
        start += 1  # "effusion, small, ..."
    if start < stop and not segments[start - 1].site_first and segments[start].joint in _LISTING:
        # "Tears of the ACL and MCL, the LCL is intact": a list ends with the item after its "and".
        for index in range(start, stop):
            if segments[index].joint in ("and", "or") and segments[index + 1].joint != "or":
                return index + 1
    return start


class Linker:
    """Finds the places of the findings of one statement."""

    def __init__(self, anatomy: Anatomy, segments: list[Segment], places: list[Places], around: Surroundings) -> None:
        self._anatomy = anatomy
        self._segments = segments
        self._places = places
        self._around = around

    def own(self, finding: str, index: int) -> Places:
        """The places in a segment of which the finding can be said."""
        places = self._places[index]
        if not places:
            return places
        accepts = self._anatomy.accepts
        named = tuple([place for place in places if place.name and accepts(finding, place.name)])
        if named:
            return named + tuple([place for place in places if not place.name])
        return tuple([done for place in places if not place.name for done in self._complete(finding, index, place)])

    def _complete(self, finding: str, index: int, place: Place) -> Places:
        """A qualifier alone takes a structure named earlier ("... and the lateral is torn"), or the implied one."""
        anatomy = self._anatomy
        for segment in reversed(self._segments[max(0, index - _LOOKBACK) : index]):
            for _, _, meaning in reversed(segment.sites):
                for name in meaning.structures:
                    if anatomy.accepts(finding, name) and anatomy.composes(name, place.qualifiers):
                        return anatomy.compose(name, place.qualifiers)
        spec = anatomy.finding(finding)
        if spec.carries and (lent := self.borrowed(finding, index)):
            return tuple([done for name, _ in lent if name for done in anatomy.compose(name, place.qualifiers)])
        return anatomy.compose(spec.implies, place.qualifiers) if spec.implies else (place,)

    def borrowed(self, finding: str, index: int) -> Places:
        """Places for a finding whose segment names none: a neighbour's, a heading's, or the last statement's."""
        segments, accepts = self._segments, self._anatomy.accepts
        spec = self._anatomy.finding(finding)

        def fitting(places: Places) -> Places:
            return tuple([p for p in places if (accepts(finding, p.name) if p.name else not spec.carries)])

        for earlier in range(index - 1, max(-1, index - _LOOKBACK), -1):
            if segments[earlier].findings and not spec.carries and segments[earlier + 1].joint not in _CLOSE:
                break
            if segments[earlier].joint != "relation" and (found := fitting(self._places[earlier])):
                return found
        for later in range(index + 1, min(len(segments), index + _LOOKBACK)):
            segment = segments[later]
            if segment.joint in ("stop", "except") or (segment.findings and segment.site_first and not spec.carries):
                break
            if finding != "normal" and (found := fitting(self._places[later])):
                return found
        around = self._around
        around.used = True
        return (spec.carries and fitting(around.topic)) or fitting(around.heading) or fitting(around.region)

    def narrowed(self, finding: str, index: int, places: Places, denied: bool) -> Places:
        """ "The meniscus" or "the cartilage" means the one that is being talked about, unless it is "the remaining"."""
        anatomy, segments = self._anatomy, self._segments
        if not any(place.name and anatomy.members[place.name] and not place.qualifiers for place in places):
            return places
        spec, around = anatomy.finding(finding), self._around
        lenders = []
        for earlier in range(index - 1, max(-1, index - _LOOKBACK), -1):
            loosely = segments[earlier].findings and segments[earlier + 1].joint not in _CLOSE
            if segments[index].remaining or (loosely and (denied or not spec.carries)):
                break
            lenders.append(self._places[earlier])
        if not denied and spec.carries:
            lenders += self._places[index + 1 : index + 2]
        for lender in lenders:
            if lender and (narrowed := anatomy.narrow(places, lender)) != places:
                return narrowed
        around.used = True
        for lender in (around.heading, around.region, around.topic if spec.carries and not denied else ()):
            if lender and (narrowed := anatomy.narrow(places, lender)) != places:
                return narrowed
        return places

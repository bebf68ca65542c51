"""Tying each finding to its own places, and not to every place in the statement."""

from dataclasses import dataclass

from labeling_functions.anatomy import SIDE_WORDS, Place, Places
from labeling_functions.relations import Relations
from labeling_functions.segments import Segment

_CLOSE = ("and", "or", "with", "cue", "run_on", "colon", "relation")
_DEPENDENT = ("with", "cue", "relation")
_LOOKBACK = 8
REFERS_BACK = "refers_back"  # a trait that a pack may declare: "this", "the appearance"


@dataclass(slots=True)
class Surroundings:
    """What a statement may borrow: the places of its headings, and the `topic` and `causes` of the one before.

    `verdict` is what a heading says of its whole list: "Not seen:", "Intact:". `used_topic` records
    that it needed the statement before.
    """

    outer: Places = ()
    heading: Places = ()
    topic: Places = ()
    causes: frozenset[str] = frozenset()
    verdict: str | None = None
    used_topic: bool = False


class Linker:
    """Finds the places of the findings of one statement."""

    def __init__(self, relations: Relations, segments: list[Segment], places: list[Places], around: Surroundings):
        self._relations = relations
        self._anatomy = relations.anatomy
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
        sites = self._segments[index].sites
        if not any(
            hit[2].structures for hit in sites
        ):  # "tear of the meniscus, medial arthrosis" is no list of menisci
            places = tuple([Place(None, hit[2].qualifiers) for hit in sites]) if places[0].name else places
        return tuple([done for place in places if not place.name for done in self._complete(finding, index, place)])

    def _complete(self, finding: str, index: int, place: Place) -> Places:
        """A qualifier alone takes a structure named near it ("... and the lateral is torn"), or the implied one."""
        anatomy, segments, qualifiers = self._anatomy, self._segments, place.qualifiers
        spec, dependent = anatomy.finding(finding), segments[index].joint in _DEPENDENT
        if dependent and spec.carries and qualifiers.isdisjoint(SIDE_WORDS):  # "a tear with a medially displaced flap"
            lent = self.borrowed(finding, index)
            if not any(name and anatomy.composes(name, qualifiers) for name, _ in lent):
                return lent or (place,)
        following = [s for s in segments[index + 1 : index + 3] if not (s.findings and segments[index].findings)]
        for segment in (*reversed(segments[max(0, index - _LOOKBACK) : index]), *following):
            for _, _, meaning in reversed(segment.sites):
                for name in meaning.structures:
                    if anatomy.accepts(finding, name) and anatomy.composes(name, qualifiers):
                        return anatomy.compose(name, qualifiers)
        headings = [name for name, _ in self._around.heading + self._around.outer if name]
        for name in headings:
            if anatomy.accepts(finding, name) and anatomy.composes(name, qualifiers):
                return anatomy.compose(name, qualifiers)
        if spec.carries and (names := [name for name, _ in self.borrowed(finding, index) if name]):
            if segments[index].site_first and not dependent and names[0] not in headings:
                if twin := self._relations.twin(names[0], qualifiers):
                    return twin
            if not spec.implies or not anatomy.composes(spec.implies, qualifiers) or names[0] in headings:
                return tuple([done for name in names for done in anatomy.compose(name, qualifiers)])
        return anatomy.compose(spec.implies, qualifiers) if spec.implies else (place,)

    def borrowed(self, finding: str, index: int) -> Places:
        """Places for a finding whose segment names none: a neighbour's, a heading's, or the last statement's."""
        segments, accepts = self._segments, self._anatomy.accepts
        spec, the_rest = self._anatomy.finding(finding), segments[index].remaining and finding == "normal"

        def fitting(places: Places) -> Places:
            return tuple([p for p in places if (accepts(finding, p.name) if p.name else not spec.carries)])

        for earlier in range(index - 1, max(-1, index - _LOOKBACK), -1):
            if segments[earlier].findings and not spec.carries and segments[earlier + 1].joint not in _CLOSE:
                break
            aside = segments[earlier].joint == "relation" and not (finding == "normal" and earlier == index - 1)
            if not aside and (found := fitting(self._lent_by(earlier))):
                return found if the_rest else self._anatomy.most_specific(found)
        for later in range(index + 1, min(len(segments), index + _LOOKBACK)):
            segment = segments[later]
            if segment.joint in ("stop", "except") or (segment.findings and segment.site_first and not spec.carries):
                break
            if finding != "normal" and (found := fitting(self._places[later])):
                return found
        around = self._around
        if spec.carries and spec.of:  # "oedema next to the ligament, in keeping with a sprain"
            for places in reversed(self._places[max(0, index - _LOOKBACK) : index]):
                if found := fitting(places):
                    return found
        if (spec.carries or self._refers_back()) and not the_rest:
            around.used_topic = True
            if found := fitting(around.topic):
                return found
        return self._relations.usual(finding, fitting(around.heading) or fitting(around.outer))

    def _refers_back(self) -> bool:
        return any(REFERS_BACK in hit[2].traits for hit in self._segments[0].traits)

    def _lent_by(self, index: int) -> Places:
        """A segment's places, with the structure that its finding implies: "medial meniscectomy"."""
        places, anatomy = self._places[index], self._anatomy
        if len(places) == 1 and not places[0].name:
            for _, _, meaning in self._segments[index].findings:
                implied = anatomy.finding(meaning.findings[0]).implies
                if implied and anatomy.composes(implied, places[0].qualifiers):
                    return anatomy.compose(implied, places[0].qualifiers)
        return places

    def narrowed(self, finding: str, index: int, places: Places, denied: bool) -> Places:
        """ "The meniscus" or "the cartilage" means the one that is being talked about, unless it is "the remaining"."""
        anatomy, segments = self._anatomy, self._segments
        if not any(place.name and anatomy.members[place.name] and not place.qualifiers for place in places):
            return places
        spec, around, the_rest = anatomy.finding(finding), self._around, segments[index].remaining
        lenders = []
        for earlier in range(index - 1, max(-1, index - _LOOKBACK), -1):
            loosely = segments[earlier].findings and segments[earlier + 1].joint not in _CLOSE
            if the_rest or (loosely and (denied or not spec.carries)):
                break
            lenders.append(self._places[earlier])
        if not denied and spec.carries:
            lenders += self._places[index + 1 : index + 2]
        narrow = self._relations.nested if denied else self._relations.beside
        for lender in (*lenders, around.heading):
            if lender and (narrowed := narrow(places, lender)) != places:
                return narrowed
        narrowed = self._relations.nested(places, around.outer)
        if narrowed != places or denied or not spec.carries:
            return narrowed
        around.used_topic = True
        return narrow(places, around.topic)

    def side(self, index: int) -> Places:
        """The side of the knee that was last named: "In the left knee, there is an effusion"."""
        for places in (*reversed(self._places[max(0, index - _LOOKBACK) : index + 1]), self._around.heading):
            if places and (side := self._relations.side_of_whole(places)):
                return side
        return ()

    def groups_around(self, index: int, places: Places) -> list[str]:
        """The structures named before a segment that hold its places: "Cartilage: thin medially, patella normal"."""
        anatomy, around = self._anatomy, self._around
        here = anatomy.concepts(places)[0]
        earlier = self._segments[max(0, index - _LOOKBACK) : index]
        names = [name for segment in earlier for _, _, meaning in segment.sites for name in meaning.structures]
        names += [name for name, _ in around.heading + around.outer if name]
        if not self._places[index]:
            names += [name for name, _ in places if name]
        return [name for name in names if name in here or not here.isdisjoint(anatomy.members[name])]

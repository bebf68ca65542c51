"""Tying each finding to its own places, and not to every place in the statement."""

from dataclasses import dataclass

from labeling_functions.anatomy import SIDE_WORDS, Place, Places
from labeling_functions.ownership import LISTING
from labeling_functions.relations import Relations
from labeling_functions.segments import Segment

_CLOSE = ("and", "or", "with", "cue", "run_on", "colon", "relation")
_DEPENDENT = ("with", "cue", "relation")
_LOOKBACK = 8
REFERS_BACK = "refers_back"  # a trait that a pack may declare: "this", "the appearance"


@dataclass(slots=True)
class Surroundings:
    """What a statement may borrow: the places of its headings, and the `topic` and `causes` of the one before.

    `said` is the last finding of the one before, or "normal" after a denial. `verdict` is what a heading says of its
    whole list: "Not seen:", "Intact:". `used_topic` records that it needed the statement before.
    """

    outer: Places = ()
    heading: Places = ()
    topic: Places = ()
    causes: frozenset[str] = frozenset()
    said: str | None = None
    verdict: str | None = None
    used_topic: bool = False


def _is_parenthesis(segments: list[Segment], index: int) -> bool:
    """Whether an exception stands between a subject and its verb: "the ACL, unlike the MCL, is torn"."""
    own = segments[index]
    enclosed = own.joint == "except" and segments[index + 1].joint == "comma" and bool(segments[index - 1].sites)
    return enclosed and not (own.findings or segments[index - 1].findings)


def _is_item(segment: Segment) -> bool:
    """Whether it only names something, and says nothing of it: no finding, and no verb after its place."""
    return not segment.findings and not (segment.sites and segment.verb_at > segment.sites[-1][0])


def _shares_verdict(segment: Segment) -> bool:
    """ "The cartilage is of normal thickness | and signal over the patella" """
    return (
        segment.joint == "and"
        and bool(segment.findings)
        and not (segment.site_first or segment.verbs or segment.grades or segment.calls_normal)
    )


def _refers_back(segment: Segment) -> bool:
    return bool(segment.traits) and any(REFERS_BACK in hit[2].traits for hit in segment.traits)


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
        if named := self._relations.said_of(finding, places):
            return named
        loose = tuple([place for place in places if not place.name])
        sites = self._segments[index].sites
        if loose and not loose[0].qualifiers and self._segments[index].findings:  # "both are torn"
            loose = (Place(None, self._relations.every_qualifier),)
        if not any(hit[2].structures for hit in sites) and not loose:  # "a torn meniscus, medial arthrosis"
            loose = tuple([Place(None, hit[2].qualifiers) for hit in sites])
        return tuple([done for place in loose for done in self._complete(finding, index, place)])

    def claimed(self, findings: tuple[str, ...], index: int, others: list[int]) -> tuple[str, ...]:
        """The senses of a word that fit the nearest structure: a "fissure" of cartilage is no tear of a meniscus."""
        accepts, around = self._anatomy.accepts, self._around
        for at in (index, *others):
            if fitting := tuple([finding for finding in findings if self.own(finding, at)]):
                return fitting
        for places in (*reversed(self._places[max(0, index - _LOOKBACK) : index]), around.heading, around.topic):
            around.used_topic |= places is around.topic
            if fitting := tuple([f for f in findings if any(name and accepts(f, name) for name, _ in places)]):
                return fitting
        return findings

    def _complete(self, finding: str, index: int, place: Place) -> Places:
        """A qualifier alone takes a structure named near it, or the one that the finding implies."""
        anatomy, qualifiers = self._anatomy, place.qualifiers
        spec = anatomy.finding(finding)
        dependent = self._segments[index].joint in _DEPENDENT and finding != "normal"
        if dependent and spec.carries and qualifiers.isdisjoint(SIDE_WORDS):
            lent = self.borrowed(finding, index)  # "a tear with a medially displaced flap"
            if not any(name and anatomy.composes(name, qualifiers) for name, _ in lent):
                return lent or (place,)
        if found := self._meant_by(finding, index, qualifiers):
            return found
        if spec.implies and qualifiers & SIDE_WORDS and (organ := self._other_organ(finding, index)):
            return (Place(organ, qualifiers),)
        needs_place = spec.carries and not (spec.implies and anatomy.composes(spec.implies, qualifiers))
        if needs_place and (names := [name for name, _ in self.borrowed(finding, index) if name]):
            return tuple([done for name in names for done in anatomy.compose(name, qualifiers)])
        return anatomy.compose(spec.implies, qualifiers) if spec.implies else (place,)

    def _other_organ(self, finding: str, index: int) -> str | None:
        """The structure of a label that is not where the finding usually lies: "Adrenals: a nodule on the left"."""
        label = self._places[index - 1] if self._segments[index].joint == "colon" else self._around.heading
        anatomy, spec = self._anatomy, self._anatomy.finding(finding)
        for place in self._relations.usual(finding, self._fitting(finding, label))[:1] if label else ():
            usual = filter(None, (spec.implies, *spec.side_from))
            if place.name and not anatomy.members[place.name] and not anatomy.lies_in(place, usual):
                return place.name
        return None

    def _meant_by(self, finding: str, index: int, qualifiers: frozenset[str]) -> Places:
        """What "the lateral" stands for: a structure of this statement or its headings, or the last one's twin."""
        anatomy, segments, around = self._anatomy, self._segments, self._around
        own = segments[index]
        closed = own.findings and own.site_first and own.verbs  # "the lateral is intact, as is the cartilage"
        following = [s for s in segments[index + 1 : index + 3] if not (closed or (s.findings and own.findings))]
        near = (*reversed(segments[max(0, index - _LOOKBACK) : index]), *following)
        names = [name for segment in near for hit in reversed(segment.sites) for name in hit[2].structures]
        headings = [name for name, _ in around.heading + around.outer if name]
        for name in names + headings:
            if anatomy.accepts(finding, name) and anatomy.composes(name, qualifiers):
                return anatomy.compose(name, qualifiers)
        subject = own.site_first or own.sites[0][0] == own.findings[0][0] or finding == "normal"  # "regolare l'esterno"
        if not subject or (qualifiers & SIDE_WORDS and not anatomy.finding(finding).carries):
            return ()
        around.used_topic = True
        for name in names + [name for name, _ in around.topic if name and name not in headings]:
            if anatomy.accepts(finding, name) and (twin := self._relations.twin(name, qualifiers)):
                return twin
        return ()

    def borrowed(self, finding: str, index: int) -> Places:
        """Places for a finding whose segment names none: a neighbour's, the last statement's, or a heading's."""
        around, spec = self._around, self._anatomy.finding(finding)
        the_rest = "remaining" in self._segments[index].marks and finding == "normal"
        if the_rest:  # "the cartilage of the patella is thin, and normal elsewhere"
            for places in (*reversed(self._places[max(0, index - _LOOKBACK) : index]), around.heading):
                if groups := tuple([place for place in places if place.name and self._anatomy.members[place.name]]):
                    return groups
        if found := self._from_earlier(finding, index) or self._from_later(finding, index):
            return found
        if spec.carries and finding != "normal":  # "oedema next to the ligament, in keeping with a sprain"
            for places in reversed(self._places[max(0, index - _LOOKBACK) : index]):
                if found := self._fitting(finding, places):
                    return found
        if (spec.carries or _refers_back(self._segments[0])) and not the_rest:
            around.used_topic = True
            if found := self._fitting(finding, around.topic):
                return found
        if spec.implies and (
            regions := self._relations.regions_beside(spec.implies, self._places[max(0, index - 1) : index + 1])
        ):
            return regions
        heading = self._fitting(finding, around.heading) or self._fitting(finding, around.outer)
        return self._relations.usual(finding, heading)

    def _fitting(self, finding: str, places: Places) -> Places:
        accepts, carries = self._anatomy.accepts, self._anatomy.finding(finding).carries
        return tuple([place for place in places if (accepts(finding, place.name) if place.name else not carries)])

    def _from_earlier(self, finding: str, index: int) -> Places:
        segments, carries = self._segments, self._anatomy.finding(finding).carries
        first = max(0, index - _LOOKBACK + 1)
        for earlier in range(index - 1, first - 1, -1):
            if segments[earlier].findings and not carries and segments[earlier + 1].joint not in _CLOSE:
                break
            if segments[earlier].joint == "relation" and not (finding == "normal" and earlier == index - 1):
                continue
            if _is_parenthesis(segments, earlier):
                continue
            if found := self._fitting(finding, self._lent_by(finding, earlier)):
                while earlier > first and segments[earlier].joint in LISTING and _is_item(segments[earlier - 1]):
                    earlier -= 1  # the whole of "the ACL, PCL and MCL"
                    found = self._fitting(finding, self._places[earlier]) + found
                return self._anatomy.most_specific(found)
        return ()

    def _from_later(self, finding: str, index: int) -> Places:
        spec = self._anatomy.finding(finding)
        for later in range(index + 1, 0 if finding == "normal" else min(len(self._segments), index + _LOOKBACK)):
            segment = self._segments[later]
            if segment.joint in ("stop", "except") or (segment.findings and segment.site_first and not spec.carries):
                break
            if segment.joint == "with" and segment.findings and spec.implies and not spec.of:
                break  # "fluid with thickening of the synovium"
            if found := self._fitting(finding, self._places[later]):
                return found
        return ()

    def _lent_by(self, finding: str, index: int) -> Places:
        """A segment's places, with the structure that a lone qualifier stands for: "medial meniscectomy"."""
        places, anatomy = self._places[index], self._anatomy
        if len(places) != 1 or places[0].name:
            return places
        qualifiers = places[0].qualifiers
        for _, _, meaning in self._segments[index].findings:
            implied = anatomy.finding(meaning.findings[0]).implies
            if implied and anatomy.composes(implied, qualifiers):
                return anatomy.compose(implied, qualifiers)
        return (self._segments[index].site_first and self._meant_by(finding, index, qualifiers)) or places

    def narrowed(self, finding: str, index: int, places: Places, denied: bool) -> Places:
        """ "The meniscus" or "the cartilage" means the one that is being talked about, unless it is "the remaining"."""
        anatomy, segments = self._anatomy, self._segments
        if not self._relations.has_group(places):
            return places
        spec, around, the_rest = anatomy.finding(finding), self._around, "remaining" in segments[index].marks
        lenders = []
        for earlier in range(index - 1, max(-1, index - _LOOKBACK), -1):
            loosely = segments[earlier].findings and segments[earlier + 1].joint not in _CLOSE
            if the_rest or _is_parenthesis(segments, earlier) or (loosely and (denied or not spec.carries)):
                break
            lenders.append(self._places[earlier])
        if not denied and spec.carries and index + 1 < len(segments) and segments[index + 1].joint != "stop":
            lenders.append(self._places[index + 1])
        if finding == "normal" and index + 1 < len(segments) and _shares_verdict(segments[index + 1]):
            lenders.append(self._places[index + 1])
        narrow = self._relations.nested if denied else self._relations.beside
        for lender in (*lenders, around.heading):
            if lender and (narrowed := narrow(places, lender)) != places:
                return narrowed
        narrowed = self._relations.nested(places, around.outer)
        if narrowed != places:
            return narrowed
        if _refers_back(segments[0]):  # "the cartilage of that condyle"
            narrow = self._relations.beside
        elif denied or not spec.carries:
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
        around = self._around
        earlier = self._segments[max(0, index - _LOOKBACK) : index]
        if not any(hit[2].structures for hit in self._segments[index].sites):  # "the medial and lateral cartilage"
            earlier += [segment for segment in self._segments[index + 1 : index + 2] if segment.joint in LISTING]
        names = [name for segment in earlier for _, _, meaning in segment.sites for name in meaning.structures]
        names += [name for name, _ in around.heading + around.outer if name]
        if not self._places[index]:
            names += [name for name, _ in places if name]
        return list(self._relations.holders(places).intersection(names))

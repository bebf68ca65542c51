"""Completing vague places. "Septal thickening" names a structure, but not where in the lung it is."""

from labeling_functions.anatomy import SIDE_WORDS, Anatomy, Place, Places
from labeling_functions.lexicon import Meaning
from labeling_functions.segments import Segment

_LISTING = ("and", "or", "comma")
_REACH = 6


def shared_places(segments: list[Segment], places: list[Places], anatomy: Anatomy) -> list[Places]:
    """Adds to each vague segment the place that closes its list, or else that of the finding which it explains."""
    shared, lent = list(places), {}
    for index, segment in enumerate(segments):
        if segment.findings and (organ := _organ_of_vague(segment, places[index], anatomy)):
            exact = _Exact(segments, places, anatomy, organ)
            if found := exact.closing(index) or exact.explained(index):
                shared[index] += found
                if not segment.sites:  # later steps expect a segment with places to have a site
                    lent[index] = (segment.end, segment.end, Meaning(structures=(organ,)))
    for index, site in lent.items():
        segments[index].sites.append(site)
    return shared


def _organ_of_vague(segment: Segment, own: Places, anatomy: Anatomy) -> str | None:
    """The organ whose parts would say where the segment's findings are, if it does not say so itself."""
    names: list[str | None] = [place.name for place in own if place.name]
    names = names or [anatomy.finding(name).implies for hit in segment.findings for name in hit[2].findings]
    organs = [anatomy.located_by.get(name) for name in names if name]
    return organs[0] if organs and all(organs) and not anatomy.sides(own) else None


class _Exact:
    """The places of a statement that lie in one organ, on a stated side."""

    def __init__(self, segments: list[Segment], places: list[Places], anatomy: Anatomy, organ: str) -> None:
        self._segments = segments
        self._places = places
        self._anatomy = anatomy
        self._organ = organ

    def closing(self, index: int) -> Places:
        """ "Septal thickening and ground glass in both lungs" """
        segments = self._segments
        for later in range(index + 1, min(len(segments), index + _REACH)):
            segment = segments[later]
            if segments[later - 1].verb_at > segments[index].findings[0][0]:
                break
            if segment.joint not in (*_LISTING, "with") or (segment.findings and self._opens_with_side(segment)):
                break
            if found := self._in(later):
                # A comma alone before another finding starts a new remark.
                return () if segment.findings and segment.joint == "comma" else found + self._listed(later, 1)
            if self._places[later] and not _organ_of_vague(segment, self._places[later], self._anatomy):
                break
        return ()

    def explained(self, index: int) -> Places:
        """ "Opacity at the left base, likely atelectasis" """
        segment, finding = self._segments[index], self._anatomy.finding
        if not any(finding(name).explains for hit in segment.findings for name in hit[2].findings):
            return ()
        if segment.grades and not segment.cues and segment.joint in ("and", "comma"):
            return ()
        for earlier in range(index - 1, max(-1, index - _REACH), -1):
            if found := self._in(earlier):
                found += () if self._segments[earlier].findings else self._listed(earlier, -1)
                # The diagnosis has the shadow's lobe and side, but not its "posterior" or "subpleural".
                return tuple([Place(name, qualifiers & SIDE_WORDS) for name, qualifiers in found])
        return ()

    def _opens_with_side(self, segment: Segment) -> bool:
        first = segment.findings[0][0]
        return any(start < first and self._anatomy.sides(_named(meaning)) for start, _, meaning in segment.sites)

    def _listed(self, index: int, step: int) -> Places:
        """The further items of a list of places: "in the right lower lobe and lingula"."""
        found: Places = ()
        for other in range(index + step, min(len(self._segments), max(-1, index + step * _REACH)), step):
            segment = self._segments[other]
            if self._segments[max(other, other - step)].joint not in _LISTING or (step > 0 and segment.findings):
                break
            found += self._in(other)
            if segment.findings:
                break
        return found

    def _in(self, index: int) -> Places:
        anatomy, found = self._anatomy, []
        for place in self._places[index]:
            if not (sides := anatomy.sides((place,))):
                continue
            if anatomy.lies_in(place, (self._organ,)) and (
                place.name == self._organ or place.name not in anatomy.located_by
            ):
                found.append(place)
            elif not place.name and self._implies_organ(self._segments[index]):
                found += anatomy.compose(self._organ, sides)
        return tuple(found)

    def _implies_organ(self, segment: Segment) -> bool:
        implied = (self._anatomy.finding(name).implies for hit in segment.findings for name in hit[2].findings)
        return self._organ in implied


def _named(meaning: Meaning) -> Places:
    return tuple([Place(name, meaning.qualifiers) for name in meaning.structures or (None,)])

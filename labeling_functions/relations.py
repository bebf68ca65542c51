"""What one place says about another: a heading about its lines, a structure about its twin."""

from functools import lru_cache

from data_contracts.pack import Pack
from labeling_functions.anatomy import SIDE_WORDS, Anatomy, Place, Places

_CACHED = 50_000


class Relations:
    def __init__(self, pack: Pack, anatomy: Anatomy) -> None:
        self.anatomy = anatomy
        self._whole = pack.examined
        self.every_qualifier = frozenset(pack.qualifiers)
        self._pack = pack
        self.nested = lru_cache(_CACHED)(self._nested)
        self.beside = lru_cache(_CACHED)(self._beside)
        self.holds = lru_cache(_CACHED)(self._holds)
        self.twin = lru_cache(_CACHED)(self._twin)
        self.side_of_whole = lru_cache(_CACHED)(self._side_of_whole)
        self.usual = lru_cache(_CACHED)(self._usual)
        self.is_region = lru_cache(_CACHED)(self._is_region)
        self.has_group = lru_cache(_CACHED)(self._has_group)
        self.said_of = lru_cache(_CACHED)(self._said_of)
        self.implied = lru_cache(_CACHED)(self._implied)
        self.holders = lru_cache(_CACHED)(self._holders)
        self.is_open = lru_cache(_CACHED)(self._is_open)

    def _holders(self, places: Places) -> frozenset[str]:
        """The structures and groups that hold these places. The examined part holds everything, and is left out."""
        here = frozenset.union(*self.anatomy.concepts(places))
        return here.union(name for name, members in self.anatomy.members.items() if not here.isdisjoint(members)) - {
            self._whole
        }

    def _is_open(self, places: Places) -> bool:
        """Whether a place leaves open which structure is meant: "the meniscus", "medially"."""
        return any(not name or self.anatomy.members[name] for name, _ in places)

    def _has_group(self, places: Places) -> bool:
        """Whether a place is a group with no side, whose member the surroundings may point to."""
        return any(name and self.anatomy.members[name] and own.isdisjoint(SIDE_WORDS) for name, own in places)

    def _said_of(self, finding: str, places: Places) -> Places:
        """The structures of which a finding can be said, completed by the qualifiers that stand alone beside them."""
        named = tuple([place for place in places if place.name and self.anatomy.accepts(finding, place.name)])
        loose = tuple([place for place in places if not place.name])
        return named and named + (loose and self.nested(loose, named))

    def _implied(self, finding: str, places: Places) -> Places:
        """Without a structure, a finding is where it usually is: "on the left, a pneumonia"."""
        implied = self.anatomy.finding(finding).implies
        if not implied or any(place.name for place in places):
            return places
        return tuple([p for _, sides in places or [Place(None)] for p in self.anatomy.compose(implied, sides)])

    def _is_region(self, places: Places) -> bool:
        return any(name in self.anatomy.regions for name, _ in places) or {name for name, _ in places} == {None}

    def _usual(self, finding: str, heading: Places) -> Places:
        """Of a heading such as "Lungs and airways", the structures in which the finding usually is, or else all."""
        implied = self.anatomy.finding(finding).implies
        return tuple([place for place in heading if implied in self.anatomy.concepts((place,))[0]]) or heading

    def is_whole(self, places: Places) -> bool:
        """Whether the places are the examined part itself, as in a report's title."""
        return any(name and name == self._whole for name, _ in places)

    def regions_beside(self, implied: str, neighbours: list[Places]) -> Places:
        """In "a medial meniscus tear with arthrosis", the arthrosis is the medial compartment's and not the knee's."""
        if implied != self._whole:
            return ()
        under = (self._pack.structures[name].under for places in neighbours for name, _ in places if name)
        return tuple([Place(region) for regions in under for region in regions])

    def _side_of_whole(self, places: Places) -> Places:
        """The side alone, of "the left knee"."""
        sides = (qualifiers & SIDE_WORDS for name, qualifiers in places if name and name == self._whole)
        return next(((Place(None, side),) for side in sides if side), ())

    def _nested(self, inner: Places, outer: Places) -> Places:
        """Places under a heading: "medial" under "Menisci", "the meniscus" under "Medial compartment" or "Medial"."""
        anatomy = self.anatomy
        places: list[Place] = []
        for place in anatomy.narrow(inner, outer):
            name, qualifiers = place
            if name:
                pairs = [(name, other.qualifiers) for other in outer if not (other.name or qualifiers)]
            else:
                pairs = [(other.name, qualifiers) for other in outer if other.name]
            places += [done for pair in pairs if anatomy.composes(*pair) for done in anatomy.compose(*pair)] or [place]
        return tuple(places)

    def _beside(self, places: Places, neighbours: Places) -> Places:
        """Like `nested`, and beside the medial meniscus "the cartilage" is that of the medial compartment."""
        structures = self._pack.structures
        if any(name and structures[name].spreads != "never" for name, _ in places):
            return self.nested(places, neighbours)
        regions = [Place(region) for name, _ in neighbours if name for region in structures[name].under]
        narrowed = self.nested(places, neighbours)
        return narrowed if narrowed != places else self.nested(places, tuple(regions))

    def _holds(self, outer: Places, inner: Places) -> bool:
        """Whether one heading belongs under another."""
        if self.nested(inner, outer) != inner:
            return True
        here = self.anatomy.concepts(inner)[0].union(*[self._pack.structures[n].under for n, _ in inner if n])
        return any(not here.isdisjoint(self.anatomy.members[name] | {name}) for name, _ in outer if name)

    def _twin(self, name: str, qualifiers: frozenset[str]) -> Places:
        """After the medial meniscus, "the lateral" is the lateral meniscus."""
        anatomy = self.anatomy
        groups = [form.partition("+")[0].strip() for form in self._pack.structures[name].made_of]
        return next((anatomy.compose(group, qualifiers) for group in groups if anatomy.composes(group, qualifiers)), ())

    def each(self, places: Places) -> Places:
        """Within one knee, "both menisci" are the medial and the lateral one, and not the left and the right."""
        if not self._whole:
            return places
        found: list[Place] = []
        for place in places:
            name, qualifiers = place
            if name == self._whole or not ("bilateral" in qualifiers or {"left", "right"} <= qualifiers):
                found.append(place)
            elif name and self.anatomy.composes(name, self.every_qualifier):
                found += [Place(member) for member, _ in self.anatomy.compose(name, self.every_qualifier)]
            else:
                found.append(Place(name, qualifiers - SIDE_WORDS))
        return tuple(found)

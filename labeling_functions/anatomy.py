"""A pack's structures: how they compose with qualifiers, contain each other and form groups."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from data_contracts.pack import Finding, Pack, Rule

SIDE_WORDS = frozenset(("left", "right", "bilateral"))
_ANYWHERE = Finding()


class Place(NamedTuple):
    """A structure with its qualifiers. `name` is None for a qualifier that stands alone: "medially", "on the left"."""

    name: str | None
    qualifiers: frozenset[str] = frozenset()


Places = tuple[Place, ...]


def _reachable(start: str, neighbours: Callable[[str], Iterable[str]]) -> frozenset[str]:
    found, frontier = {start}, [start]
    while frontier:
        new = set(neighbours(frontier.pop())) - found
        found |= new
        frontier += new
    return frozenset(found)


class Anatomy:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._forms: dict[str, list[tuple[frozenset[str], str]]] = {}
        members = {name: list(structure.members) for name, structure in pack.structures.items()}
        for name, structure in pack.structures.items():
            for form in structure.made_of:
                base, *qualifiers = (part.strip() for part in form.split("+"))
                self._forms.setdefault(base, []).append((frozenset(qualifiers), name))
                members.setdefault(base, []).append(name)
        parents = {name: structure.within for name, structure in pack.structures.items()}
        self._closure = {name: _reachable(name, lambda part: parents.get(part, ())) for name in pack.structures}
        self.members = {name: _reachable(name, lambda group: members.get(group, ())) - {name} for name in members}
        self.regions = {region for structure in pack.structures.values() for region in structure.under}
        self.located_by = {name: each.located_by for name, each in pack.structures.items() if each.located_by}
        self.compose = lru_cache(50_000)(self._compose)
        self.finding = cache(lambda name: pack.findings.get(name, _ANYWHERE))
        self.accepts = cache(self._accepts)
        self.concepts = lru_cache(50_000)(self._concepts)
        self.narrow = lru_cache(50_000)(self._narrow)
        self.most_specific = lru_cache(50_000)(self._most_specific)

    def _compose(self, base: str, qualifiers: frozenset[str]) -> Places:
        """ "Meniscus" and "medial" give the medial meniscus; "lung" and "bilateral" give both lungs."""
        if "bilateral" in qualifiers:
            qualifiers = qualifiers - {"bilateral"} | {"left", "right"}
        fits = [(needed, name) for needed, name in self._forms.get(base, ()) if needed <= qualifiers]
        best = [(needed, name) for needed, name in fits if not any(needed < other for other, _ in fits)]
        spare = qualifiers.difference(*(needed for needed, _ in best))
        return tuple(Place(name, spare | needed & SIDE_WORDS) for needed, name in best) or (Place(base, qualifiers),)

    def composes(self, base: str, qualifiers: frozenset[str]) -> bool:
        return self.compose(base, qualifiers)[0].name != base

    def composing(self, base: str) -> frozenset[str]:
        """The qualifiers that make a structure into another."""
        return frozenset().union(*(needed for needed, _ in self._forms.get(base, ())))

    def _accepts(self, finding: str, structure: str) -> bool:
        """Whether the finding can be said of the structure, or of a member of that group."""
        spec = self.finding(finding)
        allowed = spec.of and spec.of + spec.side_from
        candidates = (structure, *self.members[structure])
        return not allowed or any(not self._closure[name].isdisjoint(allowed) for name in candidates)

    def lies_in(self, place: Place, structures: Iterable[str]) -> bool:
        return place.name is not None and not self._closure[place.name].isdisjoint(structures)

    def sides(self, places: Places) -> frozenset[str]:
        return self.concepts(places)[0] & SIDE_WORDS

    def settled(self, places: Places, spec: Finding | Rule, implied: str | None = None) -> Places:
        """Where a finding really is: a nodule "over the left fourth rib" is in the left lung, and not in the rib."""
        if not (spec.side_from or spec.also_at):
            return places
        landmarks = tuple([place for place in places if self.lies_in(place, spec.side_from)])
        own = tuple([place for place in places if place not in landmarks])
        if landmarks and not self.sides(own):
            own += (Place(None, self.sides(landmarks)),)
        if landmarks and implied and not any(place.name for place in own):
            own += self.compose(implied, self.sides(own))
        return own + tuple([Place(name) for name in spec.also_at])

    def _most_specific(self, places: Places) -> Places:
        """Drops a group that stands beside its own member: "the cartilage of the patella"."""

        if len(places) == 1:
            return places

        def redundant(name: str) -> bool:
            if not self.members[name] or self._pack.structures[name].spreads == "always":
                return False
            others = (self._closure[other] for other, _ in places if other and other != name)
            return any(not self.members[name].isdisjoint(other) for other in others)

        return tuple(place for place in dict.fromkeys(places) if not (place.name and redundant(place.name)))

    def _narrow(self, places: Places, around: Places) -> Places:
        """Replaces each group by the member that the places around it point to."""
        narrowed: list[Place] = []
        for place in places:
            found = []
            if place.name and self._pack.structures[place.name].spreads != "always":
                members = self.members[place.name]
                for other in around:
                    if other.name and other.name != place.name:
                        holders = self._closure[other.name]
                        if not members.isdisjoint(holders):
                            found.append(other)
                        else:
                            under = (m for m in sorted(members) if holders.intersection(self._pack.structures[m].under))
                            found += [Place(member, place.qualifiers) for member in under]
            narrowed += found or [place]
        return tuple(narrowed)

    def _concepts(self, places: Places) -> tuple[frozenset[str], frozenset[str]]:
        """Everything that the places lie in, and the further members of their groups, which only a denial reaches."""
        own: set[str] = set()
        members: set[str] = set()
        for name, qualifiers in places:
            own |= qualifiers
            if name:
                own |= self._closure[name]
                reached = members if self._pack.structures[name].spreads == "never" else own
                reached.update(concept for member in self.members[name] for concept in self._closure[member])
        if "bilateral" in own:
            own |= SIDE_WORDS
        return frozenset(own), frozenset(members - own - SIDE_WORDS)

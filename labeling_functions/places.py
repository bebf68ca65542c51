"""Composing the structures and qualifiers of each segment into places."""

from bisect import bisect_left
from functools import lru_cache, partial
from itertools import pairwise

from labeling_functions.anatomy import SIDE_WORDS, Anatomy, Place, Places
from labeling_functions.lexicon import Hit
from labeling_functions.relations import Relations
from labeling_functions.segments import Segment
from labeling_functions.sharing import shared_places

PLURAL = "plural"

_NONE: frozenset[str] = frozenset()
_COORDINATING = ("and", "or", "comma")
_COMPOSING_GAP = 4
_LOOSE_GAP = 2
_CACHED = 50_000


class _Run:
    """Qualifiers that stand together ("right upper"), or a structure with the qualifiers that it has taken."""

    __slots__ = ("end", "qualifiers", "start", "structure")

    def __init__(self, start: int, end: int, structure: str | None, qualifiers: frozenset[str]) -> None:
        self.start = start
        self.end = end
        self.structure = structure
        self.qualifiers = qualifiers


class Composer:
    """Few segments name their places in a new way, so each arrangement of words is composed once."""

    def __init__(self, relations: Relations, adjectives_first: bool) -> None:
        self._anatomy = relations.anatomy
        self._adjectives_first = adjectives_first
        self._attached = lru_cache(_CACHED)(partial(_attach, self._anatomy, adjectives_first))
        self._composed = lru_cache(_CACHED)(lambda runs: relations.each(_compose(runs, self._anatomy)))

    def places_of(self, segments: list[Segment]) -> list[Places]:
        """The places that each segment names."""
        runs: list[Places] = []
        placed = 0
        for segment in segments:
            if sites := segment.sites:
                first, placed = sites[0][0], placed + 1
                runs.append(self._attached(*[(start - first, end - first, meaning) for start, end, meaning in sites]))
            else:
                runs.append(())
        if placed > 1:
            _coordinate(segments, runs, self._anatomy, self._adjectives_first)
            _lend_opening_side(segments, runs)
        places = list(map(self._composed, runs))
        shares = placed and len(segments) > 1 and self._anatomy.located_by
        return shared_places(segments, places, self._anatomy) if shares else places


def _attach(anatomy: Anatomy, adjectives_first: bool, *sites: Hit) -> Places:
    """Gives each run of qualifiers to the closest structure, and returns the structures and any run left over."""
    structures: list[_Run] = []
    loose: list[_Run] = []
    for start, end, meaning in sites:
        if meaning.structures:
            structures += [_Run(start, end, name, meaning.qualifiers) for name in meaning.structures]
        elif loose and loose[-1].end == start:
            loose[-1].end, loose[-1].qualifiers = end, loose[-1].qualifiers | meaning.qualifiers
        else:
            loose.append(_Run(start, end, None, meaning.qualifiers))
    if not structures or not loose:
        return _bare(structures or loose)
    if len(structures) > 1:  # in "patellar cartilage, medial part" the qualifier is the patella's
        kept = {place.name for place in anatomy.most_specific(tuple([Place(run.structure) for run in structures]))}
        structures = [run for run in structures if run.structure in kept] or structures

    def gap(run: _Run, structure: _Run) -> float:
        follows = structure.start >= run.end
        words = structure.start - run.end if follows else run.start - structure.end
        return words + (0 if follows == adjectives_first else 0.5)

    left_over = []
    pairs = [(run, min(_close_by(structures, run), key=lambda structure: gap(run, structure))) for run in loose]
    for run, nearest in sorted(pairs, key=lambda pair: gap(*pair)):
        name, distance = nearest.structure or "", gap(run, nearest)
        if anatomy.composes(name, nearest.qualifiers - SIDE_WORDS):
            # "The lateral part of the medial meniscus" is still the medial one.
            nearest.qualifiers |= run.qualifiers - (anatomy.composing(name) - SIDE_WORDS)
        elif distance <= (_COMPOSING_GAP if anatomy.composes(name, run.qualifiers) else _LOOSE_GAP):
            nearest.qualifiers |= run.qualifiers
        else:
            left_over.append(run)
    return _bare(sorted(structures + left_over, key=lambda run: run.start))


def _bare(runs: list[_Run]) -> Places:
    return tuple([Place(run.structure, run.qualifiers) for run in runs])


def _close_by(structures: list[_Run], run: _Run) -> list[_Run]:
    """The few structures on either side of a run, so that a segment of any length takes linear time."""
    index = bisect_left(structures, run.start, key=lambda structure: structure.start)
    return structures[max(0, index - 2) : index + 2]


def _coordinate(segments: list[Segment], runs: list[Places], anatomy: Anatomy, adjectives_first: bool) -> None:
    """Completes "medial and lateral menisci", "menisco interno y externo" and "right upper and lower lobes"."""
    joined = [
        index
        for index in range(1, len(segments))
        if segments[index].joint in _COORDINATING
        and runs[index - 1]
        and runs[index]
        and segments[index - 1].end == segments[index - 1].sites[-1][1]
        and segments[index].sites[0][0] - segments[index].start <= 2
    ]
    for index in reversed(joined):
        left, right = runs[index - 1][-1], runs[index][0]
        if right.name and not left.name and (right.qualifiers or anatomy.composes(right.name, left.qualifiers)):
            runs[index - 1] = (*runs[index - 1][:-1], Place(right.name, left.qualifiers))
    for index in joined:
        left, right = runs[index - 1][-1], runs[index][0]
        if left.name != right.name and (right.name or not left.qualifiers):
            continue
        order = 1 if adjectives_first else -1
        giver, taker = (left.qualifiers, right.qualifiers)[::order]
        if taker.isdisjoint(SIDE_WORDS):
            taker |= giver & SIDE_WORDS
        elif giver <= SIDE_WORDS:  # "right and left lower lobes"
            giver |= taker - SIDE_WORDS
        last, first = (giver, taker)[::order]
        runs[index - 1] = (*runs[index - 1][:-1], Place(left.name, last))
        runs[index] = (Place(left.name, first), *runs[index][1:])


def _lend_opening_side(segments: list[Segment], runs: list[Places]) -> None:
    """ "On the left there are pleural plaques" """
    for index, (segment, following) in enumerate(pairwise(segments)):
        own, ahead = runs[index], runs[index + 1]
        if segment.findings or len(own) != 1 or own[0].name:
            continue
        opens = (index == 0 or segment.joint == "colon") and following.joint in ("stop", "comma")
        if opens and following.findings and all(run.qualifiers.isdisjoint(SIDE_WORDS) for run in ahead):
            runs[index + 1] = tuple([Place(name, had | own[0].qualifiers & SIDE_WORDS) for name, had in ahead])


def _compose(runs: Places, anatomy: Anatomy) -> Places:
    """A structure with no side of its own takes the segment's: "the upper lobe of the right lung"."""
    side = next((sides for run in runs if (sides := run.qualifiers & SIDE_WORDS)), _NONE)
    places: list[Place] = []
    for name, qualifiers in runs:
        side = qualifiers & SIDE_WORDS or side
        if PLURAL in qualifiers:  # "the lower lobes" are both, unless a side is named
            qualifiers = qualifiers - {PLURAL} | (side or {"bilateral"})
        places += anatomy.compose(name, qualifiers | side) if name else [Place(None, qualifiers)]
    return tuple(places)

"""Composing the structures and qualifiers of each segment into places."""

from bisect import bisect_left
from itertools import pairwise

from labeling_functions.anatomy import SIDE_WORDS, Anatomy, Place, Places
from labeling_functions.lexicon import Hit
from labeling_functions.segments import Segment
from labeling_functions.sharing import shared_places

PLURAL = "plural"

_NONE: frozenset[str] = frozenset()
_COORDINATING = ("and", "or", "comma")
_COMPOSING_GAP = 4
_LOOSE_GAP = 2


class _Run:
    """Qualifiers that stand together ("right upper"), or a structure with the qualifiers that it has taken."""

    __slots__ = ("end", "qualifiers", "start", "structure")

    def __init__(self, start: int, end: int, structure: str | None, qualifiers: frozenset[str]) -> None:
        self.start = start
        self.end = end
        self.structure = structure
        self.qualifiers = qualifiers


def places_of(segments: list[Segment], anatomy: Anatomy, adjectives_first: bool) -> list[Places]:
    """The places that each segment names."""
    runs = [_attach(segment.sites, anatomy, adjectives_first) if segment.sites else [] for segment in segments]
    if len(segments) > 1:
        _coordinate(segments, runs, anatomy, adjectives_first)
        _lend_opening_side(segments, runs)
    places = [_compose(own, anatomy) if own else () for own in runs]
    return shared_places(segments, places, anatomy) if anatomy.located_by and len(segments) > 1 else places


def _attach(sites: list[Hit], anatomy: Anatomy, adjectives_first: bool) -> list[_Run]:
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
        return structures or loose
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
    return sorted(structures + left_over, key=lambda run: run.start)


def _close_by(structures: list[_Run], run: _Run) -> list[_Run]:
    """The few structures on either side of a run, so that a segment of any length takes linear time."""
    index = bisect_left(structures, run.start, key=lambda structure: structure.start)
    return structures[max(0, index - 2) : index + 2]


def _coordinate(segments: list[Segment], runs: list[list[_Run]], anatomy: Anatomy, adjectives_first: bool) -> None:
    """Completes "medial and lateral menisci", "menisco interno y externo" and "right upper and lower lobes"."""
    joined = [
        (runs[index - 1][-1], runs[index][0])
        for index in range(1, len(segments))
        if segments[index].joint in _COORDINATING
        and runs[index - 1]
        and runs[index]
        and segments[index - 1].end == segments[index - 1].sites[-1][1]
        and segments[index].sites[0][0] - segments[index].start <= 2
    ]
    for left, right in reversed(joined):
        if (
            right.structure
            and not left.structure
            and (right.qualifiers or anatomy.composes(right.structure, left.qualifiers))
        ):
            left.structure = right.structure
    for left, right in joined:
        if left.structure and not right.structure and left.qualifiers:
            right.structure = left.structure
        if left.structure == right.structure:
            giver, taker = (left, right) if adjectives_first else (right, left)
            if taker.qualifiers.isdisjoint(SIDE_WORDS):
                taker.qualifiers |= giver.qualifiers & SIDE_WORDS
            elif giver.qualifiers <= SIDE_WORDS:  # "right and left lower lobes"
                giver.qualifiers |= taker.qualifiers - SIDE_WORDS


def _lend_opening_side(segments: list[Segment], runs: list[list[_Run]]) -> None:
    """ "On the left there are pleural plaques" """
    for index, (segment, following) in enumerate(pairwise(segments)):
        own, ahead = runs[index], runs[index + 1]
        opens = (index == 0 or segment.joint == "colon") and following.joint in ("stop", "comma")
        bare = len(own) == 1 and not own[0].structure and not segment.findings
        if opens and bare and following.findings and all(run.qualifiers.isdisjoint(SIDE_WORDS) for run in ahead):
            for run in ahead:
                run.qualifiers |= own[0].qualifiers & SIDE_WORDS


def _compose(runs: list[_Run], anatomy: Anatomy) -> Places:
    """A structure with no side of its own takes the segment's: "the upper lobe of the right lung"."""
    side = next((sides for run in runs if (sides := run.qualifiers & SIDE_WORDS)), _NONE)
    places: list[Place] = []
    for run in runs:
        side = run.qualifiers & SIDE_WORDS or side
        qualifiers = run.qualifiers
        if PLURAL in qualifiers:  # "the lower lobes" are both, unless a side is named
            qualifiers = qualifiers - {PLURAL} | (side or {"bilateral"})
        if run.structure:
            places += anatomy.compose(run.structure, qualifiers | side)
        else:
            places.append(Place(None, qualifiers))
    return tuple(places)

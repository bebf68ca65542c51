"""Parsing one statement: its heading, its places and its mentions."""

import re
from itertools import chain, pairwise
from operator import attrgetter, itemgetter
from typing import NamedTuple

from labeling_functions.anatomy import SIDE_WORDS, Places
from labeling_functions.answers import settle_labels
from labeling_functions.lexicon import Lexicon, Sentence
from labeling_functions.linking import Surroundings
from labeling_functions.mentions import Interests, Located, Mention, MentionFinder
from labeling_functions.places import Composer
from labeling_functions.relations import Relations
from labeling_functions.segments import Segment, segments_of
from labeling_functions.unspoken import add_unspoken_findings, list_verdict

_NO_CAUSES: frozenset[str] = frozenset()
_VERBS, _NAME = attrgetter("verbs"), itemgetter(0)
_ASSERTING = frozenset(("persists", "compatible"))
_HEADING_WORDS = 12
_TITLE_WORDS = 5
# Dot leaders, and a spaced dash that is no range, part a label from its answer as a colon does.
_LIKE_A_COLON = re.compile(
    r"[.|…–—-](?:(?<=\.)(?<!\.\.)\.{2,}+(?=\s*\w)|(?<=[^\s|]\s\|)(?=\s*\w)|(?<=…)(?=\s*\w)"
    r"|(?<=\s[–—-])(?=\s+(?![\d\s]|[ivIV]{1,3}\b)))"
)


class Parse(NamedTuple):
    """`heading` is None where the statement has none. The next may go on from `topic`, `causes` and `said`."""

    sentence: Sentence
    mentions: list[Located]
    speaks: bool
    places: Places
    topic: Places
    causes: frozenset[str]
    said: str | None
    heading: Places | None
    own_line: bool
    verdict: str | None
    may_be_label: bool


class Parser:
    """Parses one language's statements with one pack."""

    def __init__(self, lexicon: Lexicon, relations: Relations, interests: Interests) -> None:
        self._lexicon = lexicon
        self._relations = relations
        self._interests = interests
        self._places_of = Composer(relations, lexicon.adjectives_first).places_of

    def parse(self, text: str, around: Surroundings) -> Parse:
        labelled = ":" in text
        text = _LIKE_A_COLON.sub(_colon, text)
        sentence = Sentence(text, self._lexicon)
        segments = segments_of(sentence, self._lexicon)
        if not labelled and ":" in text:
            _join_hyphenated(segments)
        places = self._places_of(segments)
        heading, own_line, lasting = None, False, around.verdict
        ends_line = ":" in text and text.partition(":")[2].lstrip(" \t")[:1] in ("", "\r", "\n")
        if colon := _heading_end(segments, ends_line) if ":" in text else 0:
            label = tuple([place for own in places[:colon] for place in own])
            if any(name for name, _ in label):  # "medial border of the patella:" opens no medial compartment
                label = tuple([place for place in label if place.name or not SIDE_WORDS.isdisjoint(place.qualifiers)])
            if labelled or label:
                heading, own_line = label, ends_line
                _leave_headings(around, label, own_line or any(s.findings for s in segments[:colon]), self._relations)
                around.verdict = None if label else list_verdict(sentence, segments[:colon], own_line)
                lasting = around.verdict if own_line else None
            settle_labels(sentence, segments, colon, labelled)
        for segment in segments:
            if around.verdict or ((segment.grades or segment.marks or segment.cues) and not segment.findings):
                add_unspoken_findings(sentence, segments, places, around, self._relations.anatomy)
                break
        mentions: list[Located] = []
        causes = _NO_CAUSES
        spoken = [name for segment in segments for hit in segment.findings for name in hit[2].findings]
        if (speaks := bool(spoken)) and self._is_wanted(spoken, sentence):
            finder = MentionFinder(sentence, segments, places, colon, around, self._relations, self._interests)
            mentions, causes = finder.mentions(), finder.causes
        named = places[0] if len(places) == 1 else tuple(chain.from_iterable(places))
        title = text[-1] != "." and len(sentence.words) <= _TITLE_WORDS and not any(map(_VERBS, segments))
        if title and heading is None and named and not speaks:
            heading, own_line = named, True
        bare = title and len(sentence.hits) <= 2 and _is_bare(segments[0], sentence)
        topic = _topic(segments, places, mentions) if speaks or heading is None else ()
        said = _said(mentions[-1].mention) if mentions else None
        return Parse(sentence, mentions, speaks, named, topic, causes, said, heading, own_line, lasting, bare)

    def _is_wanted(self, spoken: list[str], sentence: Sentence) -> bool:
        """Whether it has a finding that some rule asks about, or a cause of one that the next statement may name."""
        findings, nearby = self._interests.findings, self._interests.nearby
        if not findings.isdisjoint(spoken):
            return True
        return not all(nearby.isdisjoint(m.findings + m.traits + m.structures) for _, _, m in sentence.hits if nearby)


def _said(last: Mention) -> str | None:
    """What "likewise" would repeat. A doubt or a past finding is not repeated."""
    if last.cues <= _ASSERTING:
        return last.finding
    return "normal" if "negation" in last.cues else None


def _colon(mark: re.Match[str]) -> str:
    return ":".ljust(len(mark[0]))


def _join_hyphenated(segments: list[Segment]) -> None:
    """A dash between two findings that share a verb lists them: "effusion - thickening was not seen"."""
    for left, right in pairwise(segments):
        if right.joint == "colon" and left.findings and right.findings and left.verb_at < 0 < right.verb_at:
            touching = left.findings[-1][1] == left.end and right.findings[0][0] == right.start
            right.joint = "and" if touching else right.joint


def _leave_headings(around: Surroundings, label: Places, new_subject: bool, relations: Relations) -> None:
    """A line with a label of its own borrows only from the headings that it belongs under."""
    if label or new_subject:
        around.heading, around.topic = relations.nested(label, around.outer), ()
    if not (relations.is_region(around.outer) or relations.holds(around.outer, label)):
        around.outer = ()


def _is_bare(segment: Segment, sentence: Sentence) -> bool:
    """Whether the statement is a finding's name and nothing else."""
    covered = sum(end - start for start, end, _ in sentence.hits)
    return covered == segment.end == len(sentence.words) and not (
        segment.grades or segment.cues or segment.calls_normal
    )


def _topic(segments: list[Segment], places: list[Places], mentions: list[Located]) -> Places:
    """The last structure that the statement is about, even one that it only borrowed."""
    spoken_of = tuple(filter(_NAME, mentions[-1].mention.places)) if mentions else ()
    for index in range(len(segments) - 1, -1, -1):
        if spoken_of and segments[index].start <= mentions[-1].start:
            return spoken_of
        if segments[index].joint != "relation" and any(map(_NAME, places[index])):
            return places[index]
    return ()


def _heading_end(segments: list[Segment], ends_line: bool) -> int:
    """How many segments stand before the colon of a heading such as "Medial meniscus:", or 0."""
    for index, segment in enumerate(segments):
        if segment.joint == "colon":
            return index
        if segment.end > _HEADING_WORDS or (segment.verbs and not (ends_line and segment.cues and not segment.sites)):
            break
    return 0

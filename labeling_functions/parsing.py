"""Parsing one statement: its heading, its places and its mentions."""

from typing import NamedTuple

from labeling_functions.anatomy import Anatomy, Places
from labeling_functions.lexicon import Lexicon, Meaning, Sentence
from labeling_functions.linking import Surroundings
from labeling_functions.mentions import Interests, Located, MentionFinder
from labeling_functions.places import places_of
from labeling_functions.segments import Segment, segments_of

_ABNORMAL = Meaning(findings=("abnormal",))
_HEADING_WORDS = 8
_TITLE_WORDS = 4


class Parse(NamedTuple):
    """`heading` is None where the statement has none. `topic` is what the next statement may go on about."""

    sentence: Sentence
    mentions: list[Located]
    places: Places
    topic: Places
    heading: Places | None
    own_line: bool


def parse(text: str, around: Surroundings, lexicon: Lexicon, anatomy: Anatomy, interests: Interests) -> Parse:
    sentence = Sentence(text, lexicon)
    segments = segments_of(sentence, lexicon)
    places = places_of(segments, anatomy, lexicon.adjectives_first)
    colon = _heading_end(segments) if ":" in text else 0
    if colon:
        _drop_labels(segments, colon)
    mentions = []
    if any(segment.findings for segment in segments) or _add_unspoken_findings(segments):
        mentions = list(MentionFinder(sentence, segments, places, around, lexicon, anatomy, interests).mentions())
    named = tuple([place for own in places for place in own])
    topic = next((own for own in reversed(places) if any(place.name for place in own)), ()) if named else ()
    if colon:
        heading = tuple([place for own in places[:colon] for place in own])
        own_line = text.partition(":")[2].lstrip(" \t")[:1] in ("", "\r", "\n")
        return Parse(sentence, mentions, named, topic, heading, own_line)
    title = bool(topic) and not mentions and len(sentence.words) <= _TITLE_WORDS and text[-1] != "."
    return Parse(sentence, mentions, named, topic, named if title else None, title)


def _heading_end(segments: list[Segment]) -> int:
    """How many segments stand before the colon of a heading such as "Medial meniscus:", or 0."""
    for index, segment in enumerate(segments):
        if segment.joint == "colon":
            return index
        if segment.end > _HEADING_WORDS or segment.verb_at >= 0:
            break
    return 0


def _drop_labels(segments: list[Segment], colon: int) -> None:
    """A finding before a colon only labels the line when the answer is blank or speaks for itself."""
    answer = segments[colon]
    repeated = {name for segment in segments[colon:] for hit in segment.findings for name in hit[2].findings}
    denies = any(cue.kind == "negation" for hit in answer.cues for cue in hit[2].cues)
    for segment in segments[:colon]:
        if segment.grades or segment.cues:
            continue
        if answer.start >= segments[-1].end or (denies and answer.findings):
            segment.findings = []
        else:
            segment.findings = [hit for hit in segment.findings if repeated.isdisjoint(hit[2].findings)]


def _add_unspoken_findings(segments: list[Segment]) -> bool:
    """A numbered grade with no finding at all ("Patellar cartilage: grade 3") calls its place abnormal."""
    for segment in segments:
        if numbered := [position for position, grade in segment.grades if grade.startswith("grade_")]:
            segment.findings.append((numbered[0], numbered[0] + 1, _ABNORMAL))
    return any(segment.findings for segment in segments)

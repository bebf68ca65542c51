"""Parsing one statement: its heading, its places and its mentions."""

import re
from itertools import pairwise
from typing import NamedTuple

from labeling_functions.anatomy import SIDE_WORDS, Anatomy, Places
from labeling_functions.lexicon import Lexicon, Meaning, Sentence
from labeling_functions.linking import Surroundings
from labeling_functions.mentions import Interests, Located, MentionFinder
from labeling_functions.places import places_of
from labeling_functions.relations import Relations
from labeling_functions.segments import Segment, segments_of

_ABNORMAL = Meaning(findings=("abnormal",))
_NORMAL = Meaning(findings=("normal",))
_HEADING_WORDS = 12
_TITLE_WORDS = 5
# Dot leaders, and a spaced dash that is no range, part a label from its answer as a colon does.
_LIKE_A_COLON = re.compile(
    r"\.{3,}(?=\s*\w)|\|(?<=[^\s|]\s.)(?=\s*\w)|…(?=\s*\w)|[-–—](?<=\s.)(?=\s+(?![\d\s]|[iv]{1,3}\b))", re.IGNORECASE
)


class Parse(NamedTuple):
    """`heading` is None where the statement has none. The next statement may go on about `topic` and `causes`."""

    sentence: Sentence
    mentions: list[Located]
    places: Places
    topic: Places
    causes: frozenset[str]
    heading: Places | None
    own_line: bool
    verdict: str | None
    may_be_label: bool


def parse(text: str, around: Surroundings, lexicon: Lexicon, relations: Relations, interests: Interests) -> Parse:
    labelled = ":" in text
    text = _LIKE_A_COLON.sub(lambda mark: ":".ljust(len(mark[0])), text)
    sentence = Sentence(text, lexicon)
    segments = segments_of(sentence, lexicon)
    if not labelled and ":" in text:
        _join_hyphenated(segments)
    places = [own and relations.each(own) for own in places_of(segments, relations.anatomy, lexicon.adjectives_first)]
    heading, own_line = None, False
    if colon := _heading_end(segments) if ":" in text else 0:
        label = tuple([place for own in places[:colon] for place in own])
        if any(name for name, _ in label):  # "medial border of the patella:" opens no medial compartment
            label = tuple([place for place in label if place.name or not SIDE_WORDS.isdisjoint(place.qualifiers)])
        if labelled or label:
            heading, own_line = label, text.partition(":")[2].lstrip(" \t")[:1] in ("", "\r", "\n")
            _leave_headings(around, label, own_line or any(s.findings for s in segments[:colon]), relations)
            around.verdict = _list_verdict(segments[:colon]) if own_line and not label else None
        _drop_labels(segments, colon, labelled)
    mentions: list[Located] = []
    causes: frozenset[str] = frozenset()
    if around.verdict or any(segment.grades and not segment.findings for segment in segments):
        _add_unspoken_findings(segments, places, around.verdict, relations.anatomy)
    if any(segment.findings for segment in segments):
        finder = MentionFinder(sentence, segments, places, colon, around, lexicon, relations, interests)
        mentions, causes = list(finder.mentions()), finder.causes
    named = tuple([place for own in places for place in own])
    if heading is None and named and not mentions and _is_title(text, sentence, segments):
        heading, own_line = named, True
    bare = len(sentence.hits) <= 2 and _is_title(text, sentence, segments) and _is_bare(segments[0], sentence)
    topic = _topic(segments, places, mentions) if mentions or heading is None else ()
    return Parse(sentence, mentions, named, topic, causes, heading, own_line, around.verdict, bare)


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


def _list_verdict(label: list[Segment]) -> str | None:
    """What a heading with no place says of every item below it."""
    findings = [hit[2] for segment in label for hit in segment.findings if not hit[2].cues]
    if any(cue.kind == "negation" for segment in label for hit in segment.cues for cue in hit[2].cues):
        return None if findings else "negation"
    return "normal" if findings and all(meaning.findings == ("normal",) for meaning in findings) else None


def _is_bare(segment: Segment, sentence: Sentence) -> bool:
    """Whether the statement is a finding's name and nothing else."""
    covered = sum(end - start for start, end, _ in sentence.hits)
    return covered == segment.end == len(sentence.words) and not (
        segment.grades or segment.cues or segment.calls_normal
    )


def _is_title(text: str, sentence: Sentence, segments: list[Segment]) -> bool:
    return len(sentence.words) <= _TITLE_WORDS and text[-1] != "." and all(s.verb_at < 0 for s in segments)


def _topic(segments: list[Segment], places: list[Places], mentions: list[Located]) -> Places:
    """The last structure that the statement is about, even one that it only borrowed."""
    for segment, own in zip(reversed(segments), reversed(places), strict=True):
        if mentions and segment.start <= mentions[-1].start and any(name for name, _ in mentions[-1].mention.places):
            return tuple([place for place in mentions[-1].mention.places if place.name])
        if segment.joint != "relation" and any(place.name for place in own):
            return own
    return ()


def _heading_end(segments: list[Segment]) -> int:
    """How many segments stand before the colon of a heading such as "Medial meniscus:", or 0."""
    for index, segment in enumerate(segments):
        if segment.joint == "colon":
            return index
        if segment.end > _HEADING_WORDS or segment.verb_at >= 0:
            break
    return 0


def _drop_labels(segments: list[Segment], colon: int, labelled: bool) -> None:
    """A finding before a colon only labels the line when the answer is blank or speaks for itself."""
    answer = segments[colon]
    if any(segment.findings for segment in segments[:colon]):  # in "Effusion: not seen", no structure is missing
        answer.findings = [hit for hit in answer.findings if not hit[2].cues]
    if not labelled:
        return
    repeated = {name for segment in segments[colon:] for hit in segment.findings for name in hit[2].findings}
    denies = any(cue.kind == "negation" for hit in answer.cues for cue in hit[2].cues)
    for segment in segments[:colon]:
        if segment.grades or segment.cues:
            continue
        if answer.start >= segments[-1].end or (denies and answer.findings):
            segment.findings = []
        else:
            segment.findings = [hit for hit in segment.findings if repeated.isdisjoint(hit[2].findings)]


def _add_unspoken_findings(
    segments: list[Segment], places: list[Places], verdict: str | None, anatomy: Anatomy
) -> None:
    """A numbered grade that is no other finding's ("Patellar cartilage: grade 3") calls its place abnormal."""
    named = {name for segment in segments for hit in segment.findings for name in hit[2].findings}
    graded = named - {"normal"}
    for segment, own in zip(segments, places, strict=True):
        if segment.findings:
            continue
        if numbered := [position for position, grade in segment.grades if grade.startswith("grade_")]:
            structures = [name for name, _ in own if name]
            if not graded or (structures and not any(anatomy.accepts(f, name) for f in graded for name in structures)):
                segment.findings.append((numbered[0], numbered[0] + 1, _ABNORMAL))
        elif verdict == "normal" and segment.sites and not named:
            segment.findings.append((*segment.sites[-1][:2], _NORMAL))

"""Findings that a statement gives without naming them: by its list's heading, by "likewise", or by a bare grade."""

from functools import cache

from labeling_functions.anatomy import Anatomy, Places
from labeling_functions.lexicon import Meaning, Sentence
from labeling_functions.linking import Surroundings
from labeling_functions.segments import Segment

_LISTED_CUES = ("negation", "resolved")
_VERDICTS = ("normal", "unassessable")
_WORDS_AFTER_DENIAL = 2  # "no evidence of the following:"


@cache
def _meaning(finding: str) -> Meaning:
    return Meaning(findings=(finding,))


def list_verdict(sentence: Sentence, label: list[Segment], own_line: bool) -> str | None:
    """What a heading with no place says of every item of its list: a verdict, or a class of cue."""
    hits = [hit for segment in label for hit in segment.findings]
    if any("unassessable" in hit[2].findings for hit in hits):
        return "unassessable"
    findings = {hit[2].findings for hit in hits if not hit[2].cues}
    cues = [(hit, cue) for segment in label for hit in segment.cues for cue in hit[2].cues if cue.kind in _LISTED_CUES]
    if not cues:
        return "normal" if findings == {("normal",)} else None
    (start, end, _), cue = cues[-1]
    if own_line:
        closes = label[-1].end - end <= _WORDS_AFTER_DENIAL or not any(segment.verbs for segment in label)
    else:  # "Not seen: a, b", but not "No: there is a" or "Contrast not given: a"
        closes = cue.backward == "after" and end == label[-1].end and not any(map(sentence.is_content, range(start)))
    return cue.kind if closes and not findings else None


def add_unspoken_findings(
    sentence: Sentence, segments: list[Segment], places: list[Places], around: Surroundings, anatomy: Anatomy
) -> None:
    """A numbered grade that is no other finding's ("Patellar cartilage: grade 3") calls its place abnormal."""
    named = {name for segment in segments for hit in segment.findings for name in hit[2].findings}
    graded = named - {"normal"}
    verdict = (
        around.verdict if around.verdict == "unassessable" or (around.verdict in _VERDICTS and not graded) else None
    )
    if not (named or verdict) and _only_repeats(sentence, segments):
        around.used_topic, verdict = True, around.said
        for segment in segments if verdict == "normal" else ():
            if "likewise" in segment.marks:  # "nor is the lateral" repeats a denial, and does not turn it
                segment.cues = []
    for segment, own in zip(segments, places, strict=True):
        if segment.findings:
            continue
        if numbered := [position for position, grade in segment.grades if grade.startswith("grade_")]:
            structures = [name for name, _ in own if name]
            if not graded or (structures and not any(anatomy.accepts(f, name) for f in graded for name in structures)):
                segment.findings.append((numbered[0], numbered[0] + 1, _meaning("abnormal")))
        elif verdict and segment.sites and segment.joint != "relation":
            segment.findings.append((*segment.sites[-1][:2], _meaning(verdict)))
        elif verdict and segment.sizes and "likewise" in segment.marks:  # "It measures 15 mm"
            segment.findings.append((segment.sizes[0][0] - 1, segment.sizes[0][0] + 1, _meaning(verdict)))


def _only_repeats(sentence: Sentence, segments: list[Segment]) -> bool:
    """True of "The menisci likewise" and "The lateral is not", and not of "The patella is also tilted"."""
    cues = [hit for segment in segments for hit in segment.cues]
    if any(meaning.cues[0].kind != "negation" or end - start > 1 for start, end, meaning in cues):
        return False
    turns = bool(cues) and cues[-1][1] == len(sentence.words) and len(segments) == 1
    if not (turns or any("likewise" in segment.marks for segment in segments)):
        return False
    if any("likewise" in meaning.signals and end - start > 2 for start, end, meaning in sentence.hits):
        return True  # "the same goes for" needs no further sign
    known = {position for start, end, _ in sentence.hits for position in range(start, end)}
    return not any(sentence.is_content(position) for position in range(len(sentence.words)) if position not in known)

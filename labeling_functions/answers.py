"""Lines of a template, whose label is a finding: "Effusion: none", "Synovitis: N/A"."""

from labeling_functions.lexicon import Cue, Meaning, Sentence
from labeling_functions.segments import NORMAL, Segment

# What forms hold in any language, as folded words without spaces or full stops. "o" is also the sign Ø.
_BLANK = frozenset(("", "n/a", "na", "n/d", "nd", "ka", "nvt", "null"))
_DENYING = frozenset(("0", "n", "o", "false", "abs", "nul", "nulle"))
_LONGEST_CODE = 4
_NORMAL = Meaning(findings=NORMAL)
_DENIAL = Meaning(cues=(Cue("negation", None, "after"),))


def settle_labels(sentence: Sentence, segments: list[Segment], colon: int, labelled: bool) -> None:
    """A finding before a colon only labels the line when the answer is blank or speaks for itself."""
    answer = segments[colon]
    if any(segment.findings for segment in segments[:colon]):  # in "Effusion: not seen", no structure is missing
        answer.findings = [hit for hit in answer.findings if not hit[2].cues]
    if not labelled:
        return
    first = segments[colon - 1].end + 1
    typed = "".join([word.text for word in sentence.words[first : first + _LONGEST_CODE]]).lstrip(":")
    denying = typed in _DENYING or (answer is segments[-1] and _only_normal(answer))
    if denying and segments[colon - 1].findings:
        answer.cues.append((answer.start, answer.end, _DENIAL))
    elif typed == "n" and segments[colon - 1].sites:  # of a structure, it means normal
        answer.findings.append((answer.start, answer.end, _NORMAL))
    repeated = {name for segment in segments[colon:] for hit in segment.findings for name in hit[2].findings}
    denies = any(cue.kind == "negation" for hit in answer.cues for cue in hit[2].cues)
    for segment in segments[:colon]:
        if segment.grades or segment.cues:
            continue
        if typed in _BLANK or (denies and answer.findings and not _only_normal(answer)):
            segment.findings = []
        else:
            segment.findings = [hit for hit in segment.findings if repeated.isdisjoint(hit[2].findings)]


def _only_normal(answer: Segment) -> bool:
    """Whether the answer is one verdict of normal, and nothing else."""
    return [(start, end, meaning.findings) for start, end, meaning in answer.findings] == [
        (answer.start, answer.end, NORMAL)
    ]

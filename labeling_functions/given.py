"""A finding that is taken as given is out of reach of the denial of something else: "no growth of the nodule"."""

from labeling_functions.lexicon import Sentence
from labeling_functions.segments import Segment

_LONGEST_PHRASE = 8


def is_given(sentence: Sentence, segment: Segment, finding: int, cue_end: int) -> bool:
    """Whether the finding at this word is "the finding", and the denial that ends at `cue_end` has another object."""
    if not sentence.lexicon.definite or (article := _article_of(sentence, segment, finding)) is None:
        return False
    if cue_end > finding:  # "the tip of the tube is not seen"
        return any(end < article for _, end, _ in segment.findings)
    words, empty = sentence.words, sentence.lexicon.transparent
    objects = (at for at in range(max(cue_end, segment.start), article - 1) if sentence.is_content(at))
    return any(not words[at].text.startswith(empty) for at in objects)


def _article_of(sentence: Sentence, segment: Segment, finding: int) -> int | None:
    """The definite article that opens the finding's own phrase. After a structure, an unknown word opens another."""
    lexicon, words = sentence.lexicon, sentence.words
    for article in range(finding - 1, max(segment.start, finding - _LONGEST_PHRASE) - 1, -1):
        if words[article].text in lexicon.definite:
            named = [end for start, end, meaning in segment.sites if article < start < finding and meaning.structures]
            rest = range(named[0], finding) if named else ()
            return None if any(words[at].state is None for at in rest) else article
        if words[article].text in lexicon.function_words:
            break
    return None

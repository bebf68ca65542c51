"""A statement as an ordinal target sees it: its numbers, and the words that tie them to a scale.

These words have a matcher of their own, so that they neither hide nor are hidden by the language's cues.
"""

from bisect import bisect_left

from data_contracts.pack import Pack
from labeling_functions.lexicon import Hit, Lexicon, Sentence
from labeling_functions.measurements import written_number
from labeling_functions.phrases import PhraseMatcher

Marks = frozenset[str]
BREAKS = frozenset(",;()")

_UNMARKED: Marks = frozenset()


def scale_matcher(pack: Pack, lexicon: Lexicon) -> PhraseMatcher[str, Marks]:
    words = pack.scale_words.get(lexicon.code, {})
    return PhraseMatcher([(phrase, kind) for kind in words for phrase in words[kind]], lexicon.split, frozenset)


class Marked:
    """`words`, `marks` and `numbers` have one entry for each word of the sentence."""

    def __init__(self, text: str, sentence: Sentence, matcher: PhraseMatcher[str, Marks]) -> None:
        self.text = text
        self.sentence = sentence
        self.words = [word.text for word in sentence.words]
        self.numbers = [written_number(word, sentence.lexicon) for word in self.words]
        self.marks = [_UNMARKED] * len(self.words)
        self.phrase_start = list(range(len(self.words)))
        for start, end, marks in matcher.find([matcher.words(word)[0] for word in self.words]):
            self.marks[start:end] = [marks] * (end - start)
            self.phrase_start[start:end] = [start] * (end - start)
        self.cues: dict[int, set[str]] = {end - 1: {cue.kind for cue in m.cues} for _, end, m in sentence.hits}

    def hits(self, start: int, end: int) -> list[Hit]:
        """The sentence's own hits that start in a stretch."""
        hits = self.sentence.hits
        first, last = (bisect_left(hits, position, key=lambda hit: hit[0]) for position in (start, end))
        return hits[first:last]

    def word(self, position: int) -> str:
        return self.words[position] if 0 <= position < len(self.words) else ""

    def has(self, position: int, *kinds: str) -> bool:
        return 0 <= position < len(self.words) and not self.marks[position].isdisjoint(kinds)

    def last(self, start: int, end: int, *kinds: str) -> int:
        """The position of the last word of a stretch that has one of these marks, or -1."""
        return next((at for at in range(end - 1, start - 1, -1) if self.has(at, *kinds)), -1)

    def gap_after(self, position: int) -> str:
        """What stands between a word and the next, such as a hyphen, which is no token."""
        if not 0 <= position < len(self.words) - 1:
            return " "
        span = self.sentence.span
        return self.text[span(position, position + 1)[1] : span(position + 1, position + 2)[0]]

    def after_arrow(self, position: int) -> bool:
        if self.word(position - 1) == ">":
            return self.gap_after(position - 2).endswith(("-", "–"))
        return not {"→", "⇒"}.isdisjoint(self.gap_after(position - 1))

    def cued(self, start: int, end: int, kind: str) -> bool:
        return any(kind in self.cues.get(position, ()) for position in range(max(0, start), end))

"""Whether a stated score is today's: it may be earlier, denied, hedged, or part of a definition of the scale."""

from labeling_functions.scale_words import BREAKS, Marked
from labeling_functions.stated_scores import Score

_REACH = 30
_TRAILING = 6


class ScoreContext:
    def __init__(self, marked: Marked, scores: list[Score], scale: tuple[int, int]) -> None:
        self._marked = marked
        self._scale = scale
        self.scores = scores

    def cues(self, index: int) -> tuple[frozenset[str], int]:
        """The cue classes of a score, and the position of the word that decides, or -1.

        A score is hardly ever in the scope of a cue for findings ("no evidence of disease, Deauville 1"), so only
        the words right beside it count.
        """
        marked, score = self._marked, self.scores[index]
        previous = self.scores[index - 1].end if index else 0
        start = score.start
        while start > max(previous, score.start - _REACH) and marked.words[start - 1] not in BREAKS:
            start -= 1
        if index and start == previous:  # the words before an "and" go with the score before
            start = max([start] + [end for _, end, m in marked.hits(start, score.start) if m.joint == "and"])
        if (position := self._earlier(index, start)) >= 0:
            return frozenset(["prior"]), position
        if score.at > score.start and marked.has(score.at - 1, "denied"):  # "the score is not 5 but 3"
            return frozenset(["negation"]), score.at - 1
        before = score.start - 1
        while before > start and marked.has(before, "score", "filler") and not marked.cued(before, before + 1, "hedge"):
            before -= 1
        if before >= start and marked.has(before, "denied") and score.value != self._scale[0]:
            return frozenset(["negation"]), marked.phrase_start[before]
        for kind, first in (("conditional", start), ("query", max(start, before - 1)), ("hedge", max(start, before))):
            if found := [at for at in range(first, score.at) if marked.cued(at, at + 1, kind)]:
                return frozenset([kind]), found[0]
        return frozenset(), -1

    def _earlier(self, index: int, start: int) -> int:
        """The position of the word that makes a score an earlier one, or -1."""
        marked, score, later = self._marked, self.scores[index], self.scores[index + 1 : index + 2]
        past, present = marked.last(start, score.at, "earlier"), marked.last(start, score.at, "now", "current")
        if past > present:
            return past
        if marked.has(score.start - 1, "recalled"):  # "the previously seen Deauville 5 mass"
            return marked.phrase_start[score.start - 1]
        if marked.last(start, score.at, "now") >= 0:
            return -1
        end, limit = score.end, min(later[0].start if later else len(marked.words), score.end + _TRAILING)
        while end < limit and marked.words[end] not in BREAKS and not marked.has(end, "contrast", "now", "current"):
            end += 1
        after = marked.last(score.end, end, "earlier")
        # In "Deauville 3 previously 5" the word goes with the next score, and in "after prior therapy" with neither.
        opens_next = after >= 0 and later and end == later[0].start and marked.phrase_start[after] == score.end
        loose = any("setting" in m.signals or m.joint for _, _, m in marked.hits(score.end, after))
        if after >= 0 and not (opens_next or loose):
            return after
        contrast = marked.last(start, score.at, "contrast")
        close = score.at - contrast <= 4 or contrast >= score.start - 2
        against = contrast > present and index and close and self._is_set_against(start, contrast)
        if against and not self._changes_to(index - 1):
            return contrast
        if later and not later[0].bare and self._changes_to(index):
            return max(contrast, score.end)
        if present < 0 and not index:  # "On the prior study, the mass was Deauville 5"
            opening = marked.words.index(",") if "," in marked.words[: min(start, _TRAILING + 4)] else 0
            if marked.last(0, score.at, "now", "current") < 0 <= contrast:
                return marked.last(0, opening, "earlier")
        return -1

    def _is_set_against(self, start: int, contrast: int) -> bool:
        """Whether it reads "(was 5)" or "down from 5", and not "and the spleen was Deauville 5"."""
        return not any(hit[2].structures for hit in self._marked.hits(start, contrast))

    def _changes_to(self, index: int) -> bool:
        """Whether the next score replaces this one: "from 5 to 2", "was 5, now 2", "5 → 2"."""
        marked, score, later = self._marked, self.scores[index], self.scores[index + 1]
        if marked.after_arrow(later.start) or marked.after_arrow(later.at):
            return True
        if any(hit[2].structures for hit in marked.hits(score.end, later.start)):
            return False
        replaced = marked.last(score.end, later.at, "now") >= 0 or marked.has(later.end, "now")
        if replaced and marked.last(max(0, score.at - _REACH), score.at, "now") < 0:
            return True
        contrasted = marked.last(max(0, score.start - 3), score.at, "contrast") >= 0
        return contrasted and later.start - score.end <= 3 and marked.has(score.end, "link")

    def is_definition(self, score: Score) -> bool:
        """Whether it speaks of the scale itself: "Deauville (1-5)", "scores of 1-3 are considered negative"."""
        marked = self._marked
        if (score.low, score.value) == self._scale:
            return True
        end = min(len(marked.words), score.end + _TRAILING)
        stop = next((at for at in range(score.end, end) if marked.words[at] in BREAKS), end)
        defines = marked.last(score.end, stop, "defines") >= 0
        if marked.last(max(0, score.start - _TRAILING), stop, "usually") >= 0:
            return defines or score.low != score.value
        ranged = score.low != score.value
        as_defined = marked.last(max(0, score.start - 4), score.start, "defines") >= 0 and marked.has(
            score.start - 1, "link"
        )
        return ranged and (defines or as_defined or marked.word(score.end) in ("=", ":"))

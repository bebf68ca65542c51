"""The scores that one statement spells out."""

from collections.abc import Iterator
from typing import NamedTuple

from labeling_functions.scale_words import BREAKS, Marked

Span = tuple[int, int]

_REACH = 30  # words looked at around a score, which keeps an endless statement linear
_TRAILING = 6
_TIES = frozenset(":=(<>≤≥/")
_TYING = ("denied", "score", "filler", "link", "earlier", "contrast", "now")


class Score(NamedTuple):
    """`start` to `end` are its words, with the scale's name where that stands beside it. `value` is None for an X.

    `name` is the name of the scale that it goes with, if the statement has one. An `entry` opens its line or clause
    and is followed by a description, as in a legend. A `bare` number is a score only in a legend.
    """

    start: int
    end: int
    at: int
    low: int | None
    value: int | None
    name: Span | None
    entry: bool
    bare: bool


class ScoreFinder:
    """`names` are the places where the statement names the scale."""

    def __init__(self, marked: Marked, names: list[Span], scale: tuple[int, int]) -> None:
        self._marked = marked
        self._names = names
        self._name_at = {position: name for name in names for position in range(*name)}
        self._low, self._high = scale
        self.scores = list(self._scores())

    def _scores(self) -> Iterator[Score]:
        marked, name, end, other_measure = self._marked, None, 0, False
        for at, word in enumerate(marked.words):
            if at in self._name_at:
                name, other_measure = self._name_at[at], False
            elif at < end:
                continue
            elif marked.has(at, "other_measure", "measure"):
                other_measure = True
            elif word == ";" or (marked.has(at, "score") and not marked.has(at - 1, "other_measure")):
                other_measure = False
            elif not other_measure and (score := self._score_at(at, name, end)):
                end = score.end
                yield score

    def _number(self, at: int) -> int | None:
        """A number of the scale that is no part of a size, a count, a date or a name such as "L4"."""
        marked = self._marked
        number = marked.numbers[at] if at < len(marked.words) and at not in self._name_at else None
        if number is None or not self._low <= number <= self._high or marked.has(at + 1, "unit"):
            return None
        if not marked.gap_after(at - 1) and marked.word(at - 1).isalpha() and at - 1 not in self._name_at:
            return number if marked.has(at - 1, "score") else None
        joined = marked.word(at + 1) in ("/", "x", "×")
        following = marked.word(at + 1 + joined)
        if following[:1].isdecimal() and (joined or marked.gap_after(at) in ("-", ".")):
            is_score = following.isdecimal() and len(following) <= len(str(self._high)) and int(following) <= self._high
            if not is_score or marked.word(at + 1) in ("x", "×") or marked.has(at + 2 + joined, "unit"):
                return None
            if marked.word(at + 3) == "/" and marked.word(at + 4)[:1].isdecimal() and len(marked.word(at + 4)) > 1:
                return None
        return number

    def _score_at(self, at: int, name: Span | None, last_end: int) -> Score | None:
        marked = self._marked
        low = self._number(at)
        if low is None and (not marked.has(at, "no_grade") or marked.word(at + 1)[:1].isdecimal()):
            return None
        value, end = (None, at + 1) if low is None else self._range_from(at, low)
        lead = at
        while lead > max(last_end, at - _REACH) and lead - 1 not in self._name_at and self._ties(lead - 1):
            lead -= 1
        opens = self._opens(lead)
        described = any(map(marked.sentence.is_content, range(end, end + 3))) or marked.word(end) in ("=", ":")
        spelt = marked.words[at].isalpha() and low is not None
        ends = not marked.sentence.is_content(end) or marked.has(end, "earlier", "now", "contrast", "filler")
        if name and name[1] == lead and not (spelt and marked.words[at] in ("i", "v") and not ends and at > lead + 1):
            return Score(name[0], end, at, low, value, name, described and self._opens(name[0]), False)
        if following := self._name_after(end, spelt):
            return Score(at, following[1], at, low, value, following, False, False)
        called = marked.last(lead, at, "score") >= 0 and (name or opens or not marked.sentence.is_content(lead - 1))
        timed = marked.last(lead, at, "earlier", "now", "contrast") >= 0 or self._time_follows(end)
        linked = (
            marked.has(at - 1, "link", "denied")
            or marked.word(at - 1) in (":", "=", "(", ">")
            or marked.after_arrow(at)
        )
        if name and marked.word(name[1] + marked.has(name[1], "score")) == ":":
            linked |= any(stop == at and meaning.structures for _, stop, meaning in marked.hits(at - 3, at))  # "neck 2"
        entry = opens and described
        out_of = name and end > at + 1 and marked.has(end - 2, "out_of")
        if called or out_of or (ends and not spelt and ((timed and (name or opens)) or (linked and name))):
            return Score(at, end, at, low, value, name, entry, False)
        listed = described and not spelt and (opens or marked.word(end) in ("=", ":"))
        return Score(at, end, at, low, value, name, True, True) if listed else None

    def _time_follows(self, end: int) -> bool:
        """Whether it goes on "at baseline" or "on the current study"."""
        marked = self._marked
        position = next((at for at in range(end, end + 3) if not marked.has(at, "filler", "link")), end)
        return marked.has(position, "earlier", "now")

    def _ties(self, position: int) -> bool:
        marked = self._marked
        if marked.words[position] == ")":  # "Score (Deauville criteria): one"
            return position - 1 in self._name_at or marked.has(position - 1, "filler", "score")
        return marked.words[position] in _TIES or marked.has(position, *_TYING)

    def _opens(self, position: int) -> bool:
        marked = self._marked
        first = max(0, position - _REACH)
        while position > first and marked.has(position - 1, "score", "filler"):
            position -= 1
        before = marked.word(position - 1)
        marks = {before, marked.word(position)}
        return not before or bool(marks & {*BREAKS, ":"}) or "\n" in marked.gap_after(position - 1)

    def _name_after(self, end: int, spelt: bool) -> Span | None:
        """The name in "4 on the Deauville scale", unless it has a number of its own."""
        marked, position = self._marked, end
        while position < end + _TRAILING and position not in self._name_at and marked.has(position, "filler", "link"):
            position += 1
        name = self._name_at.get(position + (marked.word(position) == "("))
        if not name or (spelt and position == end):
            return None
        position = name[1]
        while position < min(len(marked.words), name[1] + _TRAILING) and self._ties(position):
            position += 1
        own = self._number(position) is not None and marked.last(name[1], position, "earlier", "contrast") < 0
        return None if own or marked.has(position, "no_grade") else name

    def _range_from(self, at: int, low: int) -> tuple[int, int]:
        """The upper end of "3-4", "3 or 4" and "2/3", and the end of its words. "4/5" is four out of five."""
        marked, value, end = self._marked, low, at + 1
        changes = marked.last(max(0, at - 3), at, "contrast") >= 0  # "from 2 to 4"
        while True:
            slash = marked.word(end) == "/"
            following = end + slash
            while following < end + 2 and marked.has(following, "range", "out_of"):
                following += 1
            listed = marked.word(end) == "," and marked.word(end + 2) not in ("=", ":") and self._lists(end + 1)
            upper = self._number(following := following + listed)
            if upper == self._high and (slash or marked.has(following - 1, "out_of")):
                return value, following + 1
            dashed = following > end or not {"-", "–", "—"}.isdisjoint(marked.gap_after(end - 1))
            if upper is None or upper <= value or not dashed or (changes and marked.has(end, "link")):
                break
            if marked.has(end, "contrast") and (upper > value + 1 or marked.last(end, end + _TRAILING, "earlier") >= 0):
                break  # "2 versus 4 at baseline"
            value, end = upper, following + 1
        glued = not marked.gap_after(end - 1) and marked.word(end) in ("a", "b", "c", "x")  # "5a", "2X"
        return value, end + glued

    def _lists(self, at: int) -> bool:
        """Whether the number is the middle of "1, 2 or 3"."""
        marked = self._marked
        return self._number(at + 2) is not None and (marked.word(at + 1) == "," or marked.has(at + 1, "range"))

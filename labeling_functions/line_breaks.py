"""Telling a hard wrap from a line that ends what it says."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property
from typing import get_args

from data_contracts.language import Language, WordGrade
from labeling_functions.words import LETTER, fold

BREAKS = "\n\r\x0b\x0c\x85\u2028\u2029"
BULLET = re.compile(r"[-–—*•·▪●○◦>]+\s*|\(?\d{1,2}(?:[.)]|\s?-)\s+(?=\D)|[a-hA-H]\)\s+")
LABEL = re.compile(rf"{LETTER}[^\s:.,]*(?:\s[^\s:.,]+){{0,4}} ?(?::|\.\.\.)")

_DASHED_ROW = re.compile(r"\s*(?:[^\s:,]+ ){1,4}(?:[-–—|→]|->) ")
_INNER_DASH = re.compile(r"\S [-–—] ")
_ROW = re.compile(r"\s*(?:[^\s:.,]+ ?){1,4}+(?::|\.\.\.)|\s*(?:[^\s:.,]+ ){1,4}[-–—|] ")
_FULL_STOP = re.compile(r"[^\s.]\.\??(?:\s|$)")
_INNER_STOP = re.compile(rf"{LETTER}{{3}}\. +({LETTER})")
_BROKEN_LABEL = re.compile(r"[^\s.]\. [^\s.:]+(?: [^\s.:]+)?$")
_INNER_WORD = re.compile(rf"{LETTER} ({LETTER}{{4}})")
_NUMBER = re.compile(r"[\W\d]|(?:ii|iii|iv)\b", re.IGNORECASE)  # or a mark: neither starts a sentence
_NARROWEST_WRAP = 30
_WIDEST_WRAP = 160
_RAGGED = 0.85  # people who break lines by hand stop a little short
_PATTERN = 3  # so many lines of a kind are no accident
_LOOKAHEAD = 6
_TITLE_LENGTH = 25


def _length(line: str) -> int:
    return len(line if line.isascii() else unicodedata.normalize("NFC", line))


class BreakWords:
    """No line ends in a `dangling` word. A full line seldom ends in a `leaning` one, or before a `joining` one."""

    def __init__(self, languages: Iterable[Language]) -> None:
        self.dangling: set[str] = set()
        self.leaning: set[str] = set()
        self.joining: set[str] = set()
        for language in languages:
            self.dangling.update(map(fold, language.dangling))
            for joint in ("and", "or", "with"):
                self.joining.update(map(fold, language.joints.get(joint, ())))
            for positions in language.cues.values():
                self.leaning.update(map(fold, positions.get("before", ())))
            if language.adjectives == "before":
                self.leaning.update(
                    fold(word) for grade in get_args(WordGrade) for word in language.words.get(grade, ())
                )


class LineBreaks:
    """The lines of one report. Layout and punctuation decide, and letter case helps where the report has any."""

    def __init__(self, text: str, words: BreakWords) -> None:
        self._text = text
        self._words = words

    def is_wrap(self, end: int) -> bool:
        """Whether the statement goes on after the line that ends at `end` without a full stop."""
        number = self._index.get(end, len(self._lines))
        if number + 1 >= len(self._lines):
            return False
        line, following = self._lines[number], self._lines[number + 1].lstrip()
        *before, last = line.rsplit(None, 2)
        dangles = fold(last) in self._words.dangling
        full = self._width >= _NARROWEST_WRAP and self._is_full(number, _RAGGED)
        if line.count("(") > line.count(")") and ")" in following:
            return True
        if BULLET.match(following):
            stray_dash = following[0] in "-–—" and self._is_full(number)
            stray_dash = stray_dash and (not self._has_list(number + 1) or self._is_dashed_prose(line))
            stray_number = self._is_full(number) and self._is_wrapped and self._bullets == 1
            return stray_dash or (following[0].isdecimal() and (dangles or last[-1] in "-–" or stray_number))
        if self._is_full(number) and self._between_bullets(number + 1) and not LABEL.match(following):
            return True
        answer = (
            before[-1].endswith((":", "..", "|", "-", "–")) or ":" in last
            if before
            else number - 1 not in self._open_and_full
        )
        if last[-1] in ",(/" or (last[-1] in "-–—" and (len(last) > 1 or full)) or following[0] in ":.":
            return True
        if dangles and (not answer or (full and not _ROW.match(following) and not self._opens(following))):
            return True
        if self._width < _NARROWEST_WRAP:
            return False
        if _DASHED_ROW.match(line) and _DASHED_ROW.match(following):
            return full and bool(_BROKEN_LABEL.search(line))
        remainder = number > 0 and self._is_full(number - 1)  # of a wrapped line that was wrapped again
        if following[0].islower() and self._capitalises:
            return full or remainder or _length(line) > _TITLE_LENGTH
        label = LABEL.match(following)
        if label and (label[0][-1] == ":" or self._is_table or not self._is_wrapped):
            return full and bool(_BROKEN_LABEL.search(line))  # "... is torn. Lateral / meniscus: normal"
        if not (full if self._is_ragged else self._is_full(number)):
            if full and self._is_wrapped and _INNER_STOP.search(line) and not self._opens(following):
                return self._is_prose and self._reaches_stop(number + 1)  # a sentence began on this line
            within_prose = _INNER_STOP.search(line) and _INNER_STOP.search(following)
            broken = self._is_rewrapped or (bool(within_prose) and number - 1 in self._open_and_full)
            return remainder and broken and self._reaches_stop(number + 1) and not self._opens(following)
        return self._goes_on(number, last, following)

    def _goes_on(self, number: int, last: str, following: str) -> bool:
        """Judges a full line, which may also have come to its end by chance."""
        first = fold(following.split(None, 1)[0])
        line = self._lines[number]
        if self._is_table:
            return self._is_full(number) and not _ROW.match(following) and not self._opens(following)
        if self._capitalises and following.isupper() and not following.endswith("."):
            return len(following.split()) > _PATTERN and line.isupper()  # a heading follows
        if self._capitalises and line.isupper():
            return False
        if self._opens(following):  # a name may start a line, after a line that is no title
            small_words = sum(fold(word) in self._words.dangling for word in line.split())
            titled = last[-1] in ")]" or (small_words < 2 and not any(mark in line for mark in ".,?"))
            if number and self._lines[number - 1][-1] == "." and LABEL.match(line) and self._is_wrapped:
                titled = False  # a row, among rows that end with a full stop
            if first in self._words.dangling or not self._is_full(number):
                return False
            if titled and fold(last) not in self._words.leaning and number - 1 not in self._open_and_full:
                return False
        stopped = self._is_prose or self._is_wrapped or ". " in line
        if self._reaches_stop(number + 1) and (stopped or self._lacks_its_stop(number)):
            return True
        if not self._is_full(number):
            return False
        if fold(last) in self._words.leaning or _NUMBER.match(following):
            return True
        if number + 2 == len(self._lines) and self._is_wrapped and "," in line and len(following) < _TITLE_LENGTH:
            return True
        return not self._opens(following) and (first in self._words.joining or self._is_wrapped)

    def _lacks_its_stop(self, number: int) -> bool:
        """Where case tells nothing: whether a full line is one of few that end without punctuation."""
        few = _PATTERN * len(self._open) <= len(self._lines)
        return few and self._is_full(number) and not (self._capitalises or _ROW.match(self._lines[number + 1]))

    def goes_on(self, end: int, following: int) -> bool:
        """Whether a sentence goes on after an abbreviation that may also end one: "grade III st. of the ..."."""
        word = self._text[following : following + _TITLE_LENGTH].split(None, 1)
        number = self._index.get(end)
        if not word or (number is not None and not self._is_full(number, _RAGGED)):
            return False
        if not word[0][0].isalpha():
            return not BULLET.match(self._text, following)
        return word[0][0].islower() if self._capitalises else fold(word[0]) in self._words.dangling

    def ends_early(self, end: int) -> bool:
        """Whether a line that ends in a full stop is surely not wrapped, even if that stop is an abbreviation's."""
        number = self._index.get(end, len(self._lines))
        if number + 1 >= len(self._lines):
            return False
        following = self._lines[number + 1].lstrip()
        rows = _ROW.match(self._lines[number]) and _ROW.match(following)
        return bool(rows) or not (self._is_full(number, _RAGGED) or following[0].isdecimal())

    def ran_out(self, end: int) -> bool:
        """Whether a line that ends with a full stop only happened to end there, in a wrapped paragraph."""
        number = self._index.get(end, len(self._lines))
        if number + 1 >= len(self._lines) or _ROW.match(self._lines[number + 1]):
            return False
        return self._is_full(number) and self._is_wrapped

    def _is_full(self, number: int, share: float = 1) -> bool:
        """Whether the next word would not have fitted on the line."""
        return self._width <= _WIDEST_WRAP and self._needed(number) > share * self._width

    def _needed(self, number: int) -> int:
        return _length(self._lines[number]) + 1 + _length(self._lines[number + 1].split(None, 1)[0])

    def _reaches_stop(self, number: int) -> bool:
        """Whether a full stop comes before the next line that ends early without one."""
        for index in range(number, min(number + _LOOKAHEAD, len(self._lines))):
            if _FULL_STOP.search(self._lines[index]) or index + 1 == len(self._lines):
                return index + 1 < len(self._lines) or self._is_prose
            if not (self._is_full(index, _RAGGED) or (self._is_rewrapped and self._is_full(index - 1))):
                break
        return False

    def _between_bullets(self, number: int) -> bool:
        around = self._lines[number - 1 : number + 2 : 2]
        return (
            len(around) == 2 and all(BULLET.match(line.lstrip()) for line in around) and self._width >= _NARROWEST_WRAP
        )

    def _has_list(self, number: int) -> bool:
        mark = self._lines[number].lstrip()[0]
        near = self._lines[max(0, number - _LOOKAHEAD) : number + _LOOKAHEAD]
        return sum(line.lstrip()[0] == mark for line in near) > 1

    def _is_dashed_prose(self, line: str) -> bool:
        """Whether a sentence began on this line, in a report that also sets dashes within its lines."""
        return ". " in line and not BULLET.match(line.lstrip()) and self._has_inner_dashes

    def _opens(self, line: str) -> bool:
        """Whether a capital shows that a line starts a sentence. In German, only that of a small word does."""
        if not (line[:2].istitle() and line[1:2].islower() and self._capitalises):
            return False
        return not self._capitalises_nouns or fold(line.split(None, 1)[0]) in self._words.dangling

    @cached_property
    def spaces_marks(self) -> bool:
        return " :" in self._text or " ;" in self._text or "\xa0:" in self._text

    @cached_property
    def _lines(self) -> list[str]:
        return [line for line in map(str.rstrip, self._text.splitlines()) if line]

    @cached_property
    def _has_inner_dashes(self) -> bool:
        return bool(_INNER_DASH.search(self._text))

    @cached_property
    def _bullets(self) -> int:
        return sum(bool(BULLET.match(line.lstrip())) for line in self._lines)

    @cached_property
    def _index(self) -> dict[int, int]:
        """Each line's number, by the offset at which it ends."""
        ends, start = [], 0
        for line in self._text.splitlines(keepends=True):
            if length := len(line.rstrip()):
                ends.append(start + length)
            start += len(line)
        return {end: number for number, end in enumerate(ends)}

    @cached_property
    def _width(self) -> int:
        """The longest line's, unless paragraphs were broken by hand and the lines around them were not."""
        broken = [self._lines[number] for number in self._open]
        longest = max(map(_length, self._lines))
        lengths, dangling = list(map(_length, broken)), self._words.dangling
        for widest in sorted(lengths, reverse=True)[:2]:  # the longest may be a header with no full stop
            even = [line for line, own in zip(broken, lengths, strict=True) if _RAGGED * widest < own <= widest]
            signs = (bool(_INNER_STOP.search(line)) or fold(line.split()[-1]) in dangling for line in even)
            if len(even) >= _PATTERN and sum(signs) >= _PATTERN - 1:
                by_machine = sum(self._needed(number) > longest for number in self._open) >= len(even) - 1
                return longest if by_machine else widest
        return longest

    @cached_property
    def _capitalises(self) -> bool:
        """Whether sentences start with a capital, and other words do not."""
        starts = _INNER_STOP.findall(self._text)
        starts += [
            line[0] for number, line in enumerate(self._lines) if not (number and self._is_full(number - 1, _RAGGED))
        ][:_LOOKAHEAD]
        return sum(map(str.islower, starts)) < sum(map(str.isupper, starts)) and any(
            word.islower() for word in self._inner_words
        )

    @cached_property
    def _inner_words(self) -> list[str]:
        return _INNER_WORD.findall(self._text)

    @cached_property
    def _capitalises_nouns(self) -> bool:
        return 5 * sum(map(str.istitle, self._inner_words)) > len(self._inner_words)

    @cached_property
    def _is_prose(self) -> bool:
        """Whether sentences end within lines, and more of them with a full stop than lines do without."""
        early = sum(not self._is_full(n, _RAGGED) and not (n and self._is_full(n - 1)) for n in self._open)
        return len(_INNER_STOP.findall(self._text)) >= max(1, early)

    @cached_property
    def _is_ragged(self) -> bool:
        return sum(self._is_full(number, _RAGGED) for number in self._open) - len(self._open_and_full) > 1

    @cached_property
    def _is_table(self) -> bool:
        """Whether most lines are a label and its answer, with no full stop."""
        rows = [line for line in self._lines if _ROW.match(line) and not _FULL_STOP.search(line)]
        return len(rows) > _PATTERN and 2 * len(rows) >= len(self._lines)

    @cached_property
    def _is_rewrapped(self) -> bool:
        remainders = sum(
            number > 0 and self._is_full(number - 1) and not self._is_full(number) for number in self._open
        )
        return self._is_prose and remainders >= _PATTERN

    @cached_property
    def _open(self) -> list[int]:
        return [number for number, line in enumerate(self._lines[:-1]) if line[-1] not in ".:!?"]

    @cached_property
    def _open_and_full(self) -> frozenset[int]:
        return frozenset(filter(self._is_full, self._open))

    @cached_property
    def _is_wrapped(self) -> bool:
        full = len(self._open_and_full)
        return self._width >= _NARROWEST_WRAP and full >= 2 and 3 * full >= len(self._open)

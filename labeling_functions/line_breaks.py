"""Telling a hard wrap from a line that ends what it says."""

import re
import unicodedata
from functools import cached_property

from labeling_functions.words import LETTER, fold

BREAKS = "\n\r\x0b\x0c\x85\u2028\u2029"
BULLET = re.compile(r"[-–—*•·▪●○◦>]+\s*|\(?\d{1,2}(?:[.)]|\s?-)\s+(?=\D)|[a-h]\)\s+")

_LABEL = re.compile(rf"{LETTER}[^\s:.,]*(?: [^\s:.,]+){{0,4}} ?:")
_FULL_STOP = re.compile(r"[^\s\d]\.\s+\S")
_SHORTEST_WRAPPED = 20
_WIDEST_WRAP = 160
_LINES_PER_FULL_STOP = 4


def _length(line: str) -> int:
    return len(line if line.isascii() else unicodedata.normalize("NFC", line))


class LineBreaks:
    """The lines of one report. Layout decides; letter case only helps where the layout leaves it open."""

    def __init__(self, text: str, dangling: frozenset[str]) -> None:
        self._text = text
        self._dangling = dangling

    def is_wrap(self, end: int) -> bool:
        """Whether the statement goes on after the line that ends at `end` without a full stop."""
        number = self._index.get(end, len(self._lines))
        if number + 1 >= len(self._lines):
            return False
        line, following = self._lines[number], self._lines[number + 1].lstrip()
        *before, last = line.rsplit(None, 2)
        answer = not before or before[-1].endswith(":") or ":" in last
        if BULLET.match(following) and not (following[0].isdecimal() and fold(last) in self._dangling):
            return False
        if last[-1] in ",(/" or (last[-1] == "-" and len(last) > 1) or (fold(last) in self._dangling and not answer):
            return True
        runs_on = self._has_case and following[0].islower() and not line.lstrip()[0].islower()
        if _length(line) + len(following.split(None, 1)[0]) < _SHORTEST_WRAPPED:
            return False
        if self._is_full(number):
            if _LABEL.match(following) and not (self._has_case and following[0].islower()):
                return False
            return self._is_prose or (following[0].islower() if self._has_case else self._mostly_full)
        return runs_on and self._is_prose and not _LABEL.match(following)

    def ran_out(self, end: int) -> bool:
        """Whether a line that ends with a full stop only happened to end there, in a wrapped paragraph."""
        number = self._index.get(end, len(self._lines))
        return number + 1 < len(self._lines) and self._is_full(number) and len(self._open) > 1 and self._mostly_full

    def _is_full(self, number: int) -> bool:
        needed = _length(self._lines[number]) + 1 + _length(self._lines[number + 1].split(None, 1)[0])
        return self._width <= _WIDEST_WRAP and needed > 0.9 * self._width

    @cached_property
    def _lines(self) -> list[str]:
        return [line for line in map(str.rstrip, self._text.splitlines()) if line]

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
        return max(map(_length, self._lines))

    @cached_property
    def _has_case(self) -> bool:
        return not (self._text.islower() or self._text.isupper())

    @cached_property
    def _is_prose(self) -> bool:
        return len(_FULL_STOP.findall(self._text)) * _LINES_PER_FULL_STOP >= len(self._lines)

    @cached_property
    def _open(self) -> list[int]:
        return [number for number, line in enumerate(self._lines[:-1]) if line[-1] not in ".:!?"]

    @cached_property
    def _mostly_full(self) -> bool:
        return 2 * sum(map(self._is_full, self._open)) >= len(self._open)

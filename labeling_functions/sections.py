"""Section headings, and how far each section runs."""

import re
from collections.abc import Callable, Iterable

from data_contracts.language import Language
from data_contracts.states import Section
from labeling_functions.line_breaks import BULLET
from labeling_functions.words import LETTER, fold

SAME_LINE, NEW_LINE, BLANK_LINE = range(3)

# Start, end, text, the section that it heads (if it is a heading), and the gap before it.
Piece = tuple[int, int, str, int | None, int]

_WORD = re.compile(f"{LETTER}+")
_HEADING_MARK = re.compile(r":|\s[-–—]\s")
_LONGEST_HEADING = 70
_BODY, _FINDINGS = int(Section.BODY), int(Section.FINDINGS)


class Headings:
    def __init__(self, languages: Iterable[Language]) -> None:
        self._sections = {
            tuple(map(fold, _WORD.findall(heading))): int(Section[section.upper()])
            for language in languages
            for section, headings in language.headings.items()
            for heading in headings
        }
        self._last_words = {words[-1] for words in self._sections if words}

    def cut(self, sentence: str) -> list[tuple[int, int, int | None]]:
        """The stretches of a sentence, each with the section that it heads or None. Headings may run on."""
        stretches: list[tuple[int, int, int | None]] = []
        start = searched = 0
        for mark in _HEADING_MARK.finditer(sentence):
            found = self._ending_at(sentence, max(searched, mark.start() - _LONGEST_HEADING), mark.start())
            searched = mark.end()
            if found and (mark[0] == ":" or not _WORD.search(sentence, start, found[0])):
                stretches += [(start, found[0], None), (found[0], mark.end(), found[1])]
                start = mark.end()
        if not stretches and len(sentence) < _LONGEST_HEADING:
            found = self._ending_at(sentence, 0, len(sentence))
            if found and not _WORD.search(sentence, 0, found[0]):
                return [(0, len(sentence), found[1])]
        return [*stretches, (start, len(sentence), None)]

    def _ending_at(self, sentence: str, start: int, end: int) -> tuple[int, int] | None:
        """Start and section of the longest heading among the last words of a stretch."""
        words = _WORD.findall(sentence, start, end)
        if not words or fold(words[-1]) not in self._last_words:
            return None
        folded = tuple(map(fold, words))
        for first, word in enumerate(_WORD.finditer(sentence, start, end)):
            if (section := self._sections.get(folded[first:])) is not None:
                return word.start(), section
        return None


def assign_sections(pieces: list[Piece], text: str, ran_out: Callable[[int], bool]) -> list[int]:
    """Each piece's section.

    A history or technique section runs to the next heading only where a findings heading follows. Otherwise the
    findings start without one, and would be swallowed.
    """
    heads = [(index, piece[3]) for index, piece in enumerate(pieces) if piece[3] is not None]
    sections = [_BODY] * len(pieces)
    last_findings = max([index for index, section in heads if section == _FINDINGS], default=-1)
    reporting = _BODY
    for (head, section), (stop, _) in zip(heads, [*heads[1:], (len(pieces), _BODY)], strict=False):
        reporting = section if section >= _BODY else reporting
        end = stop
        if section < _BODY and head > last_findings and stop - head > 1:
            end = _end_of_aside(pieces, head, stop, text, ran_out)
        sections[head:stop] = [section] * (end - head) + [reporting] * (stop - end)
    return sections


def _end_of_aside(pieces: list[Piece], head: int, stop: int, text: str, ran_out: Callable[[int], bool]) -> int:
    block = pieces[head + 1][4] != SAME_LINE
    rest = range(head + 2, stop)
    blank = next((index for index in rest if pieces[index][4] == BLANK_LINE), None)
    if pieces[head][3] == Section.ADVICE or (block and blank and blank - head <= 4):
        return blank or stop
    for index in rest:
        start, _, sentence, _, gap = pieces[index]
        before = pieces[index - 1][1]
        listed = block and BULLET.match(text[before:start].lstrip())
        if gap == BLANK_LINE or (gap == NEW_LINE and not listed and not ran_out(before)) or ":" in sentence:
            return index
    if stop < len(pieces) and (pieces[stop][4] != SAME_LINE or stop - head <= 3) and stop - head <= 6:
        return stop
    return next((index for index in rest if not pieces[index][2].endswith("?")), stop)

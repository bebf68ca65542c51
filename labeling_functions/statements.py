"""Cutting a report into statements, each with its section and its offsets in the original text."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from data_contracts.language import Language
from labeling_functions.line_breaks import BREAKS, BULLET, LineBreaks
from labeling_functions.sections import BLANK_LINE, NEW_LINE, SAME_LINE, Headings, Piece, assign_sections
from labeling_functions.words import CACHED_WORDS, LETTER, fold

_BOUNDARY = re.compile(rf"[.!?•{BREAKS}](?:(?<=[.!?])(?!\d)[.!?]*[\"”]?|(?<![.!?]))\s*")
_BREAK = re.compile(f"\r\n|[{BREAKS}]")
_LEADING = re.compile(rf"(?:[\s\"“”\ufeff\u200b]|{BULLET.pattern})*+")
_HAS_WORD = re.compile(f"{LETTER}|:")
_RUN_ON = re.compile(rf"{LETTER}{{2}}\.{LETTER}{{2}}|[\d)]\.{LETTER}{{2}}")
_INITIALS = re.compile(rf"(?<!{LETTER}){LETTER}\. ?{LETTER}\.")
_ORDINAL = re.compile(r"\d|(?<![a-z])[iv]{1,3}")
_LONGEST_ABBREVIATION = 12


class Statement(NamedTuple):
    """`fresh` is true at the start of a paragraph or section, where nothing carries over from the text before."""

    start: int
    end: int
    text: str
    section: int
    fresh: bool


class Splitter:
    """Knows the abbreviations and headings of all of a pack's languages, since a report may mix them."""

    def __init__(self, languages: Iterable[Language]) -> None:
        languages = list(languages)
        self._abbreviations = {fold(word).rstrip(".") for language in languages for word in language.abbreviations}
        self._after_ordinals = tuple(fold(word) for language in languages for word in language.after_ordinals)
        self._dangling = frozenset(fold(word) for language in languages for word in language.dangling)
        self._headings = Headings(languages)
        self._parts = lru_cache(CACHED_WORDS)(self._parts_of)

    def split(self, text: str) -> list[Statement]:
        lines = LineBreaks(text, self._dangling)
        pieces: list[Piece] = []
        for start, end, gap in self._sentences(text, lines):
            for first, last, sentence, heading in self._parts(text[start:end]):
                before = pieces[-1] if pieces else None
                if before and before[2][-1:] == ":" and heading is None and gap < BLANK_LINE and ":" not in sentence:
                    pieces[-1] = (before[0], start + last, text[before[0] : start + last], before[3], before[4])
                else:
                    pieces.append((start + first, start + last, sentence, heading, gap))
                gap = SAME_LINE
        sections = assign_sections(pieces, text, lines.ran_out)
        statements, fresh = [], True
        for (start, end, sentence, heading, gap), section in zip(pieces, sections, strict=True):
            if heading is None:
                statements.append(Statement(start, end, sentence, section, fresh or gap == BLANK_LINE))
            fresh = heading is not None
        return statements

    def _sentences(self, text: str, lines: LineBreaks) -> Iterator[tuple[int, int, int]]:
        """Start, end, and the kind of gap before each sentence."""
        start, gap = 0, BLANK_LINE
        for match in _BOUNDARY.finditer(text):
            mark, (end, following) = match[0], match.span()
            next_gap = SAME_LINE if mark == ". " else _gap(mark)
            if mark[0] in BREAKS:
                while end > start and text[end - 1].isspace():
                    end -= 1
                if next_gap == NEW_LINE and lines.is_wrap(end) and not self._is_heading(text, start, end):
                    continue
            elif mark[0] != "•":
                if next_gap < BLANK_LINE and not self._ends_sentence(text, end, following):
                    continue
                end += len(mark.rstrip())
            yield start, end, gap
            start, gap = following, next_gap
        yield start, len(text), gap

    def _is_heading(self, text: str, start: int, end: int) -> bool:
        return end - start < 60 and any(part[3] is not None for part in self._parts(text[start:end])[-1:])

    def _ends_sentence(self, text: str, at: int, following: int) -> bool:
        spaced = following == len(text) or text[following - 1].isspace()
        if text[at] != ".":
            return spaced and at > 0 and not text[at - 1].isspace()  # "? tear" and "(tear?)" go on
        if not spaced and not _RUN_ON.search(text, max(0, at - 2), at + 3):
            return False
        last = text[max(0, at - _LONGEST_ABBREVIATION) : at].rsplit(None, 1)
        word = fold(last[-1].lstrip("(")) if last else ""
        if word in self._abbreviations:
            return False
        if len(word) > 3 and not word[-1].isdecimal():
            return True
        if any(match.start() < at < match.end() for match in _INITIALS.finditer(text, max(0, at - 4), at + 4)):
            return False
        ordinal = word[-1:].isdecimal() or _ORDINAL.fullmatch(word.rpartition("-")[2])
        return not (ordinal and fold(text[following : following + 16]).startswith(self._after_ordinals))

    def _parts_of(self, sentence: str) -> list[tuple[int, int, str, int | None]]:
        """A sentence as its section headings and the text around them, without bullets."""
        parts = []
        for start, end, heading in self._headings.cut(sentence):
            if heading is None:
                start = _LEADING.match(sentence, start, end).end()  # type: ignore[union-attr]  # matches everywhere
                end = start + len(sentence[start:end].rstrip())
            if heading is not None or _HAS_WORD.search(sentence, start, end) or _is_value(sentence[start:end]):
                parts.append((start, end, sentence[start:end] if heading is None else "", heading))
        return parts


def _is_value(text: str) -> bool:
    """A number that answers the line above it, and is no list number."""
    return text.isdecimal()


@lru_cache(1000)
def _gap(mark: str) -> int:
    return min(len(_BREAK.findall(mark)), BLANK_LINE)

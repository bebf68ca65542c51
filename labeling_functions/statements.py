"""Cutting a report into statements, each with its section and its offsets in the original text."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, get_args

from data_contracts.language import Language, WordGrade
from labeling_functions.line_breaks import BREAKS, BULLET, BreakWords, LineBreaks
from labeling_functions.sections import BLANK_LINE, NEW_LINE, SAME_LINE, Headings, Piece, assign_sections
from labeling_functions.words import CACHED_WORDS, LETTER, fold

_MARKS = '•·\u0387"'  # bullets within a line, and the Greek raised dot
_BOUNDARY = re.compile(
    rf'[.!?{_MARKS}{BREAKS}](?:(?<=[.!?])(?!\d)[.!?]*["”]?|(?<=\s")(?=\s)|(?<=[·\u0387])(?!\d)|(?<=[•{BREAKS}]))\s*'
)
_BREAK = re.compile(f"\r\n|[{BREAKS}]")
_LEADING = re.compile(rf"(?:[\s\"“”\ufeff\u200b]|{BULLET.pattern})*+")
_HAS_WORD = re.compile(f"{LETTER}|:")
_RUN_ON = re.compile(rf"{LETTER}{{2}}\.{LETTER}{{2}}|[\d)]\.{LETTER}{{2}}")
_WORD = re.compile(f"{LETTER}+")
_INITIALS = re.compile(rf"(?<!{LETTER}){LETTER}\.(?:\s?{LETTER}\.)+")
_QUERIED = re.compile(r"(?:[^\s.,;?]+\s*){1,5}+(?:[.,;?]|$)")
_AFTER_NUMBER = re.compile(r"(?:\d|\b[iv]+)[.°]?\s*\w+$", re.IGNORECASE)
_ORDINAL = re.compile(r"\d|(?<![a-z])[iv]{1,3}")
_LONGEST_ABBREVIATION = 12
_LONGEST_ANSWER = 16
_LONGEST_LABEL = 60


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
        self._break_words = BreakWords(languages)
        # "o.B." is a verdict, and unlike "A.C.L." it ends its sentence.
        verdicts = (_WORD.findall(phrase) for language in languages for phrase in language.words.get("normal", ()))
        self._closing = {fold("".join(words)) for words in verdicts if all(len(word) == 1 for word in words)}
        self._answers = {fold(phrase) for language in languages for phrase in _answers(language)}
        # Short words for grades and units take a full stop, also at the end of a sentence. "mm" and "cm" never do.
        measures = (
            word for data in languages for kind in ("grade_word", "mm", "cm") for word in data.words.get(kind, ())
        )
        self._measures = {fold(word).rstrip(".") for word in measures if len(word.rstrip(".")) <= 3} - {"mm", "cm"}
        self._headings = Headings(languages)
        self._parts = lru_cache(CACHED_WORDS)(self._parts_of)

    def split(self, text: str) -> list[Statement]:
        lines = LineBreaks(text, self._break_words)
        pieces: list[Piece] = []
        for start, end, gap in self._sentences(text, lines):
            for first, last, sentence, heading in self._parts(text[start:end]):
                before = pieces[-1] if pieces else None
                if before and heading is None and gap < BLANK_LINE and self._answers_label(before[2], sentence):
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

    def _answers_label(self, label: str, sentence: str) -> bool:
        """Whether a sentence belongs to the one before: "Effusion:" and anything, or "Effusion?" and "None."."""
        if label[-1:] == ":":
            return ":" not in sentence
        return len(sentence) < _LONGEST_ANSWER and label[-1:] not in "." and fold(sentence.rstrip(".")) in self._answers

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
            elif mark[0] not in _MARKS:
                if next_gap < BLANK_LINE and not self._ends_sentence(text, start, match, next_gap, lines):
                    continue
                end += len(mark.rstrip())
            yield start, end, gap
            start, gap = following, next_gap
        yield start, len(text), gap

    def _is_heading(self, text: str, start: int, end: int) -> bool:
        return end - start < _LONGEST_LABEL and any(part[3] is not None for part in self._parts(text[start:end])[-1:])

    def _ends_sentence(self, text: str, start: int, mark: re.Match[str], gap: int, lines: LineBreaks) -> bool:
        at, following = mark.span()
        spaced = following == len(text) or text[following - 1].isspace()
        if text[at] != ".":
            if at > start and text[at - 1].isspace():  # French sets a space there, and English writes "? tear"
                return spaced and not (_QUERIED.match(text, following) and gap == SAME_LINE and not lines.spaces_marks)
            return spaced and at > start  # "(tear?)" goes on
        if text.startswith("...", at) and (at - start < _LONGEST_LABEL or text[at - 1].isspace()):  # dot leaders
            return False
        if not spaced and not _RUN_ON.search(text, max(0, at - 2), at + 3):
            return False
        lead = text[max(0, at - _LONGEST_ABBREVIATION) : at]
        word = fold(lead.rsplit(None, 1)[-1].lstrip("(")) if lead.strip() else ""
        if (
            word.lstrip("0123456789") in self._measures
            and _AFTER_NUMBER.search(lead)
            and not text[following : following + 1].isdecimal()
        ):
            return not lines.goes_on(at + 1, following)
        if word in self._abbreviations:
            return False
        if len(word) > 3 and not word[-1].isdecimal() and word[-2] != ".":
            return True
        for match in _INITIALS.finditer(text, max(0, at - 8), at + 4):
            if match.start() < at < match.end():
                closes = any(fold("".join(_WORD.findall(match[0])[-n:])) in self._closing for n in (2, 3))
                return closes and at + 1 == match.end()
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


def _answers(language: Language) -> Iterator[str]:
    """Words that can answer a label by themselves."""
    for phrases in language.cues.get("negation", {}).values():
        yield from phrases
    for grade in get_args(WordGrade):
        yield from language.words.get(grade, ())


def _is_value(text: str) -> bool:
    """A number that answers the line above it, and is no list number."""
    return text.isdecimal()


@lru_cache(1000)
def _gap(mark: str) -> int:
    return min(len(_BREAK.findall(mark)), BLANK_LINE)

"""Cutting a report into statements, each with its section and its offsets in the original text."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple, get_args

from data_contracts.language import Language, WordGrade
from data_contracts.states import Section
from labeling_functions.line_breaks import BULLET, BreakWords, LineBreaks
from labeling_functions.markup import without_markup
from labeling_functions.sections import BLANK_LINE, NEW_LINE, SAME_LINE, Headings, Piece, assign_sections
from labeling_functions.sentences import Sentences
from labeling_functions.words import LETTER, fold, folded_words, remembered

AFTER_HISTORY, AMENDING = 2, 3

_COMPARISON = int(Section.COMPARISON)  # the history comes before it, and all other sections after
_ADDENDUM = int(Section.ADDENDUM)
_LEADING = re.compile(rf"(?:[\s\"“”\ufeff\u200b]|{BULLET.pattern})*+")
_HAS_WORD = re.compile(f"{LETTER}|:")
_LONGEST_ANSWER = 24
_LONGEST_QUESTION = 80


class Statement(NamedTuple):
    """`fresh` is 1 at the start of a paragraph or section and after a list, and `AFTER_HISTORY` where that ends.

    It is `AMENDING` at the start of an addendum below the report. The order of those above it is not known.
    """

    start: int
    end: int
    text: str
    section: int
    fresh: int


class Splitter:
    """Splits by the habits of its languages. It knows the headings of `others` too, since reports borrow templates."""

    def __init__(self, languages: Iterable[Language], others: Iterable[Language] = ()) -> None:
        languages = list(languages)
        self._break_words = BreakWords(languages)
        self._answers = {fold(phrase) for language in languages for phrase in _answers(language)}
        self._verbs = {fold(verb) for language in languages for verb in language.words.get("verb", ())}
        self._headings = Headings(languages, others)
        self._parts = remembered(self._parts_of)
        self._sentences = Sentences(languages, lambda line: any(p[3] is not None for p in self._parts(line)[-1:]))

    def split(self, text: str) -> list[Statement]:
        text = without_markup(text)
        lines = LineBreaks(text, self._break_words)
        pieces: list[Piece] = []
        label = ""  # the piece before, if it may wait for an answer
        gap = SAME_LINE
        for start, end, own_gap in self._sentences.find(text, lines):
            if own_gap > gap:  # a list's number is no piece, and leaves its gap to the item
                gap = own_gap
            for first, last, sentence, heading in self._parts(text[start:end]):
                if label and heading is None and gap < BLANK_LINE and self._answers_label(label, sentence):
                    label_start, _, _, _, label_gap = pieces[-1]
                    sentence = text[label_start : start + last]
                    pieces[-1] = (label_start, start + last, sentence, None, label_gap)
                else:
                    pieces.append((start + first, start + last, sentence, heading, gap))
                label, gap = "" if sentence[-1:] == "." else sentence, SAME_LINE
        sections = assign_sections(pieces, text, lines.ran_out)
        statements: list[Statement] = []
        fresh, in_list, background, last_end = True, False, False, 0
        amends = False
        for (start, end, sentence, heading, gap), section in zip(pieces, sections, strict=True):
            if gap == NEW_LINE:
                bulleted = bool(text[last_end:start].strip())
                fresh, in_list = fresh or (in_list and not bulleted), bulleted
            elif gap == BLANK_LINE:
                fresh, in_list = True, False
            if heading is None:
                if gap == SAME_LINE and not fresh and ":" in sentence:  # a label here has no line of its own
                    sentence = sentence.replace("\r", " ").replace("\n", " ")
                turns, background = background and section > _COMPARISON, section <= _COMPARISON
                opening = AFTER_HISTORY if turns else AMENDING if amends else fresh
                statements.append(Statement(start, end, sentence, section, opening))
                amends = False
            elif heading == _ADDENDUM:
                amends = bool(statements) and statements[0].section != _ADDENDUM
            fresh, last_end = heading is not None, end
        return statements

    def _answers_label(self, label: str, sentence: str) -> bool:
        """Whether a sentence belongs to the one before: "Effusion:" and anything, or "Effusion?" and "None seen."."""
        if label[-1:] == ":":
            return ":" not in sentence
        if len(sentence) > _LONGEST_ANSWER or len(label) > _LONGEST_QUESTION:
            return False
        words = [word for word in folded_words(sentence) if word not in self._verbs]
        return " ".join(words) in self._answers

    def _parts_of(self, sentence: str) -> list[tuple[int, int, str, int | None]]:
        """A sentence as its section headings and the text around them, without bullets."""
        parts: list[tuple[int, int, str, int | None]] = []
        for start, end, heading in self._headings.cut(sentence):
            if heading is not None:
                parts.append((start, end, "", heading))
                continue
            start = _LEADING.match(sentence, start, end).end()  # type: ignore[union-attr]  # matches everywhere
            text = sentence[start:end].rstrip()
            if _HAS_WORD.search(text) or _is_value(text):
                parts.append((start, start + len(text), text, None))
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

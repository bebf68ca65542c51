"""Section headings, and how far each section runs."""

import re
from collections.abc import Callable, Iterable
from operator import itemgetter

from data_contracts.language import Language
from data_contracts.states import Section
from labeling_functions.line_breaks import BULLET
from labeling_functions.words import LETTER, fold, remembered

SAME_LINE, NEW_LINE, BLANK_LINE = range(3)

# Start, end, text, the section that it heads (if it is a heading), and the gap before it.
Piece = tuple[int, int, str, int | None, int]

_WORD = re.compile(f"{LETTER}+")
_HEADING_MARK = re.compile(r"[:–—-](?:(?<=:)|(?<=\s.)-?\s)")
_ASIDE = re.compile(r"\s*\([^()]*\)\s*$")
_GREEK_QUESTION = re.compile(r"[\u0370-\u03ff][\u0300-\u036f]*[;\u037e]\.?$")
_LONGEST_HEADING = 70
_LONGEST_AFTERTHOUGHT = 50
_LONGEST_PREAMBLE = 4
_LONGEST_REFERRAL = 300  # characters
_HISTORY, _BODY, _FINDINGS, _IMPRESSION = map(
    int, (Section.HISTORY, Section.BODY, Section.FINDINGS, Section.IMPRESSION)
)
_SECTION = itemgetter(1)
_ADDENDUM = int(Section.ADDENDUM)
_TITLE = int(Section.TECHNIQUE)
_BY_POSITION = -1  # "Diagnosis:" is the referral at the top of a report, and the conclusion at its end


class Headings:
    def __init__(self, languages: list[Language], others: Iterable[Language]) -> None:
        """Where languages differ over a heading, the report's own decide."""
        self._sections: dict[tuple[str, ...], int] = {}
        open_ended = {"(?!)"}
        self._dangling = {fold(word) for language in languages for word in language.dangling}
        self._own: set[tuple[str, ...]] = set()
        for language in (*others, *languages):
            own: dict[tuple[str, ...], int] = {}
            for name, headings in language.headings.items():
                for heading in headings:
                    words, section = tuple(map(fold, _WORD.findall(heading))), int(Section[name.upper()])
                    if heading.endswith("*") and len(words) == 1:
                        open_ended.update(words, _WORD.findall(heading))
                    both = {own.get(words), section} in ({_HISTORY, _IMPRESSION}, {_BY_POSITION, section})
                    own[words] = _BY_POSITION if both else section
            self._sections |= own
            if any(language is each for each in languages):
                self._own.update(own)
        self._open_ended = re.compile(rf"\W{{0,9}}+({'|'.join(sorted(open_ended))})\b", re.IGNORECASE)
        last_words = {words[-1] for words in self._sections if words}
        self._may_close = remembered(lambda chunk: last_words.issuperset(map(fold, _WORD.findall(chunk)[-1:])))

    def cut(self, sentence: str) -> list[tuple[int, int, int | None]]:
        """The stretches of a sentence, each with the section that it heads or None. Headings may run on."""
        stretches: list[tuple[int, int, int | None]] = []
        start = searched = 0
        for mark in _HEADING_MARK.finditer(sentence):
            found = self._ending_at(sentence, max(searched, mark.start() - _LONGEST_HEADING), mark.start())
            if not (found or searched) and (aside := _ASIDE.search(sentence[: min(mark.start(), _LONGEST_HEADING)])):
                found = self._ending_at(sentence, 0, aside.start())  # "Conclusion (after further images):"
            searched = mark.end()
            if found and _is_in_brackets(sentence, found[0]):
                continue  # "score 2 (prior: 5)"
            lead = len(_WORD.findall(sentence, max(start, found[0] - _LONGEST_HEADING), found[0])) if found else 0
            if found and found[1] == _FINDINGS and not start and 0 < lead <= 2:
                continue  # "Other findings:" and "Bone findings:" are labels within a section
            if found and (
                not lead
                or (mark[0] == ":" and self._may_run_on(sentence[start : found[0]], sentence[found[0] : mark.start()]))
            ):
                stretches += [(start, found[0], None), (found[0], mark.end(), found[1])]
                start = mark.end()
        if not stretches and len(sentence) < _LONGEST_HEADING:
            found = self._ending_at(sentence, 0, len(sentence))
            if found and not _WORD.search(sentence, 0, found[0]):
                return [(0, len(sentence), found[1])]
        if not stretches and (first := self._open_ended.match(sentence)):
            return [(0, first.end(), self._sections[fold(first[1]),]), (first.end(), len(sentence), None)]
        return [*stretches, (start, len(sentence), None)]

    def _may_run_on(self, before: str, heading: str) -> bool:
        """In a sentence, another language's heading is a plain word, as is one after an article: "for this reason:"."""
        words = tuple(map(fold, _WORD.findall(heading)))
        led = not self._dangling.isdisjoint(map(fold, before.split()[-1:]))
        return words in self._own and not (led and self._sections[words] < _BODY)

    def _ending_at(self, sentence: str, start: int, end: int) -> tuple[int, int] | None:
        """Start and section of the longest heading among the last words of a stretch."""
        chunks = sentence[start:end].rsplit(None, 1)
        if not chunks or not self._may_close(chunks[-1]):
            return None
        folded = tuple(map(fold, _WORD.findall(sentence, start, end)))
        for first, word in enumerate(_WORD.finditer(sentence, start, end)):
            if (section := self._sections.get(folded[first:])) is not None:
                return word.start(), section
        return None


def _is_in_brackets(sentence: str, position: int) -> bool:
    before = sentence[max(0, position - _LONGEST_HEADING) : position]
    return before.rfind("(") > before.rfind(")") and ")" in sentence[position : position + _LONGEST_HEADING]


def assign_sections(pieces: list[Piece], text: str, ran_out: Callable[[int], bool]) -> list[int]:
    """Each piece's section.

    A history or technique section runs to the next heading only where a findings heading follows. Otherwise the
    findings start without one, and would be swallowed.
    """
    heads = [(index, _section(pieces, index)) for index, piece in enumerate(pieces) if piece[3] is not None]
    if _ADDENDUM in map(_SECTION, heads):
        _keep_addenda_whole(heads)
    sections = [_BODY] * len(pieces)
    preamble = _referral_end(pieces, heads)
    sections[:preamble] = [_HISTORY if index or "?" in pieces[0][2] else _TITLE for index in range(preamble)]
    last_findings = max([index for index, section in heads if section == _FINDINGS], default=-1)
    if _only_concludes(last_findings, heads, len(pieces)):
        last_findings = -1
    reporting = _BODY
    for (head, section), (stop, _) in zip(heads, [*heads[1:], (len(pieces), _BODY)], strict=False):
        reporting = section if section >= _BODY else reporting
        end = stop
        if section < _BODY and head > last_findings and stop - head > 1:
            end = _end_of_aside(pieces, head, stop, text, ran_out)
        sections[head:stop] = [section] * (end - head) + [reporting] * (stop - end)
    return sections


def _only_concludes(head: int, heads: list[tuple[int, int]], count: int) -> bool:
    """Whether a findings heading closes a report whose findings had none: "Interpretation:", "Result:"."""
    if head <= 2 * _LONGEST_PREAMBLE or any(index > head and section == _IMPRESSION for index, section in heads):
        return False
    return head - max([index for index, _ in heads if index < head], default=0) > max(
        count - head, 2 * _LONGEST_PREAMBLE - 2
    )


def _keep_addenda_whole(heads: list[tuple[int, int]]) -> None:
    """An addendum may have its own findings and impression. Above the report, it has only what follows at once."""
    reported = False
    for number, (index, section) in enumerate(heads):
        if section in (_FINDINGS, _IMPRESSION):
            last, within = heads[number - 1] if number else (0, _BODY)
            if within == _ADDENDUM and (reported or index == last + 1):
                heads[number] = (index, _ADDENDUM)
            else:
                reported = True


def _asks(sentence: str) -> bool:
    return (
        sentence.startswith(("?", "¿")) or sentence.rstrip(".").endswith("?") or bool(_GREEK_QUESTION.search(sentence))
    )


def _section(pieces: list[Piece], index: int) -> int:
    section = pieces[index][3] or 0
    if section != _BY_POSITION:
        return section
    later = pieces[index : 3 * _LONGEST_PREAMBLE]
    opens = len(pieces) - index > 2 + _LONGEST_PREAMBLE or any(piece[3] == _FINDINGS for piece in later)
    return _HISTORY if index <= _LONGEST_PREAMBLE and opens else _IMPRESSION


def _referral_end(pieces: list[Piece], heads: list[tuple[int, int]]) -> int:
    """How many pieces at the top are a referral with no heading: they end in a question, or the findings follow."""
    first = heads[0][0] if heads else len(pieces)
    reporting = [index for index, section in heads if section >= _BODY]
    if first <= _LONGEST_PREAMBLE and any(pieces[index][3] == _FINDINGS for index in reporting):
        return first
    if len(pieces) <= 2 * _LONGEST_PREAMBLE - 2:
        return 0
    top = range(min(first, _LONGEST_PREAMBLE - 1))
    return max(
        [index + 1 for index in top if _asks(pieces[index][2]) and pieces[index][1] < _LONGEST_REFERRAL], default=0
    )


def _end_of_aside(pieces: list[Piece], head: int, stop: int, text: str, ran_out: Callable[[int], bool]) -> int:
    block = pieces[head + 1][4] != SAME_LINE
    if block and (left_out := text[pieces[head][1] : pieces[head + 1][0]].splitlines()) and left_out[0].strip():
        return head + 1  # its own line holds a date or a blank, and no word
    rest = range(head + 2, stop)
    blank = next((index for index in rest if pieces[index][4] == BLANK_LINE), None)
    if pieces[head][3] == Section.ADVICE or (block and blank and blank - head <= 4):
        return blank or stop
    for index in rest:
        start, _, sentence, _, gap = pieces[index]
        before = pieces[index - 1][1]
        listed = BULLET.match(text[before:start].lstrip())
        if (
            gap == BLANK_LINE
            or (listed and gap == NEW_LINE and not (block or _asks(sentence)))
            or ":" in sentence
            or "..." in sentence
        ):
            return index
        # A line may have ended with a sentence by chance, but then the paragraph ends soon or is long already.
        last = len(sentence) < _LONGEST_AFTERTHOUGHT and (index + 1 == len(pieces) or pieces[index + 1][4] != SAME_LINE)
        by_chance = (last or index - head >= _LONGEST_PREAMBLE) and ran_out(before)
        if gap == NEW_LINE and not (listed or _asks(sentence) or by_chance):
            return index
    if stop < len(pieces) and (pieces[stop][4] != SAME_LINE or stop - head <= 3) and stop - head <= 6:
        return stop
    return next((index for index in rest if not _asks(pieces[index][2])), stop)

"""Where sentences end, by one language's abbreviations and by the layout of the report."""

import re
from collections.abc import Callable, Iterator

from data_contracts.language import Language
from labeling_functions.line_breaks import BREAKS, LineBreaks
from labeling_functions.sections import BLANK_LINE, NEW_LINE, SAME_LINE
from labeling_functions.words import LETTER, fold, folded_words, remembered

_MARKS = '•·\u0387"'  # bullets within a line, and the Greek raised dot
_BOUNDARY = re.compile(
    rf'[.!?{_MARKS}{BREAKS}](?:(?<=[.!?])(?!\d)[.!?]*["”]?|(?<=\s")(?=\s)|(?<=[·\u0387])(?!\d)|(?<=[•{BREAKS}]))\s*'
)
_BREAK = re.compile(f"\r\n|[{BREAKS}]")
_RUN_ON = re.compile(rf"{LETTER}{{2}}\.{LETTER}{{2}}|[\d)]\.{LETTER}{{2}}")
_WORD = re.compile(f"{LETTER}+")
_ONE_WORD = re.compile(rf"({LETTER}+)\s*(?:[.,;]|$)")
_INITIALS = re.compile(rf"(?<!{LETTER}){LETTER}\.(?:\s?{LETTER}\.)+")
_QUERIED = re.compile(r"(?:[^\s.,;?]+\s*){1,5}+(?:[.,;?]|$)")
_AFTER_NUMBER = re.compile(r"(?:\d|\b[iv]+)[.°]?\s*\w+$", re.IGNORECASE)
_ORDINAL = re.compile(r"\d|(?<![a-z])[iv]{1,3}")
_RANGE = re.compile("[-–/]")
_CAPITAL_LABEL = re.compile(r"[A-Z]{3,20}:")
_LAST_OF_PHRASE = re.compile(rf"[^.,;:()]{{0,80}}?({LETTER}+)\s*(?:[.,;]|$)")
_UP_TO_MARK = re.compile(r"[^.,;:()]*")
_LONGEST_ABBREVIATION = 12
_LONGEST_LABEL = 60
_LONGEST_CLAUSE = 120
_SHORT_WORD = 3
_PLAIN_STOPS = frozenset((". ", ".  ", ".\n", ". \n", ".\r\n", ".\n\n"))


class Sentences:
    """`is_heading` says whether a line is a section heading, which never runs on into the next."""

    def __init__(self, languages: list[Language], is_heading: Callable[[str], bool]) -> None:
        self._is_heading = is_heading
        self._abbreviations = {fold(word).rstrip(".") for language in languages for word in language.abbreviations}
        self._after_ordinals = tuple(fold(word) for language in languages for word in language.after_ordinals)
        # "o.B." is a verdict, and unlike "A.C.L." it ends its sentence.
        verdicts = [_WORD.findall(phrase) for language in languages for phrase in language.words.get("normal", ())]
        self._closing = {fold("".join(words)) for words in verdicts if all(len(word) == 1 for word in words)}
        self._normal = tuple(fold(words[0]) for words in verdicts if len(words) == 1 and len(words[0]) > _SHORT_WORD)
        # Short words for grades and units take a full stop, also at the end of a sentence. "mm" and "cm" never do.
        measures = (
            word for data in languages for kind in ("grade_word", "mm", "cm") for word in data.words.get(kind, ())
        )
        short = {fold(word).rstrip(".") for word in measures if len(word.rstrip(".")) <= _SHORT_WORD}
        self._measures = short - {"mm", "cm"}
        verbs = [
            fold(choice)
            for data in languages
            for phrase in (*data.words.get("verb", ()), *data.cues.get("negation", {}).get("before", ()))
            if len(needed := [word for word in phrase.split() if word[0] != "("]) == 1
            for choice in needed[0].split("|")
        ]
        self._verbs, self._verb_stems = set(verbs), tuple(verb[:-1] for verb in verbs if verb[-1] == "*")
        # So does "bds." for both sides.
        self._sides = {fold(word).rstrip(".") for data in languages for word in data.words.get("bilateral", ())}
        # Most sentences end in a long word that is no abbreviation, and need no closer look.
        self._is_plain = remembered(
            lambda word: word.isalpha() and len(fold(word)) > _SHORT_WORD and fold(word) not in self._abbreviations
        )

    def find(self, text: str, lines: LineBreaks) -> Iterator[tuple[int, int, int]]:
        """Start, end, and the kind of gap before each sentence."""
        start, gap = 0, BLANK_LINE
        for match in _BOUNDARY.finditer(text):
            mark, (end, following) = match[0], match.span()
            next_gap = _gap(mark)
            if mark[0] in BREAKS:
                while end > start and text[end - 1].isspace():
                    end -= 1
                label = _CAPITAL_LABEL.match(text, following)
                wrapped = next_gap == NEW_LINE and not (label and self._is_heading(label[0])) and lines.is_wrap(end)
                apart = end - start < _LONGEST_LABEL and (gap != SAME_LINE or text[end - 1] == ":")
                if wrapped and not (apart and self._is_heading(text[start:end])):
                    continue
            elif mark in _PLAIN_STOPS and self._is_plain(text[text.rfind(" ", start, end) + 1 or start : end]):
                end += 1
            elif mark[0] not in _MARKS:
                if next_gap < BLANK_LINE and not self._ends_sentence(text, start, match, next_gap, lines):
                    continue
                end += len(mark.rstrip())
            yield start, end, gap
            start, gap = following, next_gap
        yield start, len(text), gap

    def _calls_normal(self, text: str, start: int) -> bool:
        """Whether a phrase ends in a verdict of normal, and so cannot go on about a graded finding."""
        last = _LAST_OF_PHRASE.match(text, start, start + 2 * _LONGEST_LABEL)
        return bool(last and fold(last[1]).startswith(self._normal))

    def _has_verb(self, stretch: str) -> bool:
        return any(word in self._verbs or word.startswith(self._verb_stems) for word in folded_words(stretch))

    def _opens_clause(self, text: str, start: int) -> bool:
        """Whether the words up to the next mark have a verb or a denial of their own."""
        return self._has_verb(_UP_TO_MARK.match(text, start, start + _LONGEST_CLAUSE)[0])  # type: ignore[index]

    def _ends_sentence(self, text: str, start: int, mark: re.Match[str], gap: int, lines: LineBreaks) -> bool:
        at, following = mark.span()
        spaced = following == len(text) or text[following - 1].isspace()
        if text[at] != ".":
            if at > start and text[at - 1].isspace():  # French sets a space there, and English writes "? tear"
                opens = (gap == SAME_LINE and not lines.spaces_marks) or text[max(0, at - 2)] == ","
                return spaced and not (opens and _QUERIED.match(text, following))
            return spaced and at > start  # "(tear?)" goes on
        if text.startswith("...", at) and (at - start < _LONGEST_LABEL or text[at - 1].isspace()):  # dot leaders
            return False
        if not spaced and not _RUN_ON.search(text, max(0, at - 2), at + 3):
            return False
        if text.startswith(("(-)", "(+)"), following) and gap == SAME_LINE:  # "Eff. (-)"
            return False
        if gap == NEW_LINE and lines.ends_early(at + 1):
            return True
        lead = text[max(0, at - _LONGEST_ABBREVIATION) : at]
        word = fold(lead.rsplit(None, 1)[-1].lstrip("(")) if lead.strip() else ""
        if (
            word.lstrip("0123456789") in self._measures
            and _AFTER_NUMBER.search(lead)
            and not text[following : following + 1].isdecimal()
        ):
            if self._has_verb(text[max(start, at - _LONGEST_CLAUSE) : at]) and self._opens_clause(text, following):
                return True
            return not lines.goes_on(at + 1, following) or self._calls_normal(text, following)
        if word in self._abbreviations:
            return False
        if len(word) <= _SHORT_WORD and word in self._sides:
            verdict = _ONE_WORD.match(text, following)  # "cartilage bds. intact."
            return not (lines.goes_on(at + 1, following) or (verdict and fold(verdict[1]).startswith(self._normal)))
        ordinal = word[-1:].isdecimal() or _ORDINAL.fullmatch(_RANGE.split(word)[-1])
        if len(word) > _SHORT_WORD and not ordinal and word[-2] != ".":
            return True
        for match in _INITIALS.finditer(text, max(0, at - 8), at + 4):
            if match.start() < at < match.end():
                closes = any(fold("".join(_WORD.findall(match[0])[-n:])) in self._closing for n in (2, 3))
                return closes and at + 1 == match.end()
        return not (ordinal and fold(text[following : following + 16]).startswith(self._after_ordinals))


@remembered
def _gap(mark: str) -> int:
    return min(len(_BREAK.findall(mark)), BLANK_LINE)

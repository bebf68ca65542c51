"""The assertion status of any span, by the same cues and scopes that the packs use."""

import re
from bisect import bisect_left, bisect_right
from functools import cache
from typing import Literal, NamedTuple

from data_contracts.errors import FactoryError
from data_contracts.states import Section
from labeling_functions.catalog import load_language, shipped_languages
from labeling_functions.identification import Identifier
from labeling_functions.lexicon import Hit, Lexicon, Meaning, Sentence
from labeling_functions.markup import without_markup
from labeling_functions.narrative import NarrativeWords, with_background_cues
from labeling_functions.scopes import Governing, governing_cues
from labeling_functions.segments import UNKNOWN, segments_of
from labeling_functions.statements import Splitter

_SPAN = Meaning(findings=("span",))
_DENYING = {"negation", "resolved"}
_HEDGING = {"query", "hedge", "probable", "differential", "compatible"}
_PAST = {"history", "surgery", "old", "prior", "family"}
_CONTEXT_CHARACTERS = 600  # no cue reaches so far, and the many spans of an endless sentence stay linear


class CueSpan(NamedTuple):
    """A cue's class, and its character offsets in the text."""

    kind: str
    start: int
    end: int


class Assessment(NamedTuple):
    """`state` is how firmly the span is asserted. The three flags say when, and of whom."""

    state: Literal["present", "absent", "uncertain"]
    historical: bool
    hypothetical: bool
    family: bool
    cues: tuple[CueSpan, ...]
    language: str


def assess(text: str, start: int, end: int, language: str | None = None) -> Assessment:
    """Whether `text[start:end]` is present, absent or uncertain, and whether it is named as past."""
    return Document(text, language).assess(start, end)


class Document:
    """A text that is identified and split once, for any number of its spans."""

    def __init__(self, text: str, language: str | None = None) -> None:
        if not isinstance(text, str):
            raise FactoryError(f"The text must be a string, and is of type {type(text).__name__}.")
        self._text = text = without_markup(text)
        self.language = re.split("[-_]", language.lower())[0] if language else _identify(text)
        self._lexicon, splitter, self._narrative = _tools(self.language)
        self._statements = splitter.split(text)
        self._heading_cues = self._cues_of_headings()

    def assess(self, start: int, end: int) -> Assessment:
        if not 0 <= start < end <= len(self._text):
            raise FactoryError(
                f"The span {start}:{end} is empty or lies outside a text of {len(self._text)} characters. "
                "Give character offsets, as in text[start:end]."
            )
        first = bisect_right(self._statements, start, key=lambda statement: statement.end)
        stop = bisect_left(self._statements, end, key=lambda statement: statement.start)
        cues: list[CueSpan] = []
        if first < stop:
            low = max(self._statements[first].start, start - _CONTEXT_CHARACTERS)
            high = min(self._statements[stop - 1].end, end + _CONTEXT_CHARACTERS)
            sentence = Sentence(self._text[low:high], self._lexicon)
            found = self._cues_of_span(sentence, start - low, end - low, self._statements[first].section)
            cues = self._heading_cues[first] + [_located(sentence, cue, low) for cue in found]
        return _verdict(cues, self.language)

    def _cues_of_span(self, sentence: Sentence, start: int, end: int, section: int) -> list[Governing]:
        positions = range(len(sentence.words))
        first = bisect_right(positions, start, key=lambda position: sentence.span(position, position + 1)[1])
        stop = bisect_left(positions, end, key=lambda position: sentence.span(position, position + 1)[0])
        if first >= stop:
            return []
        own = _own_cues(sentence, first, stop, start, end)
        cues = [
            cue
            for cue in _cues_around(sentence, first, stop)
            if not (cue.kind == "negation" and self._narrative.is_beyond(sentence, cue, first))
        ]
        if section <= Section.BODY and not cues:
            cues = self._narrative.standing_diagnosis(sentence, first, stop)
        return cues + own

    def _cues_of_headings(self) -> list[list[CueSpan]]:
        """For each statement, the cues in its heading: "Past medical history" has one, and "Indication" none."""
        found: list[list[CueSpan]] = []
        cues: list[CueSpan] = []
        last_end = 0
        for statement in self._statements:
            if statement.section != Section.HISTORY:
                cues = []
            elif statement.fresh and (gap := Sentence(self._text[last_end : statement.start], self._lexicon)).words:
                named = [Governing(cue.kind, start, end) for start, end, meaning in gap.hits for cue in meaning.cues]
                cues = [_located(gap, cue, last_end) for cue in named if cue.kind in _PAST]
            found.append(cues)
            last_end = statement.end
        return found


@cache
def _tools(code: str) -> tuple[Lexicon, Splitter, NarrativeWords]:
    language = load_language(code)
    lexicon = Lexicon(code, with_background_cues(language))
    return lexicon, Splitter([language]), NarrativeWords(language.narrative, lexicon)


@cache
def _identifier() -> Identifier:
    codes = sorted(shipped_languages(), key=lambda code: code != "en")
    return Identifier({code: load_language(code) for code in codes}, {code: _tools(code)[0] for code in codes})


def _identify(text: str) -> str:
    identity = _identifier().of_report(text)
    if identity.foreign:
        raise FactoryError(f"The text seems to be in '{identity.foreign}'. If it is not, pass `language`.")
    return identity.languages[0]


def _located(sentence: Sentence, cue: Governing, offset: int) -> CueSpan:
    start, end = sentence.span(cue.start, cue.end)
    return CueSpan(cue.kind, offset + start, offset + end)


def _verdict(cues: list[CueSpan], language: str) -> Assessment:
    kinds = {cue.kind for cue in cues}
    if "persists" in kinds:
        kinds.discard("prior")
    if "conditional" in kinds:  # "if pain or fever" offers no alternative diagnoses
        kinds.discard("differential")
    state: Literal["present", "absent", "uncertain"] = "uncertain" if kinds & _HEDGING else "present"
    if kinds & _DENYING:
        state = "uncertain" if {"negation", "qualified"} <= kinds else "absent"
    return Assessment(state, bool(kinds & _PAST), "conditional" in kinds, "family" in kinds, tuple(cues), language)


def _own_cues(sentence: Sentence, first: int, stop: int, start: int, end: int) -> list[Governing]:
    """The cues among the span's own words, `first` to `stop`. `start` and `end` are its characters."""
    low, high = sentence.span(first, stop)
    own: list[Governing] = []
    for hit in [hit for hit in sentence.hits if first <= hit[0] and hit[1] <= stop]:
        for cue in hit[2].cues:
            # "febrile" in "afebrile", or "Erguss" in "ergussfrei": the cue is in the span's word, outside the span.
            if (cue.inside or cue.forward == "prefix" or cue.backward == "suffix") and (low < start or end < high):
                own.append(Governing(cue.kind, hit[0], hit[1]))
            elif hit[0] == first and hit[1] < stop and cue.forward in ("before", "opening"):
                own.append(Governing(cue.kind, hit[0], hit[1]))  # the span takes in its cue: "possible pneumonia"
            elif hit[2].joint == "or" and cue.kind == "negation":
                own.append(Governing(cue.kind, hit[0], hit[1]))  # "dolor cervical ni lumbar"
    return own


def _cues_around(sentence: Sentence, first: int, stop: int) -> list[Governing]:
    """Reads the sentence with the words from `first` to `stop` as its one known finding."""
    sentence.hits = [
        *_with_unknown_findings(sentence, 0, first),
        (first, stop, _SPAN),
        *_with_unknown_findings(sentence, stop, len(sentence.words)),
    ]
    return governing_cues(sentence, segments_of(sentence, sentence.lexicon)).get(first, [])


def _with_unknown_findings(sentence: Sentence, start: int, stop: int) -> list[Hit]:
    """The hits on one side of the span. They are matched anew, since a phrase may have run into the span."""
    matched = sentence.lexicon.matcher.find(sentence.words[start:stop])
    hits = [(start + first, start + end, meaning) for first, end, meaning in matched]
    covered = {position for first, end, meaning in hits for position in range(first, end) if not _is_filler(meaning)}
    hits = [hit for hit in hits if hit[0] in covered]
    hits += [(at, at + 1, UNKNOWN) for at in range(start, stop) if at not in covered and sentence.is_content(at)]
    return sorted(hits, key=lambda hit: hit[0])


def _is_filler(meaning: Meaning) -> bool:
    return "ignore" in meaning.signals and not (meaning.cues or meaning.joint)

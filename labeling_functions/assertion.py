"""The assertion status of any span, by the same cues and scopes that the packs use."""

from functools import cache
from typing import Literal, NamedTuple

from data_contracts.errors import FactoryError
from data_contracts.states import Section
from labeling_functions.catalog import load_language, shipped_languages
from labeling_functions.identification import Identifier
from labeling_functions.lexicon import Lexicon, Meaning, Sentence
from labeling_functions.scopes import governing_cues
from labeling_functions.segments import segments_of
from labeling_functions.statements import Splitter

_SPAN = Meaning(findings=("span",))
_DENYING = {"negation", "resolved"}
_HEDGING = {"query", "hedge", "probable", "differential", "compatible"}
_PAST = {"history", "surgery", "old", "prior"}


class CueSpan(NamedTuple):
    kind: str
    start: int
    end: int


class Assessment(NamedTuple):
    state: Literal["present", "absent", "uncertain"]
    historical: bool
    cues: tuple[CueSpan, ...]
    language: str


@cache
def _tools(code: str) -> tuple[Lexicon, Splitter]:
    language = load_language(code)
    return Lexicon(code, language), Splitter([language])


@cache
def _identifier() -> Identifier:
    codes = sorted(shipped_languages(), key=lambda code: code != "en")
    return Identifier({code: load_language(code) for code in codes}, {code: _tools(code)[0] for code in codes})


def assess(text: str, start: int, end: int, language: str | None = None) -> Assessment:
    """Whether `text[start:end]` is present, absent or uncertain, and whether it is named as past."""
    if not 0 <= start < end <= len(text):
        raise FactoryError(f"The span {start}:{end} is empty or lies outside a text of {len(text)} characters.")
    if language is None:
        identity = _identifier().of_report(text)
        if identity.foreign:
            raise FactoryError(f"The text seems to be in '{identity.foreign}'. If it is not, pass `language`.")
        language = identity.languages[0]
    lexicon, splitter = _tools(language)
    statements = [statement for statement in splitter.split(text) if statement.end > start and statement.start < end]
    if not statements:
        return Assessment("present", False, (), language)
    offset = statements[0].start
    sentence = Sentence(text[offset : statements[-1].end], lexicon)
    spans = [sentence.span(position, position + 1) for position in range(len(sentence.words))]
    inside = [position for position, span in enumerate(spans) if span[1] > start - offset and span[0] < end - offset]
    cues: list[CueSpan] = []
    if inside:
        first, last = inside[0], inside[-1] + 1
        outside = [hit for hit in sentence.hits if hit[1] <= first or hit[0] >= last]
        sentence.hits = sorted([*outside, (first, last, _SPAN)], key=lambda hit: hit[0])
        for cue in governing_cues(sentence, segments_of(sentence, lexicon)).get(first, ()):
            cue_start, cue_end = sentence.span(cue.start, cue.end)
            cues.append(CueSpan(cue.kind, offset + cue_start, offset + cue_end))
    kinds = {cue.kind for cue in cues}
    historical = bool(kinds & _PAST) or statements[0].section == Section.HISTORY
    if kinds & _DENYING:
        return Assessment("absent", historical, tuple(cues), language)
    return Assessment("uncertain" if kinds & _HEDGING else "present", historical, tuple(cues), language)

"""Reading whole reports with one pack: statements in, rule votes out. Each distinct statement is parsed once."""

from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from data_contracts.states import Section
from labeling_functions.anatomy import Anatomy, Places
from labeling_functions.catalog import LoadedPack
from labeling_functions.identification import Identifier
from labeling_functions.lexicon import Lexicon
from labeling_functions.linking import Surroundings
from labeling_functions.ordinals import Ordinals
from labeling_functions.outline import Outline
from labeling_functions.parsing import Parse, Parser
from labeling_functions.relations import Relations
from labeling_functions.rules import Cast, Rules
from labeling_functions.statements import AFTER_HISTORY, Splitter

CACHED_STATEMENTS = 100_000
_TITLE_STATEMENTS = 4
_NO_CAUSES: frozenset[str] = frozenset()
_NAME = itemgetter(0)
_NO_CUE = (-1, -1)
_BODY = int(Section.BODY)
_NOT_ABOUT_THIS_EXAM = (int(Section.HISTORY), int(Section.COMPARISON))

# A statement's text and language, its outer and its own heading, and the verdict of its list.
_Key = tuple[str, str, Places, Places, str | None]


class Reading:
    """All that a statement gives. Equal statements in equal surroundings share one object.

    `if_answered` replaces a bare "Effusion" that turns out to head a line about the same target.
    """

    __slots__ = (
        "casts",
        "causes",
        "elsewhere",
        "heading",
        "if_answered",
        "own_line",
        "parsed",
        "places",
        "said",
        "speaks",
        "topic",
        "verdict",
    )

    def __init__(self, parsed: Parse, casts: list[Cast]) -> None:
        self.casts = casts
        self.places = parsed.places
        self.topic = parsed.topic
        self.causes = parsed.causes
        self.elsewhere = False  # whether it names another examination
        self.said = parsed.said
        self.heading = parsed.heading
        self.own_line = parsed.own_line
        self.verdict = parsed.verdict
        self.if_answered: Reading | None = None
        self.parsed: Parse | None = None  # kept only for ordinal targets
        self.speaks = parsed.speaks


class Exam(NamedTuple):
    """What a report is about: the side that was examined (a bit mask), and why a person should look at it."""

    side: int = 0
    flag: str | None = None


class Reader:
    def __init__(self, pack: LoadedPack) -> None:
        self.pack = pack
        self.lexicons = {code: Lexicon(code, language, pack.spec) for code, language in pack.languages.items()}
        self.splitters = {code: Splitter([own], pack.languages.values()) for code, own in pack.languages.items()}
        self.identifier = Identifier(pack.languages, self.lexicons)
        self.anatomy = Anatomy(pack.spec)
        self.rules = Rules(pack.spec, self.anatomy)
        self._relations = Relations(pack.spec, self.anatomy)
        self._parsers = {
            code: Parser(own, self._relations, self.rules.interests) for code, own in self.lexicons.items()
        }
        ordinal = any(target.scale for target in pack.spec.published.values())
        self._ordinals = Ordinals(pack.spec, self.rules, self.lexicons) if ordinal else None
        self._other_exams = frozenset(pack.spec.other_exams)
        self._readings: dict[tuple, Reading] = {}

    def parse(self, text: str, language: str, around: Surroundings) -> Parse:
        return self._parsers[language].parse(text, around)

    def read(self, statements: list[tuple[str, str, int]]) -> list[Reading]:
        """Takes the text, language and `fresh` of statements in order, and lends each its headings' anatomy."""
        readings: list[Reading] = []
        known, outline = self._readings, Outline(self._relations)
        topic: Places = ()
        causes, said = _NO_CAUSES, None
        for text, language, fresh in statements:
            if fresh == AFTER_HISTORY:  # a terse line of the history is no heading for the findings
                outline = Outline(self._relations)
            if fresh and outline.new_paragraph(labelled=":" in text):
                topic, causes, said = (), _NO_CAUSES, None
            key = (text, language, outline.outer, outline.heading, outline.verdict)
            reading = known.get(key) or known.get((key, topic, causes, said)) or self._read(key, topic, causes, said)
            if readings and readings[-1].if_answered and not fresh and _share_target(readings[-1], reading):
                readings[-1] = readings[-1].if_answered
            readings.append(reading)
            topic, causes, said = reading.topic, reading.causes, reading.said
            outline.awaits_text, outline.verdict = False, reading.verdict
            if reading.heading is not None:
                outline.enter(reading.heading, reading.own_line, reading.speaks)
                topic = self._relations.nested(topic, outline.heading)
        return self._ordinals.revise(statements, readings) if self._ordinals else readings

    def _read(self, key: _Key, topic: Places, causes: frozenset[str], said: str | None) -> Reading:
        text, language, outer, heading, verdict = key
        around = Surroundings(outer, heading, topic, causes, said, verdict)
        parsed = self.parse(text, language, around)
        span, casts = parsed.sentence.span, []
        for mention, start, end, cues in parsed.mentions:
            for vote in self.rules.votes(mention):
                cue_span = _NO_CUE
                for cue in cues:
                    if cue.kind == vote.cue:
                        cue_span = span(cue.start, cue.end)
                        break
                casts.append(Cast(vote, *span(start, end), *cue_span))
        reading = Reading(parsed, list(dict.fromkeys(casts)) if len(casts) > 1 else casts)
        reading.elsewhere = not self._other_exams.isdisjoint(map(_NAME, parsed.places))
        if self._ordinals:  # they settle labels and answers themselves
            reading.parsed = parsed
        elif casts and parsed.may_be_label:
            reading.if_answered = Reading(parsed, [])
        if len(self._readings) >= CACHED_STATEMENTS:
            self._readings.clear()
        self._readings[(key, topic, causes, said) if around.used_topic else key] = reading
        return reading

    def exam(self, readings: list[Reading], sections: list[int]) -> Exam:
        spec = self.pack.spec
        spoken = any(reading.speaks and section >= _BODY for reading, section in zip(readings, sections, strict=True))
        flag = None if spoken else "no_findings"
        if not spec.examined and not any(reading.elsewhere for reading in readings[: 2 * _TITLE_STATEMENTS]):
            return Exam(0, flag)
        about = [r for r, section in zip(readings, sections, strict=True) if section not in _NOT_ABOUT_THIS_EXAM]
        titles = [r for r in about[:_TITLE_STATEMENTS] if r.heading is not None or not r.speaks]
        examined = [tuple([place for place in r.places if place.name and place.name == spec.examined]) for r in titles]
        if any(examined):
            sides = next(
                (found for places in examined if (found := self.anatomy.concepts(places)[0] & {"left", "right"})), ()
            )
            return Exam(("left" in sides) + 2 * ("right" in sides), flag)
        if any(title.elsewhere for title in titles):
            own = [*spec.own_exam, *filter(None, [spec.examined])]
            if not any(self.anatomy.lies_in(place, own) for reading in about for place in reading.places):
                return Exam(0, "other_exam")
        return Exam(0, flag)


def _share_target(first: Reading, second: Reading) -> bool:
    return {cast.vote.target for cast in first.casts} <= {cast.vote.target for cast in second.casts}


@lru_cache(maxsize=8)
def reader_for(pack: LoadedPack) -> Reader:
    return Reader(pack)

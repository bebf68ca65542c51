"""Reading whole reports with one pack: statements in, rule votes out. Each distinct statement is parsed once."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from data_contracts.states import Section
from labeling_functions.anatomy import Anatomy, Places
from labeling_functions.catalog import LoadedPack
from labeling_functions.identification import Identifier
from labeling_functions.lexicon import Lexicon
from labeling_functions.linking import Surroundings
from labeling_functions.parsing import Parse, parse
from labeling_functions.rules import Rules, Vote
from labeling_functions.statements import Splitter

CACHED_STATEMENTS = 100_000
_TITLE_STATEMENTS = 4
_BODY = int(Section.BODY)
_NOT_ABOUT_THIS_EXAM = (int(Section.HISTORY), int(Section.COMPARISON))


class Cast(NamedTuple):
    """A vote with its offsets in the statement. A vote without a cue has -1 for the cue's."""

    vote: Vote
    mention_start: int
    mention_end: int
    cue_start: int
    cue_end: int


class Reading:
    """All that a statement gives. Equal statements share one object."""

    __slots__ = ("casts", "heading", "is_region", "own_line", "places", "speaks", "topic")

    def __init__(self, parsed: Parse, casts: list[Cast], is_region: bool) -> None:
        self.casts = casts
        self.places = parsed.places
        self.topic = parsed.topic
        self.heading = parsed.heading
        self.own_line = parsed.own_line
        self.speaks = bool(parsed.mentions)
        self.is_region = is_region


class Exam(NamedTuple):
    """What a report is about: the side that was examined (a bit mask), and why a person should look at it."""

    side: int = 0
    flag: str | None = None


class Reader:
    def __init__(self, pack: LoadedPack) -> None:
        self.pack = pack
        self.lexicons = {code: Lexicon(code, language, pack.spec) for code, language in pack.languages.items()}
        self.splitter = Splitter(pack.languages.values())
        self.identifier = Identifier(pack.languages, self.lexicons)
        self.anatomy = Anatomy(pack.spec)
        self.rules = Rules(pack.spec, self.anatomy)
        self._readings: dict[tuple, Reading] = {}

    def parse(self, text: str, language: str, around: Surroundings) -> Parse:
        return parse(text, around, self.lexicons[language], self.anatomy, self.rules.interests)

    def read(self, statements: Iterable[tuple[str, str, bool]]) -> list[Reading]:
        """Takes the text, language and `fresh` of statements in order, and lends each its headings' anatomy."""
        known, readings = self._readings, []
        region: Places = ()
        heading: Places = ()
        topic: Places = ()
        region_has_line = open_heading = False
        for text, language, fresh in statements:
            if fresh and not open_heading:
                region, heading, topic = region if ":" in text and region_has_line else (), (), ()
            reading = known.get((text, language))
            if reading is None:
                own = () if ":" in text else heading
                reading = known.get((text, language, region, own, topic)) or self._read(
                    text, language, region, own, topic
                )
            readings.append(reading)
            topic, open_heading = reading.topic, False
            if reading.heading is not None:
                heading = self.anatomy.narrow(reading.heading, region)
                if reading.is_region and heading == reading.heading:
                    region, region_has_line = heading, reading.own_line
                elif heading == reading.heading and (reading.own_line or not region_has_line):
                    region = ()
                topic, open_heading = self.anatomy.narrow(topic, heading), reading.own_line and not reading.speaks
        return readings

    def _read(self, text: str, language: str, region: Places, heading: Places, topic: Places) -> Reading:
        around = Surroundings(region, heading, topic)
        parsed = self.parse(text, language, around)
        span, casts = parsed.sentence.span, []
        for mention, start, end, cues in parsed.mentions:
            for vote in self.rules.votes(mention):
                cue = next((span(cue.start, cue.end) for cue in cues if cue.kind == vote.cue), (-1, -1))
                casts.append(Cast(vote, *span(start, end), *cue))
        is_region = any(place.name in self.anatomy.regions for place in parsed.heading or ())
        reading = Reading(parsed, list(dict.fromkeys(casts)) if len(casts) > 1 else casts, is_region)
        if len(self._readings) >= CACHED_STATEMENTS:
            self._readings.clear()
        self._readings[(text, language, region, heading, topic) if around.used else (text, language)] = reading
        return reading

    def exam(self, readings: list[Reading], sections: list[int]) -> Exam:
        spec = self.pack.spec
        spoken = any(reading.speaks and section >= _BODY for reading, section in zip(readings, sections, strict=True))
        flag = None if spoken else "no_findings"
        if not spec.examined:
            return Exam(0, flag)
        about = [r for r, section in zip(readings, sections, strict=True) if section not in _NOT_ABOUT_THIS_EXAM]
        titles = [r.places for r in about[:_TITLE_STATEMENTS] if r.heading is not None or not r.speaks]
        examined = [tuple([place for place in places if place.name == spec.examined]) for places in titles]
        if any(examined):
            sides = next(
                (found for places in examined if (found := self.anatomy.concepts(places)[0] & {"left", "right"})), ()
            )
            return Exam(("left" in sides) + 2 * ("right" in sides), flag)
        other = any(place.name in spec.other_exams for places in titles for place in places)
        if other and not any(place.name == spec.examined for reading in about for place in reading.places):
            return Exam(0, "other_exam")
        return Exam(0, flag)


@lru_cache(maxsize=8)
def reader_for(pack: LoadedPack) -> Reader:
    return Reader(pack)

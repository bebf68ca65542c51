"""A pack: its anatomy, findings, terms in each language, and the targets that are labelled."""

from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints, model_validator

from data_contracts.language import CueClass, Grade, Phrases
from data_contracts.yaml_files import OneOrMore, Strict

Id = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*$", max_length=64)]
Ids = OneOrMore[Id]
Share = Annotated[float, Field(ge=0, le=1)]
CueReading = Literal["present", "absent", "uncertain", "historical"]
Reading = Literal[CueReading, "mild", "not_mentioned"]

ScaleWord = Literal[
    "score", "filler", "link", "range", "out_of", "no_grade", "unit", "other_measure", "earlier", "contrast", "now",
    "current", "denied", "defines", "usually", "above", "level", "below", "between", "far", "multiple", "not", "gap",
    "measure", "recalled", "ignore",
]  # fmt: skip

# The finding, and its traits, that the engine makes of "uptake above the liver" for a pack that declares them.
COMPARISON = "comparison"

DEFAULT_CUE_READINGS: dict[CueClass, CueReading] = {
    "generic": "historical",
    "query": "historical",
    "conditional": "historical",
    "family": "historical",
    "other_side": "historical",
    "resolved": "absent",
    "history": "historical",
    "negation": "absent",
    "surgery": "historical",
    "old": "historical",
    "prior": "historical",
    "hedge": "uncertain",
    "probable": "uncertain",
    "differential": "uncertain",
    "compatible": "present",
    "persists": "present",
    "qualified": "present",
}


class Structure(Strict):
    made_of: OneOrMore[str] = []
    within: Ids = []
    members: Ids = []
    under: Ids = []
    spreads: Literal["never", "alone", "always"] = "never"
    located_by: Id | None = None


class Finding(Strict):
    of: Ids = []
    implies: Id | None = None
    side_from: Ids = []
    also_at: Ids = []
    carries: bool = False
    explains: bool = False
    grade: Grade | None = None


class Rule(Strict):
    """Which mentions are evidence for a target, and how they read."""

    finding: Ids = []
    at: Ids = []
    not_at: Ids = []
    with_: Ids = Field([], alias="with")
    without: Ids = []
    with_nearby: Ids = []
    without_nearby: Ids = []
    grades: OneOrMore[Grade] = []
    cued: OneOrMore[CueClass] = []
    alone: bool = False
    min_mm: float | None = None
    over_mm: float | None = None
    axis: Literal["long", "short"] = "long"
    value: int | Literal["stated"] | None = None
    reads: Reading = "present"
    denied: Reading = "absent"
    implied: bool = False
    side_from: Ids = []
    also_at: Ids = []


class Threshold(Strict):
    grades: OneOrMore[Grade] = []
    under_mm: float | None = None
    soft: Share = 0.4


class Example(Strict):
    """Written `{de: "Keine Bakerzyste.", state: absent}`."""

    language: str
    text: str
    state: Reading
    value: int | None = None

    @model_validator(mode="before")
    @classmethod
    def _language_as_key(cls, data: Any) -> Any:
        codes = data.keys() - cls.model_fields.keys() if isinstance(data, dict) else ()
        if len(codes) == 1:
            (code,) = codes
            return {key: value for key, value in data.items() if key != code} | {"language": code, "text": data[code]}
        if codes or not isinstance(data, dict) or "text" not in data:
            raise ValueError('write an example as {en: "No tear, no fluid.", state: absent}, with its text in quotes')
        return data


class Target(Rule):
    """A label column. Its own rule keys make its last rule, after those under `evidence`."""

    name: str
    definition: str
    aliases: OneOrMore[str] = []
    hypothesis: str | None = None
    evidence: dict[Id, Rule] = {}
    normal: Ids = []
    any_of: Ids = []
    inverted: bool = False
    scale: tuple[int, int] | None = None
    below_threshold: Threshold = Threshold()
    uncertain_soft: Share = 0.5
    cues: dict[CueClass, CueReading] = {}
    hints: dict[Id, Share] = {}
    examples: list[Example] = []


class Pack(Strict):
    name: Id
    description: str = ""
    extends: str | None = None
    publish: Ids = []
    examined: Id | None = None
    other_exams: Ids = []
    own_exam: Ids = []
    impression_decides: bool = True
    cues: dict[CueClass, CueReading] = {}
    qualifiers: Ids = []
    traits: Ids = []
    locations: Ids = []
    structures: dict[Id, Structure] = {}
    findings: dict[Id, Finding] = {}
    targets: dict[Id, Target] = {}
    terms: dict[str, dict[Id, Phrases]] = {}
    compound_parts: dict[str, list[str]] = {}
    scale_words: dict[str, dict[ScaleWord, Phrases]] = {}

    @property
    def published(self) -> dict[str, Target]:
        """The targets that get a label, in their order."""
        return {name: self.targets[name] for name in self.publish or self.targets}

"""The data of one language: headings, cues, grades, sides and units."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from data_contracts.yaml_files import Strict

MAX_PHRASE_WORDS = 12
MAX_OPTIONAL_WORDS = 5


def _phrase(phrase: str) -> str:
    words = phrase.split()
    optional = [word for word in words if len(word) > 2 and word[0] == "(" and word[-1] == ")"]
    if len(optional) == len(words):
        raise ValueError("a phrase needs a word that is not optional")
    if len(words) > MAX_PHRASE_WORDS or len(optional) > MAX_OPTIONAL_WORDS:
        raise ValueError(f"a phrase has at most {MAX_PHRASE_WORDS} words, {MAX_OPTIONAL_WORDS} of them optional")
    for word in words:
        for choice in (word[1:-1] if word in optional else word).split("|"):
            if not choice.rstrip("*") or "*" in choice[:-1] or (len(choice) > 1 and set(choice) & set("()")):
                raise ValueError(f"cannot read '{word}': write word, stem*, one|other or (optional), without spaces")
    return phrase


Phrases = list[Annotated[str, AfterValidator(_phrase)]]

# In order of precedence: the first class on a mention that the pack does not read as `present` decides.
CueClass = Literal[
    "generic", "query", "conditional", "family", "other_side", "resolved", "history", "negation", "surgery", "old",
    "prior", "hedge", "probable", "differential", "compatible", "qualified", "persists",
]  # fmt: skip
Position = Literal[
    "before", "after", "either", "opening", "just_before", "just_after", "beside", "prefix", "suffix", "inside",
]  # fmt: skip
Joint = Literal["comma", "and", "or", "with", "colon", "relation", "except", "stop"]
Heading = Literal["history", "comparison", "technique", "advice", "findings", "impression", "addendum"]
WordGrade = Literal["trace", "small", "moderate", "large"]
Grade = Literal[WordGrade, "grade_0", "grade_1", "grade_2", "grade_3", "grade_4"]

# Concepts that every pack has without declaring them. A pack's terms may add phrases to any of them.
Verdict = Literal["normal", "abnormal", "unassessable"]
Side = Literal["left", "right", "bilateral"]
Signal = Literal[
    "ignore", "verb", "setting", "remaining", "grade_word", "range", "mm", "cm", "times", "under", "over", "earlier",
    "now", "distance", "presupposed", "likewise", "only", "versus", "confirms",
]  # fmt: skip
CommonConcept = Literal[Verdict, Side, WordGrade, Signal]


class Narrative(Strict):
    """Words of clinical notes, for `assess()`. A pack knows its findings, and needs only `transparent`."""

    background: Phrases = []
    standing: Phrases = []
    patient: Phrases = []
    definite: Phrases = []
    transparent: Phrases = []
    articles: Phrases = []
    without: Phrases = []
    course: Phrases = []


class Language(Strict):
    name: str
    also_identified_as: list[str] = []
    adjectives: Literal["before", "after"] = "before"
    verb_last: bool = False
    spellings: dict[str, str] = {}
    compound_parts: list[str] = []
    markers: list[str] = []
    dangling: list[str] = []
    definite: list[str] = []
    abbreviations: list[str] = []
    after_ordinals: list[str] = []
    headings: dict[Heading, list[str]] = {}
    joints: dict[Joint, Phrases] = {}
    cues: dict[CueClass, dict[Position, Phrases]] = {}
    words: dict[CommonConcept, Phrases] = {}
    narrative: Narrative = Narrative()
    numbers: dict[Annotated[int, Field(ge=0)], list[str]] = {}

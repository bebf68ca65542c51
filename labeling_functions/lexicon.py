"""One language's cues and one pack's terms, compiled into a single matcher."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, chain
from typing import NamedTuple, get_args

from data_contracts.language import Language, Side, Signal, Verdict, WordGrade
from data_contracts.pack import Pack
from labeling_functions.phrases import PhraseMatcher, Word
from labeling_functions.words import TOKEN, fold, word_splitter

_PUNCTUATION = {
    ",": ("joint", "comma"),
    ";": ("joint", "stop"),
    ":": ("joint", "colon"),
    "=": ("joint", "colon"),
    "/": ("joint", "and"),
    "+": ("joint", "and"),
    "°": ("signal", "grade_word"),
    "<": ("signal", "under"),
    "≤": ("signal", "under"),
    ">": ("signal", "over"),
    "x": ("signal", "times"),
    "×": ("signal", "times"),
    "mm": ("signal", "mm"),
    "cm": ("signal", "cm"),
}
_SHORTEST_CONTENT = 3
_BOTH_WAYS = {"either": ("before", "after"), "beside": ("just_before", "just_after")}


class Cue(NamedTuple):
    """A cue's class, and where it stands when its finding follows it or comes before it."""

    kind: str
    forward: str | None
    backward: str | None
    inside: bool = False


@dataclass(frozen=True, slots=True, eq=False)
class Meaning:
    """All that one phrase stands for. The same phrase may be listed under several concepts."""

    findings: tuple[str, ...] = ()
    structures: tuple[str, ...] = ()
    qualifiers: frozenset[str] = frozenset()
    traits: tuple[str, ...] = ()
    signals: frozenset[str] = frozenset()
    grade: str | None = None
    joint: str | None = None
    cues: tuple[Cue, ...] = ()


Hit = tuple[int, int, Meaning]
Tag = tuple[str, ...]


def _interpret(tags: tuple[Tag, ...]) -> Meaning:
    names: dict[str, dict[str, list[str]]] = {}
    for role, name, *position in tags:
        names.setdefault(role, {}).setdefault(name, []).extend(position)
    cues = []
    for kind, stated in names.get("cue", {}).items():
        positions = [p for position in stated for p in _BOTH_WAYS.get(position, (position,))]
        forward = next((p for p in ("before", "opening", "just_before", "prefix") if p in positions), None)
        backward = next((p for p in ("after", "just_after", "suffix") if p in positions), None)
        cues.append(Cue(kind, forward, backward, "inside" in positions))
    return Meaning(
        findings=tuple(names.get("finding", ())),
        structures=tuple(names.get("structure", ())),
        qualifiers=frozenset(names.get("qualifier", ())),
        traits=tuple(names.get("trait", ())),
        signals=frozenset(names.get("signal", ())),
        grade=next(iter(names.get("grade", ())), None),
        joint=next(iter(names.get("joint", ())), None),
        cues=tuple(cues),
    )


class Sentence:
    """A statement as words and hits. Positions count words; `span` turns them back into characters."""

    __slots__ = ("_offsets", "_owners", "_pieces", "hits", "lexicon", "words")

    def __init__(self, text: str, lexicon: "Lexicon") -> None:
        self.lexicon = lexicon
        self._pieces = TOKEN.split(text)
        tokens = list(map(lexicon.matcher.words, self._pieces[1::2]))
        self.words: list[Word[Meaning]] = list(chain.from_iterable(tokens))
        compounds = len(self.words) != len(tokens)
        self._owners = [number for number, token in enumerate(tokens) for _ in token] if compounds else None
        self._offsets: list[int] | None = None
        self.hits: list[Hit] = lexicon.matcher.find(self.words)

    def is_content(self, position: int) -> bool:
        """Whether a word may name something, and is no article, preposition, number or punctuation."""
        text = self.words[position].text if position < len(self.words) else ""
        return len(text) >= _SHORTEST_CONTENT and text.isalpha() and text not in self.lexicon.function_words

    def signals(self, position: int) -> frozenset[str]:
        """Those of the word there by itself, if there is one."""
        meaning = self.words[position].meaning if 0 <= position < len(self.words) else None
        return meaning.signals if meaning else frozenset()

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Character offsets of the words from `start` to `end`. A part of a compound gives the whole word."""
        if self._offsets is None:
            self._offsets = list(accumulate(map(len, self._pieces)))
        first, last = (self._owners[start], self._owners[end - 1]) if self._owners else (start, end - 1)
        return self._offsets[2 * first], self._offsets[2 * last + 1]


class Lexicon:
    def __init__(self, code: str, language: Language, pack: Pack | None = None) -> None:
        self.code = code
        self.adjectives_first = language.adjectives == "before"
        self.verb_last = language.verb_last
        self.split = word_splitter(language, pack.compound_parts.get(code, []) if pack else [])
        self.numbers = {
            "".join(self.split(word)): number for number, words in language.numbers.items() for word in words
        }
        self.function_words = frozenset("".join(self.split(word)) for word in language.dangling)
        self.definite = frozenset(map(fold, language.definite))
        self.transparent = tuple(fold(word.rstrip("*")) for word in language.narrative.transparent)
        self.matcher = PhraseMatcher(_phrases(code, language, pack), self.split, _interpret, _names_something)


def _names_something(tag: Tag) -> bool:
    return tag[0] in ("finding", "structure")


def _phrases(code: str, language: Language, pack: Pack | None) -> Iterator[tuple[str, Tag]]:
    yield from _PUNCTUATION.items()
    yield "( )", ("cue", "negation", "beside")  # "(-)", since a minus sign is no word
    yield "¿", ("cue", "hedge", "before")
    for joint, phrases in language.joints.items():
        yield from ((phrase, ("joint", joint)) for phrase in phrases)
    for kind, positions in language.cues.items():
        for position, phrases in positions.items():
            yield from ((phrase, ("cue", kind, position)) for phrase in phrases)
    declared = {
        "finding": {*get_args(Verdict), *(pack.findings if pack else ())},
        "qualifier": {*get_args(Side), *(pack.qualifiers if pack else ())},
        "structure": set(pack.structures if pack else ()),
        "trait": set(pack.traits if pack else ()),
        "grade": set(get_args(WordGrade)),
        "signal": set(get_args(Signal)),
    }
    for concept, phrases in (*language.words.items(), *(pack.terms[code].items() if pack else ())):
        if concept == "unassessable":  # said of a finding and not of a structure, it doubts that finding
            yield from ((phrase, ("cue", "hedge", "either")) for phrase in phrases)
        for role, concepts in declared.items():
            if concept in concepts:
                yield from ((phrase, (role, concept)) for phrase in phrases)

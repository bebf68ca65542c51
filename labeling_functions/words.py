"""Tokens, and the folding that makes case, accents and Unicode form irrelevant."""

import re
import unicodedata
from collections.abc import Callable
from typing import TypeVar

from ahocorasick_rs import AhoCorasick, MatchKind

from data_contracts.language import Language

CACHED_WORDS = 200_000

# Anything that is no space, digit or punctuation, so that combining marks and soft hyphens stay inside their word.
# Plain ranges compile to a bitmap, which is several times as fast as `\s` and `\d`.
LETTER = (
    r"[^\x00-@\[-`{-\xa9\xab\xac\xae-\xb4\xb6-\xbf×÷\u02bc\u037e\u0387\u0660-\u0669\u06f0-\u06f9\u1680\u2000-\u2bff"
    r"\u3000-\u303f\ufeff\uff10-\uff19]"
)
TOKEN = re.compile(rf"({LETTER}+|\d+(?:[.,]\d+)?|[,;:()?¿/<>≤≥=+×%°º\xb7\u0387\u037e])")

_MARKS = re.compile("[\u0300-\u036f\xad]")
_UNDECOMPOSED = str.maketrans({"ı": "i", "đ": "d", "ø": "o", "ł": "l", "œ": "oe", "æ": "ae"})
_SHORTEST_PART = 3

Known = TypeVar("Known")


class _Memo(dict[str, Known]):
    def __init__(self, work_out: Callable[[str], Known]) -> None:
        self._work_out = work_out

    def __missing__(self, text: str) -> Known:
        if len(self) >= CACHED_WORDS:
            self.clear()
        self[text] = known = self._work_out(text)
        return known


def remembered(work_out: Callable[[str], Known]) -> Callable[[str], Known]:
    """A bounded cache for what is looked up on every word. A hit costs a third of what it does in `lru_cache`."""
    return _Memo(work_out).__getitem__


@remembered
def fold(word: str) -> str:
    if word.isascii():
        return word.lower()
    if word == "º":  # typed for the degree sign
        return "°"
    word = _MARKS.sub("", unicodedata.normalize("NFKD", word).casefold())
    return word if word.isascii() else word.translate(_UNDECOMPOSED)


def folded_words(text: str) -> list[str]:
    return list(map(fold, TOKEN.findall(text)))


def word_splitter(language: Language, compound_parts: list[str]) -> Callable[[str], list[str]]:
    """Makes the function that turns a token into the folded words that phrases are matched against.

    A compound gives several. Phrases go through the same function, so a phrase always matches its own spelling.
    """
    spellings = [(fold(typed), fold(plain)) for typed, plain in language.spellings.items()]

    def respell(token: str) -> str:
        word = fold(token)
        for typed, plain in spellings:
            word = word.replace(typed, plain)
        return word

    parts = sorted({respell(part) for part in (*language.compound_parts, *compound_parts)})
    if not parts:
        return lambda token: [respell(token)]
    automaton = AhoCorasick(parts, matchkind=MatchKind.LeftmostLongest)

    def split(token: str) -> list[str]:
        word = respell(token)
        if len(word) < 2 * _SHORTEST_PART or not (found := automaton.find_matches_as_indexes(word)):
            return [word]
        cuts = [0]
        for _, start, end in found:
            # A rest of one or two letters is a linking sound or an ending, and stays with the part before it.
            if len(cuts) > 1 and start - cuts[-1] < _SHORTEST_PART:
                cuts[-1] = start
            elif start - cuts[-1] >= _SHORTEST_PART:
                cuts.append(start)
            cuts.append(end)
        if len(cuts) > 1 and len(word) - cuts[-1] < _SHORTEST_PART:
            cuts.pop()
        return [word[start:end] for start, end in zip(cuts, [*cuts[1:], len(word)], strict=True)]

    return split

"""Counting the words, word pairs and pieces of words in texts."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise

import numpy as np
from scipy.sparse import csr_matrix

from label_factory.learners.preparing import words

_SENTENCE_END = re.compile(r"(?<=[.?!])\s")
_PIECES = (4, 5, 6)
_STEM_LETTERS = 6
_LONGEST_WORD = 40
_LONGEST_LEAD = 300

Counts = list[csr_matrix]


def most_frequent(counts: Counter[str], limit: int, least: int = 1) -> list[str]:
    return sorted((term for term in counts if counts[term] >= least), key=lambda term: (-counts[term], term))[:limit]


def lead(text: str) -> str:
    """The first sentence: an abstract's title, or the start of an impression that was moved to the front."""
    return _SENTENCE_END.split(text[:_LONGEST_LEAD], maxsplit=1)[0]


def _pieces(word: str) -> list[str]:
    word = f" {word[:_LONGEST_WORD]} "
    return [word[at : at + size] for size in _PIECES for at in range(len(word) - size + 1)]


def _pairs(text: str) -> list[str]:
    return [f"{first} {second}" for part in _SENTENCE_END.split(text) for first, second in pairwise(words(part))]


def _counted(rows: Iterable[Iterable[str]], places: dict[str, int]) -> csr_matrix:
    found = [[places[term] for term in row if term in places] for row in rows]
    columns = np.fromiter(chain.from_iterable(found), np.int32)
    starts = np.cumsum([0, *map(len, found)])
    counts = csr_matrix((np.ones(len(columns), np.float32), columns, starts), (len(found), len(places)))
    counts.sum_duplicates()
    return counts


@dataclass(frozen=True)
class Terms:
    """A word's first letters stand in for its stem, in any language."""

    stems: list[str]
    pieces: list[str]
    pairs: list[str]

    @classmethod
    def of(cls, texts: Sequence[str], limit: int) -> "Terms":
        seen = Counter(word for text in texts for word in set(words(text)))
        stems: Counter[str] = Counter()
        pieces: Counter[str] = Counter()
        for word, count in seen.items():
            stems[word[:_STEM_LETTERS]] += count
            pieces.update(dict.fromkeys(_pieces(word), count))
        pairs = Counter(pair for text in texts for pair in set(_pairs(text)))
        return cls(most_frequent(stems, limit), most_frequent(pieces, limit, 2), most_frequent(pairs, limit, 2))

    @cached_property
    def _places(self) -> list[dict[str, int]]:
        return [{term: at for at, term in enumerate(own)} for own in (self.stems, self.pieces, self.pairs)]

    def count(self, texts: Sequence[str]) -> Counts:
        """One matrix for each kind of term. Each distinct word is cut into pieces only once."""
        stems, pieces, pairs = self._places
        rows = [words(text) for text in texts]
        distinct = {word: at for at, word in enumerate(sorted(set(chain.from_iterable(rows))))}
        in_texts = _counted(rows, distinct)
        return [
            in_texts @ _counted(([word[:_STEM_LETTERS]] for word in distinct), stems),
            in_texts @ _counted(map(_pieces, distinct), pieces),
            _counted(map(_pairs, texts), pairs),
        ]

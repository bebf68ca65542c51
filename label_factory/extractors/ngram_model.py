"""A linear model over character n-grams that scores statements for all targets at once.

A statement's features are the sum of its words' features, so n-grams are hashed once for each distinct word. A word
counts apart when it stands before or after a denial. Fitting is one ridge solve for all targets.
It is cross-fitted: a statement's hash names the one fold model that never trained on it.
"""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from data_contracts.states import State
from label_factory.columns import Array, hashes
from label_factory.extractors.ridge import ridge_weights
from label_factory.extractors.sample import Sample
from labeling_functions.catalog import LoadedPack
from labeling_functions.words import fold, folded_words

FORMAT = 2
FOLDS = 3
_SIZES = (4, 5, 7)
_BUCKETS = np.uint64(2**22)
_LONGEST_WORD = 40
_SPACES = 3  # every word; words before a denial; words from a denial on
_TARGET_VALUES = np.array([0, 0, 0.6, 1], np.float32)
_FEWEST_POSITIVES = 20
_RARELY = 0.04


@lru_cache(maxsize=8)
def denial_words(pack: LoadedPack) -> frozenset[str]:
    """The single words that deny or call normal, in any of the pack's languages. Stems keep their star."""
    phrases = [
        phrase
        for language in pack.languages.values()
        for listing in (*language.cues.get("negation", {}).values(), language.words.get("normal", []))
        for phrase in listing
    ]
    return frozenset(fold(choice) for phrase in phrases if " " not in phrase for choice in phrase.split("|"))


class _Features:
    """`counts` is statements by (space, word), and `grams` is words by hashed n-gram."""

    def __init__(self, texts: pa.Array, denials: frozenset[str]) -> None:
        chunks = pc.utf8_split_whitespace(texts)
        distinct = chunks.flatten().dictionary_encode()
        numbers: dict[str, int] = {}
        number_of = np.array(
            [numbers.setdefault(_word(chunk), len(numbers)) for chunk in distinct.dictionary.to_pylist()], np.int64
        )
        # Sorted words make every sum run in the same order, whichever statements stand beside this one.
        words = sorted(numbers)
        position = np.argsort([numbers[word] for word in words])
        word, text = position[number_of][distinct.indices.to_numpy()], pc.list_parent_indices(chunks).to_numpy()
        stems = tuple(denial[:-1] for denial in denials if denial.endswith("*"))
        denies = np.array([each in denials or each.startswith(stems) for each in words], bool)[word]
        per_text = np.bincount(text, denies, len(texts))
        after = np.cumsum(denies) - (np.cumsum(per_text) - per_text)[text] > 0
        marked = per_text[text] > 0
        rows = np.concatenate([text, text[marked]])
        columns = np.concatenate([word * _SPACES, (word * _SPACES + 1 + after)[marked]])
        shape = (len(texts), _SPACES * len(words))
        self.counts = sparse.csr_matrix((np.ones(len(rows), np.float32), (rows, columns)), shape=shape)
        self.counts.data[:] = 1
        self.grams = _grams(words)
        total = np.zeros(len(texts), np.uint64)
        np.add.at(total, text, hashes(pa.array(words, pa.string()))[word])
        self.fold = (total % np.uint64(FOLDS)).astype(np.int64)


@lru_cache(200_000)
def _word(chunk: str) -> str:
    return "-".join([word for word in folded_words(chunk) if word[:1].isalpha()])[:_LONGEST_WORD]


def _grams(words: list[str]) -> sparse.csr_matrix:
    """Each word's n-grams, by a rolling hash over all words at once. Every row has length 1."""
    lengths = np.array([len(word) + 2 for word in words], np.int64)
    letters = np.frombuffer("".join([f" {word} " for word in words]).encode("utf-32-le"), np.uint32).astype(np.uint64)
    owner = np.repeat(np.arange(len(words)), lengths)
    rolling, rows, columns = letters, [], []
    for size in range(2, max(_SIZES) + 1):
        rolling = rolling[:-1] * np.uint64(1_000_003) + letters[size - 1 :]
        if size in _SIZES:
            inside = owner[: len(rolling)] == owner[size - 1 :]
            rows.append(owner[: len(rolling)][inside])
            columns.append((rolling[inside] >> np.uint64(7) ^ rolling[inside]) % _BUCKETS)
    row, column = np.concatenate(rows), np.concatenate(columns).astype(np.int64)
    scale = (np.bincount(row, minlength=len(words)).clip(1) ** -0.5).astype(np.float32)
    return sparse.csr_matrix((scale[row], (row, column)), shape=(len(words), int(_BUCKETS)))


def _on_known(grams: sparse.csr_matrix, known: Array, columns: Array, width: int) -> sparse.csr_matrix:
    """The same matrix with each known n-gram in its column, and without the others."""
    at = np.searchsorted(known, grams.indices).clip(max=len(known) - 1)
    values = np.where(known[at] == grams.indices, grams.data, np.float32(0))
    return sparse.csr_matrix((values, columns[at], grams.indptr), shape=(grams.shape[0], width))


@dataclass(frozen=True, eq=False)
class NgramModel:
    """`weights` is folds by rows by (space, target), and `rows` has the row of each `known` n-gram.

    Under its `floor`, a target's score is rare for a positive.
    """

    known: Array
    rows: Array
    weights: Array
    floor: Array

    @classmethod
    def fit(cls, sample: Sample, denials: frozenset[str]) -> "NgramModel":
        features = _Features(pa.array(sample.texts, pa.string()), denials)
        known = np.union1d(features.grams.indices, [-1])  # never empty
        grams = _on_known(features.grams, known, np.arange(len(known)), len(known))
        parts = [np.flatnonzero(features.fold != number) for number in range(FOLDS)]
        rows, weights = ridge_weights(features.counts, grams, _TARGET_VALUES[sample.states], parts)
        scores = cls(known, rows, weights, np.zeros(0))._scores(features)
        positives = [scores[states == State.PRESENT, target] for target, states in enumerate(sample.states.T)]
        floor = [np.quantile(own, _RARELY) if len(own) >= _FEWEST_POSITIVES else -1 for own in positives]
        return cls(known, rows, weights, np.array(floor, np.float32))

    def scores(self, texts: pa.Array, denials: frozenset[str]) -> Array:
        """Statements by targets, from 0 to 1."""
        return self._scores(_Features(texts, denials))

    def _scores(self, features: _Features) -> Array:
        grams = _on_known(features.grams, self.known, self.rows, self.weights.shape[1])
        targets = self.weights.shape[2] // _SPACES
        scores = np.zeros((features.counts.shape[0], targets), np.float32)
        for number in np.unique(features.fold):
            own = np.flatnonzero(features.fold == number)
            scores[own] = features.counts[own] @ (grams @ self.weights[number]).reshape(-1, targets)
        return scores.clip(0, 1).round(3)

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez(file, known=self.known, rows=self.rows, weights=self.weights, floor=self.floor)

    @classmethod
    def load(cls, path: Path) -> "NgramModel":
        with np.load(path, allow_pickle=False) as arrays:
            return cls(**arrays)

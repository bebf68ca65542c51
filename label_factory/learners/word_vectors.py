"""The vocabulary of `cnn` and `gru`, and its vectors: trained on the corpus, or read from a GloVe file."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from pathlib import Path

import numpy as np
from scipy.sparse import coo_matrix, csr_matrix
from sklearn.utils.extmath import randomized_svd

from data_contracts.errors import FactoryError
from label_factory.columns import Array
from label_factory.learners.preparing import words
from label_factory.learners.settings import Words
from label_factory.learners.terms import most_frequent

PADDING, UNKNOWN = 0, 1
_WINDOW = 30  # a wide one gives topical vectors, which sort documents better
_CONTEXT_POWER = 0.75
_MOST_TEXTS = 20_000


class Vocabulary:
    def __init__(self, known: list[str], max_words: int) -> None:
        self.known, self.max_words = known, max_words
        self.places = {word: at for at, word in enumerate(known, UNKNOWN + 1)}

    def __len__(self) -> int:
        return len(self.known) + UNKNOWN + 1

    @classmethod
    def of(cls, texts: Iterable[str], options: Words) -> "Vocabulary":
        """A word that was seen once has too little context for a vector, unless a file brings one."""
        counts = Counter(chain.from_iterable(map(words, texts)))
        return cls(most_frequent(counts, options.vocabulary, 1 if options.file else 2), options.max_words)

    def encode(self, texts: Iterable[str]) -> list[list[int]]:
        return [
            [self.places.get(word, UNKNOWN) for word in words(text)[: self.max_words]] or [UNKNOWN] for text in texts
        ]


def trained_vectors(vocabulary: Vocabulary, texts: Array, dimensions: int, seed: int) -> Array:
    """The SVD of the words' positive pointwise mutual information.

    It factorises the same co-occurrence counts as GloVe does, in seconds and with no learning rate.
    """
    size, gap = len(vocabulary), [PADDING] * _WINDOW
    stream = np.fromiter(chain.from_iterable(row + gap for row in vocabulary.encode(texts[:_MOST_TEXTS])), np.int32)
    counts = csr_matrix((size, size), dtype=np.float32)
    for distance in range(1, _WINDOW + 1):
        left, right = stream[:-distance], stream[distance:]
        both = (left > UNKNOWN) & (right > UNKNOWN)
        closeness = np.full(np.count_nonzero(both), 1 - (distance - 1) / _WINDOW, np.float32)
        counts += coo_matrix((closeness, (left[both], right[both])), counts.shape).tocsr()
    pairs = (counts + counts.T).tocoo()
    totals = np.asarray(pairs.sum(1)).ravel()
    contexts = totals**_CONTEXT_POWER
    pairs.data = np.log(pairs.data * contexts.sum() / totals[pairs.row] / contexts[pairs.col]).clip(0)
    left, strengths, _ = randomized_svd(pairs.tocsr(), min(dimensions, size), n_iter=3, random_state=seed)
    vectors = np.pad(left * np.sqrt(strengths), ((0, 0), (0, dimensions - len(strengths))))
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-6)


def file_vectors(vocabulary: Vocabulary, path: Path) -> tuple[Array, int]:
    """The vectors, which are zero for words that the file lacks, and how many it has."""
    found: dict[int, Array] = {}
    size = 0
    with path.open(encoding="utf-8", errors="replace") as file:
        for number, line in enumerate(file, 1):
            word, _, rest = line.rstrip().partition(" ")
            if number == 1 and word.isdecimal() and rest.isdecimal():
                continue  # the header of word2vec's text format
            size = size or len(rest.split())
            place = vocabulary.places.get(word.casefold())
            if place is None or place in found or len(cells := rest.split()) > size:  # more cells: a phrase
                continue
            try:
                found[place] = np.asarray_chkfinite(cells, np.float32).reshape(size or -2)
            except ValueError:
                raise FactoryError(
                    f"{path}, line {number}: a GloVe file has a word and the same number of numbers on every line."
                ) from None
    if not found or not size:
        raise FactoryError(f"{path} has a vector for no word of the texts. Give a GloVe text file in their language.")
    vectors = np.zeros((len(vocabulary), size), np.float32)
    vectors[list(found)] = list(found.values())
    return vectors / max(1e-6, float(np.linalg.norm(vectors[list(found)], axis=1).mean())), len(found)

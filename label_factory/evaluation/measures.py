"""The measures, for many weightings of the same pairs at once.

A weighting gives each unit (a patient, or else a report) a factor. All ones is the estimate itself; random factors are
bootstrap replicates or permutations. A matrix of them has a row for each unit and a column for each weighting.
"""

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from label_factory.columns import Array

BINARY = ("precision", "recall", "f1", "accuracy", "auc", "calibration_error", "brier")
GRADED = ("exact", "within_one", "mean_error")
MEASURES = (*BINARY, "coverage", *GRADED)
BINS = 10


def ratio(part: Array, total: Array) -> Array:
    return np.divide(part, total, out=np.full(np.shape(part), np.nan), where=total > 0)


def score_bins(score: Array) -> Array:
    return np.minimum((score * BINS).astype(int), BINS - 1)


class Weighed:
    """Pairs with the columns `unit` and `counts_as`, under some weightings.

    A bootstrap cannot draw a mistake that the sample lacks, so 5 right of 5 would give an interval from 1 to 1. With
    `unseen`, each kind of outcome gains that many pairs on average. A half gives Jeffreys' interval for a plain share.
    """

    def __init__(self, pairs: pd.DataFrame, weightings: Array, unseen: float = 0, seed: int = 0) -> None:
        self._pairs = pairs
        self._unit, self._counts_as = pairs.unit.to_numpy(), pairs.counts_as.to_numpy(float)
        self._weightings = weightings
        self._unseen = unseen
        self._random = np.random.default_rng(seed)

    def _column(self, name: str, kind: type = float) -> Array:
        return self._pairs[name].to_numpy(kind)

    def _sums(self, values: Array, cell: Array) -> Array:
        """The weighted sum of the values in each cell."""
        shape = (cell.max(initial=0) + 1, len(self._weightings))
        return csr_array((values * self._counts_as, (cell, self._unit)), shape) @ self._weightings

    def total(self, values: Array) -> Array:
        return np.bincount(self._unit, values * self._counts_as, len(self._weightings)) @ self._weightings

    def _extra(self, like: Array) -> Array:
        """Unseen pairs, each as heavy as these. In a blind sample, one missed finding stands for many."""
        own = self._counts_as[like] if like.any() else self._counts_as
        return self._random.gamma(self._unseen, own @ own / own.sum(), self._weightings.shape[1])

    def _outcomes(self, hit: Array, among: Array) -> tuple[Array, Array]:
        return self.total(among & hit) + self._extra(among), self.total(among & ~hit) + self._extra(among)

    def share(self, hit: Array, among: Array | None = None) -> Array:
        hits, misses = self._outcomes(hit, np.ones(len(hit), bool) if among is None else among)
        return ratio(hits, hits + misses)

    def auc(self, by: str) -> Array:
        positive = self._column("label") == 1
        level = np.unique(self._column(by), return_inverse=True)[1]
        positives, negatives = self._sums(positive, level), self._sums(~positive, level)
        ordered = (positives * (negatives.cumsum(axis=0) - negatives / 2)).sum(axis=0)
        up, down = positives.sum(axis=0), negatives.sum(axis=0)
        # An unseen pair may rank anywhere.
        more_up, more_down, place = self._extra(positive), self._extra(~positive), self._random.random((2, len(up)))
        ordered += more_up * (down * place[0] + more_down / 2) + more_down * up * place[1]
        return ratio(ordered, (up + more_up) * (down + more_down))

    def binary(self, ranked_by: str) -> dict[str, Array]:
        label, score, said = self._column("label"), self._column("score"), self._column("predicted", bool)
        found, false_alarms = self._outcomes(label == 1, said)
        missed, cleared = self._outcomes(label == 1, ~said)
        blunders = self._extra(np.ones(len(label), bool))
        size = self.total(np.ones(len(label))) + blunders
        gaps = np.abs(self._sums(label - score, score_bins(score))).sum(axis=0)
        return {
            "precision": ratio(found, found + false_alarms),
            "recall": ratio(found, found + missed),
            "f1": ratio(2 * found, 2 * found + false_alarms + missed),
            "accuracy": ratio(found + cleared, found + cleared + false_alarms + missed),
            "auc": self.auc(ranked_by),
            "calibration_error": ratio(gaps + blunders, size),
            "brier": ratio(self.total((label - score) ** 2) + blunders, size),
        }

    def graded(self) -> dict[str, Array]:
        """Over the pairs that were given a grade. Coverage tells of the others."""
        error = np.abs(self._column("value") - self._column("expert_value"))
        given = ~np.isnan(error)
        return {
            "exact": self.share(error < 0.5, given),
            "within_one": self.share(error < 1.5, given),
            "mean_error": ratio(self.total(np.nan_to_num(error)), self.total(given)),
        }


def measured(pairs: pd.DataFrame, weightings: Array, unseen: float = 0, seed: int = 0) -> dict[str, Array]:
    """Every measure under every weighting, or NaN. A source is judged on the pairs that it `answered`."""
    found = dict.fromkeys(MEASURES, np.full(weightings.shape[1], np.nan))
    found["coverage"] = Weighed(pairs, weightings, unseen, seed).share(pairs.covered.to_numpy(bool))
    if len(binary := pairs[pairs.answered & ~pairs.graded]):
        found |= Weighed(binary, weightings, unseen, seed).binary("rank" if binary.target.nunique() == 1 else "score")
    if len(graded := pairs[pairs.answered & pairs.graded]):
        found |= Weighed(graded, weightings, unseen, seed).graded()
    return found

"""Figures with 95% intervals, from a Bayesian bootstrap over patients. The same pairs always give the same figures."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from label_factory.columns import Array
from label_factory.evaluation.measures import MEASURES, Weighed, measured

MEAN, POOLED = "mean of targets", "all pairs"
_UNSEEN = 0.5
_REPLICATES, _FEWEST_REPLICATES, _MOST_CELLS = 1_000, 200, 20_000_000
_COLUMNS = ["pairs", "positives", *(name + suffix for name in MEASURES for suffix in ("", "_low", "_high"))]


class Bootstrap:
    def __init__(self, pairs: pd.DataFrame) -> None:
        units = pairs.unit.max() + 1
        replicates = min(_REPLICATES, max(_FEWEST_REPLICATES, _MOST_CELLS // units))
        self._once = np.ones((units, 1))
        self._draws = np.random.default_rng(0).standard_exponential((units, replicates))

    def table(self, groups: Iterable[tuple[object, pd.DataFrame]]) -> pd.DataFrame:
        rows = {
            name: _row(own, measured(own, self._once), measured(own, self._draws, _UNSEEN, 1)) for name, own in groups
        }
        return _frame(rows)

    def overall(self, pairs: pd.DataFrame) -> pd.DataFrame:
        """The mean leaves out the targets for which a measure is undefined."""
        targets = [own for _, own in pairs.groupby("target")]
        estimates = [measured(own, self._once) for own in targets]
        # The targets share the unseen pairs, which would otherwise add up and pull the whole interval down.
        replicates = [measured(own, self._draws, _UNSEEN / len(targets), seed) for seed, own in enumerate(targets, 1)]

        def mean(figures: list[dict[str, Array]], name: str) -> Array:
            defined = [own[name] for own, plain in zip(figures, estimates, strict=True) if not np.isnan(plain[name])]
            return np.mean(defined or [figures[0][name] * np.nan], axis=0)

        means = [{name: mean(figures, name) for name in MEASURES} for figures in (estimates, replicates)]
        return pd.concat([_frame({MEAN: _row(pairs, *means)}), self.table([(POOLED, pairs)])])

    def positive_rates(self, groups: Iterable[tuple[object, pd.DataFrame]]) -> pd.DataFrame:
        rows = {}
        for name, own in groups:
            positive = own.label.to_numpy() == 1
            rate, draws = (
                Weighed(own, self._once).share(positive),
                Weighed(own, self._draws, _UNSEEN, 1).share(positive),
            )
            rows[name] = _counts(own) | _interval("rate", rate, draws)
        return pd.DataFrame(rows.values(), list(rows), ["pairs", "positives", "rate", "rate_low", "rate_high"])


def _frame(rows: dict[object, dict[str, float]]) -> pd.DataFrame:
    return pd.DataFrame(rows.values(), list(rows), _COLUMNS)


def _counts(pairs: pd.DataFrame) -> dict[str, float]:
    judged = pairs[pairs.answered]
    return {"pairs": len(judged), "positives": int(((judged.label == 1) & ~judged.graded).sum())}


def _row(pairs: pd.DataFrame, estimates: dict[str, Array], replicates: dict[str, Array]) -> dict[str, float]:
    row = _counts(pairs)
    for name in MEASURES:
        row |= _interval(name, estimates[name], replicates[name])
    return row


def _interval(name: str, estimate: Array, replicates: Array) -> dict[str, float]:
    value = low = high = float(estimate[0])
    if not np.isnan(value):
        if name == "calibration_error":  # noise only ever adds to a sum of distances, so the replicates lie too high
            replicates = (replicates - np.median(replicates) + value).clip(0, 1)
        low, high = np.nanquantile(replicates, [0.025, 0.975])
    return {name: value, f"{name}_low": min(low, value), f"{name}_high": max(high, value)}

"""Calibrating scores and soft targets on the calibration split.

Pairs fall into five readings. For each, the rate of expert positives is pooled over all targets and shrunk towards the
uncalibrated value, and each target's own rate is shrunk towards the pooled one. So 30 studies help and do not overfit.
A soft target becomes its reading's rate. A score is moved by the same amount on the log-odds scale for the whole
reading, which keeps the order within it.
"""

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from data_contracts.manifest import Rate
from data_contracts.states import State
from data_contracts.yaml_files import Strict
from label_factory.columns import Array

MILD = "below_threshold"
READINGS = (*State.names(), MILD)
_POOLED_PRIOR = 20  # the uncalibrated value counts as this many expert labels
_TARGET_PRIOR = 15  # and the pooled rate as this many for each target
_EDGE = 1e-3
_ANY_TARGET = "*"


class Calibration(Strict):
    """Rates by target and reading. Those under `*` serve a target with no expert label for a reading."""

    targets: dict[str, dict[str, Rate]]

    @classmethod
    def fit(cls, pairs: pd.DataFrame) -> "Calibration":
        """`pairs` has the columns of a release's private `experts.parquet`. Ordinal grades are left as they are.

        A pair that was drawn for review counts in inverse proportion to its chance, so that rates are the corpus's.
        """
        pairs = pairs[pairs.value.isna() & pairs.label.isin([0, 1])]
        reading = pairs.state.mask(pairs.below_threshold, MILD)
        nominal = pairs.state.map({"present": 1.0, "absent": 0.0}).mask(pairs.below_threshold)
        expected = pairs.soft_target.fillna(nominal).fillna(pairs.score)
        count = 1 / pairs.inclusion
        count = count / count.groupby([reading, pairs.target]).transform("mean")
        sums = pd.DataFrame({"pairs": 1, "positive": pairs.label, "score": pairs.score, "expected": expected}).mul(
            count, axis=0
        )
        fitted: dict[str, dict[str, Rate]] = {}
        for name, own in sums.groupby(reading):
            total = own.sum().round(6)
            gap = (total.positive - total.expected) / (total.pairs + _POOLED_PRIOR)
            for target, each in own.groupby(pairs.target).sum().round(6).iterrows():
                pooled = np.clip(each.expected / each.pairs + gap, 0, 1)
                rate = (each.positive + _TARGET_PRIOR * pooled) / (each.pairs + _TARGET_PRIOR)
                fitted.setdefault(str(target), {})[str(name)] = _rate(each, rate)
            if name != MILD:  # each target has its own soft value for mild findings
                fitted.setdefault(_ANY_TARGET, {})[str(name)] = _rate(
                    total, np.clip(total.expected / total.pairs + gap, 0, 1)
                )
        return cls(targets=fitted)

    def apply(
        self, targets: list[str], target: Array, state: Array, below_threshold: Array, score: Array, soft_target: Array
    ) -> tuple[Array, Array]:
        """Calibrated scores and soft targets. `target` holds positions in `targets`; a negative soft target is null."""
        rates = [
            [(self.targets.get(_ANY_TARGET, {}) | self.targets.get(name, {})).get(reading) for reading in READINGS]
            for name in targets
        ]
        at = (target, np.where(below_threshold, READINGS.index(MILD), state))
        shift = np.array([[each.shift if each else 0 for each in own] for own in rates])[at]
        rate = np.array([[each.rate if each else -1 for each in own] for own in rates])[at]
        moved = np.where(shift == 0, score, expit(_log_odds(score) + shift))
        return moved, np.where((rate >= 0) & (soft_target >= 0), rate, soft_target)


def _rate(sums: pd.Series, rate: float) -> Rate:
    shift = _log_odds(rate) - _log_odds(sums.score / sums.pairs)
    return Rate(pairs=round(sums.pairs), positive=sums.positive, rate=round(rate, 6), shift=round(shift, 6))


def _log_odds(share: Array | float) -> Array:
    return logit(np.clip(share, _EDGE, 1 - _EDGE))

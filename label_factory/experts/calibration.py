"""Calibrating scores and soft targets on the calibration studies.

A pair has one of five readings: its state, or `below_threshold`. For each reading:

1. The gap between the experts' labels and the uncalibrated values is pooled over all targets, and shrunk towards 0.
2. A target's own rate of expert positives is shrunk towards its uncalibrated value plus that gap.

So 30 studies help and do not overfit. A soft target becomes that rate. The reading's scores all move by one step on
the log-odds scale, the one that takes their mean to the rate, and so keep their order. Ordinal targets are not fitted.
"""

import math
from collections.abc import Mapping

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from data_contracts.manifest import Rate
from data_contracts.states import State
from data_contracts.yaml_files import Strict
from label_factory.columns import Array
from label_factory.experts.sampling import sampling_weights

MILD, SILENT = "below_threshold", "not_mentioned"
READINGS = (*State.names(), MILD)
ANY_TARGET = "*"
# What each is shrunk towards counts as this many expert labels. Targets differ most in what their silence means.
_POOLED_PRIOR = 40
_TARGET_PRIOR = dict.fromkeys(READINGS, 30) | {SILENT: 15}
_EDGE = 1e-3
_DIGITS = 6  # sums in another row order differ in their last digits, and a release must not


def readings(pairs: pd.DataFrame) -> Array:
    """Each pair's position in `READINGS`."""
    return np.where(pairs.below_threshold, READINGS.index(MILD), pd.Index(READINGS).get_indexer(pairs.state))


class Calibration(Strict):
    """Rates by target and reading. Those under `*` serve a target with no expert label for a reading."""

    targets: dict[str, dict[str, Rate]]

    @classmethod
    def fit(cls, pairs: pd.DataFrame) -> "Calibration":
        """`pairs` has the columns of a release's private `experts.parquet`."""
        return Calibrator(pairs).fit()

    def steps(self, targets: list[str], target: Array, reading: Array) -> tuple[Array, Array]:
        """Each pair's step on the log-odds scale, and its rate or -1. Both arrays hold positions."""
        rates = [
            [(self.targets.get(ANY_TARGET, {}) | self.targets.get(name, {})).get(each) for each in READINGS]
            for name in targets
        ]
        shift = np.array([[each.shift if each else 0 for each in own] for own in rates])
        rate = np.array([[each.rate if each else -1 for each in own] for own in rates])
        return shift[target, reading], rate[target, reading]

    def apply(
        self, targets: list[str], target: Array, state: Array, below_threshold: Array, score: Array, soft_target: Array
    ) -> tuple[Array, Array]:
        """Calibrated scores and soft targets. `target` holds positions in `targets`; a negative soft target is null."""
        shift, rate = self.steps(targets, target, np.where(below_threshold, READINGS.index(MILD), state))
        return shifted(score, shift), np.where((rate >= 0) & (soft_target >= 0), rate, soft_target)


class Calibrator:
    """Fits on the same pairs again and again, as cross-fitting does, without going through pandas each time."""

    def __init__(self, pairs: pd.DataFrame) -> None:
        target, self._targets = pd.factorize(pairs.target, sort=True)
        reading, score, soft_target = readings(pairs), pairs.score.to_numpy(), pairs.soft_target.to_numpy(float)
        # Silence has no soft target, and neither has a pair at weight 0.
        firm = np.select([reading == State.PRESENT, reading == State.ABSENT], [1, 0], score)
        uncalibrated = np.where(np.isnan(soft_target), firm, soft_target)
        self._values = {"size": np.ones(len(pairs)), "label": pairs.label.to_numpy(), "score": score}
        self._values["uncalibrated"] = uncalibrated
        self._cell = reading * len(self._targets) + target
        self._inclusion, self._blind = pairs.inclusion.to_numpy(), pairs.blind.to_numpy(bool)
        self._plain = ~pairs.graded.to_numpy(bool)

    def fit(self, chosen: Array | bool = True) -> Calibration:
        own = self._plain & chosen
        cell, shape = self._cell[own], (len(READINGS), len(self._targets))
        weight = sampling_weights(self._inclusion[own], self._blind[own], cell)
        terms = {key: values[own] * weight for key, values in self._values.items()} | {"pairs": np.ones(len(cell))}
        sums = {
            key: np.bincount(cell, values, math.prod(shape)).round(_DIGITS).reshape(shape)
            for key, values in terms.items()
        }
        fitted: dict[str, dict[str, Rate]] = {}
        for reading in np.flatnonzero(sums["pairs"].any(axis=1)):
            name, total = READINGS[reading], {key: values[reading].sum() for key, values in sums.items()}
            gap, prior = (total["label"] - total["uncalibrated"]) / (total["size"] + _POOLED_PRIOR), _TARGET_PRIOR[name]
            for target in np.flatnonzero(sums["pairs"][reading]):
                each = {key: values[reading, target] for key, values in sums.items()}
                rate = (each["label"] + prior * _pooled(each, gap)) / (each["size"] + prior)
                fitted.setdefault(self._targets[target], {})[name] = _rate(each, rate)
            if name in (SILENT, "absent", "present"):  # for the other two, each target has a soft value of its own
                fitted.setdefault(ANY_TARGET, {})[name] = _rate(total, _pooled(total, gap))
        return Calibration(targets=fitted)


def shifted(score: Array, shift: Array) -> Array:
    return np.where(shift == 0, score, expit(_log_odds(score) + shift))


def _pooled(sums: Mapping[str, float], gap: float) -> float:
    return min(1, max(0, sums["uncalibrated"] / sums["size"] + gap))


def _rate(sums: Mapping[str, float], rate: float) -> Rate:
    shift = float(_log_odds(rate) - _log_odds(sums["score"] / sums["size"]))
    positive = sums["label"] / sums["size"] * sums["pairs"]
    return Rate(
        pairs=round(sums["pairs"]),
        positive=round(positive, _DIGITS),
        rate=round(rate, _DIGITS),
        shift=round(shift, _DIGITS),
    )


def _log_odds(share: Array | float) -> Array:
    return logit(np.minimum(np.maximum(share, _EDGE), 1 - _EDGE))

"""Whether two releases, or two models, differ by more than noise: a paired permutation test on the same expert labels.

If the two were equally good, it would not matter which of them gave a patient's answers. So they are swapped at random,
patient by patient, and `p` is how often that makes a difference as large as the real one.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from data_contracts.errors import FactoryError
from label_factory.columns import Array
from label_factory.evaluation.measures import Weighed, measured
from label_factory.evaluation.truth import counted
from label_factory.experts.sheet import KEY, some

ALPHA = 0.05
BETTER, WORSE, MIXED, NOISE, SAME = "better", "worse", "mixed", "noise", "same"
_SWAPS_AT_ONCE, _LEAST_LIMIT, _LIMIT_PER_TARGET = 200, 4_000, 200
_ENOUGH = 60  # so many swaps as extreme as the real difference settle p, which saves most of the time
_TINY = 1e-12
_SHOWN = ("accuracy", "f1", "auc")

Statistic = Callable[[Weighed, pd.DataFrame], Array]


@dataclass(frozen=True)
class Comparison:
    """`table` has a row for each target, and `mean` one for the mean over them. A target's p allows for the others."""

    before: str
    after: str
    basis: str
    table: pd.DataFrame
    mean: pd.DataFrame

    def targets(self, *verdicts: str) -> list[str]:
        return list(self.table.index[self.table.verdict.isin(verdicts)])

    @property
    def conclusion(self) -> str:
        if len(self.targets(SAME)) == len(self.table):
            return f"{self.before} and {self.after} do exactly as well on these expert labels."
        wording = {
            BETTER: f"{self.after} is better than {self.before} on",
            WORSE: f"{self.after} is worse than {self.before} on",
            MIXED: "Labels and scores moved in opposite directions on",
        }
        found = [f"{start} {some(names)}." for verdict, start in wording.items() if (names := self.targets(verdict))]
        if noisy := len(self.targets(NOISE)):
            what = f"The differences on {noisy} {'other ' * bool(found)}targets are"
            what = what if noisy > 1 else f"The difference on {self.targets(NOISE)[0]} is"
            found.append(f"{what} noise: these expert labels cannot tell the two apart there.")
        overall = self.mean.verdict.iloc[0]
        if len(self.table) > 1 and overall != SAME:
            what = "the difference is noise" if overall == NOISE else f"{self.after} is {overall}"
            found.append(f"Over all targets, {what}.")
        return " ".join(found)


def compare(before: pd.DataFrame, after: pd.DataFrame, names: tuple[str, str], basis: str) -> Comparison:
    """Over the pairs that both have."""
    both = before[KEY].merge(after[KEY])
    if not len(both):
        raise FactoryError(f"{' and '.join(names)} have no expert-labelled pair in common, so they cannot be compared.")
    sides = [_prepared(both.merge(own, on=KEY)) for own in (before, after)]
    stacked = pd.concat([own.assign(side=side) for side, own in enumerate(sides)], ignore_index=True)
    targets = {name: _Swappable(own) for name, own in stacked.groupby("target", sort=False)}
    limit = max(_LEAST_LIMIT, _LIMIT_PER_TARGET * len(targets))
    table = pd.DataFrame([own.figures() for own in targets.values()], list(targets))
    mean = table.mean().to_frame("mean of targets").T.assign(**table[["pairs", "fixed", "broken"]].sum().to_dict())
    units = stacked.unit.max() + 1
    tests = np.array([[_test([own], kind, units, limit) for kind in _STATISTICS] for own in targets.values()])
    tests[..., 1] = holm(tests[..., 1].ravel()).reshape(-1, len(_STATISTICS))
    overall = np.array([[_test(list(targets.values()), kind, units, limit) for kind in _STATISTICS]])
    overall[0, :, 1] = holm(overall[0, :, 1])
    return Comparison(*names, counted(sides[0], basis), _judged(table, tests), _judged(mean, overall))


def _prepared(pairs: pd.DataFrame) -> pd.DataFrame:
    right = np.where(
        pairs.graded, (pairs.value - pairs.expert_value).abs() < 0.5, pairs.predicted == (pairs.label == 1)
    )
    # Two models' scores can be swapped only once they are on one scale.
    return pairs.assign(right=right, rank=pairs.groupby("target")["rank"].rank())


def _accuracy(weighed: Weighed, pairs: pd.DataFrame) -> Array:
    return weighed.share(pairs.right.to_numpy(bool))


def _auc(weighed: Weighed, pairs: pd.DataFrame) -> Array:
    return weighed.auc("rank") * (np.nan if pairs.graded.any() else 1)


_STATISTICS = (_accuracy, _auc)


class _Swappable:
    """One target's pairs, from both sides."""

    def __init__(self, pairs: pd.DataFrame) -> None:
        self._sides = [pairs[pairs.side == side] for side in (0, 1)]
        self._stacked = pairs.assign(unit=2 * pairs.unit + pairs.side)

    def gain(self, statistic: Statistic, swapped: Array) -> Array:
        """After minus before, where `swapped` has a row for each unit."""
        in_after = np.stack([swapped, 1 - swapped], axis=1).reshape(2 * len(swapped), -1)
        after, before = (statistic(Weighed(self._stacked, own), self._stacked) for own in (in_after, 1 - in_after))
        return after - before

    def figures(self) -> dict[str, float]:
        was, now = (own.right.to_numpy() for own in self._sides)
        row = {"pairs": len(was), "fixed": (now & ~was).sum(), "broken": (was & ~now).sum()}
        found = []
        for own in self._sides:
            once = np.ones((own.unit.max() + 1, 1))
            found.append(measured(own, once) | {"accuracy": _accuracy(Weighed(own, once), own)})
        return row | {
            f"{name}_{side}": own[name][0]
            for name in _SHOWN
            for side, own in zip(("before", "after"), found, strict=True)
        }


def _test(targets: list[_Swappable], statistic: Statistic, units: int, limit: int) -> tuple[float, float]:
    """The gain, as the mean over the targets, and its two-sided p. Where nothing was gained or lost, p is NaN."""
    gains = [own.gain(statistic, np.zeros((units, 1)))[0] for own in targets]
    defined = [own for own, gain in zip(targets, gains, strict=True) if not np.isnan(gain)]
    real = np.nansum(gains) / max(1, len(defined))
    if abs(real) < _TINY:
        return 0, np.nan
    random, tried, extreme = np.random.default_rng(0), 0, 0
    while tried < limit and extreme < _ENOUGH:
        swapped = random.integers(0, 2, (units, _SWAPS_AT_ONCE)).astype(float)
        gain = np.mean([own.gain(statistic, swapped) for own in defined], axis=0)
        tried += _SWAPS_AT_ONCE
        extreme += int(np.count_nonzero(np.abs(gain) >= abs(real) - _TINY))
    return real, (extreme + 1) / (tried + 1)


def holm(p: Array) -> Array:
    """Among many targets, one would otherwise look changed by chance. NaN stands for no test."""
    order = np.argsort(p)
    adjusted = np.empty(len(p))
    adjusted[order] = np.maximum.accumulate(p[order] * (np.isfinite(p).sum() - np.arange(len(p)))).clip(0, 1)
    return adjusted


def _judged(figures: pd.DataFrame, tests: Array) -> pd.DataFrame:
    gain, p = tests[..., 0], tests[..., 1]
    up, down = (((p < ALPHA) & (sign * gain > 0)).any(axis=1) for sign in (1, -1))
    moved = np.isfinite(p).any(axis=1) | (figures.fixed + figures.broken > 0)
    verdict = np.select([up & down, up, down, moved], [MIXED, BETTER, WORSE, NOISE], SAME)
    return figures.assign(p_labels=p[:, 0], p_auc=p[:, 1], verdict=verdict)

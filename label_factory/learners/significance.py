"""Whether arms that ran on the same splits really differ: paired t-tests and repeated-measures ANOVA."""

from itertools import combinations

import numpy as np
import pandas as pd
from scipy import stats

from label_factory.evaluation.paired import holm

_NOTHING = 1e-24  # a variance that is only rounding


def _p(difference: float, variance: float, freedom: float) -> float:
    """With no variance at all, equal arms do not differ, and for unequal ones there is no test."""
    if variance < _NOTHING:
        return 1.0 if difference**2 < _NOTHING else np.nan
    return float(2 * stats.t.sf(abs(difference) / np.sqrt(variance), freedom))


def paired_tests(scores: pd.DataFrame, overlap: float, jackknife: pd.DataFrame | None) -> pd.DataFrame:
    """`scores` has a row for each split and a column for each arm.

    `p` is the plain paired t-test, which takes the splits for independent samples. They are not, so the interval and
    `corrected_p` add what more splits cannot average away. For drawn test parts that is Nadeau and Bengio's term,
    where `overlap` is the size of the test part over that of the training part. For a frozen holdout it is the luck of
    the holdout itself, from `jackknife`: the arms' mean scores with each block of it left out in turn.
    `corrected_p` also allows for the number of pairs, by Holm's method.
    """
    rows, splits = [], len(scores)
    for first, second in combinations(scores.columns, 2):
        differences = scores[first] - scores[second]
        mean, plain = differences.mean(), differences.var() / splits
        variance, freedom = plain + overlap * differences.var(), splits - 1
        if jackknife is not None:
            blocks = len(jackknife)
            luck = (blocks - 1) * (jackknife[first] - jackknife[second]).var(ddof=0)
            variance = plain + luck
            parts = plain**2 / (splits - 1) + luck**2 / max(1, blocks - 1)
            freedom = variance**2 / parts if parts else freedom  # Welch and Satterthwaite
        reach = stats.t.ppf(0.975, freedom) * np.sqrt(variance)
        tests = (_p(mean, plain, splits - 1), _p(mean, variance, freedom))
        rows.append((first, second, mean, mean - reach, mean + reach, *tests))
    table = pd.DataFrame(rows, columns=["first", "second", "difference", "low", "high", "p", "corrected_p"])
    return table.assign(corrected_p=holm(table.corrected_p.to_numpy(float)))


def anova(scores: pd.DataFrame) -> dict[str, float]:
    """One-way, with splits as subjects. `p` has Greenhouse and Geisser's correction. It is empty for one arm."""
    values = scores.to_numpy()
    splits, arms = values.shape
    if arms < 2:
        return {}
    residuals = values - values.mean(0) - values.mean(1, keepdims=True) + values.mean()
    freedom = arms - 1, (arms - 1) * (splits - 1)
    between, error = splits * values.mean(0).var(ddof=1), (residuals**2).sum() / freedom[1]
    found = {"F": np.nan, "df_arms": freedom[0], "df_error": freedom[1], "epsilon": np.nan, "p": np.nan}
    if error > _NOTHING:
        covariance = residuals.T @ residuals
        epsilon = np.trace(covariance) ** 2 / (freedom[0] * (covariance**2).sum())
        p = stats.f.sf(between / error, epsilon * freedom[0], epsilon * freedom[1])
        found |= {"F": float(between / error), "epsilon": float(epsilon), "p": float(p)}
    return found

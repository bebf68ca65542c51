"""What a release says of expert-labelled pairs, with no pair's own expert label having a hand in it."""

import numpy as np
import pandas as pd

from label_factory.columns import Array
from label_factory.evaluation.lookup import rows_of
from label_factory.evaluation.truth import HOLDOUT, known_at_release, units
from label_factory.experts.calibration import Calibration, Calibrator, readings, shifted
from label_factory.experts.sheet import KEY
from label_factory.workspace.releases import Release

FOLDS = 10
_SAID = [*KEY, "state", "below_threshold", "value", "score", "tier", "language"]
_PUBLISHED = -1
_SCORE_DIGITS = 4  # as a release stores them


def release_pairs(release: Release, truth: pd.DataFrame) -> pd.DataFrame:
    """`truth` beside the release's labels. Pairs that the release lacks are left out.

    A pair that calibration saw is taken as the machine alone labelled it, and calibrated on the other folds' patients.
    Any other pair is taken as published.
    """
    seen = _seen(release)
    parts, unseen = [], truth
    if seen is not None:
        parts.append(truth.merge(seen[[*_SAID, "fold"]], on=KEY))
        unseen = truth[~truth.set_index(KEY).index.isin(seen.set_index(KEY).index)]
    if len(unseen):
        published = rows_of(release, release.path("labels"), unseen.report_id, _SAID)
        parts.append(unseen.merge(published, on=KEY).assign(fold=_PUBLISHED))
    pairs = truth[KEY].merge(pd.concat([part.astype({"value": float}) for part in parts]))
    pairs = pairs.assign(cross_fitted=pairs.fold != _PUBLISHED, rank=pairs.score, answered=True)
    pairs["uncalibrated"] = pairs.score
    if seen is not None:
        pairs = _cross_fitted(pairs, seen, Calibration(targets=release.manifest.calibration))
    return pairs.drop(columns="fold").assign(
        predicted=(pairs.state == "present") & ~pairs.below_threshold,
        covered=~pairs.tier.isin(["silent", "unresolved"]) & (pairs.value.notna() | ~pairs.graded),
    )


def _seen(release: Release) -> pd.DataFrame | None:
    known = known_at_release(release)
    if known is None or not len(seen := known[known.split != HOLDOUT]):
        return None
    return seen.assign(fold=pd.factorize(units(release, seen.report_id), sort=True)[0] % FOLDS)


def _cross_fitted(pairs: pd.DataFrame, seen: pd.DataFrame, published: Calibration) -> pd.DataFrame:
    """Sets `score`, `rank` and `uncalibrated`.

    A fold with many positives leaves few to calibrate on, and so gets low scores. Ranked across folds, these would
    understate a target's AUC. So `rank` is a pair's place among its target's pairs under its own fold's calibration.
    """
    (target, names), reading, graded = pd.factorize(pairs.target), readings(pairs), pairs.graded.to_numpy()

    def steps(calibration: Calibration) -> Array:
        return np.where(graded, 0, calibration.steps(list(names), target, reading)[0])

    score, folds, rank = pairs.score.to_numpy(copy=True), pairs.fold.to_numpy(), np.zeros(len(pairs))
    plain = np.where(folds == _PUBLISHED, shifted(score, -steps(published)).round(_SCORE_DIGITS), score)
    if not pairs.cross_fitted.any():
        return pairs.assign(uncalibrated=plain)
    calibrator = Calibrator(seen)
    for fold in np.unique(folds):
        fitted = published if fold == _PUBLISHED else calibrator.fit(seen.fold.to_numpy() != fold)
        scores, own = shifted(plain, steps(fitted)), folds == fold
        rank[own] = pd.Series(scores).groupby(target).rank(pct=True).to_numpy()[own]
        if fold != _PUBLISHED:
            score[own] = scores[own]
    return pairs.assign(score=score, rank=rank, uncalibrated=plain)

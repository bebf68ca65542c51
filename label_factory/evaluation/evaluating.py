"""`evaluate`: a release, or a model's predictions, against expert labels."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypeAlias

import pandas as pd

from data_contracts.errors import FactoryError
from label_factory.evaluation.crossfit import release_pairs
from label_factory.evaluation.figures import Evaluation
from label_factory.evaluation.paired import compare
from label_factory.evaluation.predictions import prediction_pairs
from label_factory.evaluation.truth import ALL, BLIND, CALIBRATION, HOLDOUT, Truth, counted
from label_factory.experts.sheet import some
from label_factory.export.finding import find_release
from label_factory.workspace.layout import DEFAULT_WORKSPACE
from label_factory.workspace.releases import Release

Predictions: TypeAlias = str | Path | pd.DataFrame
_FEW_POSITIVES = 5


def evaluate(
    release: str | Path | Release | None = None,
    *,
    workspace: str | Path = DEFAULT_WORKSPACE,
    on: str | None = None,
    predictions: Predictions | Sequence[Predictions] | None = None,
    encoding: str | None = None,
) -> Evaluation:
    """Measures a release (by default the newest) or, given `predictions`, one model's file or DataFrame, or two.

    `on` is `holdout`, `calibration` (cross-fitted), `blind` or `all`. The default is the holdout, if there is one.
    `encoding` is that of the files, in place of the detected one.
    """
    truth = Truth.of(find_release(release, workspace))
    if given := [predictions] if isinstance(predictions, Predictions) else list(predictions or ()):
        sources = [own if isinstance(own, pd.DataFrame) else Path(own).expanduser() for own in given]
        return _of_predictions(truth, on, sources, encoding)
    if encoding:
        raise FactoryError("--encoding is that of a predictions file. Add --predictions FILE, or leave it out.")
    only_blind = truth.labels.blind.all()
    return of_release(truth, truth.basis(on, HOLDOUT, BLIND if only_blind else CALIBRATION))


def of_release(truth: Truth, basis: str) -> Evaluation:
    release = truth.release
    pairs = release_pairs(release, truth.on(basis))
    if not len(pairs):
        raise FactoryError(f"Every expert-labelled report is in the quarantine of release {release.name}.")
    others = release_pairs(release, truth.on(CALIBRATION)) if basis != CALIBRATION and truth.has(CALIBRATION) else None
    sentence = counted(pairs, basis)
    if pairs.cross_fitted.any():
        sentence += " Scores are cross-fitted: no report's own labels calibrated it."
    notes = list(_cautions(pairs))
    if basis == HOLDOUT and truth.has(BLIND):
        notes.append("Answers to blind reviews are no part of these figures. --on blind measures against them.")
    notes += truth.left_out(basis)
    if unread := sum(release.manifest.counts.quarantine.values()):
        notes.append(f"Reports in quarantine have no labels, and no figure speaks for them: {unread:,}.")
    own = pairs if basis == CALIBRATION else others
    return Evaluation(release, f"Release {release.name}", basis, sentence, pairs, own, notes)


def _of_predictions(
    truth: Truth, on: str | None, sources: list[Path | pd.DataFrame], encoding: str | None
) -> Evaluation:
    if len(sources) > 2:
        raise FactoryError("Give one predictions file, or two to compare.")
    if on is None and truth.has(ALL) and not truth.has(HOLDOUT):
        raise FactoryError(
            f"Release {truth.release.name} has no holdout, so a model trained on it has seen every expert-labelled "
            "report. If this model has not, add --on all."
        )
    basis = truth.basis(on, HOLDOUT)
    labels = truth.on(basis)
    names = _names(sources)
    read = [prediction_pairs(*own, truth.release, labels, encoding) for own in zip(sources, names, strict=True)]
    pairs, notes = read[-1][0], [note for _, own in read for note in own]
    if (pairs.split != HOLDOUT).any():
        notes.append("Some of these reports are outside the holdout. The figures flatter a model that trained on them.")
    comparison = compare(read[0][0], pairs, (names[0], names[1]), basis) if len(sources) == 2 else None
    notes += [*_cautions(pairs), *truth.left_out(basis)]
    return Evaluation(truth.release, names[-1], basis, counted(pairs, basis), pairs, None, notes, comparison)


def _names(sources: list[Path | pd.DataFrame]) -> list[str]:
    paths = [own if isinstance(own, Path) else Path(f"DataFrame {at}") for at, own in enumerate(sources, 1)]
    return [path.name if len({each.name for each in paths}) == len(paths) else str(path) for path in paths]


def _cautions(pairs: pd.DataFrame) -> Iterator[str]:
    positives = pairs[~pairs.graded].groupby("target").label.sum()
    if few := list(positives.index[positives < _FEW_POSITIVES]):
        yield f"Fewer than {_FEW_POSITIVES} expert positives, so read the intervals and not the figures: {some(few)}."

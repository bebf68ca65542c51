"""What a run itself learns of a release or a draft, for its gate, its page and Dagster. None of it uses the holdout."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from data_contracts.manifest import GateResult
from label_factory.evaluation.crossfit import release_pairs
from label_factory.evaluation.diffing import Changes, compared
from label_factory.evaluation.evaluating import of_release
from label_factory.evaluation.figures import Evaluation
from label_factory.evaluation.paired import MIXED, WORSE, Comparison
from label_factory.evaluation.truth import CALIBRATION, TRUTH, Truth
from label_factory.workspace.releases import Release

__all__ = ["Changes", "Evaluation", "no_target_worse", "release_changes", "release_evaluation"]

Result = TypeVar("Result")


def _once(work: Callable[[Release], Result]) -> Callable[[Release], Result]:
    """A run asks of its draft, for the gate and the page, and again of the same release for Dagster."""
    last: dict[tuple[Path, str], Result] = {}

    def remembered(release: Release) -> Result:
        if (key := (release.private, release.manifest.created)) not in last:
            last.clear()
            last[key] = work(release)
        return last[key]

    return remembered


def release_evaluation(release: Release) -> Evaluation | None:
    found = _evaluated(release)
    return found and replace(found, release=release)  # a draft's folder has moved since


def release_changes(release: Release) -> Changes | None:
    parent = release.parent()
    return Changes(parent, release, _against_parent(release)) if parent else None


@_once
def _evaluated(release: Release) -> Evaluation | None:
    truth = Truth.of(release)
    return of_release(truth, CALIBRATION) if truth.has(CALIBRATION) else None


@_once
def _against_parent(release: Release) -> Comparison | None:
    parent, own = release.parent(), _evaluated(release)
    if parent is None or own is None:
        return None
    return compared(release_pairs(parent, own.pairs[TRUTH]), own.pairs, (parent.name, release.name), CALIBRATION)


def no_target_worse(draft: Release) -> GateResult:
    """A gate that has nothing to test with refuses, so that nobody relies on it in vain."""
    if (parent := draft.parent()) is None:
        return GateResult(passed=True, detail="There is no earlier release to compare with.")
    if (comparison := _against_parent(draft)) is None:
        return GateResult(
            passed=False,
            detail=f"No expert label outside the holdout is of a report that {parent.name} has too. "
            "Add some with --gold, or take no_target_worse out of the policy.",
        )
    worse = comparison.table.loc[comparison.targets(WORSE, MIXED)]
    if not len(worse):
        return GateResult(passed=True, detail=comparison.conclusion)
    listed = "; ".join(
        f"{name} ({row.broken} labels broken, {row.fixed} fixed, AUC {row.auc_before:.3f} → {row.auc_after:.3f})"
        for name, row in worse.iterrows()
    )
    return GateResult(
        passed=False,
        detail=f"Worse than {parent.name}: {listed}. To look into it, publish without the gate and use `diff`.",
    )

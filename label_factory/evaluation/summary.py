"""What a run itself learns of a release or a draft, for its gate, its page and Dagster. None of it uses the holdout."""

from data_contracts.manifest import GateResult
from label_factory.evaluation.diffing import Changes, compared
from label_factory.evaluation.evaluating import of_release
from label_factory.evaluation.figures import Evaluation
from label_factory.evaluation.paired import MIXED, WORSE, Comparison
from label_factory.evaluation.truth import CALIBRATION, Truth
from label_factory.workspace.releases import Release

__all__ = ["Changes", "Evaluation", "no_target_worse", "release_changes", "release_evaluation"]


def release_evaluation(release: Release) -> Evaluation | None:
    truth = Truth.of(release)
    return of_release(truth, CALIBRATION) if truth.has(CALIBRATION) else None


def release_changes(release: Release) -> Changes | None:
    parent = release.parent()
    return Changes(parent, release, _against(parent, release)) if parent else None


def _against(parent: Release, release: Release) -> Comparison | None:
    truth = Truth.of(release)
    return compared(parent, release, truth, CALIBRATION) if truth.has(CALIBRATION) else None


def no_target_worse(draft: Release) -> GateResult:
    """A gate that has nothing to test with refuses, so that nobody relies on it in vain."""
    if (parent := draft.parent()) is None:
        return GateResult(passed=True, detail="There is no earlier release to compare with.")
    if (comparison := _against(parent, draft)) is None:
        return GateResult(
            passed=False,
            detail=f"No expert label outside the holdout is of a report that {parent.name} has too. "
            "Add some with --gold, or take no_target_worse out of the policy.",
        )
    worse = comparison.table.loc[comparison.targets(WORSE, MIXED)]
    if not len(worse):
        return GateResult(passed=True, detail=comparison.conclusion)
    listed = "; ".join(f"{name} ({row.broken} labels broken, {row.fixed} fixed)" for name, row in worse.iterrows())
    return GateResult(
        passed=False,
        detail=f"Worse than {parent.name}: {listed}. To look into it, publish without the gate and use `diff`.",
    )

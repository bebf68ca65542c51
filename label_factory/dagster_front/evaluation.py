"""The assets that follow a release: its evaluation, and its changes. Neither uses a holdout label."""

from typing import Any

import dagster as dg

from data_contracts.errors import FactoryError
from label_factory.dagster_front.evaluation_metadata import changes_metadata, evaluation_metadata
from label_factory.dagster_front.failures import guarded
from label_factory.dagster_front.stages import GROUP, ThisRun, described
from label_factory.running import Run
from label_factory.workspace.companions import EXPERTS
from label_factory.workspace.releases import Release, all_releases


def _newest(run: Run) -> Release:
    """This run's release or, if the asset is materialized alone, the pack's last one."""
    if releases := all_releases(run.workspace, run.pack.spec.name):
        return releases[-1]
    raise FactoryError(f"The pack {run.pack.spec.name} has no release yet. Materialize `release` first.")


def _evaluated(release: Release) -> dict[str, Any]:
    if (release.private / EXPERTS).exists():
        from label_factory.evaluation.summary import release_evaluation  # which a plain run is spared

        if found := release_evaluation(release):
            return evaluation_metadata(found)
    return {"basis": "No expert labels outside the holdout. Set `gold`, or use `label-factory review --blind`."}


def _compared(release: Release) -> dict[str, Any]:
    if release.manifest.parent:
        from label_factory.evaluation.summary import release_changes

        try:
            if found := release_changes(release):
                return changes_metadata(found)
        except FactoryError as error:  # a damaged parent is no fault of the release, which is published by now
            return {"parent": release.manifest.parent, "not compared": str(error)}
    return {"parent": "none"}


@dg.asset(group_name=GROUP, deps=["release"])
def evaluation(run: ThisRun) -> dg.MaterializeResult:
    """Against the expert labels, cross-fitted over the calibration studies. The holdout is left to `evaluate`."""
    release = guarded(lambda: _newest(run))
    metadata = {"release": release.name} | guarded(lambda: _evaluated(release))
    return described(metadata, release.manifest.content_hash, release.manifest.state)


@dg.asset(group_name=GROUP, deps=["release"])
def changes(run: ThisRun) -> dg.MaterializeResult:
    """Which labels differ from the parent release, why, and whether that is more than noise."""
    release = guarded(lambda: _newest(run))
    metadata = {"release": release.name} | guarded(lambda: _compared(release))
    return described(metadata, release.manifest.content_hash, release.manifest.parent)


EVALUATION_ASSETS = [evaluation, changes]

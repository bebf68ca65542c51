"""Materializing a prepared run in this process, into the workspace's run history."""

import dagster as dg

from label_factory.dagster_front.definitions import JOB, build_definitions
from label_factory.dagster_front.failures import StepFailure
from label_factory.dagster_front.home import dagster_home
from label_factory.dagster_front.settings import RunSettings, run_config
from label_factory.running import Run
from label_factory.workspace.releases import Release, open_release


def materialize(run: Run) -> Release:
    prepared = dg.ResourceDefinition(lambda _: run, config_schema=RunSettings.to_config_schema())
    job = build_definitions(prepared).resolve_job_def(JOB)
    with dg.DagsterInstance.from_config(str(dagster_home(run.workspace))) as instance:
        try:
            job.execute_in_process(run_config(run.request), instance=instance, tags={"launched_from": "cli"})
        except StepFailure as failure:
            raise failure.error from None
        except dg.DagsterExecutionInterruptedError:
            raise KeyboardInterrupt from None
    return open_release(run.workspace, run.name)

"""The code location that `label-factory ui` serves."""

import dagster as dg

from label_factory.dagster_front.evaluation import EVALUATION_ASSETS
from label_factory.dagster_front.inbox import inbox_sensor
from label_factory.dagster_front.learners import LEARNERS
from label_factory.dagster_front.settings import configured_run, inbox_of_server
from label_factory.dagster_front.stages import GROUP, STAGES
from label_factory.request import RunRequest

JOB = "label_reports"


def build_definitions(run: dg.ResourceDefinition = configured_run, inbox: RunRequest | None = None) -> dg.Definitions:
    """All steps share one process, and so one run: stages spread their shards over the cores themselves."""
    return dg.Definitions(
        assets=[*STAGES, *EVALUATION_ASSETS, *LEARNERS],
        jobs=[
            dg.define_asset_job(
                JOB, dg.AssetSelection.groups(GROUP), description="Label reports and publish a release."
            )
        ],
        sensors=[inbox_sensor(inbox, JOB)] if inbox else [],
        resources={"run": run},
        executor=dg.in_process_executor,
    )


@dg.definitions
def defs() -> dg.Definitions:
    return build_definitions(inbox=inbox_of_server())

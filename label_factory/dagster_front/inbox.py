"""A sensor that makes the next release whenever the files in a folder change."""

import time
from pathlib import Path

import dagster as dg

from label_factory.dagster_front.settings import run_config
from label_factory.extractors.base import digest
from label_factory.request import RunRequest

_QUIET_SECONDS = 5  # a file that is still being copied keeps changing


def inbox_sensor(request: RunRequest, job: str) -> dg.SensorDefinition:
    @dg.sensor(job_name=job, minimum_interval_seconds=5, default_status=dg.DefaultSensorStatus.RUNNING)
    def inbox(context: dg.SensorEvaluationContext) -> dg.RunRequest | dg.SkipReason:
        """Labels all the files in the inbox. Reports that were labelled before cost nothing."""
        files = sorted((file.name, file.stat()) for file in Path(request.reports.path).rglob("[!.]*") if file.is_file())
        # Only a hash is stored, since a file's name may be a report's id.
        content = digest([(name, status.st_size, status.st_mtime_ns) for name, status in files])
        if not files or content == context.cursor:
            return dg.SkipReason("Nothing new in the inbox.")
        if time.time() - max(status.st_ctime for _, status in files) < _QUIET_SECONDS:
            return dg.SkipReason("Files are still arriving.")
        context.update_cursor(content)
        return dg.RunRequest(run_config=run_config(request))

    return inbox

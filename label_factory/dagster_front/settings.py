"""The run config of the launchpad, and the resource that turns it into a run."""

import os
from collections.abc import Iterator
from contextlib import ExitStack
from typing import Any

import dagster as dg
from pydantic import Field

from data_contracts.errors import FactoryError
from label_factory.dagster_front.failures import guarded
from label_factory.dagster_front.server import INBOX_VARIABLE, WORKSPACE_VARIABLE
from label_factory.request import RunRequest
from label_factory.running import Run, start_run
from label_factory.samples import KNEE_SAMPLE
from label_factory.workspace.layout import DEFAULT_WORKSPACE

SAMPLE = "sample"
_WITHHELD = "(withheld)"


class RunSettings(dg.Config):
    """The options of `label-factory run`. With none set, the bundled sample is labelled."""

    reports: str = Field(SAMPLE, description="Your file of reports, or `sample` for the bundled fictional one.")
    pack: str = Field("knee_mri", description="A shipped pack or a folder.")
    policy: str = Field("standard", description="rules, offline, standard, llm, or a file.")
    name: str | None = Field(None, description="The release's name. Default: the next of v1, v2, ...")
    gold: str | None = Field(None, description="A file of expert labels.")
    refit: bool | None = Field(None, description="Fit the primary extractor anew on this input.")
    workers: int | None = Field(None, description="Processes to use. Default: all cores.")
    cluster: str | None = Field(None, description="The address of a Dask scheduler.")
    id_column: str | None = None
    text_column: list[str] | None = None
    language_column: str | None = None
    group_column: str | None = None
    keep_columns: list[str] | None = None
    where: list[str] | None = None
    duplicates: str | None = None
    order_column: str | None = None
    encoding: str | None = None
    gold_encoding: str | None = None


def workspace_path() -> str:
    return os.environ.get(WORKSPACE_VARIABLE, DEFAULT_WORKSPACE)


def run_config(request: RunRequest) -> dict[str, object]:
    """A request as Dagster records it. `where` is withheld, since its values may be ids."""
    given = request.model_dump(mode="json", exclude={"reports", "workspace"}, exclude_none=True)
    given |= request.reports.model_dump(mode="json", exclude={"path", "where"}, exclude_defaults=True)
    given |= {"where": [_WITHHELD]} if request.reports.where else {}
    return {"resources": {"run": {"config": {**given, "reports": str(request.reports.path)}}}}


def inbox_of_server() -> RunRequest | None:
    inbox = os.environ.get(INBOX_VARIABLE)
    return RunRequest.model_validate_json(inbox) if inbox else None


def _request(config: dict[str, Any]) -> RunRequest:
    path = KNEE_SAMPLE if (reports := config.pop("reports")) == SAMPLE else reports
    if config.get("where") == [_WITHHELD]:
        inbox = inbox_of_server()
        if not (inbox and inbox.reports.where and str(inbox.reports.path) == reports):
            raise FactoryError(
                "The values of `where` are not stored, since they may be ids. Type them in the launchpad."
            )
        config["where"] = inbox.reports.where
    return RunRequest.of(path, workspace=workspace_path(), **config)


@dg.resource(config_schema=RunSettings.to_config_schema(), description="The input, pack and policy of this run.")
def configured_run(context: dg.InitResourceContext) -> Iterator[Run]:
    with ExitStack() as stack:
        yield guarded(lambda: stack.enter_context(start_run(_request(dict(context.resource_config)))))

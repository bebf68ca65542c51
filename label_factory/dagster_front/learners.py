"""Assets that train a text model, apply it, and compare models or releases.

Their files lie in the workspace's private store. Dagster stores only figures: a table's class names are its text too.
"""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import dagster as dg
from pydantic import Field

from label_factory.dagster_front.failures import guarded
from label_factory.dagster_front.metadata import markdown_table
from label_factory.dagster_front.settings import workspace_path
from label_factory.dagster_front.stages import described, release
from label_factory.workspace.layout import Workspace, checked_name

GROUP = "learners"
QUICK_ROWS = 2000

Result = tuple[dict[str, Any], object]  # what to show, and the content that makes the data version


class Learning(dg.Config):
    """The defaults take seconds: a linear model on a sample of the newest release."""

    name: str = Field("default", description="Its folder, under private/learners in the workspace.")
    target: list[str] | None = Field(None, description="Columns of a table, or targets of a release. Default: all.")
    max_rows: int = Field(QUICK_ROWS, description="The most reports to use. 0 is all of them.")
    settings: list[str] = Field(["bow.c=1", "bow.lead=0"], description="Each as KEY=VALUE. These spare a search.")
    by: str | None = Field(None, description="Also give the figures for each value of this column.")
    text_column: list[str] | None = None
    group_column: str | None = None

    def arguments(self) -> dict[str, Any]:
        changes = {key.strip(): value for key, _, value in (own.partition("=") for own in self.settings)}
        given = self.model_dump(exclude={"name", "max_rows", "settings"})
        return given | {"settings": {"max_rows": self.max_rows or None} | changes, "workspace": workspace_path()}


class Training(Learning):
    source: str | None = Field(None, description="A table's path or a release's name. Default: the newest release.")
    model: str | None = Field(None, description="bow (default), cnn, gru, transformer or ensemble.")
    recipe: str | None = Field(None, description="deauville, abstracts, or a YAML file.")
    silence: str | None = Field(None, description="soft (default) or mask.")


class Predicting(dg.Config):
    name: str = Field("default", description="The name under which text_model was trained.")
    source: str | None = Field(None, description="A table's path or a release's name. Default: the newest release.")
    max_rows: int = Field(10 * QUICK_ROWS, description="Only the first so many rows. 0 is all of them.")
    text_column: list[str] | None = None
    id_column: str | None = None


class Comparing(Learning):
    sources: list[str] | None = Field(None, description="One table, or releases. Default: the newest release.")
    model: list[str] | None = Field(None, description="Default: bow.")
    recipe: list[str] | None = None
    silence: list[str] | None = Field(None, description="mask, soft or both. Default: both if nothing else differs.")
    splits: int = Field(3, description="Seven give firmer tests.")


def _folder(name: str, what: str) -> Path:
    return Workspace.create(workspace_path()).private / "learners" / checked_name(name) / what


def _rounded(figures: Mapping[Any, Any]) -> dict[str, float]:
    return {name: round(float(value), 4) for name, value in figures.items() if value is not None and value == value}


def _materialized(step: Callable[[], Result]) -> dg.MaterializeResult:
    """A release too small to learn from is a sound release, so that fails no run."""

    def tolerant() -> Result:
        from label_factory.learners.dataset import TooLittleError

        try:
            return step()
        except TooLittleError as error:
            return {"skipped": str(error)}, str(error)

    metadata, content = guarded(tolerant)
    return described(metadata, content)


def _trained(config: Training) -> Result:
    from label_factory.learners.api import train

    model = train(**config.arguments(), out=_folder(config.name, "model"))
    card = model.card
    rows = {"the model": card.figures} | {str(name): own.figures for name, own in card.members.items()}
    rows |= {"always the same answer": card.baseline}
    table = [(name, *map(_rounded(own).get, card.figures)) for name, own in rows.items()]
    metadata = {
        "model": card.settings.model,
        "folder": dg.MetadataValue.path(str(model.folder)),
        "data hash": card.data.hash,
        "judged by": card.data.judge,
        "figures": markdown_table(["", *card.figures], table),
    }
    return metadata | {f"{name} rows": count for name, count in card.data.rows.items()} | _rounded(
        card.figures
    ), card.files


def _predicted(config: Predicting) -> Result:
    from label_factory.learners.api import predict
    from label_factory.workspace.files import file_hash

    model, out = _folder(config.name, "model"), _folder(config.name, "predictions.parquet")
    if not model.exists():
        return {"skipped": "No model of this name has been trained. See text_model."}, None
    given = config.model_dump(exclude={"name", "max_rows"})
    table = predict(model, **given, max_rows=config.max_rows or None, out=out, workspace=workspace_path())
    metadata = {"rows": len(table), "file": dg.MetadataValue.path(out)}
    if len(table) == config.max_rows:
        metadata["note"] = "It stopped at max_rows. Set that to 0 for all rows."
    return metadata, file_hash(out)


def _compared(config: Comparing) -> Result:
    from label_factory.learners.api import experiment

    given, folder = config.arguments(), _folder(config.name, "experiment")
    if not (config.sources or config.model or config.recipe or config.silence):
        given["silence"] = ["mask", "soft"]
    result = experiment(**given, out=folder)
    summary, pairs = result.summary.round(4).reset_index(), result.pairs.round(4)
    metadata = {
        "folder": dg.MetadataValue.path(folder),
        "judged by": result.record["judge"],
        "arms": markdown_table(list(summary), summary.itertuples(index=False)),
        f"paired tests of {result.figure}": markdown_table(list(pairs), pairs.itertuples(index=False)),
    }
    return metadata | {f"ANOVA {name}": own for name, own in _rounded(result.anova).items()}, result.scores.to_csv()


@dg.asset(group_name=GROUP, deps=[release])
def text_model(config: Training) -> dg.MaterializeResult:
    """A text model, trained on the newest release or on any table."""
    return _materialized(lambda: _trained(config))


@dg.asset(group_name=GROUP, deps=[text_model])
def predictions(config: Predicting) -> dg.MaterializeResult:
    """What that model says of each report."""
    return _materialized(lambda: _predicted(config))


@dg.asset(group_name=GROUP, deps=[release])
def experiment(config: Comparing) -> dg.MaterializeResult:
    """Which labels or which model learn best, on identical splits."""
    return _materialized(lambda: _compared(config))


LEARNERS = [text_model, predictions, experiment]

"""Any model's predictions, wide or long, beside the expert labels."""

from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa

from data_contracts.errors import FactoryError
from data_contracts.pack import Target
from label_factory.evaluation.lookup import rows_of
from label_factory.experts.sheet import KEY, Sheet, some
from label_factory.export.cells import text_cell
from label_factory.export.pseudonyms import pseudonyms_of
from label_factory.intake.in_memory import table_from
from label_factory.intake.tables import numbers
from label_factory.workspace.companions import request_of
from label_factory.workspace.releases import Release

THRESHOLD = 0.5
_VALUE_COLUMNS = ("score", "probability", "prob", "prediction", "pred", "value")


def prediction_pairs(
    source: Path | pd.DataFrame, name: str, release: Release, truth: pd.DataFrame, encoding: str | None
) -> tuple[pd.DataFrame, list[str]]:
    """The pairs of `truth` that the source has a number for, and notes on the others. Other reports are passed over."""
    targets = {name: Target.model_construct(**own) for name, own in release.manifest.pack.targets.items()}
    ids = pa.array(truth.report_id.unique(), pa.string())
    id_column = request_of(release).reports.id_column
    if isinstance(source, pd.DataFrame):
        sheet = Sheet.of(table_from(source), Path(name), targets, _VALUE_COLUMNS, id_column)
    elif source.exists():
        sheet = Sheet.read(source, targets, _VALUE_COLUMNS, id_column, encoding, "--encoding")
    else:
        raise FactoryError(f"There is no file {source}.")
    sheet = sheet.renamed(_as_exported(release, ids.to_pylist())).spelt_as(ids)
    cells = sheet.cells(numbers, rows=sheet.among(ids))
    low, high = np.array([targets[name].scale or (0, 1) for name in cells.target]).reshape(-1, 2).T
    if len(odd := cells[(cells.number < low) | (cells.number > high)]):
        allowed = "from 0 to 1. Pass logits through a sigmoid."
        if scale := targets[odd.target.iloc[0]].scale:
            first, last = scale
            allowed = f"a grade from {first} to {last}. A soft target s is the grade {first} + {last - first} × s."
        raise sheet.refusal(odd.iloc[0], f"a prediction is {allowed}")
    pairs = truth.merge(sheet.one_each(cells)[[*KEY, "number"]], on=KEY)
    if not len(pairs) and sheet.among(ids).any():
        raise FactoryError(
            f"{sheet.path} has rows for expert-labelled reports, and no prediction for a target that the experts "
            "labelled. The model must score those reports too, though an export leaves the holdout blank."
        )
    if not len(pairs):
        raise FactoryError(
            f"{sheet.path} has no prediction for any of the {truth.report_id.nunique():,} expert-labelled reports. "
            "Ids must match exactly, leading zeros included.",
            f"One of them is {truth.report_id.iloc[0][:70]!r}.",
        )
    languages = rows_of(release, release.path("labels"), pairs.report_id, ["report_id", "language"]).drop_duplicates()
    number = pairs.pop("number")
    pairs = pairs.assign(score=number, rank=number, value=number.where(pairs.graded), predicted=number >= THRESHOLD)
    pairs = pairs.assign(covered=True, answered=True, cross_fitted=False).merge(languages, how="left")
    return pairs, sheet.notes + _gaps(name, truth, pairs, sheet.unused)


def _as_exported(release: Release, ids: list[str]) -> dict[str, str]:
    """Each id by the forms that an export gives it, and so a model that was trained on one. A real id comes first."""
    forms = {text_cell(own): own for own in ids} | pseudonyms_of(release.workspace, ids)
    return forms | dict(zip(ids, ids, strict=True))


def _gaps(name: str, truth: pd.DataFrame, pairs: pd.DataFrame, unused: list[str]) -> list[str]:
    notes = []
    if lacking := list(truth.target[~truth.target.isin(pairs.target)].unique()):
        passed_over = f" Its columns that name no target: {some([own[:40] for own in unused])}." if unused else ""
        notes.append(f"{name} has no predictions for {some(lacking)}.{passed_over}")
    if missing := int((~truth.target.isin(lacking)).sum()) - len(pairs):
        notes.append(f"Expert labels that {name} has no prediction for, and that were left out: {missing:,}.")
    return notes

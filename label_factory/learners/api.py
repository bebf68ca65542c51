"""`train`, `predict`, `experiment` and `load_model`. The command line and Dagster call these too."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from data_contracts.errors import FactoryError
from label_factory.export.grid import Silence
from label_factory.learners.comparing import Arm, Experiment, compare
from label_factory.learners.dataset import Dataset
from label_factory.learners.documents import Columns
from label_factory.learners.experiment_folder import RECORD, save_experiment
from label_factory.learners.folders import checked_folder
from label_factory.learners.model import prediction_table
from label_factory.learners.model_folder import CARD, Model, load_model, save_model
from label_factory.learners.settings import SPLITS, Settings, load_settings, refuse_unused
from label_factory.learners.sources import Reading, ids_and_texts
from label_factory.learners.spreadsheets import checked_file, refuse_to_replace, write_table
from label_factory.learners.training import train_model
from label_factory.progress import Progress
from label_factory.workspace.inputs import inputs_of
from label_factory.workspace.layout import DEFAULT_WORKSPACE, Workspace

__all__ = ["experiment", "load_model", "predict", "train"]

_SILENT = Progress()
_SHARED = ("task", "seed", "validation_share", "test_share", "max_rows")


def _several(value: Any) -> list[Any]:
    return [] if value is None else list(value) if isinstance(value, list | tuple) else [value]


def train(
    source: Any = None,
    target: str | Sequence[str] | None = None,
    *,
    model: str | None = None,
    out: str | Path | None = None,
    recipe: str | Path | None = None,
    settings: Mapping[str, Any] | None = None,
    silence: Silence | None = None,
    by: str | None = None,
    workspace: str | Path = DEFAULT_WORKSPACE,
    text_column: str | Sequence[str] | None = None,
    group_column: str | None = None,
    encoding: str | None = None,
    progress: Progress = _SILENT,
) -> Model:
    """Trains on a table's path, a DataFrame or a release, by default the newest, and saves the model in `out`.

    `settings` changes the recipe's by dotted key, as in `{"seed": 1, "cnn.width": [3, 5]}`.
    """
    chosen = load_settings(recipe, {**(settings or {}), **({"model": model} if model else {})})
    refuse_unused([chosen])
    folder = None if out is None else checked_folder(out, CARD)
    columns = Columns(text_column, None, group_column, encoding)
    (data,) = Reading([source], workspace, _several(target), [silence] if silence else [], by, columns).datasets(chosen)
    trained = train_model(data, chosen, progress)
    return save_model(trained, folder) if folder else trained


def predict(
    model: Model | str | Path,
    source: Any = None,
    *,
    out: str | Path | None = None,
    workspace: str | Path = DEFAULT_WORKSPACE,
    text_column: str | Sequence[str] | None = None,
    id_column: str | None = None,
    max_rows: int | None = None,
    encoding: str | None = None,
    progress: Progress = _SILENT,
) -> pd.DataFrame:
    """A row for each row of a table, DataFrame or list of texts, or each report of a release, in the same order."""
    inputs = [*inputs_of(Workspace(Path(workspace))), *([source] if isinstance(source, str | Path) else [])]
    path = None if out is None else checked_file(out, inputs)
    model = model if isinstance(model, Model) else load_model(model)
    notes: list[str] = []
    ids, texts = ids_and_texts(source, workspace, Columns(text_column, id_column, None, encoding), max_rows, notes)
    for line in notes:
        progress.note(line)
    scores = model.vote.scores(texts, progress=progress)
    if blank := np.count_nonzero(np.isnan(scores[:, 0])):
        progress.note(f"Rows with no text, and so no prediction: {blank:,}.")
    table = prediction_table(model.card.task, ids, scores)
    if path:
        refuse_to_replace(path, table)
        write_table(table, path)
    return table


def experiment(
    sources: Any = None,
    target: str | Sequence[str] | None = None,
    *,
    model: str | Sequence[str] | None = None,
    out: str | Path | None = None,
    recipe: str | Path | Sequence[str | Path] | None = None,
    settings: Mapping[str, Any] | None = None,
    silence: Silence | Sequence[Silence] | None = None,
    splits: int = SPLITS,
    by: str | None = None,
    workspace: str | Path = DEFAULT_WORKSPACE,
    text_column: str | Sequence[str] | None = None,
    group_column: str | None = None,
    encoding: str | None = None,
    progress: Progress = _SILENT,
) -> Experiment:
    """Runs every combination of the releases, silences, recipes and models on the same splits, and compares them."""
    if splits < 2:
        raise FactoryError(f"An experiment needs at least 2 splits, not {splits}. For one, use `train`.")
    variants = _variants(_several(recipe), _several(model), settings or {})
    refuse_unused(list(variants.values()))
    folder = None if out is None else checked_folder(out, RECORD)
    columns, silences = Columns(text_column, None, group_column, encoding), list(dict.fromkeys(_several(silence)))
    reading = Reading(_several(sources) or [None], workspace, _several(target), silences, by, columns)
    read: dict[object, list[Dataset]] = {}
    arms = []
    for label, own in variants.items():
        if (key := (own.redact, own.pack)) not in read:
            read[key] = reading.datasets(own)
        for data in read[key]:
            words = [data.name] * (len(read[key]) > 1) + [label] * (len(variants) > 1 or len(read[key]) == 1)
            arms.append(Arm(" ".join(words), data, own))
    result = compare(arms, splits, progress)
    if folder:
        save_experiment(result, folder)
    return result


def _variants(recipes: list[Any], models: list[Any], changes: Mapping[str, Any]) -> dict[str, Settings]:
    """The settings of each recipe and model, under a name that tells them apart."""
    variants = {}
    short = len({Path(own).stem for own in recipes}) == len(recipes)
    for recipe in recipes or [None]:
        for model in models or [None]:
            own = load_settings(recipe, {**changes, **({"model": model} if model else {})})
            words = [Path(recipe).stem if short else str(recipe)] if len(recipes) > 1 else []
            variants[" ".join(words + [own.model] * (len(models) > 1 or not words))] = own
    for key in _SHARED:
        if len({getattr(own, key) for own in variants.values()}) > 1:
            raise FactoryError(f"The recipes differ in {key}, so their splits would too. Set it for all with --set.")
    return variants

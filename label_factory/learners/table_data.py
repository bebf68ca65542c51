"""Examples from any table with a text column and a column of categories, numbers or labels."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from unicodedata import normalize

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from data_contracts.errors import FactoryError
from label_factory.columns import Array, hashes
from label_factory.experts.split import in_holdout
from label_factory.intake.tables import find_column, numbers
from label_factory.learners.dataset import Dataset, first_rows
from label_factory.learners.documents import Columns, read_documents
from label_factory.learners.examples import Examples, Task, one_hot, strings
from label_factory.learners.redaction import redacted_by_pack
from label_factory.learners.settings import Kind, Settings
from label_factory.workspace.layout import DEFAULT_WORKSPACE, Workspace

_MOST_GRADES = 7
_MOST_CLASSES = 1000
_MISSING = {"", "na", "n/a", "#n/a", "nan", "null"}  # "none" is a class, beside "mild" and "severe"
_WHOLE = re.compile(r"(-?\d+)[.,]0{1,2}")
_NUMERIC = r"^[-+−]?[.,]?\d[\d., ]*([eE][-+]?\d+)?$"
_FRACTION = r"^[-+−]?[\d ]*[.,]\d+$"
_MOSTLY = 0.9
_READ_AS = {
    "category": "as a category; --task number predicts numbers",
    "number": "as numbers; --task category predicts classes",
    "labels": "as labels from 0 to 1",
}


def table_dataset(
    source: Any,
    targets: Sequence[str],
    by: str | None,
    columns: Columns,
    settings: Settings,
    workspace: str | Path = DEFAULT_WORKSPACE,
) -> Dataset:
    if not targets:
        raise FactoryError("Name the column to predict with --target.")
    documents = read_documents(source, columns, [*targets, *filter(None, [by])])
    table, layout, texts = documents.table, documents.layout, documents.texts
    names = list(dict.fromkeys(find_column(table.column_names, name, "--target") for name in targets))
    if both := set(names) & set(layout.text):
        raise FactoryError(f"'{both.pop()}' cannot be both the text and the target. Check --target and --text-column.")
    task, values, weights = _labels(table, names, settings.task or _kind(table, names))
    breakdown = _spelled(table[find_column(table.column_names, by, "--by")]) if by else strings([""] * len(table))
    everything = Examples(task, texts, values, weights, documents.groups, breakdown)

    has_text = texts != ""
    keys = (hashes(pa.array(own, pa.string())) for own in (documents.ids, texts))
    held_out = in_holdout(Workspace(Path(workspace).expanduser()), *keys)
    rows = np.flatnonzero(has_text & ~held_out)
    rows = rows[first_rows(hashes(pa.array(texts[rows], pa.string())), everything.has_label[rows], settings.max_rows)]
    notes = [*documents.notes, f"Reading {', '.join(names)} {_READ_AS[task.kind]}. Text: {' + '.join(layout.text)}."]
    if layout.group:
        notes.append(f"Rows that share a {layout.group} stay in one part.")
    counts = {"Rows with no text, left out": ~has_text, "Rows with no label": has_text & ~everything.has_label}
    counts["Rows of the workspace's holdout, left out"] = held_out
    notes += [f"{what}: {np.count_nonzero(own):,}." for what, own in counts.items() if own.any()]
    examples = everything[rows]
    if settings.redact != "none":
        examples = redacted_by_pack(examples, settings, notes)
    name = Path(source).name if isinstance(source, str | Path) else "table"
    return Dataset(name, examples, examples, np.zeros(len(rows), bool), "the table's labels", {"table": name}, notes)


def _kind(table: pa.Table, names: list[str]) -> Kind:
    """A column of many numbers and a few words is numbers with mistakes in it, and not hundreds of classes."""
    if len(names) > 1:
        values = _numbers(table, names)
        return "number" if ((values < 0) | (values > 1)).any() else "labels"
    distinct = pa.array(sorted(set(_spelled(table[names[0]])) - {""}), pa.string())
    numeric, fractions = (pc.sum(pc.match_substring_regex(distinct, own)).as_py() or 0 for own in (_NUMERIC, _FRACTION))
    if numeric < (0.5 if fractions else _MOSTLY) * len(distinct):
        return "category"
    values = _numbers(table, names)
    return "number" if len(distinct) > _MOST_GRADES or (values > np.floor(values)).any() else "category"


def _numbers(table: pa.Table, names: list[str]) -> Array:
    return np.column_stack([numbers(table[name], name) for name in names])


def _spelled(column: pa.ChunkedArray) -> Array:
    """Each cell in the commonest spelling of its class, so that `Lung`, `lung.` and `3.0`, `3` are one class each."""
    cells = pd.Series([" ".join(normalize("NFKC", cell or "").split()) for cell in column.to_pylist()], dtype=object)
    cells = cells.map(lambda cell: whole[1] if (whole := _WHOLE.fullmatch(cell)) else cell)
    by_count = sorted(cells.value_counts().items(), key=lambda own: (own[1], -len(own[0]), own[0]))
    keys = {cell: cell.casefold().rstrip(".") for cell, _ in by_count}
    commonest = {key: "" if key in _MISSING else cell for cell, key in keys.items()}
    return strings([commonest[keys[cell]] for cell in cells])


def _labels(table: pa.Table, names: list[str], kind: Kind) -> tuple[Task, Array, Array]:
    if kind != "category":
        values = _numbers(table, names)
        if kind == "labels" and len(odd := np.argwhere((values < 0) | (values > 1))):
            raise FactoryError(
                f"Row {odd[0][0] + 1} below the header, column '{names[odd[0][1]]}', is not a label from 0 to 1. "
                "Leave unknown labels blank, or use --task number."
            )
        return Task(kind=kind, targets=names), np.nan_to_num(values), np.isfinite(values).astype(float)
    if len(names) > 1:
        raise FactoryError("A model predicts one category. Give one --target, or train a model for each.")
    cells = _spelled(table[names[0]])
    classes, labelled = sorted(set(cells) - {""}, key=_natural), cells != ""
    if not classes:
        raise FactoryError(f"The column '{names[0]}' is blank in every row. Choose another --target.")
    if len(classes) > min(_MOST_CLASSES, max(_MOST_GRADES, np.count_nonzero(labelled) / 2)):
        raise FactoryError(
            f"The column '{names[0]}' has {len(classes):,} different values in {np.count_nonzero(labelled):,} rows, "
            "which is too many classes to learn. Choose another --target, or merge rare classes."
        )
    positions = pd.Index(classes, dtype=object).get_indexer(cells)
    return Task(kind=kind, targets=names, classes=classes), *one_hot(positions, labelled, len(classes))


def _natural(name: str) -> tuple[float, str]:
    return float(name) if name.removeprefix("-").isdecimal() else np.inf, name

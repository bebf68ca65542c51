"""Reading a file of expert labels, wide or long."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from data_contracts.errors import FactoryError, choices
from data_contracts.states import Split
from label_factory.columns import Array
from label_factory.experts.sheet import Sheet, Targets, so_many, some
from label_factory.experts.store import STORED
from label_factory.intake.names import USUAL
from label_factory.intake.options import ReportsFile
from label_factory.intake.reports import Intake
from label_factory.intake.tables import numbers, optional_column
from label_factory.workspace.releases import plain

_LABEL_COLUMNS = ("label", "gold", "value", "state")
_WORDS = dict.fromkeys(["yes", "y", "present", "positive"], 1) | dict.fromkeys(["no", "n", "absent", "negative"], 0)
_SPLITS = {name: Split[name.upper()] for name in Split.names()} | {"test": Split.HOLDOUT}
_SPLITS |= dict.fromkeys(["validation", "validate", "valid", "val"], Split.CALIBRATION)
_ODD = np.inf


@dataclass(frozen=True)
class Gold:
    """A null label withdraws a stored one. `splits` has a `report_id` and `split` wherever the file states one."""

    labels: pa.Table
    splits: pa.Table
    notes: list[str]


def read_gold(path: Path, targets: Targets, reports: ReportsFile, intake: Intake, stored: pa.Table) -> Gold:
    own_file = path.resolve() == reports.path.resolve()
    encoding = (reports.encoding, "--encoding") if own_file else (reports.gold_encoding, "--gold-encoding")
    sheet = Sheet.read(path, targets, _LABEL_COLUMNS, reports.id_column, *encoding)
    sheet = sheet if own_file else sheet.spelt_as(intake.table["report_id"])
    notes = [] if own_file else list(sheet.notes)
    notes += _unused_columns(sheet, targets, intake.columns, own_file)
    known = sheet.among(intake.table["report_id"])
    cells = sheet.cells(_numbers, blanks_of=known & sheet.among(stored["report_id"]))
    if len(strangers := cells[~known[cells.row]].drop_duplicates("report_id")):
        if not (own_file or reports.where):
            raise _unknown_ids(sheet, strangers)
        notes.append(f"Expert-labelled reports that are not in this run, and were left out: {len(strangers):,}.")
    cells = cells[known[cells.row]]
    cells = sheet.one_each(cells.assign(label=_labels(sheet, cells, targets)))
    splits, given = _splits(sheet, known), cells.dropna(subset="label")
    if not len(given) and not len(splits):
        raise FactoryError(f"{path} holds no expert label for any of the reports. Check the file.")
    missing = sorted(set(targets) - set(given.target))
    notes.append(
        f"Expert labels: {len(given):,} on {so_many(given.report_id.nunique(), 'report')}."
        + (f" None for {some(missing)}." if missing else "")
    )
    return Gold(pa.Table.from_pandas(cells, STORED, preserve_index=False), splits, notes)


def _number(cell: str | None) -> float:
    if (word := (cell or "").strip().lower()) in _WORDS:
        return _WORDS[word]
    try:
        return numbers(pa.array([cell], pa.string()))[0]
    except FactoryError:  # its advice would offer fractions, which no expert label is
        return _ODD


def _numbers(column: pa.ChunkedArray, _: str) -> Array:
    distinct = pc.unique(column)
    return np.array([_number(cell) for cell in distinct.to_pylist()], float)[pc.index_in(column, distinct).to_numpy()]


def _labels(sheet: Sheet, cells: pd.DataFrame, targets: Targets) -> Array:
    """0 or 1. An ordinal grade becomes its position on the scale, like its soft target."""
    low, high = np.array([targets[name].scale or (0, 1) for name in cells.target]).reshape(-1, 2).T
    number = cells.number.to_numpy()
    if len(odd := cells[(number < low) | (number > high) | (number > np.floor(number))]):
        scale = targets[odd.target.iloc[0]].scale
        allowed = f"a grade from {scale[0]} to {scale[1]}" if scale else "1 or 0"
        raise sheet.refusal(odd.iloc[0], f"an expert label is {allowed}, or blank where it is unknown or uncertain.")
    return (number - low) / np.maximum(1, high - low)


def _unused_columns(sheet: Sheet, targets: Targets, report_columns: list[str], own_file: bool) -> Iterator[str]:
    """A column of labels under an unknown name is a misspelt target, unless the reports have that column too."""
    usual, of_reports = set(map(plain, ["split", *USUAL])), set(map(plain, report_columns))
    wide = all(isinstance(target, str) for target in sheet.columns.values())
    passed_over = []
    for name in sheet.unused:
        if plain(name) in usual or not len(cells := pc.unique(sheet.table[name]).drop_null()):
            continue
        labels = all(_number(cell.as_py()) in (0, 1) for cell in cells)
        if labels and wide and plain(name) not in of_reports and not name.startswith(("column_", "Unnamed")):
            raise FactoryError(
                f"{sheet.path}: the column '{name[:60]}' is no target of the pack. {choices(name.lower(), targets)} "
                "Rename or remove it."
            )
        if labels or not own_file:
            passed_over.append(f"'{name[:40]}'")
    if passed_over:
        yield f"Columns of {sheet.path.name} that name no target, and were not used: {some(passed_over)}."


def _unknown_ids(sheet: Sheet, strangers: pd.DataFrame) -> FactoryError:
    ids = ["a blank" if pd.isna(own) else repr(own[:70]) for own in strangers.report_id]
    count = f", like {len(ids) - 1:,} more" if len(ids) > 1 else ""
    return FactoryError(
        f"{sheet.place(strangers.row.iloc[0])}: its id is not among the reports{count}. Ids must match exactly, "
        "leading zeros included. Correct or remove the row.",
        f"Unknown: {some(ids)}.",
    )


def _splits(sheet: Sheet, known: Array) -> pa.Table:
    """A row with no labels counts too, so that a holdout can be set aside before the experts have read it."""
    stated = pd.DataFrame({"report_id": [], "split": []})
    if column := optional_column(sheet.unused, "split"):
        stated = sheet.table.select([sheet.id_column, column]).rename_columns(list(stated)).to_pandas()
        typed = stated.split.fillna("").str.strip().str.lower()
        stated = stated.assign(split=typed.map(_SPLITS))[known & (typed != "")].drop_duplicates()
    for wrong, problem in (
        (stated.split.isna(), "a split is calibration, holdout, train or blank."),
        (stated.report_id.duplicated(), "an earlier row puts this report in another split. Keep one."),
    ):
        if wrong.any():
            raise sheet.refusal(pd.Series({"row": wrong.idxmax(), "column": column}), problem)
    return pa.table({"report_id": pa.array(stated.report_id, pa.string()), "split": stated.split.to_numpy(np.int8)})

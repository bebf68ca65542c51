"""Reading a file of expert labels, wide or long."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from data_contracts.errors import FactoryError, choices
from data_contracts.pack import Pack, Target
from data_contracts.states import Split
from label_factory.intake.names import ID, find_column
from label_factory.intake.options import ReportsFile
from label_factory.intake.tables import read_table
from label_factory.workspace.releases import plain, target_names

GOLD = pa.schema({"report_id": pa.string(), "target": pa.string(), "label": pa.float64(), "split": pa.string()})

_WORDS = {"true": 1, "yes": 1, "present": 1, "positive": 1, "false": 0, "no": 0, "absent": 0, "negative": 0}
_TARGET_COLUMNS = ("target", "finding")
_LABEL_COLUMNS = ("label", "value", "gold", "state")


def target_columns(columns: Iterable[str], pack: Pack) -> dict[str, str]:
    """The columns that are named after a target, by its id, name or an alias, with that target."""
    names = _names(pack)
    return {column: names[plain(column)] for column in columns if plain(column) in names}


def _names(pack: Pack) -> dict[str, str]:
    return target_names({key: target.model_dump(include={"name", "aliases"}) for key, target in pack.published.items()})


def read_gold(
    path: Path, pack: Pack, reports: ReportsFile, report_columns: list[str], ids: pa.ChunkedArray
) -> pa.Table:
    """One row for each report and target of the file. A blank is a null label, which withdraws an earlier one."""
    own_file = path.resolve() == Path(reports.path).resolve()
    table = read_table(path, encoding=reports.encoding if own_file else None, expect=[*pack.published, "target", *ID])
    columns = {plain(name): name for name in table.column_names}
    id_column = columns.get(plain(reports.id_column or "")) or find_column(table.column_names, ID, "--id-column")
    split_column = columns.get("split")
    long = [
        next((columns[name] for name in names if name in columns), None) for names in (_TARGET_COLUMNS, _LABEL_COLUMNS)
    ]
    if all(long):
        cells = [(_long_targets(table[long[0]], pack, path), str(long[1]))]
    else:
        wide = target_columns(table.column_names, pack)
        others = {plain(name) for name in (id_column, "split", *report_columns)}
        if unknown := [name for name in table.column_names if name not in wide and plain(name) not in others]:
            raise FactoryError(
                f"{path}: the column '{unknown[0][:60]}' is no target of {pack.name}. {choices(unknown[0], pack.published)}"
            )
        if not wide:
            raise FactoryError(
                f"{path} has no column named after a target of {pack.name}, and no `target` and `label` columns."
            )
        cells = [([target] * len(table), column) for column, target in wide.items()]
    splits = table[split_column].to_pylist() if split_column else [None] * len(table)
    found: dict[tuple[str, str], tuple[float | None, str | None]] = {}
    known = pc.is_in(table[id_column], ids).to_pylist()
    report_ids = table[id_column].to_pylist()
    for targets, column in cells:
        for row, (report_id, target, cell) in enumerate(
            zip(report_ids, targets, table[column].to_pylist(), strict=True)
        ):
            where = f"{path}, data row {row + 1}"
            label = None if cell is None else _label(cell, pack.targets[target], f"{where}, column '{column}'")
            if not known[row]:
                if label is None or own_file or reports.where:
                    continue
                raise FactoryError(
                    f"{where}: its id is not among the reports. Correct or remove the row.", f"The id is {report_id!r}."
                )
            earlier = found.get((report_id, target), (None, None))[0]
            if None not in (earlier, label) and earlier != label:
                raise FactoryError(f"{where}: an earlier row gives this report another label for {target}. Keep one.")
            if earlier is None:
                found[report_id, target] = label, None if label is None else _split(splits[row], where)
    if all(label is None for label, _ in found.values()):
        raise FactoryError(f"{path} holds no expert label for any of the reports.")
    return pa.table(list(zip(*((*key, *value) for key, value in found.items()), strict=True)), schema=GOLD)


def _long_targets(column: pa.ChunkedArray, pack: Pack, path: Path) -> list[str]:
    names, typed = _names(pack), [name or "" for name in column.to_pylist()]
    for row, name in enumerate(typed):
        if plain(name) not in names:
            raise FactoryError(
                f"{path}, data row {row + 1}: '{name[:40]}' is no target of {pack.name}. {choices(name, pack.published)}"
            )
    return [names[plain(name)] for name in typed]


def _label(cell: str, target: Target, where: str) -> float | None:
    """0 or 1. An ordinal grade becomes its position on the scale, like its soft target."""
    text = cell.strip().lower()
    if text in ("", "na", "n/a", "nan"):
        return None
    low, high = target.scale or (0, 1)
    try:
        number = float(text.replace(",", ".")) if target.scale or text not in _WORDS else _WORDS[text]
    except ValueError:
        number = np.nan
    if number not in range(low, high + 1):
        allowed = f"a grade from {low} to {high}" if target.scale else "1 or 0"
        raise FactoryError(
            f"{where}: an expert label is {allowed}, or blank where it is unknown or uncertain.",
            f"It holds {cell[:20]!r}.",
        )
    return (number - low) / (high - low)


def _split(cell: str | None, where: str) -> str | None:
    name = (cell or "").strip().lower()
    name = {"test": "holdout", "validation": "calibration", "val": "calibration"}.get(name, name)
    if name and name not in Split.names():
        raise FactoryError(
            f"{where}: `split` must be calibration, holdout, train or blank.", f"It holds {name[:20]!r}."
        )
    return name or None

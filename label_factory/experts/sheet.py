"""A user's file with one number for each report and target, wide or long: expert labels, or a model's predictions."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from data_contracts.errors import FactoryError, choices, holding
from data_contracts.pack import Target
from label_factory.columns import Array
from label_factory.intake.formats import errors_in
from label_factory.intake.names import ID
from label_factory.intake.tables import optional_column, read_table
from label_factory.workspace.releases import plain, target_names

Targets = dict[str, Target]
KEY = ["report_id", "target"]
_TARGET_COLUMNS = ("target", "finding")
_MOST_NAMED = 5


def some(names: list[str]) -> str:
    return ", ".join(names[:_MOST_NAMED]) + (f" and {len(names) - _MOST_NAMED:,} more" * (len(names) > _MOST_NAMED))


def so_many(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def targets_named(names: Iterable[str], targets: Targets) -> dict[str, str]:
    """Those of the names that are a target's id, name or alias, each with that target."""
    known = target_names({key: target.model_dump(include={"name", "aliases"}) for key, target in targets.items()})
    return {name: known[plain(name)] for name in names if plain(name) in known}


@dataclass(frozen=True)
class Sheet:
    """`columns` are those that hold numbers, each with its target or, in a long file, the target of each row."""

    path: Path
    table: pa.Table
    id_column: str
    columns: dict[str, str | Array]
    unused: list[str]
    notes: list[str]

    @classmethod
    def read(
        cls,
        path: Path,
        targets: Targets,
        value_columns: Sequence[str],
        id_column: str | None = None,
        encoding: str | None = None,
        setting: str = "`encoding` in the policy",
    ) -> "Sheet":
        """`value_columns` are the names that the numbers may have in a long file. `setting` gives its encoding."""
        notes: list[str] = []
        ids = _id_columns(id_column)
        try:
            table = read_table(path, encoding=encoding, expect=[*targets, *_TARGET_COLUMNS, *ids], notes=notes)
        except FactoryError as error:
            raise FactoryError(str(error).replace("--encoding", setting), error.private) from None
        notes = [f"{path.name}: {note.replace('--encoding', setting)}" for note in notes]
        return replace(cls.of(table, path, targets, value_columns, id_column), notes=notes)

    @classmethod
    def of(
        cls, table: pa.Table, path: Path, targets: Targets, value_columns: Sequence[str], id_column: str | None = None
    ) -> "Sheet":
        """From a table of strings, which messages call `path`."""
        names, ids = table.column_names, _id_columns(id_column)
        with errors_in(path):
            found, target, value = (optional_column(names, own) for own in (ids, _TARGET_COLUMNS, value_columns))
        if found is None:
            raise FactoryError(f"{path} has no column of report ids. Give it a header, and call that one '{ids[0]}'.")
        columns: dict[str, str | Array] = {**targets_named(names, targets)}
        if not columns and target and value:
            columns = {value: _long_targets(table[target], targets, path)}
        if not columns:
            raise FactoryError(
                f"{path} has no column named after a target, such as '{next(iter(targets))}', and no columns "
                f"'target' and '{value_columns[0]}'. Check its header, and the pack."
            )
        unused = [name for name in names if name not in (found, target, *columns)]
        return cls(path, table, found, columns, unused, [])

    def spelt_as(self, ids: pa.Array | pa.ChunkedArray) -> "Sheet":
        """Takes an id that differs from one of these only unseen, in outer spaces or Unicode form, for that one."""
        typed, exact = self.table[self.id_column], self.among(ids)
        if exact.all():
            return self
        seen, known = (pc.utf8_normalize(pc.utf8_trim_whitespace(own), "NFD") for own in (typed, ids))
        if pc.count_distinct(known).as_py() < len(ids):  # then such a difference tells reports apart
            return self
        return self._with_ids(pc.if_else(exact, typed, pc.coalesce(ids.take(pc.index_in(seen, known)), typed)))

    def renamed(self, ids: dict[str, str]) -> "Sheet":
        """With each id that is a key replaced by its value."""
        typed = self.table[self.id_column]
        old, new = (pa.array(list(own), pa.string()) for own in (ids, ids.values()))
        return self._with_ids(pc.coalesce(new.take(pc.index_in(typed, old)), typed))

    def _with_ids(self, ids: pa.ChunkedArray) -> "Sheet":
        position = self.table.column_names.index(self.id_column)
        return replace(self, table=self.table.set_column(position, self.id_column, ids))

    def among(self, ids: pa.Array | pa.ChunkedArray) -> Array:
        """Which rows are about one of these reports."""
        return np.asarray(pc.is_in(self.table[self.id_column], ids))

    def cells(
        self, parse: Callable[[pa.ChunkedArray, str], Array], rows: Array | bool = True, blanks_of: Array | bool = False
    ) -> pd.DataFrame:
        """`row`, `column`, `report_id`, `target` and `number` of the rows' filled cells, and of some rows' blanks."""
        parts = []
        for column, target in self.columns.items():
            with errors_in(self.path):
                number = parse(pc.if_else(rows, self.table[column], None), column)
            at = np.flatnonzero(~np.isnan(number) | blanks_of)
            own = {
                "report_id": self.table[self.id_column].take(at).to_numpy(),
                "target": target if isinstance(target, str) else target[at],
            }
            parts.append(pd.DataFrame({"row": at, "column": column, **own, "number": number[at]}))
        return pd.concat(parts).sort_values("row", kind="stable", ignore_index=True)

    def refusal(self, cell: pd.Series, problem: str) -> FactoryError:
        typed = self.table[cell.column][cell.row].as_py()
        return FactoryError(f"{self.place(cell.row)}, column '{cell.column}': {problem}", holding(typed))

    def place(self, row: int) -> str:
        return f"{self.path}, row {row + 1} below the header"

    def one_each(self, cells: pd.DataFrame) -> pd.DataFrame:
        """One cell for each pair. A repeat must agree, and a blank gives way."""
        filled = cells[cells.number.notna()].drop_duplicates([*KEY, "number"])
        if len(clashes := filled[filled.duplicated(KEY)]):
            clash = clashes.iloc[0]
            raise self.refusal(clash, f"an earlier cell gives this report another value for {clash.target}. Keep one.")
        return pd.concat([filled, cells]).drop_duplicates(KEY)


def _id_columns(given: str | None) -> list[str]:
    return [*filter(None, [given]), *ID]


def _long_targets(column: pa.ChunkedArray, targets: Targets, path: Path) -> Array:
    typed = column.fill_null("").to_pandas()
    found = typed.map(targets_named(typed.unique(), targets))
    if found.isna().any():
        row = found.isna().argmax()
        raise FactoryError(
            f"{path}, row {row + 1} below the header, names no target of the pack. {choices(typed[row], targets)}",
            holding(typed[row]),
        )
    return found.to_numpy()

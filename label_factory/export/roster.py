"""Every report of a release, quarantined ones too, with its split and what keeps it beside other reports."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from data_contracts.errors import FactoryError
from data_contracts.states import Split
from label_factory.columns import Array, array, codes, whole
from label_factory.workspace.companions import REPORTS
from label_factory.workspace.releases import Release

_BATCH_ROWS = 500_000


def batches(release: Release, table: str, columns: list[str]) -> Iterator[pa.Table]:
    """A release table, some rows at a time, with its strings as dictionaries."""
    path = release.path(table)
    schema = pq.read_schema(path)
    strings = [name for name in columns if pa.types.is_string(schema.field(name).type)]
    with pq.ParquetFile(path, read_dictionary=strings, pre_buffer=False) as file:
        for group in range(file.num_row_groups):
            for batch in file.iter_batches(_BATCH_ROWS, [group], columns):
                yield pa.Table.from_batches([batch])


def positions(table: pa.Table, name: str, known: pd.Index | list[str]) -> Array:
    """Where each row's string is among the known ones, or -1."""
    index = known if isinstance(known, pd.Index) else pd.Index(known, dtype=object)
    strings = pd.Index(whole(table[name]).dictionary.to_numpy(zero_copy_only=False), dtype=object)
    return np.append(index.get_indexer(strings), [-1])[codes(table, name)]


def is_shared(release: Release) -> bool:
    """A shared copy carries its own list of reports, since it has no private store."""
    return REPORTS in release.manifest.files


@dataclass(frozen=True)
class Roster:
    """`groups` holds the patients, if the run had any. `text_hash` is None where the private store is not at hand."""

    ids: Array
    split: Array
    groups: Array | None = None
    text_hash: Array | None = None

    @classmethod
    def of(cls, release: Release) -> "Roster":
        """In the order of the input file, where that is known."""
        path = (release.folder if is_shared(release) else release.private) / REPORTS
        if not path.exists():
            return cls._of_tables(release)
        try:
            table = pq.read_table(path, columns=["report_id", "split", "group", "text_hash"])
        except (OSError, pa.ArrowException):
            raise FactoryError(f"{path} is damaged. Restore it, or run the same input again.") from None
        split = pa.table({"split": whole(table["split"]).dictionary_encode()})
        return cls(
            ids=array(table, "report_id"),
            split=positions(split, "split", Split.names()).astype(np.int8),
            groups=array(table, "group") if table["group"].null_count < len(table) else None,
            text_hash=array(table, "text_hash"),
        )

    @classmethod
    def _of_tables(cls, release: Release) -> "Roster":
        first_target = list(release.manifest.pack.targets)[:1]
        ids, splits = [], []
        for batch in batches(release, "labels", ["report_id", "target", "split"]):
            own = batch.filter(positions(batch, "target", first_target) == 0)
            ids.append(array(own, "report_id"))
            splits.append(positions(own, "split", Split.names()))
        ids.append(array(pq.read_table(release.path("quarantine")), "report_id"))
        splits.append(np.full(len(ids[-1]), Split.TRAIN))
        return cls(np.concatenate(ids), np.concatenate(splits).astype(np.int8))

    def __len__(self) -> int:
        return len(self.ids)

    def take(self, rows: Array) -> "Roster":
        groups, text_hash = (None if own is None else own[rows] for own in (self.groups, self.text_hash))
        return Roster(self.ids[rows], self.split[rows], groups, text_hash)

    @cached_property
    def withheld(self) -> Array:
        """The holdout, and any report of one of its patients that an earlier, ungrouped run put elsewhere."""
        held_out = self.split == Split.HOLDOUT
        if self.groups is None:
            return held_out
        patients = {name for name in self.groups[held_out] if name}
        return held_out | pd.Index(self.groups, dtype=object).isin(patients)

    @cached_property
    def _index(self) -> pd.Index:
        return pd.Index(self.ids, dtype=object)

    def rows(self, table: pa.Table) -> Array:
        """The row of the report of each line of a release table."""
        found = positions(table, "report_id", self._index)
        if (found < 0).any():
            raise FactoryError("The private store belongs to another release of this name. Run the same input again.")
        return found

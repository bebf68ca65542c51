"""The frozen split. It is one for the whole workspace, whatever the pack, and it never sees a label's value."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from data_contracts.states import Split
from label_factory.columns import Array, array, last_of_each, mixed
from label_factory.workspace.files import read_kept, replacing
from label_factory.workspace.layout import Workspace

UNASSIGNED = -1
_SCHEMA = pa.schema({"id": pa.uint64(), "text": pa.uint64(), "group": pa.uint64(), "split": pa.int8()})


def _file(workspace: Workspace) -> Path:
    return workspace.private / "split.parquet"


def _look_up(keys: Array, known: Array, splits: Array) -> Array:
    """The split of each key. Where one key has several, holdout beats calibration, which beats train."""
    chosen = last_of_each(known, splits)
    at = np.searchsorted(known[chosen], keys)
    found = np.append(known[chosen], np.uint64(0))[at] == keys
    return np.where(found, np.append(splits[chosen], UNASSIGNED)[at], UNASSIGNED).astype(np.int8)


@dataclass(frozen=True)
class FrozenSplit:
    """`of_reports` is this run's; `table` also holds every earlier assignment, and is stored with the release."""

    of_reports: Array
    table: pa.Table
    notes: list[str]

    @property
    def hash(self) -> str:
        own = self.table.slice(len(self.table) - len(self.of_reports))
        return hashlib.sha256(np.sort(mixed(array(own, "id"), self.of_reports)).tobytes()).hexdigest()

    @property
    def counts(self) -> dict[str, int]:
        return dict(zip(Split.names(), np.bincount(self.of_reports, minlength=len(Split)).tolist(), strict=True))

    def save(self, workspace: Workspace) -> None:
        with replacing(_file(workspace)) as temporary:
            pq.write_table(self.table, temporary, use_dictionary=False, write_page_checksum=True)


def assign(
    workspace: Workspace,
    id_hash: Array,
    text_hash: Array,
    group_hash: Array,
    labelled: Array,
    asked: Array,
    share: float,
) -> FrozenSplit:
    """`group_hash` is 0 for a report with no group; `labelled` marks expert labels; `asked` is the user's own split.

    Reports stay together by group or, without one, by text. The two are never chained, since template reports would
    then join a third of a corpus.
    """
    stored = read_kept(_file(workspace), _SCHEMA)
    old_id, old_text, old_group, old_split = (array(stored, name) for name in _SCHEMA.names)
    unit = np.where(group_hash != 0, group_hash, text_hash)
    split = _look_up(id_hash, old_id, old_split)
    known = split != UNASSIGNED
    by_unit = _look_up(
        unit, np.concatenate([old_text, old_group, unit[known]]), np.concatenate([old_split, old_split, split[known]])
    )
    split = np.where(known, split, by_unit)
    stated = _look_up(unit, unit[asked != UNASSIGNED], asked[asked != UNASSIGNED])
    split = np.where(split == UNASSIGNED, stated, split)
    drawn = np.unique(
        unit[labelled & (split == UNASSIGNED)]
    )  # in the order of their hashes, which is as good as random
    sides = np.where(np.arange(len(drawn)) < int(share * len(drawn)), Split.HOLDOUT, Split.CALIBRATION)
    split = np.where(split == UNASSIGNED, _look_up(unit, drawn, sides), split).clip(Split.TRAIN).astype(np.int8)

    notes = []
    if late := np.count_nonzero(labelled & (split == Split.TRAIN)):
        notes.append(f"{late:,} expert-labelled reports were in train already, and serve for calibration only.")
    if overruled := np.count_nonzero((asked != UNASSIGNED) & (asked != split)):
        notes.append(f"{overruled:,} reports keep the split that they, their patient or their text already have.")
    held_out = split == Split.HOLDOUT
    if torn := len(np.intersect1d(unit[held_out], unit[~held_out])) if held_out.any() else 0:
        notes.append(
            f"{torn:,} patients or texts have reports in and outside the holdout, since earlier runs grouped otherwise."
        )
    current = pa.table([id_hash, text_hash, group_hash, split], schema=_SCHEMA)
    renewed = np.isin(mixed(mixed(old_id, old_text), old_group), mixed(mixed(id_hash, text_hash), group_hash))
    return FrozenSplit(split, pa.concat_tables([stored.filter(~renewed), current]), notes)

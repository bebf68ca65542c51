"""The expert labels that a workspace keeps for each pack, so that `--gold` is needed only when they change."""

import hashlib
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from label_factory.workspace.files import read_kept, replacing
from label_factory.workspace.layout import Workspace

KEY = ["report_id", "target"]
STORED = pa.schema({"report_id": pa.string(), "target": pa.string(), "label": pa.float64()})


def _file(workspace: Workspace, pack: str) -> Path:
    return workspace.private / "experts" / f"{pack}.parquet"


def stored_labels(workspace: Workspace, pack: str, new: pa.Table | None = None) -> pa.Table:
    """With `new`, as they would be after it: its labels replace earlier ones, and its blanks withdraw them."""
    stored = read_kept(_file(workspace, pack), STORED)
    if new is None:
        return stored
    frame = pa.concat_tables([stored, new.select(STORED.names)]).to_pandas()
    return pa.Table.from_pandas(frame.drop_duplicates(KEY, keep="last").dropna(), STORED, preserve_index=False)


def store_labels(workspace: Workspace, pack: str, labels: pa.Table) -> None:
    with replacing(_file(workspace, pack)) as temporary:
        pq.write_table(labels, temporary, write_page_checksum=True)


def table_hash(table: pa.Table) -> str:
    """Of a small table with `report_id` and `target`, whatever its row order."""
    frame: pd.DataFrame = table.to_pandas()
    return hashlib.sha256(frame.sort_values(KEY).to_csv(index=False).encode()).hexdigest()

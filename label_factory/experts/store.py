"""The expert labels that a workspace keeps for each pack, so that `--gold` is needed only when they change."""

import hashlib
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from label_factory.columns import Array
from label_factory.experts.sheet import KEY, Targets
from label_factory.review.blind import blind_labels
from label_factory.workspace.files import read_kept, replacing
from label_factory.workspace.layout import Workspace

STORED = pa.schema({"report_id": pa.string(), "target": pa.string(), "label": pa.float64()})
# `blind` marks an answer to a blind review, and `graded` the label of an ordinal target.
GATHERED = pa.schema([*STORED, ("inclusion", pa.float64()), ("blind", pa.bool_()), ("graded", pa.bool_())])


def _file(workspace: Workspace, pack: str) -> Path:
    return workspace.private / "experts" / f"{pack}.parquet"


def labelled_packs(workspace: Workspace) -> list[str]:
    return sorted(path.stem for path in _file(workspace, "any").parent.glob("[!.]*.parquet"))


def stored_labels(workspace: Workspace, pack: str) -> pa.Table:
    return read_kept(_file(workspace, pack), STORED)


def store_labels(workspace: Workspace, pack: str, labels: pa.Table) -> None:
    with replacing(_file(workspace, pack)) as temporary:
        pq.write_table(labels, temporary, write_page_checksum=True)


def updated(stored: pa.Table, new: pa.Table) -> tuple[pa.Table, list[str]]:
    """New labels replace stored ones, and new blanks withdraw them. Also gives a note if either happened."""
    both = pa.concat_tables([stored, new]).to_pandas()
    met = stored.to_pandas().merge(new.to_pandas(), on=KEY, suffixes=("", "_now"))
    withdrawn = met.label_now.isna().sum()
    changed = (met.label != met.label_now).sum() - withdrawn
    note = f"Of the expert labels given earlier, this file changes {changed:,} and its blanks withdraw {withdrawn:,}."
    labels = pa.Table.from_pandas(both.drop_duplicates(KEY, keep="last").dropna(), STORED, preserve_index=False)
    return labels, [note] if changed or withdrawn else []


def gathered(
    workspace: Workspace, pack: str, targets: Targets, gold: pa.Table, ids: pa.ChunkedArray, text_hash: Array
) -> pa.Table:
    """Every expert label of these reports and targets: `gold`, then the answers to blind reviews of these texts."""
    answers = blind_labels(workspace, pack, ids, text_hash)
    if not len(gold) and not len(answers):
        return GATHERED.empty_table()
    parts = [gold.to_pandas().assign(inclusion=1.0, blind=False), answers.to_pandas().assign(blind=True)]
    labels = pd.concat([part for part in parts if len(part)]).drop_duplicates(KEY)
    labels = labels[labels.target.isin(list(targets))]
    labels = labels.assign(graded=labels.target.isin([name for name, target in targets.items() if target.scale]))
    table = pa.Table.from_pandas(labels, GATHERED, preserve_index=False).replace_schema_metadata()
    return table.filter(pc.is_in(table["report_id"], ids))


def table_hash(table: pa.Table) -> str:
    """Of a small table with `report_id` and `target`, whatever its row order."""
    frame: pd.DataFrame = table.to_pandas()
    return hashlib.sha256(frame.sort_values(KEY).to_csv(index=False).encode()).hexdigest()

"""The decisions that a run applies: those that stand, and whose report still has the text that was read."""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from label_factory.review.store import Record, Store, hash_text, standing
from label_factory.workspace.layout import Workspace

DECISIONS = pa.schema(
    {
        "report_id": pa.string(),
        "target": pa.string(),
        "state": pa.string(),
        "below_threshold": pa.bool_(),
        "value": pa.int16(),
        "reviewer": pa.string(),
        "decision": pa.string(),
    }
)

Ids: TypeAlias = pa.Array | pa.ChunkedArray | list[str]
Hashes: TypeAlias = NDArray[np.uint64] | pa.Array | pa.ChunkedArray


def current_decisions(workspace: Workspace, pack_name: str, report_ids: Ids, text_hashes: Hashes) -> pa.Table:
    """One row for each decided pair of these reports. `text_hashes` has an entry for each id."""
    records = unchanged(standing(Store(workspace, pack_name).records()).values(), report_ids, text_hashes)
    return pa.Table.from_pylist([record._asdict() | {"decision": record.id} for record in records], DECISIONS)


def outdated_decisions(workspace: Workspace, pack_name: str, report_ids: Ids, text_hashes: Hashes) -> int:
    """How many pairs of these reports were decided, but only on another text."""
    records = standing(Store(workspace, pack_name).records()).values()
    now = current_hashes({record.report_id for record in records}, report_ids, text_hashes)
    here = [record for record in records if record.report_id in now]
    applied = {record.key[:2] for record in here if record.text_hash == now[record.report_id]}
    return len({record.key[:2] for record in here} - applied)


def unchanged(records: Iterable[Record], report_ids: Ids, text_hashes: Hashes) -> list[Record]:
    """The records that were made on the text that their report has now, ordered by pair."""
    ordered = sorted(records, key=lambda record: record.key)
    now = current_hashes({record.report_id for record in ordered}, report_ids, text_hashes)
    return [record for record in ordered if now.get(record.report_id) == record.text_hash]


def current_hashes(wanted: set[str], report_ids: Ids, text_hashes: Hashes) -> dict[str, str]:
    if not wanted:
        return {}
    reports = pa.table({"id": report_ids, "hash": text_hashes})
    found = reports.filter(pc.is_in(reports["id"], pa.array(wanted, pa.string()))).to_pydict()
    return dict(zip(found["id"], map(hash_text, found["hash"]), strict=True))

"""Label rows for reports that could not be read, where there is no quarantine file to put them in."""

import numpy as np
import pyarrow as pa

from data_contracts.tables import LABELS
from label_factory.columns import encoded, listed
from label_factory.stages.release_tables import Rows

_UNREAD = {
    "state": "not_mentioned",
    "below_threshold": False,
    "historical": False,
    "score": 0.0,
    "weight": 0.0,
    "tier": "unresolved",
    "sources": "",
    "language": "",
    "split": "train",
    "needs_review": True,
}


def with_unread(labels: pa.Table, rows: Rows, reports: pa.Table) -> pa.Table:
    """The labels with a weightless row for each pair of a quarantined report, all in the order of the reports."""
    if not len(rows.quarantined):
        return labels
    count = len(rows.targets)
    pairs = (rows.quarantined[:, None] * count + np.arange(count)).ravel()
    reasons = listed(reports, "reason")
    columns = {field.name: pa.array([_UNREAD.get(field.name)] * len(pairs), field.type) for field in LABELS}
    columns |= rows.keys(pairs) | {"reason": encoded([f"quarantined: {reasons[row]}" for row in pairs // count])}
    joined = pa.concat_tables([labels, pa.table(columns, schema=LABELS)])
    return joined.take(np.argsort(np.concatenate([rows.pairs, pairs])))

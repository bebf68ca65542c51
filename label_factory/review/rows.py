"""One report's rows of a release, read from the few row groups that hold them, so that size costs no time."""

from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from label_factory.columns import whole
from label_factory.review.pairs import Pairs, opened

Row = dict[str, Any]


class ReportRows:
    """`labels` or `votes`. It keeps the first and the last report of each row group."""

    def __init__(self, pairs: Pairs, table: str) -> None:
        self._ids = pairs.ids
        self._file = opened(pairs.release, table)
        groups = (self._file.read_row_group(group, ["report_id"]) for group in range(self._file.num_row_groups))
        ids = [pc.unique(whole(group["report_id"])).cast(pa.string()) for group in groups]
        numbers = pc.index_in(pa.chunked_array(ids, pa.string()), pairs.ids).to_numpy()
        by_group = np.split(numbers, np.cumsum([len(own) for own in ids], dtype=int)[:-1])
        self._spans = [(group, own.min(), own.max()) for group, own in enumerate(by_group) if len(own)]

    def of(self, report: int) -> list[Row]:
        rows = []
        for group, first, last in self._spans:
            if first <= report <= last:
                table = self._file.read_row_group(group)
                ids = whole(table["report_id"])
                own = pc.equal(ids.indices, pc.index(ids.dictionary, self._ids[report]))
                rows += table.drop_columns("report_id").take(pc.indices_nonzero(own)).to_pylist()
        return rows

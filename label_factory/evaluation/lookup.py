"""Reading a release's rows for a few reports, however large the release is."""

from collections.abc import Iterable
from pathlib import Path

import duckdb
import pandas as pd
import pyarrow as pa

from label_factory.auditing.database import damaged, empty_database
from label_factory.columns import data_frame
from label_factory.workspace.releases import Release


def rows_of(release: Release, path: Path, report_ids: Iterable[str], columns: Iterable[str]) -> pd.DataFrame:
    listed = ", ".join(f'"{name}"' for name in columns)
    with empty_database() as connection:
        connection.register("wanted", pa.table({"report_id": pa.array(list(set(report_ids)), pa.string())}))
        query = f"SELECT {listed} FROM read_parquet(?, hive_partitioning = false) SEMI JOIN wanted USING (report_id)"
        try:
            connection.execute("SET enable_progress_bar = false")
            return data_frame(connection.sql(query, params=[str(path)]).to_arrow_table())
        except duckdb.Error:
            raise damaged(release) from None

"""The pairs that differ between two releases, as a DuckDB view that is never held in memory."""

import hashlib
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq

from data_contracts.errors import FactoryError
from label_factory.auditing.database import empty_database, has_private_store
from label_factory.evaluation.causes import suspects
from label_factory.workspace.companions import REPORTS
from label_factory.workspace.releases import Release

# A pair counts once, as `added` or `removed` or under the first of these that applies.
_DIFFERENCES = {
    "state": ["state"],
    "grade": ["below_threshold", "value"],
    "side_or_history": ["side", "historical"],
    "tier": ["tier"],
    "weight": ["weight"],
    "soft_target": ["soft_target"],
    "score": ["score"],
    "provenance": ["sources", "reason", "language", "split", "needs_review"],
}
KINDS = ("added", "removed", *_DIFFERENCES)
SHOWN = ("state", "below_threshold", "value", "side", "historical", "tier", "weight", "soft_target", "score")
_MEMORY = "1GB"  # beyond it, the join goes on on disk

_KIND = " ".join(
    f"WHEN {' OR '.join(f'a.{name} IS DISTINCT FROM b.{name}' for name in columns)} THEN '{kind}'"
    for kind, columns in _DIFFERENCES.items()
)
_VIEW = f"""
    CREATE VIEW changed AS
    SELECT report_id, target, kind, CASE
        WHEN edited THEN 'input'
        WHEN kind IN ('added', 'removed') AND target NOT IN (FROM shared_targets) THEN 'pack'
        WHEN tier_before <> tier_after AND 'expert' IN (tier_before, tier_after) THEN 'experts'
        WHEN tier_before <> tier_after AND 'reviewed' IN (tier_before, tier_after) THEN 'decisions'
        WHEN tier_after = 'expert' AND kind = 'soft_target' THEN 'experts'
        WHEN tier_after = 'reviewed' AND kind IN ('state', 'grade') THEN 'decisions'
        ELSE suspects END AS cause,
        {", ".join(f"{name}_before, {name}_after" for name in SHOWN)}
    FROM (
        SELECT report_id, target,
            CASE WHEN a.state IS NULL THEN 'added' WHEN b.state IS NULL THEN 'removed' {_KIND} END AS kind,
            {", ".join(f"a.{name} AS {name}_before, b.{name} AS {name}_after" for name in SHOWN)}
        FROM old_labels a FULL JOIN new_labels b USING (report_id, target)
    ) JOIN kinds USING (kind) LEFT JOIN edited_reports USING (report_id)
"""
_EDITED = """
    CREATE TABLE edited_reports AS SELECT report_id, true AS edited
    FROM read_parquet(?, hive_partitioning = false) a FULL JOIN read_parquet(?, hive_partitioning = false) b
    USING (report_id) WHERE a.text_hash IS DISTINCT FROM b.text_hash
"""


@contextmanager
def changed_pairs(before: Release, after: Release) -> Iterator[duckdb.DuckDBPyConnection]:
    """A connection with the view `changed`, which can be read once."""
    old, new = before.manifest, after.manifest
    private = after.workspace.private if has_private_store(after) else None
    try:
        with tempfile.TemporaryDirectory(prefix=".diff-", dir=private) as spill, empty_database() as connection:
            connection.execute("SET temp_directory = ?", [spill])
            connection.execute(
                f"SET memory_limit = '{_MEMORY}'; SET threads = 2; SET preserve_insertion_order = false; "
                "SET enable_progress_bar = false"
            )
            _register_labels(connection, before.path("labels"), after.path("labels"))
            shared = [name for name in new.pack.targets if name in old.pack.targets]
            connection.register("shared_targets", pa.table({"target": pa.array(shared, pa.string())}))
            blamed = {kind: suspects(old, new, kind) for kind in KINDS}
            if old.input.hash != new.input.hash and has_private_store(before) and private:
                connection.execute(_EDITED, [str(release.private / REPORTS) for release in (before, after)])
            else:
                connection.execute("CREATE TABLE edited_reports (report_id TEXT, edited BOOL)")
                if old.input.hash != new.input.hash:  # without the private store, any report may have been edited
                    blamed = {kind: own if "input" in own else f"input or {own}" for kind, own in blamed.items()}
            connection.register("kinds", pa.table({"kind": list(blamed), "suspects": list(blamed.values())}))
            connection.execute(_VIEW)
            yield connection
    except (duckdb.Error, pa.ArrowException):
        raise FactoryError(
            f"Releases {before.name} and {after.name} could not be compared. "
            "Check both with `label-factory verify`, and that the disk has room."
        ) from None


def _register_labels(connection: duckdb.DuckDBPyConnection, *paths: Path) -> None:
    """A shard that did not change is written as the same bytes, so after a small change little is left to join."""
    digests = [_row_group_digests(path) for path in paths]
    alike = set(digests[0]) & set(digests[1])
    for name, path, own in zip(("old_labels", "new_labels"), paths, digests, strict=True):
        connection.register(name, _reader(path, [at for at, digest in enumerate(own) if digest not in alike]))


def _reader(path: Path, row_groups: list[int]) -> pa.RecordBatchReader:
    file = pq.ParquetFile(path)
    batches = (batch for at in row_groups for batch in file.read_row_group(at, use_threads=False).to_batches(100_000))
    return pa.RecordBatchReader.from_batches(file.schema_arrow, batches)


def _row_group_digests(path: Path) -> list[bytes]:
    metadata, digests = pq.read_metadata(path), []
    with path.open("rb") as file:
        for group in map(metadata.row_group, range(metadata.num_row_groups)):
            digest = hashlib.sha256()
            for chunk in map(group.column, range(group.num_columns)):
                file.seek(chunk.dictionary_page_offset or chunk.data_page_offset)
                digest.update(file.read(chunk.total_compressed_size))
            digests.append(digest.digest())
    return digests

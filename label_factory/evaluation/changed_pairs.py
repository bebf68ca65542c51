"""The pairs that differ between two releases, each with its kind of change and its cause."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import duckdb
import pyarrow as pa

from data_contracts.errors import FactoryError
from label_factory.auditing.database import empty_database, has_private_store
from label_factory.evaluation.causes import suspects
from label_factory.evaluation.matching import pieces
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

_KIND = " ".join(
    f"WHEN {' OR '.join(f'a.{name} IS DISTINCT FROM b.{name}' for name in columns)} THEN '{kind}'"
    for kind, columns in _DIFFERENCES.items()
)
_CHANGED = f"""
    WITH changed AS (
    SELECT report_id, target, kind, CASE
        WHEN edited THEN 'input'
        WHEN kind IN ('added', 'removed') AND target NOT IN (FROM shared_targets) THEN 'pack'
        WHEN kind IN ('state', 'grade') AND reviewed THEN 'decisions'
        WHEN kind IN ('state', 'grade') THEN suspects
        WHEN tier_before <> tier_after AND 'expert' IN (tier_before, tier_after) THEN 'experts'
        WHEN tier_before <> tier_after AND 'reviewed' IN (tier_before, tier_after) THEN 'decisions'
        WHEN tier_after = 'expert' AND kind = 'soft_target' THEN 'experts'
        ELSE suspects END AS cause,
        {", ".join(f"{name}_before, {name}_after" for name in SHOWN)}
    FROM (
        SELECT coalesce(a.report_id, b.report_id) AS report_id, coalesce(a.target, b.target) AS target,
            CASE WHEN a.state IS NULL THEN 'added' WHEN b.state IS NULL THEN 'removed' {_KIND} END AS kind,
            contains(a.sources, 'reviewer') OR contains(b.sources, 'reviewer') AS reviewed,
            {", ".join(f"a.{name} AS {name}_before, b.{name} AS {name}_after" for name in SHOWN)}
        FROM old_labels a {{join}}
    ) JOIN kinds USING (kind) LEFT JOIN edited_reports USING (report_id))
"""
_EDITED = """
    CREATE TABLE edited_reports AS SELECT report_id, true AS edited
    FROM read_parquet(?, hive_partitioning = false) a FULL JOIN read_parquet(?, hive_partitioning = false) b
    USING (report_id) WHERE a.text_hash IS DISTINCT FROM b.text_hash
"""


def changed_pairs(before: Release, after: Release, query: str, *values: object) -> Iterator[pa.Table]:
    """The result of a query on `changed` for each piece of the releases. There is at least one."""
    private = after.workspace.private if has_private_store(after) else None
    try:
        with tempfile.TemporaryDirectory(prefix=".diff-", dir=private) as scratch, empty_database() as connection:
            connection.execute("SET enable_progress_bar = false")
            _add_causes(connection, before, after)
            for piece in pieces(before.path("labels"), after.path("labels"), Path(scratch)):
                connection.register("old_labels", piece.old)
                connection.register("new_labels", piece.new)
                join = (
                    "POSITIONAL JOIN new_labels b"
                    if piece.aligned
                    else "FULL JOIN new_labels b USING (report_id, target)"
                )
                yield connection.sql(_CHANGED.format(join=join) + query, params=list(values)).to_arrow_table()
    except (duckdb.Error, pa.ArrowException):
        raise FactoryError(
            f"Releases {before.name} and {after.name} could not be compared. "
            "Check both with `label-factory verify`, and that the disk has room."
        ) from None


def _add_causes(connection: duckdb.DuckDBPyConnection, before: Release, after: Release) -> None:
    old, new = before.manifest, after.manifest
    shared = [name for name in new.pack.targets if name in old.pack.targets]
    connection.register("shared_targets", pa.table({"target": pa.array(shared, pa.string())}))
    blamed = {kind: suspects(old, new, kind) for kind in KINDS}
    if old.input.hash != new.input.hash and has_private_store(before) and has_private_store(after):
        connection.execute(_EDITED, [str(release.private / REPORTS) for release in (before, after)])
    else:
        connection.execute("CREATE TABLE edited_reports (report_id TEXT, edited BOOL)")
        if old.input.hash != new.input.hash:  # without the private store, any report may have been edited
            blamed = {kind: own if "input" in own else f"input or {own}" for kind, own in blamed.items()}
    connection.register("kinds", pa.table({"kind": list(blamed), "suspects": list(blamed.values())}))

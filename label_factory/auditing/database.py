"""A release as DuckDB views over its Parquet files, on a connection that can reach no other file."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import duckdb

from data_contracts.errors import FactoryError
from label_factory.workspace.releases import Release, all_releases

# `companions.REPORTS`. That module loads Arrow and pandas, which takes longer than any query here.
_INDEX = "reports.parquet"
_SETTINGS: dict[str, str | bool | int | float | list[str]] = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "allow_community_extensions": False,
    "temp_directory": "",  # a large query would spill report text outside the private store
}
_EVIDENCE = """
    SELECT votes.*, text[statement_start + 1 : statement_end] AS statement,
        text[mention_start + 1 : mention_end] AS mention, text[cue_start + 1 : cue_end] AS cue_text
    FROM votes JOIN texts USING (report_id)
"""


class Filters(NamedTuple):
    """For each column of `labels`, the values that pass. With none, every value does."""

    report_id: Sequence[str] = ()
    target: Sequence[str] = ()
    language: Sequence[str] = ()
    tier: Sequence[str] = ()
    state: Sequence[str] = ()

    def given(self) -> dict[str, list[str]]:
        return {column: list(values) for column, values in self._asdict().items() if values}


def has_private_store(release: Release) -> bool:
    return (release.private / _INDEX).exists()


def locked(connection: duckdb.DuckDBPyConnection, files: list[str]) -> duckdb.DuckDBPyConnection:
    connection.execute("SET allowed_paths = ?", [files])
    connection.execute(
        "SET python_enable_replacements = false; SET enable_progress_bar = false; "
        "SET enable_external_access = false; SET lock_configuration = true"
    )
    return connection


def empty_database() -> duckdb.DuckDBPyConnection:
    return duckdb.connect(config=_SETTINGS)


@contextmanager
def connect(
    release: Release, filters: Filters | None = None, *, with_text: bool = False, with_history: bool = False
) -> Iterator[duckdb.DuckDBPyConnection]:
    """`labels`, `votes`, `quarantine` and `rules`; `reports` with a private store; on request `texts`, `evidence`
    and `history`. Each holds only what passes the filters.
    """
    if with_text and not has_private_store(release):
        raise FactoryError(
            f"Report text is in the private store of the workspace in which release {release.name} was made, "
            "and that is not here. Leave out --with-text."
        )
    with empty_database() as connection:
        views = _Views(connection, release, filters or Filters())
        try:
            views.add_release()
            if has_private_store(release):
                views.add_reports(with_text)
            if with_history:
                views.add_history()
        except duckdb.Error:
            raise damaged(release) from None
        yield locked(connection, views.files)


def damaged(release: Release) -> FactoryError:
    return FactoryError(
        f"A file of release {release.name}, or of its private store, is missing or damaged. "
        f"`label-factory verify {release.name}` checks the release; running the same input again restores the store."
    )


class _Views:
    """Paths, names and filter values reach SQL as variables only, so that none of them can be read as code."""

    def __init__(self, connection: duckdb.DuckDBPyConnection, release: Release, filters: Filters) -> None:
        self.files: list[str] = []
        self._connection = connection
        self._release = release
        self._filters = filters
        self._variables = 0
        self._conditions = {
            column: f"{column} IN ({', '.join(map(self._value, values))})" for column, values in filters.given().items()
        }

    def _value(self, value: object) -> str:
        self._variables += 1
        self._connection.execute(f"SET VARIABLE v{self._variables} = ?", [value])
        return f"getvariable('v{self._variables}')"

    def _parquet(self, *paths: Path, options: str = "") -> str:
        names = [str(path) for path in paths]
        self.files += names
        return f"read_parquet({self._value(names)}, hive_partitioning = false{options})"

    def _where(self, *columns: str) -> str:
        return " AND ".join(["true", *(self._conditions[name] for name in columns if name in self._conditions)])

    def _add(self, name: str, query: str) -> None:
        self._connection.execute(f"CREATE VIEW {name} AS {query}")

    def _with_labels(self, query: str, keys: str, *columns: str) -> str:
        """The rows that have a passing label, if a filter is on a column that only `labels` has."""
        return (
            query if self._conditions.keys().isdisjoint(columns) else f"FROM ({query}) SEMI JOIN labels USING ({keys})"
        )

    def add_release(self) -> None:
        labels, votes, quarantine = (
            self._parquet(self._release.path(name)) for name in ("labels", "votes", "quarantine")
        )
        self._add("labels", f"FROM {labels} WHERE {self._where(*Filters._fields)}")
        own_votes = f"FROM {votes} WHERE {self._where('report_id', 'target')}"
        self._add("votes", self._with_labels(own_votes, "report_id, target", "language", "tier", "state"))
        self._add("quarantine", f"FROM {quarantine} WHERE {self._where('report_id')}")
        rules = self._rules()
        self._add(
            "rules",
            f"SELECT rule_id, split_part(rule_id, '.', 1) AS target, defined_at FROM ("
            f"SELECT unnest({self._value(list(rules))}::TEXT[]) AS rule_id, "
            f"unnest({self._value(list(rules.values()))}::TEXT[]) AS defined_at)",
        )

    def _rules(self) -> dict[str, str]:
        """Where each rule of the chosen targets is defined. A target also has the rules of those under its `any_of`."""
        pack, owners = self._release.manifest.pack, list(self._filters.target)
        for owner in owners:
            owners += [other for other in pack.targets.get(owner, {}).get("any_of", ()) if other not in owners]
        return {rule: place for rule, place in pack.rules.items() if not owners or rule.partition(".")[0] in owners}

    def add_reports(self, with_text: bool) -> None:
        index = f"FROM {self._parquet(self._release.private / _INDEX)} WHERE {self._where('report_id')}"
        index = self._with_labels(index, "report_id", "language", "tier", "state")
        self._add("reports", f"SELECT * EXCLUDE (shard, row, text_hash) FROM ({index})")
        if not with_text:
            return
        shards = self._connection.execute(f"SELECT DISTINCT shard FROM ({index})").fetchall()
        if shards:
            stored = self._parquet(
                *(self._release.workspace.texts / f"{shard}.parquet" for (shard,) in shards),
                options=", filename = true",
            )
            # A shard is shared between releases, and may hold reports, or versions of them, that this one lacks.
            self._add(
                "texts",
                f"SELECT report_id, text FROM (SELECT report_id, text, parse_filename(filename, true) AS shard "
                f"FROM {stored} WHERE {self._where('report_id')}) SEMI JOIN ({index}) USING (report_id, shard)",
            )
        else:
            self._add("texts", "SELECT '' AS report_id, '' AS text LIMIT 0")
        self._add("evidence", _EVIDENCE)

    def add_history(self) -> None:
        parts = []
        for each in all_releases(self._release.workspace, self._release.manifest.pack.name):
            made = each.manifest
            about = f"{self._value(each.name)} AS release, {self._value(made.created)} AS created, "
            about += f"{self._value(made.policy.name)} AS policy"
            parts.append(f"SELECT {about}, * FROM {self._parquet(each.path('labels'))}")
            parts.append(
                f"SELECT {about}, report_id, unnest({self._value(list(made.pack.targets))}) AS target, "
                f"'quarantined: ' || reason AS reason FROM {self._parquet(each.path('quarantine'))}"
            )
        self._add("history", f"FROM ({' UNION ALL BY NAME '.join(parts)}) WHERE {self._where(*Filters._fields)}")

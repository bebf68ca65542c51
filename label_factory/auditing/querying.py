"""`audit`: a named query or the user's own SQL, over one release."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import duckdb

from data_contracts.errors import FactoryError, choices
from label_factory.auditing.database import Filters, connect, damaged, has_private_store
from label_factory.auditing.filters import OneOrMany, checked_filters
from label_factory.auditing.queries import QUERIES, Query
from label_factory.auditing.reading_only import tables_read
from label_factory.auditing.report_ids import check_reports
from label_factory.export.finding import locate_release
from label_factory.workspace.layout import DEFAULT_WORKSPACE
from label_factory.workspace.releases import Release

if TYPE_CHECKING:
    import pandas as pd

TABLES = {
    "labels": "one row for each report and target",
    "votes": "every vote, and the evidence that was set aside",
    "quarantine": "the reports that could not be read",
    "rules": "each rule's id, and where it is defined",
    "history": "the labels of every release of the pack",
    "reports": "each report's group, split, flag and kept columns (needs the private store)",
    "evidence": "the votes with their statement, mention and cue_text (needs --with-text)",
    "texts": "each report's text (needs --with-text)",
}
_TEXT_TABLES = {"evidence", "texts"}
_NAME = re.compile(r"[\w-]+")
_WITH_EVIDENCE = """
    WITH statements AS (
        SELECT DISTINCT report_id, target, statement_start, statement_end
        FROM votes SEMI JOIN found USING (report_id, target) WHERE statement_start IS NOT NULL AND status <> 'abstained'
    ), quoted AS (
        SELECT report_id, target,
            string_agg(
                regexp_replace(text[statement_start + 1 : statement_end], '\\s+', ' ', 'g'),
                ' | ' ORDER BY statement_start, statement_end
            ) AS evidence
        FROM texts JOIN statements USING (report_id) GROUP BY report_id, target
    )
    SELECT found.*, quoted.evidence FROM found LEFT JOIN quoted USING (report_id, target) ORDER BY found.rowid
"""


def audit(
    query: str,
    release: str | Path | Release | None = None,
    workspace: str | Path = DEFAULT_WORKSPACE,
    *,
    report: OneOrMany = None,
    target: OneOrMany = None,
    language: OneOrMany = None,
    tier: OneOrMany = None,
    state: OneOrMany = None,
    limit: int | None = None,
    with_text: bool = False,
) -> "pd.DataFrame":
    """The rows of a named query, or of one SELECT. The filters narrow the tables before the query sees them."""
    found = release if isinstance(release, Release) else locate_release(release, workspace)
    with answer(query, found, checked_filters(found, report, target, language, tier, state), limit, with_text) as rows:
        return rows.df()


def named_query(query: str) -> Query | None:
    """None for SQL, which always has more than one word."""
    if not _NAME.fullmatch(name := query.strip().lower().replace("_", "-")):
        return None
    if name in TABLES and name not in QUERIES:
        raise FactoryError(f'`{name}` is a table. To see its rows: label-factory audit "SELECT * FROM {name}"')
    if name not in QUERIES:
        raise FactoryError(f"There is no named query '{name}'. {choices(name, QUERIES)}")
    return QUERIES[name]


@contextmanager
def answer(
    query: str, release: Release, filters: Filters, limit: int | None, with_text: bool
) -> Iterator[duckdb.DuckDBPyConnection]:
    """A cursor on the query's rows, for use inside the block. With text, pairs gain the column `evidence`."""
    named = named_query(query)
    if named and named.needs_report and not filters.report_id:
        raise FactoryError("This query follows one report. Name it with --report ID, and a target with --target.")
    if limit is not None and limit < 0:
        raise FactoryError("The limit must be a whole number, 0 or more.")
    sql = named.sql if named else query
    tables = tables_read(sql)
    if filters.report_id and "history" not in tables:  # an older release may have a report that this one lacks
        check_reports(release, filters.report_id)
    with connect(release, filters, with_text=with_text, with_history="history" in tables) as connection:
        try:
            rows = connection.sql(sql)
            rows = rows if limit is None else rows.limit(limit)
            if (
                with_text
                and tables.isdisjoint({*_TEXT_TABLES, "history"})
                and {"report_id", "target"} <= set(rows.columns)
            ):
                rows.create("found")
                rows = connection.sql(_WITH_EVIDENCE)
            rows.create_view("answer")
            yield connection.execute("FROM answer")
        except duckdb.Error as error:
            raise _refusal(error, release, tables, with_text, bool(named)) from None


def _refusal(error: duckdb.Error, release: Release, tables: set[str], with_text: bool, named: bool) -> FactoryError:
    if isinstance(error, duckdb.OutOfMemoryException):
        return FactoryError("The query does not fit in memory. Narrow it with --target or another filter.")
    if named:
        return damaged(release)
    if isinstance(error, duckdb.PermissionException):
        return FactoryError(f"An audit reads the release's tables only: {', '.join(TABLES)}.")
    if isinstance(error, duckdb.CatalogException):
        if tables & _TEXT_TABLES and not with_text:
            return FactoryError("Report text is joined only on request. Add --with-text.")
        if "reports" in tables and not has_private_store(release):
            return FactoryError(f"`reports` needs the private store of the workspace in which {release.name} was made.")
    if isinstance(error, duckdb.CatalogException | duckdb.BinderException) and not with_text:
        return FactoryError(f"The query failed. {error}")
    return FactoryError(f"The query failed ({type(error).__name__}).", private=str(error))  # it may quote a value

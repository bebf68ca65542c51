"""`label-factory audit`."""

import argparse
import csv
import json
import math
import sys
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from typing import Any

from data_contracts.errors import FactoryError
from label_factory.auditing.filters import checked_filters
from label_factory.auditing.queries import QUERIES
from label_factory.auditing.querying import TABLES, answer, named_query
from label_factory.cli.terminal import add_workspace, comma_separated, console, printable, table
from label_factory.export.cells import text_cell
from label_factory.export.finding import locate_release

TABLE_ROWS = 50
_FETCHED_AT_ONCE = 10_000
Rows = Iterable[Sequence[Any]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("query", metavar="QUERY", nargs="?", help="a named query or one SELECT; none lists the names")
    parser.add_argument("--release", metavar="NAME", help="default: the newest")
    add_workspace(parser)
    parser.add_argument("--format", choices=["table", "csv", "json"], default="table")
    parser.add_argument("--limit", type=int, metavar="N", help=f"default: {TABLE_ROWS} rows in a table, all otherwise")
    parser.add_argument("--with-text", action="store_true", help="join the evidence's text from the private store")
    parser.add_argument("--show-sql", action="store_true", help="print a named query's SQL instead of running it")
    filters = parser.add_argument_group(
        "filters", "They narrow the tables before the query sees them. Repeat one for several values."
    )
    for name, value in {
        "report": "ID",
        "target": "TARGET",
        "language": "CODE",
        "tier": "TIER",
        "state": "STATE",
    }.items():
        filters.add_argument(f"--{name}", metavar=value, action="append")


def main(options: argparse.Namespace) -> None:
    if options.query is None:
        _print_choices()
    elif options.show_sql:
        if not (named := named_query(options.query)):
            raise FactoryError("--show-sql goes with a named query. `label-factory audit` lists them.")
        print(named.sql)
    else:
        _print_answer(options)


def _print_choices() -> None:
    out = console()
    out.print(table(["named query", "shows"], [(name, query.purpose) for name, query in QUERIES.items()]))
    out.print()
    out.print(table(["table for SQL", "holds"], TABLES.items()))
    out.print("\nFor example", style="bold")
    out.print("  label-factory audit disagreements --with-text")
    out.print('  label-factory audit "SELECT target, avg(weight) FROM labels GROUP BY target"')
    out.print('  label-factory audit "DESCRIBE votes"')


def _print_answer(options: argparse.Namespace) -> None:
    release = locate_release(options.release, options.workspace)
    others = map(comma_separated, (options.target, options.language, options.tier, options.state))
    filters = checked_filters(release, options.report, *others)  # an id may hold a comma
    cut_short = options.format == "table" and options.limit is None
    with answer(
        options.query, release, filters, TABLE_ROWS + 1 if cut_short else options.limit, options.with_text
    ) as found:
        header = [column[0] for column in found.description or ()]
        if options.format == "table":
            _print_table(header, found.fetchall(), TABLE_ROWS if cut_short else None)
            return
        first = found.fetchmany(_FETCHED_AT_ONCE)  # a query that fails at once prints no header

        def rows() -> Iterator[Sequence[Any]]:
            batch = first
            while batch:
                yield from batch
                batch = found.fetchmany(_FETCHED_AT_ONCE)

        (_print_csv if options.format == "csv" else _print_json)(header, rows())


def _print_table(header: list[str], rows: list[Any], most: int | None) -> None:
    out, shown = console(), rows[:most]
    cells = [[_flat(f"{cell:.10g}" if isinstance(cell, float) else cell) for cell in row] for row in shown]
    made = table(header, cells)
    if not out.is_terminal:  # in a file or a pipe, a row stays one line
        out.width = 100_000
    out.print(made)
    if len(shown) < len(rows):
        out.print(f"\nThe first {most} rows. For more: --limit N, or --format csv for all.", style="dim")
    else:
        out.print(f"\n{len(rows):,} row{'s' * (len(rows) != 1)}.", style="dim")


def _print_csv(header: list[str], rows: Rows) -> None:
    writer = csv.writer(sys.stdout)
    shown = printable if sys.stdout.isatty() else str
    writer.writerow(map(text_cell, header))
    for row in rows:
        writer.writerow([text_cell(shown(cell)) if isinstance(cell, str) else cell for cell in map(_flat, row)])


def _print_json(header: list[str], rows: Rows) -> None:
    separator = "\n"
    sys.stdout.write("[")
    for row in rows:
        sys.stdout.write(separator + json.dumps(dict(zip(header, map(_plain, row), strict=True)), ensure_ascii=False))
        separator = ",\n"
    sys.stdout.write("\n]\n")


def _plain(cell: Any) -> Any:
    """As one of JSON's own types."""
    if isinstance(cell, float | Decimal):
        return float(cell) if math.isfinite(cell) else None
    if isinstance(cell, list | tuple):
        return [_plain(each) for each in cell]
    if isinstance(cell, dict):
        return {str(key): _plain(value) for key, value in cell.items()}
    return cell if cell is None or isinstance(cell, str | int) else str(cell)


def _flat(cell: Any) -> Any:
    """Booleans and nested values are written as in JSON."""
    return json.dumps(_plain(cell), ensure_ascii=False) if isinstance(cell, bool | list | tuple | dict) else cell

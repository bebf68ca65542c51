"""Several rows for one id."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from data_contracts.errors import FactoryError
from label_factory.intake.layout import is_addendum
from label_factory.intake.rows import BLOCK_ROWS, FILE, ROW

ORDER = "\0order"
ROUNDED_ID = r"^\d([.,]\d+)?[Ee]\+\d\d$"
_NUMBER = re.compile(r"[+-]?\d{1,30}([.,]\d{1,30})?")
_DATE = re.compile(
    r"(\d{1,4})([./-])(\d\d?)[./-](\d{1,4})\.?(?:[ ,T]+(\d\d?):(\d\d)(?::(\d\d))?\s*([ap]m)?)?", re.IGNORECASE
)
_MONTH = re.compile(r"(?<=\d)[- /]([A-Za-z]{3})[- /](?=\d)")
_WAY_OUT = (
    "Use --duplicates merge to join the rows of an id or --duplicates last to keep its last row, with "
    "--order-column COLUMN if the file is not in order. If they are different reports, set --id-column."
)

Row = dict[str, Any]


def has_duplicates(reports: pa.Table) -> bool:
    return bool(len(pc.unique(reports["report_id"])) < len(reports))


def one_row_each(reports: pa.Table, rule: str | None, notes: list[str], way_out: str = _WAY_OUT) -> Iterator[pa.Table]:
    """Blocks of reports, each at the place of its first row. `reports` has ROW, and may have FILE and ORDER."""
    codes = np.concatenate([chunk.indices for chunk in pc.dictionary_encode(reports["report_id"]).chunks])
    sizes = np.bincount(codes)
    by_id, ends = np.argsort(codes, kind="stable"), np.cumsum(sizes)
    batches = reports.to_batches()
    starts = np.cumsum([0, *map(len, batches)])
    copies = joined = 0
    for first in range(0, len(sizes), BLOCK_ROWS):
        some = sizes[first : first + BLOCK_ROWS]
        positions = by_id[ends[first] - some[0] : ends[first + len(some) - 1]]
        rows = _take(batches, starts, positions)
        offsets = np.cumsum(some) - some
        shared = iter(rows.filter(np.repeat(some > 1, some)).to_pylist())
        resolved = []
        for size in some[some > 1].tolist():
            group = [next(shared) for _ in range(size)]
            alike = len({row["text"] for row in group} - (set() if rule else {None})) < 2
            copies += (size - 1) * alike
            joined += not alike
            resolved.append(_one(group, rule, alike, way_out))
        picks = np.where(some > 1, len(rows) + np.cumsum(some > 1) - 1, offsets)
        yield pa.concat_tables([rows, pa.Table.from_pylist(resolved, rows.schema)]).take(picks)
    if copies:
        notes.append(f"Duplicate rows merged, having the same id and no other text: {copies:,}.")
    if joined:
        done = "joined from several rows" if rule == "merge" else "taken from the last of several rows"
        notes.append(f"Reports {done}: {joined:,}.")


def _take(batches: Sequence[pa.RecordBatch], starts: np.ndarray, positions: np.ndarray) -> pa.Table:
    """Arrow's own `take` would first copy the whole table into memory."""
    order = np.argsort(positions)
    parts = np.split(positions[order], np.searchsorted(positions[order], starts[1:-1]))
    taken = [batch.take(part - start) for batch, part, start in zip(batches, parts, starts, strict=False) if len(part)]
    return pa.Table.from_batches(taken).take(np.argsort(order))


def _one(rows: list[Row], rule: str | None, alike: bool, way_out: str) -> Row:
    private = f"The id is {rows[0]['report_id'][:100]!r}."
    if not alike and re.fullmatch(ROUNDED_ID, rows[0]["report_id"]):
        raise FactoryError(
            f"Rows {_differing(rows, 'text') or _place(rows[0])} have one id, because a spreadsheet rounded it. "
            "Export the ids again, as text.",
            private,
        )
    if rule is None and (pair := _differing(rows, "text")):
        raise FactoryError(f"Rows {pair} have the same id and different text. {way_out}", private)
    if rule != "last" and (pair := _differing(rows, "group")):
        raise FactoryError(
            f"Rows {pair} have the same id and different groups. Check --id-column and --group-column.", private
        )
    if not alike and ORDER in rows[0]:
        rows = _in_order(rows)
    # The last row that has a value speaks for the report.
    report = {name: value for row in rows for name, value in row.items() if value is not None}
    if rule == "last":
        # A blank row or an addendum alone is no new version of the report.
        texts = [row["text"] for row in rows if row["text"]]
        last = max([at for at, text in enumerate(texts) if not is_addendum(text)], default=0)
        report |= {"text": "\n".join(dict.fromkeys(texts[last:])) or None, "problem": rows[-1]["problem"]}
    elif not alike:
        # One line break, because exports also cut a report into rows in mid-sentence.
        parts = dict.fromkeys((row.get(ORDER), row["text"]) for row in rows if row["text"])
        report["text"] = "\n".join(text for _, text in parts)
    return report


def _differing(rows: list[Row], column: str) -> str | None:
    filled = [row for row in rows if row[column] is not None]
    return next((f"{_place(filled[0])} and {_place(row)}" for row in filled if row[column] != filled[0][column]), None)


def _place(row: Row) -> str:
    return f"{row[ROW]} (file {row[FILE]})" if row.get(FILE) else str(row[ROW])


def _in_order(rows: list[Row]) -> list[Row]:
    cells = [(row[ORDER] or "").strip() for row in rows]
    places = ", ".join(_place(row) for row in rows[:5])
    orders = set()
    for reading in (_number, _iso_date, lambda cell: _date(cell, True), lambda cell: _date(cell, False)):
        with suppress(ValueError):
            keys: list[Any] = list(map(reading, cells))
            orders.add(tuple(sorted(range(len(rows)), key=keys.__getitem__)))
    if len(orders) != 1:
        cause = "could be day-first or month-first dates" if orders else "are blank, or not all numbers or all dates"
        raise FactoryError(
            f"Rows {places} share an id, and their --order-column values {cause}. "
            "Write them as numbers, or as dates like 2024-01-31 14:05."
        )
    return [rows[at] for at in orders.pop()]


def _number(cell: str) -> Decimal:
    if not _NUMBER.fullmatch(cell):
        raise ValueError
    return Decimal(cell.replace(",", "."))


def _iso_date(cell: str) -> datetime:
    moment = datetime.fromisoformat(cell)
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _month_number(month: re.Match[str]) -> str:
    """ "04-MAR-24" becomes "04.3.24", in which the day comes first."""
    return f".{datetime.strptime(month[1], '%b').month}."


def _date(cell: str, day_first: bool) -> datetime:
    if not (match := _DATE.fullmatch(_MONTH.sub(_month_number, cell))):
        raise ValueError
    first, mark, second, third, hour, minute, seconds, half = match.groups("")
    if len(first) == 4:
        year, month, day = first, second, third
    else:
        year, month, day = (third, second, first) if day_first or mark == "." else (third, first, second)
    hours = int(hour) % 12 + 12 * (half.lower() == "pm") if half else int(hour or 0)
    full_year = int(year) if len(year) > 2 else datetime.strptime(year, "%y").year
    return datetime(full_year, int(month), int(day), hours, int(minute or 0), int(seconds or 0))

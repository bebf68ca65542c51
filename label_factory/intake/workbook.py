"""Excel workbooks."""

import re
import warnings
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

import openpyxl
import pyarrow as pa
from openpyxl.utils.escape import unescape

from data_contracts.errors import FactoryError
from label_factory.intake.decoding import open_bytes
from label_factory.intake.names import header_names
from label_factory.intake.rows import (
    BLOCK_ROWS,
    TITLE_ROWS,
    Number,
    Source,
    block,
    first_full_row,
    header_position,
    names_found,
)

_PADDED = re.compile("00+")


class _Error(str):
    flaw = "holds a spreadsheet error such as #NAME?"


def read_workbook(source: Source) -> Iterator[pa.Table]:
    with open_bytes(source.path) as file:
        try:
            with warnings.catch_warnings(action="ignore"):  # about styles, which we do not use
                book = openpyxl.load_workbook(file, read_only=True, data_only=True)
            yield from _sheet(book, source)
        except (FactoryError, OSError):
            raise
        except Exception:  # openpyxl has no error class of its own, and its messages can quote cells
            raise FactoryError("It is not a readable xlsx workbook. Save it again, or unzip it.") from None


def _sheet(book: Any, source: Source) -> Iterator[pa.Table]:
    sheets = []
    for number, sheet in enumerate(book.worksheets, 1):
        sheet.reset_dimensions()  # exporters often state too few rows
        rows = ([_value(cell) for cell in row] for row in sheet.iter_rows())
        top = list(islice(rows, TITLE_ROWS))
        if any(map(_filled, top)):
            start = header_position(top, source.expect)
            several = start is not None and sum(cell is not None for cell in top[start]) > 1
            # A cover sheet may have one known name, such as "Report". The table has two: its ids and its text.
            known = min(2, names_found(top[start], source.expect)) if start is not None and several else 0
            sheets.append((-known, sheet.sheet_state != "visible", number, start, top, rows))
    if not sheets:
        return
    *_, number, start, top, rows = min(sheets, key=lambda sheet: sheet[:3])
    if len(sheets) > 1:
        source.notes.append(f"Only sheet {number} is read; save any other sheet as a file of its own to read it.")
    start = 0 if not source.header else first_full_row(top) if start is None else start
    if any(map(_filled, top[:start])):
        source.notes.append(f"The header is in row {start + 1}; the rows above it are taken as a title.")
    header = top[start] if source.header else []
    numbered = islice(enumerate(chain(top, rows), 1), start + source.header, None)
    filled = ((number, row) for number, row in numbered if _filled(row))
    names = header_names(header)
    yield block({name: () for name, cell in zip(names, header, strict=True) if cell is not None}, ())
    while some := list(islice(filled, BLOCK_ROWS)):
        width = max(len(row) for _, row in some)
        cells = header + [None] * (width - len(header))
        columns = {}
        for at, name in enumerate(header_names(cells)):
            values = [row[at] if at < len(row) else None for _, row in some]
            if _filled(values):
                columns[name] = values
        yield block(columns, [number for number, _ in some])


def _filled(cells: list[Any]) -> bool:
    return any(cell is not None and str(cell).strip() for cell in cells)


def _value(cell: Any) -> Any:
    value = cell.value
    if isinstance(value, str):
        return _Error(value) if cell.data_type == "e" else unescape(value)
    if type(value) is int and _PADDED.fullmatch(cell.number_format or ""):
        return Number(str(value).zfill(len(cell.number_format)))
    return value

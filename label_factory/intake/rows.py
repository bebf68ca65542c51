"""What every format's reader yields: blocks of rows as Arrow strings, with what is wrong beside them.

Our own columns start with a NUL, which no name from a file keeps.
"""

import json
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, time
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from label_factory.intake.names import name_key

ROW = "\0row"  # the row's number, as a spreadsheet shows it
FILE = "\0file"  # in a folder of tables, the number of the row's file
PROBLEM = "\0problem"  # why the whole row cannot be read
FLAW = "\0flaw "  # before a column's name: what is wrong with that cell
NOT_TEXT = "is not a string"  # harmless outside the text column
UNDECODED = "holds bytes that are not text in this encoding; set --encoding"

BLOCK_ROWS = 4096
TITLE_ROWS = 50
NULL = pa.scalar(None, pa.string())
_SURROGATE = re.compile("[\ud800-\udfff]")
_ESCAPED_BYTE = re.compile("[\udc80-\udcff]")


@dataclass
class Source:
    """A file to read, and the notes that its reader leaves for the user. A reader's errors do not name the file."""

    path: Path
    encoding: str | None = None
    expect: Sequence[str] = ()
    header: bool = True
    notes: list[str] = field(default_factory=list)


def block(columns: Mapping[str, Any], numbers: Sequence[int], problems: Mapping[int, str] | None = None) -> pa.Table:
    """Rows from columns of any values. `problems` is keyed by position in the block."""
    arrays = {ROW: pa.array(numbers, pa.int64())}
    if problems:
        arrays[PROBLEM] = pa.array(map(problems.get, range(len(numbers))), pa.string())
    for name, values in columns.items():
        arrays[name], flaws = strings(values)
        if flaws is not None:
            arrays[FLAW + name] = flaws
    return pa.table(arrays)


def file_columns(rows: pa.Table) -> list[str]:
    return [name for name in rows.column_names if not name.startswith("\0")]


def strings(values: Any) -> tuple[pa.Array, pa.Array | None]:
    """A sequence or an Arrow array as strings with null for blank, and its cells' flaws if it has any."""
    if isinstance(values, pa.Array | pa.ChunkedArray):
        if pa.types.is_dictionary(values.type):
            values = values.cast(values.type.value_type)
        if pa.types.is_integer(values.type):
            return values.cast(pa.string()), pc.if_else(values.is_valid(), NOT_TEXT, NULL)
        if values.type in (pa.string(), pa.large_string(), pa.string_view(), pa.null()):
            return _blank_to_null(values.cast(pa.string())), None
        if pa.types.is_floating(values.type) or pa.types.is_temporal(values.type):
            distinct = pc.unique(values)
            # Through text, a float32 stays 0.1 and does not become 0.10000000149.
            exact = distinct.cast(pa.string()).cast(pa.float64()) if values.type == pa.float32() else distinct
            texts = pa.array(map(natural_text, exact.to_pylist()), pa.string()).take(pc.index_in(values, distinct))
            return texts, pc.if_else(texts.is_valid(), NOT_TEXT, NULL)
        values = values.to_pylist()
    if set(map(type, values)) <= {str, type(None)}:
        try:
            return _blank_to_null(pa.array(values, pa.string())), None
        except UnicodeEncodeError:
            pass
    texts, flaws = zip(*map(_cell, values), strict=True)
    return _blank_to_null(pa.array(texts, pa.string())), pa.array(flaws, pa.string())


def _blank_to_null(texts: pa.Array) -> pa.Array:
    blank = pc.or_(pc.utf8_is_space(texts), pc.invert(pc.binary_length(texts).cast(pa.bool_())))
    return pc.if_else(blank, NULL, texts) if pc.any(blank).as_py() else texts


def _cell(value: object) -> tuple[str | None, str | None]:
    if isinstance(value, bytes):
        value = value.decode(errors="surrogateescape")
    text = natural_text(value)
    if text is None:
        return None, None
    if not text.isascii() and _SURROGATE.search(text):
        # Any other lone surrogate is half an emoji, which costs the report nothing.
        return _SURROGATE.sub("\ufffd", text), UNDECODED if _ESCAPED_BYTE.search(text) else None
    return text, None if type(value) is str else getattr(value, "flaw", None if isinstance(value, str) else NOT_TEXT)


class Number(str):
    """A number kept as it was written."""

    flaw = NOT_TEXT


def natural_text(value: object) -> str | None:
    """A typed value as a person would write it."""
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        return None if math.isnan(value) else str(value).removesuffix(".0")
    if isinstance(value, datetime) and value.time() == time() and value.tzinfo is None:
        return value.date().isoformat()
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False, default=str)
    return str(value)


def _names(row: Sequence[object]) -> list[str]:
    return [cell for cell in row if isinstance(cell, str) and len(cell) < 100 and cell.strip()]


def names_found(row: Sequence[object], expect: Iterable[str]) -> int:
    return len(set(map(name_key, expect)).intersection(map(name_key, _names(row))))


def header_position(rows: Sequence[Sequence[object]], expect: Iterable[str]) -> int | None:
    """Which of a file's first rows names the most expected columns, if any does."""
    expected = list(expect)
    hits = [names_found(row, expected) for row in rows]
    if not any(hits):
        return None
    # A title can be the one word "Reports", and a data row can repeat one name: prefer several cells, then the first.
    return max(range(len(rows)), key=lambda at: (hits[at], len(_names(rows[at])) > 1, -at))


def first_full_row(rows: Sequence[Sequence[object]]) -> int:
    """Where a table starts when no name is known: titles fill one cell, a header fills more."""
    filled = [sum(cell is not None and bool(str(cell).strip()) for cell in row) for row in rows]
    several = sum(count > 1 for count in filled) * 3 >= sum(count > 0 for count in filled)
    return next((at for at, count in enumerate(filled) if count > several), 0)

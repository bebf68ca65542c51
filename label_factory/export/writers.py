"""CSV, Parquet and NumPy files, written some rows at a time."""

import zipfile
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain
from pathlib import Path
from typing import IO, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from label_factory.columns import Array, array, listed, whole
from label_factory.export.cells import text_cell

_STEPS = 10_000
_NEEDS_QUOTES = '[",;\t\r\n]'  # some spreadsheets split at semicolons and tabs


class Blocks(NamedTuple):
    """An array of bytes that is too large to hold, as consecutive slices along its first axis."""

    shape: tuple[int, ...]
    parts: Iterable[Array]


def write_csv(path: Path, tables: Iterator[pa.Table]) -> None:
    """Null is a blank cell, and booleans are 0 and 1. Floats lie from -1 to 1, and keep four decimals."""
    first = next(tables)
    with path.open("wb") as file:
        file.write(",".join(_text_cells(first.column_names).to_pylist()).encode() + b"\n")
        for table in chain([first], tables):
            cells = [_cells(table.select([number])) for number in range(table.num_columns)]
            lines = pc.binary_join_element_wise(*cells, ",", null_handling="replace")
            file.writelines(f"{line}\n".encode() for line in lines.to_numpy(zero_copy_only=False))


def _cells(table: pa.Table) -> pa.Array:
    (name,), column = table.column_names, whole(table[0])
    if pa.types.is_string(column.type):
        return _text_cells(listed(table, name))
    if pa.types.is_floating(column.type):
        steps = np.rint(np.nan_to_num(array(table, name)) * _STEPS).astype(np.int32) + _STEPS
        return _spelled_floats().take(pa.array(steps, mask=column.is_null().to_numpy(zero_copy_only=False)))
    return column.cast(pa.int32()).cast(pa.string())


def _text_cells(texts: list[str]) -> pa.Array:
    cells = pa.array([text and text_cell(text) for text in texts], pa.string())
    quoted = pc.binary_join_element_wise('"', pc.replace_substring(cells, '"', '""'), '"', "")
    return pc.if_else(pc.match_substring_regex(cells, _NEEDS_QUOTES), quoted, cells)


@cache
def _spelled_floats() -> pa.Array:
    """Looking a number up is far quicker than formatting it, and Arrow would write 1.0 as 1."""
    return pa.array([str(step / _STEPS) for step in range(-_STEPS, _STEPS + 1)])


def write_parquet(path: Path, tables: Iterator[pa.Table]) -> None:
    first = next(tables)
    with pq.ParquetWriter(path, first.schema) as writer:
        for table in chain([first], tables):
            writer.write_table(table)


def write_npz(path: Path, arrays: dict[str, Array | Blocks]) -> None:
    """Strings are stored as text, so that `numpy.load` needs no pickle."""
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, values in arrays.items():
            with archive.open(f"{name}.npy", "w", force_zip64=True) as file:
                if isinstance(values, Blocks):
                    _write_blocks(file, values)
                else:
                    np.save(file, values.astype(str) if values.dtype == object else values, allow_pickle=False)


def _write_blocks(file: IO[bytes], blocks: Blocks) -> None:
    np.lib.format.write_array_header_1_0(file, {"descr": "|u1", "fortran_order": False, "shape": blocks.shape})
    for part in blocks.parts:
        file.write(part.tobytes())

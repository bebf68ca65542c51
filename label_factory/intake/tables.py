"""Any table as strings: expert labels, vote files and training tables."""

import re
from collections.abc import Iterable
from pathlib import Path
from unicodedata import normalize

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from data_contracts.errors import FactoryError, holding
from label_factory.intake.formats import errors_in, read_blocks
from label_factory.intake.names import find_column, optional_column
from label_factory.intake.rows import FLAW, PROBLEM, ROW, UNDECODED, Source, file_columns

__all__ = ["find_column", "numbers", "optional_column", "read_table"]

_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d{1,2})?", re.ASCII)
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
_SURE_COMMA = re.compile(r"[+-]?\d*,\d+")
# Excel writes its truth values in the user's language.
_WORDS = dict.fromkeys(["true", "wahr", "vrai", "verdadero", "vero", "waar", "doğru"], 1.0)
_WORDS |= dict.fromkeys(["false", "falsch", "faux", "falso", "onwaar", "yanliş", "yanlış"], 0.0)
_WORDS |= dict.fromkeys(["", "na", "n/a", "#n/a", "nan", "null", "none"], np.nan)


def read_table(
    path: Path | str,
    *,
    encoding: str | None = None,
    expect: Iterable[str] = (),
    header: bool = True,
    notes: list[str] | None = None,
) -> pa.Table:
    """Every column as strings exactly as typed, with null for blank. A row that cannot be read is an error.

    `expect` holds names that mark the header under title rows. Without a header, the columns are `column_1`, ...
    Lines for the user, such as the encoding, are appended to `notes`.
    """
    source = Source(Path(path), encoding, list(expect), header, [] if notes is None else notes)
    with errors_in(path):
        blocks = list(read_blocks(source))
    if not blocks:
        raise FactoryError(f"{path} is empty. Check the export.")
    rows = pa.concat_tables(blocks, promote_options="default")
    for name in rows.column_names:
        if name == PROBLEM or name.startswith(FLAW):
            bad = rows[name].is_valid() if name == PROBLEM else pc.equal(rows[name], UNDECODED)
            if (at := pc.index(bad, True).as_py()) >= 0:
                raise FactoryError(f"{path}, row {rows[ROW][at]} {rows[name][at]}.")
    return rows.select(file_columns(rows))


def numbers(column: pa.Array | pa.ChunkedArray, name: str | None = None) -> np.ndarray:
    """A column of `read_table` as floats, with NaN for blank and NA. `name` is the column's, for the error."""
    distinct = pc.unique(column)
    cells = [normalize("NFKC", cell or "").strip().replace("−", "-").lower() for cell in distinct.to_pylist()]
    decimal_commas = any(_SURE_COMMA.fullmatch(cell) and not _GROUPED.fullmatch(cell) for cell in cells)
    values = np.empty(len(cells))
    for at, cell in enumerate(cells):
        if cell in _WORDS:
            values[at] = _WORDS[cell]
        elif len(cell) < 100 and _NUMBER.fullmatch(cell) and (decimal_commas or not _GROUPED.fullmatch(cell)):
            values[at] = float(cell.replace(",", "."))
        else:
            row = pc.index(column, distinct[at]).as_py() + 1
            place = f"Row {row} below the header" + (f", column '{name}'," if name else "")
            if _GROUPED.fullmatch(cell):
                raise FactoryError(f"{place} has a comma that could mark decimals or thousands. Use a point, or none.")
            raise FactoryError(
                f"{place} is not a number. Write it like 1, 0.5 or 0,5, or leave it blank.", holding(cell)
            )
    return values[np.asarray(pc.index_in(column, distinct), dtype=np.int64)]

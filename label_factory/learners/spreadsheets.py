"""Writing predictions and figures as files."""

from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from data_contracts.errors import FactoryError
from label_factory.export.cells import text_cell
from label_factory.export.destination import checked_destination
from label_factory.intake.tables import read_table
from label_factory.workspace.files import replacing

_SUFFIXES = (".csv", ".parquet")


def checked_file(out: str | Path, inputs: list[str | Path]) -> Path:
    if Path(out).suffix.lower() not in _SUFFIXES:
        raise FactoryError(f"{out} must end in {' or '.join(_SUFFIXES)}. Name another file with --out.")
    return checked_destination(out, inputs)


def refuse_to_replace(path: Path, table: pd.DataFrame) -> None:
    """Only earlier predictions of the same kind may be written over. Any other table may be somebody's only copy."""
    if path.exists() and path.stat().st_size:
        try:
            found = read_table(path)
        except FactoryError:
            found = pa.table({})
        # A file of expert labels may have the same header, but no fractions.
        cells = (column.cast(pa.string()) for column in found.columns[1:])
        scored = any(pc.any(pc.match_substring_regex(column, r"\.\d*[1-9]")).as_py() for column in cells)
        if not scored or found.column_names not in (list(table), list(map(text_cell, table))):
            raise FactoryError(
                f"{path} holds something other than such predictions, and would be lost. Name another file."
            )


def write_table(table: pd.DataFrame, path: Path) -> None:
    """In a CSV file, text that a spreadsheet would run gets an apostrophe in front. Parquet keeps it as it is."""
    with replacing(path) as temporary:
        if path.suffix.lower() == ".parquet":
            table.to_parquet(temporary, index=False)
            return
        safe = table.rename(columns=text_cell)
        for at, kind in enumerate(table.dtypes):
            if not pd.api.types.is_numeric_dtype(kind):
                safe.isetitem(at, safe.iloc[:, at].map(text_cell, na_action="ignore"))
        safe.to_csv(temporary, index=False, float_format="%.9g", lineterminator="\r\n")

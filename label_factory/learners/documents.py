"""A user's table, DataFrame or list of texts as documents with their other columns."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa

from data_contracts.errors import FactoryError
from label_factory.columns import Array, array
from label_factory.intake import names as usual
from label_factory.intake.layout import Layout, chosen_column, text_columns
from label_factory.intake.names import optional_column
from label_factory.intake.rows import block
from label_factory.intake.tables import read_table


@dataclass(frozen=True)
class Columns:
    """What a user can say about a table. Each field is the flag of the same name."""

    text_column: str | Sequence[str] | None = None
    id_column: str | None = None
    group_column: str | None = None
    encoding: str | None = None

    @property
    def texts(self) -> list[str]:
        return [self.text_column] if isinstance(self.text_column, str) else list(self.text_column or ())


@dataclass(frozen=True)
class Documents:
    """A missing text or patient is blank. A row with no id is named by its number below the header."""

    table: pa.Table
    layout: Layout
    ids: Array
    texts: Array
    groups: Array
    notes: list[str] = field(default_factory=list)


def read_documents(source: Any, columns: Columns, expect: Iterable[str] = ()) -> Documents:
    notes: list[str] = []
    if isinstance(source, str | Path):
        given = [*expect, *columns.texts, columns.id_column, columns.group_column]
        expected = [*filter(None, given), *usual.USUAL]
        table = read_table(Path(source).expanduser(), encoding=columns.encoding, expect=expected, notes=notes)
        cells = dict(zip(table.column_names, table.columns, strict=True))
    else:
        frame = _frame(source)
        values = (column.astype(object).where(column.notna(), None).tolist() for _, column in frame.items())
        cells = dict(zip(usual.header_names(frame.columns), values, strict=True))
    names = list(cells)
    layout = Layout(
        chosen_column(names, columns.id_column, usual.ID, "--id-column"),
        text_columns(names, columns.texts, "--text-column"),
        group=chosen_column(names, columns.group_column, usual.PATIENT, "--group-column"),
    )
    rows = block(cells, range(1, len(cells[layout.text[0]]) + 1))
    reports = layout.reports(rows)
    ids, texts, groups = (
        array(pa.table({name: reports[name].fill_null("")}), name) for name in ("report_id", "text", "group")
    )
    return Documents(rows.select(names), layout, ids, texts, groups, notes)


def _with_ids(frame: pd.DataFrame) -> pd.DataFrame:
    """Its index gives the ids, as in `label()`."""
    return frame.assign(report_id=frame.index.to_flat_index().map(str))


def _frame(source: Any) -> pd.DataFrame:
    if isinstance(source, pa.Table):
        return source.to_pandas()
    if isinstance(source, pd.Series):
        source = source.to_frame("text")
    if isinstance(source, pd.DataFrame):
        has_ids = optional_column(usual.header_names(source.columns), usual.ID)
        return source if has_ids or isinstance(source.index, pd.RangeIndex) else _with_ids(source)
    if isinstance(source, Iterable) and not isinstance(source, bytes | dict | set):
        return pd.DataFrame({"text": list(source)}, dtype=object)
    raise FactoryError(f"Cannot read a {type(source).__name__}. Give a file's path, a DataFrame or a list of texts.")

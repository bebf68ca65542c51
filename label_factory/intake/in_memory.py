"""Reports that are Python objects already."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

import pyarrow as pa

from data_contracts.errors import FactoryError
from label_factory.intake import names as usual
from label_factory.intake.duplicates import has_duplicates, one_row_each
from label_factory.intake.layout import COLUMNS, Layout, chosen_column, text_columns
from label_factory.intake.names import header_names
from label_factory.intake.rows import ROW, block

_FILE_NAME = re.compile(r".{1,250}\.(csv|tsv|txt|xlsx|json|jsonl|ndjson|parquet|gz)", re.IGNORECASE)


def table_from(frame: Any) -> pa.Table:
    """A DataFrame as `read_table` gives a file. An index with a name is a column."""
    frame = frame.reset_index() if frame.index.name and frame.index.name not in frame.columns else frame
    columns = {name: _values(frame.iloc[:, at]) for at, name in enumerate(header_names(frame.columns))}
    return block(columns, range(len(frame))).select(list(columns))


def reports_from(
    texts_or_dataframe: Any,
    id_column: str | None = None,
    text_column: str | Sequence[str] | None = None,
    language_column: str | None = None,
) -> pa.Table:
    """The table of `read_reports` from a string, a list or Series of texts, or a DataFrame."""
    data = texts_or_dataframe
    if isinstance(data, pa.Table):
        data = data.to_pandas()
    if hasattr(data, "columns"):
        names = header_names(data.columns)
        given = [text_column] if isinstance(text_column, str | int) else text_column or []
        text = text_columns(names, list(map(str, given)), "text_column=")
        id_column, language_column = (None if own is None else str(own) for own in (id_column, language_column))
        ids = chosen_column(names, id_column, usual.ID, "id_column=")
        language = chosen_column(names, language_column, usual.LANGUAGE, "language_column=")
        columns = {name: _values(data.iloc[:, names.index(name)]) for name in filter(None, [ids, *text, language])}
        if ids is None:
            columns[ids := "the index"] = _values(data.index)
        layout = Layout(ids, text, language)
    elif hasattr(data, "iloc"):
        columns, layout = {"id": _values(data.index), "text": _values(data)}, Layout("id", ["text"])
    elif isinstance(data, Iterable) and not isinstance(data, bytes | dict | set):
        if isinstance(data, str) and _FILE_NAME.fullmatch(data):
            raise FactoryError("This looks like a file's name, not a report. Give a file to `label_factory.run`.")
        texts = [data] if isinstance(data, str) else list(data)
        columns, layout = {"id": list(map(str, range(len(texts)))), "text": texts}, Layout("id", ["text"])
    else:
        raise FactoryError(f"Cannot label a {type(data).__name__}. Give a text, a list of texts or a DataFrame.")
    rows = block(columns, range(len(columns[layout.text[0]])))
    reports = layout.reports(rows)
    if len(reports) > 1 and has_duplicates(reports):
        way_out = "Give each report its own id, with id_column= or reset_index(drop=True), or join the rows first."
        reports = pa.concat_tables(one_row_each(reports.append_column(ROW, rows[ROW]), None, [], way_out))
        return reports.select(COLUMNS)
    return reports


def _values(series: Any) -> list[Any]:
    """With None for each of pandas' ways to say missing."""
    missing = series.to_flat_index().isna() if hasattr(series, "levels") else series.isna()
    return [None if absent else value for value, absent in zip(series.tolist(), missing.tolist(), strict=True)]

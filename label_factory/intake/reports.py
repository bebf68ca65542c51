"""Reports from a file or from Python, as one table with a row for each."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from data_contracts.errors import FactoryError
from label_factory.intake import names as usual
from label_factory.intake.duplicates import ORDER, has_duplicates, one_row_each
from label_factory.intake.formats import read_blocks
from label_factory.intake.layout import COLUMNS, Layout, chosen_column, text_columns
from label_factory.intake.names import find_column, header_names, optional_column
from label_factory.intake.options import ReportsFile
from label_factory.intake.rows import ROW, Source, block
from label_factory.intake.selection import Condition, selected
from label_factory.intake.spool import set_aside, spool_table, taken_back


@dataclass(frozen=True)
class Intake:
    table: pa.Table  # report_id, text, language, group, problem, then the kept columns
    notes: list[str]  # for the user; they hold no id and no report text
    columns: list[str]  # all that the file has


def read_reports(options: ReportsFile, spool: Path) -> Intake:
    """The table is mapped from a file in the folder `spool`, which the caller deletes when it is done."""
    conditions = [Condition.parse(text) for text in options.where]
    if options.order_column and not options.duplicates:
        raise FactoryError("--order-column orders the rows of one id. Add --duplicates merge or --duplicates last.")
    given = [options.id_column, *options.text_column, options.language_column, options.group_column]
    source = Source(options.path, options.encoding, [*filter(None, given), *usual.USUAL])
    # The columns are chosen after the last row, because a JSON key can first appear there.
    names = [name for name in set_aside(read_blocks(source), spool / "rows.arrows") if not name.startswith("\0")]
    if not names:
        raise FactoryError(f"{options.path} has no rows that can be read. Check the export, and the file's extension.")
    counts: Counter[str] = Counter()
    try:
        layout = _layout(names, options)
        blocks = _reports(taken_back(spool / "rows.arrows"), names, layout, conditions, options.order_column, counts)
        table = spool_table(blocks, spool / "reports.arrow")
        notes = source.notes + _notes(table, names, layout, counts)
        if has_duplicates(table):
            table = spool_table(one_row_each(table, options.duplicates, notes), spool / "merged.arrow")
            (spool / "reports.arrow").unlink()
    except FactoryError as error:
        raise FactoryError(f"{options.path}: {error}") from None
    if not counts["rows"]:
        raise FactoryError(f"{options.path} has a header and no reports. Check the export.")
    if not len(table):
        raise FactoryError(f"--where leaves none of the {counts['rows']:,} rows of {options.path}. Check its values.")
    return Intake(table.select([*COLUMNS, *layout.kept]), notes, names)


def _layout(names: Sequence[str], options: ReportsFile) -> Layout:
    text = text_columns(names, options.text_column, "--text-column")
    others = [name for name in names if name not in text]
    id_column = (
        find_column(names, options.id_column or usual.ID, "--id-column") if others or options.id_column else None
    )
    language = chosen_column(names, options.language_column, usual.LANGUAGE, "--language-column")
    group = chosen_column(names, options.group_column, (), "--group-column")
    wanted = [part for name in options.keep_columns for part in ([name] if name in names else name.split(","))]
    kept = dict.fromkeys(find_column(names, name.strip(), "--keep-columns") for name in wanted)
    # These three are in the table already.
    there = {"report_id": id_column, "language": language, "group": group}
    return Layout(id_column, text, language, group, [name for name in kept if there.get(name.lower()) != name])


def _reports(
    blocks: Iterable[pa.Table],
    names: Sequence[str],
    layout: Layout,
    conditions: Sequence[Condition],
    order_column: str | None,
    counts: Counter[str],
) -> Iterator[pa.Table]:
    order = chosen_column(names, order_column, (), "--order-column")
    for rows in blocks:
        for name in set(names).difference(rows.column_names):
            rows = rows.append_column(name, pa.nulls(len(rows), pa.string()))
        counts["rows"] += len(rows)
        rows = selected(rows, conditions, names)
        reports = layout.reports(rows).append_column(ROW, rows[ROW])
        if layout.language:
            counts["unknown languages"] += reports["language"].null_count - rows[layout.language].null_count
        yield reports.append_column(ORDER, rows[order]) if order else reports


def _notes(reports: pa.Table, names: Sequence[str], layout: Layout, counts: Counter[str]) -> list[str]:
    parts = {"id": layout.id or "the row number", "text": " + ".join(layout.text), "language": layout.language}
    chosen = [f"{part} from {name}" for part, name in (parts | {"group": layout.group}).items() if name]
    notes = [f"Columns: {', '.join(chosen)}."]
    others = [name for name in names if name not in layout.text]
    if unread := [name for name in others if optional_column([name], (*usual.FINDINGS, *usual.IMPRESSION))]:
        notes.append(f"Not read: {', '.join(unread)}. Repeat --text-column to join several columns.")
    if left_out := counts["rows"] - len(reports):
        notes.append(f"Rows left out by --where: {left_out:,} of {counts['rows']:,}.")
    if unknown := counts["unknown languages"]:
        notes.append(f"Rows whose '{layout.language}' names no known language, left to detection: {unknown:,}.")
    if len(problems := reports["problem"].drop_null()):
        notes.append(f"Rows that cannot be read: {len(problems):,}. The first: {problems[0]}.")
    if pc.any(pc.match_substring_regex(reports["report_id"], r"^\d([.,]\d+)?[Ee]\+\d\d$")).as_py():
        notes.append("Some ids are in scientific notation: a spreadsheet has rounded them. Export them as text.")
    patient = next((name for name in names if optional_column([name], usual.PATIENT)), None)
    if patient and not layout.group and patient != layout.id:
        notes.append(f"'{patient}' looks like a patient id. --group-column '{patient}' keeps a patient in one split.")
    return notes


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
        given = [text_column] if isinstance(text_column, str) else text_column or []
        text = text_columns(names, given, "text_column=")
        ids = chosen_column(names, id_column, usual.ID, "id_column=")
        language = chosen_column(names, language_column, usual.LANGUAGE, "language_column=")
        columns = {name: _values(data.iloc[:, names.index(name)]) for name in filter(None, [ids, *text, language])}
        if ids is None:
            columns[ids := "the index"] = _values(data.index)
        layout = Layout(ids, text, language)
    elif hasattr(data, "iloc"):
        columns, layout = {"id": _values(data.index), "text": _values(data)}, Layout("id", ["text"])
    elif isinstance(data, Iterable) and not isinstance(data, bytes | dict | set):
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

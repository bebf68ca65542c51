"""A file or folder of reports as one table with a row for each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from data_contracts.errors import FactoryError
from label_factory.intake import names as usual
from label_factory.intake.duplicates import ORDER, ROUNDED_ID, has_duplicates, one_row_each
from label_factory.intake.folders import folder_files, read_texts
from label_factory.intake.formats import errors_in, is_delimited, read_blocks
from label_factory.intake.in_memory import reports_from
from label_factory.intake.layout import Layout, chosen_column, text_columns
from label_factory.intake.names import find_column, optional_column
from label_factory.intake.options import ReportsFile
from label_factory.intake.rows import FILE, ROW, Source, file_columns
from label_factory.intake.selection import Condition, selected
from label_factory.intake.spool import set_aside, spool_table, taken_back

__all__ = ["Intake", "read_reports", "reports_from"]


@dataclass(frozen=True)
class Intake:
    table: pa.Table  # report_id, text, language, group, problem, then the kept columns
    notes: list[str]  # for the user; they hold no id and no report text
    columns: list[str]  # all that the file has
    numbered: bool  # whether any ids are row numbers, for want of an id column


def read_reports(options: ReportsFile, spool: Path) -> Intake:
    """The table is mapped from a file in the folder `spool`, which the caller deletes when it is done."""
    if options.order_column and not options.duplicates:
        raise FactoryError("--order-column orders the rows of one id. Add --duplicates merge or --duplicates last.")
    reading = _Reading(options, spool)
    table = spool_table(reading.blocks(), spool / "reports.arrow")
    notes = list(dict.fromkeys(reading.notes))
    if left_out := reading.rows - len(table):
        notes.append(f"Rows left out by --where: {left_out:,} of {reading.rows:,}.")
    if reading.unknown_languages:
        notes.append(f"Rows that name no known language, left to detection: {reading.unknown_languages:,}.")
    notes += _warnings(table)
    if is_delimited(options.path) and not options.id_column:
        _refuse_prose_ids(table, options.path)
    if has_duplicates(table):
        with errors_in(options.path):
            table = spool_table(one_row_each(table, options.duplicates, notes), spool / "merged.arrow")
        (spool / "reports.arrow").unlink()
    return Intake(table.select(file_columns(table)), notes, list(reading.columns), reading.numbered)


class _Reading:
    """One pass over the user's files, and what it learns on the way."""

    def __init__(self, options: ReportsFile, spool: Path) -> None:
        self.options, self.spool = options, spool
        self.conditions = [Condition.parse(text) for text in options.where]
        self.notes: list[str] = []
        self.columns: dict[str, None] = {}
        self.numbered = False
        self.rows = self.unknown_languages = 0

    def blocks(self) -> Iterator[pa.Table]:
        names: list[str] = []
        for reports in filter(len, self._files()):
            names = names or reports.column_names  # files may spell a kept column differently
            yield reports.rename_columns(names)
        path = self.options.path
        if not self.rows:
            raise FactoryError(f"{path} holds no reports. Check the export.")
        if not names:
            raise FactoryError(f"--where leaves none of the {self.rows:,} rows of {path}. Check its values.")

    def _files(self) -> Iterator[pa.Table]:
        options, path = self.options, self.options.path
        given = [options.id_column, *options.text_column, options.language_column, options.group_column]
        expect = [*filter(None, given), *usual.USUAL]
        if not path.is_dir():
            with errors_in(path):
                yield from self._reports(read_blocks(Source(path, options.encoding, expect, notes=self.notes)), options)
            return
        texts, tables = folder_files(path, self.notes)
        if texts:
            rows = read_texts(Source(path, options.encoding, notes=self.notes), texts)
            with errors_in(f"The .txt files of {path}"):
                yield from self._reports(rows, options.model_copy(update={"id_column": None, "text_column": []}))
        if tables:
            self.notes.append(f"Tables read from the folder, oldest first: {len(tables):,}.")
        for number, table in enumerate(tables, 1):
            name = table.relative_to(path).as_posix().encode(errors="replace").decode()
            rows = read_blocks(Source(table, options.encoding, expect, notes=self.notes))
            with errors_in(f"{path}, file {number} from the oldest", f"The file is {name}."):
                yield from self._reports(rows, options, number, name)

    def _reports(
        self, blocks: Iterator[pa.Table], options: ReportsFile, file_number: int = 0, file_name: str = ""
    ) -> Iterator[pa.Table]:
        # The columns are chosen after the last row, because a JSON key can first appear there.
        found = set_aside(blocks, self.spool / "rows.arrows")
        names = [name for name in found if not name.startswith("\0")]
        if not names:
            if found:
                raise FactoryError("None of its rows can be read. Check that its extension names its format.")
            return
        layout = _layout(names, options, file_name)
        order = chosen_column(names, options.order_column, (), "--order-column")
        self.columns |= dict.fromkeys(names)
        self.numbered |= layout.id is None
        self.notes += _column_notes(names, layout)
        for rows in taken_back(self.spool / "rows.arrows"):
            for name in set(names).difference(rows.column_names):
                rows = rows.append_column(name, pa.nulls(len(rows), pa.string()))
            self.rows += len(rows)
            rows = selected(rows, self.conditions, names)
            reports = layout.reports(rows).append_column(ROW, rows[ROW])
            reports = reports.append_column(FILE, pa.repeat(file_number, len(rows)))
            if layout.language:
                self.unknown_languages += reports["language"].null_count - rows[layout.language].null_count
            yield reports.append_column(ORDER, rows[order]) if order else reports


def _layout(names: Sequence[str], options: ReportsFile, file_name: str) -> Layout:
    text = text_columns(names, options.text_column, "--text-column")
    id_column = None
    if options.id_column or len(names) > len(text):
        id_column = find_column(names, options.id_column or usual.ID, "--id-column")
    language = chosen_column(names, options.language_column, usual.LANGUAGE, "--language-column")
    group = chosen_column(names, options.group_column, (), "--group-column")
    wanted = [part for name in options.keep_columns for part in ([name] if name in names else name.split(","))]
    kept = dict.fromkeys(find_column(names, name.strip(), "--keep-columns") for name in wanted)
    there = {"report_id": id_column, "language": language, "group": group}
    return Layout(
        id_column, text, language, group, [name for name in kept if there.get(name.lower()) != name], file_name
    )


def _column_notes(names: Sequence[str], layout: Layout) -> Iterator[str]:
    parts = {"id": layout.id or "the row number", "text": " + ".join(layout.text), "language": layout.language}
    chosen = [f"{part} from {name}" for part, name in (parts | {"group": layout.group}).items() if name]
    yield f"Columns: {', '.join(chosen)}."
    others = [name for name in names if name not in (layout.id, *layout.text)]
    if unread := [
        name for name in others if optional_column([name], (*usual.TEXT, *usual.FINDINGS, *usual.IMPRESSION))
    ]:
        yield f"Not read: {', '.join(unread)}. Repeat --text-column to join several columns."
    patient = next((name for name in others if optional_column([name], usual.PATIENT)), None)
    if patient and not layout.group:
        yield f"'{patient}' looks like a patient id. --group-column '{patient}' keeps each patient in one split."


def _warnings(reports: pa.Table) -> Iterator[str]:
    if len(problems := reports["problem"].drop_null()):
        yield f"Rows that cannot be read: {len(problems):,}. The first: {problems[0]}."
    if pc.any(pc.match_substring_regex(reports["report_id"], ROUNDED_ID)).as_py():
        yield "Some ids are in scientific notation: a spreadsheet has rounded them. Export them as text."


def _refuse_prose_ids(reports: pa.Table, path: Path) -> None:
    """The rest of an unquoted report can happen to have as many cells as the header, and ids are published."""
    wordy = pc.and_(pc.match_substring_regex(reports["report_id"], r"\pL \pL"), reports["problem"].is_null())
    rows = reports[ROW].filter(wordy)
    # One line break within a cell shows that the file's writer quotes them.
    if 0 < len(rows) <= len(reports) / 2 and not pc.any(pc.match_substring(reports["text"], "\n")).as_py():
        raise FactoryError(
            f"{path}: unlike most ids, that of row {rows[0]} has several words, and looks like the rest of the row "
            "above. Put quotes around cells that hold line breaks, or export the file as xlsx or JSON Lines. If it is "
            "an id, name its column with --id-column."
        )

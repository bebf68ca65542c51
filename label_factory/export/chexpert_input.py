"""Reading the CheXpert labeler's input file."""

import csv
from collections.abc import Iterable, Iterator
from pathlib import Path

from data_contracts.errors import FactoryError
from label_factory.intake.decoding import open_text
from label_factory.intake.delimited import MAX_CELL_CHARACTERS
from label_factory.intake.formats import errors_in, suffix
from label_factory.intake.names import USUAL, name_key
from label_factory.intake.rows import Source

_OTHER_KINDS = (".xlsx", ".xls", ".parquet", ".json", ".jsonl", ".pdf", ".docx", ".zip")


def reports_in(path: Path, encoding: str | None = None) -> Iterator[str]:
    """One column with no header. Rows stand for ids here, so an empty one is kept, except after the last report."""
    if suffix(path) in _OTHER_KINDS:
        raise FactoryError(
            f"{path} is not a CSV file. Save its reports as one column with no header, "
            "or label a table with `label-factory run FILE --pack chexpert`."
        )
    csv.field_size_limit(max(csv.field_size_limit(), MAX_CELL_CHARACTERS))
    source = Source(path, encoding, [], False, [])
    number = empty_lines = 0
    with errors_in(source.path), open_text(source) as file:
        try:
            for number, row in enumerate(csv.reader(_lines(file), strict=True), 1):
                if any(row[1:]):
                    raise FactoryError(
                        f"Row {number} has {len(row)} cells. The file must have one column and no header, with "
                        "double quotes around each report that holds a comma or a line break."
                    )
                if row:
                    yield from [*[""] * empty_lines, row[0]]
                empty_lines = 0 if row else empty_lines + 1
        except csv.Error:
            raise FactoryError(
                f"Row {number + 1}: a quoted report is not closed, or text follows its closing quote. "
                'Close the quote, and write a quote inside a report as "".'
            ) from None
        except UnicodeError:
            raise FactoryError("The file cannot be decoded. Name its encoding with --encoding.") from None


def is_header(first_row: str) -> bool:
    return first_row.startswith("sep=") or name_key(first_row) in map(name_key, USUAL)


def _lines(file: Iterable[str]) -> Iterator[str]:
    """Python's csv module on Windows often ends a row with CR CR LF, which must not pass for an empty report."""
    before = ""
    for line in file:
        if line != "\r\n" or not before.endswith("\r"):
            yield line
        before = line

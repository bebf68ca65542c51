"""CSV and TSV. Quoting is read strictly, because a lenient parser lets one stray quote swallow the rows below it."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice

import clevercsv
import pyarrow as pa

from data_contracts.errors import FactoryError
from label_factory.intake.decoding import open_text
from label_factory.intake.names import header_names
from label_factory.intake.rows import BLOCK_ROWS, TITLE_ROWS, Source, block, first_full_row, header_position

MAX_CELL_CHARACTERS = 200_000_000
_DELIMITERS = ",;\t|"
_ANY_DELIMITER = re.compile(f"[{_DELIMITERS}]")
_SAMPLE_CHARACTERS = 20_000
_MARK = "\ufeff"  # files that were joined each keep their byte-order mark
_ID_LIKE = re.compile(r"\s*(\S*\w)?\s*")


def read_delimited(source: Source) -> Iterator[pa.Table]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_CELL_CHARACTERS))
    with open_text(source) as file:
        top = list(islice(file, TITLE_ROWS))
        start, delimiter = _start_and_delimiter([line[:_SAMPLE_CHARACTERS] for line in top], source)
        if start >= len(top):
            return
        if any(line.strip(f"{_DELIMITERS} \r\n") for line in top[:start]):
            source.notes.append(f"The header is in row {start + 1}; the rows above it are taken as a title.")
        spaced = source.header and top[start].count(delimiter + " ") == top[start].count(delimiter) > 0
        reader = csv.reader(chain(top[start:], file), delimiter=delimiter, strict=True, skipinitialspace=spaced)
        rows: list[list[str]] = []
        number = start + 1
        try:
            table = _Table(source, next(reader)) if source.header else None
            number += source.header
            while True:
                rows += islice(reader, BLOCK_ROWS)  # on an error, the rows before it are there to be counted
                if not rows:
                    break
                table = table or _Table(source, [""] * len(next(filter(None, rows), [""])))
                yield table.block(rows, number)
                number += len(rows)
                rows.clear()
        except csv.Error:
            raise FactoryError(
                f"Row {number + len(rows)}: a quoted cell is not closed, or text follows its closing "
                f"quote (noticed on line {start + reader.line_num}), so the rows below it cannot be told apart. "
                'Close the quote, write a quote inside a cell as "", or export the file as xlsx or JSON Lines.'
            ) from None
        if table:
            yield block(dict.fromkeys(table.names, ()), ())


def _start_and_delimiter(lines: Sequence[str], source: Source) -> tuple[int, str]:
    start = header_position([_ANY_DELIMITER.split(line) for line in lines], source.expect) if source.header else None
    # The header alone is the better sample: reports are full of commas and semicolons.
    sample = "".join(lines)[:_SAMPLE_CHARACTERS] if start is None else lines[start]
    dialect = clevercsv.Detector().detect(sample.replace("\0", ""), delimiters=list(_DELIMITERS)) if sample else None
    delimiter = (dialect and dialect.delimiter) or ","
    if start is None:
        start = first_full_row([line.split(delimiter) for line in lines]) if source.header else 0
    return start, delimiter


class _Table:
    """Sets aside the rows that do not fit the header."""

    def __init__(self, source: Source, header: list[str]) -> None:
        self.source, self.header = source, header
        named = max((at for at, cell in enumerate(header, 1) if cell.strip()), default=len(header))
        self.names = header_names(header[:named])
        self.width = 0
        self.fragment: int | None = None

    def block(self, rows: list[list[str]], first: int) -> pa.Table:
        named = len(self.names)
        if not self.width:
            # Some programs end every row, or only the header, with a delimiter.
            widths = Counter(len(row) for row in rows if len(row) >= named and not any(row[named:]))
            self.width = max(widths, key=lambda width: (widths[width], width == len(self.header)), default=named)
        numbers: Sequence[int] = range(first, first + len(rows))
        problems: dict[int, str] = {}
        columns = list(zip(*rows, strict=False))
        if (
            self.fragment
            or set(map(len, rows)) != {self.width}
            or any(map(any, columns[named:]))
            or not all(map(str.strip, columns[0]))
            or not {self.header[0], _MARK + self.header[0], f'{_MARK}"{self.header[0]}"'}.isdisjoint(columns[0])
        ):
            numbers, columns = self._sifted(rows, first, problems)
        return block(dict(zip(self.names, columns, strict=False)), numbers, problems)

    def _sifted(
        self, rows: list[list[str]], first: int, problems: dict[int, str]
    ) -> tuple[list[int], list[tuple[str, ...]]]:
        named = len(self.names)
        numbers: list[int] = []
        kept: list[list[str]] = []
        for number, row in enumerate(rows, first):
            if not any(map(str.strip, row)):
                continue
            if [row[0].removeprefix(_MARK).strip('"'), *row[1:]] == self.header:
                self.source.notes.append(f"Row {number} repeats the header and is left out.")
                continue
            if self.fragment:
                raise FactoryError(
                    f"Row {self.fragment} has fewer cells than the header's {named} and looks "
                    "like the rest of the row above. Put quotes around cells that hold line breaks, or export the "
                    "file as xlsx or JSON Lines."
                )
            if len(row) not in (self.width, named) or any(row[named:]):
                advice = "quote the cells that hold the delimiter"
                if len(row) < named:
                    advice = "if it is the rest of the row above, that row is cut short; quote cells with line breaks"
                problems[len(kept)] = f"has {len(row)} cell{'s' * (len(row) > 1)} where {named} are expected: {advice}"
                # Only the first cell is surely in its own column, and it must not become an id if it is prose.
                prose = not _ID_LIKE.fullmatch(row[0][:1000])
                self.fragment = number if prose and len(row) < named else None
                row = ["" if prose or len(row) == 1 else row[0]] + [""] * (named - 1)
            numbers.append(number)
            kept.append(row)
        return numbers, list(zip(*kept, strict=False)) or [()] * named

"""JSON and JSON Lines."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, TextIO

import pyarrow as pa

from data_contracts.errors import FactoryError
from label_factory.intake.decoding import UNICODE, open_text
from label_factory.intake.names import USUAL, header_names, optional_column
from label_factory.intake.rows import BLOCK_ROWS, Number, Source, block

MAX_KEYS = 2000
_ARRAY = re.compile(r"\s*\[\s*\{")
# Numbers stay as written, so that a long id loses no digit. Raw line breaks and tabs in strings are let through.
_DECODER = json.JSONDecoder(parse_int=Number, parse_float=lambda text: Number(text.removesuffix(".0")), strict=False)


def read_json_lines(source: Source) -> Iterator[pa.Table]:
    with open_text(source, UNICODE) as file:
        is_array = _ARRAY.match(file.read(100))
        file.seek(0)
        yield from _document(file, source) if is_array else _lines(file)


def read_json(source: Source) -> Iterator[pa.Table]:
    with open_text(source, UNICODE) as file:
        yield from _document(file, source)


def _document(file: TextIO, source: Source) -> Iterator[pa.Table]:
    text = file.read()
    try:
        records = _records(_DECODER.decode(text), source) if text.strip() else []
    except RecursionError:
        raise FactoryError("The JSON is nested too deeply. Give a list of flat objects.") from None
    except json.JSONDecodeError as error:
        if error.msg != "Extra data" or not text.lstrip().startswith("{"):
            raise FactoryError(
                f"Line {error.lineno}, column {error.colno} is not valid JSON ({error.msg}). Look there for a "
                "comment, a stray comma or an open quote, or name the file .jsonl if it has one object a line."
            ) from None
        file.seek(0)
        yield from _lines(file)
        return
    for start in range(0, len(records), BLOCK_ROWS):
        some = records[start : start + BLOCK_ROWS]
        yield _block(some, range(start + 1, start + len(some) + 1))


def _lines(lines: Iterable[str]) -> Iterator[pa.Table]:
    numbered = enumerate(lines, 1)
    parse = _DECODER.raw_decode
    while some := list(islice(numbered, BLOCK_ROWS)):
        records, numbers = [], []
        for number, line in some:
            if line := line.strip("\ufeff, \t\r\n\x1a"):
                try:
                    record, end = parse(line)
                except (ValueError, RecursionError):
                    record, end = None, 0
                records.append(record if end == len(line) else None)
                numbers.append(number)
        yield _block(records, numbers)


def _records(document: Any, source: Source) -> list[Any]:
    """The rows of a document: a list of them, alone or under one key; columns; or one row."""
    if isinstance(document, list):
        return document
    if isinstance(document, dict) and document:
        values = list(document.values())
        lists = [value for value in values if isinstance(value, list) and value and isinstance(value[0], dict)]
        named = any(optional_column([key], [*source.expect, *USUAL]) for key in islice(document, MAX_KEYS))
        if len(lists) == 1:
            return lists[0]
        if not lists and all(isinstance(value, list) and len(value) == len(values[0]) for value in values):
            return [dict(zip(document, row, strict=True)) for row in zip(*values, strict=True)]
        if named and all(isinstance(value, dict) for value in values):
            index = dict.fromkeys(chain.from_iterable(values))
            return [{name: column.get(key) for name, column in document.items()} for key in index]
        if named and not lists:
            return [document]
    raise FactoryError('The JSON holds no single table. Give a list of objects, like [{"id": "1", "text": "..."}].')


def _block(records: list[Any], numbers: Sequence[int]) -> pa.Table:
    problems = {at: "is not a valid JSON object" for at, record in enumerate(records) if type(record) is not dict}
    if problems:
        records = [{} if at in problems else record for at, record in enumerate(records)]
    keys = dict.fromkeys(chain.from_iterable(records))
    if len(keys) > MAX_KEYS:
        raise FactoryError(f"The JSON has over {MAX_KEYS:,} different keys. Give every object the same keys.")
    columns = {name: [row.get(key) for row in records] for name, key in zip(header_names(keys), keys, strict=True)}
    return block(columns, numbers, problems)

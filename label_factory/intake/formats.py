"""Choosing a file's reader, and reading Parquet."""

import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from data_contracts.errors import FactoryError
from label_factory.intake.decoding import open_bytes
from label_factory.intake.delimited import read_delimited
from label_factory.intake.json_records import read_json, read_json_lines
from label_factory.intake.names import header_names
from label_factory.intake.rows import BLOCK_ROWS, Source, block

FORMATS = "CSV, TSV, xlsx, JSON, JSON Lines or Parquet"
_UNREAD = {b"\xd0\xcf\x11\xe0": "an old or password-protected Office file", b"%PDF": "a PDF"}


@contextmanager
def errors_in(place: object, private: str = "") -> Iterator[None]:
    """Says where an error is. It is left to the caller, because the name of a file in a folder can be a report id."""
    try:
        yield
    except FactoryError as error:
        raise FactoryError(f"{place}: {error}", f"{private} {error.private}".strip()) from None


def suffix(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def read_blocks(source: Source) -> Iterator[pa.Table]:
    """A file's rows, a block at a time. Blocks can differ in their columns."""
    try:
        yield from _reader(source.path)(source)
    except FileNotFoundError:
        raise FactoryError("The file does not exist. Check the path.") from None
    except UnicodeError:
        raise FactoryError("The file cannot be decoded. Name its encoding with --encoding.") from None
    except (OSError, EOFError, zlib.error, pa.ArrowException) as error:
        reason = getattr(error, "strerror", None) or "it is damaged or cut short"
        raise FactoryError(f"The file cannot be read: {reason}. Check it, or copy it again.") from None


def is_delimited(path: Path) -> bool:
    """Whether a file, or any table in a folder, is CSV or TSV."""
    if path.is_dir():
        return any(suffix(own) in (".csv", ".tsv") for own in path.rglob("*"))
    return _reader(path) is read_delimited


def _reader(path: Path) -> Callable[[Source], Iterator[pa.Table]]:
    if path.exists() and not path.is_file():
        raise FactoryError(f"This is a folder, a pipe or a device. Give a file: {FORMATS}.")
    with open_bytes(path) as file:
        magic = file.read(4)
    if magic in _UNREAD:
        raise FactoryError(f"This is {_UNREAD[magic]}. Save it as {FORMATS}.")
    if magic == b"PK\x03\x04":
        from label_factory.intake.workbook import read_workbook  # openpyxl is slow to import

        return read_workbook
    if magic == b"PAR1" or suffix(path) == ".parquet":
        return _read_parquet
    if suffix(path) in (".jsonl", ".ndjson"):
        return read_json_lines
    return read_json if suffix(path) == ".json" or magic.startswith((b'{"', b"[{")) else read_delimited


def _read_parquet(source: Source) -> Iterator[pa.Table]:
    with open_bytes(source.path) as file, pq.ParquetFile(file, buffer_size=1 << 20, pre_buffer=False) as parquet:
        names = header_names(parquet.schema_arrow.names)
        yield block(dict.fromkeys(names, ()), ())
        first = 1
        for batch in parquet.iter_batches(BLOCK_ROWS, use_threads=False):
            yield block(dict(zip(names, batch.columns, strict=True)), range(first, first + len(batch)))
            first += len(batch)

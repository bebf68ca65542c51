"""Choosing a file's reader, and the two formats that need no module of their own: Parquet and folders of text."""

import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from data_contracts.errors import FactoryError
from label_factory.intake.decoding import decoded, encoding_of, open_bytes
from label_factory.intake.delimited import read_delimited
from label_factory.intake.json_records import read_json, read_json_lines
from label_factory.intake.names import header_names
from label_factory.intake.rows import BLOCK_ROWS, Source, block

_FORMATS = "CSV, TSV, xlsx, JSON, JSON Lines, Parquet, or a folder of .txt files"
_UNREAD = {b"\xd0\xcf\x11\xe0": "an old or password-protected Office file", b"%PDF": "a PDF"}


def read_blocks(source: Source) -> Iterator[pa.Table]:
    """A file's rows, a block at a time. Blocks can differ in their columns."""
    try:
        yield from _reader(source.path)(source)
    except FileNotFoundError:
        raise FactoryError(f"{source.path} does not exist. Check the path.") from None
    except UnicodeError:
        raise FactoryError(f"{source.path} cannot be decoded. Name its encoding with --encoding.") from None
    except (OSError, EOFError, zlib.error, pa.ArrowException) as error:
        reason = getattr(error, "strerror", None) or "it is damaged or cut short"
        raise FactoryError(f"{source.path} cannot be read: {reason}. Check the file, or copy it again.") from None


def _reader(path: Path) -> Callable[[Source], Iterator[pa.Table]]:
    if path.is_dir():
        return _read_folder
    if path.exists() and not path.is_file():
        raise FactoryError(f"{path} is a pipe or a device, which can be read only once. Save it to a file first.")
    with open_bytes(path) as file:
        magic = file.read(4)
    if magic in _UNREAD:
        raise FactoryError(f"{path} is {_UNREAD[magic]}. Save the reports as {_FORMATS}.")
    if magic == b"PK\x03\x04":
        from label_factory.intake.workbook import read_workbook  # openpyxl is slow to import

        return read_workbook
    suffix = Path(path.name.lower().removesuffix(".gz")).suffix
    if magic == b"PAR1" or suffix == ".parquet":
        return _read_parquet
    if suffix in (".jsonl", ".ndjson"):
        return read_json_lines
    return read_json if suffix == ".json" or magic.startswith((b'{"', b"[{")) else read_delimited


def _read_parquet(source: Source) -> Iterator[pa.Table]:
    with open_bytes(source.path) as file, pq.ParquetFile(file, buffer_size=1 << 20, pre_buffer=False) as parquet:
        names = header_names(parquet.schema_arrow.names)
        yield block(dict.fromkeys(names, ()), ())
        first = 1
        for batch in parquet.iter_batches(BLOCK_ROWS, use_threads=False):
            yield block(dict(zip(names, batch.columns, strict=True)), range(first, first + len(batch)))
            first += len(batch)


def _read_folder(source: Source) -> Iterator[pa.Table]:
    """One report a file. Its id is its path in the folder, which is why no message names a file."""
    files = {path.relative_to(source.path): path for path in sorted(source.path.rglob("*")) if not path.is_dir()}
    shown = [name for name in files if not any(part.startswith(".") for part in name.parts)]
    names = [name for name in shown if name.suffix.lower() == ".txt"]
    if not names:
        raise FactoryError(f"The folder {source.path} has no .txt files. Give {_FORMATS}.")
    encodings: Counter[str] = Counter()
    for start in range(0, len(names), BLOCK_ROWS):
        some = names[start : start + BLOCK_ROWS]
        texts, problems = [""] * len(some), {}
        for at, name in enumerate(some):
            try:
                encoding = encoding_of(files[name], source.encoding)
                with decoded(files[name], encoding) as file:
                    texts[at] = file.read()
                encodings[encoding] += 1
            except (OSError, EOFError, zlib.error, UnicodeError):
                problems[at] = "is a file that cannot be opened or decoded"
        ids = [name.with_suffix("").as_posix() for name in some]
        yield block({"report_id": ids, "text": texts}, range(start + 1, start + len(some) + 1), problems)
    used = ", ".join(f"{encoding} ({count:,})" for encoding, count in encodings.most_common())
    source.notes.append(f"Encodings of the files: {used}; --encoding overrides them.")
    if others := len(files) - len(names):
        source.notes.append(f"Files left out as hidden or not .txt: {others:,}.")

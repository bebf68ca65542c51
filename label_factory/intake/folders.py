"""A folder: .txt files with one report each, and tables dropped into it over time.

A file's name can be a report id, so no message holds one.
"""

import os
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import pyarrow as pa

from data_contracts.errors import FactoryError
from label_factory.intake.decoding import decoded, encoding_of
from label_factory.intake.formats import FORMATS, suffix
from label_factory.intake.rows import BLOCK_ROWS, Source, block

_TABLES = (".csv", ".tsv", ".xlsx", ".json", ".jsonl", ".ndjson", ".parquet")


def folder_files(folder: Path, notes: list[str]) -> tuple[list[Path], list[Path]]:
    """The .txt files by name, and the tables from the oldest to the newest."""
    files: list[Path] = []
    for parent, folders, names in os.walk(folder, onerror=_refuse):
        folders[:] = [name for name in folders if not name.startswith(".")]
        if links := sum(Path(parent, name).is_symlink() for name in folders):
            notes.append(f"Links to folders, which are not followed: {links}.")
        files += [Path(parent, name) for name in names if not name.startswith((".", "~$"))]  # ~$ is Excel's lock
    texts = sorted(path for path in files if suffix(path) == ".txt" and (path.is_file() or not path.exists()))
    texts = [path for path in texts if path.name.lower() != "readme.txt"]
    tables = [path for path in files if suffix(path) in _TABLES and path.is_file()]
    if not texts and not tables:
        raise FactoryError(f"The folder {folder} has no .txt files and no tables ({FORMATS}). Check the path.")
    if others := len(files) - len(texts) - len(tables):
        notes.append(f"Files left out, being neither .txt reports nor tables: {others:,}.")
    return texts, sorted(tables, key=lambda path: (path.stat().st_mtime_ns, path))


def _refuse(error: OSError) -> None:
    raise FactoryError(f"A folder of the reports cannot be listed: {error.strerror}.", f"It is {error.filename}.")


def read_texts(folder: Source, paths: Sequence[Path]) -> Iterator[pa.Table]:
    """A report's id is its path in the folder, without the extension."""
    encodings: Counter[str] = Counter()
    for start in range(0, len(paths), BLOCK_ROWS):
        some = paths[start : start + BLOCK_ROWS]
        texts, problems = [""] * len(some), {}
        for at, path in enumerate(some):
            try:
                encoding = encoding_of(path, folder.encoding)
                with decoded(path, encoding) as file:
                    texts[at] = file.read()
                encodings[encoding] += 1
            except (OSError, EOFError, zlib.error, UnicodeError):
                problems[at] = "is a file that cannot be opened or decoded"
        names = [path.relative_to(folder.path).as_posix() for path in some]
        ids = [name[: name.lower().rindex(".txt") - len(name.lower())] for name in names]
        yield block({"report_id": ids, "text": texts}, range(start + 1, start + len(some) + 1), problems)
    used = ", ".join(f"{encoding} ({count:,})" for encoding, count in encodings.most_common())
    folder.notes.append(f"Encodings of the .txt files: {used}; --encoding overrides them.")

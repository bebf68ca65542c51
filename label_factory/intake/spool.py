"""Tables that live in a private file and are mapped into memory, so that their size does not matter."""

import os
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import BinaryIO

import pyarrow as pa


def _private(path: Path) -> BinaryIO:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    path.unlink(missing_ok=True)  # an earlier table may still be mapped from it
    return os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb")


def spool_table(blocks: Iterable[pa.Table], path: Path) -> pa.Table:
    """One table from one or more blocks with the same columns."""
    rest = iter(blocks)
    first = next(rest)
    with _private(path) as file, pa.ipc.new_file(file, first.schema) as writer:
        for block in chain([first], rest):
            writer.write_table(block)
    return pa.ipc.open_file(pa.memory_map(str(path))).read_all()


def set_aside(blocks: Iterable[pa.Table], path: Path) -> list[str]:
    """Stores blocks whose columns may differ, and returns the names of all those columns."""
    names: dict[str, None] = {}
    with _private(path) as file:
        for block in blocks:
            names |= dict.fromkeys(block.column_names)
            with pa.ipc.new_stream(file, block.schema) as writer:
                writer.write_table(block)
    return list(names)


def taken_back(path: Path) -> Iterator[pa.Table]:
    with pa.OSFile(str(path)) as file:
        while file.tell() < file.size():
            yield pa.ipc.open_stream(file).read_all()
    path.unlink()

"""The private store's report texts, in shards that never change, and the stage tables cached beside them."""

import hashlib
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from label_factory.columns import Array, array
from label_factory.workspace.files import file_hash, replacing
from label_factory.workspace.layout import Workspace

SHARD_REPORTS = 4_000
SHARD_CHARACTERS = 4_000_000
TEXT_ROW_GROUP = 500
_FEWEST_REPORTS = 250
_WORTH_REUSING = 0.5
_NAME_LENGTH = 24
_CHECKSUM_BYTES = 4

Derived = TypeVar("Derived")


@dataclass(frozen=True)
class DiskStorage:
    """A stage keeps one table for each shard. It ends in a checksum, and a damaged one counts as missing."""

    file: Path
    cache: Path

    def texts(self) -> pa.Table:
        return pq.ParquetFile(self.file).read(use_threads=False)

    def _path(self, stage: str, key: str) -> Path:
        return self.cache / f"{stage}-{key[:_NAME_LENGTH]}.arrow"

    def has(self, stage: str, key: str) -> bool:
        return self._path(stage, key).exists()

    def get(self, stage: str, key: str) -> pa.Table | None:
        try:
            content = memoryview(self._path(stage, key).read_bytes())
        except FileNotFoundError:
            return None
        body, checksum = content[:-_CHECKSUM_BYTES], content[-_CHECKSUM_BYTES:]
        if not body or zlib.crc32(body).to_bytes(_CHECKSUM_BYTES) != checksum:
            return None
        return pa.ipc.open_stream(pa.py_buffer(body), options=pa.ipc.IpcReadOptions(use_threads=False)).read_all()

    def put(self, stage: str, key: str, table: pa.Table) -> None:
        sink, path = pa.BufferOutputStream(), self._path(stage, key)
        options = pa.ipc.IpcWriteOptions(compression="lz4", use_threads=False)
        with pa.ipc.new_stream(sink, table.schema, options=options) as writer:
            writer.write_table(table)
        body = sink.getvalue()
        with replacing(path, durable=False) as temporary, temporary.open("wb") as file:
            file.write(body)
            file.write(zlib.crc32(body).to_bytes(_CHECKSUM_BYTES))
        for outdated in set(self.cache.glob(f"{stage}-*.arrow")) - {path}:
            outdated.unlink(missing_ok=True)

    def derived(self, name: str, make: Callable[[], Derived]) -> Derived:
        return make()


def storage(workspace: Workspace, pack: str, shard: str) -> DiskStorage:
    return DiskStorage(workspace.texts / f"{shard}.parquet", workspace.cache / pack / shard)


def shards_for(
    workspace: Workspace, reports: pa.Table, fingerprint: Array, characters: Array, workers: int
) -> Iterator[tuple[str, Array, Array]]:
    """Puts every report in a shard. Gives each shard's name, its rows that are used, and the reports that they hold.

    A stored shard is reused while most of it is still wanted, so added and edited reports cost only their own work.
    """
    order = np.argsort(fingerprint)
    ranked = np.append(fingerprint[order], np.uint64(0))
    placed = np.zeros(len(fingerprint), bool)
    for file in sorted(workspace.texts.glob("[!.]*.parquet"), key=lambda file: (file.stat().st_mtime_ns, file.name)):
        try:
            stored = array(pq.read_table(file, columns=["fingerprint"], use_threads=False), "fingerprint")
        except (OSError, pa.ArrowException):
            continue
        at = np.searchsorted(ranked[:-1], stored)
        rows = np.flatnonzero(ranked[at] == stored)
        rows = rows[~placed[order[at[rows]]]]
        if len(rows) >= _WORTH_REUSING * len(stored) and file_hash(file).startswith(file.stem):
            placed[order[at[rows]]] = True
            yield file.stem, rows, order[at[rows]]
    new = np.flatnonzero(~placed)
    load = np.cumsum(np.maximum(characters[new] / SHARD_CHARACTERS, 1 / SHARD_REPORTS))
    if len(new):  # a whole number of rounds for the workers, in shards of equal load
        count = max(1, min(int(np.ceil(load[-1] / workers)) * workers, len(new) // _FEWEST_REPORTS), int(load[-1]))
        for own in np.split(new, np.searchsorted(load, np.linspace(0, load[-1], count + 1)[1:-1])):
            if len(own):
                yield (
                    _write(workspace, _rows(reports, own).append_column("fingerprint", pa.array(fingerprint[own]))),
                    np.arange(len(own)),
                    own,
                )


def _rows(reports: pa.Table, positions: Array) -> pa.Table:
    """Taken batch by batch, because `Table.take` would first join the whole column in memory."""
    wanted = reports.select(["report_id", "text", "language", "problem"])
    batches, start = [], positions[0]
    for batch in wanted.slice(start, positions[-1] + 1 - start).to_batches():
        first, last = np.searchsorted(positions, [start, start + len(batch)])
        batches.append(batch if last - first == len(batch) else batch.take(positions[first:last] - start))
        start += len(batch)
    return pa.Table.from_batches(batches, wanted.schema).combine_chunks()


def _write(workspace: Workspace, texts: pa.Table) -> str:
    """A shard is named by the hash of its file."""
    sink = pa.BufferOutputStream()
    pq.write_table(texts, sink, TEXT_ROW_GROUP, use_dictionary=False, write_statistics=False, compression="lz4")
    content = sink.getvalue()
    name = hashlib.sha256(content).hexdigest()[:_NAME_LENGTH]
    with replacing(workspace.texts / f"{name}.parquet") as temporary:
        temporary.write_bytes(content)
    return name

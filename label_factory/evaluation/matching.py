"""Two releases' labels, cut into pieces that can be compared one at a time, so that any size fits in memory."""

import hashlib
import math
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from label_factory.columns import hashes, whole
from label_factory.experts.sheet import KEY

PIECE_ROWS = 500_000
_MOST_PIECES = 400  # each is an open file


class Piece(NamedTuple):
    """A pair that is in one of the tables is in no other piece. If `aligned`, both have the same pairs in one order."""

    old: pa.Table
    new: pa.Table
    aligned: bool


def pieces(old_path: Path, new_path: Path, scratch: Path) -> Iterator[Piece]:
    """Each shard is a row group. One with the same bytes is skipped, and one with the same keys needs no join."""
    old, new = pq.ParquetFile(old_path), pq.ParquetFile(new_path)
    old_groups, new_groups = _row_groups(old_path), _row_groups(new_path)
    for keys in [keys for keys in new_groups if keys in old_groups]:
        (old_at, old_digest), (new_at, new_digest) = old_groups.pop(keys), new_groups.pop(keys)
        if old_digest != new_digest:
            yield Piece(old.read_row_group(old_at), new.read_row_group(new_at), aligned=True)
    rest = [(file, [at for at, _ in groups.values()]) for file, groups in ((old, old_groups), (new, new_groups))]
    rows = max(sum(file.metadata.row_group(at).num_rows for at in groups) for file, groups in rest)
    if rows <= PIECE_ROWS:
        was, now = (file.read_row_groups(groups) for file, groups in rest)
        yield Piece(was, now, aligned=False)
        return
    count = min(_MOST_PIECES, math.ceil(rows / PIECE_ROWS))
    paths = [[scratch / f"{side}-{number}.arrow" for number in range(count)] for side in ("old", "new")]
    for (file, groups), own in zip(rest, paths, strict=True):
        _scatter(file, groups, own)
    for both in zip(*paths, strict=True):
        was, now = (pa.ipc.open_stream(path.read_bytes()).read_all() for path in both)
        yield Piece(was, now, aligned=False)


def _row_groups(path: Path) -> dict[bytes, tuple[int, bytes]]:
    """By the digest of its keys' bytes, each row group's position and the digest of its other columns."""
    metadata, found = pq.read_metadata(path), {}
    with path.open("rb") as file:
        for at in range(metadata.num_row_groups):
            keys, others, group = hashlib.sha256(), hashlib.sha256(), metadata.row_group(at)
            for chunk in map(group.column, range(group.num_columns)):
                file.seek(chunk.dictionary_page_offset or chunk.data_page_offset)
                (keys if chunk.path_in_schema in KEY else others).update(file.read(chunk.total_compressed_size))
            found[keys.digest()] = at, others.digest()
    return found


def _scatter(file: pq.ParquetFile, row_groups: list[int], paths: list[Path]) -> None:
    """Sends each report's rows to the file that the hash of its id picks."""
    options = pa.ipc.IpcWriteOptions(compression="lz4")
    with ExitStack() as stack:
        writers = [
            stack.enter_context(pa.ipc.new_stream(str(path), file.schema_arrow, options=options)) for path in paths
        ]
        for rows in map(file.read_row_group, row_groups):
            ids = whole(rows["report_id"]).dictionary_encode()
            piece = (hashes(ids.dictionary) % np.uint64(len(paths)))[ids.indices.to_numpy()]
            for number, writer in enumerate(writers):
                writer.write_table(rows.take(np.flatnonzero(piece == number)))

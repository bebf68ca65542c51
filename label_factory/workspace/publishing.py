"""Stage 8: writing a release beside its place, and moving it there in one step."""

import shutil
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from data_contracts.errors import FactoryError
from data_contracts.tables import RELEASE_TABLES
from label_factory.workspace.files import TEMPORARY, file_hash, flush
from label_factory.workspace.layout import Workspace, checked_name
from label_factory.workspace.releases import MANIFEST, Release, open_release, release_names, sealed

_READ_ONLY = 0o444


def free_name(workspace: Workspace, wanted: str | None) -> str:
    """The wanted name, or else the next of v1, v2, ... A shared release's name is never free again."""
    taken = {name.casefold() for name in release_names(workspace)}
    shared = {path.stem.casefold() for path in workspace.pseudonyms.glob("*.csv")}
    if wanted is not None and wanted.casefold() in shared - taken:
        raise FactoryError(
            f"A release called '{wanted}' was shared, and its partner still has it. Choose another --name."
        )
    taken |= shared
    if wanted is None:
        return f"v{1 + max((int(name[1:]) for name in taken if name[0] == 'v' and name[1:].isdecimal()), default=0)}"
    if checked_name(wanted).casefold() in taken:
        raise FactoryError(f"The release '{wanted}' exists, and a release never changes. Choose another --name.")
    return wanted


@contextmanager
def staging(workspace: Workspace) -> Iterator[Path]:
    """A hidden folder that no reader takes for a release. It is gone after the block, published or not."""
    folder = workspace.releases / f"{TEMPORARY}{uuid.uuid4().hex}"
    folder.mkdir()
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


class TableWriters(ExitStack):
    """Appends each shard's rows to the release's Parquet files."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._writers = {
            # Without the Arrow schema, every reader sees plain strings. Statistics on the id speed up look-ups.
            name: self.enter_context(
                pq.ParquetWriter(folder / f"{name}.parquet", schema, store_schema=False, write_statistics=["report_id"])
            )
            for name, schema in RELEASE_TABLES.items()
        }

    def append(self, name: str, table: pa.Table) -> None:
        if len(table):
            self._writers[name].write_table(table)


def publish(draft: Release) -> Release:
    files = {path.name: file_hash(path) for path in sorted(draft.folder.iterdir())}
    (draft.folder / MANIFEST).write_bytes(sealed(draft.manifest.model_copy(update={"files": files})))
    for path in draft.folder.iterdir():
        flush(path)
        path.chmod(_READ_ONLY)
    flush(draft.folder)
    draft.folder.rename(draft.workspace.releases / draft.name)
    flush(draft.workspace.releases)
    return open_release(draft.workspace, draft.name)

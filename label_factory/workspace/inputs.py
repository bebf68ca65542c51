"""The files and folders that a workspace's runs have read, so that no command writes over one."""

import os
from collections.abc import Iterable
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from label_factory.workspace.files import read_kept, replacing
from label_factory.workspace.layout import Workspace

# Relative to the workspace, so that they hold from any folder and after the whole project has moved.
_SCHEMA = pa.schema({"path": pa.binary()})


def _file(workspace: Workspace) -> Path:
    return workspace.private / "inputs.parquet"


def _stored(workspace: Workspace) -> list[bytes]:
    return read_kept(_file(workspace), _SCHEMA)["path"].to_pylist()


def inputs_of(workspace: Workspace) -> list[Path]:
    return [workspace.root / os.fsdecode(own) for own in _stored(workspace)]


def remember_inputs(workspace: Workspace, paths: Iterable[str | Path]) -> None:
    new = {os.fsencode(os.path.relpath(Path(path).resolve(), workspace.root.resolve())) for path in paths}
    with replacing(_file(workspace)) as temporary:
        pq.write_table(pa.table([sorted(new.union(_stored(workspace)))], schema=_SCHEMA), temporary)

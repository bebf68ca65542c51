"""Telling a table from a release, and reading either."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow.parquet as pq

from data_contracts.errors import FactoryError
from label_factory.columns import Array, array
from label_factory.export.finding import find_release
from label_factory.export.grid import Silence
from label_factory.export.loading import LoadedRelease
from label_factory.learners.dataset import Dataset
from label_factory.learners.documents import Columns, read_documents
from label_factory.learners.examples import strings
from label_factory.learners.release_data import release_datasets
from label_factory.learners.settings import Settings
from label_factory.learners.table_data import table_dataset
from label_factory.workspace.companions import REPORTS, companion, report_texts
from label_factory.workspace.layout import Workspace
from label_factory.workspace.releases import MANIFEST, Release

_WORDY = re.compile(r"^(?!.*\.\w{3,7}\Z).*\s", re.DOTALL)  # it has spaces, and no file's extension


def release_of(source: Any, workspace: str | Path) -> Release | None:
    """None for a table. A name with an extension is a file, unless the workspace has a release of that name."""
    if isinstance(source, LoadedRelease):
        return source.release
    if isinstance(source, str) and _WORDY.search(source) and not os.access(source, os.F_OK):
        raise FactoryError("There is no such file. Its name is not shown in case it is a text: give texts as a list.")
    if isinstance(source, str | Path):
        path = Path(source).expanduser()
        named = (Workspace(Path(workspace).expanduser()).releases / path).is_dir()
        if path.is_dir() and not named and not (path / MANIFEST).exists():
            raise FactoryError(
                f"{source} is a folder, and no release. Give one table, or `run` it and name the release."
            )
        if not (path.is_dir() or named) and (path.suffix or path.exists()):
            return None
    elif source is not None and not isinstance(source, Release):
        return None
    release = find_release(source, workspace)
    companion(release, REPORTS)
    return release


@dataclass(frozen=True)
class Reading:
    """Where the examples are, and which of their columns matter. No `silences` is the default for a release."""

    sources: Sequence[Any]
    workspace: str | Path
    targets: Sequence[str]
    silences: Sequence[Silence]
    by: str | None
    columns: Columns

    def datasets(self, settings: Settings) -> list[Dataset]:
        found = [release_of(source, self.workspace) for source in self.sources]
        releases = list({own.folder: own for own in found if own}.values())
        if all(found):
            if self.columns != Columns():
                raise FactoryError("A release knows its own texts, ids and patients. Leave out the options for tables.")
            # A text model that never saw a silent report would call every one of them positive.
            return release_datasets(releases, self.silences or ["soft"], self.targets, self.by, settings)
        if len(found) > 1:
            raise FactoryError("An experiment takes one table, or any number of releases. Check the names.")
        if self.silences:
            raise FactoryError("--silence is for releases. In a table, a blank label is unknown and teaches nothing.")
        return [table_dataset(self.sources[0], self.targets, self.by, self.columns, settings, self.workspace)]


def ids_and_texts(
    source: Any, workspace: str | Path, columns: Columns, limit: int | None, notes: list[str]
) -> tuple[Array, Array]:
    """Of every row of a table or report of a release, in the order given."""
    if release := release_of(source, workspace):
        ids = array(pq.read_table(companion(release, REPORTS), columns=["report_id"]), "report_id")
        texts = report_texts(release, ids[:limit])
        return ids[:limit], strings([texts[name] for name in ids[:limit]])
    documents = read_documents(source, columns)
    notes += documents.notes
    return documents.ids[:limit], documents.texts[:limit]

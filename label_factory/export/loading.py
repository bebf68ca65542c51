"""`label_factory.load_release`."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

import pandas as pd
import pyarrow.parquet as pq

from data_contracts.manifest import Manifest
from label_factory.columns import Array, data_frame
from label_factory.export.arrays import Arrays
from label_factory.export.finding import find_release
from label_factory.export.folds import assign_folds
from label_factory.export.grid import Grid, Silence, chosen_targets, weight_of_silence
from label_factory.export.locations import Locations
from label_factory.export.roster import Roster
from label_factory.workspace.layout import DEFAULT_WORKSPACE
from label_factory.workspace.releases import Release


class LoadedRelease:
    """A release as DataFrames and arrays. Each table is read when it is first used."""

    def __init__(self, release: Release) -> None:
        self.release = release

    def __repr__(self) -> str:
        counts = self.manifest.counts
        return f"<release {self.name}: {counts.labelled:,} reports × {len(counts.targets)} targets>"

    def __fspath__(self) -> str:
        """Its folder, so that it can be given wherever a release is named."""
        return str(self.release.folder)

    @property
    def name(self) -> str:
        return self.release.name

    @property
    def manifest(self) -> Manifest:
        return self.release.manifest

    @cached_property
    def labels(self) -> pd.DataFrame:
        return self._frame("labels")

    @cached_property
    def votes(self) -> pd.DataFrame:
        return self._frame("votes")

    @cached_property
    def quarantine(self) -> pd.DataFrame:
        return self._frame("quarantine")

    def arrays(
        self,
        silence: Silence = "mask",
        *,
        targets: str | Iterable[str] | None = None,
        folds: int | None = None,
        silent_weight: float | None = None,
    ) -> Arrays:
        """Soft labels, weights and mask for every input report. The options are those of `label-factory export`."""
        chosen = chosen_targets(self.release, targets)
        grid = Grid.read(self.release, self._roster, weight_of_silence(silence, silent_weight))
        return Arrays.of(grid.only(chosen), None if folds is None else assign_folds(grid, folds))

    def location_table(self, targets: str | Iterable[str] | None = None) -> pd.DataFrame:
        """A row for each finding that is present, with a 0/1 column for each of the pack's locations."""
        return data_frame(self._locations(targets).table(slice(0, len(self._roster))))

    def location_array(self, targets: str | Iterable[str] | None = None) -> Array:
        """Reports by targets by locations, in the order of `arrays()` and of `manifest.pack.locations`."""
        return self._locations(targets).matrix(slice(0, len(self._roster)))

    @cached_property
    def _roster(self) -> Roster:
        return Roster.of(self.release)

    def _locations(self, targets: str | Iterable[str] | None) -> Locations:
        chosen = chosen_targets(self.release, targets)
        return Locations.read(self.release, Grid.read(self.release, self._roster, 0).only(chosen))

    def _frame(self, table: str) -> pd.DataFrame:
        return data_frame(pq.ParquetFile(self.release.path(table)).read())


def load_release(name: str | Path | Release | None = None, workspace: str | Path = DEFAULT_WORKSPACE) -> LoadedRelease:
    """A release by its name, the newest by default, or by the path of its folder or of a shared copy."""
    return LoadedRelease(find_release(name, workspace))

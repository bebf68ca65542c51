"""The abnormality by location matrix: where the votes place each finding that is present, and no expert denied."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from data_contracts.errors import FactoryError
from data_contracts.states import State, Tier
from label_factory.columns import Array, among, named, whole
from label_factory.export.grid import Grid, decimals
from label_factory.export.roster import batches, positions
from label_factory.workspace.releases import Release

_COLUMNS = ["report_id", "target", "status", "state", "locations"]


def location_names(release: Release) -> list[str]:
    pack = release.manifest.pack
    if not pack.locations:
        raise FactoryError(f"The pack {pack.name} lists no locations. Label with one that does, such as chest_ct.")
    return pack.locations


@dataclass(frozen=True)
class Locations:
    """Held as one row of bits for each present pair, since the whole matrix is nearly all zeros."""

    grid: Grid
    names: list[str]
    pairs: Array
    bits: Array

    @classmethod
    def read(cls, release: Release, grid: Grid) -> "Locations":
        names = location_names(release)
        denied = (grid.tier == Tier.EXPERT) & (grid.weight > 0) & (grid.soft == 0)
        present = (grid.state == State.PRESENT) & ~denied
        pairs = np.flatnonzero(present)
        bits = np.zeros((len(pairs), (len(names) + 7) // 8), np.uint8)
        for batch in batches(release, "votes", _COLUMNS):
            votes = batch.filter(among(batch, "status", "voted") & among(batch, "state", "present"))
            if not len(votes):
                continue
            row, target = grid.roster.rows(votes), positions(votes, "target", grid.targets)
            counted = (target >= 0) & present[row, target]
            places = whole(votes["locations"])
            vote = pc.list_parent_indices(places).to_numpy()
            place = pc.index_in(pc.list_flatten(places), pa.array(names)).fill_null(-1).to_numpy()
            vote, place = (each[counted[vote] & (place >= 0)] for each in (vote, place))
            pair = np.searchsorted(pairs, row[vote] * len(grid.targets) + target[vote])
            np.bitwise_or.at(bits, (pair, place // 8), (128 >> place % 8).astype(np.uint8))
        return cls(grid, names, pairs, bits)

    def _of(self, rows: slice) -> tuple[Array, Array, Array]:
        """The report, target and locations of each present pair of these reports."""
        count = len(self.grid.targets)
        start, stop = np.searchsorted(self.pairs, [rows.start * count, rows.stop * count])
        row, target = np.divmod(self.pairs[start:stop], count)
        return row, target, np.unpackbits(self.bits[start:stop], axis=1, count=len(self.names))

    def matrix(self, rows: slice) -> Array:
        """Reports by targets by locations, 0 or 1."""
        row, target, places = self._of(rows)
        matrix = np.zeros((rows.stop - rows.start, len(self.grid.targets), len(self.names)), np.uint8)
        matrix[row - rows.start, target] = places
        return matrix

    def table(self, rows: slice) -> pa.Table:
        """The matrix without the rows of findings that are not present."""
        row, target, places = self._of(rows)
        keys = {
            "report_id": pa.array(self.grid.roster.ids[row], pa.string()),
            "target": named(target, self.grid.targets).cast(pa.string()),
            "weight": decimals(self.grid.weight[row, target]),
        }
        return pa.table([*keys.values(), *places.T], names=[*keys, *self.names])

"""The columns of each exported table, for some rows at a time."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa

from data_contracts.errors import FactoryError
from data_contracts.states import Split, State, Tier
from label_factory.columns import Array, named, nullable
from label_factory.export.arrays import Arrays
from label_factory.export.chexpert_layout import chexpert_cells
from label_factory.export.grid import Grid, decimals

RSNA_ID = "StudyInstanceUID"
RSNA_COLUMNS = {
    "acl": "ACL",
    "mcl": "MCL",
    "medial_meniscus": "Medial Meniscus",
    "lateral_meniscus": "Lateral Meniscus",
    "medial_oa": "Medial OA",
    "lateral_oa": "Lateral OA",
    "pf_oa": "PF OA",
    "effusion": "Effusion",
    "synovitis": "Synovitis",
    "bakers_cyst": "Baker's",
    "contusion": "Contusion",
    "fracture": "Fracture",
}
_Column = tuple[str, pa.Array | Array]


def column_names(layout: str, titles: dict[str, str]) -> tuple[str, dict[str, str]]:
    """The id column's name, and each target's, from the targets' display names."""
    if layout == "rsna":
        return RSNA_ID, {name: RSNA_COLUMNS.get(name, title) for name, title in titles.items()}
    return "report_id", titles if layout == "chexpert" else {name: name for name in titles}


@dataclass(frozen=True)
class Sheet:
    """Other tools' layouts have no place for weights, so each has a second table of them with the same rows."""

    grid: Grid
    folds: Array | None
    id_column: str
    names: dict[str, str]

    def wide(self, rows: slice) -> pa.Table:
        columns = self._about(rows)
        for (name, soft), weight in zip(self._soft(rows), decimals(self.grid.weight[rows]).T, strict=True):
            columns += [(name, soft), (f"{name}_weight", weight), (f"{name}_mask", weight > 0)]
            if name in self.grid.values:
                columns.append((f"{name}_value", nullable(self.grid.values[name][rows])))
        return _table(columns)

    def rsna(self, rows: slice) -> pa.Table:
        return _table([self._ids(rows), *self._soft(rows)])

    def chexpert(self, rows: slice) -> pa.Table:
        state = self._states(rows)
        state[(state == State.NOT_MENTIONED) & (self.grid.weight[rows] > 0)] = State.ABSENT
        state[self._withheld(rows)] = State.NOT_MENTIONED
        return _table([self._ids(rows), *self._named(chexpert_cells(state, self.grid.targets).values())])

    def sarle(self, rows: slice) -> pa.Table:
        present, blank = (self._states(rows) == State.PRESENT).astype(np.int8), self._withheld(rows)
        return _table([self._ids(rows), *self._named(pa.array(own, mask=blank) for own in present.T)])

    def weights(self, rows: slice) -> pa.Table:
        return _table([*self._about(rows), *self._named(decimals(self.grid.weight[rows]).T)])

    def sarle_weights(self, rows: slice) -> pa.Table:
        """The table shows an uncertain finding as 0, which must not be trained on as a negative."""
        weight = self.grid.weight[rows] * (self._states(rows) != State.UNCERTAIN)
        return _table([*self._about(rows), *self._named(decimals(weight).T)])

    def arrays(self) -> dict[str, Array]:
        """The fields of `Arrays`, as a NumPy file can hold them."""
        fields = vars(Arrays.of(self.grid, self.folds)) | {"target_names": np.array(self.grid.targets), "values": None}
        fields |= {f"{name}_value": grades for name, grades in self.grid.values.items()}
        if (groups := fields["groups"]) is not None:
            fields["groups"] = np.where(pd.isna(groups), "", groups)
        return {name: values for name, values in fields.items() if values is not None}

    def _ids(self, rows: slice) -> _Column:
        return self.id_column, pa.array(self.grid.roster.ids[rows], pa.string())

    def _about(self, rows: slice) -> list[_Column]:
        roster, columns = self.grid.roster, [self._ids(rows)]
        if roster.groups is not None:
            columns.append(("group", pa.array(roster.groups[rows], pa.string())))
        columns.append(("split", named(roster.split[rows], Split.names()).cast(pa.string())))
        if self.folds is not None:
            columns.append(("fold", self.folds[rows]))
        return [*columns, ("quarantined", self.grid.quarantined[rows])]

    def _named(self, columns: Iterable[pa.Array | Array]) -> list[_Column]:
        return list(zip(map(self.names.__getitem__, self.grid.targets), columns, strict=True))

    def _soft(self, rows: slice) -> list[_Column]:
        soft, masked = decimals(self.grid.soft[rows]), self.grid.weight[rows] == 0
        return self._named(pa.array(own, mask=blank) for own, blank in zip(soft.T, masked.T, strict=True))

    def _states(self, rows: slice) -> Array:
        """What the reports say, except that an expert's label comes first, as it does in the soft target."""
        soft = self.grid.soft[rows]
        by_expert = (self.grid.tier[rows] == Tier.EXPERT) & (self.grid.weight[rows] > 0)
        expert = np.select([soft == 0, soft == 1], [State.ABSENT, State.PRESENT], State.UNCERTAIN)
        return np.where(by_expert, expert, self.grid.state[rows])

    def _withheld(self, rows: slice) -> Array:
        return self.grid.quarantined[rows] | self.grid.roster.withheld[rows]


def _table(columns: list[_Column]) -> pa.Table:
    name, count = Counter(name for name, _ in columns).most_common(1)[0]
    if count > 1:
        raise FactoryError(f"Two columns would be called '{name}'. Rename the target in its pack, or use --format npz.")
    return pa.table(dict(columns))

"""What a training loop takes."""

from dataclasses import dataclass

import numpy as np

from data_contracts.states import Split
from label_factory.columns import Array
from label_factory.export.grid import Grid


@dataclass(frozen=True)
class Arrays:
    """One row for each input report. `targets`, `weights` and `mask` have a column for each of `target_names`.

    `targets` holds the soft labels, and 0 where `mask` is false, so that no NaN reaches a loss. `values` holds each
    ordinal target's grades, with -1 for none. `groups` and `folds` are None unless there are any.
    """

    report_ids: Array
    target_names: list[str]
    targets: Array
    weights: Array
    mask: Array
    split: Array
    quarantined: Array
    values: dict[str, Array]
    groups: Array | None
    folds: Array | None

    @classmethod
    def of(cls, grid: Grid, folds: Array | None) -> "Arrays":
        return cls(
            report_ids=grid.roster.ids.copy(),
            target_names=grid.targets,
            targets=grid.soft,
            weights=grid.weight,
            mask=grid.weight > 0,
            split=np.array(Split.names(), object)[grid.roster.split],
            quarantined=grid.quarantined,
            values=grid.values,
            groups=None if grid.roster.groups is None else grid.roster.groups.copy(),
            folds=folds,
        )

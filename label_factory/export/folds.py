"""Cross-validation folds that keep a patient together and spread each target's positives evenly."""

import heapq

import numpy as np
import pandas as pd
import pyarrow as pa

from data_contracts.errors import FactoryError
from data_contracts.states import Split, State
from label_factory.columns import Array, hashes
from label_factory.export.grid import NO_VALUE, Grid
from label_factory.export.roster import Roster

NO_FOLD = -1


def assign_folds(grid: Grid, count: int) -> Array:
    """Each report's fold, from 0, or `NO_FOLD` in the holdout. Neither row order nor silence changes it.

    Strata are dealt out rarest first, since a common one can still be evened out afterwards and a rare one cannot.
    """
    if count < 2:
        raise FactoryError(f"Cross-validation needs at least 2 folds, not {count}.")
    rows = np.flatnonzero(grid.roster.split != Split.HOLDOUT)
    _, unit, size = np.unique(_units(grid.roster)[rows], return_inverse=True, return_counts=True)
    if len(size) < count:
        raise FactoryError(
            f"{count:,} folds need as many patients or distinct texts outside the holdout, "
            f"and there are {len(size):,}. Ask for fewer folds."
        )
    fold = np.full(len(size), NO_FOLD, np.int32)
    for stratum in sorted(_strata(grid, rows), key=len):
        _deal(np.bincount(unit[stratum], minlength=len(size)), size, fold, count)
    _deal(size, size, fold, count)
    folds = np.full(len(grid.roster), NO_FOLD, np.int32)
    folds[rows] = fold[unit]
    return folds


def _units(roster: Roster) -> Array:
    """As in the frozen split: the patient or, without one, the text, and never both."""
    if roster.text_hash is None:
        raise FactoryError(
            "Folds keep patients and equal texts together, which only the release's own workspace or a shared copy "
            "knows. Export there, or ask for a copy made with --share."
        )
    if roster.groups is None:
        return roster.text_hash
    return np.where(pd.isna(roster.groups), roster.text_hash, hashes(pa.array(roster.groups, pa.string())))


def _strata(grid: Grid, rows: Array) -> list[Array]:
    """The positions, among the rows, of each target's positives or of each grade of an ordinal target."""
    strata = []
    for column, name in enumerate(grid.targets):
        if name in grid.values:
            values = grid.values[name][rows]
            strata += [np.flatnonzero(values == value) for value in np.unique(values[values != NO_VALUE])]
        else:
            present = grid.state[rows, column] == State.PRESENT
            strata.append(np.flatnonzero(present & ~grid.below_threshold[rows, column]))
    return strata


def _deal(amount: Array, size: Array, fold: Array, count: int) -> None:
    """Gives each unit that has some of the amount and no fold yet, largest first, to the fold that has least of it."""
    dealt = fold != NO_FOLD
    loads = [np.bincount(fold[dealt], each[dealt], count).tolist() for each in (amount, size)]
    heap = sorted(zip(*loads, range(count), strict=True))
    waiting = np.flatnonzero(~dealt & (amount > 0))
    waiting = waiting[np.lexsort((-size[waiting], -amount[waiting]))]
    chosen = []
    for own_amount, own_size in zip(amount[waiting].tolist(), size[waiting].tolist(), strict=True):
        load, reports, number = heap[0]
        heapq.heapreplace(heap, (load + own_amount, reports + own_size, number))
        chosen.append(number)
    fold[waiting] = chosen

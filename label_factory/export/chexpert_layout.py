"""The CheXpert labeler's cells: 1.0 present, 0.0 absent, -1.0 uncertain, and blank for silence."""

import numpy as np
import pyarrow as pa

from data_contracts.states import State
from label_factory.columns import Array

_CODES = np.array([np.nan, 0.0, -1.0, 1.0])
_NO_FINDING = "no_finding"
_NO_ABNORMALITY = (_NO_FINDING, "support_devices")


def chexpert_cells(state: Array, targets: list[str]) -> dict[str, pa.Array]:
    """Each target's column, from a matrix of states.

    No Finding is 1.0 or blank. It needs a report that was read as normal, so text that says nothing never gets it.
    """
    cells = _CODES[state]
    if _NO_FINDING in targets:
        column = targets.index(_NO_FINDING)
        abnormal = state[:, [name not in _NO_ABNORMALITY for name in targets]] >= State.UNCERTAIN
        cells[:, column] = np.where((state[:, column] == State.PRESENT) & ~abnormal.any(axis=1), 1.0, np.nan)
    return {name: pa.array(own, from_pandas=True) for name, own in zip(targets, cells.T, strict=True)}

"""Correcting for the way that blind reviews are drawn."""

import numpy as np

from label_factory.columns import Array


def sampling_weights(inclusion: Array, blind: Array, within: Array | int = 0) -> Array:
    """How much each expert label counts: 1 from `--gold`, and in proportion to 1 / `inclusion` from a blind review.

    The two are separate samples of one corpus. The blind answers together count as their effective sample size, or
    else a few of them, each standing for thousands of pairs, would drown the rest. `within` numbers groups of labels
    that are each weighed by themselves.
    """
    stands_for, group = 1 / inclusion, 2 * within + blind.astype(int)
    return stands_for * np.bincount(group, stands_for)[group] / np.bincount(group, stands_for**2)[group]

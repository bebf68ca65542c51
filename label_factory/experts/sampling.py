"""Correcting for the way that blind reviews are drawn."""

import pandas as pd


def sampling_weights(pairs: pd.DataFrame, *within: pd.Series) -> pd.Series:
    """How much each expert label counts: 1 from `--gold`, and in proportion to 1 / `inclusion` from a blind review.

    The two are separate samples of one corpus. The blind answers together count as their effective sample size, or
    else a few of them, each standing for thousands of pairs, would drown the rest.
    """
    stands_for, groups = 1 / pairs.inclusion, [pairs.blind, *within]
    return stands_for * stands_for.groupby(groups).transform("sum") / (stands_for**2).groupby(groups).transform("sum")

"""Training, validation and test parts that keep patients and identical texts together."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components

from label_factory.columns import Array
from label_factory.learners.dataset import Dataset, TooLittleError
from label_factory.learners.examples import strings
from label_factory.learners.settings import Settings

MIN_ROWS = 20


class Parts(NamedTuple):
    """Row numbers, in an order that does not depend on the input's."""

    train: Array
    validation: Array
    test: Array


def _plain(texts: Array) -> Array:
    return strings([" ".join(text.casefold().split()) for text in texts])


def units(keys: Sequence[Array]) -> Array:
    """A number for each row, shared by all that are joined through equal keys. A blank key joins nothing."""
    if not (count := len(keys[0])):
        return np.zeros(0, int)
    rows, firsts = [], []
    for key in keys:
        codes = pd.factorize(key)[0]
        rows.append(np.flatnonzero(key != ""))
        firsts.append(np.unique(codes, return_index=True)[1][codes][rows[-1]])
    ends = np.concatenate(rows), np.concatenate(firsts)
    return connected_components(coo_matrix((np.ones(len(ends[0])), ends), (count, count)), directed=False)[1]


class Splitter:
    """The same splits for several datasets of the same rows.

    Without a frozen holdout, each split draws its own test part from the rows that have a label to judge by.
    """

    def __init__(self, datasets: Sequence[Dataset]) -> None:
        label_sets, judged, holdout = [own.taught for own in datasets], datasets[0].judged, datasets[0].holdout
        keys = [key for own in label_sets for key in (_plain(own.texts), own.groups)]
        self._holdout = holdout
        # Patients and texts are chained only within the rest, or one template report would bar most of it.
        barred = np.any([pd.Index(key).isin(set(key[holdout]) - {""}) for key in keys], axis=0) & ~holdout
        self._free = ~(holdout | barred)
        left_out = f"Reports that share a patient or text with the holdout, left out: {np.count_nonzero(barred):,}."
        self.notes = [left_out] if barred.any() else []
        self.units = units([np.where(self._free, key, "") for key in keys])
        self.units[holdout] = len(holdout) + units([key[holdout] for key in keys])
        # Labels only break ties, so that other labels for the same texts get much the same split.
        self._keys = list(zip(keys[0], label_sets[0].row_hashes(), strict=True))
        self._taught = np.all([own.has_label for own in label_sets], axis=0) & self._free
        self._judged = judged.has_label
        self._strata = judged.values.argmax(1) * bool(judged.task.classes)
        if (count := len(np.unique(self.units[self._taught]))) < MIN_ROWS:
            raise TooLittleError(
                f"Too few rows: training needs at least {MIN_ROWS} with a text and a label, and there are {count:,}, "
                "counting each patient and each repeated text once, outside any holdout. Add labelled rows."
            )

    def parts(self, settings: Settings, repeat: int = 0) -> Parts:
        salted = (
            hashlib.sha256(f"{settings.seed} {repeat} {text}".encode()).digest() + tie for text, tie in self._keys
        )
        order = np.argsort(np.array(list(salted), "S64"), kind="stable")
        rows = np.count_nonzero(self._taught)
        test = self._holdout
        if not test.any():
            test = self._drawn(order, self._judged & self._free, settings.test_share * rows)
        validation = self._drawn(order, self._taught & ~test, settings.validation_share * rows)
        train = self._free & ~test & ~validation
        if not all(part.any() for part in (train & self._taught, validation, test & self._judged)):
            raise TooLittleError("Too few labelled rows to fill a training, a validation and a test part. Add more.")
        return Parts(*(order[part[order]] for part in (train, validation & self._taught, test & self._judged)))

    def _drawn(self, order: Array, eligible: Array, wanted: float) -> Array:
        """Whole units with about `wanted` eligible rows, evenly over the classes. A unit too large to fit stays."""
        rows = order[eligible[order]]
        sizes = np.bincount(self.units[rows], minlength=self.units.max() + 1)
        firsts = pd.DataFrame({"unit": self.units[rows], "stratum": self._strata[rows]}).drop_duplicates("unit")
        firsts = firsts[sizes[firsts.unit] <= max(wanted, sizes[firsts.unit].min(initial=len(sizes)))]
        strata = firsts.groupby("stratum").unit
        # The middle of a unit's place in its class: the only example of a class comes late, and so stays in training.
        place = (strata.cumcount() + 0.5) / strata.transform("size")
        queue = firsts.unit.to_numpy()[np.argsort(place.to_numpy(), kind="stable")]
        return np.isin(self.units, queue[np.cumsum(sizes[queue]) - sizes[queue] < wanted])

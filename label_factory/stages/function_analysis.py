"""Snorkel's analysis of the labeling functions. It describes them, and never sets a state."""

import logging
import random
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import pyarrow as pa
import torch
from snorkel.labeling import LFAnalysis

from data_contracts.manifest import FunctionFigures
from data_contracts.states import State
from label_factory.columns import Array, array, codes, whole
from labeling_functions.functions import ABSTAIN, FUNCTIONS

NAMES = [function.name for function in FUNCTIONS]
SAMPLED_REPORTS = 1_000
_FEWEST_PAIRS = 2_000  # with fewer, the LabelModel's estimates are noise
_EPOCHS = 40


def label_matrix(votes: pa.Table, rows: Array, target_count: int) -> Array:
    """For each pair of these rows on which any function voted: 1 for there, 0 for not there, -1 for no vote."""
    pair, state = array(votes, "pair"), array(votes, "state")
    own = (state != State.NOT_MENTIONED) & np.isin(pair // target_count, rows)
    names = whole(votes["function"]).dictionary.to_pylist()
    column = np.array([NAMES.index(name) if name in NAMES else -1 for name in names], int)[
        codes(votes, "function")[own]
    ]
    pairs, line = np.unique(pair[own], return_inverse=True)
    matrix = np.full((len(pairs), len(NAMES)), ABSTAIN, np.int8)
    np.maximum.at(matrix, (line, column), (state[own] > State.ABSENT).astype(np.int8))
    return matrix


def analyse(matrix: Array, all_pairs: int) -> dict[str, FunctionFigures]:
    if not len(matrix):
        return {}
    matrix = matrix.astype(int)
    analysis, share = LFAnalysis(matrix), len(matrix) / all_pairs
    with warnings.catch_warnings(action="ignore", category=FutureWarning):  # SciPy's, about Snorkel's own code
        conflicts = analysis.lf_conflicts()
    figures = zip(analysis.lf_coverages(), analysis.lf_overlaps(), conflicts, _accuracies(matrix), strict=True)
    return {
        name: FunctionFigures(
            coverage=round(coverage * share, 5),
            overlap=round(overlap * share, 5),
            conflict=round(conflict * share, 5),
            estimated_accuracy=accuracy,
        )
        for name, (coverage, overlap, conflict, accuracy) in zip(NAMES, figures, strict=True)
    }


def _accuracies(matrix: Array) -> list[float | None]:
    voting = np.flatnonzero((matrix != ABSTAIN).any(axis=0))
    found: list[float | None] = [None] * len(NAMES)
    if len(matrix) >= _FEWEST_PAIRS and len(voting) >= 3:
        from snorkel.labeling.model import LabelModel  # small runs are spared its imports

        positive = float(np.clip((matrix.max(axis=1) == 1).mean(), 0.01, 0.99))
        model = LabelModel(cardinality=2, verbose=False)
        with _process_left_alone():
            model.fit(
                matrix[:, voting], class_balance=[1 - positive, positive], n_epochs=_EPOCHS, seed=0, progress_bar=False
            )
        for column, weight in zip(voting, model.get_weights(), strict=True):
            found[column] = round(float(weight), 3)
    return found


@contextmanager
def _process_left_alone() -> Iterator[None]:
    """`LabelModel.fit` reseeds the global random generators and configures the root logger."""
    root = logging.getLogger()
    python_state, numpy_state, handlers, level = random.getstate(), np.random.get_state(), root.handlers[:], root.level
    try:
        with torch.random.fork_rng(devices=[]):
            yield
    finally:
        random.setstate(python_state)
        np.random.set_state(numpy_state)
        root.handlers[:] = handlers
        root.setLevel(level)

"""Ridge regression for all targets at once, on features that are the product of two sparse factors.

`counts` is statements by (word, space) and `grams` is words by n-gram. They are never multiplied out: each step
applies one after the other. The dual problem is solved by conjugate residuals. Conjugate gradients would need twice
the steps, since they leave long CT sentences with spurious high scores until late.
"""

from collections.abc import Callable

import numpy as np
import torch
from scipy import sparse

from label_factory.columns import Array

_RIDGE = 3.0
_STEPS = 22
_TINY = 1e-12


def ridge_weights(
    counts: sparse.csr_matrix, grams: sparse.csr_matrix, wanted: Array, parts: list[Array]
) -> tuple[Array, Array]:
    """Each n-gram's row of the weights, and for each part of the statements the weights: rows by (space, target).

    N-grams that stand in the same words get the same weights, so they are fitted and stored once.
    """
    words, spaces = grams.shape[0], counts.shape[1] // grams.shape[0]
    signature = grams.T @ np.random.default_rng(0).random(words)
    _, first, row, copies = np.unique(signature, return_index=True, return_inverse=True, return_counts=True)
    distinct = grams[:, first]
    merged = distinct @ sparse.diags(np.sqrt(copies, dtype=np.float32))
    by_space = sparse.kron(merged, sparse.identity(spaces, np.float32), "csr")
    weights = []
    for part in parts:
        own = counts[part]
        used = np.flatnonzero(own.getnnz(axis=0))
        dual = _dual(own[:, used], by_space[used], wanted[part])
        weights.append(_times(distinct.T)(_times(own.T)(dual).reshape(words, -1)))
    return row, np.stack(weights)


def _times(matrix: sparse.spmatrix) -> Callable[[Array], Array]:
    """Multiplying by a sparse matrix. PyTorch's kernel for summed embeddings does it four times as fast as SciPy."""
    rows = matrix.tocsr()
    columns, starts, values = map(torch.from_numpy, (rows.indices, rows.indptr, rows.data))
    return lambda dense: torch.nn.functional.embedding_bag(
        columns, torch.from_numpy(dense), starts, mode="sum", per_sample_weights=values, include_last_offset=True
    ).numpy()


def _dots(first: Array, second: Array) -> Array:
    return np.einsum("ij,ij->j", first, second)


def _dual(counts: sparse.csr_matrix, grams: sparse.csr_matrix, wanted: Array) -> Array:
    grams = grams[:, np.flatnonzero(grams.getnnz(axis=0))]
    factors = list(map(_times, (counts.T, grams.T, grams, counts)))
    dual, direction, applied_direction = (np.zeros_like(wanted) for _ in range(3))
    residual, size = wanted.copy(), np.ones(wanted.shape[1], np.float32)
    for _ in range(_STEPS):
        applied = residual
        for factor in factors:
            applied = factor(applied)
        applied += _RIDGE * residual
        size, before = _dots(residual, applied), size
        for own, new in ((direction, residual), (applied_direction, applied)):
            own *= size / before.clip(_TINY)
            own += new
        step = size / _dots(applied_direction, applied_direction).clip(_TINY)
        dual += step * direction
        residual -= step * applied_direction
    return dual

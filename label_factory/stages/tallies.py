"""Counts and the content hash. Both are sums over rows, so neither row order nor sharding can change them."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from data_contracts.manifest import Counts
from data_contracts.states import State, Tier
from label_factory.columns import Array, among, array, codes, hashes, mixed, whole

Tally = dict[tuple[str, ...], float]
_DECIMALS = 10_000


def count_by(table: pa.Table, column: str, *key: str, weights: Array | None = None) -> Tally:
    """The number of rows, or the sum of their weights, for each value of a dictionary column. Nulls are left out."""
    names = whole(table[column]).dictionary.to_pylist()
    sums = np.bincount(codes(table, column) + 1, weights, len(names) + 1)[1:]
    return {(key[0], name, *key[1:]): float(total) for name, total in zip(names, sums, strict=True) if total}


def tally_labels(labels: pa.Table, target_count: int) -> Tally:
    weight = array(labels, "weight")
    positive = weight * whole(labels["soft_target"]).fill_null(0).to_numpy()
    measures = {name: among(labels, "state", name) for name in State.names()} | {
        "below_threshold": array(labels, "below_threshold"),
        "unresolved": among(labels, "tier", "unresolved"),
        "positives": positive,
        "negatives": weight - positive,
    }
    tally = count_by(labels, "reason", "reasons") | count_by(labels, "tier", "tiers", "pairs")
    tally |= count_by(labels, "tier", "tiers", "weight", weights=weight)
    for name, values in measures.items():
        tally |= count_by(labels, "target", "targets", name, weights=values)
    tally |= count_by(labels, "language", "mentioned", weights=~measures["not_mentioned"])
    reports = labels.select(["language", "split"]).take(np.arange(0, len(labels), target_count))
    return tally | count_by(reports, "language", "languages") | count_by(reports, "split", "splits")


def summed(tallies: Iterable[Tally]) -> Tally:
    total: Tally = defaultdict(float)
    for tally in tallies:
        for key, value in tally.items():
            total[key] += value
    return dict(total)


def counts_of(tally: Tally, targets: list[str]) -> Counts:
    nested: dict[str, Any] = {
        "targets": {name: {} for name in targets},
        "tiers": {name: {} for name in Tier.names()[::-1]},
    }
    for (*path, last), value in sorted(tally.items(), key=lambda item: (-item[1], item[0])):
        level = nested
        for name in path:
            level = level.setdefault(name, {})
        level[last] = round(value, 2)
    return Counts.model_validate(nested)


def rows_hash(table: pa.Table) -> int:
    """The sum of a 64-bit hash of each row."""
    factors = hashes(pa.array(table.column_names)) | np.uint64(1)
    combined = np.zeros(len(table), np.uint64)
    for name, factor in zip(table.column_names, factors, strict=True):
        column = whole(table[name])
        if pa.types.is_list(column.type):
            column = pc.binary_join(column, " ").dictionary_encode()
        if pa.types.is_dictionary(column.type):
            values = np.append(hashes(column.dictionary), np.uint64(0))[codes(pa.table({name: column}), name)]
        elif pa.types.is_floating(column.type):
            values = np.rint(column.fill_null(-1).to_numpy() * _DECIMALS).astype(np.int64).view(np.uint64)
        else:
            values = column.cast(pa.int64()).fill_null(-1).to_numpy().view(np.uint64)
        combined += values * factor
    return int(mixed(combined, np.zeros(1)).sum(dtype=np.uint64))


def content_hash(row_sums: Iterable[dict[str, int]]) -> str:
    totals: dict[str, int] = defaultdict(int)
    for sums in row_sums:
        for table, value in sums.items():
            totals[table] = (totals[table] + value) % 2**64
    return hashlib.sha256(repr(sorted(totals.items())).encode()).hexdigest()

"""Moving between Arrow columns and NumPy arrays, which is how stages stay free of per-row Python."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

Array = np.ndarray[Any, Any]
_HASHED_AT_ONCE = 10_000


def whole(column: pa.ChunkedArray | pa.Array) -> pa.Array:
    if isinstance(column, pa.Array):
        return column
    return column.chunk(0) if column.num_chunks == 1 else column.combine_chunks()


def array(table: pa.Table, name: str) -> Array:
    return whole(table[name]).to_numpy(zero_copy_only=False)


def listed(table: pa.Table, name: str) -> list[Any]:
    """Several times faster than `to_pylist`. Equal strings of a dictionary column are one object."""
    column = whole(table[name])
    if not pa.types.is_dictionary(column.type):
        return array(table, name).tolist()
    names = np.append(column.dictionary.to_numpy(zero_copy_only=False), np.array([None]))
    return names[codes(table, name)].tolist()


def codes(table: pa.Table, name: str) -> Array:
    """A dictionary column's indices, with -1 for null."""
    indices = whole(table[name]).indices
    return (indices.fill_null(-1) if indices.null_count else indices).to_numpy()


def among(table: pa.Table, name: str, *wanted: str) -> Array:
    """Which rows of a dictionary column hold one of the wanted strings."""
    hits = [value in wanted for value in whole(table[name]).dictionary.to_pylist()]
    return np.array([*hits, False])[codes(table, name)]


def named(positions: Array, names: Sequence[str] | pa.Array) -> pa.DictionaryArray:
    """The dictionary column that holds `names[position]`, or null where the position is negative."""
    dictionary = names if isinstance(names, pa.Array) else pa.array(names, pa.string())
    return pa.DictionaryArray.from_arrays(nullable(positions.astype(np.int32, copy=False)), dictionary, safe=False)


def encoded(values: Sequence[str | None]) -> pa.DictionaryArray:
    return pa.array(values, pa.string()).dictionary_encode()


def nullable(numbers: Array) -> pa.Array:
    """Negative numbers become null."""
    missing = numbers < 0
    return pa.array(numbers, mask=missing if missing.any() else None)


def ranges(starts: Array, lengths: Array) -> Array:
    """`range(start, start + length)` for each pair, joined."""
    return np.repeat(starts - (np.cumsum(lengths) - lengths), lengths) + np.arange(lengths.sum())


def last_of_each(groups: Array, *keys: Array) -> Array:
    """For each distinct group, in order, the position of the row that sorts last by the keys, most important first."""
    order = np.lexsort((*reversed(keys), groups))
    ranked = groups[order]
    return order[np.append(ranked[1:] != ranked[:-1], True)[: len(order)]]


def hashes(strings: pa.Array | pa.ChunkedArray) -> Array:
    """A 64-bit hash of each string that is the same on every machine and in every run."""
    slices = (
        strings.slice(start, _HASHED_AT_ONCE).fill_null("") for start in range(0, len(strings) + 1, _HASHED_AT_ONCE)
    )
    return np.concatenate(
        [pd.util.hash_array(whole(part).to_numpy(zero_copy_only=False), categorize=False) for part in slices]
    )


def mixed(first: Array, second: Array) -> Array:
    """One hash from two arrays of hashes or whole numbers."""
    return pd.util.hash_array(first * np.uint64(0x9E3779B97F4A7C15) + second.astype(np.uint64))


def data_frame(table: pa.Table) -> pd.DataFrame:
    """A release table as users get it: plain strings, and whole numbers that stay whole beside nulls."""
    plain = [column.cast(pa.string()) if pa.types.is_dictionary(column.type) else column for column in table.columns]
    whole_numbers = {pa.int16(): pd.Int16Dtype(), pa.int32(): pd.Int32Dtype()}
    return pa.table(plain, names=table.column_names).to_pandas(types_mapper=whole_numbers.get, use_threads=False)

"""An extractor's answers for one shard, as a table and as arrays with one entry for each pair."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from data_contracts.states import State
from label_factory.columns import Array, array, encoded
from label_factory.extractors.base import NO_VOTE, Answer, Status

_KINDS = {
    "status": np.int8,
    "state": np.int8,
    "exact": np.bool_,
    "score": np.float32,
    "below_threshold": np.bool_,
    "value": np.int16,
    "start": np.int32,
    "end": np.int32,
}
NOT_ASKED = -1


def opinion_table(pairs: Array, answers: Sequence[Answer]) -> pa.Table:
    columns = {name: np.array([getattr(answer, name) for answer in answers], kind) for name, kind in _KINDS.items()}
    return pa.table({"pair": pairs.astype(np.int64), **columns, "reason": encoded([a.reason for a in answers])})


def scored_table(state: Array, score: Array, start: Array, end: Array) -> pa.Table:
    """The opinions of an extractor that scores every pair at once."""
    given = {"status": np.where(state == NO_VOTE, Status.ABSTAINED, Status.VOTED), "state": state, "score": score}
    given |= {"start": start, "end": end, "value": np.full(len(state), -1)}
    columns = {name: given.get(name, np.zeros(len(state))).astype(kind) for name, kind in _KINDS.items()}
    no_reason = pa.nulls(len(state), pa.dictionary(pa.int32(), pa.string()))
    return pa.table({"pair": np.arange(len(state)), **columns, "reason": no_reason})


@dataclass(frozen=True)
class Opinions:
    status: Array
    state: Array
    exact: Array
    score: Array
    below_threshold: Array
    value: Array
    start: Array
    end: Array

    @classmethod
    def of(cls, table: pa.Table | None, pair_count: int) -> "Opinions":
        columns: dict[str, Array] = {
            name: np.full(pair_count, kind is not np.bool_ and -1, kind) for name, kind in _KINDS.items()
        }
        if table is not None and len(table):
            pairs = array(table, "pair")
            for name, column in columns.items():
                column[pairs] = array(table, name)
        return cls(**columns)

    @property
    def voted(self) -> Array:
        return self.state != NO_VOTE

    def backs(self, state: Array) -> Array:
        """A source that only tells "there" from "not there" backs both states on its side."""
        same_side = (self.state > State.ABSENT) == (state > State.ABSENT)
        return self.voted & np.where(self.exact, self.state == state, same_side)

    def allows(self, grade: Array) -> Array:
        """Whether it names no other grade of an ordinal target."""
        return (self.value < 0) | (grade < 0) | (self.value == grade)

"""What is learnt, and the rows that it is learnt from."""
# ruff: noqa: RUF012 (pydantic copies a mutable default)

import hashlib
from dataclasses import dataclass, replace

import numpy as np

from data_contracts.yaml_files import Strict
from label_factory.columns import Array
from label_factory.learners.settings import Kind

_TINY = 1e-6


class Task(Strict):
    """One `category` column with its classes, or any number of `number` columns, or of `labels` from 0 to 1.

    `scales` holds the lowest and highest grade of a release's ordinal targets. Among `labels`, such a target is learnt
    as its position on that scale.
    """

    kind: Kind
    targets: list[str]
    classes: list[str] = []
    scales: dict[str, tuple[int, int]] = {}

    @property
    def outputs(self) -> list[str]:
        return self.classes or self.targets

    @property
    def grades(self) -> Array | None:
        """The classes as numbers, where all of them are whole ones."""
        whole = self.classes and all(name.removeprefix("-").isdecimal() for name in self.classes)
        return np.array([float(name) for name in self.classes]) if whole else None


@dataclass(frozen=True)
class Examples:
    """`values` and `weights` have a column for each output. A row with no weight has text to learn from, and no label.

    `groups` names each row's patient, and `by` the category by which figures are broken down; blank is none.
    """

    task: Task
    texts: Array
    values: Array
    weights: Array
    groups: Array
    by: Array

    def __len__(self) -> int:
        return len(self.texts)

    def __getitem__(self, rows: Array) -> "Examples":
        columns = (self.texts, self.values, self.weights, self.groups, self.by)
        return Examples(self.task, *(column[rows] for column in columns))

    @property
    def has_label(self) -> Array:
        return self.weights.any(axis=1)

    @property
    def labelled(self) -> "Examples":
        return self[self.has_label]

    @property
    def mean(self) -> Array:
        """What a model that cannot read would answer. It is 0 for an output with no label."""
        return (self.values * self.weights).sum(0) / self.weights.sum(0).clip(_TINY)

    @property
    def spread(self) -> Array:
        variance = replace(self, values=(self.values - self.mean) ** 2).mean
        return np.where(variance > 0, np.sqrt(variance), 1)

    def row_hashes(self) -> list[bytes]:
        rows = zip(self.texts, self.groups, self.values, self.weights, strict=True)
        return [hashlib.sha256(repr(row[:2]).encode() + row[2].tobytes() + row[3].tobytes()).digest() for row in rows]

    @property
    def hash(self) -> str:
        """Of the texts, patients, labels and weights, whatever their order."""
        return hashlib.sha256(self.task.model_dump_json().encode() + b"".join(sorted(self.row_hashes()))).hexdigest()

    def losses(self, predicted: Array) -> Array:
        """Each row's weighted cross-entropy or, for numbers, squared error in units of their spread."""
        if self.task.kind == "number":
            cells = ((predicted - self.values) / self.spread) ** 2
        else:
            cells = -self.values * np.log(predicted.clip(_TINY))
            if self.task.kind == "labels":
                cells -= (1 - self.values) * np.log((1 - predicted).clip(_TINY))
        per_row = self.weights.sum() / len(self) / (len(self.task.classes) or 1)
        return (cells * self.weights).sum(1) / per_row


def strings(values: object) -> Array:
    """An array that holds each string as it is, where NumPy's own type would pad all to the longest."""
    return np.array(values, dtype=object)


def one_hot(classes: Array, weights: Array, count: int) -> tuple[Array, Array]:
    """The values and weights of a category."""
    return np.eye(count)[classes] * (weights > 0)[:, None], np.repeat(weights[:, None].astype(float), count, axis=1)

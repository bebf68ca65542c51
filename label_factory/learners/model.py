"""A trained model: one learner or a vote of several, and what it says of new texts."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.special import expit, logit, softmax

from label_factory.columns import Array
from label_factory.learners.examples import Task, strings
from label_factory.learners.learner import Learner
from label_factory.learners.preparing import prepared
from label_factory.learners.settings import Kind, Member, Settings
from label_factory.progress import Progress

_CHUNK = 2000
_TINY = 1e-6
_SILENT = Progress()


def pooled(kind: Kind, predictions: Iterable[Array], shares: Iterable[float]) -> Array:
    """A weighted mean of numbers or of log-odds, in which a member that is sure of "no" counts as well."""
    stacked, weights = np.stack(list(predictions)), np.array(list(shares))[:, None, None]
    if kind == "number" or len(stacked) == 1:
        return (weights * stacked).sum(0)
    if kind == "labels":
        return expit((weights * logit(stacked.clip(_TINY, 1 - _TINY))).sum(0))
    return softmax((weights * np.log(stacked.clip(_TINY))).sum(0), axis=1)


@dataclass(frozen=True)
class Vote:
    """`shares` add up to 1."""

    task: Task
    settings: Settings
    members: Mapping[Member, Learner]
    shares: Mapping[Member, float]

    def each(self, texts: Array, alone: bool = False) -> dict[Member, Array]:
        """What each member says of raw texts."""
        return {
            name: member.predict(prepared(texts, self.settings.preparation(name)), alone)
            for name, member in self.members.items()
        }

    def of(self, each: Mapping[Member, Array]) -> Array:
        return pooled(self.task.kind, each.values(), (self.shares[name] for name in each))

    def scores(self, texts: Iterable[str], alone: bool = False, progress: Progress = _SILENT) -> Array:
        """A column for each of the task's outputs. Each distinct text is read once, and a blank one gives NaN."""
        codes, distinct = pd.factorize(strings(list(texts)))
        found = np.full((len(distinct), len(self.task.outputs)), np.nan)
        rows = np.flatnonzero([bool(text.strip()) for text in distinct])
        progress.start("predicting", len(rows))
        for start in range(0, len(rows), _CHUNK):
            chunk = rows[start : start + _CHUNK]
            found[chunk] = self.of(self.each(distinct[chunk], alone))
            progress.advance(len(chunk))
        return found[codes]


def prediction_table(task: Task, ids: Array, scores: Array) -> pd.DataFrame:
    """A column named after each target. A category also gets its `confidence`, and the chance of every class."""
    if task.kind == "category":
        said = strings([*task.classes, None])[np.where(np.isnan(scores[:, 0]), -1, scores.argmax(1))]
        columns = [(task.targets[0], said), ("confidence", scores.max(1))]
        columns += [(f"p_{name}", own) for name, own in zip(task.classes, scores.T, strict=True)]
    else:
        scales = [task.scales.get(name, (0, 1)) if task.kind == "labels" else (0, 1) for name in task.targets]
        low, high = np.array(scales).T
        columns = list(zip(task.targets, (low + scores * (high - low)).T, strict=True))
    names, values = zip(("report_id", ids), *columns, strict=True)
    return pd.DataFrame(dict(enumerate(values))).set_axis(names, axis=1)

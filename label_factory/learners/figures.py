"""How good predictions are: headline figures, a table for each class, target or category, and a confusion table."""

from itertools import pairwise

import numpy as np
import pandas as pd

from label_factory.columns import Array
from label_factory.evaluation.measures import ratio
from label_factory.learners.examples import Examples, Task

Figures = dict[str, float]

_HEADLINES = {"category": "accuracy", "number": "mae", "labels": "macro_auc"}
_MOST_STEPS = 25
_BINS = 8


def headline(task: Task) -> str:
    """The figure by which models are compared."""
    return "mae" if task.kind == "labels" and len(task.scales) == len(task.targets) else _HEADLINES[task.kind]


def figures(judged: Examples, predicted: Array) -> Figures:
    """A figure that these rows cannot give, such as an AUC with one class, is NaN."""
    rows = details(judged, predicted)
    if judged.task.kind != "category":
        means = rows.drop(columns=["rows", "positives"], errors="ignore").mean()
        return {f"macro_{name}" if name in ("auc", "f1") else str(name): float(own) for name, own in means.items()}
    truth, said, weights = judged.values.argmax(1), predicted.argmax(1), judged.weights[:, 0]
    found = {"accuracy": np.average(truth == said, weights=weights), "macro_f1": rows.f1[rows.rows > 0].mean()}
    if (grades := judged.task.grades) is not None:
        found["mae"] = np.average(abs(grades[truth] - grades[said]), weights=weights)
    return {name: float(value) for name, value in found.items()}


def baseline(taught: Examples, judged: Examples) -> Figures:
    """The figures of always answering the training part's mean, or its commonest class."""
    return figures(judged, np.tile(taught.mean, (len(judged), 1)))


def details(judged: Examples, predicted: Array) -> pd.DataFrame:
    """A row for each class or target."""
    task = judged.task
    if task.kind == "category":
        return _classes(judged, predicted)
    rows = []
    for column, name in enumerate(task.targets):
        known = judged.weights[:, column] > 0
        truth, said, weights = (own[known, column] for own in (judged.values, predicted, judged.weights))
        if task.kind == "number":
            rows.append(_errors(truth, said, weights))
        elif name in task.scales:
            steps = task.scales[name][1] - task.scales[name][0]
            rows.append(_errors(truth * steps, said * steps, weights))
        else:
            rows.append(_detection(truth > 0.5, said, weights))
    return pd.DataFrame(rows, pd.Index(task.targets, name="target"))


def _classes(judged: Examples, predicted: Array) -> pd.DataFrame:
    counts, task = _counts(judged.values.argmax(1), predicted.argmax(1), judged), judged.task
    right, true, said = counts.diagonal(), counts.sum(1), counts.sum(0)
    columns = {"rows": np.count_nonzero(judged.values, axis=0), "precision": ratio(right, said)}
    columns |= {"recall": ratio(right, true), "f1": ratio(2 * right, true + said)}
    if (grades := task.grades) is not None:
        columns["mae"] = ratio((counts * abs(grades[:, None] - grades)).sum(1), true)
    return pd.DataFrame(columns, pd.Index(task.classes, name="class"))


def _counts(truth: Array, said: Array, judged: Examples, size: int = 0) -> Array:
    counts = np.zeros((size or len(judged.task.classes),) * 2)
    np.add.at(counts, (truth, said), judged.weights[:, 0])
    return counts


def _errors(truth: Array, said: Array, weights: Array) -> Figures:
    if not len(truth):
        return {"rows": 0, "mae": np.nan, "rmse": np.nan}
    mae, mse = (np.average(abs(said - truth) ** power, weights=weights) for power in (1, 2))
    return {"rows": len(truth), "mae": mae, "rmse": np.sqrt(mse)}


def _detection(positive: Array, said: Array, weights: Array) -> Figures:
    found: Figures = {"rows": len(positive), "positives": int(positive.sum()), "auc": np.nan, "f1": np.nan}
    if positive.any():
        found["f1"] = 2 * weights[positive & (said >= 0.5)].sum() / (weights @ positive + weights @ (said >= 0.5))
    if positive.any() and not positive.all():
        # An experiment takes thousands of these, and scikit-learn's spends its time checking the input.
        level = np.unique(said, return_inverse=True)[1]
        above, below = np.bincount(level, weights * positive), np.bincount(level, weights * ~positive)
        found["auc"] = above @ (below.cumsum() - below / 2) / above.sum() / below.sum()
    return found


def by_category(judged: Examples, predicted: Array) -> pd.DataFrame:
    """The figures within each value of the `--by` column. It is empty without one."""
    names = sorted(set(judged.by)) if any(judged.by) else []
    masks = [judged.by == name for name in names]
    rows = [{"rows": np.count_nonzero(own), **figures(judged[own], predicted[own])} for own in masks]
    return pd.DataFrame(rows, pd.Index([name or "(blank)" for name in names], name="category"))


def confusion(judged: Examples, predicted: Array, every: Examples) -> pd.DataFrame:
    """True classes or ranges by predicted ones or, for labels, each target's four outcomes.

    The ranges of a number come from `every` judged row, so that the tables of several splits add up.
    """
    task = judged.task
    if task.kind == "labels":
        positive, raised = judged.values > 0.5, predicted >= 0.5
        outcomes = {"found": positive & raised, "missed": positive & ~raised}
        outcomes |= {"false alarm": ~positive & raised, "rightly negative": ~positive & ~raised}
        counts = {name: (own * judged.weights).sum(0) for name, own in outcomes.items()}
        return pd.DataFrame(counts, pd.Index(task.targets, name="target"))
    if task.kind == "category":
        names, truth, said = task.classes, judged.values.argmax(1), predicted.argmax(1)
    else:
        names, edges = _ranges(every.values[every.weights[:, 0] > 0, 0])
        truth, said = (np.digitize(own[:, 0], edges) for own in (judged.values, predicted))
    table = _counts(truth, said, judged, len(names))
    return pd.DataFrame(table, pd.Index(names, name=f"true {task.targets[0]}"), pd.Index(names, name="predicted"))


def _ranges(values: Array) -> tuple[list[str], Array]:
    """Names, and the edges between them: each whole number where there are few, and otherwise equal ranges."""
    if len(values) and np.ptp(values) <= _MOST_STEPS and (values == values.round()).all():
        steps = np.arange(values.min(), values.max() + 1)
        return [f"{step:.0f}" for step in steps], steps[1:] - 0.5
    edges = np.histogram_bin_edges(values, _BINS)
    return [f"{low:.4g} to {high:.4g}" for low, high in pairwise(edges)], edges[1:-1]

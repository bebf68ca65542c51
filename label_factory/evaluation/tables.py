"""Evaluations and comparisons as a header and rows of cells, for the terminal and for Dagster."""

import math
from collections.abc import Sequence

import pandas as pd

from label_factory.evaluation.paired import Comparison

Cells = tuple[list[str], list[list[object]]]
_TITLES = {"f1": "F1", "auc": "AUC"}


def title(name: str) -> str:
    return _TITLES.get(name, name.replace("_", " "))


def _number(value: float) -> str:
    return "" if math.isnan(value) else f"{value:.2f}"


def _with_interval(row: pd.Series, name: str) -> str:
    value, low, high = (_number(row[name + suffix]) for suffix in ("", "_low", "_high"))
    return value and f"{value} ({low.removeprefix('0')}–{high.removeprefix('0')})"


def figure_cells(figures: pd.DataFrame, what: str, measures: Sequence[str], plain: Sequence[str] = ()) -> Cells:
    """`plain` measures come without their interval. Empty rows and columns are left out."""
    measures, plain = ([name for name in own if figures[name].notna().any()] for own in (measures, plain))
    rows: list[list[object]] = [
        [name, int(row.pairs), int(row.positives)]
        + [_with_interval(row, own) for own in measures]
        + [_number(row[own]) for own in plain]
        for name, row in figures.dropna(subset=list(measures), how="all").iterrows()
    ]
    return [what, "pairs", "positive", *map(title, [*measures, *plain])], rows


def comparison_cells(comparison: Comparison) -> Cells:
    def moved(row: pd.Series, name: str) -> str:
        before, after = (_number(row[f"{name}_{side}"]) for side in ("before", "after"))
        return before if before == after else f"{before or 'n/a'} → {after or 'n/a'}"

    def chance(p: float) -> str:
        return "" if math.isnan(p) else f"{p:.3f}"

    rows: list[list[object]] = [
        [
            *(name, int(row.pairs), int(row.fixed), int(row.broken)),
            *(moved(row, "f1"), chance(row.p_labels), moved(row, "auc"), chance(row.p_auc), row.verdict),
        ]
        for name, row in pd.concat([comparison.table, comparison.mean]).iterrows()
    ]
    return ["target", "pairs", "fixed", "broken", "F1", "p, labels", "AUC", "p, AUC", "verdict"], rows


def change_cells(by_target: pd.DataFrame) -> Cells:
    changed = by_target.loc[by_target.any(axis=1), by_target.any(axis=0)]
    rows: list[list[object]] = [[name, *map(int, row)] for name, row in changed.iterrows()]
    return ["target", *map(title, changed.columns)], [*rows, ["all", *map(int, changed.sum())]]

"""Plots of the tables in `label_factory.evaluation.summary`."""

import math
from typing import TYPE_CHECKING

from label_factory.report.svg import (
    BLUE,
    FAINT,
    GREY,
    HALF,
    MUTED,
    ORANGE,
    ROW,
    dot,
    drawing,
    heatmap,
    line,
    row_labels,
    text,
)

if TYPE_CHECKING:
    import pandas as pd

_TICKS = (0, 0.25, 0.5, 0.75, 1)


def interval_plot(figures: "pd.DataFrame", measure: str) -> str:
    """One measure from 0 to 1 with its interval, for each row."""
    shapes, left = row_labels([str(name) for name in figures.index], 0)
    length, height = HALF - left - 48, ROW * len(figures)
    for tick in _TICKS:
        x = left + tick * length
        shapes += [line(x, 0, x, height), text(x, height + 12, f"{tick:g}", "middle", MUTED)]
    columns = (figures[f"{measure}{suffix}"] for suffix in ("", "_low", "_high"))
    for number, (value, low, high) in enumerate(zip(*columns, strict=True)):
        y = ROW * (number + 0.5)
        if not math.isnan(low + high):
            shapes.append(line(left + low * length, y, left + high * length, y, "#9dbfe0", 4))
        if not math.isnan(value):
            shapes.append(dot(left + value * length, y, 5, BLUE))
        shapes.append(text(HALF, y, "n/a" if math.isnan(value) else f"{value:.2f}", "end", MUTED))
    return drawing(f"{measure} with its 95% interval", HALF, height + ROW, shapes)


def reliability_plot(bins: "pd.DataFrame") -> str:
    """Each bin's mean score against its share of expert positives. A dot's area grows with its pairs."""
    left, top, width, height = 58, 16, HALF - 78, 250
    shapes = []
    for tick in _TICKS:
        x, y = left + tick * width, top + (1 - tick) * height
        shapes += [line(x, top, x, top + height, FAINT), text(x, top + height + 22, f"{tick:g}", "middle", MUTED)]
        shapes += [line(left, y, left + width, y, FAINT), text(left - 14, y, f"{tick:g}", "end", MUTED)]
    shapes += [
        line(left, top + height, left + width, top, GREY),
        text(left + width / 2, top + height + 42, "mean score", "middle", MUTED),
        f'<g transform="rotate(-90)">{text(-top - height / 2, 7, "share of expert positives", "middle", MUTED)}</g>',
    ]
    for predicted, observed, pairs in zip(bins.predicted, bins.observed, bins.pairs, strict=True):
        radius = 3 + 9 * math.sqrt(pairs / bins.pairs.max())
        shapes.append(dot(left + predicted * width, top + (1 - observed) * height, radius, BLUE))
    return drawing("Calibration of the score", HALF, top + height + 54, shapes)


def changes_plot(by_target: "pd.DataFrame") -> str:
    """Changed pairs by target and kind of change. Targets and kinds with none are left out."""
    changed = by_target.loc[by_target.any(axis=1), by_target.any(axis=0)]
    if changed.empty:
        return drawing("Changed pairs", HALF, ROW, [text(0, ROW / 2, "No pair changed.", colour=MUTED)])
    rows = [(str(name), [int(count) for count in counts]) for name, counts in changed.iterrows()]
    columns = {str(kind).replace("_", " "): ORANGE for kind in changed.columns}
    width = max(HALF, 200 + 86 * len(columns))
    return heatmap("Changed pairs by target and kind of change", columns, rows, changed.to_numpy().max(), width)

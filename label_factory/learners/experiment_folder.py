"""An experiment on disk: its tables, its record and the confusion plot."""

from importlib.metadata import version
from pathlib import Path

import numpy as np
import pandas as pd
from pydantic_core import to_json

from label_factory.learners.comparing import Experiment
from label_factory.learners.folders import replacing_folder
from label_factory.learners.spreadsheets import write_table

EXPERIMENT_FORMAT = 1
RECORD = "experiment.json"
PLOT = "confusion.png"

_PANELS_A_ROW = 3
_MOST_NUMBERED = 30
_LONGEST_NAME = 34


def save_experiment(result: Experiment, folder: Path) -> None:
    tables = {name: getattr(result, name) for name in ("summary", "scores", "details", "by_category")}
    tables = {name: own.reset_index() for name, own in (tables | {"confusion": _stacked(result)}).items() if len(own)}
    with replacing_folder(folder, RECORD) as new:
        for name, table in (tables | {"pairs": result.pairs}).items():
            write_table(table, new / f"{name}.csv")
        plot_confusion(result.confusion, new / PLOT)
        record = {
            "format": EXPERIMENT_FORMAT,
            "made_by": f"label-factory {version('label-factory')}",
            "figure": result.figure,
            "summary": result.summary.to_dict("index"),
            "baseline": result.baseline,
            "anova": result.anova,
            **result.record,
            "files": sorted(path.name for path in new.iterdir()),
        }
        (new / RECORD).write_bytes(to_json(record, indent=1, inf_nan_mode="null"))


def _stacked(result: Experiment) -> pd.DataFrame:
    counts = pd.concat({name: table.stack() for name, table in result.confusion.items()})
    return counts.rename_axis(["arm", "row", "column"]).to_frame("count")


def plot_confusion(tables: dict[str, pd.DataFrame], path: Path) -> None:
    """A panel for each arm. A cell shows its count, and its shade is its share of its row."""
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    height, width = next(iter(tables.values())).shape
    across = min(len(tables), _PANELS_A_ROW if len(tables) != 4 else 2)
    down = -(-len(tables) // across)
    size = (2 + across * min(12, max(2.8, 0.3 * width)), down * (1.5 + min(12, max(2.2, 0.27 * height))))
    with rc_context({"text.parse_math": False, "font.size": 8}):  # a class's name is text, whatever it holds
        figure = Figure(size, layout="constrained")
        panels = figure.subplots(down, across, squeeze=False, sharey=True).ravel()
        for panel in panels[len(tables) :]:
            panel.set_visible(False)
        for at, (panel, (name, table)) in enumerate(zip(panels, tables.items(), strict=False)):
            counts = table.to_numpy()
            shares = counts / counts.sum(1, keepdims=True).clip(1e-9)
            panel.imshow(shares, cmap="Blues", vmin=0, vmax=1, aspect="auto")
            columns, rows = ([own[:_LONGEST_NAME] for own in axis] for axis in (table.columns, table.index))
            slanted = {"rotation": 40, "ha": "right"} if max(map(len, columns)) > 2 else {}
            panel.set_xticks(range(width), columns, **slanted)
            panel.set_yticks(range(height), rows)
            panel.set(title=name, xlabel=table.columns.name, ylabel=None if at % across else table.index.name)
            for row, column in np.argwhere(counts >= 0.5) if width <= _MOST_NUMBERED else ():
                ink = "white" if shares[row, column] > 0.55 else "black"
                panel.text(column, row, f"{counts[row, column]:.0f}", ha="center", va="center", color=ink, size=7)
        figure.suptitle("Test rows, summed over the splits. The shade is the share of the row.")
        figure.savefig(path, dpi=110)

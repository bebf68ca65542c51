"""Tables and plots of calibration, evaluation and changes for the Dagster UI. They hold no report's id or text."""

from typing import TYPE_CHECKING, Any

import dagster as dg

from label_factory.dagster_front.metadata import counted, markdown_table
from label_factory.experts.calibration import ANY_TARGET, SILENT, Calibration
from label_factory.report.evaluation_plots import changes_plot, interval_plot, reliability_plot
from label_factory.report.svg import BLUE, Bar, bar_chart, markdown_image

if TYPE_CHECKING:
    from label_factory.evaluation.summary import Changes, Evaluation

_MEASURES = ("precision", "recall", "f1", "auc")
_PLAIN = ("accuracy", "coverage", "calibration_error")


def _sentences(*lines: str) -> dg.MetadataValue:
    """As a table, which the UI shows in place and wraps. Plain text would run off the page."""
    return markdown_table([""], [[line] for line in lines])


def _plots(drawings: dict[str, str]) -> dict[str, Any]:
    return {f"plot: {name}": dg.MetadataValue.md(markdown_image(name, svg)) for name, svg in drawings.items()}


def calibration_metadata(fitted: Calibration | None) -> dict[str, Any]:
    if fitted is None or not fitted.targets:
        return {"rates": "no expert labels to calibrate on"}
    targets = {("all targets" if name == ANY_TARGET else name): rates for name, rates in sorted(fitted.targets.items())}
    rows = [
        (target, reading, rate.pairs, round(rate.positive, 1), round(rate.rate, 3))
        for target, rates in targets.items()
        for reading, rate in rates.items()
    ]
    silent = {name: rates[SILENT] for name, rates in targets.items() if SILENT in rates}
    bars = [Bar(name, [(own.rate, BLUE)], f"{own.rate:.2f} (n = {own.pairs:,})") for name, own in silent.items()]
    table = markdown_table(["target", "reading", "expert labels", "positive", "calibrated rate"], rows)
    return {"rates": table} | _plots({"calibrated rate of silence": bar_chart("Silence", bars)} if bars else {})


def evaluation_metadata(found: "Evaluation") -> dict[str, Any]:
    from label_factory.evaluation.measures import GRADED
    from label_factory.evaluation.tables import figure_cells, title

    targets, mean = found.by("target"), found.by("overall").iloc[0].dropna()
    # Numbers, so that Dagster plots them from release to release.
    headline = [name for name in ("auc", "f1", "calibration_error", "exact") if name in mean]
    numbers = {f"mean {title(name)}": round(float(mean[name]), 4) for name in headline}
    tables = {f"by {name}": figure_cells(found.by(name), name, _MEASURES, _PLAIN) for name in found.groupings[1:]}
    tables["grades"] = figure_cells(targets, "target", GRADED, ["coverage"])
    tables["silence is positive"] = figure_cells(found.silence, "target", ["rate"])
    drawings = {f"{title(name)} by target": interval_plot(targets, name) for name in ("auc", "f1") if name in mean}
    if len(found.reliability):
        drawings["calibration"] = reliability_plot(found.reliability)
    shown = {name: markdown_table(*cells) for name, cells in tables.items() if cells[1]}
    return {"basis": _sentences(found.basis, *found.notes)} | numbers | _plots(drawings) | shown


def changes_metadata(changes: "Changes") -> dict[str, Any]:
    from label_factory.evaluation.tables import change_cells, comparison_cells

    metadata: dict[str, Any] = {"parent": changes.before, "changed pairs": changes.total}
    if comparison := changes.comparison:
        metadata["conclusion"] = _sentences(comparison.basis, comparison.conclusion)
    if changes.causes:
        metadata["causes"] = markdown_table(["cause", "what differs"], changes.causes.items())
    if changes.total:
        metadata["by kind"] = markdown_table(*change_cells(changes.by_target()))
        metadata["by cause"] = counted("cause", changes.by_cause())
        metadata |= _plots({"changed pairs": changes_plot(changes.by_target())})
    if comparison:
        metadata["paired test"] = markdown_table(*comparison_cells(comparison))
    return metadata

"""The parts of the page that need expert labels or a parent release."""

import math
from typing import TYPE_CHECKING, Any

from label_factory.auditing.wording import spaced
from label_factory.report.evaluation_plots import changes_plot, interval_plot, reliability_plot
from label_factory.report.markup import bullets, columns, figure, note, section, table
from label_factory.workspace.releases import Release

if TYPE_CHECKING:
    import pandas as pd

    from label_factory.evaluation.summary import Changes, Evaluation

_MEASURES = {"auc": "AUC", "f1": "F1", "precision": "precision", "recall": "recall"}
_ORDINAL_MEASURES = {"exact": "exact grade", "within_one": "within one", "mean_error": "mean error"}
_TRANSITIONS_SHOWN = 10


def by_display_name(release: Release, rows: "pd.DataFrame") -> "pd.DataFrame":
    return rows.rename(index={name: target["name"] for name, target in release.manifest.pack.targets.items()})


def _with_interval(row: Any, measure: str) -> str | None:
    value, low, high = (row[f"{measure}{suffix}"] for suffix in ("", "_low", "_high"))
    if math.isnan(value):
        return None
    return f"{value:.2f}" if math.isnan(low + high) else f"{value:.2f} ({low:.2f}–{high:.2f})"


def _figures(what: str, rows: "pd.DataFrame", measures: dict[str, str]) -> str:
    """Rows for which none of the measures is defined are left out."""
    cells = [
        [spaced(str(name)), int(row.pairs), *(_with_interval(row, measure) for measure in measures)]
        for name, row in rows.dropna(subset=list(measures), how="all").iterrows()
    ]
    return table([what, "pairs", *measures.values()], cells)


def evaluation_section(release: Release, evaluation: "Evaluation | None") -> str:
    title = "Evaluation and calibration"
    if evaluation is None:
        lead = (
            "This release has no expert labels outside the holdout, so its accuracy is not measured. "
            "Run with --gold FILE, or make some with label-factory review --sample N --blind."
        )
        return section(title, lead, wide=True)
    targets = by_display_name(release, evaluation.by("target"))
    plots = [
        figure(interval_plot(targets, measure), f"{_MEASURES[measure]} by target")
        for measure in ("auc", "f1")
        if targets[measure].notna().any()
    ]
    body = [
        _figures("overall", evaluation.by("overall"), _MEASURES),
        _figures("graded target", targets, _ORDINAL_MEASURES),
    ]
    if len(evaluation.reliability):
        caption = "Calibration: scores on the line mean what they say; larger dots hold more pairs"
        plots.append(figure(reliability_plot(evaluation.reliability), caption))
    if len(silence := by_display_name(release, evaluation.silence)):
        plots.append(figure(interval_plot(silence, "rate"), "How often experts call a silent pair positive"))
    plots += [
        _figures("tier", evaluation.by("tier"), {"precision": "precision", "accuracy": "accuracy"}),
        _figures("language", evaluation.by("language"), {"auc": "AUC", "f1": "F1"}),
    ]
    lead = f"{evaluation.basis} Intervals are 95%. No holdout label is used."
    return section(title, lead, bullets(evaluation.notes), *body, columns(*plots), wide=True)


def changes_section(release: Release, changes: "Changes | None") -> str:
    parent = release.manifest.parent
    if changes is None:
        lead = (
            f"Release {parent} could not be read." if parent else "This is the pack's first release in its workspace."
        )
        return section("Changes", lead, wide=True)
    title = f"Changes since {changes.before}"
    causes = bullets(f"{spaced(cause).capitalize()}: {what}" for cause, what in changes.causes.items())
    if not changes.total:
        return section(title, "No label changed.", causes, wide=True)
    moves = changes.counts[changes.counts.kind == "state"].groupby(["before", "after"]).pairs.sum()
    rows = [
        (spaced(before), spaced(after), int(n)) for (before, after), n in moves.nlargest(_TRANSITIONS_SHOWN).items()
    ]
    transitions = table(["state before", "state now", "pairs"], rows, words=2) or note("No state changed.")
    lead = f"Changed pairs: {changes.total:,}. label-factory diff {changes.before} {changes.after} lists them."
    plot = figure(changes_plot(by_display_name(release, changes.by_target())))
    verdict = note(f"{changes.comparison.basis} {changes.comparison.conclusion}") if changes.comparison else ""
    return section(title, lead, causes, f'<div class="beside">{plot}<div>{transitions}</div></div>', verdict, wide=True)

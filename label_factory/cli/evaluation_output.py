"""What `evaluate` and `diff` print."""

import json
import shlex
import sys
from collections.abc import Sequence
from typing import Any

import pandas as pd

from label_factory.cli.summary import workspace_flag
from label_factory.cli.terminal import console, printable, table
from label_factory.evaluation.changed_pairs import SHOWN
from label_factory.evaluation.diffing import Changes
from label_factory.evaluation.figures import Evaluation
from label_factory.evaluation.measures import GRADED
from label_factory.evaluation.paired import SAME, Comparison
from label_factory.evaluation.tables import Cells, change_cells, comparison_cells, figure_cells, title
from label_factory.export.cells import text_cell

_MEASURES = ("precision", "recall", "f1", "auc")
_SECOND_MEASURES = ("accuracy", "coverage", "calibration_error")
# Within a tier or a source, the question is how often it is right when it speaks.
_TRUST = (("precision", "accuracy"), ("recall", "f1", "auc", "coverage", "calibration_error"))


def _say(text: str, style: str | None = None) -> None:
    console().print(printable(text), style=style)


def _show(heading: str, cells: Cells) -> None:
    if cells[1]:
        _say(f"\n{heading}", "bold")
        console().print(table(*cells))


def _records(frame: pd.DataFrame) -> list[dict[str, Any]]:
    return json.loads(frame.to_json(orient="records"))


def _comparison_json(comparison: Comparison | None) -> dict[str, Any] | None:
    if comparison is None:
        return None
    rows = pd.concat([comparison.table, comparison.mean]).reset_index(names="target")
    return {"basis": comparison.basis, "conclusion": comparison.conclusion, "targets": _records(rows)}


def _print_comparison(comparison: Comparison) -> None:
    if (comparison.table.verdict != SAME).any():
        _show(f"Paired test, {comparison.before} → {comparison.after}", comparison_cells(comparison))
    _say(f"\n{comparison.basis}")
    _say(comparison.conclusion, "bold")


def print_evaluation(found: Evaluation, groupings: Sequence[str], misses: int, form: str, workspace: str) -> None:
    figures = {name: found.by(name) for name in groupings}
    if form == "json":
        document = {"subject": found.subject, "on": found.on, "basis": found.basis, "notes": found.notes}
        tables = figures | {"silence": found.silence}
        lists = {name: _records(own.reset_index()) for name, own in tables.items()}
        lists |= {"reliability": _records(found.reliability), "misses": _records(found.misses(misses))}
        print(json.dumps(document | lists | {"comparison": _comparison_json(found.comparison)}, indent=1))
    elif form == "csv":
        rows = pd.concat(figures, names=["by", "name"]).rename(index=text_cell).round(4)
        rows.dropna(axis=1, how="all").to_csv(sys.stdout, lineterminator="\n")
        print(printable("\n".join([found.basis, *found.notes])), file=sys.stderr)
    else:
        _say(found.subject, "bold")
        _say(f"{found.basis} Intervals are 95%.")
        _print_figures(figures)
        if "target" in figures:
            _show("How often silence is positive", figure_cells(found.silence, "target", ["rate"]))
        _print_misses(found, misses, workspace)
        if found.comparison:
            _print_comparison(found.comparison)
        if found.notes:
            _say("\n" + "\n".join(found.notes))


def _print_figures(figures: dict[str, pd.DataFrame]) -> None:
    first = pd.concat([figures[name] for name in ("target", "overall") if name in figures])
    _show("Labels", figure_cells(first, "target", _MEASURES))
    _show("Accuracy, coverage and calibration", figure_cells(first[first.accuracy.notna()], "target", _SECOND_MEASURES))
    for name, own in {"target": first, **{k: v for k, v in figures.items() if k not in ("target", "overall")}}.items():
        if name != "target":
            measures, plain = (_MEASURES, _SECOND_MEASURES[1:]) if name == "language" else _TRUST
            _show(f"By {name}", figure_cells(own[own.accuracy.notna()], name, measures, plain))
        graded = own[own.exact.notna() | own.accuracy.isna()]
        header, rows = figure_cells(graded, name, [*GRADED, "coverage"])
        _show(f"Grades by {name}", (header[:2] + header[3:], [row[:2] + row[3:] for row in rows]))


def _print_misses(found: Evaluation, count: int, workspace: str) -> None:
    misses = found.misses(count)
    rows: list[list[object]] = []
    for miss in misses.itertuples():
        graded = pd.notna(miss.expert_value)
        said = f"grade {miss.value:g}" if graded else "below threshold" if miss.below_threshold else title(miss.state)
        expert = f"grade {miss.expert_value:g}" if graded else "positive" if miss.label else "negative"
        rows.append([miss.report_id, miss.target, expert, said, title(miss.tier), f"{miss.score:.2f}"])
    _show("Worst misses, in the calibration studies", (["report", "target", "expert", "label", "tier", "score"], rows))
    if rows:
        pair = shlex.join([misses.report_id[0], misses.target[0], "--release", found.release.name])
        console().print(printable(f"\nlabel-factory explain {pair}{workspace_flag(workspace)}"), soft_wrap=True)


def _change(pair: pd.Series) -> str:
    def cell(value: object) -> str:
        return "none" if pd.isna(value) else str(value)

    values = {name: (cell(pair[f"{name}_before"]), cell(pair[f"{name}_after"])) for name in SHOWN}
    if pair.kind in ("added", "removed"):
        return f"{pair.kind}: {values['state'][pair.kind == 'added']}"
    moves = (
        f"{'grade' if name == 'value' else title(name)} {was} → {now}"
        for name, (was, now) in values.items()
        if was != now
    )
    return next(moves, "provenance").removeprefix("state ")


def print_changes(changes: Changes, listed: pd.DataFrame, form: str, written: str | None) -> None:
    if form == "json":
        document = {"before": changes.before, "after": changes.after, "total": changes.total, "causes": changes.causes}
        lists = {"counts": _records(changes.counts), "pairs": _records(listed)}
        print(json.dumps(document | lists | {"comparison": _comparison_json(changes.comparison)}, indent=1))
        return
    total = changes.total
    count = f"{total:,} pair{'s' * (total != 1)}" if total else "no label"
    _say(f"{changes.before} → {changes.after}: {count} changed", "bold")
    for cause, what in changes.causes.items():
        _say(f"Cause, {cause}: {what}" if total else f"{cause.capitalize()}: {what}")
    if total:
        _show("Changed pairs by kind", change_cells(changes.by_target()))
        _show("By cause", (["cause", "pairs"], [list(each) for each in changes.by_cause().items()]))
        moves = changes.counts[changes.counts.kind == "state"].groupby(["before", "after"]).pairs.sum()
        rows: list[list[object]] = [[*states, int(n)] for states, n in moves.sort_values(ascending=False).items()]
        _show("Changes of state", (["before", "after", "pairs"], rows))
        rows = [[pair.report_id, pair.target, _change(pair), pair.cause] for _, pair in listed.iterrows()]
        _show(f"The first {len(rows):,}", (["report", "target", "change", "cause"], rows))
    if changes.comparison:
        _print_comparison(changes.comparison)
    elif total:
        _say("\nNo expert labels cover both releases, so nothing says which is better. `run --gold FILE` adds some.")
    if written:
        _say(f"\nWrote the changed pairs to {written}")

"""Trained models and experiments in a terminal."""

from collections.abc import Mapping
from typing import Any

import pandas as pd
from rich.console import Console

from label_factory.cli.terminal import console, printable, table
from label_factory.learners.comparing import Experiment
from label_factory.learners.model_folder import Model

_NAMES = {"auc": "AUC", "f1": "F1", "mae": "MAE", "rmse": "RMSE", "macro_auc": "macro AUC", "macro_f1": "macro F1"}
_COUNTS = ("rows", "positives")
_DETAIL = {"accuracy": "f1", "macro_auc": "auc", "mae": "mae"}
_BASELINE = {"category": "commonest class", "number": "the mean", "labels": "the mean"}


def _number(value: float | None, name: str = "") -> str:
    return "" if value is None or pd.isna(value) else f"{value:,.0f}" if name in _COUNTS else f"{value:,.3f}"


def _p(value: float) -> str:
    return "<0.001" if value < 0.001 else _number(value)


def _print(out: Console, first: str, rows: Mapping[Any, Mapping[str, Any]], title: str | None = None) -> None:
    if rows:
        names = list(next(iter(rows.values())))
        cells = [[key, *(_number(own.get(name), name) for name in names)] for key, own in rows.items()]
        out.print()
        out.print(table([first, *(_NAMES.get(name, name) for name in names)], cells, title))


def _say(out: Console, line: str) -> None:
    out.print(printable(line), soft_wrap=True)


def _sizes(rows: Mapping[str, int]) -> str:
    return ", ".join(f"{count:,} {name}" for name, count in rows.items())


def print_model(model: Model) -> None:
    out, card = console(), model.card
    _say(out, f"Rows: {_sizes(card.data.rows)}. Judged on the test part, by {card.data.judge}.")
    _print(out, "class" if card.task.classes else "target", card.details)
    _print(out, "category", card.by_category)
    rows = {str(card.settings.model): card.figures}
    if card.settings.model == "ensemble":
        rows |= {f"  {name}, share {own.share:.2f}": own.figures for name, own in card.members.items()}
    _print(out, "model", rows | {f"always {_BASELINE[card.task.kind]}": card.baseline})
    out.print()
    for name, own in card.members.items():
        searched = [key for key, values in getattr(card.settings, name) if isinstance(values, list) and values[1:]]
        chosen = [f"{key} {own.chosen[key]}" for key in (*searched, "best_epoch") if key in own.chosen]
        if chosen:
            _say(out, f"Chosen for {name}: {', '.join(chosen)}.")
        if adaptation := own.measured.get("adaptation"):
            losses = "{loss_before:.3f} before, {loss_after:.3f} after".format(**adaptation)
            _say(out, f"Adaptation: masked-token loss on the validation part {losses}.")
            if not adaptation["pretrained_head"]:
                _say(out, "The encoder came without a head for masked tokens, so some of that is a new head's gain.")
    _say(out, f"Saved in {model.folder}. It holds words of your texts, so only you can read it.")


def print_experiment(result: Experiment) -> None:
    out, record, figure = console(), result.record, _NAMES.get(result.figure, result.figure)
    _say(out, f"{record['splits']} splits of {_sizes(record['rows'])} rows. Judged by {record['judge']}.")
    arms, detail = list(result.summary.index), _DETAIL[result.figure]
    broken_down = "mae" if "mae" in result.by_category else result.figure
    for frame, name in ((result.details, detail), (result.by_category, broken_down)):
        if len(frame):
            wide = pd.concat({"rows": frame.rows[arms[0]], **{arm: frame[name][arm] for arm in arms}}, axis=1)
            _print(out, wide.index.name, wide.to_dict("index"), f"Mean {_NAMES.get(name, name)}")

    names = list(result.baseline)
    rows = [
        [arm, *(f"{_number(own[name])} ± {_number(own[f'{name}_sd'])}" for name in names)]
        for arm, own in result.summary.iterrows()
    ]
    rows.append([f"always {_BASELINE[record['task']['kind']]}", *map(_number, result.baseline.values())])
    out.print()
    out.print(table(["arm", *(_NAMES.get(name, name) for name in names)], rows, "Mean ± standard deviation"))
    if len(result.pairs):
        pairs = [
            [f"{first} − {second}", f"{difference:+.3f}", f"{low:+.3f} to {high:+.3f}", *map(_p, tests)]
            for first, second, difference, low, high, *tests in result.pairs.itertuples(index=False)
        ]
        out.print()
        out.print(table(["pair", "difference", "95% interval", "p", "corrected p"], pairs, f"Paired tests of {figure}"))
        out.print()
        _say(out, "The splits share rows, so the plain p is too small. Go by the interval and the corrected p.")
    if pd.notna((anova := result.anova).get("F")):
        test = f"F({anova['df_arms']}, {anova['df_error']}) = {anova['F']:,.2f}, p {_p(anova['p'])}"
        _say(out, f"Repeated-measures ANOVA: {test}.")

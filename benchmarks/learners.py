"""The learners on real text: python -m benchmarks.learners COMMAND ...

    categories TABLE COLUMN [--test TABLE]  `bow` and `ensemble` with default settings, on rows that they never saw
    number REPORTS GOLD                     every model predicts how many of a report's labels are positive
    adaptation REPORTS GOLD                 a transformer with and without adaptation: does a report have a finding?
    labels REPORTS GOLD                     `rules` against `standard`, silence masked and soft, judged on GOLD

REPORTS has `report_id` and `text`. GOLD has `report_id` and a 0/1 column for each finding.
"""

import argparse
import hashlib
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.stats import binomtest

import label_factory
from label_factory.cli.learner_tables import print_experiment
from label_factory.intake.tables import read_table

SMALL_ENCODER = "google/bert_uncased_L-2_H-128_A-2"
# An encoder of two layers needs larger steps than the defaults, which suit one of twelve.
SMALL = {"transformer.encoder": SMALL_ENCODER, "transformer.learning_rate": 3e-4, "adaptation.learning_rate": 3e-4}
NO_SEARCH = {"bow.c": 1, "bow.lead": 0}


@contextmanager
def timed(what: str) -> Iterator[None]:
    wall, cpu = time.perf_counter(), time.process_time()
    yield
    print(f"{what}: {time.perf_counter() - wall:.0f} s, {time.process_time() - cpu:.0f} s of CPU", flush=True)


def frame(path: Path) -> pd.DataFrame:
    return read_table(path).to_pandas()


def set_aside(table: pd.DataFrame, share: float) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The rest, and a share of the rows, by the hash of their ids."""
    table = table.sort_values(
        "report_id", key=lambda ids: ids.map(lambda own: hashlib.sha256(own.encode()).hexdigest())
    )
    return table[int(share * len(table)) :], table[: int(share * len(table))]


def with_counts(options: argparse.Namespace) -> pd.DataFrame:
    counts = frame(options.gold).set_index("report_id").astype(float).sum(axis=1)
    return frame(options.reports).join(counts.rename("findings_count"), on="report_id")


def categories(options: argparse.Namespace) -> None:
    table = frame(options.table)
    seen, unseen = (table, frame(options.test)) if options.test else set_aside(table, 0.2)
    truth, right = unseen[options.column].to_numpy(), {}
    for name in ("bow", "ensemble"):
        with timed(f"Training {name} on {len(seen):,} rows"):
            model = label_factory.train(seen, options.column, model=name)
        right[name] = label_factory.predict(model, unseen)[options.column].to_numpy() == truth
    for name, scores in model.vote.each(unseen.text.to_numpy(object)).items():
        member = np.array(model.card.task.classes)[scores.argmax(1)] == truth
        right[f"its {name}, share {model.vote.shares[name]:.2f}"] = member
    for name, hits in right.items():
        low, high = binomtest(int(hits.sum()), len(hits)).proportion_ci()
        print(f"{name:<24} accuracy {hits.mean():.3f} ({low:.3f} to {high:.3f}) on {len(hits):,} unseen rows")


def number(options: argparse.Namespace) -> None:
    """An ensemble of all four gives each member's figures too."""
    settings = SMALL | {"ensemble.members": "bow,cnn,gru,transformer", "test_share": 0.2, "refit": False}
    with timed("Training"):
        card = label_factory.train(with_counts(options), "findings_count", model="ensemble", settings=settings).card
    found = {name: own.figures for name, own in card.members.items()} | {"ensemble": card.figures}
    print(f"On {card.data.rows['test']:,} unseen reports:")
    print(pd.DataFrame(found | {"the mean": card.baseline}).T.round(3))


def adaptation(options: argparse.Namespace) -> None:
    table = with_counts(options)
    table["any_finding"] = table.findings_count > 0
    with tempfile.TemporaryDirectory() as folder, timed("The experiment"):
        recipes = [Path(folder) / "plain.yaml", Path(folder) / "adapted.yaml"]
        for path, enabled in zip(recipes, ("false", "true"), strict=True):
            path.write_text(f"model: transformer\ntest_share: 0.2\nadaptation: {{enabled: {enabled}}}\n")
        result = label_factory.experiment(table, "any_finding", recipe=recipes, settings=SMALL, splits=options.splits)
    print_experiment(result)
    losses = pd.DataFrame(own["adaptation"] for own in result.record["arms"]["adapted"]["measured"])
    print("Masked-token loss on the validation part:", losses[["loss_before", "loss_after"]].mean().round(3).to_dict())


def labels(options: argparse.Namespace) -> None:
    """The releases get manual labels for the holdout alone: any others would teach in place of the policy's."""
    with tempfile.TemporaryDirectory() as name:
        gold, workspace = Path(name) / "gold.csv", options.workspace or Path(name) / "workspace"
        set_aside(frame(options.gold), 0.3)[1].assign(split="holdout").to_csv(gold, index=False)
        policies = ["rules", "standard"]
        for policy in policies:
            if not (workspace / "releases" / policy).exists():
                given = {"policy": policy, "name": policy, "gold": gold, "workspace": workspace, "workers": 1}
                label_factory.run(options.reports, options.pack, **given)
        with timed("The experiment"):
            given = {"splits": options.splits, "workspace": workspace, "out": options.out, "settings": NO_SEARCH}
            result = label_factory.experiment(policies, silence=["mask", "soft"], **given)
    print_experiment(result)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(required=True)
    for run in (categories, number, adaptation, labels):
        command = commands.add_parser(run.__name__)
        command.set_defaults(run=run)
        if run is categories:
            command.add_argument("table", type=Path)
            command.add_argument("column")
            command.add_argument("--test", type=Path, help="default: a fifth of TABLE")
        else:
            command.add_argument("reports", type=Path)
            command.add_argument("gold", type=Path)
        if run in (adaptation, labels):
            command.add_argument("--splits", type=int, default=7)
        if run is labels:
            command.add_argument("--pack", default="ct_rate")
            command.add_argument("--workspace", type=Path, help="keeps the releases for the next run")
            command.add_argument("--out", type=Path, help="a folder for the tables and the plot")
    options = parser.parse_args()
    options.run(options)


if __name__ == "__main__":
    main()

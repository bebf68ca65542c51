"""Accuracy of `knee_mri` on a folder of labelled reports: python -m benchmarks.knee FOLDER [--language de] [--errors]

The folder holds JSON Lines files with `report_id`, `language`, `text` and `readings`, or a `reports.jsonl` beside a
wide `readings.csv`. The language is withheld from the labeller.
"""

import argparse
from pathlib import Path

import pandas as pd
from sklearn.metrics import roc_auc_score

from label_factory import label_with_votes


def read_reports(folder: Path) -> pd.DataFrame:
    reports = pd.concat(pd.read_json(path, lines=True, dtype=False) for path in sorted(folder.glob("*.jsonl")))
    if "readings" not in reports:
        wide = pd.read_csv(folder / "readings.csv", index_col="report_id", dtype=str)
        reports["language"] = reports.report_id.map(wide.pop("language"))
        reports["readings"] = reports.report_id.map(wide.to_dict("index"))
    return reports.set_index("report_id", drop=False).rename_axis(None)


def judged(reports: pd.DataFrame, policy: str) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The labels with what was `expected` of each and whether it is `right`, and the votes."""
    labels, votes = label_with_votes(reports[["report_id", "text"]], pack="knee_mri", policy=policy)
    readings = reports.readings.to_dict()
    labels["expected"] = [readings[row.report_id].get(row.target, "not_mentioned") for row in labels.itertuples()]
    labels["said"] = labels.state.where(~labels.below_threshold, "mild")
    past = (labels.expected == "historical") & labels.state.isin(["absent", "not_mentioned"])
    labels["right"] = past | (labels.said == labels.expected)
    labels["written_in"] = labels.report_id.map(reports.language)
    return labels, votes


def print_errors(reports: pd.DataFrame, labels: pd.DataFrame, votes: pd.DataFrame) -> None:
    for report_id, wrong in labels[~labels.right].groupby("report_id"):
        text = reports.text[report_id]
        print(f"\n== {report_id}, read as {wrong.language.iloc[0]}\n{text}")
        for pair in wrong.itertuples():
            print(f"  -> {pair.target}: expected {pair.expected}, got {pair.said} ({pair.reason})")
            own = votes[(votes.report_id == report_id) & (votes.target == pair.target) & (votes.role == "rules")]
            for vote in own.itertuples():
                mention, outcome = (
                    text[vote.mention_start : vote.mention_end],
                    vote.state if vote.status == "voted" else vote.reason,
                )
                print(f"       {vote.rule_id} {outcome} {vote.section} [{mention}]")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--language", action="append")
    parser.add_argument("--policy", default="rules")
    parser.add_argument("--errors", action="store_true")
    options = parser.parse_args()
    for folder in options.folders:
        reports = read_reports(folder)
        reports = reports[reports.language.isin(options.language or reports.language)]
        labels, votes = judged(reports, options.policy)
        if options.errors:
            print_errors(reports, labels, votes)
        firm = labels[labels.expected != "uncertain"].assign(positive=lambda pairs: pairs.expected == "present")
        aucs = [
            roc_auc_score(own.positive, own.score) for _, own in firm.groupby("target") if own.positive.nunique() > 1
        ]
        by_language = " ".join(
            f"{code} {share:.3f}" for code, share in labels.groupby("written_in").right.mean().items()
        )
        print(
            f"{folder.name}: accuracy {labels.right.mean():.3f}, macro AUC {pd.Series(aucs).mean():.3f}; {by_language}"
        )


if __name__ == "__main__":
    main()

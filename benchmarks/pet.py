"""Accuracy of `pet_lymphoma` on labelled reports: python -m benchmarks.pet FILE.jsonl [--policy offline] [--errors]

Each line has `report_id`, `text`, `deauville` (1-5 or null) and whether the score is `stated`.
"""

import argparse
from pathlib import Path

import pandas as pd

from label_factory import label_with_votes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--policy", default="rules")
    parser.add_argument("--errors", action="store_true")
    options = parser.parse_args()
    reports = pd.read_json(options.file, lines=True, dtype={"report_id": str})
    labels, votes = label_with_votes(reports[["report_id", "text"]], pack="pet_lymphoma", policy=options.policy)
    reports = reports.merge(labels[["report_id", "value", "weight"]], on="report_id")
    reports["right"] = reports.value.fillna(0) == reports.deauville.fillna(0)
    reports["kind"] = reports.stated.map({True: "stated", False: "implied"}).where(reports.deauville.notna(), "none")
    for report in reports[~reports.right & options.errors].itertuples():
        print(f"\n== {report.report_id}: expected {report.deauville}, got {report.value}\n{report.text}")
        for vote in votes[(votes.report_id == report.report_id) & (votes.role == "rules")].itertuples():
            outcome = vote.value if vote.status == "voted" else vote.reason
            print(f"  -> {vote.rule_id} {outcome} [{report.text[vote.mention_start : vote.mention_end]}]")
    for kind, own in [*reports.groupby("kind"), ("all", reports)]:
        print(f"{kind}: {own.right.sum()} of {len(own)} right, {(own.weight > 0).sum()} with weight")


if __name__ == "__main__":
    main()

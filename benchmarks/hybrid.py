"""SARLE's Hybrid form against the rules: python -m benchmarks.hybrid FOLDER --pack P [--sentences FILE.csv]

The folder holds `reports.jsonl` and a wide 0/1 `gold.csv`, which is used for scoring only.
"""

import argparse
import json
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
from sklearn.metrics import f1_score, precision_score, recall_score

from label_factory import run

KEY = ["report_id", "target"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--pack", required=True)
    parser.add_argument("--sentences", type=Path, help="default: learn from the rules' votes")
    options = parser.parse_args()
    primary = {"extractor": "hybrid"} | ({"sentences": str(options.sentences.resolve())} if options.sentences else {})
    with TemporaryDirectory() as scratch:
        policy = Path(scratch) / "hybrid.yaml"
        policy.write_text(json.dumps({"name": "hybrid", "extends": "rules", "primary": primary}))
        release = run(
            options.folder / "reports.jsonl", options.pack, policy=policy, workspace=Path(scratch) / "w", workers=1
        )
        labels, votes = (pd.read_parquet(release.path(name)) for name in ("labels", "votes"))
    gold = pd.read_csv(options.folder / "gold.csv", dtype={"report_id": str})
    pairs = gold.melt("report_id", var_name="target", value_name="gold").dropna().set_index(KEY)

    def among(rows: pd.DataFrame) -> pd.Series:
        return pd.Series(pairs.index.isin(pd.MultiIndex.from_frame(rows[KEY].astype(str))), pairs.index)

    # With no second opinion, a label keeps the rules' state whatever the primary says.
    rules = among(labels[labels.state == "present"])
    hybrid = among(votes[(votes.role == "primary") & (votes.state == "present")])
    for name, said in {"rules": rules, "hybrid": hybrid, "both agree": rules & hybrid}.items():
        by_target = [f1_score(own.gold, said[own.index], zero_division=0) for _, own in pairs.groupby("target")]
        print(
            f"{name}: macro F1 {sum(by_target) / len(by_target):.3f}, micro F1 {f1_score(pairs.gold, said):.3f}, "
            f"precision {precision_score(pairs.gold, said):.3f}, recall {recall_score(pairs.gold, said):.3f}"
        )
    state = labels.astype({"report_id": str, "target": str}).set_index(KEY).state.reindex(pairs.index)
    wrong = state[hybrid & (pairs.gold == 0)].value_counts().to_dict()
    print(f"the hybrid's false positives, by the rules' state: {wrong}")
    print(f"unresolved: {(labels.tier == 'unresolved').mean():.2%} of pairs")


if __name__ == "__main__":
    main()

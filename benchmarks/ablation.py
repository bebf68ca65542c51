"""What each stage adds: python -m benchmarks.ablation REPORTS GOLD.csv --pack P

GOLD.csv has `report_id` and a 0/1 column for each target. It is used for scoring alone. Intervals are 95%, from a
bootstrap over reports that is the same for every policy.
"""

import argparse
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.stats import rankdata

import label_factory

_DRAWS = 300


def figures(gold: np.ndarray, said: np.ndarray, score: np.ndarray, trained: np.ndarray) -> dict[str, float]:
    """Each array is reports by targets."""
    hits, either, positives = (gold & said).sum(0), gold.sum(0) + said.sum(0), gold.sum(0)
    with np.errstate(invalid="ignore"):
        ranks = (rankdata(score, axis=0) * gold).sum(0)
        auc = (ranks - positives * (positives + 1) / 2) / (positives * (len(gold) - positives))
        return {
            "macro F1": np.nanmean(2 * hits / either),
            "micro F1": 2 * hits.sum() / either.sum(),
            "macro AUC": np.nanmean(auc),
            "trainable true positives": (gold & said & trained).sum(),
        }


def by_tier(labels: pd.DataFrame) -> pd.DataFrame:
    """How often each tier's present and absent labels are right, beside their mean weight."""
    firm = labels[labels.state.isin(["present", "absent"])]
    firm = firm.assign(right=(firm.state == "present") == firm.gold)
    return firm.groupby(["state", "tier"]).agg(
        pairs=("right", "size"), right=("right", "mean"), weight=("weight", "mean")
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reports", type=Path)
    parser.add_argument("gold", type=Path)
    parser.add_argument("--pack", required=True)
    parser.add_argument("--policies", nargs="+", default=["rules", "offline", "standard"])
    parser.add_argument("--workspace", type=Path, help="keep the releases, and the models' answers for next time")
    options = parser.parse_args()
    gold = pd.read_csv(options.gold, index_col="report_id", converters={"report_id": str}).astype(bool)
    draws = np.random.default_rng(0).integers(len(gold), size=(_DRAWS, len(gold)))
    before = None
    with tempfile.TemporaryDirectory() as scratch:
        for policy in options.policies:
            release = label_factory.run(
                options.reports, options.pack, policy=policy, workspace=options.workspace or scratch
            )
            labels = pd.read_parquet(release.path("labels")).join(
                gold.stack().rename("gold"), on=["report_id", "target"], how="inner"
            )
            state, score, weight = (
                labels.pivot(index="report_id", columns="target", values=name).reindex_like(gold)
                for name in ("state", "score", "weight")
            )
            arrays = [each.to_numpy() for each in (gold, state == "present", score.fillna(0), weight > 0)]
            found, drawn = (
                pd.Series(figures(*arrays)),
                pd.DataFrame(figures(*(each[rows] for each in arrays)) for rows in draws),
            )
            table = found.to_frame(policy)
            if before is not None:
                table[["gain from", "to"]] = (drawn - before).quantile([0.025, 0.975]).T
            before = drawn
            print(f"\n{table.round(4)}\n{by_tier(labels).round(3)}")
            asked = [f"{role} {use.asked:,}" for role, use in release.manifest.sources.items() if role != "primary"]
            print(f"unresolved {(labels.tier == 'unresolved').mean():.2%}; asked: {', '.join(asked) or 'nobody'}")


if __name__ == "__main__":
    main()

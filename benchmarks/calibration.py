"""Whether calibration helps, over repeated draws of expert labels: python -m benchmarks.calibration REPORTS GOLD

GOLD is a wide CSV file with a label for every report and target. Each draw is a whole run in a new workspace, so the
policy's holdout takes its share of the drawn reports. Brier scores are taken on the reports that were not drawn.
"""

import argparse
import tempfile
from pathlib import Path

import pandas as pd

import label_factory

KEY = ["report_id", "target"]


def labels_of(options: argparse.Namespace, gold: pd.DataFrame | None) -> pd.DataFrame:
    with tempfile.TemporaryDirectory() as folder:
        file = None if gold is None else Path(folder, "gold.csv")
        if gold is not None:
            gold.to_csv(file, index=False)
        workspace = Path(folder, "workspace")
        release = label_factory.run(
            options.reports, options.pack, policy=options.policy, gold=file, workspace=workspace, workers=1
        )
        return pd.read_parquet(release.path("labels"), columns=[*KEY, "soft_target", "score"])


def briers(plain: pd.DataFrame, calibrated: pd.DataFrame, unseen: pd.DataFrame) -> dict[tuple[str, str], float]:
    """Both on the same pairs: for `soft_target`, those that have one before and after."""
    pairs = unseen.melt("report_id", var_name="target", value_name="label").merge(plain).merge(calibrated, on=KEY)
    figures = {}
    for name in ("soft_target", "score"):
        own = pairs.dropna(subset=["label", f"{name}_x", f"{name}_y"])
        for side, column in (("before", f"{name}_x"), ("after", f"{name}_y")):
            figures[name, side] = ((own[column] - own.label) ** 2).mean()
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reports", type=Path)
    parser.add_argument("gold", type=Path)
    parser.add_argument("--pack", default="ct_rate")
    parser.add_argument("--policy", default="offline")
    parser.add_argument("--sizes", type=int, nargs="+", default=[100, 20])
    parser.add_argument("--draws", type=int, default=20)
    options = parser.parse_args()
    gold, plain = pd.read_csv(options.gold, dtype={"report_id": str}), labels_of(options, None)
    print("| Expert reports | Brier of | Uncalibrated | Calibrated | Change ± s.e. | Draws improved | Worst |")
    print("| --- | --- | --- | --- | --- | --- | --- |")
    for size in options.sizes:
        drawn = (gold.sample(size, random_state=seed) for seed in range(options.draws))
        draws = pd.DataFrame([briers(plain, labels_of(options, own), gold.drop(own.index)) for own in drawn])
        for name in ("soft_target", "score"):
            before, after = draws[name, "before"], draws[name, "after"]
            change = after - before
            print(
                f"| {size} | `{name}` | {before.mean():.5f} | {after.mean():.5f} "
                f"| {change.mean():+.5f} ± {change.sem():.5f} | {(change < 0).sum()} of {len(change)} "
                f"| {change.max():+.5f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()

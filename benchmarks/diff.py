"""Time and memory of `diff` on large releases: python -m benchmarks.diff [--reports N]

`diff` reads no text, so the releases are made by writing a real one's labels again and again under new ids.
"""

import argparse
import multiprocessing
import resource
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

import label_factory
from label_factory.evaluation.diffing import Changes
from label_factory.samples import KNEE_SAMPLE
from label_factory.workspace.releases import Release

SHARD_REPORTS = 5_000
CHANGES = {"weights in 1% of shards": (0.01, 0), "every weight": (1, 0), "no shard has the same reports": (0, 1)}


def enlarged(release: Release, folder: Path, reports: int, reweighted_shards: float, shift: int = 0) -> Release:
    small, targets = pq.read_table(release.path("labels")), len(release.manifest.pack.targets)
    shards, random = reports // SHARD_REPORTS, np.random.default_rng(0)
    folder.mkdir()
    with pq.ParquetWriter(folder / "labels.parquet", small.schema) as writer:
        for shard in range(shards):
            drawn = random.integers(len(small) // targets, size=SHARD_REPORTS)
            rows = small.take((drawn[:, None] * targets + np.arange(targets)).ravel())
            ids = pa.array(
                [f"1.2.826.0.1.3680043.8.498.{shard * SHARD_REPORTS + shift + n}" for n in range(SHARD_REPORTS)]
            )
            changed = {"report_id": ids.take(np.arange(len(rows)) // targets)}
            changed["weight"] = rows["weight"].to_numpy() + 0.01 * (shard < reweighted_shards * shards)
            writer.write_table(
                pa.table({name: changed.get(name, rows[name]) for name in rows.column_names}, small.schema)
            )
    return replace(release, folder=folder)


def measured(before: Release, after: Release) -> str:
    started = time.process_time()
    total = Changes(before, after, None).total
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e3
    return f"| {total:,} | {time.process_time() - started:.1f} | {peak:,.0f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reports", type=int, default=1_000_000)
    reports = parser.parse_args().reports
    print("| Change | Changed pairs | CPU seconds | Peak MB |\n| --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        release = label_factory.run(KNEE_SAMPLE, "knee_mri", policy="rules", workspace=Path(folder, "w"), workers=1)
        before = enlarged(release, Path(folder, "before"), reports, 0)
        for name, (share, shift) in CHANGES.items():
            after = enlarged(release, Path(folder, name), reports, share, shift)
            with ProcessPoolExecutor(1, multiprocessing.get_context("forkserver")) as pool:
                print(f"| {name}", pool.submit(measured, before, after).result(), flush=True)


if __name__ == "__main__":
    main()

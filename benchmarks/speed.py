"""Every pack and policy through every front, on one core and with cold caches, beside stock medspaCy.

`label` is label() in memory, `python` is label_factory.run(), `dagster` materializes the assets, and `cli` is the whole
command with its start-up. The other three exclude start-up.
"""

import argparse
import tempfile
from functools import partial
from itertools import product
from pathlib import Path

from benchmarks.corpus import distinct_share, generate, write
from benchmarks.timing import BASELINE_REPORTS, FRONTS, Timing, baseline_rate, factory, isolated, texts_of
from labeling_functions.catalog import shipped_packs

_FIRST = ("chest_xray", "chest_ct", "knee_mri")


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--file", type=Path, help="time this file instead of generated reports")
    parser.add_argument("--packs", nargs="+", default=list(dict.fromkeys([*_FIRST, *shipped_packs()])))
    parser.add_argument("--policies", nargs="+", default=["rules", "offline", "standard"])
    parser.add_argument("--fronts", nargs="+", default=FRONTS, choices=FRONTS)
    parser.add_argument("--sizes", nargs="+", type=int, default=[1, 1_000, 100_000])
    parser.add_argument("--max-seconds", type=float, default=120, help="skip a case that would take longer; 0 runs all")
    return parser.parse_args()


def row(policy: str, front: str, count: int, timing: Timing, baseline: float) -> str:
    rate = count / timing.seconds
    unresolved = "" if timing.unresolved is None else f"{timing.unresolved:.2%}"
    stages = " ".join(f"{name} {seconds:.2f}" for name, seconds in timing.stages.items())
    figures = f"{timing.seconds:9.3f} {rate:10,.0f} {rate / baseline:10.1f} {timing.megabytes:7,.0f} {unresolved:>10}"
    return f"{policy:9}{front:8}{figures}  {stages}"


def time_file(file: Path, pack: str, options: argparse.Namespace, rates: dict[str, float]) -> None:
    """`rates` holds each policy's rate on the size before, from which a case's time is foreseen."""
    with tempfile.TemporaryDirectory() as scratch:
        texts = texts_of(file, Path(scratch))
    alike = texts if options.file or len(texts) > 1 else [each["text"] for each in generate(pack, BASELINE_REPORTS)]
    baseline, count = baseline_rate(alike, pack), len(texts)
    print(f"\n{pack}: {count:,} reports, {distinct_share(texts):.0%} of sentences distinct")
    print(f"Stock medspaCy reads {baseline:,.1f} a second.")
    print(f"{'policy':9}{'front':8}  seconds  reports/s x medspaCy peak MB unresolved  seconds by stage")
    for policy, front in product(options.policies, options.fronts):
        if 0 < options.max_seconds < (foreseen := count / rates.get(policy, float("inf"))):
            print(f"{policy:9}{front:8}skipped: about {foreseen / 60:.0f} min (--max-seconds 0 runs it)")
            continue
        with tempfile.TemporaryDirectory() as scratch:
            timing = isolated(partial(factory, front, file, pack, policy, Path(scratch)), cores=1)
        if count > 1:
            rates[policy] = max(rates.get(policy, 0), count / timing.seconds)
        print(row(policy, front, count, timing, baseline), flush=True)


def main() -> None:
    options = arguments()
    for pack in options.packs:
        rates: dict[str, float] = {}
        for size in [0] if options.file else sorted(options.sizes):
            with tempfile.TemporaryDirectory() as folder:
                time_file(
                    options.file or write(generate(pack, size), Path(folder) / "reports.jsonl"), pack, options, rates
                )


if __name__ == "__main__":
    main()

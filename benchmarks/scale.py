"""Workers, memory, increments and small jobs, on generated X-ray reports: python -m benchmarks.scale [CASE ...]"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from itertools import chain
from pathlib import Path

import label_factory
from benchmarks.corpus import distinct_share, generate, write
from benchmarks.timing import Timing, factory, isolated

PACK = "chest_xray"


def timed(file: Path, policy: str, cores: int, workspace: Path | None = None, front: str = "python") -> Timing:
    with tempfile.TemporaryDirectory() as scratch:
        return isolated(partial(factory, front, file, PACK, policy, Path(scratch), cores, workspace), cores)


def corpus(folder: Path, count: int) -> Path:
    print(
        f"{count:,} reports, {distinct_share(each['text'] for each in generate(PACK, count)):.0%} of sentences distinct"
    )
    return write(generate(PACK, count), folder / f"{count}.jsonl")


def workers(folder: Path, count: int) -> None:
    file = corpus(folder, count)
    one, two = (timed(file, "rules", cores).seconds for cores in (1, 2))
    print(f"One worker {one:.1f} s, two {two:.1f} s: {one / two:.2f} times")


def memory(folder: Path, count: int) -> None:
    small, large = (timed(corpus(folder, size), "rules", 2) for size in (count, 10 * count))
    print(
        f"{small.seconds:.0f} s in {small.megabytes:,.0f} MB, then {large.seconds:.0f} s in {large.megabytes:,.0f} MB"
    )
    print(f"Time for each report: {large.seconds / small.seconds / 10:.2f} times")


def increment(folder: Path, count: int) -> None:
    first = timed(corpus(folder, count), "standard", 2, folder / "workspace")
    more = write(chain(generate(PACK, count), generate(PACK, count // 100, seed=1)), folder / "more.jsonl")
    second = timed(more, "standard", 2, folder / "workspace")
    print(f"First run {first.seconds:.1f} s, with 1% more {second.seconds:.1f} s: {second.seconds / first.seconds:.1%}")
    print("Seconds by stage:", *(f"{name} {seconds:.1f}" for name, seconds in second.stages.items()))


def median_seconds(work: Callable[[], object], repeats: int) -> float:
    def once() -> float:
        started = time.perf_counter()
        work()
        return time.perf_counter() - started

    return statistics.median(once() for _ in range(repeats))


def warm_label(policy: str) -> Timing:
    texts = (each["text"] for each in generate(PACK, 200))
    return Timing(median_seconds(lambda: label_factory.label(next(texts), PACK, policy), 200))


def small_jobs(folder: Path, _: int) -> None:
    ask_help = partial(subprocess.run, [sys.executable, "-m", "label_factory", "--help"], capture_output=True)
    print(f"--help: {median_seconds(ask_help, 5):.2f} s")
    file = write(generate(PACK, 100), folder / "100.jsonl")
    print(
        f"run, 100 reports: {statistics.median(timed(file, 'rules', 2, front='cli').seconds for _ in range(3)):.1f} s"
    )
    for policy in ("rules", "offline", "standard"):
        print(f"label(), one new report, {policy}: {1000 * isolated(partial(warm_label, policy), 1).seconds:.1f} ms")


CASES = {case.__name__: case for case in (workers, memory, increment, small_jobs)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=list(CASES), metavar="CASE", help=", ".join(CASES))
    parser.add_argument("--reports", type=int, default=100_000, help="`memory` also runs ten times as many")
    options = parser.parse_args()
    for name in options.cases:
        print(f"\n{name}", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            CASES[name](Path(folder), options.reports)


if __name__ == "__main__":
    main()

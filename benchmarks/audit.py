"""Do `explain` and every named query answer in under 1.5 s, as whole commands, on a release of 200,000 reports?

    python -m benchmarks.audit [--workspace DIR] [--reports 200000] [--pack chest_xray] [--repeats 3]

A workspace that has a release is used as it is. Otherwise distinct generated reports are labelled there twice, under
`rules` and `offline`, so that `history` has something to follow. Without --workspace, nothing is kept.
"""

import argparse
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import label_factory
from benchmarks.corpus import generate, write
from label_factory.auditing.queries import QUERIES
from label_factory.export.pseudonyms import Pseudonyms
from label_factory.workspace.layout import Workspace
from label_factory.workspace.releases import Release, all_releases, open_release

LIMIT_SECONDS = 1.5
_BUSIEST_PAIR = """
    SELECT report_id, target FROM votes GROUP BY ALL ORDER BY count(*) DESC, report_id DESC, target LIMIT 1
"""


def distinct_reports(pack: str, count: int) -> Iterator[dict[str, str]]:
    seen: set[int] = set()
    for report in generate(pack, 20 * count):
        if (text := hash(report["text"])) not in seen:
            seen.add(text)
            yield report


def large_release(workspace: Path, pack: str = "chest_xray", count: int = 200_000) -> Release:
    """The workspace's newest release, which is made first if it has none."""
    if not all_releases(Workspace.create(workspace)):
        with tempfile.TemporaryDirectory() as scratch:
            file = write(islice(distinct_reports(pack, count), count), Path(scratch, "generated.jsonl"))
            for policy in ("rules", "offline"):
                label_factory.run(file, pack, policy=policy, workspace=workspace)
    return open_release(Workspace.open(workspace))


def commands(release: Release) -> dict[str, list[str]]:
    ((report_id, target),) = label_factory.audit(_BUSIEST_PAIR, release).itertuples(index=False)
    found = {
        "explain": ["explain", report_id, target],
        "explain --json": ["explain", report_id, target, "--json"],
        "explain, by pseudonym": ["explain", Pseudonyms(release.workspace).one(report_id, "R"), target],
    }
    for name, query in QUERIES.items():
        found[f"audit {name}"] = ["audit", name, *(["--report", report_id] if query.needs_report else [])]
    found["audit disagreements --target"] = ["audit", "disagreements", "--target", target]
    found["audit disagreements --with-text"] = ["audit", "disagreements", "--with-text"]
    found["audit SQL"] = ["audit", "SELECT target, tier, count(*), avg(weight) FROM labels GROUP BY ALL"]
    return found


def timed(arguments: list[str], repeats: int) -> tuple[float, float]:
    """The median seconds on the clock, and the mean on the CPU, from the interpreter's start to its exit."""

    def cpu() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    seconds, before = [], cpu()
    for _ in range(repeats):
        started = time.perf_counter()
        subprocess.run([sys.executable, "-m", "label_factory", *arguments], check=True, stdout=subprocess.DEVNULL)
        seconds.append(time.perf_counter() - started)
    return statistics.median(seconds), (cpu() - before) / repeats


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--workspace", type=Path)
    parser.add_argument("--reports", type=int, default=200_000)
    parser.add_argument("--pack", default="chest_xray")
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        release = large_release(options.workspace or Path(scratch), options.pack, options.reports)
        counts, slowest = release.manifest.counts, 0.0
        print(f"{counts.labelled:,} reports, {counts.pairs:,} pairs, pack {release.manifest.pack.name}")
        print(f"{'command':<34}{'seconds':>8}{'CPU':>7}")
        for name, arguments in commands(release).items():
            seconds, cpu = timed([*arguments, "--workspace", str(release.workspace.root)], options.repeats)
            print(f"{name:<34}{seconds:>8.2f}{cpu:>7.2f}{'  over' * (seconds >= LIMIT_SECONDS)}", flush=True)
            slowest = max(slowest, seconds)
    print(f"The slowest takes {slowest:.2f} s, against a limit of {LIMIT_SECONDS} s.")
    return int(slowest >= LIMIT_SECONDS)


if __name__ == "__main__":
    sys.exit(main())

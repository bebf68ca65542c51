"""Does the next review item appear in under 200 ms on a release of 200,000 reports?

    python -m benchmarks.review [--workspace DIR] [--reports 200000] [--pack chest_xray] [--items 60]

It starts `label-factory review`, and presses keys in headless Chromium. The page's own clock runs from the key to the
frame that shows the next pair, so saving the decision is included. A workspace that has a release is used as it is,
and the decisions go to a temporary copy of it.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import psutil
import pyarrow.parquet as pq
from playwright.sync_api import Page, sync_playwright

from benchmarks.audit import large_release
from label_factory.workspace.companions import REPORTS, companion
from label_factory.workspace.releases import Release

LIMIT_MS = 200
# A timer that is set during a frame runs once that frame has been painted.
_CLOCK = """() => {
    window.shown = new Promise((done) => document.addEventListener("keydown", (event) => {
        const observer = new MutationObserver(() => {
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => done(performance.now() - event.timeStamp)));
        });
        observer.observe(document.getElementById("report"), { childList: true });
    }, { once: true, capture: true }));
}"""


def copied(release: Release, folder: Path) -> Path:
    """Links for everything but the decisions, which are copied so that the workspace's own stay as they are."""

    def place(source: str, copy: str) -> None:
        (shutil.copy if Path(source).parent.name == "review" else os.symlink)(source, copy)

    skipped = shutil.ignore_patterns("cache", "dagster")
    return shutil.copytree(release.workspace.root, folder, copy_function=place, ignore=skipped)


@contextmanager
def serving(workspace: Path) -> Iterator[tuple[str, psutil.Process]]:
    command = [sys.executable, "-m", "label_factory", "review", "--workspace", str(workspace), "--reviewer", "bench"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            lines = process.stdout or ()
            address = next(found[0] for line in lines if (found := re.search(r"http://\S+", line)))
            yield address, psutil.Process(process.pid)
        finally:
            process.terminate()


def pressed(page: Page, key: str) -> float:
    page.locator("body[aria-busy=false]").wait_for()
    page.evaluate(_CLOCK)
    page.keyboard.press(key)
    return page.evaluate("window.shown")


def actions(page: Page, release: Release, count: int) -> Iterator[tuple[str, list[float]]]:
    yield "accept, and the next pair", [pressed(page, "Enter") for _ in range(count)]
    yield "skip", [pressed(page, "s") for _ in range(count)]
    yield "undo", [pressed(page, "z") for _ in range(count)]
    page.select_option("#filter-target", list(release.manifest.pack.targets)[-1])
    page.select_option("#filter-state", "not_mentioned")
    yield "correct, with two filters", [pressed(page, "a") for _ in range(count)]
    ids, times = pq.read_table(companion(release, REPORTS), columns=["report_id"])[0], []
    for at in np.random.default_rng(0).integers(len(ids), size=count):
        page.fill("#find", ids[at].as_py())
        times.append(pressed(page, "Enter"))
    yield "look up any report", times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--workspace", type=Path)
    parser.add_argument("--reports", type=int, default=200_000)
    parser.add_argument("--pack", default="chest_xray")
    parser.add_argument("--items", type=int, default=60)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        release = large_release(options.workspace or Path(scratch, "made"), options.pack, options.reports)
        page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"]).new_page()
        workspace, started, worst = copied(release, Path(scratch, "copy")), time.perf_counter(), 0.0
        with serving(workspace) as (address, server):
            print(f"{release.manifest.counts.pairs:,} pairs. Started in {time.perf_counter() - started:.1f} s.")
            page.goto(address)
            print(f"{'ms':28}{'median':>8}{'95%':>8}{'most':>8}{'server CPU':>12}")
            used = sum(server.cpu_times()[:2])
            for name, times in actions(page, release, options.items):
                before, used = used, sum(server.cpu_times()[:2])
                median, high, most = np.percentile(times, [50, 95, 100])
                print(f"{name:28}{median:8.0f}{high:8.0f}{most:8.0f}{1000 * (used - before) / len(times):12.0f}")
                worst = max(worst, high)
            print(f"Server memory: {server.memory_info().rss / 1e6:.0f} MB.")
    print(f"Slowest 95th percentile: {worst:.0f} ms, against a limit of {LIMIT_MS}.")
    return int(worst >= LIMIT_MS)


if __name__ == "__main__":
    sys.exit(main())

import csv
import itertools
import os
import re
import shutil
from typing import NamedTuple

import pytest

import label_factory
from label_factory.cli import main
from label_factory.samples import KNEE_SAMPLE


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys):
    """Runs a command in this process."""

    def call(*arguments):
        capsys.readouterr()
        status = main([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return call


@pytest.fixture
def write_csv(tmp_path):
    """Writes dictionaries, or an id-to-text mapping, to a new CSV file."""
    numbers = itertools.count()

    def write(rows):
        rows = [{"report_id": key, "text": text} for key, text in rows.items()] if isinstance(rows, dict) else rows
        path = tmp_path / f"table-{next(numbers)}.csv"
        with path.open("w", newline="", encoding="utf-8") as file:
            writer = csv.DictWriter(file, list(dict.fromkeys(key for row in rows for key in row)))
            writer.writeheader()
            writer.writerows(rows)
        return path

    return write


@pytest.fixture
def workspace(tmp_path):
    return tmp_path / "workspace"


@pytest.fixture
def publish(workspace):
    """Publishes a release in the test's workspace, with the knee pack and the rules unless told otherwise."""

    def run(reports, **options):
        return label_factory.run(
            reports, **{"pack": "knee_mri", "policy": "rules", "workspace": workspace, "workers": 1} | options
        )

    return run


@pytest.fixture(scope="session")
def sample_release(tmp_path_factory):
    """The bundled sample with its label columns, under `offline`. Tests must not change its workspace."""
    workspace = tmp_path_factory.mktemp("sample") / "workspace"
    return label_factory.run(
        KNEE_SAMPLE, "knee_mri", policy="offline", gold=KNEE_SAMPLE, workspace=workspace, workers=1
    )


@pytest.fixture(scope="session")
def needs():
    """The path of a program. Without it a test is skipped, except in CI, which installs everything."""

    def find(*names):
        path = next(filter(None, map(shutil.which, names)), None)
        if path is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")
        return path

    return find


@pytest.fixture(scope="module")
def browser(needs):
    from playwright.sync_api import sync_playwright

    path = needs("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-quic", "--disable-gpu"])


@pytest.fixture
def page(browser):
    """A page in headless Chromium that can reach loopback only."""
    context = browser.new_context(viewport={"width": 1400, "height": 900})
    context.route(re.compile(r"^https?://(?!127\.0\.0\.1[:/]|localhost[:/])"), lambda route: route.abort())
    context.set_default_timeout(90_000)
    yield context.new_page()
    context.close()

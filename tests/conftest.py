import csv
import itertools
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
        return label_factory.run(reports, **{"pack": "knee_mri", "policy": "rules", "workspace": workspace, "workers": 1} | options)

    return run


@pytest.fixture(scope="session")
def sample_release(tmp_path_factory):
    """The bundled sample with its label columns, under `offline`. Tests must not change its workspace."""
    workspace = tmp_path_factory.mktemp("sample") / "workspace"
    return label_factory.run(KNEE_SAMPLE, "knee_mri", policy="offline", gold=KNEE_SAMPLE, workspace=workspace, workers=1)

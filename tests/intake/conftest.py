import itertools

import pytest

from label_factory.intake.options import ReportsFile
from label_factory.intake.reports import read_reports


@pytest.fixture
def write(tmp_path):
    def write(content, name="reports.csv"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def read(tmp_path):
    spools = (tmp_path / f"spool{number}" for number in itertools.count())
    return lambda path, **flags: read_reports(ReportsFile(path=path, **flags), next(spools))


@pytest.fixture
def pairs(read):
    """Each report as (id, text), or as (id, None) if it has a problem."""

    def pairs(path, **flags):
        rows = read(path, **flags).table.to_pylist()
        return [(row["report_id"], None if row["problem"] else row["text"]) for row in rows]

    return pairs

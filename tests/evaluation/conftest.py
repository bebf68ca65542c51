import pytest

import label_factory
from tests.evaluation.clinic import TARGETS, clinic, saved


@pytest.fixture(scope="session")
def studied(tmp_path_factory):
    """A clinic of 240 reports, 160 of them with expert labels, and its release. Tests must not change its workspace."""
    folder, reports = tmp_path_factory.mktemp("studied"), clinic(240)
    release = label_factory.run(
        saved(reports.drop(columns=TARGETS), folder / "reports.csv"),
        "knee_mri",
        policy="offline",
        gold=saved(reports[["report_id", *TARGETS]][:160], folder / "gold.csv"),
        group_column="patient",
        workspace=folder / "workspace",
        workers=1,
    )
    return reports, release


@pytest.fixture
def file(tmp_path):
    """Writes a DataFrame or a text under a name."""

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        if isinstance(content, str):
            path.write_text(content, encoding="utf-8")
            return path
        return saved(content, path)

    return write

import csv

import pytest

import label_factory
from label_factory.export.loading import load_release

CLINIC = [
    ("007", "MRN-1", "The ACL is completely torn. No fracture is seen.", "", ""),
    ("=1+1", "MRN-1", "The ACL is intact. There is a fracture of the tibial plateau.", "", ""),
    ("empty-one", "MRN-2", "", "", ""),
    ('a,"b"', "MRN-3", "There is a large joint effusion. The ACL is intact.", "", ""),
    ("held-one", "MRN-4", "The ACL is completely torn, with no fracture.", "1", "holdout"),
    ("expert-one", "MRN-5", "The menisci are normal, and there is no fracture.", "1", "calibration"),
    ("conflict-one", "", "There is an ACL tear. There is no ACL tear.", "", ""),
    ("history-one", "MRN-6", "HISTORY: The patient has had pain in the knee for two weeks.", "", ""),
]


@pytest.fixture(scope="session")
def clinic(tmp_path_factory):
    """A knee release with odd ids, patients, and a quarantined, a holdout, an expert and an unresolved report."""
    folder = tmp_path_factory.mktemp("clinic")
    tables = {
        "st-marys.csv": [("report_id", "patient", "text"), *(row[:3] for row in CLINIC)],
        "gold.csv": [("report_id", "acl", "split"), *((row[0], *row[3:]) for row in CLINIC if row[3])],
    }
    for name, rows in tables.items():
        with (folder / name).open("w", newline="") as file:
            csv.writer(file).writerows(rows)
    options = {"gold": folder / "gold.csv", "group_column": "patient", "workspace": folder / "workspace"}
    return load_release(label_factory.run(folder / "st-marys.csv", "knee_mri", policy="rules", workers=1, **options))


@pytest.fixture
def clinic_ids():
    return [row[0] for row in CLINIC]


@pytest.fixture
def export(cli, clinic, tmp_path):
    """Runs the command on the clinic's release, writing to a name in the test's folder."""
    return lambda out, *flags: cli("export", clinic.release.folder, "--out", tmp_path / out, *flags)


@pytest.fixture
def rows():
    def read(path):
        with path.open(newline="", encoding="utf-8") as file:
            return list(csv.DictReader(file))

    return read

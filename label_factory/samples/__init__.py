"""Fictional, model-written reports. The 0/1 columns are model-labelled, and only show where expert labels go."""

import filecmp
from pathlib import Path

# Knee MRI in ten languages, in the column layout of the RSNA knee competition's train.csv.
KNEE_SAMPLE = Path(__file__).with_name("knee_reports.csv")


def is_sample(path: Path) -> bool:
    return filecmp.cmp(path, KNEE_SAMPLE, shallow=False)

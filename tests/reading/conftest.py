import pytest

from label_factory import label
from labeling_functions.catalog import load_pack
from labeling_functions.reader import reader_for


@pytest.fixture(scope="session")
def reader():
    return reader_for(load_pack("knee_mri"))


@pytest.fixture(scope="session")
def readings():
    """For each text, the reading of every target that it speaks of."""

    def read(texts):
        labels = label(list(texts), pack="knee_mri", policy="rules")
        labels["reading"] = labels.state.astype(str).where(~labels.below_threshold, "mild")
        reports = labels.groupby("report_id", sort=False, observed=True)
        pairs = (zip(own.target, own.reading, strict=True) for _, own in reports)
        return [{target: reading for target, reading in own if reading != "not_mentioned"} for own in pairs]

    return read

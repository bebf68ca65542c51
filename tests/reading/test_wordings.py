"""Model-written sentences in ten languages. Each lists every target that it speaks of, so a leak fails it."""

from pathlib import Path

import pytest

FILES = sorted(Path(__file__).with_name("wordings").glob("*.txt"))
LINES = [line.replace("\\n", "\n") for file in FILES for line in file.read_text("utf-8").splitlines()]
WORDINGS = dict(line.split(" => ") for line in LINES)


@pytest.fixture(scope="module")
def read(readings):
    return dict(zip(WORDINGS, readings(WORDINGS), strict=True))


@pytest.mark.parametrize("text", WORDINGS, ids=range(1, len(WORDINGS) + 1))
def test_wording(read, text):
    expected = dict(pair.split("=") for pair in WORDINGS[text].split())
    found = dict(read[text])
    for target, reading in expected.items():
        if reading == "unasserted" and found.get(target, "absent") == "absent":
            found[target] = reading
    assert found == expected

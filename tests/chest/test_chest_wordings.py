"""Model-written sentences in rarer wording. `+target` must be present, and `-target` must not."""

from pathlib import Path

import pytest

from label_factory import label

LINES = Path(__file__).with_name("wordings.txt").read_text("utf-8").splitlines()


@pytest.mark.parametrize("line", LINES, ids=range(1, len(LINES) + 1))
def test_wording(line):
    pack, case = line.split(" | ")
    text, expected = case.split(" => ")
    states = label(text, pack, "rules").set_index("target").state
    found = [("+" if states[own[1:]] == "present" else "-") + own[1:] for own in expected.split()]
    assert found == expected.split()

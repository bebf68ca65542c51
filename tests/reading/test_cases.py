"""One model-written input for each kind of mistake that report labelers are known to make."""

import json
from functools import cache
from pathlib import Path

import pytest

from label_factory import label

CASES = [json.loads(line) for line in Path(__file__).with_name("cases.jsonl").read_text("utf-8").splitlines()]


@cache
def labelled(pack, policy):
    texts = [case["text"] for case in CASES if case["pack"] == pack]
    labels = label(texts, pack, policy)
    labels["text"] = labels.report_id.map(dict(zip(labels.report_id.unique(), texts, strict=True)))
    return {(row.text, row.target): row for row in labels.itertuples()}


@pytest.mark.parametrize("policy", ["rules", "standard"])
@pytest.mark.parametrize("case", CASES, ids=[case["kind"] for case in CASES])
def test_case(case, policy):
    for target, expected in case["expect"].items():
        row = labelled(case["pack"], policy)[case["text"], target]
        if isinstance(expected, int):
            assert (row.state, row.value) == ("present", expected)
        elif expected == "historical":
            assert row.state in ("absent", "not_mentioned")
        else:
            assert ("mild" if row.below_threshold else row.state) == expected

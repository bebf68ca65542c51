"""Calibration, on pairs whose true rates are planted."""

import numpy as np
import pandas as pd
import pytest

from data_contracts.states import State
from label_factory.experts.calibration import Calibration
from tests.evaluation.clinic import TARGETS


def pairs(target, state, labels, **others):
    value = {"present": 1.0, "absent": 0.0}.get(state, np.nan)
    plain = {"below_threshold": False, "graded": False, "blind": False, "inclusion": 1.0, "value": np.nan}
    known = {"target": target, "state": state, "label": labels, "soft_target": value}
    return pd.DataFrame(plain | known | {"score": 0.9 if state == "present" else 0.03} | others)


def test_many_labels_set_a_target_s_rate_and_few_lean_on_the_others():
    fitted = Calibration.fit(
        pd.concat([pairs("many", "present", [1] * 700 + [0] * 300), pairs("few", "present", [0, 0])], ignore_index=True)
    ).targets
    assert fitted["many"]["present"].rate == pytest.approx(0.7, abs=0.01)
    assert 0.6 < fitted["few"]["present"].rate < 0.7
    assert (fitted["few"]["present"].pairs, fitted["few"]["present"].positive) == (2, 0)


def test_silence_gets_each_target_s_own_rate_and_no_soft_target():
    silent = pd.concat(
        [pairs("synovitis", "not_mentioned", [1, 0, 0] * 30), pairs("cyst", "not_mentioned", [0] * 90)],
        ignore_index=True,
    )
    states, mild = np.full(2, State.NOT_MENTIONED), np.zeros(2, bool)
    (synovitis, cyst), soft_targets = Calibration.fit(silent).apply(
        ["synovitis", "cyst"], np.arange(2), states, mild, np.full(2, 0.03), np.full(2, -1)
    )
    assert synovitis == pytest.approx(1 / 3, abs=0.04) and cyst < 0.03 and list(soft_targets) == [-1, -1]


def test_a_blind_answer_counts_for_the_pairs_that_it_stands_for():
    drawn = pairs("acl", "present", [1] * 500 + [0] * 500, blind=True, inclusion=[0.1] * 500 + [0.9] * 500)
    assert Calibration.fit(drawn).targets["acl"]["present"].rate == pytest.approx(0.9, abs=0.01)


def test_it_lowers_the_brier_score_of_reports_that_it_did_not_see(studied, publish, file):
    reports, release = studied
    plain = publish(file("reports.csv", reports.drop(columns=TARGETS)), policy="offline")
    unseen = reports[160:].melt("report_id", TARGETS, "target", "label")
    before, after = (unseen.merge(pd.read_parquet(own.path("labels"))) for own in (plain, release))
    assert before.soft_target.isna().equals(after.soft_target.isna()) and before.state.equals(after.state)
    for name in ("soft_target", "score"):
        assert ((after[name] - after.label) ** 2).mean() < ((before[name] - before.label) ** 2).mean()

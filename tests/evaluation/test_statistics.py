"""The intervals and the paired test, against known answers."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from label_factory.evaluation.intervals import Bootstrap
from label_factory.evaluation.paired import compare


def pairs(label, score, target="t", **others):
    number = np.arange(len(label))
    plain = {"graded": False, "blind": False, "answered": True, "covered": True, "counts_as": 1.0}
    own = {"report_id": number.astype(str), "unit": number, "target": target, "label": label, "score": score}
    derived = {"rank": score, "predicted": np.array(score) >= 0.5, "value": np.nan, "expert_value": np.nan}
    return pd.DataFrame(plain | own | derived | others)


def figures(own):
    return Bootstrap(own).table([("t", own)]).iloc[0]


def test_five_right_of_five_is_not_certainty():
    row = figures(pairs([1] * 5 + [0] * 5, [0.9] * 5 + [0.1] * 5))
    assert row.precision == row.precision_high == row.auc == 1 and row.auc_low < 0.9
    assert row.precision_low == pytest.approx(stats.beta.ppf(0.025, 5.5, 0.5), abs=0.05)


def test_intervals_hold_the_true_value_about_as_often_as_they_say():
    random, rows = np.random.default_rng(0), []
    for _ in range(150):
        label = (random.random(30) < 0.3).astype(int)
        rows.append(figures(pairs(label, stats.norm.cdf(random.normal(2 * label - 1)))))
    rows, recall = pd.DataFrame(rows), stats.norm.cdf(1)
    precision = 0.3 * recall / (0.3 * recall + 0.7 * (1 - recall))
    truths = {
        "recall": recall,
        "precision": precision,
        "f1": stats.hmean([precision, recall]),
        "auc": stats.norm.cdf(2**0.5),
    }
    for name, truth in truths.items():
        assert 0.88 < ((rows[f"{name}_low"] <= truth) & (truth <= rows[f"{name}_high"])).mean() < 1, name


def test_a_patient_s_repeated_reports_do_not_narrow_an_interval():
    label, score = [1, 1, 1, 0, 0] * 8, [0.9, 0.9, 0.1, 0.1, 0.9] * 8
    once, tenfold = figures(pairs(label, score)), figures(pairs(label * 10, score * 10, unit=list(range(40)) * 10))
    assert tenfold.recall_low == pytest.approx(once.recall_low, abs=0.03)


@pytest.mark.parametrize(
    ("fixed", "broken", "verdict"), [(3, 0, "noise"), (7, 4, "noise"), (12, 1, "better"), (0, 9, "worse")]
)
def test_the_test_of_labels_is_mcnemar_s(fixed, broken, verdict):
    label = [1] * (fixed + broken + 20)  # with no negatives there is no AUC, and so no second test to allow for
    before, after = [0] * fixed + [1] * broken + [1] * 20, [1] * fixed + [0] * broken + [1] * 20
    row = compare(pairs(label, before), pairs(label, after), ("a", "b"), "all").table.iloc[0]
    assert (row.fixed, row.broken, row.verdict) == (fixed, broken, verdict)
    assert row.p_labels == pytest.approx(stats.binomtest(fixed, fixed + broken).pvalue, rel=0.25, abs=0.003)


def test_equally_good_sides_are_seldom_called_different_however_many_targets():
    random, alarms = np.random.default_rng(0), 0
    for _ in range(15):
        labels = (random.random((8, 30)) < 0.4).astype(int)
        before, after = (
            pd.concat(pairs(own, stats.norm.cdf(random.normal(2 * own - 1)), f"t{n}") for n, own in enumerate(labels))
            for _ in range(2)
        )
        alarms += bool(compare(before, after, ("a", "b"), "all").targets("better", "worse", "mixed"))
    assert alarms <= 2


def test_a_better_ranking_counts_even_if_no_label_changes():
    random, label = np.random.default_rng(0), np.array([0, 1] * 30)
    before, after = random.random(60) * 0.4, 0.2 * label + random.random(60) * 0.2
    row = compare(pairs(label, before), pairs(label, after), ("a", "b"), "all").table.iloc[0]
    assert (row.fixed, row.auc_after, row.verdict) == (0, 1, "better")

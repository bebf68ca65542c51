"""Splits, figures, tests of significance, and whole experiments."""

import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from sklearn import metrics

import label_factory
from label_factory.learners import figures
from label_factory.learners.documents import Columns
from label_factory.learners.settings import Settings
from label_factory.learners.significance import anova, paired_tests
from label_factory.learners.splits import Splitter
from label_factory.learners.table_data import table_dataset

TARGETS = ["acl", "effusion", "bakers_cyst"]


def dataset(table, target):
    return table_dataset(table, [target], None, Columns(), Settings())


def test_splits_keep_patients_and_equal_texts_together_and_differ(notes):
    twins = notes[:60].assign(text=notes.text[:60].str.upper(), patient_id=[f"q{at // 2}" for at in range(60)])
    table = pd.concat([notes.assign(patient_id=[f"p{at // 3}" for at in range(240)]), twins], ignore_index=True)
    splitter, tests = Splitter([dataset(table, "topic")]), set()
    for repeat in range(7):
        parts = splitter.parts(Settings(), repeat)
        assert sorted(np.concatenate(parts)) == list(range(300))
        part = pd.Series({row: name for name, rows in parts._asdict().items() for row in rows})
        assert part.groupby(table.patient_id).nunique().max() == 1
        assert part.groupby(table.text.str.lower()).nunique().max() == 1
        assert 30 <= len(parts.test) < 45
        tests.add(frozenset(parts.test))
    assert len(tests) == 7


def test_figures_are_scikit_learns(notes):
    judged = dataset(notes.assign(grade=(notes["count"] - 100) / 2.5), "grade").judged
    predicted = np.random.default_rng(0).random(judged.values.shape) + 0.3 * judged.values
    truth, said = judged.values.argmax(1), predicted.argmax(1)
    expected = {"accuracy": np.mean(truth == said), "macro_f1": metrics.f1_score(truth, said, average="macro")}
    assert figures.figures(judged, predicted) == pytest.approx(expected | {"mae": np.abs(truth - said).mean()})
    assert (figures.confusion(judged, predicted, judged) == metrics.confusion_matrix(truth, said)).all(axis=None)


def test_weighted_auc_is_scikit_learns_with_ties_and_blanks(notes):
    random = np.random.default_rng(0)
    labels = notes.assign(a=random.choice([0, 1, np.nan], 240), b=0)
    judged = table_dataset(labels, ["a", "b"], None, Columns(), Settings()).judged
    judged = replace(judged, weights=judged.weights * random.integers(1, 5, (240, 1)))
    said, known = (random.random((240, 2)) + 0.3 * judged.values).round(1), labels.a.notna()
    expected = metrics.roc_auc_score(labels.a[known], said[known, 0], sample_weight=judged.weights[known, 0])
    assert figures.figures(judged, said)["macro_auc"] == pytest.approx(expected)


def test_paired_tests_and_anova_agree_with_independent_sums():
    scores = pd.DataFrame(np.random.default_rng(0).normal([0, 0.5, 2], 1, (7, 3)), columns=list("abc"))
    pairs, plain = paired_tests(scores, 0, None), stats.ttest_rel(scores.a, scores.b)
    assert (pairs.p[0], pairs.low[0]) == pytest.approx((plain.pvalue, plain.confidence_interval().low))
    assert pairs.corrected_p.min() == pytest.approx(3 * pairs.p.min())
    assert (paired_tests(scores, 1 / 8, None).high > pairs.high).all()
    two = anova(scores[["a", "b"]])
    assert (two["F"], two["p"]) == pytest.approx((plain.statistic**2, plain.pvalue))

    def unexplained(*factors):
        design = np.hstack([pd.get_dummies(own).to_numpy(float) for own in factors])
        values = scores.to_numpy().ravel()
        return np.sum((values - design @ np.linalg.lstsq(design, values, rcond=None)[0]) ** 2)

    split, arm = np.repeat(range(7), 3), np.tile(range(3), 7)
    error = unexplained(split, arm)
    assert anova(scores)["F"] == pytest.approx((unexplained(split) - error) / 2 / (error / 12))


def test_the_luck_of_a_frozen_holdout_is_not_mistaken_for_a_difference():
    """Two equally good arms differ on any one holdout, and do so in the same way in every split."""
    random, alarms = np.random.default_rng(0), []
    for _ in range(100):
        right = random.random((200, 2)) < 0.8
        scores = pd.DataFrame(right.mean(0) + random.normal(0, 0.002, (7, 2)))
        jackknife = pd.DataFrame([right[np.arange(200) % 20 != block].mean(0) for block in range(20)])
        alarms.append(paired_tests(scores, 0, jackknife).loc[0, ["p", "corrected_p"]] < 0.05)
    plain, corrected = np.mean(alarms, axis=0)
    assert plain > 0.7
    assert corrected < 0.11


def test_models_are_compared_on_the_same_splits(cli, notes, tmp_path):
    notes.to_csv(tmp_path / "notes.csv", index=False)
    for name, text in {"good": "bow: {c: 4, lead: 0}", "same": "bow: {c: 4, lead: 0}", "bad": "bow: {c: 1e-4}"}.items():
        (tmp_path / f"{name}.yaml").write_text(text)
    recipes = [tmp_path / f"{name}.yaml" for name in ("good", "same", "bad")]
    options = ["--target", "count", "--by", "topic", "--recipe", *recipes, "--out", tmp_path / "out"]
    outcome = cli("experiment", tmp_path / "notes.csv", *options)
    assert outcome.status == 0
    assert "Repeated-measures ANOVA: F(2, 12)" in outcome.out
    scores = pd.read_csv(tmp_path / "out/scores.csv").pivot(index="split", columns="arm", values="mae")
    assert scores.good.tolist() == scores.same.tolist()
    assert scores.good.nunique() == 7
    pairs = pd.read_csv(tmp_path / "out/pairs.csv").set_index(["first", "second"])
    assert pairs.corrected_p["good", "bad"] < 0.01
    assert pairs.corrected_p["good", "same"] == 1
    assert set(pd.read_csv(tmp_path / "out/by_category.csv").category) == {"heart", "lung", "bone"}
    assert (tmp_path / "out/confusion.png").read_bytes().startswith(b"\x89PNG")
    assert json.loads((tmp_path / "out/experiment.json").read_text())["summary"]["good"]["mae_sd"] > 0


def test_soft_silence_teaches_what_is_never_denied(knee_release):
    result = label_factory.experiment(
        knee_release, TARGETS, silence=["mask", "soft"], splits=3, settings={"bow.c": 1, "bow.lead": 0}
    )
    assert result.record["rows"]["test"] == 40
    assert result.details.auc["v1 mask", "bakers_cyst"] < 0.8 < 0.95 < result.details.auc["v1 soft", "bakers_cyst"]
    assert result.pairs.high[0] < 0
    assert any("nearly one class" in line for line in result.record["notes"])


def test_releases_without_experts_are_judged_where_they_agree(knees, publish, workspace, tmp_path):
    reports = knees.drop(columns=TARGETS)
    reports.to_csv(tmp_path / "first.csv", index=False)
    reports.loc[:39, "text"] = reports.text[:40].str.replace("The ACL is intact", "Complete tear of the ACL")
    reports[:150].to_csv(tmp_path / "second.csv", index=False)
    publish(tmp_path / "first.csv")
    publish(tmp_path / "second.csv")
    settings = {"test_share": 0.4, "bow.c": 1, "bow.lead": 0}
    result = label_factory.experiment(["v1", "v2"], "acl", workspace=workspace, splits=2, settings=settings)
    assert list(result.summary.index) == ["v1", "v2"]
    assert "imitation" in result.record["judge"]
    assert sum(result.record["rows"].values()) in range(148, 151)
    assert result.details.positives["v1", "acl"] == result.details.positives["v2", "acl"]

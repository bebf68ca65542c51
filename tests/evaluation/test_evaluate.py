"""`evaluate`, of releases and of models."""

import io
import json
import shlex

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics

from data_contracts.errors import FactoryError
from label_factory.evaluation.evaluating import evaluate
from label_factory.review.readings import Reading, recorded
from label_factory.review.sampling import blind_store, draw_sample
from tests.evaluation.clinic import TARGETS, clinic, splits


def joined(reports, release):
    """The truth beside the published labels, with none of `evaluate`'s code."""
    pairs = reports.melt("report_id", TARGETS, "target", "label").merge(pd.read_parquet(release.path("labels")))
    return pairs.assign(predicted=(pairs.state == "present") & ~pairs.below_threshold)


def assert_agrees(row, pairs, weights=None):
    label, said, score, weighted = pairs.label, pairs.predicted, pairs.score, {"sample_weight": weights}
    expected = {
        "precision": metrics.precision_score(label, said, zero_division=np.nan, **weighted),
        "recall": metrics.recall_score(label, said, zero_division=np.nan, **weighted),
        "f1": metrics.f1_score(label, said, zero_division=np.nan, **weighted),
        "accuracy": metrics.accuracy_score(label, said, **weighted),
        "auc": metrics.roc_auc_score(label, score, **weighted) if label.nunique() == 2 else np.nan,
        "brier": metrics.brier_score_loss(label, score, pos_label=1, **weighted),
    }
    assert row[list(expected)].to_dict() == pytest.approx(expected, nan_ok=True)
    assert row.pairs == len(pairs)


def test_it_agrees_with_scikit_learn_on_the_holdout(studied):
    found, pairs = evaluate(studied[1]), joined(*studied).query("split == 'holdout'")
    assert found.on == "holdout" and len(pairs) == 240
    for grouping in ("target", "language", "tier"):
        assert set(found.by(grouping).index) == set(pairs[grouping])
        for name, own in pairs.groupby(grouping):
            assert_agrees(found.by(grouping).loc[name], own)
    overall = found.by("overall")
    assert_agrees(overall.loc["all pairs"], pairs)
    assert overall.auc["mean of targets"] == pytest.approx(found.by("target").auc.mean())
    gaps = (pairs.label - pairs.score).groupby((pairs.score * 10).astype(int).clip(0, 9)).sum()
    assert overall.calibration_error["all pairs"] == pytest.approx(gaps.abs().sum() / len(pairs))
    assert overall.coverage["all pairs"] == pytest.approx((~pairs.tier.isin(["silent", "unresolved"])).mean())
    silent = pairs[pairs.state == "not_mentioned"].groupby("target").label.mean()
    assert found.silence.rate.to_dict() == pytest.approx(silent.to_dict())


def test_a_source_is_judged_on_its_own_votes(studied):
    pairs, votes = joined(*studied).query("split == 'holdout'"), pd.read_parquet(studied[1].path("votes"))
    denied = pairs.merge(votes.query("source == 'denied_finding' and status == 'voted'")[["report_id", "target"]])
    sources = evaluate(studied[1]).by("source")
    row = sources.loc["rules: denied_finding"]
    assert (row.accuracy, row.coverage) == pytest.approx((1 - denied.label.mean(), len(denied) / len(pairs)))
    assert "primary: ngram" in sources.index


def test_a_cross_fitted_score_owes_nothing_to_its_own_label(publish, file, tmp_path):
    reports = clinic(30).assign(split="calibration")

    def scores(name):
        path = file("reports.csv", reports)
        found = evaluate(publish(path, gold=path, group_column="patient", workspace=tmp_path / name))
        assert found.on == "calibration" and "expert" not in set(found.pairs.tier)
        return found.pairs.set_index("report_id").score

    before = scores("a")
    reports.loc[:1, TARGETS] ^= 1  # one patient's
    moved = (scores("b") != before).groupby("report_id").any()
    assert not moved["ACC0000"] and not moved["ACC0001"] and moved.mean() > 0.7


def test_cross_fitting_does_not_depress_the_auc_of_a_silent_target(publish, file):
    reports = clinic(40).assign(split="calibration", synovitis=[1, 0, 0, 0, 0] * 8)
    path = file(
        "reports.csv", reports.assign(text=[f"MRI {number}. No fracture." for number in range(40)], language="en")
    )
    assert evaluate(publish(path, gold=path)).by("target").auc["synovitis"] == 0.5


def test_the_worst_misses_are_calibration_studies_that_explain_takes(studied, cli):
    release = studied[1]
    misses = evaluate(release).misses(1000)
    wrong = joined(*studied).query("split == 'calibration' and predicted != label")
    assert set(zip(misses.report_id, misses.target, strict=True)) == set(
        zip(wrong.report_id, wrong.target, strict=True)
    )
    assert (misses.label - misses.score).abs().is_monotonic_decreasing
    out = cli("evaluate", "--workspace", release.workspace.root).out
    held_out = splits(release).loc[lambda own: own == "holdout"].index
    assert misses.report_id[0] in out and not any(name in out for name in held_out)
    assert cli(*shlex.split(next(line for line in out.splitlines() if " explain " in line))[1:]).status == 0


def test_json_and_csv_hold_the_figures(studied, cli):
    command, expected = ("evaluate", studied[1].folder, "--format"), evaluate(studied[1]).by("target").auc["acl"]
    assert json.loads(cli(*command, "json").out)["target"][0]["auc"] == pytest.approx(expected)
    rows = pd.read_csv(io.StringIO(cli(*command, "csv", "--by", "target").out), index_col=["by", "name"])
    assert rows.auc["target", "acl"] == round(expected, 4)


def test_a_blind_sample_is_corrected_for_its_strata_with_no_new_run(publish, file):
    reports = clinic(1500).assign(text=lambda own: own.text.where(own.index < 150, "MRI. " + own.report_id + "."))
    reports.loc[150:, TARGETS] = (np.random.default_rng(1).random((1350, 3)) < 0.2).astype(int)
    path = file("reports.csv", reports.drop(columns=TARGETS))
    release, truth = publish(path), reports.set_index("report_id")
    with pytest.raises(FactoryError, match=r"no expert labels.*--blind"):
        evaluate(release)
    sample = draw_sample(release, 1500, seed=0)
    answers = []
    for key, _ in sample.draws:
        state = "present" if key[1] in TARGETS and truth[key[1]][key[0]] else "absent"
        answers.append(recorded(Reading(state=state, reviewer="A"), key, release)._replace(sample=sample.id))
    blind_store(release).merge(answers)
    found, everything = evaluate(release), joined(reports, release)
    row, drawn = found.by("overall").loc["all pairs"], found.pairs
    assert found.on == "blind" and "weighted" in found.basis
    assert_agrees(row, drawn, 1 / drawn.inclusion)
    true_recall = metrics.recall_score(everything.label, everything.predicted)
    assert row.recall_low < true_recall < row.recall_high < metrics.recall_score(drawn.label, drawn.predicted)
    # The next run makes expert labels of the answers, and the machine is still what is measured.
    assert evaluate(publish(path)).by("overall").recall["all pairs"] == pytest.approx(row.recall)


def test_the_blind_sample_keeps_pairs_that_the_gold_file_has_too(publish, file):
    release = publish(path := file("reports.csv", clinic(4)), gold=path)
    sample = draw_sample(release, 48, seed=0)
    readings = [Reading(state=state, reviewer="A") for state in ["uncertain"] + ["present"] * 47]
    blind_store(release).merge(
        recorded(reading, key, release)._replace(sample=sample.id)
        for reading, (key, _) in zip(readings, sample.draws, strict=True)
    )
    found = evaluate(release, on="blind")
    assert list(found.pairs.label) == [1] * 47 and "uncertain, and were left out: 1." in " ".join(found.notes)
    assert (~evaluate(release, on="all").pairs.blind).sum() == 12


def test_grades_are_measured_as_grades(publish, file, cli):
    texts = [f"PET {number}. Deauville score {grade}." for number, grade in enumerate([1, 2, 4, 5])] + ["PET scan."]
    rows = {"report_id": list("abcde"), "text": texts, "deauville": [1, 3, 2, 5, 4], "language": "en"}
    path = file("pet.csv", pd.DataFrame(rows).assign(split="calibration"))
    release = publish(path, gold=path, pack="pet_lymphoma")
    found = evaluate(release)
    row = found.by("target").loc["deauville"]
    assert (row.exact, row.within_one, row.mean_error, row.coverage) == (0.5, 0.75, 0.75, 0.8) and np.isnan(row.auc)
    assert list(found.misses().report_id) == ["c", "b"]
    assert "0.75 (" in cli("evaluate", release.folder).out
    assert evaluate(release, predictions=path, on="all").by("target").exact["deauville"] == 1


@pytest.fixture
def model(studied):
    def predictions(noise, seed=0):
        labels = studied[0].set_index("report_id")[TARGETS]
        logits = 4 * labels - 2 + np.random.default_rng(seed).normal(0, noise, labels.shape)
        return (1 / (1 + np.exp(-logits))).reset_index()

    return predictions


def test_a_model_s_predictions_are_scored_on_the_holdout(studied, model, file):
    long = model(2).melt("report_id", var_name="target", value_name="score")
    pairs = joined(*studied).query("split == 'holdout'").drop(columns="score").merge(long)
    for path in (file("wide.csv", model(2).rename(columns=str.upper)), file("long.csv", long)):
        found = evaluate(studied[1], predictions=path)
        assert_agrees(found.by("overall").loc["all pairs"], pairs.assign(predicted=pairs.score >= 0.5))
        assert found.misses().empty and list(found.by("language").index) == ["en", "de"]


def test_two_models_are_compared_on_the_pairs_that_both_have(studied, model, file, cli):
    weak, strong = file("weak.csv", model(6)), file("strong.csv", model(1, 1).drop(columns="fracture"))
    out = " ".join(cli("evaluate", studied[1].folder, "--predictions", weak, strong).out.split())
    assert "strong.csv is better than weak.csv on acl, effusion." in out and "no predictions for fracture" in out
    twins = evaluate(studied[1], predictions=[weak, file("twin.csv", model(6, 2))]).comparison
    assert set(twins.table.verdict) == {"noise"} and "noise" in twins.conclusion


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda own: own.assign(acl=own.acl * 8 - 4), "column 'acl': a prediction is from 0 to 1"),
        (lambda own: own.assign(report_id=own.report_id.str[3:]), "no prediction for any"),
        (lambda own: own.assign(acl=None, effusion=None, fracture=None), "must score those reports too"),
        (lambda own: own.set_axis(["report_id", "a", "b", "c"], axis=1), "no column named after a target"),
    ],
)
def test_unusable_predictions_are_refused(studied, model, file, change, message):
    with pytest.raises(FactoryError, match=message):
        evaluate(studied[1], predictions=file("model.csv", change(model(1))))


def test_a_model_is_not_scored_on_its_training_reports_unasked(publish, file):
    path = file("reports.csv", clinic(1).assign(split="calibration"))
    release = publish(path, gold=path)
    assert len(evaluate(release).pairs) == 3  # one report leaves nothing to cross-fit on
    with pytest.raises(FactoryError, match="has no holdout"):
        evaluate(release, predictions=path)
    with pytest.raises(FactoryError, match=r"no expert labels in the holdout\. Use --on calibration"):
        evaluate(release, on="holdout")
    assert "flatter" in " ".join(evaluate(release, predictions=path, on="all").notes)


def test_every_blind_answer_that_is_left_out_is_accounted_for(publish, file):
    reports = clinic(2)
    release = publish(path := file("reports.csv", reports), gold=path)
    sample = draw_sample(release, 24, seed=0)
    blind_store(release).merge(
        recorded(Reading(state="absent", reviewer="A"), key, release)._replace(sample=sample.id)
        for key, _ in sample.draws
    )
    later = publish(file("later.csv", reports.assign(text=[reports.text[0], reports.text[1] + " Signed."])))
    found = evaluate(later, on="blind")
    assert len(found.pairs) == 12 and "release v2 does not have, and were left out: 12." in " ".join(found.notes)
    assert "--gold label of the same pair, and were left out: 6." in " ".join(evaluate(release, on="all").notes)

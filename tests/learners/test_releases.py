"""Learning from releases, and a model as a policy's source and as Dagster assets."""

import shutil

import dagster as dg
import numpy as np
import pandas as pd
import pytest

import label_factory
from label_factory import FactoryError
from label_factory.dagster_front.learners import LEARNERS
from label_factory.dagster_front.server import WORKSPACE_VARIABLE
from label_factory.export.loading import load_release
from label_factory.learners.release_data import release_datasets
from label_factory.learners.settings import Settings

TARGETS = ["acl", "effusion", "bakers_cyst"]


@pytest.fixture(scope="module")
def knee_model(knee_release, tmp_path_factory):
    return label_factory.train(knee_release, TARGETS, by="site", out=tmp_path_factory.mktemp("knee") / "model")


def test_the_holdout_judges_and_the_rest_teaches(knee_model, knee_release):
    card = knee_model.card
    assert card.data.rows["test"] == 40
    assert card.data.rows["train"] + card.data.rows["validation"] == 120
    assert card.data.origin["content_hash"] == knee_release.manifest.content_hash
    assert "expert" in card.data.judge
    assert card.figures["macro_auc"] > 0.95
    assert {name: own["rows"] for name, own in card.by_category.items()} == {"a": 20, "b": 20}


def test_soft_labels_weights_and_mask_are_the_releases_own(knee_release):
    for data in release_datasets([knee_release], ["mask", "soft"], TARGETS, None, Settings()):
        arrays = load_release(knee_release).arrays(data.origin["silence"], targets=TARGETS)
        order = np.argsort(arrays.report_ids)
        assert data.taught.weights == pytest.approx(arrays.weights[order])
        assert data.taught.values == pytest.approx(arrays.targets[order])


def test_neither_holdout_labels_nor_holdout_texts_reach_a_model(knees, knee_model, publish, tmp_path):
    reports = knees.drop(columns=TARGETS)
    reports.loc[:39, "text"] += " Zebra zebra."
    reports.to_csv(tmp_path / "reports.csv", index=False)
    flipped = (1 - knees.set_index("report_id")[TARGETS][:40]).assign(split="holdout")
    flipped.to_csv(tmp_path / "gold.csv")
    release = publish(tmp_path / "reports.csv", gold=tmp_path / "gold.csv", group_column="mrn")
    model = label_factory.train(release, TARGETS)
    assert model.figures["macro_auc"] < 0.05
    assert label_factory.predict(model, knees).equals(label_factory.predict(knee_model, knees))


def test_predictions_for_a_release_can_be_evaluated(cli, knee_model, knee_release, knees, tmp_path):
    workspace = shutil.copytree(knee_release.workspace.root, tmp_path / "workspace")
    assert cli("predict", knee_model.folder, "--workspace", workspace, "--out", tmp_path / "said.csv").status == 0
    said = pd.read_csv(tmp_path / "said.csv")
    assert said.report_id.tolist() == knees.report_id.tolist()
    assert ((said[TARGETS] > 0.5) == knees[TARGETS]).to_numpy().mean() > 0.9
    assert cli("evaluate", "v1", "--workspace", workspace, "--predictions", tmp_path / "said.csv").status == 0


def test_a_release_without_its_private_store_says_so(knee_release, tmp_path):
    with pytest.raises(FactoryError, match="private store"):
        label_factory.train(shutil.copytree(knee_release.folder, tmp_path / "v1"))


def policy(tmp_path, model, role):
    path = tmp_path / "own.yaml"
    extends = "rules" if role == "primary" else "offline"
    path.write_text(f"name: own\nextends: {extends}\n{role}: {{extractor: learner, model: {model.folder}}}\n")
    return path


def test_a_model_is_the_primary_and_points_at_real_words(knee_model, knees, publish, write_csv, tmp_path):
    texts = dict(zip(knees.report_id[:20], knees.text[:20], strict=True))
    release = load_release(publish(write_csv(texts), policy=policy(tmp_path, knee_model, "primary")))
    votes = release.votes.query("role == 'primary' and state == 'present' and target == 'bakers_cyst'")
    assert set(votes.report_id) == set(knees[:20].query("bakers_cyst == 1").report_id)
    assert {texts[own.report_id][own.mention_start : own.mention_end] for own in votes.itertuples()} == {
        "Large Baker's cyst."
    }
    assert set(release.labels.query("target == 'acl' and state == 'present'").tier) == {"agreed"}
    assert set(release.labels.query("target == 'fracture'").tier) == {"silent"}


def test_a_model_is_the_second_opinion(knee_model, tmp_path):
    conflict = "FINDINGS: The ACL is intact. Large Baker's cyst.\nIMPRESSION: No Baker's cyst."
    labels, votes = label_factory.label_with_votes(
        [conflict], "knee_mri", policy(tmp_path, knee_model, "second_opinion")
    )
    asked = votes.query("role == 'second_opinion' and target == 'bakers_cyst'")
    assert asked[["source", "state"]].values.tolist() == [["learner", "present"]]
    assert labels.set_index("target").tier["bakers_cyst"] == "second_opinion"


def test_a_model_of_other_targets_stops_the_run(topic_model, tmp_path):
    with pytest.raises(FactoryError, match="none of the targets"):
        label_factory.label(["No effusion."], "knee_mri", policy(tmp_path, topic_model, "primary"))


def test_the_assets_need_no_config_and_store_no_text_or_id(knee_release, tmp_path, monkeypatch):
    workspace = shutil.copytree(knee_release.workspace.root, tmp_path / "workspace")
    monkeypatch.setenv(WORKSPACE_VARIABLE, str(workspace))
    (tmp_path / "home").mkdir()
    with dg.DagsterInstance.local_temp(str(tmp_path / "home")) as instance:
        result = dg.materialize(LEARNERS, instance=instance)
    shown = {name: result.asset_materializations_for_node(name)[0].metadata for name in ("text_model", "experiment")}
    assert shown["text_model"]["macro_auc"].value > 0.95
    assert "v1 mask" in shown["experiment"]["arms"].value
    assert len(pd.read_parquet(workspace / "private/learners/default/predictions.parquet")) == 160
    stored = b"".join(path.read_bytes() for path in (tmp_path / "home").rglob("*") if path.is_file())
    assert b"macro_auc" in stored
    assert not [word for word in (b"knee-1", b"patella is") if word in stored]


def test_the_assets_skip_a_release_that_is_too_small(publish, write_csv, workspace, monkeypatch):
    publish(write_csv({"a": "No effusion.", "b": "Large effusion."}))
    monkeypatch.setenv(WORKSPACE_VARIABLE, str(workspace))
    result = dg.materialize(LEARNERS)
    assert "Too few rows" in result.asset_materializations_for_node("text_model")[0].metadata["skipped"].value

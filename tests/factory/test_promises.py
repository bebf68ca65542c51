"""The design's promises, on seeded corpora with unreadable reports among the good ones."""

import json
import random
import re

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

import label_factory
from benchmarks.corpus import generate
from label_factory import FactoryError, shard_tasks
from label_factory.columns import encoded
from label_factory.extractors.base import Answer, Status
from label_factory.extractors.ngram import NgramExtractor
from label_factory.samples import KNEE_SAMPLE
from label_factory.workspace import shards
from label_factory.workspace.layout import Workspace
from label_factory.workspace.releases import faults, release_names

UNREADABLE = {
    "blank": "",
    "dots": " ... ",
    "long": "effusion " * 30_000,
    "chinese": "右膝关节前交叉韧带完全断裂，关节腔内大量积液，内侧半月板后角撕裂。",
}


def corpus(seed, count=150):
    texts = {report["report_id"]: report["text"] for report in generate("knee_mri", count, seed)} | UNREADABLE
    return dict(random.Random(seed).sample(sorted(texts.items()), len(texts)))


def tables(release):
    return [pd.read_parquet(release.path(name)) for name in ("labels", "votes", "quarantine")]


@pytest.fixture
def cheap_cascade(tmp_path):
    """All three roles, filled by an extractor that needs no download, on budgets that bind."""
    path = tmp_path / "cheap.yaml"
    path.write_text(
        "name: cheap\nextends: offline\n"
        "second_opinion: {extractor: ngram, low: 0, high: 0.9, budget: {share: 0.002}}\n"
        "tie_breaker: {extractor: ngram, low: 0.3, high: 0.31, budget: {share: 1, pairs: 3}}\n"
    )
    return path


@pytest.mark.parametrize("seed", [1, 2])
def test_reports_are_accounted_for_silence_is_masked_and_labels_have_evidence(seed, publish, write_csv, cheap_cascade):
    texts = corpus(seed)
    labels, votes, quarantine = tables(publish(write_csv(texts), policy=cheap_cascade))

    assert set(quarantine.report_id) == set(UNREADABLE)
    assert quarantine.reason.str.len().min() > 0
    assert labels.groupby("report_id").target.nunique().to_dict() == dict.fromkeys(texts.keys() - UNREADABLE, 12)
    assert len(labels) == 12 * (len(texts) - len(UNREADABLE))

    silent = labels[labels.state == "not_mentioned"]
    assert len(silent) and (silent.weight == 0).all() and silent.soft_target.isna().all()
    assert labels.soft_target.isna().equals(labels.weight == 0)

    pointing = votes[(votes.status == "voted") & votes.mention_start.notna()]
    words = [texts[vote.report_id][int(vote.mention_start) : int(vote.mention_end)] for vote in pointing.itertuples()]
    assert all(word and word == word.strip() for word in words)
    spoken = labels[labels.state != "not_mentioned"]
    assert set(zip(spoken.report_id, spoken.target, strict=True)) <= set(
        zip(pointing.report_id, pointing.target, strict=True)
    )


def test_budgets_bind(publish, write_csv, cheap_cascade):
    release = publish(write_csv(corpus(3, 400)), policy=cheap_cascade)
    labels, votes, _ = tables(release)
    second = release.manifest.sources["second_opinion"]
    assert second.wanted > second.asked == second.budget == int(0.002 * len(labels))
    assert (votes.role == "second_opinion").sum() == second.asked
    assert (votes.role == "tie_breaker").sum() == 3
    assert (labels[labels.reason == "out_of_budget"].weight == 0).all()
    assert (labels.reason == "out_of_budget").sum() >= second.wanted - second.asked


def test_a_failed_call_is_recorded_and_never_silence(publish, write_csv, cheap_cascade, monkeypatch):
    failure = Answer(Status.FAILED, reason="timed out")
    monkeypatch.setattr(NgramExtractor, "answer", lambda _, questions: [failure] * len(questions))
    labels, votes, _ = tables(publish(write_csv(corpus(4)), policy=cheap_cascade))
    failed = votes[votes.status == "failed"]
    assert len(failed) and set(failed.reason) == {"timed out"}
    hit = labels.merge(failed[["report_id", "target"]])
    assert set(zip(hit.tier, hit.reason, hit.weight, strict=True)) == {("unresolved", "source_failed", 0)}


def test_content_hash_ignores_row_order_workers_shards_and_cache(
    publish, write_csv, cheap_cascade, tmp_path, monkeypatch
):
    texts = corpus(5, 300)
    first = publish(write_csv(texts), policy=cheap_cascade)
    cached = publish(write_csv(texts), policy=cheap_cascade)
    monkeypatch.setattr(shards, "SHARD_REPORTS", 70)
    backwards = write_csv(dict(reversed(texts.items())))
    other = publish(backwards, policy=cheap_cascade, workspace=tmp_path / "other", workers=2)
    assert len(list(other.workspace.texts.iterdir())) > 2
    assert first.manifest.content_hash == cached.manifest.content_hash == other.manifest.content_hash
    assert first.manifest.input.hash == other.manifest.input.hash
    in_order = [tables(each)[0].sort_values(["report_id", "target"], ignore_index=True) for each in (first, other)]
    pd.testing.assert_frame_equal(*in_order)
    edited = publish(write_csv(texts | {"g5-0": "Large effusion."}), policy=cheap_cascade)
    assert edited.manifest.content_hash != first.manifest.content_hash


def test_a_published_release_never_changes(publish, write_csv):
    first = publish(write_csv({"a": "Large effusion."}), name="v1")
    with pytest.raises(FactoryError, match="never changes"):
        publish(write_csv({"a": "No effusion."}), name="V1")
    assert publish(write_csv({"a": "No effusion."})).manifest.parent == "v1"
    assert faults(first) == []


def replaced(table, name, values):
    field = table.schema.field(name)
    return table.set_column(table.schema.get_field_index(name), field, pa.array(values, field.type))


@pytest.mark.parametrize(
    ("gate", "table", "damage"),
    [
        ("every_report_accounted_for", "labels", lambda t: t.slice(1)),
        ("every_report_accounted_for", "quarantine", lambda t: t.slice(1)),
        ("silence_is_masked", "labels", lambda t: replaced(t, "weight", np.full(len(t), 0.1))),
        ("every_label_has_evidence", "votes", lambda t: replaced(t, "mention_end", np.full(len(t), 999))),
        ("budgets_and_caps_hold", "labels", lambda t: replaced(t, "tier", encoded(["tie_break"] * len(t)))),
        ("holdout_is_weightless", "labels", lambda t: replaced(t, "split", encoded(["holdout"] * len(t)))),
    ],
)
def test_a_gate_refuses_a_broken_table(gate, table, damage, publish, write_csv, workspace, monkeypatch):
    read = shard_tasks.final_tables
    monkeypatch.setattr(
        shard_tasks, "final_tables", lambda storage: read(storage) | {table: damage(read(storage)[table])}
    )
    with pytest.raises(FactoryError, match=gate):
        publish(write_csv({"a": "Large effusion. No fracture.", "b": ""}))
    assert list((workspace / "releases").iterdir()) == []
    assert release_names(Workspace.open(workspace)) == []


def test_a_policy_can_limit_quarantine(publish, write_csv, tmp_path):
    (tmp_path / "strict.yaml").write_text("name: strict\nextends: rules\ngates: {max_quarantined: 0.1}\n")
    with pytest.raises(FactoryError, match=r"50\.0% of reports quarantined"):
        publish(write_csv({"a": "Large effusion.", "b": ""}), policy=tmp_path / "strict.yaml")


def test_flipping_every_holdout_label_changes_nothing(sample_release, publish, tmp_path):
    labels = tables(sample_release)[0]
    held_out = labels[labels.split == "holdout"]
    assert held_out.report_id.nunique() == 24 and (held_out.weight == 0).all()
    sample = pd.read_csv(KNEE_SAMPLE, dtype=str).set_index("StudyInstanceUID")

    def flipped(ids, name):
        changed = sample.copy()
        changed.loc[ids, changed.columns[1:]] = changed.loc[ids, changed.columns[1:]].replace({"0": "1", "1": "0"})
        changed.to_csv(tmp_path / f"{name}.csv")
        return publish(KNEE_SAMPLE, gold=tmp_path / f"{name}.csv", policy="offline", workspace=tmp_path / name).manifest

    same = flipped(held_out.report_id.unique(), "holdout")
    assert (same.content_hash, same.state, same.calibration) == tuple(
        getattr(sample_release.manifest, name) for name in ("content_hash", "state", "calibration")
    )
    other = flipped(labels[labels.split == "calibration"].report_id.unique(), "calibration")
    assert other.content_hash != same.content_hash


def test_one_reports_labels_do_not_depend_on_the_others():
    texts = list(corpus(6, 30).values())
    together = label_factory.label(texts, "knee_mri", "offline")
    for number in (0, 7, 20):
        alone = label_factory.label(pd.Series([texts[number]], index=[number]), "knee_mri", "offline")
        pd.testing.assert_frame_equal(alone, together[together.report_id == str(number)].reset_index(drop=True))


def test_the_manifest_holds_no_report_id(sample_release):
    manifest = (sample_release.folder / "manifest.json").read_text()
    assert not re.search(r"2\.25\.1\d\d\d", manifest)
    assert json.loads(manifest)["pack"]["targets"]["effusion"]["definition"]

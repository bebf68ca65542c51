"""A later run does only the work that its changes call for."""

from collections import Counter

import pandas as pd
import pytest

from benchmarks.corpus import generate
from label_factory import shard
from label_factory.extractors.ngram import NgramScanner
from label_factory.extractors.ngram_model import NgramModel
from label_factory.samples import KNEE_SAMPLE
from label_factory.workspace.companions import report_texts

TEXTS = {report["report_id"]: report["text"] for report in generate("knee_mri", 60)}


@pytest.fixture
def work(monkeypatch):
    """Counts the reports that each stage reads, and the fits."""
    done = Counter()

    def count(owner, name, size):
        original = getattr(owner, name)

        def counted(*arguments):
            done[name] += size(*arguments)
            return original(*arguments)

        monkeypatch.setattr(owner, name, counted)

    count(shard, "split_statements", lambda texts, *_: len(texts))
    count(shard, "cast_rule_votes", lambda _, reports, __: reports)
    count(NgramScanner, "scan", lambda *arguments: arguments[-1])
    count(NgramModel, "fit", lambda *_: 1)
    return done


def test_added_edited_and_removed_reports_cost_only_their_own_work(publish, write_csv, work, tmp_path):
    first = publish(write_csv(TEXTS), policy="offline")
    work.clear()
    changed = {key: text for key, text in TEXTS.items() if key != "g0-9"} | {"g0-3": "No effusion.", "new": "ACL tear."}
    second = publish(write_csv(changed), policy="offline")
    assert work == {"split_statements": 2, "cast_rule_votes": 2, "scan": 2}
    assert set(pd.read_parquet(second.path("labels")).report_id) == set(changed)
    assert set(pd.read_parquet(second.path("votes")).report_id) <= set(changed)
    assert [report_texts(each, ["g0-3"])["g0-3"] for each in (first, second)] == [TEXTS["g0-3"], "No effusion."]
    again, fresh = (publish(write_csv(changed), workspace=each) for each in (first.workspace.root, tmp_path / "fresh"))
    assert again.manifest.content_hash == fresh.manifest.content_hash


def test_a_changed_rule_reruns_only_what_depends_on_it(publish, write_csv, work, tmp_path):
    def with_effusion(settings):
        (tmp_path / "pack").mkdir(exist_ok=True)
        (tmp_path / "pack" / "pack.yaml").write_text(
            f"name: mine\nextends: knee_mri\ntargets: {{effusion: {settings}}}"
        )
        work.clear()
        return publish(write_csv(TEXTS), pack=tmp_path / "pack").manifest.counts.targets["effusion"]

    before = with_effusion("{}")
    assert with_effusion("{below_threshold: {grades: [moderate]}}").below_threshold > before.below_threshold
    assert work == {"cast_rule_votes": 60}
    with_effusion("{below_threshold: {grades: [moderate]}, definition: Other words.}")
    assert work == {}


def test_new_weights_rerun_nothing_and_the_primary_is_kept_until_refit(publish, write_csv, work, tmp_path):
    publish(write_csv(TEXTS), policy="offline")
    work.clear()
    (tmp_path / "policy.yaml").write_text("name: lighter\nextends: offline\nweights: {agreed: 0.8}")
    publish(write_csv(TEXTS), policy=tmp_path / "policy.yaml")
    assert work == {}
    publish(write_csv(TEXTS | {"new": "ACL tear."}), policy="offline", refit=True)
    assert (work["fit"], work["scan"], work["cast_rule_votes"]) == (1, 61, 1)


def test_nothing_learnt_from_the_fictional_sample_reaches_the_users_reports(publish, write_csv, tmp_path):
    publish(KNEE_SAMPLE, policy="offline", gold=KNEE_SAMPLE)
    after = publish(write_csv(TEXTS), policy="offline")
    fresh = publish(write_csv(TEXTS), policy="offline", workspace=tmp_path / "fresh")
    assert after.manifest.content_hash == fresh.manifest.content_hash


def test_a_small_trial_does_not_set_the_primary_of_the_full_run(publish, write_csv, tmp_path):
    publish(write_csv(dict(list(TEXTS.items())[:5])), policy="offline")
    after = publish(write_csv(TEXTS), policy="offline")
    fresh = publish(write_csv(TEXTS), policy="offline", workspace=tmp_path / "fresh")
    assert after.manifest.content_hash == fresh.manifest.content_hash


def test_packs_have_their_own_lines_of_releases(publish, write_csv):
    reports = write_csv({"a": "No pleural effusion. No fracture."})
    made = [publish(reports, pack=pack).manifest for pack in ("knee_mri", "chest_xray", "knee_mri", "chest_xray")]
    assert [(each.name, each.parent) for each in made] == [("v1", None), ("v2", None), ("v3", "v1"), ("v4", "v2")]

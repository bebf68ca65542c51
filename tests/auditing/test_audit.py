import csv
import io
import json

import pandas as pd
import pytest

from label_factory import FactoryError, audit
from label_factory.auditing.queries import QUERIES
from label_factory.auditing.querying import TABLES
from label_factory.extractors.base import Answer, Status
from label_factory.extractors.ngram import NgramExtractor
from label_factory.samples import KNEE_SAMPLE
from label_factory.workspace.releases import faults

PAIR = ["report_id", "target"]


def pairs(table):
    return set(zip(table.report_id, table.target, strict=True))


def tables(release):
    return (pd.read_parquet(release.path(name)) for name in ("labels", "votes"))


def test_disagreements_agree_with_pandas(sample_release):
    _, votes = tables(sample_release)
    found = votes[votes.state.isin(["present", "uncertain"])]
    against = votes[votes.state.isin(["absent", "not_mentioned"])]
    missed_by_rules = pairs(found) - pairs(found[found.role == "rules"])
    assert pairs(audit("disagreements", sample_release)) == (pairs(found) & pairs(against)) | missed_by_rules != set()


def test_counting_queries_agree_with_pandas(sample_release):
    labels, votes = tables(sample_release)
    silent = (labels.state == "not_mentioned").groupby([labels.target, labels.language]).sum()
    assert audit("silence", sample_release).set_index(["target", "language"]).silent.to_dict() == silent.to_dict()
    by_source = labels[labels.sources != ""].groupby(["sources", "tier"]).size()
    assert audit("by-source", sample_release).set_index(["sources", "tier"]).pairs.to_dict() == by_source.to_dict()
    assert audit("set-aside", sample_release).mentions.sum() == (votes.status == "set_aside").sum() > 0
    assert pairs(audit("unresolved", sample_release)) == pairs(labels[labels.tier == "unresolved"]) != set()
    rules = votes[(votes.role == "rules") & (votes.status == "voted")].groupby(PAIR).rule_id.nunique()
    alone = set(rules.index[rules == 1]) & pairs(labels[labels.sources == "rules"])
    assert pairs(audit("one-rule", sample_release)) == alone != set()


def test_rules_that_never_fire_and_rules_that_are_overruled(ward):
    _, votes = tables(ward)
    assert set(audit("unused-rules", ward).rule_id) == set(ward.manifest.pack.rules) - set(votes.rule_id)
    assert set(audit("unused_rules", ward, target="mcl").rule_id.str.partition(".")[0]) == {"mcl"}
    overruled = audit("overruled-rules", ward)
    assert (overruled.overruled.sum(), overruled.by_reviewers.sum()) == (2, 1)
    assert overruled.rule_id.str.startswith("acl.").all() and overruled.defined_at.str.contains("pack.yaml:").all()


def test_history_follows_a_pair_through_the_releases(command, ward):
    found = audit("history", ward, report=["corrected", "empty"], target="acl")
    assert found[["release", "state", "reason"]].fillna("").values.tolist() == [
        ["v1", "present", "rules_unopposed"],
        ["v2", "absent", "reviewer_decided"],
        ["v1", "", "quarantined: no text"],
        ["v2", "", "quarantined: no text"],
    ]
    assert "--report" in command("audit", "history").err
    assert audit("quarantined", ward).values.tolist() == [["empty", "no text"]]


def test_tie_breaks_and_failures(publish, write_csv, tmp_path, monkeypatch):
    (tmp_path / "p.yaml").write_text("name: p\nsecond_opinion: {extractor: ngram}\ntie_breaker: {extractor: ngram}")
    answers = {"second_opinion": Answer(Status.ABSTAINED), "tie_breaker": Answer(Status.FAILED, reason="down")}
    monkeypatch.setattr(NgramExtractor, "answer", lambda self, asked: [answers[self.setting.role]] * len(asked))
    reports = {"a": "There is an ACL tear. There is no ACL tear.", "b": "The ACL is intact."}
    release = publish(write_csv(reports), policy=tmp_path / "p.yaml")
    assert audit("tie-breaks", release)[[*PAIR, "tie_breaker", "tier"]].values.tolist() == [
        ["a", "acl", "failed", "unresolved"]
    ]
    assert audit("failures", release)[["role", "reason"]].values.tolist() == [["tie_breaker", "down"]]


@pytest.mark.parametrize("name", QUERIES)
def test_a_named_query_is_its_printed_sql(command, name):
    filters = ("--report", "conflict", "--report", "corrected", "--format", "json")
    named = command("audit", name, *filters)
    assert named.status == 0 and named == command("audit", command("audit", name, "--show-sql").out, *filters)


def test_filters_narrow_every_table(ward):
    assert set(audit("FROM votes", ward, language="el").report_id) == {"greek"}
    assert pairs(audit("FROM labels", ward, target="ACL", state="present", tier="rule-only")) == {("o'neill", "acl")}
    assert audit("SELECT report_id, site FROM reports", ward, tier="reviewed").values.tolist() == [
        ["corrected", "north"]
    ]
    with pytest.raises(FactoryError, match="no report with this id"):
        audit("FROM labels", ward, report="x' OR true --")
    with pytest.raises(FactoryError, match="Did you mean 'present'"):
        audit("FROM labels", ward, state="presnt")


def test_text_comes_only_on_request(command, ward, texts):
    for table in TABLES:
        assert "tibia" not in command("audit", f"FROM {table}", "--format", "csv").out
    assert "--with-text" in command("audit", "FROM evidence").err
    assert list(audit("unresolved", ward, with_text=True).evidence) == ["There is an ACL tear. | There is no ACL tear."]
    stored = audit("FROM texts", ward, with_text=True).fillna("")
    assert sorted(zip(stored.report_id, stored.text, strict=True)) == sorted(texts.items())
    cut = audit("FROM evidence WHERE mention IS NOT NULL", ward, with_text=True)
    assert {"greek", "turkish"} <= set(cut.report_id)
    assert list(cut.mention) == [texts[row.report_id][row.mention_start : row.mention_end] for row in cut.itertuples()]


def test_formats_hold_the_same_rows_and_formulas_stay_text(command, texts):
    query = ("audit", "one-rule", "--report", "=1+1", "--with-text")
    (as_json,) = json.loads(command(*query, "--format", "json").out)
    (as_csv,) = csv.DictReader(io.StringIO(command(*query, "--format", "csv").out))
    assert as_json["report_id"] == "=1+1" and as_json["evidence"] == texts["=1+1"]
    assert as_csv == {name: f"'{own}" if str(own)[0] == "=" else str(own) for name, own in as_json.items()}
    assert as_json["rule_id"] in command(*query).out
    assert json.loads(command("audit", "failures", "--format", "json").out) == []


def test_only_a_table_is_cut_short(command):
    assert "The first 50 rows" in command("audit", "FROM labels").out
    assert command("audit", "FROM labels", "--format", "csv").out.count("\n") == 1 + 9 * 12
    assert "3 rows." in command("audit", "FROM labels", "--limit", 3).out
    assert all(name in command("audit").out for name in [*QUERIES, *TABLES])


@pytest.mark.parametrize(
    "sql",
    [
        "DELETE FROM labels",
        "DROP VIEW labels",
        "COPY (SELECT 1) TO '{labels}'",
        "SELECT 1; COPY (SELECT 1) TO '{labels}'",
        "COPY labels TO '{new}'",
        "ATTACH '{new}'",
        "EXPLAIN ANALYZE COPY (SELECT 1) TO '{labels}'",
        "SET enable_external_access = true",
        "FROM read_parquet('{text}')",
        "FROM '{text}'",
        "FROM query('SELECT 1')",
    ],
)
def test_a_query_changes_nothing_and_reads_no_other_file(cli, publish, write_csv, workspace, tmp_path, sql):
    release = publish(write_csv({"a": "The ACL is torn."}))
    files = {"labels": release.path("labels"), "new": tmp_path / "new", "text": next(release.workspace.texts.iterdir())}
    outcome = cli("audit", sql.format(**files), "--workspace", workspace)
    assert (outcome.status, outcome.out) == (1, "") and "An audit" in outcome.err
    assert not faults(release) and not files["new"].exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["disagreement"], "Did you mean 'disagreements'"),
        (["labels"], "is a table"),
        (["SELEC * FROM labels"], "not valid SQL"),
        (["SELECT wieght FROM labels"], "weight"),
        ([""], "give one SELECT"),
        (["silence", "--language", "xx"], "no language 'xx'"),
        (["silence", "--limit", "-1"], "0 or more"),
        (["silence", "--release", "v9"], "no release 'v9'"),
    ],
)
def test_a_mistake_is_named(command, arguments, message):
    outcome = command("audit", *arguments)
    assert outcome.status == 1 and message in outcome.err


def test_an_error_that_may_quote_a_report_keeps_it_out_of_logs(ward):
    with pytest.raises(FactoryError) as caught:
        audit("SELECT text::INT FROM texts", ward, report="denied", with_text=True)
    assert "tibia" in caught.value.private and "tibia" not in str(caught.value)


def test_the_demo_explains_a_label_and_keeps_a_user_s_file(cli, workspace):
    out = cli("demo", "--policy", "rules", "--workspace", workspace).out
    (command,) = (line.split()[2:] for line in out.splitlines() if "label-factory explain 2." in line)
    explanation = cli(*command).out
    assert explanation in out and "Set aside" in explanation
    assert (workspace / "sample.csv").read_bytes() == KNEE_SAMPLE.read_bytes()
    (workspace / "sample.csv").write_text("mine")
    assert "will not overwrite" in cli("demo", "--policy", "rules", "--workspace", workspace).err
    assert (workspace / "sample.csv").read_text() == "mine"


def test_the_demo_never_becomes_the_newest_of_a_users_releases(cli, publish, write_csv, workspace):
    publish(write_csv({"1": "No effusion."}), name="mine")
    assert cli("demo", "--policy", "rules", "--workspace", workspace).status == 0
    assert [each.name for each in (workspace / "releases").iterdir()] == ["mine"]
    assert (workspace / "demo" / "releases" / "v1").is_dir()

"""The queue's order and filters, and what becomes of a decision."""

import pandas as pd
import pytest

import label_factory
from data_contracts.errors import FactoryError
from label_factory.export.pseudonyms import Pseudonyms
from label_factory.review.desk import Desk
from label_factory.review.highlights import segments
from label_factory.review.messages import Look, Next, Undo
from label_factory.review.queue import Need
from label_factory.workspace import shards


def walk(desk, **filters):
    reply = desk.next(Next(**filters))
    for _ in range(reply["counts"]["left"]):
        yield reply["item"]
        reply = desk.next(Next(**filters, start=reply["rank"] + 1))


def pairs(items):
    return [(item["report_id"], item["target"]) for item in items]


def labels_of(release):
    return pd.read_parquet(release.path("labels")).set_index(["report_id", "target"])


def test_every_pair_comes_once_and_the_most_useful_first(desk, release):
    items = list(walk(desk))
    assert sorted(pairs(items)) == sorted(labels_of(release).index)
    needs = [Need[item["need"].upper()] for item in items]
    assert needs == sorted(needs)
    assert pairs(items)[0] == ("conflict", "effusion")
    assert needs[pairs(items).index(("hedged", "acl"))] == Need.UNCERTAIN
    assert desk.next(Next(start=len(items)))["rank"] == 0


def test_a_flagged_report_comes_early_and_whole(publish, write_csv):
    texts = {"a": "MRI of the knee. Possible fracture.", "b": "The patient left before the examination was complete."}
    items = list(walk(Desk(publish(write_csv(texts | {"c": texts["b"] + " It will be repeated."})), "Ada")))
    assert [item["report_id"] for item in items[:25]] == ["b"] * 12 + ["c"] * 12 + ["a"]
    assert "no findings" in items[0]["flag"]


@pytest.mark.parametrize(
    "filters", [{"target": "acl"}, {"language": "el"}, {"tier": "unresolved"}, {"state": "absent", "language": "tr"}]
)
def test_filters(desk, release, filters):
    labels = labels_of(release).query(" and ".join(f"{column} == '{value}'" for column, value in filters.items()))
    assert len(labels)
    assert sorted(pairs(walk(desk, **filters))) == sorted(labels.index)


def test_held_out_pairs_are_not_urgent(sample_release):
    items = list(walk(Desk(sample_release, "Ada"), state="uncertain", target="acl"))
    assert {item["need"] for item in items if item["label"]["split"] == "holdout"} == {"routine"}


def test_the_page_shows_what_explain_does_across_shards(publish, write_csv, reports, monkeypatch):
    monkeypatch.setattr(shards, "SHARD_REPORTS", 2)
    release = publish(write_csv(reports))
    assert len(list(release.workspace.texts.iterdir())) > 2
    for item in walk(Desk(release, "Ada"), target="fracture"):
        explained = label_factory.explain(item["report_id"], "fracture", release)
        assert "".join(segment["text"] for segment in item["segments"]) == reports[item["report_id"]]
        assert item["label"].items() >= explained.label.model_dump().items()
        assert [vote["says"] for vote in item["votes"]] == [vote.says for vote in explained.votes + explained.set_aside]


def test_a_decision_on_a_changed_report_goes_back_into_the_queue(desk, decide, reports, publish, write_csv):
    decide(desk, "plain", "fracture", "present", note="on the first text")
    decide(desk, "007", "fracture", "absent")
    changed = publish(write_csv(reports | {"plain": reports["plain"] + " Addendum: none."}))
    assert list(labels_of(changed).query("tier == 'reviewed'").index) == [("007", "fracture")]
    item = Desk(changed, "Ada").next(Next())["item"]
    assert (item["report_id"], item["target"], item["need"], item["decision"]) == ("plain", "fracture", "changed", None)
    assert item["outdated"]["note"] == "on the first text"
    assert labels_of(publish(write_csv(reports))).state["plain", "fracture"] == "present"


def test_undo_restores_the_decision_before_and_then_the_machine(desk, release, decide, reports, publish, write_csv):
    first, second = (decide(desk, "plain", "acl", state) for state in ("absent", "uncertain"))
    desk.undo(Undo(report_id="plain", target="acl", seen=second))
    assert labels_of(publish(write_csv(reports))).state["plain", "acl"] == "absent"
    desk.undo(Undo(report_id="plain", target="acl", seen=first))
    assert publish(write_csv(reports)).manifest.content_hash == release.manifest.content_hash
    with pytest.raises(FactoryError, match="undone already"):
        desk.undo(Undo(report_id="plain", target="acl", seen=first))


def test_lookup_takes_ids_as_given_pseudonyms_and_any_name_of_a_target(desk, release):
    assert desk.look(Look(report_id=Pseudonyms(release.workspace).one("007", "R")))["item"]["report_id"] == "007"
    assert desk.look(Look(report_id="007", target="Baker's"))["item"]["target"] == "bakers_cyst"
    with pytest.raises(FactoryError, match="no report with this id"):
        desk.look(Look(report_id="7"))


def test_a_highlight_keeps_an_accent_with_its_letter():
    vote = dict.fromkeys(["statement_start", "statement_end", "cue_start", "cue_end"])
    vote |= {"role": "rules", "status": "voted", "mention_start": 0, "mention_end": 4}
    assert [segment["text"] for segment in segments("υγρο\u0301 ναι", [vote])] == ["υγρο\u0301", " ναι"]

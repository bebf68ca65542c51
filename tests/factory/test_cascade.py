"""How votes become labels, and the embedded extractors with their real models."""

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest

from data_contracts.states import State
from label_factory import FactoryError, label, label_with_votes
from label_factory.extractors import nli
from label_factory.extractors.base import Answer, Status
from label_factory.extractors.nearest import NearestExtractor
from label_factory.extractors.ngram import NgramExtractor
from label_factory.extractors.ngram_model import NgramModel
from label_factory.extractors.sample import Sample
from label_factory.samples import KNEE_SAMPLE


def one(text, target, policy="rules", pack="knee_mri"):
    return label([text], pack, policy).set_index("target").loc[target]


@pytest.mark.parametrize(
    ("text", "target", "state", "below"),
    [
        ("Findings: ACL tear.\nImpression: Possible ACL tear.", "acl", "uncertain", False),
        ("Findings: Possible ACL tear.\nImpression: ACL tear.", "acl", "present", False),
        ("Findings: Possible ACL tear.\nImpression: No ACL tear.", "acl", "absent", False),
        ("Findings: Small effusion.\nImpression: Effusion.", "effusion", "present", True),
        ("Findings: Small effusion.\nImpression: Moderate effusion.", "effusion", "present", False),
        ("Findings: Large effusion. ACL tear.\nAddendum: No ACL tear.", "acl", "absent", False),
        ("Findings: Large effusion. ACL tear.\nAddendum: No ACL tear.", "effusion", "present", False),
    ],
)
def test_votes_of_one_report_merge(text, target, state, below):
    row = one(text, target)
    assert (row.state, row.below_threshold, row.tier) == (state, below, "rule_only")


def test_scores_are_graded_within_and_across_states():
    texts = [
        "Large effusion.",
        "Joint effusion.",
        "Small effusion.",
        "Possible effusion.",
        "ACL intact.",
        "No effusion.",
    ]
    for policy in ("rules", "offline"):
        labels = label(texts, "knee_mri", policy)
        scores = labels[labels.target == "effusion"].score.tolist()
        assert scores == sorted(set(scores), reverse=True), policy


def test_mild_and_uncertain_labels_are_softened():
    mild, unsure, plain = (
        one(text, "effusion") for text in ("Small effusion.", "Possible effusion.", "Joint effusion.")
    )
    assert (mild.soft_target, unsure.soft_target, plain.soft_target) == (0.45, 0.56, 1)
    assert max(mild.weight, unsure.weight) < plain.weight


def test_a_hint_moves_the_score_alone():
    wet, dry = one("Large effusion.", "synovitis"), one("No effusion.", "synovitis")
    assert wet.score > dry.score
    assert (wet.state, wet.weight) == (dry.state, dry.weight) == ("not_mentioned", 0)


def test_history_is_kept_as_evidence_and_casts_no_vote():
    labels, votes = label_with_votes(["History: ACL tear.\nFindings: Large effusion."], "knee_mri", "rules")
    acl = labels.set_index("target").loc["acl"]
    assert (acl.state, acl.historical, acl.reason) == ("not_mentioned", True, "evidence_set_aside")
    assert votes[votes.target == "acl"][["status", "reason"]].values.tolist() == [["set_aside", "history"]]


@pytest.mark.parametrize(
    ("text", "target"),
    [
        ("Gas and emphysema in the chest wall.", "emphysema"),
        ("Known cystic fibrosis.", "fibrosis"),
        ("Ultrasound is advised to assess for a thyroid nodule.", "nodule"),
    ],
)
def test_a_near_miss_is_set_aside_and_raises_no_dispute(text, target):
    row = one(text, target, "offline", "chest_xray")
    assert (row.state, row.reason, row.historical) == ("not_mentioned", "evidence_set_aside", False)


def test_an_unreadable_report_keeps_its_rows_in_order():
    labels = label(["Large effusion.", None, "No effusion."], "knee_mri", "offline")
    assert labels.report_id.drop_duplicates().tolist() == ["0", "1", "2"]
    unread = labels[labels.report_id == "1"]
    assert set(zip(unread.weight, unread.needs_review, unread.reason, strict=True)) == {
        (0, True, "quarantined: no text")
    }


THERE, DENIED, UNSURE = (State.PRESENT, 0.99), (State.ABSENT, 0.01), (-1, 0.5)
CONFLICT = "There is a large joint effusion. There is no joint effusion."


@pytest.mark.parametrize(
    ("second", "tie", "may_overturn", "expected"),
    [
        (THERE, DENIED, "always", ("present", "second_opinion", "second_opinion_confirmed")),
        (DENIED, THERE, "always", ("absent", "second_opinion", "second_opinion_overturned")),
        (UNSURE, THERE, "never", ("present", "tie_break", "tie_breaker_confirmed")),
        (UNSURE, DENIED, "always", ("absent", "tie_break", "tie_breaker_overturned")),
        (UNSURE, DENIED, "to_present", ("present", "unresolved", "still_disputed")),
        (UNSURE, DENIED, "never", ("present", "unresolved", "still_disputed")),
    ],
)
def test_a_dispute_goes_up_the_cascade(second, tie, may_overturn, expected, tmp_path, monkeypatch):
    def answer(extractor, questions):
        state, score = second if extractor.setting.role == "second_opinion" else tie
        return [Answer.of(state, score, (question.start, question.end)) for question in questions]

    monkeypatch.setattr(NgramExtractor, "answer", answer)
    policy = tmp_path / "policy.yaml"
    policy.write_text(
        "name: p\nsecond_opinion: {extractor: ngram}\n"
        f"tie_breaker: {{extractor: ngram, may_overturn: {may_overturn}}}"
    )
    row = one(CONFLICT, "effusion", policy)
    assert (row.state, row.tier, row.reason) == expected
    assert row.weight == {"second_opinion": 0.5, "tie_break": 0.3, "unresolved": 0}[row.tier]


@pytest.mark.parametrize("asserted", ["Large joint effusion.", "Joint effusion.", "Effusion."])
@pytest.mark.parametrize("denied", ["No joint effusion.", "No effusion."])
def test_a_contradiction_is_a_dispute_whichever_rules_read_it(asserted, denied):
    assert one(f"{asserted} {denied}", "effusion", "rules").reason == "rules_conflict"


@pytest.mark.parametrize(("support", "expected"), [(0.79, "unresolved"), (0.8, "second_opinion")])
def test_a_lone_find_needs_the_primarys_support(support, expected, tmp_path, monkeypatch):
    def answer(extractor, questions):
        score = support if extractor.setting.role == "primary" else 0.99
        return [Answer.of(State.PRESENT, score, (0, 5))] * len(questions)

    monkeypatch.setattr(NgramExtractor, "scanner", lambda _: None)
    monkeypatch.setattr(NgramExtractor, "answer", answer)
    policy = tmp_path / "policy.yaml"
    policy.write_text("name: p\nextends: offline\nsecond_opinion: {extractor: ngram, min_support: 0.8}")
    assert one("The ACL is intact.", "effusion", policy).tier == expected


def test_no_source_overrules_a_rule_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(NgramExtractor, "scanner", lambda _: None)
    monkeypatch.setattr(NgramExtractor, "answer", lambda _, qs: [Answer(Status.VOTED, State.ABSENT, 0, 0, 5)] * len(qs))
    row = one("Large effusion.", "effusion", "offline")
    assert (row.state, row.tier, row.weight, row.needs_review) == ("present", "unresolved", 0, True)


def test_the_primary_never_scores_a_statement_that_it_trained_on():
    draw = np.random.default_rng(0)
    noise = ["".join(draw.choice(list("abcdefghijklmnopqrstuvwxyz"), 12)) for _ in range(300)]
    texts = [f"hydrops {word}" for word in noise[:100]] + noise[100:]
    states = np.zeros((300, 2), np.int8)
    states[:100, 0] = State.PRESENT  # a pattern, which it must learn
    states[100:200, 1] = State.PRESENT  # noise, which it could only know by heart
    scores = NgramModel.fit(Sample(texts, states), frozenset()).scores(pa.array(texts), frozenset())
    assert scores[:100, 0].min() > 0.8 and scores[100:, 0].max() < 0.1
    assert scores[100:200, 1].mean() < 0.1


def test_the_real_second_opinion_settles_a_conflict():
    labels, votes = label_with_votes([CONFLICT], "knee_mri")
    effusion = labels.set_index("target").loc["effusion"]
    assert (effusion.state, effusion.tier) == ("present", "second_opinion")
    (vote,) = votes[(votes.role == "second_opinion") & (votes.target == "effusion")].itertuples()
    assert CONFLICT[vote.mention_start : vote.mention_end] == "There is a large joint effusion."


@pytest.mark.parametrize("extractor", ["nli", "nearest, bank: 6"])
def test_each_real_model_can_be_the_primary(extractor, tmp_path):
    (tmp_path / "policy.yaml").write_text(f"name: p\nprimary: {{extractor: {extractor}}}")
    _, votes = label_with_votes(
        ["The tibia is fractured.", "There is no fracture."], "knee_mri", tmp_path / "policy.yaml"
    )
    there, denied = votes[(votes.role == "primary") & (votes.target == "fracture")].confidence
    assert there > denied


def test_the_default_policy_repeats_itself_and_pays_once(publish, tmp_path, monkeypatch):
    first = publish(KNEE_SAMPLE, policy="standard")
    assert first.manifest.sources["second_opinion"].asked > 0
    pd.read_csv(KNEE_SAMPLE, dtype=str).iloc[::-1].to_csv(tmp_path / "backwards.csv", index=False)
    fresh = publish(tmp_path / "backwards.csv", policy="standard", workspace=tmp_path / "fresh")
    assert fresh.manifest.content_hash == first.manifest.content_hash

    for extractor in (nli.NliExtractor, NearestExtractor):
        monkeypatch.setattr(extractor, "judge", lambda _: pytest.fail("a stored answer was asked for again"))
    (tmp_path / "lighter.yaml").write_text("name: lighter\nextends: standard\nweights: {agreed: 0.8}")
    lighter = publish(KNEE_SAMPLE, policy=tmp_path / "lighter.yaml")
    before, after = (pd.read_parquet(each.path("labels")) for each in (first, lighter))
    assert before.state.equals(after.state) and after.weight.max() == 0.8


def test_a_model_that_cannot_be_had_names_the_ways_out(publish, workspace, tmp_path):
    (tmp_path / "policy.yaml").write_text("name: p\nextends: standard\nsecond_opinion: {model: ./not/a/folder}")
    with pytest.raises(FactoryError, match=r"--policy offline.*LABEL_FACTORY_MODELS.*local folder"):
        publish(KNEE_SAMPLE, policy=tmp_path / "policy.yaml")
    assert not (workspace / "private" / "texts").exists()
